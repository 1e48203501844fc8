//! Drawings that stand in the world and always face the camera.

use super::Pose;
use super::Wall;
use super::buffer::floor;
use super::buffer::{Buffer, Deep};
use super::cut::is_cut;
use super::enlarge::{self, Part};
use super::lens::Lens;
use super::light::{Light, channels};
use super::march::Cover;
use super::wall::{Plane, Target};
use crate::{Camera, Metres};
use glyphic_core::math::{Vec2, Vec3, vec2, vec3};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Palette, Size, SizeError, Sprite, limits};
use std::ops::RangeInclusive;

/// Which side of a thing a drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Facing {
    /// It faces the camera. These drawings also stand in for any side that has none.
    Front,
    /// It faces away.
    Back,
    /// It faces the right of the screen. These drawings are mirrored when it faces the left.
    Side,
}

/// How something looks at each distance and from each side.
///
/// The drawing whose number of rows is nearest to the thing's height on the screen is shown as it
/// is, a glyph to a cell. Only when none is near enough is one shrunk, or enlarged with its lines
/// kept one glyph thick.
///
/// ```
/// # use glyphic_scene::{Metres, raycast::*};
/// # use glyphic_core::{Color, Sprite};
/// let person = Billboard::new(Metres(1.7))
///     .with_drawing(Facing::Front, Sprite::from_text("i", Color::WHITE)?)
///     .with_drawing(Facing::Front, Sprite::from_text(" o\n/|\\\n/ \\", Color::WHITE)?);
/// # Ok::<(), glyphic_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Billboard {
    height: f32,
    /// For each facing, from the fewest rows to the most.
    drawings: [Vec<Sprite>; 3],
}

impl Billboard {
    /// Something of this height, with no drawing yet.
    pub fn new(height: Metres) -> Self {
        Self { height: height.0, drawings: Default::default() }
    }

    /// The same, with one more drawing, which may be animated. The middle of its bottom edge
    /// stands on the billboard's position.
    #[must_use]
    pub fn with_drawing(mut self, facing: Facing, drawing: Sprite) -> Self {
        let drawings = &mut self.drawings[facing as usize];
        let place = drawings.partition_point(|other| other.size().height < drawing.size().height);
        drawings.insert(place, drawing);
        self
    }

    /// The same, with drawings in a ladder of sizes over a range of `rows`, all made by one
    /// function. It draws in metres on a [`Wall`] of the given `width`, once for each size and
    /// for each of the `frames`, which last a fifth of a second.
    pub fn with_sketches(
        mut self,
        facing: Facing,
        width: Metres,
        rows: RangeInclusive<i32>,
        frames: u32,
        sketch: &dyn Fn(&mut Wall, u32),
    ) -> Result<Self, SizeError> {
        let (mut buffer, mut columns) = (Buffer::default(), Vec::new());
        let columns_a_row = width.0 / self.height * 2.0;
        // An odd width gives a drawing a middle column.
        let size_for = |rows: i32| Size::new((columns_a_row * rows as f32) as i32 | 1, rows);
        let cells = limits::check(size_for(*rows.end()))?.saturating_mul(frames as usize);
        if cells > limits::CELLS {
            return Err(SizeError::Cells(cells));
        }
        let mut next = *rows.start().max(&1);
        while next <= *rows.end() {
            let size = size_for(next);
            next += if next < 15 { 1 } else { 1 + next / 10 };
            let scale = size.height as f32 / self.height;
            let center = vec2(size.width as f32 * 0.5, size.height as f32);
            let lens =
                Lens { eye: Vec3::ZERO, forward: Vec2::X, center, scale: vec2(scale * 2.0, scale) };
            let start = vec2(1.0, -width.0 * 0.5);
            let plane =
                Plane { start, normal: Vec2::NEG_X, size: vec3(width.0, width.0, self.height) };
            let mut grids = Vec::new();
            for frame in 0..frames {
                buffer.start(size, &|_| Cell::TRANSPARENT);
                let (buffer, columns) = (&mut buffer, &mut columns);
                let mut target = Target {
                    buffer,
                    columns,
                    lens,
                    light: None,
                    palette: Palette::VGA,
                    colors: ColorDepth::True,
                    step: None,
                };
                sketch(&mut target.wall(plane, 0..size.width, size.height), frame);
                let mut cells = Vec::with_capacity(size.area());
                for y in 0..size.height {
                    cells.extend(buffer.row(y).iter().map(|deep| deep.cell));
                }
                grids.push(Grid::from_cells(size, cells)?);
            }
            self = self.with_drawing(facing, Sprite::from_frames(grids)?.with_frame_millis([200]));
        }
        Ok(self)
    }

    /// Its height in the world.
    pub fn height(&self) -> Metres {
        Metres(self.height)
    }

    /// The drawing for a height in rows, and whether to mirror it. `heading` is the way that the
    /// thing faces: x to the right of the line of sight, and y along it.
    fn drawing(&self, heading: Vec2, rows: f32) -> Option<(&Sprite, bool)> {
        let facing = match heading.y {
            _ if heading.x.abs() > heading.y.abs() * 0.75 => Facing::Side,
            ahead if ahead > 0.0 => Facing::Back,
            _ => Facing::Front,
        };
        let own = &self.drawings[facing as usize];
        let drawings = std::iter::once(own).chain(&self.drawings).find(|all| !all.is_empty())?;
        let height = |index: usize| drawings[index].size().height as f32;
        let above = drawings.partition_point(|drawing| (drawing.size().height as f32) < rows);
        let (below, above) = (above.saturating_sub(1), above.min(drawings.len() - 1));
        let index = if rows * 2.0 < height(below) + height(above) { below } else { above };
        Some((&drawings[index], facing == Facing::Side && heading.x < 0.0 && !own.is_empty()))
    }

