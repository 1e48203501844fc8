//! A wall as something to draw on.

use super::buffer::{Buffer, floor, snap};
use super::lens::{Lens, x_of};
use super::light::{Light, Shade};
use crate::{Camera, Metres};
use glyphic_core::math::{Vec2, Vec3};
use glyphic_core::{Cell, Color, ColorDepth, Palette};
use std::ops::Range;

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
    pub(super) colors: ColorDepth,
    /// The eighths of a row that edges move by, if they are [cut](super::cut).
    pub(super) step: Option<i32>,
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
    pub(super) shade: Shade,
    pub(super) edge_step: Option<i32>,
    /// Whether [`fill`](Self::fill) has given it an edge.
    pub(super) is_filled: bool,
    pub(super) colors: ColorDepth,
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
            edge_step: self.step,
            is_filled: false,
            colors: self.colors,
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
            self.shade = if glow {
                light.shade(Vec3::ONE, self.depth * 0.6)
            } else {
                light.shade(light.on(self.plane.normal.extend(0.0)), self.depth)
            };
        }
    }

    /// Covers the whole wall. With no colours, a blank is drawn as a shade.
    pub fn fill(&mut self, cell: impl Into<Cell>) {
        self.fill_with(cell.into());
    }

    fn fill_with(&mut self, mut cell: Cell) {
        if self.colors == ColorDepth::None && cell.glyph() == ' ' && !cell.bg().is_transparent() {
            // The two sides of a corner differ.
            let shade = if self.plane.normal.x.abs() > 0.5 { '░' } else { '▒' };
            cell = Cell::new(shade, cell.bg().mix(Color::WHITE, 0.5), Color::BLACK);
        }
        self.is_filled = !cell.bg().is_transparent();
        self.cover(
            self.first..self.first + self.columns.len() as i32,
            0.0..self.plane.size.z,
            cell,
        );
    }

    /// Covers a rectangle.
    pub fn rect(&mut self, across: Range<f32>, up: Range<f32>, cell: impl Into<Cell>) {
        self.cover(self.within(&across, up.end), up, cell.into());
    }

    /// Draws one glyph.
    pub fn put(&mut self, at: impl Into<Vec2>, cell: impl Into<Cell>) {
        self.mark(at.into(), cell.into());
    }

    fn mark(&mut self, at: Vec2, cell: Cell) {
        let x = floor(self.x(at.x));
        if let Some(column) = self.column(x) {
            self.dot(x, floor(column.row(at.y)), column.depth, self.lit(cell));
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
        let is_solid = !cell.bg().is_transparent() || (!sill && self.is_filled);
        if !(is_solid && self.cuts(&up)) {
            self.level(columns.clone(), up.end, ink);
            if sill {
                self.level(columns, up.start, ink);
            }
        }
        for x in [floor(self.x(across.start) + 0.5), floor(self.x(across.end) - 0.5)] {
            if let Some(column) = self.column(x) {
                self.run(x, column.row(up.end), column.row(up.start), column.depth, ink);
            }
        }
    }
}
