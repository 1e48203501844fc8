//! The level stood up as a 3D wireframe.

use crate::plan::{GOAL, GROUND};
use crate::walk::Walk;
use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Strip};
use glyphic::scene::wire::{Painter, Scene};

const WALL_HEIGHT: f32 = 2.4;
const EYE_HEIGHT: f32 = 1.4;
const FLOOR: Color = Color::hex(0x4A5690);
const FLOOR_TILE: f32 = 2.0;
const FLOOR_REACH: f32 = 12.0;

impl Walk {
    pub(crate) fn draw_standing(&self, frame: &mut Frame, level: &Level) {
        // All heights grow together, so the picture unfolds from the line that it was.
        let (height, eye) = (WALL_HEIGHT * self.risen, EYE_HEIGHT * self.risen);
        let camera = self.viewer.camera(Metres(eye));
        self.hide_behind_walls(frame, level, camera, height);
        let scene = Scene::new(camera).with_range(Metres(40.0)).with_fog(GROUND, Metres(4.0));
        scene.draw(frame, |painter| {
            self.paint_floor(painter);
            for wall in level.walls() {
                let [a, b] = wall.ends();
                outline(
                    painter,
                    [a.extend(0.0), b.extend(0.0), b.extend(height), a.extend(height)],
                    wall.color(),
                );
            }
            if let Some(goal) = level.goal() {
                let arm = self.viewer.with_angle(self.seconds() * 2.0).forward() * 0.45;
                let (center, up) = (goal.extend(eye * 0.8), Vec3::Z * height * 0.3);
                let [a, b] = [arm, arm.perp()].map(|arm| arm.extend(0.0));
                for (a, b) in [(a, b), (a, up), (b, up)] {
                    outline(painter, [a, b, -a, -b].map(|tip| center + tip), GOAL);
                }
            }
        });
    }

    /// Tints the walls and gives them depth. The strip's depths serve for whole columns, since
    /// every wall is as high as the next.
    fn hide_behind_walls(&self, frame: &mut Frame, level: &Level, camera: Camera, height: f32) {
        let lens = camera.projection_for(frame);
        let fov = 2.0 * math::atan(lens.center().x / lens.scale().x);
        let tinted = frame.colors() > ColorDepth::Ansi16;
        frame.with_scratch(|frame, strip: &mut Strip| {
            strip.look(&self.viewer.with_fov(fov), level.walls(), frame.width() * 2);
            for (pair, x) in strip.pixels().chunks(2).zip(0..) {
                let [Some(left), Some(right)] = *pair else { continue };
                let depth = left.depth().0.max(right.depth().0);
                let row = |z: f32| lens.to_screen(vec3(0.0, z - lens.eye().z, depth)).y;
                let (rows, tint) = (row(height)..row(0.0), GROUND.mix(left.color(), 0.25));
                for y in 0..frame.height() {
                    let on_wall = tinted && rows.contains(&(y as f32 + 0.5));
                    frame.put_at_depth(
                        (x, y),
                        depth * 1.04 + 0.1,
                        if on_wall { tint } else { GROUND },
                    );
                }
            }
        });
    }

    fn paint_floor(&self, painter: &mut Painter) {
        let center = ((self.viewer.position() / FLOOR_TILE).round() * FLOOR_TILE).extend(0.0);
        let lines = (FLOOR_REACH / FLOOR_TILE) as i32;
        for (along, across) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::X)] {
            for middle in (-lines..=lines).map(|line| center + across * line as f32 * FLOOR_TILE) {
                painter.line(middle - along * FLOOR_REACH, middle + along * FLOOR_REACH, FLOOR);
            }
        }
    }
}

fn outline(painter: &mut Painter, corners: [Vec3; 4], color: Color) {
    for index in 0..4 {
        painter.line(corners[index], corners[(index + 1) % 4], color);
    }
}
