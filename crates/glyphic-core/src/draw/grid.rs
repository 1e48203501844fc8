//! Drawing on grids, and so making sprites.

use super::{Draw, View, Window};
use crate::{Cell, Grid, Palette, Point, Size, SizeError, Sprite, Style, glyph_width, glyphs};

impl Draw for Grid {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn get(&self, at: impl Into<Point>) -> Option<Cell> {
        let Point { x, y } = at.into();
        let inside = (0..self.size.width).contains(&x) && (0..self.size.height).contains(&y);
        inside.then(|| self.cells[(y * self.size.width + x) as usize])
    }

    #[inline]
    fn as_view(&mut self) -> View<'_> {
        View::new(&mut self.cells, Window::whole(self.size), Palette::VGA)
    }
}

impl Sprite {
    /// A one-colour drawing typed in code. Spaces are transparent, and a first line that is empty
    /// is dropped, so that the drawing can start under the opening quote.
    pub fn from_text(text: &str, style: impl Into<Style>) -> Result<Self, SizeError> {
        let style = style.into();
        let lines = || text.lines().enumerate().filter(|&line| line != (0, "")).map(|line| line.1);
        let length = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let width = lines().map(|line| glyphs(line).map(|it| glyph_width(it.1) as usize).sum());
        let mut grid = Grid::new((length(width.max().unwrap_or(0)), length(lines().count())))?;
        for (line, y) in lines().zip(0..) {
            let mut x = 0;
            for (_, glyph) in glyphs(line) {
                if glyph != ' ' {
                    grid.set((x, y), style.cell(glyph));
                }
                x += glyph_width(glyph);
            }
        }
        Ok(Self::new(grid))
    }
}
