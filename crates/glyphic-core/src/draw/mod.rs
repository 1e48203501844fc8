//! The drawing calls that grids, views and frames share.

mod border;
mod canvas;
mod effect;
mod grid;
mod text;
mod view;

pub use border::Border;
pub use canvas::{Canvas, Dots};
pub use effect::Effect;
pub use text::{Align, wrap};
pub use view::View;
pub(crate) use view::{Window, needs_two_cells};

use crate::{Cell, Grid, Point, Rect, Size, Sprite, Style};
use std::fmt::Display;

/// Drawing on a [`Frame`](crate::Frame), a [`Grid`] or a [`View`].
///
/// Every call clips and none panics. All but [`set`](Self::set) and [`shade`](Self::shade) lay
/// their cells [over](Cell::over) what is there, so transparent colours let it show. Drawing
/// over half of a wide character blanks its other half.
pub trait Draw {
    /// The size, in cells.
    fn size(&self) -> Size;

    /// The cell at a place, unless that is clipped.
    fn get(&self, at: impl Into<Point>) -> Option<Cell>;

    /// The whole surface as a view.
    fn as_view(&mut self) -> View<'_>;

    /// The number of columns.
    #[inline]
    fn width(&self) -> i32 {
        self.size().width
    }

    /// The number of rows.
    #[inline]
    fn height(&self) -> i32 {
        self.size().height
    }

    /// The whole surface as a rectangle.
    fn bounds(&self) -> Rect {
        self.size().into()
    }

    /// The part that isn't clipped: all of it, unless this is a view that hangs over an edge.
    fn visible(&self) -> Rect {
        self.bounds()
    }

