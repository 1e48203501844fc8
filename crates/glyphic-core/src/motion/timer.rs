//! Waiting.

use super::ticks_in;
use crate::DT;

/// Counts down, once or again and again. Times are rounded to whole ticks, and last at least one.
///
/// ```
/// # use glyphic_core::*;
/// let mut spawn = Timer::repeating(0.5);
/// let spawned = (0..60).filter(|_| spawn.update()).count();
/// assert_eq!(spawned, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Timer {
    ticks: u32,
    ticks_left: u32,
    repeats: bool,
}

impl Timer {
    /// A timer that runs from now, once.
    pub const fn new(seconds: f32) -> Self {
        Self { ticks: ticks_in(seconds), ticks_left: ticks_in(seconds), repeats: false }
    }

    /// A timer that runs from now, and starts again whenever it ends.
    pub const fn repeating(seconds: f32) -> Self {
        Self { repeats: true, ..Self::new(seconds) }
    }

    /// A timer that waits for [`restart`](Self::restart): for a flash, or a grace period.
    pub const fn stopped(seconds: f32) -> Self {
        Self { ticks_left: 0, ..Self::new(seconds) }
    }

    /// Counts a tick, and tells whether the time ran out in it.
    pub fn update(&mut self) -> bool {
        let ends = self.ticks_left == 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if ends && self.repeats {
            self.restart();
        }
        ends
    }

    /// Starts the whole time again.
    pub fn restart(&mut self) {
        self.ticks_left = self.ticks;
    }

    /// Ends it now, with no word from [`update`](Self::update).
    pub fn stop(&mut self) {
        self.ticks_left = 0;
    }

    /// Whether any time is left.
    pub fn is_running(&self) -> bool {
        self.ticks_left > 0
    }

    /// The seconds that are left.
    pub fn remaining(&self) -> f32 {
        self.ticks_left as f32 * DT
    }

    /// How much of the time has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.ticks.saturating_sub(self.ticks_left) as f32 / self.ticks.max(1) as f32
    }
}

/// Lets something happen only so often. It starts ready.
///
/// ```
/// # use glyphic_core::*;
/// let mut gun = Cooldown::new(0.25);
/// let mut shots = 0;
/// for _ in 0..60 {
///     gun.update();
///     if gun.trigger() { shots += 1; }
/// }
/// assert_eq!(shots, 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cooldown(Timer);

impl Cooldown {
    /// A cooldown of this long.
    pub const fn new(seconds: f32) -> Self {
        Self(Timer::stopped(seconds))
    }

    /// Counts a tick.
    pub fn update(&mut self) {
        self.0.update();
    }

    /// Tells whether it was ready, and if so starts the wait.
    pub fn trigger(&mut self) -> bool {
        let was_ready = self.is_ready();
        if was_ready {
            self.0.restart();
        }
        was_ready
    }

    /// Whether the wait is over.
    pub fn is_ready(&self) -> bool {
        !self.0.is_running()
    }

    /// How much of the wait has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}
