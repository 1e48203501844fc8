//! Keys that mean the same thing to a game.

use super::Key;

/// Something that the player does, and the keys that do it. Calls that take an action also take a
/// [`Key`] or an array of keys.
///
/// ```
/// # use glyphic_core::*;
/// const JUMP: Action = Action::new(&[Key::Space, Key::W, Key::PadSouth]);
/// assert!(!Input::default().pressed(JUMP));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Action(pub(super) u128);

impl Action {
    /// The up arrow, W, the gamepad or the touch stick.
    pub const UP: Self = Self::new(&[Key::Up, Key::W, Key::PadUp, Key::StickUp]);
    /// The down arrow, S, the gamepad or the touch stick.
    pub const DOWN: Self = Self::new(&[Key::Down, Key::S, Key::PadDown, Key::StickDown]);
    /// The left arrow, A, the gamepad or the touch stick.
    pub const LEFT: Self = Self::new(&[Key::Left, Key::A, Key::PadLeft, Key::StickLeft]);
    /// The right arrow, D, the gamepad or the touch stick.
    pub const RIGHT: Self = Self::new(&[Key::Right, Key::D, Key::PadRight, Key::StickRight]);
    /// Enter, Space or the gamepad's lower face button.
    pub const CONFIRM: Self = Self::new(&[Key::Enter, Key::Space, Key::PadSouth]);
    /// Escape, or the gamepad's right face button or Start.
    pub const CANCEL: Self = Self::new(&[Key::Escape, Key::PadEast, Key::PadStart]);

    /// An action that any of these keys does.
    pub const fn new(keys: &[Key]) -> Self {
        match keys {
            [] => Self(0),
            [first, rest @ ..] => Self::new(rest).with(*first),
        }
    }

    /// The same action with one more key.
    #[must_use]
    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | key.bit())
    }

    /// The same action with one key fewer.
    #[must_use]
    pub const fn without(self, key: Key) -> Self {
        Self(self.0 & !key.bit())
    }

    /// Its keys, in the order of [`Key::ALL`].
    pub fn keys(self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |key| self.0 & key.bit() != 0)
    }
}

impl From<Key> for Action {
    fn from(key: Key) -> Self {
        Self(key.bit())
    }
}

impl<const N: usize> From<[Key; N]> for Action {
    fn from(keys: [Key; N]) -> Self {
        Self::new(&keys)
    }
}
