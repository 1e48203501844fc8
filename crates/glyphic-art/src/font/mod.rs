//! Bitmap fonts from PNG sheets, PSF and BDF.
//!
//! A font that lacks block elements or braille has them computed.
//!
//! ```no_run
//! # let bytes: &[u8] = &[];
//! let font = glyphic_art::font::read("curses_8x8.png", bytes)?;
//! # Ok::<(), glyphic_art::Error>(())
//! ```

mod bdf;
mod psf;
#[cfg(feature = "png")]
mod sheet;

pub use crate::amiga::amiga;
pub use bdf::read_bdf;
pub use psf::read_psf;
#[cfg(feature = "png")]
pub use sheet::{SheetLayout, read_sheet, read_sheet_as};

use crate::{Error, ErrorKind};
use glyphic_core::{Font, Glyph, Size, limits};

/// Reads a font in any of the three formats, which it tells apart by content. It may be gzipped.
/// `name` is for the error, and can give a sheet's layout. A game that knows its font's format links less by calling that reader.
pub fn read(name: &str, bytes: &[u8]) -> Result<Font, Error> {
    #[cfg(feature = "png")]
    let bytes = &*crate::gzip::unpack(bytes).map_err(|error| error.in_file(name))?;
    let font = match bytes {
        _ if bytes.len() > limits::FILE_BYTES => Err(ErrorKind::TooLarge.into()),
        #[cfg(feature = "png")]
        [0x89, b'P', b'N', b'G', ..] => match SheetLayout::from_name(name) {
            Some(layout) => read_sheet_as(bytes, layout),
            None => read_sheet(bytes),
        },
        [0x36, 0x04, ..] | [0x72, 0xB5, 0x4A, 0x86, ..] => read_psf(bytes),
        [0x1F, 0x8B, ..] => Err(Error::foreign("this font is gzipped: unpack it first")),
        _ if glyphic_core::text::decode_lossy(bytes).is_ok_and(|text| !bdf::is_bdf(&text)) => {
            Err(Error::foreign("this is not a PNG sheet, a PSF font or a BDF font"))
        }
        _ => read_bdf(bytes),
    };
    font.map_err(|error| error.in_file(name))
}

/// A font being filled from a file.
pub(crate) struct Builder {
    font: Font,
    /// A short file can name many large glyphs.
    bytes_used: usize,
}

impl Builder {
    pub(crate) fn new(size: Size) -> Result<Self, Error> {
        Ok(Self { font: Font::new(size)?, bytes_used: 0 })
    }

    pub(crate) fn add(&mut self, glyph: char, picture: &Glyph) -> Result<(), Error> {
        self.bytes_used += picture.bits().len();
        if self.bytes_used > limits::FILE_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        self.font.set_glyph(glyph, picture);
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<Font, Error> {
        if self.bytes_used == 0 {
            return Err(Error::invalid("the font has no glyphs"));
        }
        let blank = Glyph::from_fn(self.font.size(), |_| false)?;
        for glyph in ['\0', ' ', '\u{A0}'] {
            if self.font.mask(glyph).is_none() {
                self.font.set_glyph(glyph, &blank);
            }
        }
        self.font.add_blocks_and_braille();
        Ok(self.font)
    }
}
