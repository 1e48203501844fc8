//! The ground, the tops of low blocks, and the light and shadow that fall on the ground.

use super::Materials;
use super::buffer::{Buffer, Deep, STEEP, snap, stroke};
use super::cut::{EIGHTHS, cut, is_cut};
use super::lens::Lens;
use super::light::{Light, Shade, Shader};
use super::march::Sight;
use super::texture::{pick, power_of_two_over};
use crate::tiles::TileMap;
use glyphic_core::math::{Vec2, Vec3, hash, vec2};
use glyphic_core::{Cell, Color, Palette};

/// Grounds whose colours differ by less than this, summed over the channels, meet in whole cells.
const SHARP_CONTRAST: u32 = 90;

/// The patch of ground that one cell shows, for a material to choose a glyph and colours for.
///
/// ```
/// # use glyphic_scene::raycast::Spot;
/// # use glyphic_core::{Cell, Color};
/// fn grass(spot: &Spot) -> Cell {
///     let glyph = spot.scatter(0.4, &["\\|/", ",", "\""]).unwrap_or(' ');
///     Cell::new(glyph, Color::LIGHT_GREEN, Color::GREEN)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    position: Vec2,
    within: Vec2,
    /// The steps on the ground to the next column and to the next row down.
    across: Vec2,
    down: Vec2,
    /// The depth that the row spans.
    length: f32,
    /// One over the area between `across` and `down`.
    density: f32,
}

impl Spot {
    /// The middle of the patch.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The middle of the patch, in metres from its tile's corner.
    #[inline]
    pub fn within_tile(&self) -> Vec2 {
        self.within
    }

    /// How many metres the patch spans from near to far. Leave out smaller things, and nothing
    /// shimmers.
    #[inline]
    pub fn length(&self) -> f32 {
        self.length
    }

    /// The glyph for a line that runs along y, `offset` metres toward +x from the middle of the
    /// patch, if it passes through this cell.
    #[inline]
    pub fn line_at_x(&self, offset: f32) -> Option<char> {
        line(offset, self.across.x, self.down.x)
    }

    /// The same for a line that runs along x, `offset` metres toward +y.
    #[inline]
    pub fn line_at_y(&self, offset: f32) -> Option<char> {
        line(offset, self.across.y, self.down.y)
    }

    /// The glyph for the joints between square slabs of a side, if one passes through this cell.
    /// Joints fade out where they would crowd.
    #[inline(always)]
    pub fn joints(&self, side: f32) -> Option<char> {
        let offset = nearest(self.position * side.recip()) * side - self.position;
        let clear = |down: f32| down.abs() * 1.7 < side;
        let along_y = if clear(self.down.x) { self.line_at_x(offset.x) } else { None };
        along_y.or_else(|| if clear(self.down.y) { self.line_at_y(offset.y) } else { None })
    }

    /// Strews small drawings of one row over the ground, about `spacing` metres apart, and
    /// gives the glyph that falls in this cell. They keep their places as the camera moves, and
    /// thin out with distance.
    #[inline]
    pub fn scatter(&self, spacing: f32, drawings: &[&str]) -> Option<char> {
        let spacing = spacing * power_of_two_over(self.length * 0.5 * spacing.recip()).max(1.0);
        let place = nearest(self.position * spacing.recip()) * spacing;
        let offset = (place - self.position) * self.density;
        let (right, below) = (offset.perp_dot(self.down), self.across.perp_dot(offset));
        if below.abs() > 0.5 || right.abs() > 4.0 {
            return None;
        }
        let luck = hash(place.x.to_bits() as i32, (place.y.to_bits() >> 7) as i32);
        let drawing = drawings.get(((luck >> 16) as usize * drawings.len()) >> 16)?;
        pick(drawing, |length| {
            let index = length as f32 * 0.5 - right;
            if index >= 0.0 { index as usize } else { length }
        })
    }
}

/// Rounds to whole numbers: at this size, a float has no bits left for a fraction.
#[inline]
fn nearest(value: Vec2) -> Vec2 {
    (value + 12_582_912.0) - 12_582_912.0
}

/// `across` and `down` are the metres toward the line that a column and a row gain.
#[inline]
fn line(offset: f32, across: f32, down: f32) -> Option<char> {
    let steep = across.abs() >= down.abs() * STEEP;
    let reach = if steep { across.abs().max(down.abs()) } else { down.abs() };
    (offset.abs() * 2.0 < reach).then(|| stroke(0.5 + offset / down, -across / down))
}

/// A level surface as one row of the screen sees it.
struct Row {
    depth: f32,
    /// The first column's spot.
    first: Spot,
    /// How `Spot::down` changes from column to column.
    fan: Vec2,
}

impl Row {
    /// `None` if the row doesn't look down on something at `height`.
    #[inline]
    fn new(lens: &Lens, y: i32, height: f32) -> Option<Self> {
        Self::through(lens, y as f32 + 0.5, height)
    }

    /// The same for a line across the screen that need not be a row's middle.
    #[inline]
    fn through(lens: &Lens, y: f32, height: f32) -> Option<Self> {
        let (below, drop) = (y - lens.center.y, lens.eye.z - height);
        (below > 0.0 && drop > 0.0).then(|| {
            let depth = drop * lens.scale.y / below;
            let (length, ray, turn) =
                (depth / below, lens.ray(0.5), lens.forward.perp() / lens.scale.x);
            let (across, down) = (turn * depth, -ray * length);
            let (position, density) =
                (lens.eye.truncate() + ray * depth, across.perp_dot(down).recip());
            let first = Spot { position, within: Vec2::ZERO, across, down, length, density };
            Self { depth, first, fan: -turn * length }
        })
    }

