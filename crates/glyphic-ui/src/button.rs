//! One button.

use crate::keys::{self, Keys};
use crate::{UiContext, paint};
use glyphic_core::{Action, Device, Frame, Key, Rect, Text};
use std::fmt::Display;

/// A label that fills an area, and is clicked, tapped or pressed by its key. Give it a key of the
/// gamepad's too, if the game takes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Button {
    label: Text,
    keys: Keys,
    is_pointed: bool,
    is_held: bool,
    is_lit: bool,
}

impl Button {
    /// A button with no key.
    pub fn new(label: impl Display) -> Self {
        Self { label: Text::new(label), ..Self::default() }
    }

    /// Gives it a key, which it shows while that device is in use.
    #[must_use]
    pub fn with_key(mut self, key: impl Into<Action>) -> Self {
        self.keys = Keys::new(key);
        self
    }

    /// Changes its words.
    pub fn set_label(&mut self, label: impl Display) {
        self.label.set(label);
    }

    /// Keeps it lit, as for a tool that is chosen.
    pub fn set_lit(&mut self, lit: bool) {
        self.is_lit = lit;
    }

    /// Tells whether its key went down, or a click or a tap on it ended, in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext, area: impl Into<Rect>) -> bool {
        let (area, input) = (area.into(), ctx.input_mut());
        let is_over = input.pointer().is_some_and(|at| area.contains(at));
        self.is_pointed = is_over && input.device() != Device::Touch;
        self.is_held |= keys::press(input).is_some() && is_over;

        let mut is_pressed = self.keys.is_pressed(input);
        if self.is_held {
            let has_lifted = input.released(Key::MouseLeft);
            is_pressed |= has_lifted && is_over && !input.lost_focus();
            self.is_held = input.held(Key::MouseLeft) && !has_lifted;
            input.consume(Key::MouseLeft);
        }
        if is_pressed {
            input.consume(self.keys.action);
        }
        is_pressed
    }

    /// Draws it. Three rows suit a finger.
    pub fn draw(&self, frame: &mut Frame, area: impl Into<Rect>) {
        let is_lit = self.is_lit || self.is_held || self.is_pointed;
        paint::button(frame, area.into(), self.keys.name(frame.device()), &self.label, is_lit);
    }
}
