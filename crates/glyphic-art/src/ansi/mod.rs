//! ANSI art with SAUCE: `.ans`, `.ansi`, `.asc`, `.nfo`, `.diz` and `.utf8ans`.
//!
//! Classic art is drawn on an endless canvas: 80 columns wide unless SAUCE or the
//! [options](ReadOptions) say otherwise, and as tall as its last glyph. What a tool wrote for a
//! terminal is drawn as `cat` shows it in one that is wide enough. The bytes tell which a file is.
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
pub(crate) mod screen;
pub(crate) mod source;
mod terminal;
mod tokens;
mod utf8;

pub use classic::write;
pub use utf8::write_utf8;

use crate::{Art, Encoding, Error, ReadOptions};
use glyphic_core::limits;
use source::Source;

/// Turns a terminal's wrapping off.
const NO_WRAP: &str = "\x1b[?7l";
const CLASSIC_WIDTH: i32 = 80;
/// A few bytes can clear or repeat millions of cells, so the total is bounded.
const MOST_CELLS_TOUCHED: usize = limits::CELLS * 25;

/// Reads ANSI art, in the [encoding](Encoding) that its bytes tell, or else in CP437.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    read_with(bytes, ReadOptions::new())
}

/// Reads ANSI art, with a width, an encoding or iCE colours that the file doesn't give.
pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Art, Error> {
    draw(Source::new(bytes, Encoding::Cp437, options)?)
}

/// Reads ANSI art in UTF-8, by a terminal's rules.
pub fn read_utf8(text: impl AsRef<[u8]>) -> Result<Art, Error> {
    read_with(text.as_ref(), ReadOptions::new().with_encoding(Encoding::Utf8))
}

pub(crate) fn draw(source: Source) -> Result<Art, Error> {
    let mut screen = screen::Screen::new(&source)?;
    screen.run(&source.data, source.data.len())?;
    let mut art = screen.finish()?;

    let names_amiga = source.sauce.as_ref().is_some_and(crate::Sauce::is_amiga);
    (art.sauce, art.encoding) = (source.sauce, Some(source.encoding));
    Ok(match (source.encoding, names_amiga) {
        (Encoding::Latin1, false) => art.with_font(crate::amiga::amiga()),
        (Encoding::Cp437, true) => art.with_font(glyphic_core::Font::vga()),
        _ => art,
    })
}

/// How many cells a file has drawn, moved or cleared.
#[derive(Default)]
struct Work(usize);

impl Work {
    fn add(&mut self, cells: usize) -> Result<(), Error> {
        self.0 = self.0.saturating_add(cells);
        if self.0 > MOST_CELLS_TOUCHED {
            let cause =
                format!("the file redraws more than the limit of {MOST_CELLS_TOUCHED} cells");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }
}
