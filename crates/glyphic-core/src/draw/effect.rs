//! The built-in cell shaders.

use super::{Draw, View};
use crate::{Cell, Color, Palette, Rect};

/// A change to each cell of a rectangle. See [`Draw::effect`](crate::Draw::effect).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Effect {
    /// Darkens, as under a window.
    Shadow,
    /// Keeps the brightness and drops the hue.
    Greyscale,
    /// Filters through a colour, like stained glass.
    Tint(Color),
    /// Moves toward a colour by a fraction from 0 to 1.
    Fade(Color, f32),
    /// Makes letters upper case.
    Uppercase,
    /// Makes letters lower case.
    Lowercase,
}

impl Effect {
    pub(super) fn recolored(self, cell: Cell, palette: &Palette) -> Cell {
        let recolored = |change: &dyn Fn(Color) -> Color| {
            let [fg, bg] = [cell.fg(), cell.bg()].map(|color| {
                if color.is_transparent() { color } else { change(palette.resolve(color)) }
            });
            cell.with_fg(fg).with_bg(bg)
        };
        match self {
            Self::Shadow => recolored(&|color| color.scaled(0.35)),
            Self::Greyscale => recolored(&|color| Color::hex(u32::from(color.luma()) * 0x010101)),
            Self::Tint(glass) => recolored(&|color| filter(color, palette.resolve(glass))),
            Self::Fade(_, amount) if amount <= 0.0 => cell,
            Self::Fade(to, amount) => recolored(&|color| color.mix(palette.resolve(to), amount)),
            Self::Uppercase | Self::Lowercase => cell,
        }
    }
}

pub(super) fn recolor(mut view: View, rect: Rect, effect: Effect) {
    let palette = view.palette;
    view.shade(rect, |_, cell| effect.recolored(cell, palette));
}

pub(super) fn to_uppercase(mut view: View, rect: Rect) {
    view.shade(rect, |_, cell| recased(cell, cell.glyph().to_uppercase()));
}

pub(super) fn to_lowercase(mut view: View, rect: Rect) {
    view.shade(rect, |_, cell| recased(cell, cell.glyph().to_lowercase()));
}

fn filter(color: Color, glass: Color) -> Color {
    let (color, glass) = (color.to_rgb(), glass.to_rgb());
    let channel = |i: usize| (u32::from(color[i]) * u32::from(glass[i]) / 255) as u8;
    Color::rgb(channel(0), channel(1), channel(2))
}

/// A letter such as ß, whose other case takes two cells, stays as it is.
fn recased(cell: Cell, mut glyphs: impl Iterator<Item = char>) -> Cell {
    match (glyphs.next(), glyphs.next()) {
        (Some(glyph), None) if !cell.is_half() => cell.with_glyph(glyph),
        _ => cell,
    }
}
