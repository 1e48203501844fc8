//! ANSI art.

mod utf8;

pub use utf8::write_utf8;

/// Turns a terminal's wrapping off. At the start of UTF-8 art, it says that rows end at line feeds.
const NO_WRAP: &str = "\x1b[?7l";
