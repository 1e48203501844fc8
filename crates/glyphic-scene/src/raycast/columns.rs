//! How a wall's shapes come down to runs of cells in the screen's columns.

use super::Wall;
use super::buffer::{Deep, LEVEL, STEEP, snap, stroke};
use super::lens::Lens;
use super::wall::Column;
use crate::Camera;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Cell, Color};
use std::ops::Range;

/// An edge that slopes less than this is left in steps: tinted, it would look smeared.
const SOFT_SLOPE: f32 = 0.16;
/// So would a shape with fewer rows than this.
const SOFT_ROWS: f32 = 3.5;

/// Where a place along a wall lands across the screen.
#[inline]
pub(super) fn x_of(lens: &Lens, start: Vec2, step: Vec2, along: f32) -> f32 {
    let view = start + step * along;
    match view.y > 1e-4 {
        true => (lens.center.x + view.x * lens.scale.x / view.y).clamp(-1e6, 1e6),
        false => 1e6_f32.copysign(-step.y),
    }
}

// What is called from many places is kept out of line, for the size of a page.
impl Wall<'_> {
    pub(super) fn cover(&mut self, columns: Range<i32>, up: Range<f32>, cell: Cell) {
        if columns.is_empty() || cell.is_transparent() {
            return;
        }
        let cell = self.lit(cell);
        let sloping =
            [up.end, up.start].map(|height| height > 0.0 && self.slope(height).abs() >= SOFT_SLOPE);
        for x in columns {
            let column = self.columns[(x - self.first) as usize];
            self.soft_run(
                x,
                [column.row(up.end), column.row(up.start)],
                sloping,
                column.depth,
                cell,
            );
        }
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
            self.dot(x, row, depth, ink.with_glyph(stroke(y - row as f32, slope)));
        }
    }

    /// Covers the cells of column `x` whose middles lie between two rows.
    #[inline]
    pub(super) fn run(&mut self, x: i32, top: f32, bottom: f32, depth: f32, cell: Cell) {
        let rows = snap(top, self.bottom)..snap(bottom, self.bottom);
        if cell.fg().is_transparent() || cell.bg().is_transparent() {
            self.buffer.column(x, rows, |_, deep| deep.cover(cell, depth));
        } else {
            self.buffer.column(x, rows, |_, deep| {
                if depth <= deep.depth {
                    *deep = Deep { cell, depth };
                }
            });
        }
    }

    /// A [`run`](Self::run) whose `sloping` ends tint the cells that they cut, so that the glyphs
    /// along an edge stand out more than its steps do.
    pub(super) fn soft_run(
        &mut self,
        x: i32,
        [mut top, mut bottom]: [f32; 2],
        sloping: [bool; 2],
        depth: f32,
        cell: Cell,
    ) {
        if self.soft && bottom - top >= SOFT_ROWS {
            if sloping[0] {
                top = self.soften(x, top, 1.0, depth, cell.bg());
            }
            if sloping[1] {
                bottom = self.soften(x, bottom, -1.0, depth, cell.bg());
            }
        }
        self.run(x, top, bottom, depth, cell);
    }

    /// Tints the cell that an edge cuts near its middle, and gives the row at which the cells that
    /// are covered whole begin. `inward` is 1 for a top edge and -1 for a bottom one.
    pub(super) fn soften(
        &mut self,
        x: i32,
        edge: f32,
        inward: f32,
        depth: f32,
        color: Color,
    ) -> f32 {
        let y = edge as i32;
        let cut = edge - y as f32;
        if !(self.soft && (0.25..0.75).contains(&cut) && y < self.bottom) || color.is_transparent()
        {
            return edge;
        }
        let share = if inward > 0.0 { 1.0 - cut } else { cut };
        self.buffer.column(x, y..y + 1, |_, deep| {
            if depth <= deep.depth {
                let tint = deep.cell.bg().mix(color, share);
                *deep =
                    Deep { cell: tint.into(), depth: if share > 0.5 { depth } else { deep.depth } };
            }
        });
        y as f32 + if inward > 0.0 { 1.0 } else { 0.0 }
    }

    #[inline(never)]
    pub(super) fn dot(&mut self, x: i32, y: i32, depth: f32, cell: Cell) {
        if (0..self.bottom).contains(&y) {
            self.buffer.column(x, y..y + 1, |_, deep| deep.cover(cell, depth));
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

/// Rounds down a place on or near the screen, without the library call that `f32::floor` can be.
#[inline]
pub(super) fn floor(place: f32) -> i32 {
    let whole = place as i32;
    whole.saturating_sub(i32::from(place < whole as f32))
}
