//! The few keys that the engine keeps.

use glyphic_core::Key;

/// Something that the engine does at a key. Rebind it with
/// [`Options::with_shortcut`](crate::Options::with_shortcut).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EngineKey {
    /// Asks the game to quit: Ctrl+C.
    Quit,
    /// Stops the process, in a terminal: Ctrl+Z.
    Suspend,
    /// Saves a PNG: F2.
    Screenshot,
    /// Shows or hides the statistics: F3.
    Stats,
    /// Turns the sound off or on: F4.
    Mute,
    /// Enters or leaves full screen: Alt+Enter.
    Fullscreen,
}

/// A key, alone or with Ctrl or Alt. Calls that take one also take a [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut {
    key: Option<Key>,
    ctrl: bool,
    alt: bool,
}

impl Shortcut {
    /// No key at all, which leaves the engine's usual one to the game.
    pub const NONE: Self = Self { key: None, ctrl: false, alt: false };

    /// `key` while Ctrl is held.
    pub const fn ctrl(key: Key) -> Self {
        Self { key: Some(key), ctrl: true, alt: false }
    }

    /// `key` while Alt is held.
    pub const fn alt(key: Key) -> Self {
        Self { key: Some(key), ctrl: false, alt: true }
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self { key: Some(key), ..Self::NONE }
    }
}

/// Which shortcut does what.
#[derive(Clone, Debug)]
pub(crate) struct Shortcuts([(EngineKey, Shortcut); 6]);

impl Default for Shortcuts {
    fn default() -> Self {
        Self([
            (EngineKey::Quit, Shortcut::ctrl(Key::C)),
            (EngineKey::Suspend, Shortcut::ctrl(Key::Z)),
            (EngineKey::Screenshot, Key::F2.into()),
            (EngineKey::Stats, Key::F3.into()),
            (EngineKey::Mute, Key::F4.into()),
            (EngineKey::Fullscreen, Shortcut::alt(Key::Enter)),
        ])
    }
}

impl Shortcuts {
    pub(crate) fn bind(&mut self, what: EngineKey, shortcut: Shortcut) {
        for entry in self.0.iter_mut().filter(|entry| entry.0 == what) {
            entry.1 = shortcut;
        }
    }

    /// Follows one stream of key events, and tells what a key going down or up sets off.
    pub(crate) fn watch(&self, held: &mut Modifiers, key: Key, down: bool) -> Option<EngineKey> {
        match key {
            Key::Ctrl => held.ctrl = down,
            Key::Alt => held.alt = down,
            _ => {}
        }
        let pressed = Shortcut { key: Some(key), ctrl: held.ctrl, alt: held.alt };
        self.0.iter().find(|entry| down && entry.1 == pressed).map(|entry| entry.0)
    }
}

/// Kept apart from `Input`, which can't tell in what order a tick's keys came.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    ctrl: bool,
    alt: bool,
}
