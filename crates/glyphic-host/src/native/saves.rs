//! Saved values, in the user's data folder.

use super::files::{read_limited, write_atomically};
use glyphic_game::FileError;
use glyphic_game::hosting::Saves;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A copy that holds the lock for longer than this has been stopped, or is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(1);

/// A file for each key, so that one damaged value or a second copy of the game loses no other.
pub struct SaveFolder {
    /// A user may have no data folder.
    folder: Option<PathBuf>,
    lock: Option<File>,
    is_patient: bool,
}

/// Where the engine keeps all that lasts, if this user has such a place.
pub fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("glyphic"))
}

impl SaveFolder {
    /// The folder is made when the first value is stored.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, lock: None, is_patient: false }
    }

    /// Waits for the lock however long it takes, as the many games of a server must.
    #[must_use]
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(file_name("key", key)))
    }

    /// Where nothing can be locked, the game goes on without.
    fn take_lock(&self) -> Option<File> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let (file, start) = (File::create(folder.join("lock")).ok()?, Instant::now());
        if self.is_patient {
            return file.lock().ok().map(|()| file);
        }

        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && start.elapsed() < LOCK_PATIENCE
        {
            std::thread::sleep(LOCK_RETRY);
        }
        Some(file)
    }
}

impl Saves for SaveFolder {
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        read_limited(self.path(key).ok_or_else(|| FileError::not_found(key))?)
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        let (Some(folder), Some(path)) = (&self.folder, self.path(key)) else {
            return Err(FileError::new(key, "this user has no data folder"));
        };
        fs::create_dir_all(folder)
            .map_err(|error| FileError::new(&folder.to_string_lossy(), error))?;
        write_atomically(path, |file| file.write_all(bytes))
    }

    fn forget(&mut self, key: &str) -> Result<(), FileError> {
        match self.path(key).map(fs::remove_file) {
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => {
                Err(FileError::new(key, error))
            }
            _ => Ok(()),
        }
    }

    fn lock(&mut self, locked: bool) {
        self.lock = None;
        if locked {
            self.lock = self.take_lock();
        }
    }
}

/// A name that every file system takes, and keeps apart from all others even if it ignores case.
/// The prefix avoids Windows's reserved names. Saves are found by it, so it can never change.
pub fn file_name(prefix: &str, text: &str) -> String {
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
        let mut disk = SaveFolder::new(Some(folder.path().join("game")));
        let keys = ["best", "Best", "", "..", "a/b", "con", &"é".repeat(32)];
        assert!(disk.load("best").unwrap_err().is_not_found());
        for key in keys {
            disk.store(key, key.as_bytes()).unwrap();
        }
        for key in keys {
            assert_eq!(disk.load(key).unwrap(), key.as_bytes());
        }
        assert_eq!(fs::read_dir(folder.path().join("game")).unwrap().count(), keys.len());
    }
}
