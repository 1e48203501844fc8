//! Running and jumping, as players expect them.

use crate::Body;
use glyphic_core::{Action, DT, Input, Timer};

/// How late after an edge, or how early before a landing, a press still jumps, in seconds.
const GRACE: f32 = 0.12;
/// Seconds from rest to full speed.
const RUN_UP: f32 = 0.07;
/// Seconds in the air from full speed to rest, with nothing held.
const GLIDE: f32 = 0.25;
/// The share of its upward speed that a jump keeps when its key comes up.
const CUT: f32 = 0.5;
/// The fastest fall, beside the speed at which a jump starts.
const FASTEST_FALL: f32 = 1.2;

/// Gives a [`Body`] gravity, a run and a jump that forgives a late or an early press. Letting go of
/// the key makes the jump lower.
///
/// Most terminals hold one key at a time, so there each press lets go of the key before. That
/// neither shortens a jump nor stops the run that led to it.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_map::*;
/// # let (input, mut hero) = (&Input::default(), Body::standing((0, 0), (0.75, 1.0)));
/// let mut legs = Legs::new().with_jump(2.5, 0.3);
/// let run = input.axis(Action::LEFT, Action::RIGHT);
/// if legs.update(&mut hero, run, input, Key::Space) { /* play a sound */ }
/// hero.step(|at| if at.y > 0 { Block::Solid } else { Block::Open });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Legs {
    speed: f32,
    height: f32,
    seconds_to_top: f32,
    since_standing: Timer,
    since_press: Timer,
    last_run: f32,
    /// The run that the jump's key took the place of. It lasts until the landing.
    leap: f32,
    can_cut: bool,
}

impl Legs {
    /// Legs that run 8 tiles a second, and jump onto a ledge 3 tiles up.
    pub const fn new() -> Self {
        Self {
            speed: 8.0,
            height: 3.4,
            seconds_to_top: 0.38,
            since_standing: Timer::stopped(GRACE),
            since_press: Timer::stopped(GRACE),
            last_run: 0.0,
            leap: 0.0,
            can_cut: false,
        }
    }

    /// Runs this many tiles a second.
    #[must_use]
    pub const fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Jumps `height` tiles high, and takes `seconds` to get there. Gravity follows from the two.
    #[must_use]
    pub const fn with_jump(self, height: f32, seconds: f32) -> Self {
        Self { height: height.max(0.0), seconds_to_top: seconds.max(DT), ..self }
    }

    /// Sets the body's velocity for this tick, and tells whether it jumped. Call it before the
    /// body's step. `run` is from -1 to 1, as [`Input::axis`] gives it.
    pub fn update(
        &mut self,
        body: &mut Body,
        run: f32,
        input: &Input,
        jump: impl Into<Action>,
    ) -> bool {
        let jump = jump.into();
        let run = if run.is_nan() { 0.0 } else { run.clamp(-1.0, 1.0) };
        let stands = body.touching().bottom && body.velocity.y >= 0.0;

        self.since_standing.update();
        self.since_press.update();
        if stands {
            self.since_standing.restart();
        }
        if input.pressed(jump) {
            self.since_press.restart();
        }

        let jumps = self.since_standing.is_running() && self.since_press.is_running();
        if jumps {
            self.launch(body, self.height);
            self.can_cut = true;
        }

        let is_replaced = input.pressed_keys().next().is_some();
        if self.can_cut && input.released(jump) && !is_replaced && body.velocity.y < 0.0 {
            body.velocity.y *= CUT;
            self.can_cut = false;
        }

        let is_aloft = jumps || !stands;
        if input.pressed(jump) && run == 0.0 && self.last_run != 0.0 {
            self.leap = self.last_run.signum();
        } else if !is_aloft || run != 0.0 || input.pressed(Action::DOWN) {
            self.leap = 0.0;
        }
        self.last_run = run;
        self.steer(body, run + self.leap, is_aloft);

        let fastest = FASTEST_FALL * self.gravity() * self.seconds_to_top;
        body.velocity.y = (body.velocity.y + self.gravity() * DT).min(fastest);
        jumps
    }

    /// Throws the body `height` tiles up, whatever is held: off a spring, or an enemy's head.
    pub fn launch(&mut self, body: &mut Body, height: f32) {
        // Half a tick of gravity makes up for moving in whole ticks.
        let speed = (2.0 * self.gravity() * height.max(0.0)).sqrt() + self.gravity() * DT / 2.0;
        body.velocity.y = -speed;
        self.since_standing.stop();
        self.since_press.stop();
        self.can_cut = false;
    }

    fn steer(&self, body: &mut Body, run: f32, is_aloft: bool) {
        let change = run * self.speed - body.velocity.x;
        // A key that a terminal is unsure of is a weak run, which must not brake a jump.
        if is_aloft && run * change < 0.0 {
            return;
        }

        let seconds = if is_aloft && run == 0.0 { GLIDE } else { RUN_UP };
        let most = self.speed.abs() * DT / seconds;
        body.velocity.x += change.max(-most).min(most);
    }

    fn gravity(&self) -> f32 {
        2.0 * self.height / (self.seconds_to_top * self.seconds_to_top)
    }
}

impl Default for Legs {
    fn default() -> Self {
        Self::new()
    }
}
