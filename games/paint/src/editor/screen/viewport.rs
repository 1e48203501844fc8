//! Which part of the canvas shows, and where.

use glyphic::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    /// The part of the screen that shows the canvas.
    pub(crate) paper: Rect,
    /// The screen's cells along each side of one of the canvas's: 1 or 2.
    pub(crate) zoom: i32,
    /// The canvas's cell at the paper's top left. It is below zero around a small canvas.
    pub(crate) scroll: Point,
    canvas: Size,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { paper: Rect::default(), zoom: 1, scroll: Point::ZERO, canvas: Size::default() }
    }
}

impl Viewport {
    /// A change of zoom leaves the cursor where it was on the screen, or else the middle.
    pub(crate) fn arrange(&mut self, paper: Rect, zoom: i32, canvas: Size, cursor: Point) {
        if zoom != self.zoom {
            let pivot =
                if self.visible().contains(cursor) { cursor } else { self.visible().center() };
            let on_screen = (pivot - self.scroll) * self.zoom;
            self.scroll = pivot - (on_screen.x / zoom, on_screen.y / zoom);
        }
        (self.paper, self.zoom, self.canvas) = (paper, zoom, canvas);
        self.scroll_by(Point::ZERO);
    }

    /// The cells that show whole.
    pub(crate) fn visible(&self) -> Rect {
        Rect::at(self.scroll, (self.paper.width / self.zoom, self.paper.height / self.zoom))
    }

    /// It stops at the canvas's edges, and keeps a small canvas in the middle.
    pub(crate) fn scroll_by(&mut self, by: Point) {
        let within = |at: i32, spare: i32| if spare < 0 { spare / 2 } else { at.clamp(0, spare) };
        let (to, view) = (self.scroll + by, self.visible());
        self.scroll.x = within(to.x, self.canvas.width - view.width);
        self.scroll.y = within(to.y, self.canvas.height - view.height);
    }

    pub(crate) fn reveal(&mut self, cell: Point) {
        let view = self.visible();
        self.scroll.x = self.scroll.x.max(cell.x + 1 - view.width).min(cell.x);
        self.scroll.y = self.scroll.y.max(cell.y + 1 - view.height).min(cell.y);
    }

    /// The spot under a cell of the screen. With no zoom it is that `half` of the canvas's cell.
    pub(crate) fn spot_at(&self, pointer: Point, half: i32) -> Point {
        let at = pointer - self.paper.origin();
        let y = if self.zoom == 1 { at.y.saturating_mul(2).saturating_add(half) } else { at.y };
        Point::new(at.x.div_euclid(self.zoom), y) + (self.scroll.x, 2 * self.scroll.y)
    }

    /// Where some of the canvas's cells are on the screen.
    pub(crate) fn area_of(&self, cells: Rect) -> Rect {
        let origin = self.paper.origin() + (cells.origin() - self.scroll) * self.zoom;
        Rect::at(origin, (cells.width * self.zoom, cells.height * self.zoom))
    }

    pub(crate) fn nearest_on_paper(&self, at: Point) -> Point {
        let paper = self.paper;
        Point::new(
            at.x.min(paper.right() - 1).max(paper.x),
            at.y.min(paper.bottom() - 1).max(paper.y),
        )
    }
}
