//! A game's files and saves, on disk.

use super::files::{read_limited, write_atomically};
use glyphic_game::FileError;
use glyphic_game::hosting::{Memory, Outside};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

pub(super) struct Disk {
    saves: Saves,
    watched: Option<(String, Stamp)>,
}

enum Saves {
    /// A file for each key, so that one damaged value or a second copy of the game loses no other.
    Folder(Option<PathBuf>),
    Memory(Memory),
}

type Stamp = Option<(SystemTime, u64)>;

impl Disk {
    /// Keeps saves in the user's data folder.
    pub(super) fn with_lasting_saves(game_id: &str) -> Self {
        let folder =
            dirs::data_dir().map(|data| data.join("glyphic").join(file_name("game", game_id)));
        Self { saves: Saves::Folder(folder), watched: None }
    }

    /// Keeps saves for this run only.
    pub(super) fn with_passing_saves() -> Self {
        Self { saves: Saves::Memory(Memory::default()), watched: None }
    }
}

impl Outside for Disk {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        read_limited(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        write_atomically(name, |file| file.write_all(bytes))
    }

    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        match &self.saves {
            Saves::Folder(Some(folder)) => read_limited(folder.join(file_name("key", key))),
            Saves::Folder(None) => Err(FileError::not_found(key)),
            Saves::Memory(memory) => memory.get(key),
        }
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        match &self.saves {
            Saves::Folder(Some(folder)) => {
                fs::create_dir_all(folder)
                    .map_err(|error| FileError::new(&folder.to_string_lossy(), error))?;
                write_atomically(folder.join(file_name("key", key)), |file| file.write_all(bytes))
            }
            Saves::Folder(None) => Err(FileError::new(key, "this user has no data folder")),
            Saves::Memory(memory) => {
                memory.set(key, bytes);
                Ok(())
            }
        }
    }

    fn watch_file(&mut self, name: &str) {
        self.watched = Some((name.into(), stamp(name)));
    }

    fn changed_file(&mut self) -> Option<String> {
        let (name, seen) = self.watched.as_mut()?;
        // An editor that saves by renaming leaves no file for a moment.
        let now = Some(stamp(name)?);
        (std::mem::replace(seen, now) != now).then(|| name.clone())
    }
}

fn stamp(name: &str) -> Stamp {
    let metadata = fs::metadata(name).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A name that every file system takes, and keeps apart from all others even if it ignores case.
/// The prefix avoids Windows's reserved names. Saves are found by it, so it can never change.
fn file_name(prefix: &str, text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' => char::from(byte).to_string(),
        b'A'..=b'Z' => format!("_{}", char::from(byte.to_ascii_lowercase())),
        b' ' => "+".into(),
        _ => format!("%{byte:02x}"),
    });
    format!("{prefix}-{}", escaped.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_key_stays_in_the_folder_and_apart_from_the_rest() {
        assert_eq!(file_name("key", "../Best 1_é"), "key-%2e%2e%2f_best+1%5f%c3%a9");
        let folder = tempfile::tempdir().unwrap();
        let mut disk =
            Disk { saves: Saves::Folder(Some(folder.path().join("game"))), watched: None };
        let keys = ["best", "Best", "", "..", "a/b", "con", &"é".repeat(32)];
        assert!(disk.load("best").unwrap_err().is_not_found());
        keys.iter().for_each(|key| disk.store(key, key.as_bytes()).unwrap());
        keys.iter().for_each(|key| assert_eq!(disk.load(key).unwrap(), key.as_bytes()));
        assert_eq!(fs::read_dir(folder.path().join("game")).unwrap().count(), keys.len());
    }
}
