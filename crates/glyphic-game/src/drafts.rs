//! Where a host keeps unsaved work.

use crate::FileError;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// A piece of a draft. It is shared, so handing it to a host or a thread copies nothing.
pub type Part = Arc<[u8]>;

/// A draft that no running program has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orphan {
    /// The host's name for it: one word.
    pub id: String,
    /// The file that it belongs to. It is empty if there is none yet.
    pub file: String,
    /// The seconds since it last changed.
    pub age: u64,
}

impl Orphan {
    /// Reads `ID AGE FILE`. No file's name holds a NUL, so that stands for a line break.
    pub fn parse(line: &str) -> Option<Self> {
        let (id, rest) = line.split_once(' ')?;
        let (age, file) = rest.split_once(' ')?;
        Some(Self { id: id.into(), age: age.parse().ok()?, file: file.replace('\0', "\n") })
    }
}

/// A host's store of drafts. A slot is a number by which this run knows one of its own.
///
/// No two runs ever write to the same draft, and only [`wait`](Self::wait) waits for a write.
pub trait Drafts {
    /// The orphans of one file or of all, newest first; or nothing while it is still looking.
    fn orphans(&mut self, file: Option<&str>) -> Option<Vec<Orphan>>;
    /// Makes an orphan this run's own, and gives its parts, joined.
    fn claim(&mut self, slot: u32, id: &str) -> Result<Vec<u8>, FileError>;
    /// Has a draft hold these parts. [`shared_start`] tells how many are written already.
    fn write(&mut self, slot: u32, file: &str, parts: &[Part]);
    /// Deletes a draft.
    fn remove(&mut self, slot: u32);
    /// Why the latest write that has ended failed, if it did.
    fn trouble(&mut self, slot: u32) -> Option<String>;
    /// Returns when all is written, on a host that can wait.
    fn wait(&mut self) {}
}

/// How many parts need no writing: all the old ones if the new ones only add to them, else none.
pub fn shared_start(old: &[Part], new: &[Part]) -> usize {
    let only_adds = old.len() <= new.len() && old.iter().zip(new).all(|(a, b)| Arc::ptr_eq(a, b));
    if only_adds { old.len() } else { 0 }
}

/// Drafts for a test. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct MemoryDrafts(Rc<RefCell<Vec<Option<Kept>>>>);

struct Kept {
    slot: Option<u32>,
    file: String,
    parts: Vec<Part>,
}

impl MemoryDrafts {
    /// As when the process is killed.
    pub(crate) fn orphan_all(&self) {
        for kept in self.0.borrow_mut().iter_mut().flatten() {
            kept.slot = None;
        }
    }
}

impl Drafts for MemoryDrafts {
    fn orphans(&mut self, file: Option<&str>) -> Option<Vec<Orphan>> {
        let mut orphans = Vec::new();
        for (index, kept) in self.0.borrow().iter().enumerate().rev() {
            if let Some(kept) = kept
                && kept.slot.is_none()
                && file.is_none_or(|file| file == kept.file)
            {
                orphans.push(Orphan { id: index.to_string(), file: kept.file.clone(), age: 0 });
            }
        }
        Some(orphans)
    }

    fn claim(&mut self, slot: u32, id: &str) -> Result<Vec<u8>, FileError> {
        let mut all = self.0.borrow_mut();
        let kept = id.parse().ok().and_then(|index: usize| all.get_mut(index)?.as_mut());
        let kept = kept.ok_or_else(|| FileError::not_found(id))?;
        kept.slot = Some(slot);
        Ok(kept.parts.concat())
    }

    fn write(&mut self, slot: u32, file: &str, parts: &[Part]) {
        self.remove(slot);
        let mut all = self.0.borrow_mut();
        // Earlier places stay as they are, since they are the orphans' ids.
        while all.last().is_some_and(Option::is_none) {
            all.pop();
        }
        all.push(Some(Kept { slot: Some(slot), file: file.into(), parts: parts.into() }));
    }

    fn remove(&mut self, slot: u32) {
        for kept in self.0.borrow_mut().iter_mut() {
            kept.take_if(|kept| kept.slot == Some(slot));
        }
    }

    fn trouble(&mut self, _: u32) -> Option<String> {
        None
    }
}
