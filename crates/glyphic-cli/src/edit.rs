//! `glyphic edit`.

use glyphic::prelude::*;

pub(crate) fn options() -> Options {
    Options::new("Edit").with_positional("level", "The level")
}

pub(crate) fn new(_: &mut Context) -> glyphic::Result<Box<dyn Game>> {
    Err(glyphic::Error::new("unknown format"))
}
