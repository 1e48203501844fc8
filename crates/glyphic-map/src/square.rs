//! A tile's two cells.

use glyphic_core::{Cell, Color, glyph_width, glyphs};

/// Two cells side by side. A cell is half as wide as it is high, so they make a square tile, while
/// the text beside the map stays as it is, in a terminal too.
///
/// Calls that take a square also take `("[]", fg)` and `("[]", fg, bg)`, or whatever stands for a
/// [`Cell`], which is then followed by a blank. One wide character fills a square: `("🌲", fg)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square([Cell; 2]);

impl Square {
    /// Covers nothing.
    pub const TRANSPARENT: Self = Self([Cell::TRANSPARENT; 2]);

    /// A square of two cells.
    pub fn new(left: impl Into<Cell>, right: impl Into<Cell>) -> Self {
        Self([left.into(), right.into()])
    }

    /// The left cell and the right.
    pub const fn cells(self) -> [Cell; 2] {
        self.0
    }

    /// The same glyphs, with each colour that isn't transparent changed: lit, say, or dimmed.
    #[must_use]
    pub fn recolored(self, mut change: impl FnMut(Color) -> Color) -> Self {
        let mut change = |color: Color| if color.is_transparent() { color } else { change(color) };
        Self(self.0.map(|cell| cell.with_fg(change(cell.fg())).with_bg(change(cell.bg()))))
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        let is_wide = glyph_width(cell.glyph()) == 2;
        Self(if is_wide { cell.wide_halves() } else { [cell, cell.with_glyph(' ')] })
    }
}

impl From<Color> for Square {
    fn from(color: Color) -> Self {
        Cell::from(color).into()
    }
}

impl From<(char, Color)> for Square {
    fn from(cell: (char, Color)) -> Self {
        Cell::from(cell).into()
    }
}

impl From<(char, Color, Color)> for Square {
    fn from(cell: (char, Color, Color)) -> Self {
        Cell::from(cell).into()
    }
}

impl From<(&str, Color)> for Square {
    fn from((glyphs, fg): (&str, Color)) -> Self {
        (glyphs, fg, Color::TRANSPARENT).into()
    }
}

/// The first two cells' worth of characters, with blanks for any that are missing.
impl From<(&str, Color, Color)> for Square {
    fn from((text, fg, bg): (&str, Color, Color)) -> Self {
        let mut glyphs = glyphs(text).map(|(_, glyph)| glyph);
        let [left, right] = [(); 2].map(|()| Cell::new(glyphs.next().unwrap_or(' '), fg, bg));
        if glyph_width(left.glyph()) == 2 { left.into() } else { Self([left, right]) }
    }
}

/// `None` covers nothing.
impl<S: Into<Square>> From<Option<S>> for Square {
    fn from(square: Option<S>) -> Self {
        square.map_or(Self::TRANSPARENT, Into::into)
    }
}
