//! One entry of a hint line or a pause menu.

use crate::Menu;
use crate::keys::Keys;
use glyphic_core::{Action, Device};
use std::borrow::Cow;

/// Something that the player can do, and how. It shows the key of the device in use, and a tap or
/// a click on it presses that key for the game.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let hints = [
///     Hint::direction("walk"),
///     Hint::new([Key::M, Key::PadNorth], "map"),
///     Hint::ctrl(Key::S, "save"),
///     Hint::drag("look").with_name(Device::Gamepad, "Right stick"),
/// ];
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) keys: Keys,
    pub(crate) label: Cow<'static, str>,
    pub(crate) is_in_line: bool,
    pub(crate) is_shown: bool,
}

impl Hint {
    /// What an action does.
    pub fn new(action: impl Into<Action>, label: impl Into<Cow<'static, str>>) -> Self {
        Self { keys: Keys::new(action), label: label.into(), is_in_line: true, is_shown: true }
    }

    /// What an action does while Ctrl is held. Its gamepad buttons need no Ctrl.
    pub fn ctrl(action: impl Into<Action>, label: impl Into<Cow<'static, str>>) -> Self {
        let mut hint = Self::new(action, label);
        hint.keys.ctrl = true;
        hint
    }

    /// Words alone, for what no single key does. It shows only for the devices that it
    /// [has a name](Self::with_name) on.
    pub fn note(label: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Action::default(), label)
    }

    /// Words that show on every device, with no key: a title, or a goal.
    pub fn caption(words: impl Into<Cow<'static, str>>) -> Self {
        Self::note(words)
            .with_name(Device::Keyboard, "")
            .with_name(Device::Touch, "")
            .with_name(Device::Gamepad, "")
    }

    /// What [`Input::direction`](glyphic_core::Input::direction) does: the arrows, or a stick.
    pub fn direction(label: impl Into<Cow<'static, str>>) -> Self {
        Self::note(label)
            .with_name(Device::Keyboard, "Arrows")
            .with_name(Device::Touch, "Stick")
            .with_name(Device::Gamepad, "Stick")
    }

    /// What dragging does, with a mouse or a finger.
    pub fn drag(label: impl Into<Cow<'static, str>>) -> Self {
        Self::note(label).with_name(Device::Mouse, "Drag").with_name(Device::Touch, "Drag")
    }

    /// Turns the sound off and on, as F4 does: for a game with no [`PauseMenu`](crate::PauseMenu).
    pub fn sound() -> Self {
        let mut hint = Self::note("sound").with_name(Device::Keyboard, "F4");
        hint.keys.switches_sound = true;
        hint
    }

    /// Calls it this on a device, such as "WASD" or "Swipe". The keyboard and the mouse share a
    /// name unless each has its own.
    #[must_use]
    pub fn with_name(mut self, device: Device, name: impl Into<Cow<'static, str>>) -> Self {
        self.keys.set_name(device, name.into());
        self
    }

    /// Leaves it out unless `applies`.
    #[must_use]
    pub fn when(mut self, applies: bool) -> Self {
        self.is_shown &= applies;
        self
    }

    /// Keeps it off the line, and in the line's menu.
    #[must_use]
    pub fn in_menu(mut self) -> Self {
        self.is_in_line = false;
        self
    }

    /// Whether a player with this device has any use for it.
    pub(crate) fn applies(&self, device: Device) -> bool {
        self.is_shown && (self.keys.can_be_pressed() || self.keys.name(device).is_some())
    }

    /// Adds it to a menu. A note can't be chosen.
    pub(crate) fn add_to<T: Clone>(&self, menu: Menu<T>, value: T) -> Menu<T> {
        let mut letters = self.label.chars();
        let first = letters.next().map_or(' ', |first| first.to_ascii_uppercase());
        menu.with(format_args!("{first}{}", letters.as_str()), value)
            .with_keys(self.keys.clone())
            .with_enabled(self.keys.can_be_pressed())
    }
}
