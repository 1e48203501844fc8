//! Fonts as an old screen showed them.

use glyphic_core::{Font, Glyph, Point, Size};

/// The font with VGA's ninth column, which is blank unless a line or a block runs through it.
pub(crate) fn nine_wide(font: &Font) -> Font {
    let Size { width: 8, height } = font.size() else { return font.clone() };
    resampled(font, Size::new(9, height), |character, at| {
        let runs_on = matches!(character, '─'..='▐' | '▔'..='▟' | '\u{1FB00}'..='\u{1FB3B}');
        Point::new(if runs_on { at.x.min(7) } else { at.x }, at.y)
    })
}

/// The font as tall as it looked when 80 columns and 400 lines filled a screen of 4:3.
pub(crate) fn stretched(font: &Font) -> Font {
    let Size { width, height } = font.size();
    let percent = if width == 9 { 135 } else { 120 };
    let taller = (height * percent + 50) / 100;
    resampled(font, Size::new(width, taller), |_, at| {
        Point::new(at.x, (at.y * 2 + 1) * height / (taller * 2))
    })
}

/// `source` gives the old pixel for each new one.
fn resampled(font: &Font, size: Size, source: impl Fn(char, Point) -> Point) -> Font {
    let Ok(mut new) = Font::new(size) else { return font.clone() };
    for character in font.chars() {
        let Some(old) = font.glyph(character) else { continue };
        // A wide character's glyph spans two cells.
        let cells = old.size().width / font.size().width;
        let size = Size::new(size.width * cells, size.height);
        let is_lit = |at: Point| old.is_lit(source(character, at));
        if let Ok(glyph) = Glyph::from_fn(size, is_lit) {
            new.set_glyph(character, &glyph);
        }
    }
    new
}
