//! The world beyond the game, as a host provides it.

use crate::FileError;
use std::cell::RefCell;
use std::rc::Rc;

/// A host's answers to a game's requests. Each is called during the game's set-up or update.
pub trait Outside {
    /// Reads a file.
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a file whole or not at all.
    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// Reads a saved value.
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError>;
    /// Writes a saved value whole or not at all.
    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError>;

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
        let mut entries = self.0.borrow_mut();
        entries.retain(|entry| entry.0 != name);
        entries.push((name.into(), bytes.into()));
    }
}
