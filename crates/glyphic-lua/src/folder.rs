//! A game's folder on disk.

#![allow(clippy::disallowed_methods, reason = "this is a script's door to the disk and the clock")]

use crate::Home;
use glyphic::{Error, FileError, limits};
use glyphic_core::watch::{self, Stamp, Watch};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Instant;

const MAIN: &str = "main.lua";
const MOST_WATCHED: usize = 4096;
const MOST_PRINTED_LINES: usize = 10_000;

/// The folder of a game in Lua. Nothing outside it can be read, by any name or link.
pub struct Folder {
    root: PathBuf,
    main: String,
    is_whole: bool,
    is_live: Cell<bool>,
    started: Instant,
    /// Each file that was asked for.
    watched: RefCell<BTreeMap<String, Watch>>,
    printed: RefCell<VecDeque<String>>,
}

impl Folder {
    /// Opens a script's folder, or a folder that has a `main.lua`.
    pub fn open(path: &Path) -> glyphic::Result<Self> {
        let in_path = |cause: &dyn std::fmt::Display| Error::in_file(path.display(), cause);
        let is_whole = path.is_dir();
        let script = if is_whole { path.join(MAIN) } else { path.into() };
        if is_whole && !script.exists() {
            return Err(in_path(&format_args!("this folder has no {MAIN}")));
        }

        let script = fs::canonicalize(&script).map_err(|error| in_path(&error))?;
        let main = script.file_name().and_then(|name| name.to_str());
        let (Some(parent), Some(main)) = (script.parent(), main) else {
            return Err(in_path(&"its name is not UTF-8"));
        };
        let (root, main) =
            if is_whole { (fs::canonicalize(path)?, MAIN) } else { (parent.into(), main) };
        Ok(Self {
            is_whole: is_whole || main == MAIN,
            root,
            main: main.into(),
            is_live: Cell::new(false),
            started: Instant::now(),
            watched: RefCell::default(),
            printed: RefCell::default(),
        })
    }

    /// The folder itself, with no link in its path.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The name of the main script.
    pub fn main(&self) -> &str {
        &self.main
    }

    /// Whether the folder is the game's alone, as it is if the script is called `main.lua`.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// What to call a game that has no title: the folder's name, or the script's.
    pub fn name(&self) -> String {
        let name =
            if self.is_whole { self.root.file_name() } else { Path::new(&self.main).file_stem() };
        name.map_or("game".into(), |name| name.to_string_lossy().replace(char::is_control, "?"))
    }

    /// Turns live reload on or off, for games that start from now on.
    pub fn set_live(&self, is_live: bool) {
        self.is_live.set(is_live);
    }

    /// The names that the game has asked for, whether or not there are such files.
    pub fn asked_for(&self) -> Vec<String> {
        self.watched.borrow().keys().cloned().collect()
    }

    /// The last lines that the game has printed.
    pub fn take_printed(&self) -> Vec<String> {
        self.printed.take().into()
    }

    fn stamp(&self, name: &str) -> Stamp {
        watch::stamp(fs::metadata(self.root.join(name)).ok())
    }
}

impl Home for Folder {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let mut watched = self.watched.borrow_mut();
        if watched.len() < MOST_WATCHED && !watched.contains_key(name) {
            watched.insert(name.into(), Watch::new(self.stamp(name)));
        }

        let failed = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => FileError::not_found(name),
            _ => FileError::new(name, error),
        };
        let path = fs::canonicalize(self.root.join(name)).map_err(failed)?;
        let is_hidden = |part: &std::ffi::OsStr| part.as_encoded_bytes().starts_with(b".");
        if !path.strip_prefix(&self.root).is_ok_and(|inside| !inside.iter().any(is_hidden)) {
            return Err(FileError::new(name, "this is a link out of the game's folder"));
        }

        let metadata = fs::metadata(&path).map_err(failed)?;
        if !metadata.is_file() {
            return Err(FileError::new(name, "this is not a plain file"));
        }
        if metadata.len() > limits::FILE_BYTES as u64 {
            let cause = format_args!("it is past the limit of {} MiB", limits::FILE_BYTES >> 20);
            return Err(FileError::new(name, cause));
        }
        fs::read(path).map_err(failed)
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn print(&self, line: &str) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() == MOST_PRINTED_LINES {
            printed.pop_front();
        }
        printed.push_back(line.into());
    }

    fn is_live(&self) -> bool {
        self.is_live.get()
    }

    fn has_changed(&self) -> bool {
        let mut watched = self.watched.borrow_mut();
        let mut is_settled = true;
        for (name, watch) in watched.iter_mut() {
            is_settled &= watch.settles(self.stamp(name));
        }
        if !is_settled {
            return false;
        }

        let mut is_different = false;
        for watch in watched.values_mut() {
            is_different |= watch.take_change();
        }
        is_different
    }

    fn would_replace(&self, name: &str) -> bool {
        Path::new(name).symlink_metadata().is_ok()
    }
}
