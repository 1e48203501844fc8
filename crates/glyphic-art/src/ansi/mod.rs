//! ANSI art with SAUCE: `.ans`, `.asc`, `.nfo` and `.diz` in CP437, and `.utf8ans`.
//!
//! It is drawn on an endless canvas, not in a terminal: 80 columns wide unless SAUCE or the
//! [options](ReadOptions) say otherwise, and as tall as its last glyph.
//!
//! ```
//! # use glyphic_core::{text, Color, Draw};
//! let art = glyphic_art::ansi::read(b"\x1b[1;33m\x01 hi")?;
//! let face = art.sprite().frame(0).get((0, 0));
//! assert_eq!(face, Some(('☺', Color::YELLOW, Color::BLACK).into()));
//! # Ok::<(), glyphic_art::Error>(())
//! ```

mod canvas;
mod classic;
mod pen;
mod tokens;
mod utf8;

pub use classic::write;
pub use utf8::write_utf8;

use crate::sauce::END_OF_FILE;
use crate::{Art, Error, ReadOptions, Sauce};
use canvas::Canvas;
use glyphic_core::{limits, text};

/// Turns a terminal's wrapping off. At the start of UTF-8 art, it says that rows end at line feeds.
const NO_WRAP: &str = "\x1b[?7l";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Cp437,
    Utf8,
}

/// Reads ANSI art in CP437.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    read_with(bytes, ReadOptions::new())
}

/// Reads ANSI art in CP437, with a width or iCE colours that the file doesn't give.
pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Art, Error> {
    decode(bytes, Encoding::Cp437, options)
}

/// Reads ANSI art in UTF-8.
pub fn read_utf8(text: impl AsRef<[u8]>) -> Result<Art, Error> {
    decode(text.as_ref(), Encoding::Utf8, ReadOptions::new())
}

pub(crate) fn decode(file: &[u8], encoding: Encoding, options: ReadOptions) -> Result<Art, Error> {
    let (data, sauce) = Sauce::split(file);
    let data = data.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default();
    // Art editors mark UTF-8 this way, whatever the file's extension.
    let unmarked = text::without_mark(data)?;
    let encoding = if unmarked.len() < data.len() { Encoding::Utf8 } else { encoding };
    let data = unmarked;
    if encoding == Encoding::Utf8 {
        text::decode(data)?;
    }

    let options = options.or(sauce.as_ref());
    let wraps_late = encoding == Encoding::Utf8 && data.starts_with(NO_WRAP.as_bytes());
    let canvas = |width| Canvas::new(width, encoding, options.ice, wraps_late);
    let width = match options.width {
        Some(width) => width,
        None if wraps_late => canvas(limits::COLUMNS)?.measure(data)?,
        None => 80,
    };
    let mut art = canvas(width)?.draw(data)?;
    art.sauce = sauce;
    Ok(art)
}
