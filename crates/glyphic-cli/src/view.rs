//! `glyphic view` for art.

use glyphic::prelude::*;

pub(crate) fn options() -> Options {
    Options::new("View").with_positional("file", "The files to show")
}

pub(crate) fn new(_: &mut Context) -> glyphic::Result<Box<dyn Game>> {
    Err(glyphic::Error::new("unknown format"))
}