    /// A part of the surface with its own origin, which clips what is drawn on it.
    fn view(&mut self, rect: impl Into<Rect>) -> View<'_> {
        self.as_view().part(rect.into())
    }

    /// Replaces a cell, even with a transparent one.
    #[inline]
    fn set(&mut self, at: impl Into<Point>, cell: impl Into<Cell>) {
        self.as_view().draw(at.into(), cell.into(), false);
    }

    /// Draws one cell, or two for a [wide](crate::glyph_width) character.
    #[inline]
    fn put(&mut self, at: impl Into<Point>, cell: impl Into<Cell>) {
        self.as_view().draw(at.into(), cell.into(), true);
    }

    /// Replaces every cell.
    fn clear(&mut self, cell: impl Into<Cell>) {
        let (bounds, cell) = (self.bounds(), cell.into());
        if needs_two_cells(cell) {
            return self.as_view().draw_wide(bounds, cell, false);
        }
        self.as_view().each_row(bounds, |_, row| {
            let cuts_a_glyph = row[0].is_half() || row[row.len() - 1].is_half();
            row.fill(cell);
            cuts_a_glyph
        });
    }

    /// Draws a cell all over a rectangle.
    fn fill(&mut self, rect: impl Into<Rect>, cell: impl Into<Cell>) {
        let cell = cell.into();
        if needs_two_cells(cell) {
            return self.as_view().draw_wide(rect.into(), cell, true);
        }
        self.shade(rect, |_, under| cell.over(under));
    }

    /// Draws text, or anything that prints, such as a number, `format_args!` or
    /// [`markup!`](crate::markup). A line break starts a row under the first character.
    fn print(&mut self, at: impl Into<Point>, text: impl Display, style: impl Into<Style>) {
        text::print(self.as_view(), at.into(), &text, style.into());
    }

    /// Draws one line of text in the middle of row `y`.
    fn print_centered(&mut self, y: i32, text: impl Display, style: impl Into<Style>) {
        let x = Align::Center.indent(self.width(), text::length(&text));
        self.print((x, y), text, style);
    }

    /// Draws text in a rectangle, [wrapped](wrap) at spaces, and gives the rows that all of it
    /// takes. Rows past the rectangle are clipped.
    fn print_wrapped(
        &mut self,
        rect: impl Into<Rect>,
        text: impl Display,
        align: Align,
        style: impl Into<Style>,
    ) -> i32 {
        text::print_wrapped(self.view(rect), &text, align, style.into())
    }

    /// Draws a line of one cell, both ends included.
    fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, cell: impl Into<Cell>) {
        let cell = cell.into();
        for at in self.visible().line_points(from.into(), to.into()) {
            self.put(at, cell);
        }
    }

    /// Draws a frame along the inner edge of a rectangle.
    fn border(&mut self, rect: impl Into<Rect>, border: Border, style: impl Into<Style>) {
        border.draw(self.view(rect), style.into());
    }

    /// Draws a blank box with a frame, and gives the view inside the frame.
    fn panel(
        &mut self,
        rect: impl Into<Rect>,
        border: Border,
        style: impl Into<Style>,
    ) -> View<'_> {
        let (rect, style) = (rect.into(), style.into());
        self.fill(rect, style.cell(' '));
        self.border(rect, border, style);
        self.view(rect.inset(1, 1))
    }

    /// Draws a grid with its top left cell at `at`.
    fn blit(&mut self, at: impl Into<Point>, grid: &Grid) {
        let mut view = self.view(Rect::at(at, grid.size()));
        view.each_row(grid.bounds(), |first, row| {
            let source = &grid.cells()[(first.y * grid.width() + first.x) as usize..];
            let mut has_halves = false;
            for (under, cell) in row.iter_mut().zip(source) {
                has_halves |= under.is_half() | cell.is_half();
                *under = cell.over(*under);
            }
            has_halves
        });
    }

    /// Draws a sprite's first frame with its anchor at `at`.
    fn sprite(&mut self, at: impl Into<Point>, sprite: &Sprite) {
        self.blit(at.into() - sprite.anchor(), sprite.frame(0));
    }

    /// Draws a sprite as it looks `seconds` into its looping animation.
    fn animation(&mut self, at: impl Into<Point>, sprite: &Sprite, seconds: f32) {
        self.blit(at.into() - sprite.anchor(), sprite.frame(sprite.frame_index_at(seconds)));
    }

    /// Replaces each cell of a rectangle with what `shader` makes of it and its place.
    ///
    /// ```
    /// # use glyphic_core::*;
    /// let mut grid = Grid::filled((4, 2), Cell::BLANK)?;
    /// grid.shade(grid.bounds(), |at, cell| cell.with_glyph(['#', '.'][(at.x + at.y) as usize % 2]));
    /// assert_eq!(grid.lines(), ["#.#.", ".#.#"]);
    /// # Ok::<(), SizeError>(())
    /// ```
    #[inline]
    fn shade(&mut self, rect: impl Into<Rect>, mut shader: impl FnMut(Point, Cell) -> Cell) {
        self.as_view().each_row(rect.into(), |first, row| {
            let mut has_halves = false;
            for (cell, x) in row.iter_mut().zip(first.x..) {
                let new = shader(Point::new(x, first.y), *cell);
                has_halves |= cell.is_half() | new.is_half();
                *cell = new;
            }
            has_halves
        });
    }

    /// Runs one of the built-in shaders over a rectangle.
    // Inlined, so that a page has Unicode's tables of cases only if its game asks for a case.
    #[inline(always)]
    fn effect(&mut self, rect: impl Into<Rect>, effect: Effect) {
        match effect {
            Effect::Uppercase => effect::to_uppercase(self.as_view(), rect.into()),
            Effect::Lowercase => effect::to_lowercase(self.as_view(), rect.into()),
            _ => effect::recolor(self.as_view(), rect.into(), effect),
        }
    }

    /// Darkens the cells that a box at `rect` would shade, to its right and below it.
    fn drop_shadow(&mut self, rect: impl Into<Rect>) {
        let rect = rect.into();
        let shadow = rect.offset((2, 1));
        let mut view = self.as_view();
        let palette = view.palette;
        view.shade(shadow, |at, cell| {
            if rect.contains(at) { cell } else { Effect::Shadow.recolored(cell, palette) }
        });
    }

    /// Copies a PC text-mode buffer into a rectangle: a CP437 byte and an attribute for each
    /// cell, row by row. See [`Cell::from_cp437`].
    fn write_cp437(&mut self, rect: impl Into<Rect>, buffer: &[u8]) {
        let mut view = self.view(rect);
        let width = view.width() as usize;
        let (pairs, _) = buffer.as_chunks();
        view.shade(view.bounds(), |at, under| {
            let index = (at.y as usize).saturating_mul(width).saturating_add(at.x as usize);
            pairs.get(index).map_or(under, |&[byte, attribute]| Cell::from_cp437(byte, attribute))
        });
    }

    /// Copies a rectangle into a PC text-mode buffer, as far as that reaches. A cell that is
    /// clipped or has no [CP437 form](Cell::to_cp437) reads as a grey `?` on black.
    fn read_cp437(&self, rect: impl Into<Rect>, buffer: &mut [u8]) {
        for (pair, at) in buffer.as_chunks_mut().0.iter_mut().zip(rect.into().points()) {
            *pair = self.get(at).and_then(Cell::to_cp437).unwrap_or((b'?', 0x07)).into();
        }
    }

    /// Plots on this surface with several dots to a cell.
    fn canvas(&mut self, dots: Dots) -> Canvas<'_> {
        Canvas::new(self.as_view(), dots)
    }
}
