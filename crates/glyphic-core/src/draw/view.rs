//! Clipped, shifted access to a grid's cells.

use crate::{Cell, Draw, Palette, Point, Rect, Size};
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
        let visible = match shared.is_empty() {
            true => Rect::default(),
            false => Rect::at(shared.origin() - rect.origin(), shared.size()),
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

    #[inline]
    pub(crate) fn cell_mut(&mut self, at: Point) -> Option<&mut Cell> {
        self.window.index(at).map(|index| &mut self.cells[index])
    }

    /// Visits each visible stretch of a row within `rect`, with the place of its first cell.
    #[inline]
    pub(crate) fn each_row(&mut self, rect: Rect, mut visit: impl FnMut(Point, &mut [Cell])) {
        let area = self.window.visible.intersect(rect);
        for y in area.y..area.bottom() {
            let first = Point::new(area.x, y);
            if let Some(start) = self.window.index(first).filter(|_| area.width > 0) {
                visit(first, &mut self.cells[start..][..area.width as usize]);
            }
        }
    }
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
