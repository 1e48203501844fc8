//! What a game draws on.

use crate::draw::{Window, needs_two_cells};
use crate::math::Vec2;
use crate::{
    Cell, ColorDepth, DT, Device, Draw, Image, Overlay, Palette, Point, Rect, Screen, Size, Theme,
    View,
};
use std::any::Any;

/// The picture being drawn. Most of its drawing calls come from [`Draw`].
///
/// Every frame starts blank and with the default palette, so a picture depends on the game's state
/// and the time alone. It also holds the depth buffer that the 3D renderers share.
#[derive(Debug)]
pub struct Frame<'a> {
    screen: &'a mut Screen,
    window: Window,
}

impl Screen {
    /// Starts a frame: blank cells, the default palette and theme, no depth, no counts and no finish.
    pub fn frame(&mut self) -> Frame<'_> {
        self.grid.cells_mut().fill(Cell::BLANK);
        self.palette.clone_from(Palette::VGA);
        self.theme = Theme::DEFAULT;
        self.finish.scanlines = 0.0;
        self.finish.overlays.clear();
        self.depth.clear();
        self.counters.clear();
        self.resume()
    }

    /// Goes on with the last frame, to draw more on top of it.
    pub fn resume(&mut self) -> Frame<'_> {
        Frame { window: Window::whole(self.grid.size()), screen: self }
    }
}

impl<'a> Frame<'a> {
    /// A part of this frame, with its own origin, that clips what is drawn on it. Unlike a
    /// [`View`], it is a whole frame, so a scene can be drawn in it.
    pub fn region(&mut self, rect: impl Into<Rect>) -> Frame<'_> {
        Frame { screen: self.screen, window: self.window.part(rect.into()) }
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.screen.tick
    }

    /// The seconds of game time so far, for what moves by itself.
    pub fn time(&self) -> f32 {
        self.screen.tick as f32 * DT
    }

    /// A cell's width divided by its height: about 0.5. Projections take it so that circles are
    /// round.
    pub fn cell_aspect(&self) -> f32 {
        self.screen.cell_aspect
    }

    /// How many colours reach the player.
    pub fn colors(&self) -> ColorDepth {
        self.screen.colors
    }

    /// What the player is playing with, for words that name it. See
    /// [`Input::device`](crate::Input::device).
    pub fn device(&self) -> Device {
        self.screen.device
    }

    /// The number of the player whose screen this is. It is 1 unless the game is a room.
    pub fn player(&self) -> u32 {
        self.screen.player
    }

    /// How menus, dialogs and hints look.
    pub fn theme(&self) -> Theme {
        self.screen.theme
    }

    /// Sets how menus, dialogs and hints look, for the rest of this frame.
    pub fn set_theme(&mut self, theme: Theme) {
        self.screen.theme = theme;
    }

    /// The palette of the whole screen.
    pub fn palette(&self) -> &Palette {
        &self.screen.palette
    }

    /// The palette of the whole screen, to set, cycle or fade for this frame.
    pub fn palette_mut(&mut self) -> &mut Palette {
        &mut self.screen.palette
    }

    /// How far away what is drawn in a cell is: infinity where nothing with depth is, and 0
    /// outside the frame.
    #[inline]
    pub fn depth(&self, at: impl Into<Point>) -> f32 {
        let depth_of = |index| self.screen.depth.get(index).copied().unwrap_or(f32::INFINITY);
        self.window.index(at.into()).map_or(0.0, depth_of)
    }

    /// Lays a cell over the picture unless something nearer is there, and tells whether it did.
    #[inline]
    pub fn put_at_depth(
        &mut self,
        at: impl Into<Point>,
        depth: f32,
        cell: impl Into<Cell>,
    ) -> bool {
        let (at, cell) = (at.into(), cell.into());
        if needs_two_cells(cell) {
            let [left, right] = cell.wide_halves();
            return self.lay_at_depth(at, depth, left)
                | self.lay_at_depth(at + (1, 0), depth, right);
        }
        self.lay_at_depth(at, depth, cell)
    }

    #[inline]
    fn lay_at_depth(&mut self, at: Point, depth: f32, cell: Cell) -> bool {
        let Some(index) = self.window.index(at) else { return false };
        let (cells, depths) = self.buffers();
        let nearer = depth <= depths[index];
        if nearer {
            depths[index] = depth;
            cells[index] = cell.over(cells[index]);
        }
        nearer
    }

    /// The cells and depths of one row of [`Draw::visible`], for a renderer that fills whole rows.
    /// Both are empty for any other row.
    pub fn row_with_depth(&mut self, y: i32) -> (&mut [Cell], &mut [f32]) {
        let span = self.window.row(y);
        let (cells, depths) = self.buffers();
        (&mut cells[span.clone()], &mut depths[span])
    }

    /// Lends a renderer its working memory, so that a steady frame allocates nothing.
    ///
    /// There is one value of each type. It outlasts the frame, but frames can be skipped, so the
    /// picture must not depend on what an earlier one left in it.
    pub fn with_scratch<T: Any + Default, R>(
        &mut self,
        draw: impl FnOnce(&mut Self, &mut T) -> R,
    ) -> R {
        let kept = self.screen.scratch.iter().position(|value| value.is::<T>());
        let kept = kept.and_then(|index| self.screen.scratch.swap_remove(index).downcast().ok());
        let mut value: Box<T> = kept.unwrap_or_default();
        let result = draw(self, &mut value);
        self.screen.scratch.push(value);
        result
    }

    /// Adds to a counter that the statistics (F3) show for this frame.
    pub fn count(&mut self, name: &'static str, amount: u64) {
        match self.screen.counters.iter_mut().find(|counter| counter.0 == name) {
            Some(counter) => counter.1 = counter.1.saturating_add(amount),
            None => self.screen.counters.push((name, amount)),
        }
    }

    /// Darkens every other row of pixels by `strength`, from 0 to 1. A terminal ignores it.
    pub fn scanlines(&mut self, strength: f32) {
        self.screen.finish.scanlines = if strength > 0.0 { strength.min(1.0) } else { 0.0 };
    }

    /// Lays an image over the text. Its place and size are in cells and need not be whole. Only
    /// the screen's edge clips it, and a terminal ignores it.
    pub fn overlay(&mut self, position: impl Into<Vec2>, size: impl Into<Vec2>, image: &Image) {
        let position = position.into() + Vec2::from(self.window.origin());
        let size = size.into();
        if position.is_finite() && size.is_finite() {
            self.screen.finish.overlays.push(Overlay { image: image.clone(), position, size });
        }
    }

    #[inline]
    fn buffers(&mut self) -> (&mut [Cell], &mut [f32]) {
        let cells = self.screen.grid.cells_mut();
        if self.screen.depth.is_empty() {
            self.screen.depth.resize(cells.len(), f32::INFINITY);
        }
        (cells, &mut self.screen.depth)
    }
}

impl Draw for Frame<'_> {
    #[inline]
    fn size(&self) -> Size {
        self.window.size()
    }

    fn visible(&self) -> Rect {
        self.window.visible()
    }

    #[inline]
    fn get(&self, at: impl Into<Point>) -> Option<Cell> {
        self.window.index(at.into()).map(|index| self.screen.grid.cells()[index])
    }

    #[inline]
    fn as_view(&mut self) -> View<'_> {
        View::new(self.screen.grid.cells_mut(), self.window, &self.screen.palette)
    }
}
