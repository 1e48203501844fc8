//! Pictures for the characters that a font lacks.

use super::{Font, Glyph, builtin, computed};
use crate::{Cell, Size, cp437, glyph_width, is_drawable};

/// The built-in fonts' glyphs and, with the feature `unifont`, Unifont's. A page has neither, and
/// carries what `glyphic export` took from here.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Spares {
    #[cfg(all(feature = "unifont", not(target_arch = "wasm32")))]
    unifont: super::unifont::Unifont,
}

impl Spares {
    /// The picture that best suits a font of some size. It may be of another size.
    #[doc(hidden)]
    pub fn find(&mut self, glyph: char, cell: Size) -> Option<Glyph> {
        let found = builtin::find(glyph, cell);
        #[cfg(all(feature = "unifont", not(target_arch = "wasm32")))]
        let found = found.or_else(|| self.unifont.find(glyph));
        found
    }

    /// Whether a character is one to find a picture for. What a font lacks of code page 437 and of
    /// the private characters is a slip of the game's, and stays loud.
    #[doc(hidden)]
    pub fn stands_in_for(glyph: char) -> bool {
        let is_private = matches!(glyph, '\u{E000}'..='\u{F8FF}' | '\u{F0000}'..);
        !is_private
            && (glyph_width(glyph) == 2 || is_drawable(glyph))
            && cp437::from_char(glyph).is_none()
    }
}

impl Font {
    /// Adds what it lacks of these cells' glyphs, from the [`Spares`].
    #[doc(hidden)]
    pub fn add_spares(&mut self, cells: &[Cell]) {
        let (mut spares, size) = (Spares::default(), self.size);
        self.add_missing(cells, size, &mut |glyph| spares.find(glyph, size));
    }

    /// Adds what it lacks of these cells' glyphs, as far as they can be computed or `find` has
    /// them, and tells whether it added any. `unscaled` is its size before it was [scaled](Self::scaled).
    #[doc(hidden)]
    pub fn add_missing(
        &mut self,
        cells: &[Cell],
        unscaled: Size,
        find: &mut dyn FnMut(char) -> Option<Glyph>,
    ) -> bool {
        let before = self.masks.len();
        for &cell in cells {
            let glyph = cell.glyph();
            if self.mask_of(cell).is_some() || !Spares::stands_in_for(glyph) {
                continue;
            }

            let size = Size::new(unscaled.width * glyph_width(glyph), unscaled.height);
            let picture = if computed::covers(glyph) {
                Glyph::from_fn(size, |at| computed::is_lit(glyph, size, at)).ok()
            } else if cell.is_half() == (size != unscaled) {
                find(glyph).and_then(|picture| picture.fitted(size))
            } else {
                None
            };
            if let Some(picture) = picture {
                self.set_glyph(glyph, &picture);
            }
        }
        self.masks.len() > before
    }
}
