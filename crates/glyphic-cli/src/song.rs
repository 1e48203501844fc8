//! `glyphic convert` for songs.

use std::path::Path;

pub(crate) fn convert(input: &Path, _output: &Path) -> glyphic::Result {
    Err(glyphic::Error::in_file(input.display(), "unknown format"))
}
