//! Unsaved work, in the user's data folder. `docs/editors.md` has the format.
//!
//! A run holds a lock for each of its drafts, which the system drops however the run ends.

mod writer;

use super::paths::{is_same_file, resolve};
use glyphic_game::FileError;
use glyphic_game::hosting::{Drafts, Orphan, Part};
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use writer::{Job, Writer};

const MAGIC: &str = "glyphic-draft 1\n";
const EXTENSION: &str = "draft";
/// More than any path takes.
const MOST_HEAD_BYTES: u64 = 1 << 17;

pub(super) struct Folder {
    /// A user may have no data folder.
    path: Option<PathBuf>,
    /// Sets this run's drafts apart from all others.
    run: u64,
    writer: Writer,
    /// The ids that were offered. Nothing else is claimed, whatever a replay says.
    offered: Vec<String>,
}

impl Folder {
    pub(super) fn new(path: Option<PathBuf>) -> Self {
        let run = RandomState::new().hash_one(std::process::id());
        Self { path, run, writer: Writer::default(), offered: Vec::new() }
    }

    fn own_draft(&self, slot: u32) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join(format!("{:016x}-{slot}.{EXTENSION}", self.run)))
    }
}

impl Drafts for Folder {
    fn orphans(&mut self, file: Option<&str>) -> Option<Vec<Orphan>> {
        let entries = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut found: Vec<_> = entries.filter_map(|entry| orphan(&entry.path(), file)).collect();
        found.sort_by_key(|(age, _)| *age);
        self.offered.extend(found.iter().map(|(_, orphan)| orphan.id.clone()));
        Some(found.into_iter().map(|(_, orphan)| orphan).collect())
    }

    fn claim(&mut self, slot: u32, id: &str) -> Result<Vec<u8>, FileError> {
        let own = self.own_draft(slot).filter(|_| self.offered.iter().any(|known| known == id));
        let own = own.ok_or_else(|| FileError::not_found(id))?;
        let old = own.with_file_name(format!("{id}.{EXTENSION}"));

        let read = |path: &Path| {
            let mut reader = BufReader::new(File::open(path)?);
            let mut bytes = Vec::new();
            read_head(&mut reader)?;
            reader.read_to_end(&mut bytes).map(|_| bytes)
        };
        let bytes = read(&old).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => FileError::not_found(id),
            _ => FileError::new(&old.to_string_lossy(), error),
        })?;

        // Of two copies that claim it at once, only one can rename it. On a full disk it is left
        // as it is, and is offered again.
        if let Ok(lock) = writer::lock(&own) {
            if fs::rename(&old, &own).is_ok() {
                let _ = fs::remove_file(writer::lock_path(&old));
            }
            self.writer.send(slot, Job::Adopt { path: own, lock });
        }
        Ok(bytes)
    }

    fn write(&mut self, slot: u32, file: &str, parts: &[Part]) {
        if let Some(path) = self.own_draft(slot) {
            let file = if file.is_empty() { PathBuf::new() } else { resolve(file) };
            let head = format!("{MAGIC}{}\0", file.display());
            self.writer.send(slot, Job::Write { path, head, parts: parts.into() });
        }
    }

    fn remove(&mut self, slot: u32) {
        self.writer.send(slot, Job::Remove);
    }

    fn trouble(&mut self, slot: u32) -> Option<String> {
        if self.path.is_none() {
            return Some("this user has no data folder".into());
        }
        self.writer.trouble(slot)
    }

    fn wait(&mut self) {
        self.writer.wait();
    }
}

/// A draft that no run has, with its exact age, if it belongs to the file that is `wanted`.
fn orphan(path: &Path, wanted: Option<&str>) -> Option<(std::time::Duration, Orphan)> {
    if path.extension()? != EXTENSION {
        return None;
    }
    let lock = File::open(writer::lock_path(path));
    if lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))) {
        return None;
    }

    let draft = File::open(path).ok()?;
    let age = draft.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
    let file = read_head(&mut BufReader::new(draft)).ok()?;
    let file = match wanted {
        Some(wanted) if !file.is_empty() && is_same_file(wanted, &file) => wanted.into(),
        Some(_) => return None,
        None => Path::new(&file)
            .strip_prefix(resolve("."))
            .map_or(file.clone(), |near| near.display().to_string()),
    };
    let id = path.file_stem()?.to_str().filter(|id| !id.contains([' ', '\n']))?.into();
    Some((age, Orphan { id, file, age: age.as_secs() }))
}

/// The path of the file that a draft belongs to.
fn read_head(draft: &mut impl BufRead) -> io::Result<String> {
    let mut head = Vec::new();
    draft.take(MOST_HEAD_BYTES).read_until(0, &mut head)?;
    let file =
        str::from_utf8(&head).ok().and_then(|head| head.strip_prefix(MAGIC)?.strip_suffix('\0'));
    file.map(String::from).ok_or_else(|| io::Error::other("this is not a draft of version 1"))
}
