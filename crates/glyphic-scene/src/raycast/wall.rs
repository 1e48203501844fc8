//! A wall as something to draw on.

use super::buffer::{Buffer, Deep, LEVEL, STEEP, snap, stroke};
use super::lens::Lens;
use super::light::{Light, Shade};
use crate::{Camera, Metres};
use glyphic_core::math::{Vec2, Vec3, vec2};
use glyphic_core::{Cell, Color, Palette};
use std::ops::Range;

/// An edge that slopes less than this is left in steps: tinted, it would look smeared.
const SOFT_SLOPE: f32 = 0.16;
/// So would a shape with fewer rows than this.
const SOFT_ROWS: f32 = 3.5;

/// Where a wall is in one column of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    /// The row of the wall's foot.
    pub(super) foot: f32,
    /// Rows to a metre.
    pub(super) scale: f32,
    pub(super) depth: f32,
    /// Metres from the wall's left end.
    pub(super) along: f32,
}

impl Column {
    #[inline]
    pub(super) fn row(&self, height: f32) -> f32 {
        self.foot - height * self.scale
    }
}

/// An upright rectangle in the world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane {
    /// The left end, seen from the front.
    pub(super) start: Vec2,
    pub(super) normal: Vec2,
    /// The width, the thickness of the building behind it, and the height.
    pub(super) size: Vec3,
}

/// Where drawing goes, and how it is lit. With no light, colours are kept as they are.
#[derive(Debug)]
pub(super) struct Target<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) columns: &'a mut Vec<Column>,
    pub(super) lens: Lens,
    pub(super) light: Option<&'a Light>,
    pub(super) palette: &'a Palette,
    /// Whether there are colours enough to blend along a sloping edge.
    pub(super) soft: bool,
}

/// One side of a building, for a material to draw on.
///
/// Places are in metres: across from the left end, and up from the ground. The drawing is done in
/// perspective, in glyphs that are never stretched: a line is one glyph thick at any distance and
/// follows its slope, and text has a letter to a cell. Every call clips, lays its cells
/// [over](Cell::over) what is there, and takes the scene's light and fog.
///
/// ```
/// # use glyphic_scene::raycast::Wall;
/// # use glyphic_core::Color;
/// fn bakery(wall: &mut Wall) {
///     let (width, ink) = (wall.width().0, Color::hex(0x40_2018));
///     wall.fill(Color::hex(0xE8_B060));
///     wall.outline(ink);
///     wall.arch(1.0..2.4, 0.0..2.4, Color::BROWN, ink);
///     wall.text(0.0..width, 3.0, "PAN", (Color::WHITE, Color::RED));
/// }
/// ```
#[derive(Debug)]
pub struct Wall<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) columns: &'a [Column],
    /// The screen's column for the first of `columns`.
    pub(super) first: i32,
    /// No row from this one down is drawn.
    pub(super) bottom: i32,
    pub(super) lens: Lens,
    pub(super) light: Option<&'a Light>,
    pub(super) palette: &'a Palette,
    pub(super) plane: Plane,
    /// The left end, and a metre along the wall, in view.
    pub(super) start: Vec2,
    pub(super) step: Vec2,
    /// The depth that stands for the whole wall in fog and in choices of detail.
    pub(super) depth: f32,
    /// Nothing below this height can be seen, so shapes that are can be skipped at once.
    pub(super) lowest: f32,
    shade: Shade,
    soft: bool,
}

