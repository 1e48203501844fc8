//! An entity system from the ecosystem: hecs. Space or a click adds a ball, which bounces and fades.

use glyphic::map::*;
use glyphic::prelude::*;
use hecs::{Entity, World};

/// In tiles a second, each second.
const GRAVITY: f32 = 30.0;
const BOUNCE: f32 = 0.85;
const LIFE_SECONDS: f32 = 8.0;

// The engine's `Body` and `Color` serve as components just as this one does.
struct SecondsLeft(f32);

struct Balls(World);

impl Game for Balls {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.tick() < 9 || ctx.input().pressed(Action::CONFIRM.with(Key::MouseLeft)) {
            let mut body = Body::new((1.0, 1.0), (1.0, 1.0));
            body.velocity.x = ctx.rng().range(5.0..40.0);
            let color = Color::hsv(ctx.rng().range(0.0..1.0), 0.7, 1.0);
            self.0.spawn((body, color, SecondsLeft(LIFE_SECONDS)));
        }

        let room = Rect::from(ctx.size());
        for body in self.0.query_mut::<&mut Body>() {
            body.velocity.y += GRAVITY * DT;
            let before = body.velocity;
            body.step(|at| if room.contains(at) { Block::Open } else { Block::Solid });
            body.velocity += (body.velocity - before) * BOUNCE;
        }

        let mut faded = Vec::new();
        for (entity, left) in self.0.query_mut::<(Entity, &mut SecondsLeft)>() {
            left.0 -= DT;
            if left.0 <= 0.0 {
                faded.push(entity);
            }
        }
        for entity in faded {
            _ = self.0.despawn(entity);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        for (body, color, left) in &mut self.0.query::<(&Body, &Color, &SecondsLeft)>() {
            frame.put(body.center(), ('o', color.scaled(left.0.min(1.0))));
        }
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Entities", |_| Ok(Balls(World::new())))
}
