//! What a document holds.

use crate::{Error, Result};
use glyphic_core::text;

/// What a [`Document`](crate::Document) holds: a drawing, a level, a text.
///
/// [`read`](Self::read) and [`write`](Self::write) are all that it needs. Unsaved work is then
/// written whole, once a second while it changes. If that would take more than a few milliseconds,
/// give the [changes](Self::take_changes) instead.
pub trait Content {
    /// Becomes what a file holds. After an error it must be as it was.
    fn read(&mut self, file: &[u8]) -> Result;

    /// Gives its file.
    fn write(&self) -> Result<Vec<u8>>;

    /// [`read`](Self::read), for content whose format follows the file's name. The name is empty
    /// for unsaved work that never had one.
    fn read_as(&mut self, name: &str, file: &[u8]) -> Result {
        let _ = name;
        self.read(file)
    }

    /// [`write`](Self::write), for such content. It also gives a phrase for each thing that the
    /// file can't hold, and the document asks before it loses them.
    fn write_as(&self, name: &str) -> Result<(Vec<u8>, Vec<String>)> {
        let _ = name;
        Ok((self.write()?, Vec::new()))
    }

    /// The extension of what [`write`](Self::write) gives, if other formats can be saved too.
    fn own_extension(&self) -> Option<&str> {
        None
    }

    /// What it last [wrote](Self::write) is now in its file.
    fn saved(&mut self) {}

    /// Whether it is known to be as it was opened or last saved, as after an undo.
    fn is_unchanged(&self) -> bool {
        false
    }

    /// All that has changed since the last call, read or save, in a form of its own. Content that
    /// gives changes must always do so until it reads another file, and must read an empty file as
    /// a new one.
    fn take_changes(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Makes again the changes that one call of [`take_changes`](Self::take_changes) gave.
    fn apply_changes(&mut self, changes: &[u8]) -> Result {
        let _ = changes;
        Err(Error::new("the unsaved work is in a form that this program doesn't read"))
    }
}

/// A file of UTF-8 text.
impl Content for String {
    fn read(&mut self, file: &[u8]) -> Result {
        text::decode(file)?.clone_into(self);
        Ok(())
    }

    fn write(&self) -> Result<Vec<u8>> {
        Ok(self.clone().into_bytes())
    }
}
