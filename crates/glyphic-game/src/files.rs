//! The player's files.

use crate::replay::Request;
use crate::{Context, FileError};
use glyphic_core::limits;

impl Context {
    /// Reads a file of up to 64 MiB. A page can read only what the player has
    /// [offered](Self::offered_file), and a replay only what the command line names, so put a
    /// game's own assets in with `include_bytes!`.
    pub fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.read(Request::ReadFile, name)
    }

    /// Writes a file whole, or leaves the old one as it was. In a browser it is a download, and
    /// while a replay plays it goes to memory. An editor is better off with a
    /// [`Document`](crate::Document).
    pub fn save_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
        let bytes = within(limits::FILE_BYTES, name, bytes.as_ref())?;
        self.write(Request::SaveFile, name, bytes)
    }

    /// Asks the player for a file, which arrives as [`offered_file`](Self::offered_file). A
    /// browser shows its chooser; other hosts offer `suggestion`.
    pub fn ask_for_file(&mut self, suggestion: &str) {
        if !self.outside.choose_file() {
            self.suggested = Some(suggestion.into());
        }
    }

    /// Has a file [offered](Self::offered_file) whenever it changes on disk, in place of the one
    /// watched before.
    pub fn watch_file(&mut self, name: &str) {
        self.outside.watch_file(name);
    }

    /// A file that, in this tick, was chosen, dropped on the game or changed. Open it with
    /// [`read_file`](Self::read_file).
    pub fn offered_file(&self) -> Option<String> {
        self.offered.clone()
    }

    /// Reads a file or a saved value, from the replay if that has it.
    pub(crate) fn read(&mut self, request: Request, name: &str) -> Result<Vec<u8>, FileError> {
        let result = match self.tape.take_answer(self.tick, request, name) {
            Some(Ok(bytes)) => {
                // Later reads see it too. The tape has answers only while writes go to memory.
                let _ = self.write_outside(request, name, &bytes);
                Ok(bytes)
            }
            Some(failure) => failure,
            None if request == Request::Load => self.outside.saves().load(name),
            None => self.outside.read_file(name),
        };
        self.tape.record_answer(self.tick, request, name, result.as_deref());
        result
    }

    /// Writes a file or a saved value, unless the replay says that this failed.
    pub(crate) fn write(
        &mut self,
        request: Request,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), FileError> {
        let result = match self.tape.take_answer(self.tick, request, name) {
            Some(Err(error)) => Err(error),
            _ => self.write_outside(request, name, bytes),
        };
        self.tape.record_answer(self.tick, request, name, result.as_ref().map(|()| &[][..]));
        result
    }

    fn write_outside(
        &mut self,
        request: Request,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), FileError> {
        match request {
            Request::Load | Request::Store => self.outside.saves().store(name, bytes),
            Request::Forget => self.outside.saves().forget(name),
            _ => self.outside.save_file(name, bytes),
        }
    }
}

pub(crate) fn within<'a>(limit: usize, name: &str, bytes: &'a [u8]) -> Result<&'a [u8], FileError> {
    let length = bytes.len();
    if length > limit {
        let cause = format_args!("{length} bytes are past the limit of {limit}");
        return Err(FileError::new(name, cause));
    }
    Ok(bytes)
}
