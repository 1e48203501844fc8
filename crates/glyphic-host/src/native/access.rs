//! Which files a run was given, and which it is to write, so that no output replaces a source.

use super::files::{check_writable, read_limited};
use super::paths::{holds_something, is_same_file, resolve};
use glyphic_game::{Error, FileError, Replay, Result};
use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

/// Enough to see what is wrong.
const MOST_WITHHELD: usize = 5;

#[derive(Default)]
pub(super) struct Access {
    /// All that the command line names, and so a replay may read.
    pub(super) given: Vec<PathBuf>,
    /// Folders that it names for a replay.
    pub(super) given_folders: Vec<PathBuf>,
    /// Each output, and its flag.
    outputs: Vec<(PathBuf, &'static str)>,
    /// An output that the game turned out to read.
    clash: Cell<Option<usize>>,
    withheld: RefCell<Vec<String>>,
}

impl Access {
    /// Refuses an output that is one of the given files, or of these others.
    pub(super) fn add_output(
        &mut self,
        path: &Path,
        flag: &'static str,
        others: &[PathBuf],
    ) -> Result {
        if self.given.iter().chain(others).any(|source| is_same_file(path, source)) {
            return Err(refusal(path, flag));
        }
        if let Some((_, other)) = self.output(path).map(|index| &self.outputs[index]) {
            let cause = format_args!("{other} writes this file too; give {flag} another name");
            return Err(Error::in_file(path.display(), cause));
        }
        check_writable(path)?;
        self.outputs.push((path.into(), flag));
        Ok(())
    }

    pub(super) fn add_recording(&mut self, path: &Path, others: &[PathBuf]) -> Result {
        self.add_output(path, "--record", others)?;
        if holds_something(path) && Replay::parse(read_limited(path)?).is_err() {
            let cause = "this is not a replay, so it is left alone; give --record another name, \
                         such as `--record run.replay`";
            return Err(Error::in_file(path.display(), cause));
        }
        Ok(())
    }

    pub(super) fn note_read(&self, name: &str) {
        if let Some(index) = self.output(name.as_ref())
            && holds_something(name)
        {
            self.clash.set(Some(index));
        }
    }

    /// Fails once the game has read a file that the run is yet to replace.
    pub(super) fn check(&self) -> Result {
        match self.clash.get().map(|index| &self.outputs[index]) {
            Some((path, flag)) => Err(refusal(path, flag)),
            None => Ok(()),
        }
    }

    pub(super) fn check_write(&self, name: &str) -> Result<(), FileError> {
        match self.output(name.as_ref()).map(|index| self.outputs[index].1) {
            Some(flag) => Err(FileError::new(name, format_args!("{flag} writes this file"))),
            None => Ok(()),
        }
    }

    pub(super) fn lets_replay_read(&self, name: &str) -> bool {
        let path = resolve(name);
        let is_given = self.given.iter().any(|given| given == name || is_same_file(given, &path));
        if is_given || self.given_folders.iter().any(|folder| path.starts_with(folder)) {
            return true;
        }

        self.note_read(name);
        let mut withheld = self.withheld.borrow_mut();
        if path.is_file()
            && withheld.len() < MOST_WITHHELD
            && !withheld.iter().any(|old| old == name)
        {
            withheld.push(name.into());
        }
        false
    }

    /// The files that a replay asked for in vain, although they exist.
    pub(super) fn withheld(&self) -> Vec<String> {
        self.withheld.take()
    }

    fn output(&self, path: &Path) -> Option<usize> {
        self.outputs.iter().position(|output| is_same_file(&output.0, path))
    }
}

fn refusal(path: &Path, flag: &str) -> Error {
    let mut other = path.file_stem().unwrap_or_default().to_owned();
    other.push("-2");
    let extension = if flag == "--record" { Some("replay".as_ref()) } else { path.extension() };
    other.extend([".".as_ref(), extension.unwrap_or_default()]);
    let other = path.with_file_name(other);
    Error::in_file(
        path.display(),
        format_args!(
            "this run uses that file, so it is left alone; give {flag} another name, such as \
             `{flag} {}`",
            other.display()
        ),
    )
}