    #[inline]
    fn spot(&self, x: f32) -> Spot {
        let Spot { position, across, down, .. } = self.first;
        Spot { position: position + across * x, down: down + self.fan * x, ..self.first }
    }
}

/// What the ground is drawn from.
pub(super) struct Ground<'a, M> {
    pub(super) map: &'a TileMap<M>,
    pub(super) lens: &'a Lens,
    pub(super) light: &'a Light,
    pub(super) palette: &'a Palette,
    /// The eighths of a row that edges move by, if they are cut.
    pub(super) step: Option<i32>,
}

impl<M: Copy> Ground<'_, M> {
    pub(super) fn draw(&self, buffer: &mut Buffer, sight: &Sight, materials: &impl Materials<M>) {
        let (side, sunlight) = (self.map.tile_size().0, self.light.on(Vec3::Z));
        let per_metre = side.recip();
        for y in 0..buffer.size.height {
            let Some(row) = Row::new(self.lens, y, 0.0).filter(|row| row.depth < self.light.range)
            else {
                continue;
            };
            let mut shader = Shader::new(self.light.shade(sunlight, row.depth), self.palette);
            let mut x = -1.0;
            for (deep, cover) in buffer.row(y).iter_mut().zip(&sight.covers) {
                x += 1.0;
                if row.depth > cover.depth {
                    continue;
                }
                let mut spot = row.spot(x);
                let corner = nearest(spot.position * per_metre - 0.5);
                if let Some(tile) = self.map.get((corner.x as i32, corner.y as i32)) {
                    spot.within = spot.position - corner * side;
                    let cell = shader.cell(materials.ground(*tile.material(), &spot));
                    *deep = Deep { cell: cell.over(deep.cell), depth: row.depth };
                }
            }
        }
        if let Some(step) = self.step {
            self.cut_borders(buffer, materials, step);
        }

        for top in &sight.tops {
            let Some(tile) = self.map.get(top.tile) else { continue };
            buffer.column(top.column, top.rows.clone(), |y, deep| {
                if let Some(row) = Row::new(self.lens, y, tile.height().0) {
                    let mut spot = row.spot(top.column as f32);
                    spot.within = spot.position - Vec2::from(top.tile) * side;
                    let cell = top_cell(materials, *tile.material(), &spot);
                    deep.cover(
                        self.light.shade(sunlight, row.depth).cell(cell, self.palette),
                        row.depth,
                    );
                }
            });
        }
    }

    /// Moves each sharp border between two rows, such as a kerb, to where it really is.
    fn cut_borders(&self, buffer: &mut Buffer, materials: &dyn Materials<M>, step: i32) {
        for y in snap(self.lens.center.y, buffer.size.height) + 1..buffer.size.height {
            for x in 0..buffer.size.width {
                let (far, near) = (*buffer.at(x, y - 1), *buffer.at(x, y));
                let (above, below) = (far.cell.bg(), near.cell.bg());
                let is_sharp = above != below && contrast(above, below) >= SHARP_CONTRAST;
                if !is_sharp || far.depth.max(near.depth).is_infinite() || is_cut(far.cell) {
                    continue;
                }

                let border = (self.border(materials, x, y) + step / 2) / step * step;
                let (row, eighths) = match border - EIGHTHS / 2 {
                    0 => continue,
                    past if past < 0 => (y - 1, -past),
                    past => (y, EIGHTHS - past),
                };
                buffer.at(x, row).cell = cut(above, below, eighths);
            }
        }
    }

    /// How many eighths below the middle of the row above `y` its colour ends.
    fn border(&self, materials: &dyn Materials<M>, x: i32, y: i32) -> i32 {
        let color_at = |eighths: f32| {
            let row = Row::through(self.lens, y as f32 - 0.5 + eighths / EIGHTHS as f32, 0.0)?;
            let (mut spot, side) = (row.spot(x as f32), self.map.tile_size().0);
            let corner = nearest(spot.position / side - 0.5);
            spot.within = spot.position - corner * side;
            let tile = self.map.get((corner.x as i32, corner.y as i32))?;
            Some(top_cell(materials, *tile.material(), &spot).bg())
        };

        let (above, mut border) = (color_at(0.0), 0);
        for stride in [4, 2, 1] {
            if color_at((border + stride) as f32 - 0.5) == above {
                border += stride;
            }
        }
        border
    }
}

fn contrast(a: Color, b: Color) -> u32 {
    a.to_rgb().into_iter().zip(b.to_rgb()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// Kept out of line, so that the material has one hot caller to be inlined in.
#[inline(never)]
fn top_cell<M>(materials: &dyn Materials<M>, material: M, spot: &Spot) -> Cell {
    materials.ground(material, spot)
}

/// Multiplies the colours of the ground in a disc by `gain`, where no wall or billboard hides it.
pub(super) fn tint_disc(buffer: &mut Buffer, lens: &Lens, center: Vec2, radius: f32, gain: Vec3) {
    let (view, size) = (lens.view(center), buffer.size);
    let row_at = |depth: f32| lens.screen(vec2(0.0, depth), 0.0).y;
    let shade = Shade::new(gain, Vec3::ZERO);
    for y in snap(row_at(view.y + radius), size.height)..snap(row_at(view.y - radius), size.height)
    {
        let Some(Row { depth, .. }) = Row::new(lens, y, 0.0) else { continue };
        let half = (radius * radius - (depth - view.y) * (depth - view.y)).sqrt();
        let column = |x: f32| snap(lens.screen(vec2(x, depth), 0.0).x, size.width) as usize;
        let mut shader = Shader::new(shade, Palette::VGA);
        let chord = buffer.row(y).get_mut(column(view.x - half)..column(view.x + half));
        for deep in chord.into_iter().flatten().filter(|deep| deep.depth == depth) {
            deep.cell = shader.cell(deep.cell);
        }
    }
}
