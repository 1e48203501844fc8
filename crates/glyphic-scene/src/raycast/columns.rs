//! How a wall's shapes come down to runs of cells in the screen's columns.

use super::Wall;
use super::buffer::{Deep, LEVEL, STEEP, floor, snap, stroke};
use super::cut::{EIGHTHS, color_between, cut};
use super::lens::x_of;
use super::wall::Column;
use crate::Camera;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Cell, Color};
use std::ops::Range;

/// A level rectangle with this many rows keeps whole cells, as its glyphs say what it is.
const LETTERED_ROWS: Range<f32> = 0.75..2.5;
/// An edge that drops more rows than this in a column is not level.
const SLOPING: f32 = 0.04;

// What is called from many places is kept out of line, for the size of a page.
impl Wall<'_> {
    pub(super) fn cover(&mut self, columns: Range<i32>, up: Range<f32>, cell: Cell) {
        if columns.is_empty() || cell.is_transparent() {
            return;
        }
        let (cell, cuts) = (self.lit(cell), self.cuts(&up));
        for x in columns {
            let column = self.columns[(x - self.first) as usize];
            let mut rows = column.row(up.end)..column.row(up.start);
            if cuts {
                rows = self.cut_ends(x, rows, column.depth, cell.bg(), up.start <= 0.0);
            }
            self.run(x, rows.start, rows.end, column.depth, cell);
        }
    }

    /// Whether the edges of a rectangle between two heights fall inside cells.
    pub(super) fn cuts(&self, up: &Range<f32>) -> bool {
        let is_lettered = LETTERED_ROWS.contains(&((up.end - up.start) * self.scale()))
            && self.slope(up.end).abs() < SLOPING;
        self.edge_step.is_some() && !is_lettered
    }

    /// The rows that a level line at a height drops in a column.
    #[inline]
    pub(super) fn slope(&self, height: f32) -> f32 {
        let nearing = self.step.y / (self.step.perp_dot(self.start) * self.lens.scale.x);
        (height - self.lens.eye.z) * self.lens.scale.y * nearing
    }

    /// Draws a line at one height.
    pub(super) fn level(&mut self, columns: Range<i32>, height: f32, ink: Cell) {
        // Seen almost edge on, a line would shoot past the wall's ends within one column.
        let steepest = columns.len().min(4) as f32;
        // `clamp` could panic here, and its message would add float printing to a page.
        let slope = self.slope(height).max(-steepest).min(steepest);
        for x in columns {
            let column = self.columns[(x - self.first) as usize];
            self.trace(x, column.row(height), slope, column.depth, ink);
        }
    }

    pub(super) fn segment(&mut self, from: Vec2, to: Vec2, ink: Cell) {
        if from.y == to.y {
            let columns = self.between(&(from.x.min(to.x)..from.x.max(to.x)));
            return if !columns.is_empty() {
                self.level(columns, from.y, ink)
            };
        }
        let depth = |at: Vec2| self.start.y + self.step.y * at.x - Camera::NEAR.0;
        let (near, far) = if depth(from) < depth(to) { (from, to) } else { (to, from) };
        if depth(far) < 0.0 {
            return;
        }
        let cut = if depth(near) < 0.0 { depth(near) / (depth(near) - depth(far)) } else { 0.0 };
        let [a, b] = [near.lerp(far, cut), far]
            .map(|at| self.lens.screen(self.start + self.step * at.x, at.y));
        let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
        let slope = (b.y - a.y) / (b.x - a.x);
        let end = self.first + self.columns.len() as i32;
        if slope.abs() < STEEP {
            for x in snap(a.x, end).max(self.first)..snap(b.x, end) {
                let depth = self.columns[(x - self.first) as usize].depth;
                self.trace(x, a.y + (x as f32 + 0.5 - a.x) * slope, slope, depth, ink);
            }
            return;
        }
        let (ink, run) = (ink.with_glyph(stroke(0.5, slope)), slope.recip());
        for y in snap(a.y.min(b.y), self.bottom)..snap(a.y.max(b.y), self.bottom) {
            let x = floor(a.x + (y as f32 + 0.5 - a.y) * run);
            if let Some(column) = self.column(x) {
                self.dot(x, y, column.depth, ink);
            }
        }
    }

    /// Draws the part of a line that lies in column `x`, where it passes through the row `y`.
    #[inline]
    pub(super) fn trace(&mut self, x: i32, y: f32, slope: f32, depth: f32, ink: Cell) {
        let half = slope.abs() * 0.5;
        if half >= STEEP * 0.5 {
            let half = half.max(0.5);
            return self.run(x, y - half, y + half, depth, ink.with_glyph(stroke(0.5, slope)));
        }
        // An underscore in the row above is the nearest glyph to the top of a cell.
        let y = if half < LEVEL * 0.5 { y - 0.2 } else { y };
        if y >= 0.0 {
            let row = y as i32;
            if row < self.bottom {
                self.buffer.at(x, row).mark(ink.with_glyph(stroke(y - row as f32, slope)), depth);
            }
        }
    }

    /// Covers the cells of column `x` whose middles lie between two rows.
    #[inline]
    pub(super) fn run(&mut self, x: i32, top: f32, bottom: f32, depth: f32, cell: Cell) {
        let rows = snap(top, self.bottom)..snap(bottom, self.bottom);
        if cell.fg().is_transparent() || cell.bg().is_transparent() {
            self.buffer.column(x, rows, |_, deep| deep.mark(cell, depth));
        } else {
            self.buffer.column(x, rows, |_, deep| {
                if depth <= deep.depth {
                    *deep = Deep { cell, depth };
                }
            });
        }
    }

    /// A [`run`](Self::run) whose ends fall inside cells.
    pub(super) fn cut_run(&mut self, x: i32, rows: Range<f32>, depth: f32, cell: Cell) {
        let rows = self.cut_ends(x, rows, depth, cell.bg(), false);
        self.run(x, rows.start, rows.end, depth, cell);
    }

    /// Draws the cells of column `x` in which a stretch of colour ends, and gives the rows that it
    /// covers whole. Under what `stands` on the ground, no ground has been drawn.
    pub(super) fn cut_ends(
        &mut self,
        x: i32,
        rows: Range<f32>,
        depth: f32,
        color: Color,
        stands: bool,
    ) -> Range<f32> {
        let Some(step) = self.edge_step.filter(|_| !color.is_transparent()) else { return rows };
        let (steps_a_row, limit) = ((EIGHTHS / step) as f32, self.bottom * EIGHTHS / step);
        let [mut top, mut bottom] =
            [rows.start, rows.end].map(|row| snap(row * steps_a_row, limit) * step);
        if top >= bottom {
            return 0.0..0.0;
        }

        // A cell has one edge, so a thin band moves to the nearer end of its cell.
        let (above, below) = (top % EIGHTHS, (EIGHTHS - bottom % EIGHTHS) % EIGHTHS);
        if top / EIGHTHS == bottom / EIGHTHS {
            let shift = if above < below { -above } else { below };
            (top, bottom) = (top + shift, bottom + shift);
        }

        let has_middle = |y: i32| rows.contains(&(y as f32 + 0.5));
        if top % EIGHTHS != 0 {
            let (y, eighths) = (top / EIGHTHS, EIGHTHS - top % EIGHTHS);
            self.buffer.at(x, y).share(depth, has_middle(y), |behind| {
                cut(color_between(behind, eighths, EIGHTHS), color, eighths)
            });
        }
        if bottom % EIGHTHS != 0 {
            let (y, eighths) = (bottom / EIGHTHS, EIGHTHS - bottom % EIGHTHS);
            let is_hidden = stands && has_middle(y) && y + 1 < self.buffer.size.height;
            let ground = is_hidden.then(|| self.buffer.at(x, y + 1).cell.bg());
            self.buffer.at(x, y).share(depth, has_middle(y), |behind| {
                cut(color, ground.unwrap_or(color_between(behind, 0, eighths)), eighths)
            });
        }
        ((top + EIGHTHS - 1) / EIGHTHS) as f32..(bottom / EIGHTHS) as f32
    }

    #[inline(never)]
    pub(super) fn dot(&mut self, x: i32, y: i32, depth: f32, cell: Cell) {
        if (0..self.bottom).contains(&y) {
            self.buffer.at(x, y).cover(cell, depth);
        }
    }

    #[inline]
    pub(super) fn column(&self, x: i32) -> Option<Column> {
        self.columns.get(x.wrapping_sub(self.first) as u32 as usize).copied()
    }

    /// The columns of a shape whose top is at a height: none if that is out of sight.
    pub(super) fn within(&self, across: &Range<f32>, top: f32) -> Range<i32> {
        if top < self.lowest { 0..0 } else { self.between(across) }
    }

    /// The visible columns whose middles lie in a stretch of the wall.
    #[inline(never)]
    pub(super) fn between(&self, across: &Range<f32>) -> Range<i32> {
        let end = self.first + self.columns.len() as i32;
        snap(self.x(across.start), end).max(self.first)..snap(self.x(across.end), end)
    }

    #[inline(never)]
    pub(super) fn x(&self, along: f32) -> f32 {
        x_of(&self.lens, self.start, self.step, along)
    }

    /// The place along the wall that lands at `x` across the screen.
    #[inline]
    pub(super) fn along(&self, x: f32) -> f32 {
        let ray = vec2(self.lens.slope(x), 1.0);
        ray.perp_dot(self.start) / self.step.perp_dot(ray)
    }

    #[inline(never)]
    pub(super) fn lit(&self, cell: Cell) -> Cell {
        if self.light.is_some() { self.shade.cell(cell, self.palette) } else { cell }
    }
}
