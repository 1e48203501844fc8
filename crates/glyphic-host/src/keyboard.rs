//! The keys of a window or a page, where each has a place, a letter and a release.

use crate::key_codes;
use glyphic_core::{InputEvent, Key, KeyNamer};

/// A key going down.
#[derive(Clone, Copy)]
pub struct Press<'a> {
    /// The W3C name of its place.
    pub code: &'a str,
    /// The character that the player's layout has on it.
    pub printed: Option<char>,
    /// Whether Ctrl or Cmd is held.
    pub ctrl: bool,
    /// Whether Alt is held.
    pub alt: bool,
}

/// Turns presses and releases into a game's input.
#[derive(Default)]
pub struct Keyboard {
    namer: KeyNamer,
    /// The places that are down, with Shift twice if both are.
    held: Vec<Key>,
    outbox: Outbox,
}

impl Keyboard {
    /// Gives the key's name, if the engine has such a key.
    pub fn press(&mut self, press: Press, send: &mut impl FnMut(InputEvent)) -> Option<Key> {
        let place = key_codes::key(press.code)?;
        // Ctrl may have gone down, or come up, while another window had the keys.
        if !is_modifier(place) && press.ctrl != self.held.contains(&Key::Ctrl) {
            self.held.retain(|&held| held != Key::Ctrl);
            self.held.extend(press.ctrl.then_some(Key::Ctrl));
            let change = if press.ctrl { InputEvent::Down } else { InputEvent::Up };
            self.outbox.post(change(Key::Ctrl), send);
        }

        if !is_modifier(place) && self.held.contains(&place) {
            // Its release was lost, as between the two Zs of Cmd+Z+Z.
            self.outbox.post(InputEvent::Up(self.namer.up(place)), send);
        } else {
            self.held.push(place);
        }
        // Both at once are AltGr.
        let key = self.namer.down(place, press.printed.filter(|_| press.ctrl != press.alt));
        self.outbox.post(InputEvent::Down(key), send);
        Some(key)
    }

    /// Tells whether the engine has such a key.
    pub fn release(&mut self, code: &str, send: &mut impl FnMut(InputEvent)) -> bool {
        let Some(place) = key_codes::key(code) else { return false };
        if let Some(index) = self.held.iter().position(|&held| held == place) {
            self.held.remove(index);
        }
        if !self.held.contains(&place) {
            self.outbox.post(InputEvent::Up(self.namer.up(place)), send);
        }

        // Keys that come up while Cmd is held are never reported.
        if key_codes::is_cmd(code) {
            for place in self.held.extract_if(.., |&mut place| !is_modifier(place)) {
                self.outbox.post(InputEvent::Up(self.namer.up(place)), send);
            }
        }
        true
    }

    /// Call it whenever ticks have run.
    pub fn ticked(&mut self, send: &mut impl FnMut(InputEvent)) {
        for event in std::mem::take(&mut self.outbox).waiting {
            self.outbox.post(event, send);
        }
    }
}

/// Keeps a modifier down for the whole of the tick in which a key is pressed with it. A game sees
/// only how a tick ends, so in a slow frame Ctrl+S would be a bare S.
#[derive(Default)]
struct Outbox {
    key_was_pressed: bool,
    waiting: Vec<InputEvent>,
}

impl Outbox {
    fn post(&mut self, event: InputEvent, send: &mut impl FnMut(InputEvent)) {
        let is_early =
            self.key_was_pressed && matches!(event, InputEvent::Up(key) if is_modifier(key));
        if is_early || !self.waiting.is_empty() {
            self.waiting.push(event);
        } else {
            self.key_was_pressed |= matches!(event, InputEvent::Down(key) if !is_modifier(key));
            send(event);
        }
    }
}

fn is_modifier(key: Key) -> bool {
    matches!(key, Key::Shift | Key::Ctrl | Key::Alt)
}
