//! A value on its way to another.

use super::{Ease, Timer};
use crate::Color;
use crate::math::{self, Vec2, Vec3};

/// A value that a [`Tween`] can move: `f32`, [`Vec2`], [`Vec3`], [`Color`] or one of your own.
pub trait Mix: Copy + PartialEq {
    /// The value a fraction `amount` of the way to `other`. Some eases go past 1.
    #[must_use]
    fn mix(self, other: Self, amount: f32) -> Self;
}

impl Mix for f32 {
    fn mix(self, other: Self, amount: f32) -> Self {
        math::lerp(self, other, amount)
    }
}

impl Mix for Vec2 {
    fn mix(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }
}

impl Mix for Vec3 {
    fn mix(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }
}

impl Mix for Color {
    fn mix(self, other: Self, amount: f32) -> Self {
        Color::mix(self, other, amount)
    }
}

/// A value that takes time to reach another.
///
/// ```
/// # use glyphic_core::*;
/// let mut title_row = Tween::new(-5.0, 8.0, 0.5).with_ease(Ease::Bounce);
/// while !title_row.update() {}
/// assert_eq!(title_row.value(), 8.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tween<T> {
    from: T,
    to: T,
    timer: Timer,
    ease: Ease,
}

impl<T: Mix> Tween<T> {
    /// Sets out from `from`, and reaches `to` after `seconds`, by [`Ease::InOut`].
    pub const fn new(from: T, to: T, seconds: f32) -> Self {
        Self { from, to, timer: Timer::new(seconds), ease: Ease::InOut }
    }

    /// The same tween on another curve.
    #[must_use]
    pub const fn with_ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Counts a tick, and tells whether it arrived in it.
    pub fn update(&mut self) -> bool {
        self.timer.update()
    }

    /// Sets out from where it is now, unless it is bound for `target` already. So this can be
    /// called in every tick, to follow a score or a health.
    pub fn go_to(&mut self, target: T) {
        if target != self.to {
            (self.from, self.to) = (self.value(), target);
            self.timer.restart();
        }
    }

    /// Where it is now.
    pub fn value(&self) -> T {
        if !self.is_running() {
            return self.to;
        }
        self.from.mix(self.to, self.ease.at(self.timer.progress()))
    }

    /// Whether it is still on its way.
    pub fn is_running(&self) -> bool {
        self.timer.is_running()
    }
}
