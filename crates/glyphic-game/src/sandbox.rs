//! The outside world as a replay gets it. A replay may come from a stranger.

use crate::FileError;
use crate::drafts::Drafts;
use crate::outside::{Memory, Outside, Saves, SavesByName};

/// Until the player takes over, files are written to memory, and read from there or from what the
/// command line names. Saves stay in memory for the whole run.
pub(crate) struct Sandbox {
    real: Box<dyn Outside>,
    files: Memory,
    saves: SavesByName,
    /// The replay's arguments and offers. The player never chose these, so they stay out of reach
    /// after the replay too.
    chosen_by_replay: Vec<String>,
    is_taken_over: bool,
}

impl Sandbox {
    pub(crate) fn new(real: Box<dyn Outside>, chosen_by_replay: Vec<String>) -> Self {
        let (files, saves) = Default::default();
        Self { real, files, saves, chosen_by_replay, is_taken_over: false }
    }

    fn is_barred(&mut self, name: &str) -> bool {
        let is_replays =
            !self.is_taken_over || self.chosen_by_replay.iter().any(|chosen| chosen == name);
        is_replays && !self.real.lets_replay_read(name)
    }
}

impl Outside for Sandbox {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        let in_memory = self.files.get(name);
        if (in_memory.is_ok() && !self.is_taken_over) || self.is_barred(name) {
            return in_memory;
        }
        // The player's own save must be checked against what the disk really holds.
        match self.real.read_file(name) {
            Err(error) if error.is_not_found() => in_memory,
            on_disk => on_disk,
        }
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        if !self.is_taken_over {
            self.files.set(name, bytes);
            return Ok(());
        }
        if self.is_barred(name) {
            return Err(FileError::new(
                name,
                "only the replay names this file, so it is left alone",
            ));
        }
        self.real.save_file(name, bytes)
    }

    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.saves.chosen
    }

    fn turn_to(&mut self, _player: u32, name: &str) {
        self.saves.choose(name);
    }

    fn choose_file(&mut self) -> bool {
        self.is_taken_over && self.real.choose_file()
    }

    fn watch_file(&mut self, name: &str) {
        if !self.is_barred(name) {
            self.real.watch_file(name);
        }
    }

    fn changed_file(&mut self) -> Option<String> {
        self.real.changed_file()
    }

    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        if self.is_taken_over { self.real.drafts() } else { None }
    }

    fn take_over(&mut self) -> bool {
        !std::mem::replace(&mut self.is_taken_over, true)
    }
}
