//! The world beyond the game, as a host provides it.

use crate::FileError;
use crate::drafts::Drafts;
use std::cell::RefCell;
use std::rc::Rc;

/// A host's answers to a game's requests. Each is called during the game's set-up or update.
pub trait Outside {
    /// Reads a file.
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a file whole or not at all.
    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// The saved values.
    fn saves(&mut self) -> &mut dyn Saves;

    /// The requests that follow are for this player, or for [`EVERYONE`](crate::hosting::EVERYONE).
    fn turn_to(&mut self, _player: u32, _name: &str) {}

    /// Lets the player choose a file, to be offered later. Returns `false` if there is no chooser.
    fn choose_file(&mut self) -> bool {
        false
    }

    /// Starts to look out for changes to a file, in place of the last.
    fn watch_file(&mut self, _name: &str) {}

    /// The watched file, if it has changed since the last call. It is called a few times a second.
    fn changed_file(&mut self) -> Option<String> {
        None
    }

    /// The bytes of one of a game's own files, if it has changed since the last call for it.
    fn changed_asset(&mut self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// Where unsaved work is kept, if a person is there to make any.
    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        None
    }

    /// Whether the player has named this file, so that a replay may read it.
    fn lets_replay_read(&mut self, _name: &str) -> bool {
        false
    }

    /// The player has done something of their own. Returns `true` if that ends a replay's sandbox.
    fn take_over(&mut self) -> bool {
        false
    }
}

/// Values that outlast a run.
pub trait Saves {
    /// Reads one.
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError>;
    /// Writes one whole or not at all.
    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// Removes one, if it is there.
    fn forget(&mut self, key: &str) -> Result<(), FileError>;

    /// Keeps other copies of the game from changing them, or lets them again.
    fn lock(&mut self, _locked: bool) {}
}

/// What a context holds while it is another player's turn.
#[derive(Default)]
pub(crate) struct Nowhere(Memory);

impl Outside for Nowhere {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        Err(FileError::not_found(name))
    }

    fn save_file(&mut self, name: &str, _: &[u8]) -> Result<(), FileError> {
        Err(FileError::not_found(name))
    }

    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.0
    }
}

/// Named bytes in memory. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Vec<Entry>>>);

type Entry = (String, Vec<u8>);

impl Memory {
    /// What is stored as `name`.
    pub fn get(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let entries = self.0.borrow();
        let entry = entries.iter().find(|entry| entry.0 == name);
        entry.map(|entry| entry.1.clone()).ok_or_else(|| FileError::not_found(name))
    }

    /// Stores bytes as `name`.
    pub fn set(&self, name: &str, bytes: &[u8]) {
        self.remove(name);
        self.0.borrow_mut().push((name.into(), bytes.into()));
    }

    /// Removes what is stored as `name`.
    pub fn remove(&self, name: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != name);
    }
}

impl Saves for Memory {
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        self.get(key)
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.set(key, bytes);
        Ok(())
    }

    fn forget(&mut self, key: &str) -> Result<(), FileError> {
        self.remove(key);
        Ok(())
    }
}

/// Saves in memory, kept apart by the players' names. Clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct SavesByName {
    pub(crate) chosen: Memory,
    all: Rc<RefCell<Vec<(String, Memory)>>>,
}

impl SavesByName {
    pub(crate) fn choose(&mut self, name: &str) {
        let mut all = self.all.borrow_mut();
        let known = all.iter().find(|saves| saves.0 == name);
        self.chosen = known.map(|saves| saves.1.clone()).unwrap_or_default();
        if known.is_none() {
            all.push((name.into(), self.chosen.clone()));
        }
    }
}
