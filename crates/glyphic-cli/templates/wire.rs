//! Fly through rings. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::prelude::*;
use glyphic::scene::wire::Scene;
use glyphic::ui::{Hint, Hints, PauseMenu};

const TITLE: &str = "My Game";
/// Lengths are metres. The flight goes along x; y is to the right, and z is up.
const RADIUS: f32 = 2.5;
const GAP: f32 = 24.0;
const SPEED: f32 = 14.0;

struct Flight {
    ring: Mesh,
    hill: Mesh,
    position: Vec3,
    /// The number of the next ring.
    next: i32,
    score: u32,
    hints: Hints,
}

impl Flight {
    fn new(_: &mut Context) -> glyphic::Result<Self> {
        // A ring lies flat, so stand it up. `art::obj::read` loads a mesh from a model file.
        let upright = Affine3::from_rotation_y(math::PI / 2.0);
        let ring = Mesh::ring(RADIUS, 24).transformed(upright);
        let base = [
            (-4.0, -4.0, 0.0),
            (4.0, -4.0, 0.0),
            (4.0, 4.0, 0.0),
            (-4.0, 4.0, 0.0),
        ];
        let slopes = Mesh::lines(base.map(|corner| [corner, (0.0, 0.0, 7.0)]));
        let hill = Mesh::polygon(base).with(slopes);
        Ok(Self {
            ring,
            hill,
            position: vec3(0.0, 0.0, 5.0),
            next: 1,
            score: 0,
            hints: Hints::new([Hint::direction("steer")]).with_pause(PauseMenu::new()),
        })
    }
}

/// The centre of a ring.
fn ring_place(number: i32) -> Vec3 {
    let turn = (number - 1) as f32;
    vec3(
        number as f32 * GAP,
        5.0 * math::sin(turn),
        5.0 + 2.0 * math::sin(turn * 1.7),
    )
}

impl Game for Flight {
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return; // The game is paused.
        }

        let steer = ctx.input().direction() * 8.0;
        self.position += vec3(SPEED, steer.x, -steer.y) * DT;
        self.position.z = self.position.z.max(0.5);

        let ring = ring_place(self.next);
        if self.position.x >= ring.x {
            let is_through = self.position.distance(ring) < RADIUS;
            self.score = if is_through { self.score + 1 } else { 0 };
            self.next += 1;
            ctx.play(if is_through { Sound::COIN } else { Sound::HIT });
        }
    }

    fn draw(&self, frame: &mut Frame) {
        Scene::new(Camera::new(self.position, 0.0)).draw(frame, |painter| {
            for number in self.next - 1..self.next + 5 {
                let (center, at) = (ring_place(number), Affine3::from_translation);
                let color = if number == self.next {
                    Color::YELLOW
                } else {
                    Color::CYAN
                };
                painter.mesh(&self.ring, at(center), color);
                for y in [-14.0, 14.0] {
                    painter.mesh(&self.hill, at(vec3(center.x, y, 0.0)), Color::LIGHT_GREEN);
                }
            }
        });
        frame.put(frame.size().center(), ('+', Color::WHITE));
        frame.print_centered(
            0,
            format!("{TITLE}   Rings in a row: {}", self.score),
            Color::WHITE,
        );
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    glyphic::run(Options::new(TITLE).with_touch_stick(), Flight::new)
}

// `cargo test` plays the game with no screen.
#[test]
fn the_first_ring_is_straight_ahead() -> glyphic::Result {
    let mut game = Harness::new(TITLE, Flight::new)?;
    assert!(game.run(120).text().contains("Rings in a row: 1"));
    Ok(())
}
