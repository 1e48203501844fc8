//! Clipped, shifted access to a grid's cells.

use crate::letters::may_be_wide;
use crate::{Cell, Draw, Palette, Point, Rect, Size, glyph_width, look};
use std::ops::Range;

/// Maps a view's own coordinates to places in a grid's cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    /// The view, in the grid's coordinates. It may reach past the grid.
    area: Rect,
    /// The part that can be touched, in the view's coordinates.
    visible: Rect,
    stride: i32,
}

impl Window {
    #[inline]
    pub(crate) fn whole(size: Size) -> Self {
        Self { area: size.into(), visible: size.into(), stride: size.width }
    }

    pub(crate) fn part(self, rect: Rect) -> Self {
        let shared = self.visible.intersect(rect);
        let visible = if shared.is_empty() {
            Rect::default()
        } else {
            Rect::at(shared.origin() - rect.origin(), shared.size())
        };
        let size = (rect.width.max(0), rect.height.max(0));
        Self { area: Rect::at(self.origin() + rect.origin(), size), visible, ..self }
    }

    pub(crate) fn origin(self) -> Point {
        self.area.origin()
    }

    #[inline]
    pub(crate) fn size(self) -> Size {
        self.area.size()
    }

    pub(crate) fn visible(self) -> Rect {
        self.visible
    }

    #[inline]
    pub(crate) fn index(self, at: Point) -> Option<usize> {
        let within =
            |v: i32, start: i32, length: i32| (v.wrapping_sub(start) as u32) < length as u32;
        let Rect { x, y, width, height } = self.visible;
        (within(at.x, x, width) && within(at.y, y, height))
            .then(|| ((at.y + self.area.y) * self.stride + (at.x + self.area.x)) as usize)
    }

    pub(crate) fn row(self, y: i32) -> Range<usize> {
        let start = self.index(Point::new(self.visible.x, y));
        start.map_or(0..0, |start| start..start + self.visible.width as usize)
    }
}

/// A rectangle of a grid or frame with its own origin. What is drawn outside it is dropped.
///
/// ```
/// # use glyphic_core::*;
/// let mut grid = Grid::new((8, 1))?;
/// grid.view((2, 0, 3, 1)).print((0, 0), "clipped", Color::WHITE);
/// assert_eq!(grid.lines(), ["  cli"]);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Debug)]
pub struct View<'a> {
    cells: &'a mut [Cell],
    window: Window,
    pub(crate) palette: &'a Palette,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(cells: &'a mut [Cell], window: Window, palette: &'a Palette) -> Self {
        Self { cells, window, palette }
    }

    pub(crate) fn part(self, rect: Rect) -> Self {
        Self { window: self.window.part(rect), ..self }
    }

    /// Replaces a cell with what `change` makes of it. If that breaks a wide glyph, its other half
    /// is blanked, even outside the view.
    #[inline(always)]
    pub(crate) fn change(&mut self, at: Point, change: impl FnOnce(Cell) -> Cell) {
        let Some(index) = self.window.index(at) else { return };
        let old = self.cells[index];
        self.cells[index] = change(old);
        if old.is_half() {
            let other = if old.is_left_half() { 1..2 } else { -1..0 };
            mend(self.cells, self.window.stride, index, other);
        }
    }

    /// Draws a cell, or both halves of a wide one. It replaces what is there unless `lays_over`.
    #[inline(always)]
    pub(crate) fn draw(&mut self, at: Point, cell: Cell, lays_over: bool) {
        if needs_two_cells(cell) {
            // A view of its own lets this one stay in registers.
            self.as_view().draw_wide(Rect::at(at, (2, 1)), cell, lays_over);
        } else {
            self.change(at, |under| if lays_over { cell.over(under) } else { cell });
        }
    }

    /// Fills a rectangle with a wide glyph, side by side from its left edge.
    #[cold]
    #[inline(never)]
    pub(crate) fn draw_wide(mut self, rect: Rect, cell: Cell, lays_over: bool) {
        let halves = cell.wide_halves();
        self.shade(rect, |at, under| {
            let half = halves[(at.x ^ rect.x) as usize & 1];
            if lays_over { half.over(under) } else { half }
        });
    }

    /// Visits each visible stretch of a row within `rect`, with the place of its first cell. The
    /// visit tells whether it met or left half of a wide glyph, which may then need blanking.
    #[inline]
    pub(crate) fn each_row(
        &mut self,
        rect: Rect,
        mut visit: impl FnMut(Point, &mut [Cell]) -> bool,
    ) {
        let area = self.window.visible.intersect(rect);
        for y in area.y..area.bottom() {
            let first = Point::new(area.x, y);
            if let Some(start) = self.window.index(first).filter(|_| area.width > 0)
                && visit(first, &mut self.cells[start..][..area.width as usize])
            {
                mend(self.cells, self.window.stride, start, -1..area.width as isize + 1);
            }
        }
    }
}

/// Blanks each half that has lost its other half, at these distances from a cell in its row.
#[cold]
#[inline(never)]
fn mend(cells: &mut [Cell], stride: i32, index: usize, distances: Range<isize>) {
    let stride = stride as usize;
    let row = &mut cells[index - index % stride..][..stride];
    for x in distances.map(|distance| (index % stride).wrapping_add_signed(distance)) {
        if x < stride && !look::paired(row, x).is_half() {
            row[x] = look::paired(row, x);
        }
    }
}

/// Whether a cell holds a wide glyph that is yet to be cut in halves.
#[inline]
pub(crate) fn needs_two_cells(cell: Cell) -> bool {
    may_be_wide(cell.shape()) && !cell.is_half() && glyph_width(cell.glyph()) == 2
}

impl Draw for View<'_> {
    #[inline]
    fn size(&self) -> Size {
        self.window.size()
    }

    fn visible(&self) -> Rect {
        self.window.visible
    }

    #[inline]
    fn get(&self, at: impl Into<Point>) -> Option<Cell> {
        self.window.index(at.into()).map(|index| self.cells[index])
    }

    #[inline]
    fn as_view(&mut self) -> View<'_> {
        View { cells: self.cells, window: self.window, palette: self.palette }
    }
}
