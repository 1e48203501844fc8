//! An editor for text art: sprites, ANSI and animations.

mod command;
mod editor;
mod model;
mod popup;
mod theme;
mod tools;

pub use editor::{Importer, Paint};

use glyphic::{EngineKey, Key, Options, Shortcut};

/// How the editor is shown. It takes the function keys for its glyphs.
pub fn options() -> Options {
    Options::new("Paint")
        .with_positional("file", "The art or the picture to open, or the file to create")
        .with_shortcut(EngineKey::Suspend, Shortcut::NONE)
        .with_shortcut(EngineKey::Mute, Shortcut::NONE)
        .with_shortcut(EngineKey::Screenshot, Key::F12)
        .with_shortcut(EngineKey::Stats, Shortcut::ctrl(Key::F12))
}
