//! The keys of a hint, an item or a button: their names, and pressing them.

use crate::{Cue, UiContext};
use glyphic_core::math::Vec2;
use glyphic_core::{Action, Device, Input, Key, Point};
use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// Inside a menu or a dialog these keep their own work, whichever item names them.
#[rustfmt::skip]
const STEERING: [Key; 17] = [
    Key::Up, Key::Down, Key::Left, Key::Right, Key::PadUp, Key::PadDown, Key::PadLeft,
    Key::PadRight, Key::StickUp, Key::StickDown, Key::StickLeft, Key::StickRight, Key::Enter,
    Key::Space, Key::PadSouth, Key::MouseLeft, Key::Escape,
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub(crate) action: Action,
    /// Whether the action's keyboard keys need Ctrl.
    pub(crate) ctrl: bool,
    /// Whether it stands for the engine's mute, which no key of the game's can reach.
    pub(crate) switches_sound: bool,
    /// The game's own words for the keyboard, the mouse, touch and the gamepad.
    names: [Option<Cow<'static, str>>; 4],
}

fn slot(device: Device) -> usize {
    match device {
        Device::Mouse => 1,
        Device::Touch => 2,
        Device::Gamepad => 3,
        _ => 0,
    }
}

impl Keys {
    pub(crate) fn new(action: impl Into<Action>) -> Self {
        Self { action: action.into(), ..Self::default() }
    }

    pub(crate) fn set_name(&mut self, device: Device, name: Cow<'static, str>) {
        self.names[slot(device)] = Some(name);
    }

    /// What to call them on a device, if they are there at all. Whoever holds a mouse has a
    /// keyboard, and the other way round.
    pub(crate) fn name(&self, device: Device) -> Option<Name<'_>> {
        let own = |device| self.names[slot(device)].as_deref().map(Name::Own);
        let of = |device| self.key_on(device).map(|key| Name::Key(key, self.needs_ctrl(key)));
        match device {
            Device::Touch => own(device),
            Device::Gamepad => own(device).or_else(|| of(device)),
            _ => (own(device).or_else(|| own(Device::Keyboard)))
                .or_else(|| of(Device::Keyboard))
                .or_else(|| own(Device::Mouse))
                .or_else(|| of(Device::Mouse)),
        }
    }

    pub(crate) fn can_be_pressed(&self) -> bool {
        self.action != Action::default() || self.switches_sound
    }

    pub(crate) fn is_pressed(&self, input: &Input) -> bool {
        self.action.keys().any(|key| self.is_key_pressed(key, input))
    }

    /// As [`is_pressed`](Self::is_pressed), for an item of a menu or a dialog.
    pub(crate) fn is_shortcut_pressed(&self, input: &Input) -> bool {
        self.action.keys().any(|key| !STEERING.contains(&key) && self.is_key_pressed(key, input))
    }

    /// Makes the rest of this tick see one of the keys go down or, if it did before, stay down.
    pub(crate) fn simulate(&self, ctx: &mut dyn UiContext, goes_down: bool) {
        if self.switches_sound && goes_down {
            ctx.cue(Cue::SwitchSound);
        }

        let input = ctx.input_mut();
        let key = self.key_on(Device::Keyboard).or_else(|| self.action.keys().last());
        let Some(key) = key else { return };
        if self.needs_ctrl(key) {
            input.simulate(Key::Ctrl, false);
        }
        input.simulate(key, goes_down);
    }

    fn is_key_pressed(&self, key: Key, input: &Input) -> bool {
        let is_letter = matches!(key.name().as_bytes(), [b'a'..=b'z']);
        let is_down = if is_letter { input.pressed_letter(key) } else { input.pressed(key) };
        is_down && input.held(Key::Ctrl) == self.needs_ctrl(key)
    }

    fn needs_ctrl(&self, key: Key) -> bool {
        self.ctrl && key.device() == Device::Keyboard
    }

    /// An arrow if there is one, since W is not in the same place on every keyboard.
    fn key_on(&self, device: Device) -> Option<Key> {
        let is_arrow = |key| matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        self.action.keys().filter(|key| key.device() == device).min_by_key(|&key| !is_arrow(key))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Name<'a> {
    Own(&'a str),
    /// A key, and whether Ctrl goes with it.
    Key(Key, bool),
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (key, ctrl) = match *self {
            Self::Own(name) => return f.write_str(name),
            Self::Key(key, ctrl) => (key, ctrl),
        };
        if ctrl {
            f.write_str("Ctrl+")?;
        }
        if let Some(legend) = legend(key) {
            return f.write_str(legend);
        }

        let (first, rest) = key.name().split_at(1);
        f.write_char(first.as_bytes()[0].to_ascii_uppercase().into())?;
        f.write_str(rest)
    }
}

/// What is printed on a key, where that is not its name in a replay. A gamepad's buttons are named
/// as on an Xbox pad, and in brackets so that nobody looks for them on the keyboard.
fn legend(key: Key) -> Option<&'static str> {
    Some(match key {
        Key::Up | Key::PadUp | Key::StickUp => "↑",
        Key::Down | Key::PadDown | Key::StickDown => "↓",
        Key::Left | Key::PadLeft | Key::StickLeft => "←",
        Key::Right | Key::PadRight | Key::StickRight => "→",
        Key::Escape => "Esc",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        Key::Minus => "-",
        Key::Equal => "+",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        Key::Backslash => "\\",
        Key::Semicolon => ";",
        Key::Quote => "'",
        Key::Backquote => "`",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::MouseLeft => "Click",
        Key::MouseRight => "Right click",
        Key::MouseMiddle => "Middle click",
        Key::PadSouth => "(A)",
        Key::PadEast => "(B)",
        Key::PadWest => "(X)",
        Key::PadNorth => "(Y)",
        Key::PadBumperLeft => "LB",
        Key::PadBumperRight => "RB",
        Key::PadTriggerLeft => "LT",
        Key::PadTriggerRight => "RT",
        Key::PadSelect => "Select",
        Key::PadStart => "Start",
        _ => return None,
    })
}

/// 1, -1 or 0: which of two actions goes down or repeats in this tick.
pub(crate) fn step(input: &Input, back: impl Into<Action>, on: impl Into<Action>) -> i32 {
    i32::from(input.repeated(on)) - i32::from(input.repeated(back))
}

/// Where the left button, or a finger, went down in this tick.
pub(crate) fn press(input: &Input) -> Option<Point> {
    input.pointer().filter(|_| input.pressed(Key::MouseLeft))
}

/// Where a mouse has just moved to. A finger doesn't hover.
pub(crate) fn hover(input: &Input) -> Option<Point> {
    let has_moved = input.motion() != Vec2::ZERO;
    input.pointer().filter(|_| has_moved && input.device() != Device::Touch)
}
