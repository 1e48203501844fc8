//! Timers, tweens and particles.

use super::table::bindings;
use crate::convert::{color_of, number_of_color, objects, values};
use crate::vm::{Call, Fault, Give, Outcome, Take, Type};
use glyphic::math::{Vec2, Vec3};
use glyphic::{Burst, Cell, Color, Cooldown, Ease, Mix, Particles, Point, Timer, Tween, View};

const PARTICLE_BYTES: usize = 96;
/// The most that a burst takes.
const BURST_GLYPHS: usize = 8;

/// Whatever a tween can move.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "everything", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Blend {
    Number(f32),
    Place(Vec2),
    Position(Vec3),
    Color(Color),
}

objects! {
    Timer, c"Timer";
    Cooldown, c"Cooldown";
    Tween<Blend>, c"Tween";
    Particles, c"Particles", |particles| particles.len() * PARTICLE_BYTES;
}
values! {
    Burst, c"Burst";
}

impl Mix for Blend {
    fn mix(self, other: Self, amount: f32) -> Self {
        match (self, other) {
            (Self::Number(from), Self::Number(to)) => Self::Number(from.mix(to, amount)),
            (Self::Place(from), Self::Place(to)) => Self::Place(from.mix(to, amount)),
            (Self::Position(from), Self::Position(to)) => Self::Position(from.mix(to, amount)),
            (Self::Color(from), Self::Color(to)) => Self::Color(Mix::mix(from, to, amount)),
            _ => other,
        }
    }
}

/// A number is a colour only if a call has made it as one.
impl Take<'_> for Blend {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        let is_made = |color: &Color| value.integer() == Some(number_of_color(*color));
        let made = color_of(value).filter(|color| color.index().is_none() && is_made(color));
        match value.type_of() {
            Type::Number if made.is_none() => call.read(value).map(Self::Number),
            Type::Number | Type::String => call.read(value).map(Self::Color),
            Type::Table if value.number_at(c"z", 3).is_some() => {
                call.read(value).map(Self::Position)
            }
            Type::Table => call.read(value).map(Self::Place),
            _ => Err(Fault::wanted("a number, a place or a colour", value)),
        }
    }
}

impl Give for Blend {
    fn give(self, call: &Call) -> Outcome {
        match self {
            Self::Number(number) => number.give(call),
            Self::Place(place) => place.give(call),
            Self::Position(position) => position.give(call),
            Self::Color(color) => color.give(call),
        }
    }
}

/// A particle, as a table.
struct Spark(Vec2, Cell);

impl Give for Spark {
    fn give(self, call: &Call) -> Outcome {
        let table = call.table();
        call.set(table, "position", self.0)?;
        call.set(table, "cell", self.1)
    }
}

bindings! {
    TIMER: Timer => c"Timer";

    fn new(seconds: f32) -> Timer;
    fn repeating(seconds: f32) -> Timer;
    fn stopped(seconds: f32) -> Timer;
    [quick] fn update(this: &mut Timer) -> bool;
    fn restart(this: &mut Timer);
    fn stop(this: &mut Timer);
    [quick] fn is_running(this: &Timer) -> bool;
    fn remaining(this: &Timer) -> f32;
    fn progress(this: &Timer) -> f32;
}

bindings! {
    COOLDOWN: Cooldown => c"Cooldown";

    fn new(seconds: f32) -> Cooldown;
    [quick] fn update(this: &mut Cooldown);
    fn trigger(this: &mut Cooldown) -> bool;
    fn is_ready(this: &Cooldown) -> bool;
    fn progress(this: &Cooldown) -> f32;
}

bindings! {
    EASE: Ease => c"Ease";

    fn at(ease: Ease, time: f32) -> f32;
}

bindings! {
    TWEEN: Tween<Blend> => c"Tween";

    /// Moves a number, a place or a colour from `from` to `to`, over `seconds`.
    fn new(from: Blend, to: Blend, seconds: f32) -> Tween<Blend>;
    fn with_ease(this: &Tween<Blend>, ease: Ease) -> Tween<Blend> { this.with_ease(ease) }
    fn update(this: &mut Tween<Blend>) -> bool;
    fn go_to(this: &mut Tween<Blend>, target: Blend);
    fn value(this: &Tween<Blend>) -> Blend;
    fn is_running(this: &Tween<Blend>) -> bool;
}

bindings! {
    BURST: Burst => c"Burst";

    fn new(count: u32) -> Burst;
    fn with_glyphs(this: Burst, glyphs: &str) -> Burst {
        this.with_glyphs(&glyphs.chars().take(BURST_GLYPHS).collect::<Vec<_>>())
    }
    fn with_colors(this: Burst, first: Color, last: Color) -> Burst;
    fn with_speed(this: Burst, speed: f32) -> Burst;
    fn with_direction(this: Burst, angle: f32, spread: f32) -> Burst;
    fn with_seconds(this: Burst, seconds: f32) -> Burst;
    fn with_gravity(this: Burst, gravity: f32) -> Burst;
    fn with_drag(this: Burst, drag: f32) -> Burst;
}

bindings! {
    PARTICLES: Particles => c"Particles";

    fn new() -> Particles;
    fn emit(this: &mut Particles, at: Vec2, burst: Burst);
    fn update(this: &mut Particles);
    /// Draws them, moved by `offset`: where a camera shows the world's origin, say.
    fn draw(this: &Particles, on: View, offset: Option<Point>) {
        this.draw(&mut on, offset.unwrap_or_default())
    }
    fn iter(this: &Particles) -> Vec<Spark> { this.iter().map(|(at, cell)| Spark(at, cell)).collect() }
    fn len(this: &Particles) -> usize;
    fn is_empty(this: &Particles) -> bool;
    fn clear(this: &mut Particles);
}
