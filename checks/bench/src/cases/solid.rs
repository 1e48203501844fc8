//! Ten thousand lit triangles at 240x67, beside the length of a tick.

use crate::bench::Bench;
use glyphic::prelude::*;
use glyphic::scene::solid::Scene;
use glyphic::{Image, Screen};
use std::hint::black_box;

const TRIANGLES: u64 = 10_000;

pub(super) fn run(bench: &mut Bench) {
    // 25 balls of 400 triangles, which overlap and cover over half of the screen.
    let ball = Solid::sphere(1.0, 20);
    let pixel = |n: i32| (math::hash(n, 0) | 0xFF40_4040).to_le_bytes();
    let rgba: Vec<_> = (0..16 * 16).flat_map(pixel).collect();
    let textured = ball.clone().with_texture(&Image::from_rgba((16, 16), &rgba).unwrap());

    for (case, ball) in [("solid/frame", ball), ("solid/textured", textured)] {
        if !bench.wants(case) {
            continue;
        }
        let (mut screen, mut angle) = (Screen::new((240, 67)).unwrap(), 0.0);
        let draw = || {
            angle += DT;
            Scene::new(Camera::default()).draw(&mut black_box(&mut screen).frame(), |painter| {
                for at in Rect::new(-2, -2, 5, 5).points() {
                    let place = vec3(
                        8.0 + (at.x + at.y).rem_euclid(2) as f32,
                        at.x as f32 * 2.4,
                        at.y as f32 * 1.4,
                    );
                    let transform =
                        Affine3::from_translation(place) * Affine3::from_rotation_z(angle);
                    painter.solid(
                        &ball,
                        transform,
                        Color::hsv((at.x + at.y * 5) as f32 / 25.0, 0.6, 1.0),
                    );
                }
            });
        };
        bench.beside_a_tick(case, draw);

        let cells = screen.grid().cells();
        let covered = cells.iter().filter(|&&cell| cell != Cell::BLANK).count();
        assert!(screen.counter("triangles") == TRIANGLES && covered * 2 > cells.len(), "{covered}");
        bench.count("cells", covered as u64, cells.len() as u64);
    }
}