    pub(super) fn draw(
        &self,
        pose: &Pose,
        target: &mut Target,
        light: &Light,
        covers: &[Cover],
    ) -> Option<()> {
        let (lens, screen) = (&target.lens, target.buffer.size);
        let view = lens.view(pose.position.truncate());
        let rows = self.height * lens.scale.y / view.y;
        if !(view.y >= Camera::NEAR.0 && view.y < light.range && (0.4..1e5).contains(&rows)) {
            return None;
        }
        let heading = pose.heading.map_or(Vec2::NEG_Y, |heading| {
            let heading = lens.turn(heading);
            vec2(heading.perp_dot(view), heading.dot(view))
        });
        let (sprite, mirrored) = self.drawing(heading, rows)?;
        let source = sprite.size();
        let zoom = rows / source.height as f32;
        let zoom =
            if (0.6..1.5).contains(&zoom) || rows < 1.0 && source.height == 1 { 1.0 } else { zoom };
        let [width, height] = [source.width, source.height]
            .map(|side| ((side as f32 * zoom + 0.5) as i32).clamp(1, 1 << 20));
        let foot = lens.screen(view, pose.position.z);
        let (left, top) =
            (floor(foot.x - width as f32 * 0.5 + 0.5), floor(foot.y + 0.5).saturating_sub(height));
        let columns = left.max(0)..left.saturating_add(width).min(screen.width);
        if columns.is_empty() || source.area() == 0 {
            return None;
        }
        let shows = |x: &i32| covers[*x as usize].depth >= view.y || covers[*x as usize].top > top;
        let columns = columns.clone().find(shows)?..columns.clone().rfind(shows)? + 1;
        let grid = sprite.frame(if sprite.frames().len() > 1 {
            sprite.frame_index_at(pose.time)
        } else {
            0
        });
        let shade = light.shade(light.all_round() + channels(pose.light), view.y);
        let paint = |color: Color| {
            let own = color.index().and_then(|index| pose.colors.get(usize::from(index)));
            let own = own.copied().unwrap_or(color);
            if color == pose.glow { own } else { shade.color(own, target.palette) }
        };
        let (mut plain, mut painted) = (Cell::TRANSPARENT, Cell::TRANSPARENT);
        let is_colorless = target.colors == ColorDepth::None;
        for y in top.max(0)..top.saturating_add(height).min(screen.height) {
            let down = Part::new(y - top, source.height, height);
            let cells =
                &grid.cells()[down.source * grid.width() as usize..][..grid.width() as usize];
            for x in columns.clone() {
                let own_x = if mirrored { left + width - 1 - x } else { x - left };
                let cell = if zoom == 1.0 {
                    cells[own_x as usize]
                } else {
                    resized(cells, Part::new(own_x, source.width, width), down)
                };
                if cell.is_transparent() {
                    continue;
                }
                if view.y > target.buffer.at(x, y).depth {
                    show_above_edge(target.buffer, x, y, view.y);
                    continue;
                }

                let cell = if is_colorless { pose.shaded(cell) } else { cell };
                if (cell.fg(), cell.bg()) != (plain.fg(), plain.bg()) {
                    (plain, painted) = (cell, Cell::new(' ', paint(cell.fg()), paint(cell.bg())));
                }
                let cell = if mirrored { cell.with_glyph(mirror(cell.glyph())) } else { cell };
                target
                    .buffer
                    .at(x, y)
                    .cover(cell.with_fg(painted.fg()).with_bg(painted.bg()), view.y);
                if is_colorless {
                    clear_beside(target.buffer.row(y), x as usize);
                }
            }
        }
        Some(())
    }
}

#[inline(never)]
fn resized(row: &[Cell], across: Part, down: Part) -> Cell {
    let (x, cell) = (across.source, row[across.source]);
    let repeats = [x.wrapping_sub(1), x + 1].iter().any(|&beside| row.get(beside) == Some(&cell));
    enlarge::part_of(cell, repeats, across, down)
}

/// A drawing at `depth` that rises behind a roof fills the part of the roof's cell that was sky.
#[inline]
fn show_above_edge(buffer: &mut Buffer, x: i32, y: i32, depth: f32) {
    if y > 0 && is_cut(buffer.at(x, y).cell) && buffer.at(x, y - 1).depth == depth {
        let above = buffer.at(x, y - 1).cell.bg();
        buffer.at(x, y).cell = buffer.at(x, y).cell.with_bg(above);
    }
}

/// With no colours, a gap on each side is all that sets a drawing off from what is behind it.
fn clear_beside(row: &mut [Deep], x: usize) {
    let depth = row[x].depth;
    for beside in [x.wrapping_sub(1), x + 1] {
        if let Some(deep) = row.get_mut(beside).filter(|deep| deep.depth > depth) {
            deep.cell = deep.cell.with_glyph(' ');
        }
    }
}

fn mirror(glyph: char) -> char {
    const PAIRS: [[char; 2]; 8] = [
        ['/', '\\'],
        ['(', ')'],
        ['<', '>'],
        ['[', ']'],
        ['{', '}'],
        ['d', 'b'],
        ['q', 'p'],
        ['▌', '▐'],
    ];
    let other = |&[a, b]: &[char; 2]| (glyph == a).then_some(b).or((glyph == b).then_some(a));
    PAIRS.iter().find_map(other).unwrap_or(glyph)
}
