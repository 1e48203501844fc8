//! A game's files, saves and unsaved work, in a browser.

use glyphic_game::FileError;
use glyphic_game::hosting::{Drafts, Memory, Orphan, Outside, Part, Saves, shared_start};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = glyphicPage)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    /// The value after a `=`, the cause of a failure after a `!`, or nothing.
    fn load(key: &str) -> String;
    /// No value removes the key. It gives the cause of a failure, if there is one.
    fn store(key: &str, value: Option<&str>) -> Option<String>;
}

#[wasm_bindgen(js_namespace = drafts)]
extern "C" {
    fn orphans(game: &str) -> Option<String>;
    fn claim(game: &str, slot: u32, id: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = setPart)]
    fn set_part(slot: u32, index: usize, bytes: &[u8]);
    fn write(game: &str, slot: u32, file: &str, written: usize);
    fn remove(game: &str, slot: u32);
    fn trouble(slot: u32) -> Option<String>;
}

pub(super) struct Browser {
    game_id: String,
    /// The files that the player has chosen or dropped.
    files: Memory,
    /// Each draft's slot, and the parts that the page has of it.
    sent: Vec<(u32, Vec<Part>)>,
}

impl Browser {
    pub(super) fn new(game_id: &str, files: Memory) -> Self {
        Self { game_id: game_id.into(), files, sent: Vec::new() }
    }

    /// Pages on one site, and all those opened from files, can share their storage.
    fn storage_key(&self, key: &str) -> String {
        format!("glyphic/{}:{}/{key}", self.game_id.len(), self.game_id)
    }

    fn take_sent(&mut self, slot: u32) -> Vec<Part> {
        let index = self.sent.iter().position(|sent| sent.0 == slot);
        index.map(|index| self.sent.swap_remove(index).1).unwrap_or_default()
    }
}

impl Outside for Browser {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        download(name, bytes);
        self.files.set(name, bytes);
        Ok(())
    }

    fn saves(&mut self) -> &mut dyn Saves {
        self
    }

    fn choose_file(&mut self) -> bool {
        choose_file();
        true
    }

    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        Some(self)
    }

    /// A page has only the files that the player has handed it.
    fn lets_replay_read(&mut self, _: &str) -> bool {
        true
    }
}

impl Saves for Browser {
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        match load(&self.storage_key(key)).split_at_checked(1) {
            Some(("=", value)) => Ok(value.into()),
            Some((_, cause)) => Err(FileError::new(key, cause)),
            None => Err(FileError::not_found(key)),
        }
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        let failure = store(&self.storage_key(key), Some(&String::from_utf8_lossy(bytes)));
        failure.map_or(Ok(()), |cause| Err(FileError::new(key, cause)))
    }

    fn forget(&mut self, key: &str) -> Result<(), FileError> {
        store(&self.storage_key(key), None).map_or(Ok(()), |cause| Err(FileError::new(key, cause)))
    }
}

impl Drafts for Browser {
    fn orphans(&mut self, file: Option<&str>) -> Option<Vec<Orphan>> {
        let lines = orphans(&self.game_id)?;
        let all = lines.split('\n').filter_map(Orphan::parse);
        Some(all.filter(|orphan| file.is_none_or(|file| file == orphan.file)).collect())
    }

    fn claim(&mut self, slot: u32, id: &str) -> Result<Vec<u8>, FileError> {
        claim(&self.game_id, slot, id).ok_or_else(|| FileError::not_found(id))
    }

    fn write(&mut self, slot: u32, file: &str, parts: &[Part]) {
        let written = shared_start(&self.take_sent(slot), parts);
        for (index, part) in parts.iter().enumerate().skip(written) {
            set_part(slot, index, part);
        }
        write(&self.game_id, slot, file, written);
        self.sent.push((slot, parts.into()));
    }

    fn remove(&mut self, slot: u32) {
        self.take_sent(slot);
        remove(&self.game_id, slot);
    }

    fn trouble(&mut self, slot: u32) -> Option<String> {
        trouble(slot)
    }
}
