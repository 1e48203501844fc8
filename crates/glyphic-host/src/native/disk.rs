//! A game's files and saves, on disk.

use super::access::Access;
use super::drafts;
use super::files::{read_limited, sync_folder_of, write_atomically};
use glyphic_game::FileError;
use glyphic_game::hosting::{Drafts, Memory, Outside};
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

/// A copy that holds the lock for longer than this has been stopped, or is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(1);

pub(super) struct Disk {
    access: Rc<Access>,
    saves: Saves,
    saves_lock: Option<File>,
    drafts: Option<drafts::Folder>,
    watched: Option<(String, Stamp)>,
    /// Each asset as the game has it, and as it was at the last look.
    assets: HashMap<String, [Stamp; 2]>,
}

enum Saves {
    /// A file for each key, so that one damaged value or a second copy of the game loses no other.
    Folder(Option<PathBuf>),
    Memory(Memory),
}

type Stamp = Option<(SystemTime, u64)>;

impl Disk {
    /// Keeps saves and unsaved work in the user's data folder.
    pub(super) fn lasting(game_id: &str, access: Rc<Access>) -> Self {
        let folder =
            dirs::data_dir().map(|data| data.join("glyphic").join(file_name("game", game_id)));
        Self::lasting_in(folder, access)
    }

    fn lasting_in(folder: Option<PathBuf>, access: Rc<Access>) -> Self {
        let drafts = drafts::Folder::new(folder.as_ref().map(|folder| folder.join("drafts")));
        Self { saves: Saves::Folder(folder), drafts: Some(drafts), ..Self::passing(access) }
    }

    /// Keeps saves for this run only, and no unsaved work.
    pub(super) fn passing(access: Rc<Access>) -> Self {
        let saves = Saves::Memory(Memory::default());
        Self {
            access,
            saves,
            saves_lock: None,
            drafts: None,
            watched: None,
            assets: HashMap::new(),
        }
    }
}

/// The disk as a game gets it, but with its saves and unsaved work in `folder`.
pub fn disk_with_data_in(folder: &Path) -> Box<dyn Outside> {
    Box::new(Disk::lasting_in(Some(folder.into()), Rc::default()))
}

impl Outside for Disk {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.access.note_read(name);
        read_limited(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.access.check_write(name)?;
        write_atomically(name, |file| file.write_all(bytes))?;
        sync_folder_of(name);
        Ok(())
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

    fn forget(&mut self, key: &str) -> Result<(), FileError> {
        match &self.saves {
            Saves::Folder(Some(folder)) => {
                match fs::remove_file(folder.join(file_name("key", key))) {
                    Err(error) if error.kind() != ErrorKind::NotFound => {
                        return Err(FileError::new(key, error));
                    }
                    _ => {}
                }
            }
            Saves::Folder(None) => {}
            Saves::Memory(memory) => memory.remove(key),
        }
        Ok(())
    }

    fn lock_saves(&mut self, locked: bool) {
        self.saves_lock = None;
        if let (Saves::Folder(Some(folder)), true) = (&self.saves, locked) {
            self.saves_lock = lock(folder);
        }
    }

    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        Some(self.drafts.as_mut()?)
    }

    fn lets_replay_read(&mut self, name: &str) -> bool {
        self.access.lets_replay_read(name)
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

    /// An editor may empty a file before it writes it, so a change counts once two looks agree.
    fn changed_asset(&mut self, path: &str) -> Option<Vec<u8>> {
        let now = Some(stamp(path)?);
        let [loaded, last] = self.assets.entry(path.into()).or_insert([now; 2]);
        if std::mem::replace(last, now) != now || *loaded == now {
            return None;
        }
        *loaded = now;
        read_limited(path).ok()
    }
}

/// Where nothing can be locked, the game goes on without.
fn lock(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let (file, start) = (File::create(folder.join("lock")).ok()?, Instant::now());
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        && start.elapsed() < LOCK_PATIENCE
    {
        std::thread::sleep(LOCK_RETRY);
    }
    Some(file)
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
    use glyphic_core::{Color, Draw};
    use glyphic_game::hosting::{Launch, Runner, Start, settings};
    use glyphic_game::{Asset, AssetFile, Context, Game};

    struct Counter;

    impl Game for Counter {
        fn update(&mut self, ctx: &mut Context) {
            ctx.store_with("count", |count: Option<u32>| count.unwrap_or(0) + 1).unwrap();
        }

        fn draw(&self, _: &mut glyphic_core::Frame) {}
    }

    #[test]
    fn copies_that_count_at_once_lose_no_count() {
        let folder = tempfile::tempdir().unwrap();
        let count = || {
            let (options, disk) = (settings("".into()), disk_with_data_in(folder.path()));
            let runner =
                Runner::new(&options, Launch::default(), Start::default(), disk, |_| Ok(Counter));
            let mut runner = runner.unwrap();
            for _ in 0..10 {
                runner.tick();
            }
        };
        std::thread::scope(|copies| drop([(); 3].map(|()| copies.spawn(count))));
        assert_eq!(disk_with_data_in(folder.path()).load("count").unwrap(), b"30");
    }

    struct Shows(Asset<u32>);

    impl Game for Shows {
        fn draw(&self, frame: &mut glyphic_core::Frame) {
            frame.print((0, 5), self.0.get(), Color::WHITE);
        }
    }

    #[test]
    fn an_asset_follows_its_file_and_outlasts_a_bad_save() {
        let folder = tempfile::tempdir().unwrap();
        let path: &str = folder.path().join("speed.txt").display().to_string().leak();
        fs::write(path, "1").unwrap();
        let parse = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).parse();
        let (options, disk) = (settings("".into()), disk_with_data_in(folder.path()));
        let mut runner = Runner::new(&options, Launch::default(), Start::default(), disk, |ctx| {
            Ok(Shows(ctx.asset(AssetFile::new("speed.txt", b"1", Some(path)), parse)?))
        });
        let runner = runner.as_mut().unwrap();
        runner.tick();

        let mut shown_after = |text: &str| {
            fs::write(path, text).unwrap();
            for _ in 0..15 {
                runner.tick();
            }
            runner.draw().grid().to_string()
        };
        assert_eq!(shown_after("22").trim(), "22");
        let refused = shown_after("fast");
        assert!(
            refused.contains("22") && refused.contains("speed.txt: invalid digit"),
            "{refused}"
        );
        assert!(shown_after("333").contains("333"));
    }

    #[test]
    fn any_key_stays_in_the_folder_and_apart_from_the_rest() {
        assert_eq!(file_name("key", "../Best 1_é"), "key-%2e%2e%2f_best+1%5f%c3%a9");
        let folder = tempfile::tempdir().unwrap();
        let mut disk = disk_with_data_in(&folder.path().join("game"));
        let keys = ["best", "Best", "", "..", "a/b", "con", &"é".repeat(32)];
        assert!(disk.load("best").unwrap_err().is_not_found());
        keys.iter().for_each(|key| disk.store(key, key.as_bytes()).unwrap());
        keys.iter().for_each(|key| assert_eq!(disk.load(key).unwrap(), key.as_bytes()));
        assert_eq!(fs::read_dir(folder.path().join("game")).unwrap().count(), keys.len());
    }
}
