//! The endless line. What stands in each section follows from the seed, so nothing is stored.

use crate::shapes::Shapes;
use crate::track::{SECTION, TRACKS};
use glyphic::math::{Affine3, TAU, hash};
use glyphic::prelude::*;

/// The bends and hills repeat after this many sections, which keeps their angles small and exact.
const LAP: i32 = 1024;
/// In every stretch of this many sections, these are a tunnel.
const STRETCH: i32 = 96;
const TUNNEL: std::ops::Range<i32> = 56..74;
const BARRIER_EVERY: i32 = 5;

/// What stands on a track at the start of a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// To dodge.
    Barrier,
    /// To collect.
    Gem,
}

/// The line, with the start of the rider's section at x = 0.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) seed: i32,
    pub(crate) section: i32,
}

impl Line {
    /// The middle of the line, some metres on from the origin.
    pub(crate) fn point(self, x: f32) -> Vec3 {
        let sections = x / SECTION;
        let start = self.section + sections.floor() as i32;
        self.start_of(start).lerp(self.start_of(start + 1), sections - sections.floor())
    }

    pub(crate) fn start_of(self, section: i32) -> Vec3 {
        let wave = |turns: i32| math::sin((section % LAP * turns % LAP) as f32 * TAU / LAP as f32);
        vec3(
            (section - self.section) as f32 * SECTION,
            13.0 * wave(19) + 4.0 * wave(43),
            1.6 * wave(29),
        )
    }

    /// The first section of the tunnel that lies ahead or around, and the one after its last.
    pub(crate) fn next_tunnel(self) -> [i32; 2] {
        let stretch = (self.section - TUNNEL.end - 1).div_euclid(STRETCH) + 1;
        [TUNNEL.start, TUNNEL.end].map(|section| stretch * STRETCH + section)
    }

    pub(crate) fn is_tunnel(section: i32) -> bool {
        TUNNEL.contains(&section.rem_euclid(STRETCH))
    }

    /// A row of barriers always leaves a track free, and gems lie between the rows.
    pub(crate) fn item(self, section: i32, track: i32) -> Option<Item> {
        let dice = hash(section.div_euclid(BARRIER_EVERY), self.seed);
        let pick = |shift: u32| ((dice >> shift) % TRACKS as u32) as i32;
        match section.rem_euclid(BARRIER_EVERY) {
            0 if track != pick(0) && (track != pick(4) || dice >> 30 == 0) => Some(Item::Barrier),
            2 | 3 if track == pick(8) => Some(Item::Gem),
            _ => None,
        }
    }

    /// Visits the track and the scenery of a section.
    pub(crate) fn place<'a>(
        self,
        section: i32,
        shapes: &'a Shapes,
        put: &mut impl FnMut(&'a Mesh, Affine3, Color),
    ) {
        let start = self.start_of(section);
        // A shear rather than a turn, so that each section's rails meet the next one's exactly.
        let reaching = |sections: i32| {
            let along = (self.start_of(section + sections) - start) / (SECTION * sections as f32);
            Affine3::from_cols(along, Vec3::Y, Vec3::Z, start)
        };
        put(&shapes.track, reaching(1), Color::WHITE);
        if Self::is_tunnel(section) {
            return put(
                &shapes.tunnel,
                reaching(1),
                Color::hsv(0.75 + (section % 6) as f32 / 20.0, 0.7, 1.0),
            );
        }
        if section % 2 == 0 {
            put(&shapes.poles, reaching(2), Color::WHITE);
        }
        for side in [-1, 1] {
            let dice = hash(section * 2 + side.max(0), !self.seed);
            let mesh = match dice % 16 {
                0..6 => &shapes.pine,
                6 => &shapes.house,
                7 if dice >> 31 == 0 => &shapes.water_tower,
                _ => continue,
            };
            let (out, size) =
                (13.0 + ((dice >> 8) % 30) as f32, 0.9 + ((dice >> 16) % 8) as f32 * 0.06);
            let place = Affine3::from_translation(start + Vec3::Y * out * side as f32);
            put(mesh, place * Affine3::from_scale(Vec3::splat(size)), Color::WHITE);
        }
    }
}
