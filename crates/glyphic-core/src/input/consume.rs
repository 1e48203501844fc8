//! Changing what the rest of a tick sees, so that a press does only one thing.

use super::{Action, Input, Key};
use crate::math::Vec2;

/// What is really held, kept aside until the tick ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Actual {
    held: u128,
    sticks: [Vec2; 2],
}

#[doc(hidden)]
impl Input {
    /// Hides these keys for the rest of this tick.
    pub fn consume(&mut self, action: impl Into<Action>) {
        self.set_aside();
        let others = !action.into().0;
        self.held &= others;
        self.pressed &= others;
        self.released &= others;
    }

    /// Hides what was typed, for the rest of this tick.
    pub fn consume_text(&mut self) {
        self.text.clear();
    }

    /// Hides all but the pointer's place and a loss of focus, for the rest of this tick.
    pub fn consume_all(&mut self) {
        self.consume(Action(u128::MAX));
        self.consume_text();
        (self.cell_motion, self.exact_motion) = (Vec2::ZERO, None);
        (self.wheel, self.sticks) = (0, [Vec2::ZERO; 2]);
    }

    /// Holds a key for the rest of this tick, and presses it too if it `goes_down`.
    pub fn simulate(&mut self, key: Key, goes_down: bool) {
        self.set_aside();
        self.held |= key.bit();
        if goes_down {
            self.pressed |= key.bit();
        }
    }

    fn set_aside(&mut self) {
        self.actual.get_or_insert(Actual { held: self.held, sticks: self.sticks });
    }

    pub(super) fn restore_actual(&mut self) {
        if let Some(actual) = self.actual.take() {
            (self.held, self.sticks) = (actual.held, actual.sticks);
        }
    }
}