impl Target<'_> {
    /// The part of a plane that lies in some columns and above the row `bottom`.
    pub(super) fn wall(&mut self, plane: Plane, columns: Range<i32>, bottom: i32) -> Wall<'_> {
        self.wall_behind(plane, columns, bottom, 0.0)
    }

    /// The same for a wall that hides nothing, as the sky doesn't.
    pub(super) fn distant_wall(
        &mut self,
        plane: Plane,
        columns: Range<i32>,
        bottom: i32,
    ) -> Wall<'_> {
        self.wall_behind(plane, columns, bottom, f32::INFINITY)
    }

    fn wall_behind(
        &mut self,
        plane: Plane,
        columns: Range<i32>,
        bottom: i32,
        push: f32,
    ) -> Wall<'_> {
        let lens = self.lens;
        let (start, step) = (lens.view(plane.start), lens.turn(-plane.normal.perp()));
        self.columns.clear();
        self.columns.extend(columns.clone().map(|x| {
            let slope = lens.slope(x as f32 + 0.5);
            let along = (slope * start.y - start.x) / (step.x - slope * step.y);
            let depth = (start.y + along * step.y).max(Camera::NEAR.0);
            let scale = lens.scale.y / depth;
            Column { foot: lens.center.y + lens.eye.z * scale, scale, depth: depth + push, along }
        }));
        // Taken from the whole wall, so that it is the same in each part that shows.
        let nearest = (-start.dot(step)).max(0.0).min(plane.size.x);
        let view = start + step * nearest;
        let mut wall = Wall {
            buffer: self.buffer,
            columns: self.columns,
            first: columns.start,
            bottom,
            lens,
            light: self.light,
            palette: self.palette,
            plane,
            start,
            step,
            depth: view.y.max(view.x.abs() * 0.5).max(Camera::NEAR.0),
            lowest: 0.0,
            shade: Shade::NONE,
            soft: self.soft,
        };
        wall.lowest = wall.visible().1.start - 1.0 / wall.scale();
        wall.set_glow(false);
        wall
    }

    /// The columns in which a plane that faces the camera lies.
    pub(super) fn columns_of(&self, plane: Plane) -> Range<i32> {
        let (start, step) = (self.lens.view(plane.start), self.lens.turn(-plane.normal.perp()));
        let column = |along| snap(x_of(&self.lens, start, step, along), self.buffer.size.width);
        column(0.0)..column(plane.size.x)
    }
}

/// Where a place along a wall lands across the screen.
#[inline]
fn x_of(lens: &Lens, start: Vec2, step: Vec2, along: f32) -> f32 {
    let view = start + step * along;
    match view.y > 1e-4 {
        true => (lens.center.x + view.x * lens.scale.x / view.y).clamp(-1e6, 1e6),
        false => 1e6_f32.copysign(-step.y),
    }
}

