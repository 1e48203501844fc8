//! What a host calls a key: movement goes by the place, and shortcuts by the letter.

use super::Key;

/// Names the keys of one keyboard. A key comes up under the name that it went down with, whatever
/// has happened to Ctrl meanwhile.
#[derive(Clone, Debug, Default)]
pub struct KeyNamer {
    /// Places and their names, where the two differ.
    renamed: Vec<(Key, Key)>,
}

impl KeyNamer {
    /// The name of a key that goes down. With Ctrl or Alt held, `shortcut` is the character that
    /// the player's layout has on the key.
    pub fn down(&mut self, place: Key, shortcut: Option<char>) -> Key {
        // A letter's place may hold a comma, and then it is not that letter's shortcut. Digits keep
        // their places, although AZERTY has punctuation there.
        let is_letter_place = place as u32 <= Key::Z as u32;
        let printed = shortcut.filter(|printed| printed.is_ascii_alphabetic() || is_letter_place);
        let name = printed.and_then(Key::from_char).unwrap_or(place);

        self.up(place);
        if name != place {
            self.renamed.push((place, name));
        }
        name
    }

    /// The name of a key that is down already.
    pub fn held(&self, place: Key) -> Key {
        self.renamed.iter().find(|entry| entry.0 == place).map_or(place, |entry| entry.1)
    }

    /// The name of a key that comes up.
    pub fn up(&mut self, place: Key) -> Key {
        let name = self.held(place);
        self.renamed.retain(|entry| entry.0 != place);
        name
    }
}
