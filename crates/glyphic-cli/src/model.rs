//! `glyphic view` and `glyphic convert` for models.

use glyphic::prelude::*;

pub(crate) fn convert(args: &crate::convert::Args) -> glyphic::Result {
    crate::convert::run(args)
}

pub(crate) fn new(_: &mut Context) -> glyphic::Result<Box<dyn Game>> {
    Err(glyphic::Error::new("unknown format"))
}
