//! A timer, a tween and particles: a ball that hops to a new place, and throws sparks as it lands.

use glyphic::prelude::*;
use glyphic::{Burst, Ease, Particles, Timer, Tween};

const SPARKS: Burst = Burst::new(40).with_gravity(30.0).with_seconds(0.9);

struct Hops {
    next_hop: Timer,
    ball: Tween<Vec2>,
    sparks: Particles,
}

impl Game for Hops {
    fn update(&mut self, ctx: &mut Context) {
        if self.next_hop.update() {
            let Size { width, height } = ctx.size();
            let place = Point::new(ctx.rng().range(0..width), ctx.rng().range(0..height));
            self.ball.go_to(place.into());
        }
        if self.ball.update() {
            self.sparks.emit(self.ball.value(), SPARKS);
        }
        self.sparks.update();
    }

    fn draw(&self, frame: &mut Frame) {
        self.sparks.draw(frame, (0, 0));
        frame.put(self.ball.value(), ('O', Color::WHITE));
    }
}

fn main() -> glyphic::Result {
    let ball = Tween::new(Vec2::ZERO, vec2(30.0, 10.0), 0.5).with_ease(Ease::In);
    let hops = Hops { next_hop: Timer::repeating(1.2), ball, sparks: Particles::new() };
    glyphic::run("Motion", |_| Ok(hops))
}
