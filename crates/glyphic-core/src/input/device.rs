//! What the player holds.

use super::Key;

/// What the player is playing with. See [`Input::device`](super::Input::device).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// Keys.
    #[default]
    Keyboard,
    /// A mouse or a touchpad. There is usually a keyboard beside it.
    Mouse,
    /// A touch screen, with its stick, buttons and keyboard.
    Touch,
    /// A gamepad.
    Gamepad,
}

impl Device {
    const ALL: [Self; 4] = [Self::Keyboard, Self::Mouse, Self::Touch, Self::Gamepad];

    /// Its name in a replay: `keyboard`, `mouse`, `touch` or `gamepad`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Mouse => "mouse",
            Self::Touch => "touch",
            Self::Gamepad => "gamepad",
        }
    }

    /// The device of that [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|device| device.name().eq_ignore_ascii_case(name))
    }
}

impl Key {
    /// The device that has this key. It is never [`Device::Touch`], which can act as any key.
    pub const fn device(self) -> Device {
        // `Key` lists the keyboard first, then the mouse, then the gamepad.
        if (self as u32) < Self::MouseLeft as u32 {
            Device::Keyboard
        } else if (self as u32) < Self::PadUp as u32 {
            Device::Mouse
        } else {
            Device::Gamepad
        }
    }
}
