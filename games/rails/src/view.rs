//! The picture of the ride.

use crate::backdrop::{self, HAZE};
use crate::line::Item;
use crate::shapes::RED;
use crate::track::{SECTION, TRACKS, track_offset};
use crate::{Phase, Rails};
use glyphic::prelude::*;
use glyphic::scene::solid;
use glyphic::scene::wire::{Counts, Scene, Stage};
use std::ops::Range;

const RANGE: Metres = Metres(110.0);
const DETAIL_RANGE: Metres = Metres(36.0);
/// Behind the rider, so that what lies ahead is bright.
const SUN: Vec3 = vec3(-1.0, -0.25, 0.35);
const SOLID_FOG: Metres = Metres(60.0);
/// Where the camera rides: behind the cart and above the rails, in metres.
const BEHIND: f32 = 10.5;
const ABOVE: f32 = 5.0;

impl Rails {
    /// The sections that are handed to the renderer, counted from the cart's: far more than can
    /// be seen, as in a game that leaves the choosing to the stages.
    pub const SECTIONS: Range<i32> = -12..36;

    /// The camera and the stages, as they are now.
    pub fn scene(&self) -> Scene {
        let scene = Scene::new(self.camera())
            .with_lines(self.lines)
            .with_range(RANGE)
            .with_detail_range(DETAIL_RANGE)
            .with_fog(HAZE, Metres(14.0));
        Stage::ALL
            .iter()
            .zip(self.stages)
            .fold(scene, |scene, (&stage, on)| scene.with_stage(stage, on))
    }

    /// Visits the track and the scenery of some sections, counted from the cart's.
    pub fn scenery<'a>(
        &'a self,
        sections: Range<i32>,
        mut put: impl FnMut(&'a Mesh, Affine3, Color),
    ) {
        for ahead in sections {
            self.line.place(self.line.section + ahead, &self.shapes, &mut put);
        }
    }

    fn camera(&self) -> Camera {
        let behind = self.along - BEHIND;
        // The mean of a stretch, so that the camera doesn't jerk at each joint.
        let smooth = |x: f32| {
            (-2..=2).map(|n| self.line.point(x + n as f32 * SECTION / 5.0)).sum::<Vec3>() / 5.0
        };
        let shaken = self.shake.remaining();
        let jolt = math::sin(shaken * 45.0) * shaken * 0.4;
        let offset = vec3(0.0, self.across * 0.6 + jolt, ABOVE);
        Camera::new(smooth(behind) + offset, 0.0)
            .looking_at(smooth(behind + 26.0) + offset - Vec3::Z * 3.8)
            .with_fov(1.2 + self.speed * 0.004)
    }

    pub(crate) fn draw_ride(&self, frame: &mut Frame) -> Counts {
        let lens = self.camera().projection_for(frame);
        backdrop::draw_dusk(frame, self.camera());
        backdrop::draw_tunnel(frame, &lens, self.line, RANGE);
        let counts = self.scene().draw(frame, |painter| {
            self.scenery(Self::SECTIONS, |mesh, place, color| painter.mesh(mesh, place, color));
        });
        // Solids come last, so that their edges are cut finer than a cell over the lines.
        let solids = solid::Scene::new(self.camera()).with_range(RANGE).with_sun(SUN);
        solids.with_fog(HAZE, SOLID_FOG).draw(frame, |painter| {
            self.paint_items(painter);
            painter.solid(&self.shapes.cart, self.cart(), self.cart_color());
        });
        counts
    }

    /// The items near the cart, from far to near, with their places.
    fn items(&self) -> impl Iterator<Item = (Item, Vec3)> {
        (0..(RANGE.0 / SECTION) as i32).rev().flat_map(move |ahead| {
            (0..TRACKS).filter_map(move |track| {
                let item = self.item(ahead, track)?;
                Some((
                    item,
                    self.line.start_of(self.line.section + ahead) + Vec3::Y * track_offset(track),
                ))
            })
        })
    }

    fn paint_items(&self, painter: &mut solid::Painter) {
        let spin = Affine3::from_rotation_z(self.seconds * 3.0);
        // One that has been passed would fill the screen.
        for (item, foot) in self.items().filter(|(_, foot)| foot.x > self.along - 2.5) {
            let place = Affine3::from_translation(foot);
            match item {
                Item::Gem => painter.solid(&self.shapes.gem, place * spin, Color::WHITE),
                Item::Barrier => painter.solid(&self.shapes.barrier, place, Color::WHITE),
            }
        }
    }

    fn cart(&self) -> Affine3 {
        let along = self.line.point(self.along + 2.0) - self.line.point(self.along - 2.0);
        let swerve = (track_offset(self.track) - self.across) * 0.1;
        Affine3::from_translation(self.line.point(self.along) + Vec3::Y * self.across)
            * Affine3::from_rotation_z(math::atan2(along.y, along.x) + swerve)
            * Affine3::from_rotation_x(if self.phase == Phase::Wrecked { 0.5 } else { -swerve })
    }

    fn cart_color(&self) -> Color {
        if self.shake.remaining() * 8.0 % 2.0 > 1.0 { RED } else { Color::hex(0xFFB040) }
    }
}
