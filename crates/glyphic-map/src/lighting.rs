//! Coloured light that walls stop.

use crate::{Map, Sight};
use glyphic_core::math::{Vec2, Vec3};
use glyphic_core::{Color, Point, Size};

/// The share of its brightest neighbour's light that a wall shows.
const WALL_SHARE: f32 = 0.9;

/// Something that shines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lamp {
    at: Point,
    radius: f32,
    color: Color,
    strength: f32,
}

impl Lamp {
    /// A lamp on a tile, whose light has faded to nothing just past `radius` tiles.
    pub fn new(at: impl Into<Point>, radius: f32, color: Color) -> Self {
        Self { at: at.into(), radius, color, strength: 1.0 }
    }

    /// The same, this many times as bright. Vary it for a flicker.
    #[must_use]
    pub fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }
}

/// The light that falls on each tile. Lamps cast shadows, and their colours add up.
///
/// ```
/// # use glyphic_core::Color;
/// # use glyphic_map::*;
/// let map: Map = "..#..".parse()?;
/// let mut lighting = Lighting::new(map.size());
/// lighting.shine([Lamp::new((0, 0), 9.0, Color::hex(0xFF8000))], |at| map[at] != '#');
/// assert_eq!(lighting.lit((0, 0), Color::WHITE), Color::hex(0xFF8000));
/// assert_eq!(lighting.brightness((3, 0)), 0.0);
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lighting {
    ambient: Vec3,
    /// Red, green and blue from the lamps, where 1 shows a colour as it is.
    light: Map<Vec3>,
    #[cfg_attr(feature = "serde", serde(skip))]
    rays: Sight,
}

impl Lighting {
    /// Darkness on a map of `size`.
    pub fn new(size: impl Into<Size>) -> Self {
        Self { light: Map::within_limits(size.into(), |_| Vec3::ZERO), ..Self::default() }
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Size {
        self.light.size()
    }

    /// The same, with light of this colour everywhere besides the lamps'.
    #[must_use]
    pub fn with_ambient(self, color: Color) -> Self {
        Self { ambient: channels(color), ..self }
    }

    /// Replaces the light with that of `lamps`. `is_clear` is asked only about tiles on the map.
    pub fn shine(
        &mut self,
        lamps: impl IntoIterator<Item = Lamp>,
        mut is_clear: impl FnMut(Point) -> bool,
    ) {
        self.light.tiles_mut().fill(Vec3::ZERO);
        if self.rays.seen.size() != self.light.size() {
            self.rays = Sight::new(self.light.size());
        }

        for lamp in lamps.into_iter().filter(|lamp| lamp.radius >= 0.0 && lamp.strength > 0.0) {
            self.rays.look(lamp.at, lamp.radius.ceil() as i32, &mut is_clear);
            let full = channels(lamp.color) * lamp.strength.min(f32::from(u16::MAX));
            for &at in self.rays.tiles() {
                let left = (1.0 - at.distance(lamp.at) / (lamp.radius + 1.0)).max(0.0);
                self.light[at] += full * left * left.sqrt();
            }
        }
    }

    /// The same, as someone sees it. What is out of `sight` gets only the ambient light, and a wall
    /// is lit only from the side that is seen, so a torch in the next room doesn't glow through it.
    pub fn shine_for(
        &mut self,
        sight: &Sight,
        lamps: impl IntoIterator<Item = Lamp>,
        mut is_clear: impl FnMut(Point) -> bool,
    ) {
        self.shine(lamps, &mut is_clear);

        let bounds = self.light.bounds();
        for at in bounds.points().filter(|&at| !sight.sees(at)) {
            self.light[at] = Vec3::ZERO;
        }

        let mut is_open = |at: Point| bounds.contains(at) && is_clear(at);
        for &wall in sight.tiles() {
            if !is_open(wall) {
                let before = wall.neighbors8().into_iter().filter(|&at| is_open(at));
                let brightest = before.map(|at| self.light[at]).fold(Vec3::ZERO, Vec3::max);
                self.light.set(wall, brightest * WALL_SHARE);
            }
        }
    }

    /// How something of `color` looks on a tile. Strong light makes it brighter than it is, and a
    /// transparent colour stays so.
    pub fn lit(&self, at: impl Into<Point>, color: Color) -> Color {
        under(self.light_on(at.into()), color)
    }

    /// The same at a position, with the light blended between the tiles' middles: for tiles of
    /// several cells, and things that glide.
    pub fn lit_smoothly(&self, position: Vec2, color: Color) -> Color {
        let corner = (position - 0.5).floor();
        let (first, share) = (Point::from(corner), position - 0.5 - corner);
        let row = |y| self.light_on(first + (0, y)).lerp(self.light_on(first + (1, y)), share.x);
        under(row(0).lerp(row(1), share.y), color)
    }

    /// How bright the light on a tile is: 0 in the dark, and 1 beside one lamp.
    pub fn brightness(&self, at: impl Into<Point>) -> f32 {
        self.light_on(at.into()).max_element()
    }

    fn light_on(&self, at: Point) -> Vec3 {
        self.ambient + self.light.get(at).copied().unwrap_or_default()
    }
}

fn under(light: Vec3, color: Color) -> Color {
    if color.is_transparent() {
        return color;
    }
    let lit = channels(color) * light;
    // Cutting off each channel by itself would turn bright orange into yellow.
    let [red, green, blue] = (lit / lit.max_element().max(1.0) * 255.0 + 0.5).to_array();
    Color::rgb(red as u8, green as u8, blue as u8)
}

fn channels(color: Color) -> Vec3 {
    Vec3::from(color.to_rgb().map(f32::from)) / 255.0
}
