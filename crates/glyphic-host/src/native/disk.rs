//! A game's files and saves, on disk.

use super::access::Access;
use super::drafts;
use super::files::{read_limited, sync_folder_of, write_atomically};
use super::saves::{SaveFolder, data_folder, file_name};
use glyphic_core::watch::{self, Stamp, Watch};
use glyphic_game::FileError;
use glyphic_game::hosting::{Drafts, Memory, Outside, Saves};
use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(super) struct Disk {
    access: Rc<Access>,
    saves: Box<dyn Saves>,
    drafts: Option<drafts::Folder>,
    watched: Option<(String, Stamp)>,
    assets: HashMap<String, Watch>,
}

impl Disk {
    /// Keeps saves and unsaved work in the user's data folder.
    pub(super) fn lasting(game_id: &str, access: Rc<Access>) -> Self {
        let folder = data_folder().map(|data| data.join(file_name("game", game_id)));
        Self::lasting_in(folder, access)
    }

    fn lasting_in(folder: Option<PathBuf>, access: Rc<Access>) -> Self {
        let drafts = drafts::Folder::new(folder.as_ref().map(|folder| folder.join("drafts")));
        Self {
            saves: Box::new(SaveFolder::new(folder)),
            drafts: Some(drafts),
            ..Self::passing(access)
        }
    }

    /// Keeps saves for this run only, and no unsaved work.
    pub(super) fn passing(access: Rc<Access>) -> Self {
        let saves = Box::new(Memory::default());
        Self { access, saves, drafts: None, watched: None, assets: HashMap::new() }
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

    fn saves(&mut self) -> &mut dyn Saves {
        &mut *self.saves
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

    fn changed_asset(&mut self, path: &str) -> Option<Vec<u8>> {
        let now = Some(stamp(path)?);
        let watch = self.assets.entry(path.into()).or_insert(Watch::new(now));
        if watch.settles(now) && watch.take_change() { read_limited(path).ok() } else { None }
    }
}

fn stamp(name: &str) -> Stamp {
    watch::stamp(fs::metadata(name).ok())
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
        assert_eq!(disk_with_data_in(folder.path()).saves().load("count").unwrap(), b"30");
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
}