impl Wall<'_> {
    /// The length of the wall: of all the equal tiles in a row.
    pub fn width(&self) -> Metres {
        Metres(self.plane.size.x)
    }

    /// The height of the wall, without its crown.
    pub fn height(&self) -> Metres {
        Metres(self.plane.size.z)
    }

    /// The way that it faces.
    pub fn normal(&self) -> Vec2 {
        self.plane.normal
    }

    /// The rows that a metre spans where the wall is nearest. Leave out what would be much less
    /// than a row high, and nothing shimmers.
    pub fn scale(&self) -> f32 {
        self.lens.scale.y / self.depth
    }

    /// The metres across and the metres up that can be seen. A material may skip the rest.
    pub fn visible(&self) -> (Range<f32>, Range<f32>) {
        let (Some(left), Some(right)) = (self.columns.first(), self.columns.last()) else {
            return (0.0..0.0, 0.0..0.0);
        };
        let heights = |row: i32| [left, right].map(|end| (end.foot - row as f32) / end.scale);
        let (low, high) = (heights(self.bottom), heights(0));
        (left.along..right.along, low[0].min(low[1])..high[0].max(high[1]))
    }

    /// The columns that a stretch of the wall spans.
    pub fn span(&self, across: Range<f32>) -> f32 {
        self.x(across.end) - self.x(across.start)
    }

    /// Sets whether what is drawn from now on shines by itself, like a lit window.
    pub fn set_glow(&mut self, glow: bool) {
        if let Some(light) = self.light {
            self.shade = match glow {
                true => light.shade(Vec3::ONE, self.depth * 0.6),
                false => light.shade(light.on(self.plane.normal.extend(0.0)), self.depth),
            };
        }
    }

    /// Covers the whole wall.
    pub fn fill(&mut self, cell: impl Into<Cell>) {
        self.cover(
            self.first..self.first + self.columns.len() as i32,
            0.0..self.plane.size.z,
            cell.into(),
        );
    }

    /// Covers a rectangle.
    pub fn rect(&mut self, across: Range<f32>, up: Range<f32>, cell: impl Into<Cell>) {
        self.cover(self.within(&across, up.end), up, cell.into());
    }

    /// Draws one glyph.
    pub fn put(&mut self, at: impl Into<Vec2>, cell: impl Into<Cell>) {
        let at = at.into();
        let x = floor(self.x(at.x));
        if let Some(column) = self.column(x) {
            self.dot(x, floor(column.row(at.y)), column.depth, self.lit(cell.into()));
        }
    }

    /// Draws a straight line in glyphs that follow its slope.
    pub fn line(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, ink: Color) {
        self.segment(from.into(), to.into(), self.lit(('|', ink).into()));
    }

    /// Draws a rectangle with a line around it. Either may be transparent.
    pub fn frame(&mut self, across: Range<f32>, up: Range<f32>, cell: impl Into<Cell>, ink: Color) {
        self.boxed(across, up, cell.into(), ink, true);
    }

    /// Draws the wall's top and its two corners.
    pub fn outline(&mut self, ink: Color) {
        self.boxed(0.0..self.plane.size.x, 0.0..self.plane.size.z, Cell::TRANSPARENT, ink, false);
    }

    fn boxed(&mut self, across: Range<f32>, up: Range<f32>, cell: Cell, ink: Color, sill: bool) {
        let columns = self.within(&across, up.end);
        self.cover(columns.clone(), up.clone(), cell);
        if columns.is_empty() || ink.is_transparent() {
            return;
        }
        let ink = self.lit(('|', ink).into());
        self.level(columns.clone(), up.end, ink);
        if sill {
            self.level(columns, up.start, ink);
        }
        for x in [floor(self.x(across.start) + 0.5), floor(self.x(across.end) - 0.5)] {
            if let Some(column) = self.column(x) {
                self.run(x, column.row(up.end), column.row(up.start), column.depth, ink);
            }
        }
    }

    fn cover(&mut self, columns: Range<i32>, up: Range<f32>, cell: Cell) {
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
    fn slope(&self, height: f32) -> f32 {
        let nearing = self.step.y / (self.step.perp_dot(self.start) * self.lens.scale.x);
        (height - self.lens.eye.z) * self.lens.scale.y * nearing
    }

    /// Draws a line at one height.
    fn level(&mut self, columns: Range<i32>, height: f32, ink: Cell) {
        // Seen almost edge on, a line would shoot past the wall's ends within one column.
        let steepest = columns.len().min(4) as f32;
        let slope = self.slope(height).clamp(-steepest, steepest);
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
    #[inline(always)]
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
    #[inline]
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
    #[inline]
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

    #[inline]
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
    #[inline]
    pub(super) fn within(&self, across: &Range<f32>, top: f32) -> Range<i32> {
        if top < self.lowest { 0..0 } else { self.between(across) }
    }

    /// The visible columns whose middles lie in a stretch of the wall.
    #[inline]
    pub(super) fn between(&self, across: &Range<f32>) -> Range<i32> {
        let end = self.first + self.columns.len() as i32;
        snap(self.x(across.start), end).max(self.first)..snap(self.x(across.end), end)
    }

    #[inline]
    pub(super) fn x(&self, along: f32) -> f32 {
        x_of(&self.lens, self.start, self.step, along)
    }

    /// The place along the wall that lands at `x` across the screen.
    #[inline]
    pub(super) fn along(&self, x: f32) -> f32 {
        let ray = vec2(self.lens.slope(x), 1.0);
        ray.perp_dot(self.start) / self.step.perp_dot(ray)
    }

    #[inline]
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
