//! Telling when a file has been saved.

use std::fs::Metadata;
use std::time::SystemTime;

/// A file's time and length, if it is there.
pub type Stamp = Option<(SystemTime, u64)>;

/// Of a file with this metadata.
pub fn stamp(metadata: Option<Metadata>) -> Stamp {
    let metadata = metadata?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A file as it was loaded, and as it was at the last look.
pub struct Watch {
    loaded: Stamp,
    last: Stamp,
}

impl Watch {
    /// Of a file that was just loaded.
    pub fn new(loaded: Stamp) -> Self {
        Self { loaded, last: loaded }
    }

    /// Takes a look, and tells whether the file is at rest. An editor may empty a file before it
    /// writes it, so that takes two looks that agree.
    pub fn settles(&mut self, now: Stamp) -> bool {
        std::mem::replace(&mut self.last, now) == now
    }

    /// Whether the last look found another file than was loaded. That one now counts as loaded.
    pub fn take_change(&mut self) -> bool {
        std::mem::replace(&mut self.loaded, self.last) != self.last
    }
}
