//! What lies behind a land: the sky, and hills that pass more slowly the farther they are. Places
//! are dots of the screen.

use super::{TILE, chance};
use crate::lands::{Land, Skyline};
use crate::world::World;
use glyphic::map::Noise;
use glyphic::prelude::*;

/// From far to near: how fast a range passes, its height as a share of the sky's, and how much of
/// its own colour shows through the haze.
const RANGES: [(f32, f32, f32); 3] = [(0.1, 0.5, 0.3), (0.25, 0.34, 0.6), (0.5, 0.2, 0.95)];
const RIDGES: Noise = Noise::new(5).with_scale(34.0);
const CLOUDS: Noise = Noise::new(8).with_scale(36.0).with_octaves(2);
/// The sky's least height, and how much of the camera's climb the horizon follows.
const LEAST_HEIGHT: f32 = 36.0;
const CLIMB: f32 = 0.3;

pub(super) struct Sky {
    land: &'static Land,
    horizon: f32,
    height: f32,
    disc: Vec2,
    scroll: f32,
    time: f32,
}

/// One column of the sky, with the heights of its hills.
pub(super) struct Column<'a> {
    sky: &'a Sky,
    x: i32,
    hills: [f32; 3],
    /// In a cave, how far each range hangs from the top.
    hanging: [f32; 3],
}

impl Sky {
    /// `origin` is the dot where the world starts.
    pub(super) fn new(world: &World, screen: Size, origin: Point, time: f32) -> Self {
        let (land, bottom) = (world.land, 2.0 * screen.height as f32);
        let water = (origin.y + (world.map.height() - 2) * TILE) as f32;
        let horizon = water.min(math::lerp(bottom, water, CLIMB));
        let height = water.min(bottom).max(LEAST_HEIGHT);
        let rise = land.disc.map_or(0.0, |(_, rise)| rise);
        let disc = vec2(0.78 * screen.width as f32, horizon - rise * height);
        Self { land, horizon, height, disc, scroll: -origin.x as f32, time }
    }

    pub(super) fn column(&self, x: i32) -> Column<'_> {
        let ridge = |salt: f32| {
            RANGES.map(|(pace, share, _)| {
                let along = (x as f32 + self.scroll * pace).floor();
                self.ridge(along, 400.0 * pace + salt, share * self.height.min(80.0))
            })
        };
        let hanging = if self.land.skyline == Skyline::Cave { ridge(77.0) } else { [0.0; 3] };
        Column { sky: self, x, hills: ridge(0.0), hanging }
    }

    /// The height of a range, somewhere along it.
    fn ridge(&self, along: f32, range: f32, height: f32) -> f32 {
        let rolling = RIDGES.at((along, range));
        // Spikes of some width, each of its own height.
        let spikes = |width: f32| {
            let (spike, across) = ((along / width).floor(), (along / width).rem_euclid(1.0));
            (1.0 - (2.0 * across - 1.0).abs()) * (0.4 + chance(spike as i32, range as i32))
        };
        match self.land.skyline {
            Skyline::Hills => height * (1.5 * rolling - 0.05),
            Skyline::Pines => height * rolling * 1.3 + 10.0 * spikes(6.0),
            Skyline::Cave => height * (0.6 * rolling + 0.7 * spikes(10.0) * spikes(10.0)),
            Skyline::Peaks => height * (0.8 * rolling + 0.7 * spikes(1.3 * height)),
        }
    }
}

impl Column<'_> {
    pub(super) fn color(&self, y: i32) -> Color {
        let (sky, land) = (self.sky, self.sky.land);
        let up = sky.horizon - y as f32;
        let Some(range) = self.range_at(y) else { return self.air(y) };

        let (_, _, nearness) = RANGES[range];
        let haze = land.sky[0].mix(land.sky[1], 0.6);
        let hill = haze.mix(land.hills, nearness);
        let under_ridge = self.hills[range] - up;
        let snow = 0.9 * (self.hills[range] - 0.3 * sky.height.min(80.0));
        if land.skyline == Skyline::Peaks && under_ridge < snow {
            return hill.mix(Color::hex(0xFFE8E8), 0.55);
        }
        // Mist lies at the foot of each range.
        hill.mix(land.sky[0], 0.25 * (1.0 - up / (RANGES[range].1 * sky.height)).clamp(0.0, 1.0))
    }

    /// A star, if this row has one.
    pub(super) fn star(&self, row: i32) -> Cell {
        const CELLS_TO_A_STAR: u32 = 45;
        let (sky, luck) = (self.sky, math::hash(self.x, row));
        let darkness = (sky.horizon - 2.0 * row as f32) / sky.height - 0.55;
        let is_clear = self.range_at(2 * row + 1).is_none() && self.beyond_disc(2 * row) > 3.0;
        if !luck.is_multiple_of(CELLS_TO_A_STAR)
            || darkness < 0.0
            || sky.land.disc.is_none()
            || !is_clear
        {
            return Cell::TRANSPARENT;
        }

        let twinkle = 0.75 + 0.25 * math::sin(2.0 * sky.time + (luck >> 24) as f32);
        let glyph = if luck >> 29 == 0 { '+' } else { '·' };
        (glyph, self.air(2 * row).mix(Color::WHITE, (3.0 * darkness).min(1.0) * twinkle)).into()
    }

    /// The nearest range that covers a dot.
    fn range_at(&self, y: i32) -> Option<usize> {
        let up = self.sky.horizon - y as f32;
        let hangs = |range: usize| self.hanging[range] > 0.0 && (y as f32) < self.hanging[range];
        (0..RANGES.len()).rfind(|&range| up < self.hills[range] || hangs(range))
    }

    fn air(&self, y: i32) -> Color {
        let (sky, [low, middle, high]) = (self.sky, self.sky.land.sky);
        let up = (sky.horizon - y as f32) / sky.height;
        let air = low.mix(middle, 2.2 * up - 0.2).mix(high, 2.0 * up - 1.0);
        let Some((light, _)) = sky.land.disc else { return air };

        let beyond = self.beyond_disc(y);
        let halo = (1.0 - beyond / (0.4 * sky.height)).clamp(0.0, 1.0);
        let air = air.mix(light, 0.4 * halo * halo * halo).mix(light, 0.5 - beyond);

        let along = self.x as f32 + (0.05 * sky.scroll + 0.8 * sky.time).floor();
        let cloud = CLOUDS.at((along, 7.0 * (sky.horizon - y as f32).floor()));
        if cloud > 0.63 { air.mix(low, if cloud > 0.68 { 0.36 } else { 0.18 }) } else { air }
    }

    /// How far a dot is outside the sun or the moon.
    fn beyond_disc(&self, y: i32) -> f32 {
        let radius = (0.13 * self.sky.height).min(10.0);
        self.sky.disc.distance(vec2(self.x as f32, y as f32)) - radius
    }
}
