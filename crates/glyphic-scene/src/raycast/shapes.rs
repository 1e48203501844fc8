//! Curved and slanted shapes on a wall.

use super::Wall;
use super::buffer::floor;
use super::buffer::snap;
use crate::Camera;
use glyphic_core::math::Vec2;
use glyphic_core::{Cell, Color};
use std::ops::Range;

impl Wall<'_> {
    /// Draws the area between two curves, with a line along its top and, where that is above the
    /// ground, its bottom: a gable, a dome or a range of hills.
    ///
    /// `heights` is given a place from -1 at the left of `across` to 1 at its right.
    pub fn shape(
        &mut self,
        across: Range<f32>,
        heights: impl Fn(f32) -> Range<f32>,
        cell: impl Into<Cell>,
        ink: Color,
    ) {
        self.curved(across, &heights, cell.into(), ink, ['|', '|']);
    }

    /// Draws a doorway or a window with a round top.
    pub fn arch(&mut self, across: Range<f32>, up: Range<f32>, cell: impl Into<Cell>, ink: Color) {
        if up.end < self.lowest {
            return;
        }
        let radius = ((across.end - across.start) * 0.5).min(up.end - up.start);
        let heights = |t: f32| up.start..up.end - radius * (1.0 - round(t));
        self.curved(across, &heights, cell.into(), ink, ['|', '|']);
    }

    /// Draws the oval that fits in a rectangle.
    pub fn oval(&mut self, across: Range<f32>, up: Range<f32>, cell: impl Into<Cell>, ink: Color) {
        let (middle, radius) = ((up.start + up.end) * 0.5, (up.end - up.start) * 0.5);
        let heights = |t: f32| middle - radius * round(t)..middle + radius * round(t);
        self.curved(across, &heights, cell.into(), ink, ['(', ')']);
    }

    /// Draws a polygon with a line around it. In each column, it is filled from its lowest edge
    /// to its highest.
    pub fn polygon(&mut self, corners: &[Vec2], cell: impl Into<Cell>, ink: Color) {
        self.cornered(corners, cell.into(), ink);
    }

    /// Whether a shape of this cell needs no line along its top and bottom.
    fn gives_edges(&self, cell: Cell) -> bool {
        self.edge_step.is_some() && !cell.bg().is_transparent()
    }

    fn cornered(&mut self, corners: &[Vec2], cell: Cell, ink: Color) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let places = corners.iter().map(|corner| corner.x);
        let across = places.clone().fold(f32::MAX, f32::min)..places.fold(f32::MIN, f32::max);
        let cell = self.lit(cell);
        for x in self.between(&across).filter(|_| !cell.is_transparent()) {
            let column = self.columns[(x - self.first) as usize];
            let (mut low, mut high) = (f32::MAX, f32::MIN);
            for (a, b) in edges().filter(|(a, b)| (a.x <= column.along) != (b.x <= column.along)) {
                let height = a.y + (b.y - a.y) * (column.along - a.x) / (b.x - a.x);
                (low, high) = (low.min(height), high.max(height));
            }
            self.cut_run(x, column.row(high)..column.row(low), column.depth, cell);
        }
        if !ink.is_transparent() {
            let (ink, has_edges) = (self.lit(('|', ink).into()), self.gives_edges(cell));
            for (&from, &to) in edges().filter(|(from, to)| !has_edges || from.x == to.x) {
                self.segment(from, to, ink);
            }
        }
    }

    fn curved(
        &mut self,
        across: Range<f32>,
        heights: &dyn Fn(f32) -> Range<f32>,
        cell: Cell,
        ink: Color,
        sides: [char; 2],
    ) {
        let columns = self.between(&across);
        if columns.is_empty() {
            return;
        }
        let (cell, ink) = (self.lit(cell), self.lit(('|', ink).into()));
        let (left, right) = (floor(self.x(across.start) + 0.5), floor(self.x(across.end) - 0.5));
        let (middle, spread) =
            ((across.start + across.end) * 0.5, 2.0 / (across.end - across.start));
        // The rows of the top and the bottom at the left edge of a column.
        let edge = |wall: &Self, x: i32| {
            let along = match x {
                _ if x == left => across.start,
                _ if x > right => across.end,
                _ => wall.along(x as f32),
            };
            let up = heights(((along - middle) * spread).clamp(-1.0, 1.0));
            let scale =
                wall.lens.scale.y / (wall.start.y + wall.step.y * along).max(Camera::NEAR.0);
            let row = |height: f32| wall.lens.center.y + (wall.lens.eye.z - height) * scale;
            (row(up.end), row(up.start), up.start > 0.0)
        };
        let mut before = edge(self, columns.start);
        for x in columns {
            let after = edge(self, x + 1);
            if before.0.min(after.0) > self.bottom as f32 + 1.0 {
                before = after;
                continue;
            }
            let depth = self.columns[(x - self.first) as usize].depth;
            let (top, bottom) = if left == right {
                let (column, up) = (self.columns[(x - self.first) as usize], heights(0.0));
                (column.row(up.end), column.row(up.start))
            } else {
                ((before.0 + after.0) * 0.5, (before.1 + after.1) * 0.5)
            };
            if !cell.is_transparent() {
                let whole = self.cut_ends(x, top..bottom, depth, cell.bg(), !after.2);
                self.run(x, whole.start, whole.end, depth, cell);
            }
            if !ink.is_transparent() {
                if !self.gives_edges(cell) {
                    self.trace(x, top, after.0 - before.0, depth, ink);
                    if after.2 {
                        self.trace(x, bottom, after.1 - before.1, depth, ink);
                    }
                }
                // In a narrow shape the sides would leave no room for its inside.
                if (x == left || x == right) && right - left >= 2 {
                    let side = ink.with_glyph(sides[usize::from(x == right)]);
                    let rows = snap(top, self.bottom)..snap(bottom, self.bottom);
                    self.buffer.column(x, rows, |_, deep| deep.mark(side, depth));
                }
            }
            before = after;
        }
    }
}

/// The height of a unit circle at `t`.
fn round(t: f32) -> f32 {
    (1.0 - t * t).sqrt()
}
