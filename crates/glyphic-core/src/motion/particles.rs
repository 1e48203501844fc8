//! Sparks, dust and smoke.

use super::Timer;
use crate::math::{self, TAU, Vec2, vec2};
use crate::{Cell, Color, DT, Draw, Point, Rng};

const MOST_STAGES: usize = 8;
/// A cell's width divided by its height, so that a burst is round.
const CELL_ASPECT: f32 = 0.5;
/// The slowest and the shortest-lived particle of a burst, beside the most.
const LEAST_SPEED: f32 = 0.25;
const LEAST_LIFE: f32 = 0.5;

/// What [`Particles::emit`] throws out.
///
/// Speeds are in columns a second. A row counts as two columns, so that a burst is round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Burst {
    count: u32,
    speed: f32,
    angle: f32,
    spread: f32,
    seconds: f32,
    motion: Motion,
}

/// What a particle keeps of its burst.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Motion {
    glyphs: [char; MOST_STAGES],
    stages: u8,
    colors: [Color; 2],
    gravity: f32,
    drag: f32,
}

impl Burst {
    /// `count` sparks that fly every way, slow down, and fade from yellow to red in half a second.
    pub const fn new(count: u32) -> Self {
        let motion = Motion {
            glyphs: ['*', '+', '·', ' ', ' ', ' ', ' ', ' '],
            stages: 3,
            colors: [Color::YELLOW, Color::RED],
            gravity: 0.0,
            drag: 2.0,
        };
        Self { count, speed: 24.0, angle: 0.0, spread: TAU, seconds: 0.5, motion }
    }

    /// The glyphs that a particle goes through in its life: up to 8.
    #[must_use]
    pub const fn with_glyphs(mut self, glyphs: &[char]) -> Self {
        let mut stage = 0;
        while stage < glyphs.len() && stage < MOST_STAGES {
            self.motion.glyphs[stage] = glyphs[stage];
            stage += 1;
            self.motion.stages = stage as u8;
        }
        self
    }

    /// The colours at the start and the end of a particle's life.
    #[must_use]
    pub const fn with_colors(mut self, first: Color, last: Color) -> Self {
        self.motion.colors = [first, last];
        self
    }

    /// The speed of the fastest particle.
    #[must_use]
    pub const fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Throws them in a fan that is `spread` wide, around `angle`. Both are radians: 0 is to the
    /// right, and `-PI / 2.0` is up.
    #[must_use]
    pub const fn with_direction(self, angle: f32, spread: f32) -> Self {
        Self { angle, spread, ..self }
    }

    /// How long the last particle lives.
    #[must_use]
    pub const fn with_seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// The downward speed that a particle gains in a second. Smoke's is negative.
    #[must_use]
    pub const fn with_gravity(mut self, gravity: f32) -> Self {
        self.motion.gravity = gravity;
        self
    }

    /// How fast the air slows a particle: 0 is not at all, and 2 is usual.
    #[must_use]
    pub const fn with_drag(mut self, drag: f32) -> Self {
        self.motion.drag = drag;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Particle {
    position: Vec2,
    velocity: Vec2,
    life: Timer,
    motion: Motion,
}

/// Glyphs that fly, fade and go. They have random numbers of their own, so adding an effect never
/// changes a game's luck.
///
/// ```
/// # use glyphic_core::*;
/// const DUST: Burst = Burst::new(12).with_colors(Color::WHITE, Color::BROWN).with_gravity(40.0);
/// let mut particles = Particles::new();
/// particles.emit((10.0, 5.0), DUST);
/// particles.update();
/// particles.draw(&mut Grid::new((20, 10))?, (0, 0));
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Particles {
    /// Oldest first.
    alive: Vec<Particle>,
    rng: Rng,
}

impl Particles {
    /// Past this many, the oldest make way.
    pub const LIMIT: usize = 10_000;

    /// None yet.
    pub fn new() -> Self {
        Self { alive: Vec::new(), rng: Rng::new(0) }
    }

    /// Throws out a burst from a place, in cells.
    pub fn emit(&mut self, at: impl Into<Vec2>, burst: Burst) {
        let position = at.into();
        let count = (burst.count as usize).min(Self::LIMIT);
        self.alive.drain(..(self.alive.len() + count).saturating_sub(Self::LIMIT));

        for _ in 0..count {
            let angle = burst.angle + burst.spread * self.rng.range(-0.5..0.5);
            let speed = burst.speed * self.rng.range(LEAST_SPEED..1.0);
            let velocity = vec2(math::cos(angle), math::sin(angle)) * speed;
            let life = Timer::new(burst.seconds * self.rng.range(LEAST_LIFE..1.0));
            self.alive.push(Particle { position, velocity, life, motion: burst.motion });
        }
    }

    /// Moves them by a tick.
    pub fn update(&mut self) {
        self.alive.retain_mut(|particle| {
            particle.velocity.y += particle.motion.gravity * DT;
            particle.velocity *= (1.0 - particle.motion.drag * DT).max(0.0);
            particle.position += particle.velocity * vec2(1.0, CELL_ASPECT) * DT;
            !particle.life.update()
        });
    }

    /// Draws them, moved by `offset`: `(0, 0)`, or where a camera shows the world's origin.
    pub fn draw(&self, surface: &mut impl Draw, offset: impl Into<Point>) {
        let offset = offset.into();
        for (position, cell) in self.iter() {
            surface.put(offset + position, cell);
        }
    }

    /// Each particle's place and look, to draw some other way: only where it is lit, say.
    pub fn iter(&self) -> impl Iterator<Item = (Vec2, Cell)> {
        self.alive.iter().map(|particle| {
            let Motion { glyphs, stages, colors: [first, last], .. } = particle.motion;
            let age = particle.life.progress();
            let glyph = glyphs[((age * f32::from(stages)) as usize).min(MOST_STAGES - 1)];
            (particle.position, Cell::from((glyph, first.mix(last, age))))
        })
    }

    /// How many are alive.
    pub fn len(&self) -> usize {
        self.alive.len()
    }

    /// Whether none is alive.
    pub fn is_empty(&self) -> bool {
        self.alive.is_empty()
    }

    /// Ends them all, as for a new level.
    pub fn clear(&mut self) {
        self.alive.clear();
    }
}

impl Default for Particles {
    fn default() -> Self {
        Self::new()
    }
}
