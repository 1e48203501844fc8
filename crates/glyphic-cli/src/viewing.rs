//! The keys and flags that the viewers of art and of models share.

use crate::choices;
use glyphic::picture::Glyphs;
use glyphic::prelude::*;
use glyphic::{Error, Result};
use std::path::Path;

pub(crate) const NEXT: Action =
    Action::new(&[Key::N, Key::Tab, Key::BracketRight, Key::PadBumperRight]);
pub(crate) const PREVIOUS: Action =
    Action::new(&[Key::P, Key::Backspace, Key::BracketLeft, Key::PadBumperLeft]);
pub(crate) const QUIT: Action = Action::CANCEL.with(Key::Q);
pub(crate) const GLYPHS: Action = Action::new(&[Key::G, Key::PadWest]);

/// The set that `--glyphs` names.
pub(crate) fn chosen_glyphs(ctx: &Context) -> Result<Option<Glyphs>> {
    let glyphs = ctx.arg("glyphs").map(choices::parse_glyphs).transpose();
    glyphs.map_err(|sets| Error::usage(format!("--glyphs: {sets}")))
}

/// The set after this one, round and round.
pub(crate) fn next_glyphs(glyphs: Glyphs) -> Glyphs {
    Glyphs::ALL[(glyphs as usize + 1) % Glyphs::ALL.len()]
}

/// The files on the command line. A folder's own have been added to it.
pub(crate) fn named_files(ctx: &Context) -> Vec<String> {
    ctx.args("file").filter(|name| !Path::new(name).is_dir()).map(String::from).collect()
}
