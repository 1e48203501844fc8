//! Reading and writing a file of any format, chosen by its name.

use crate::ansi::source::{self, Source};
use crate::{
    Art, Encoding, Error, ErrorKind, ReadOptions, adf, ansi, bin, cast, html, idf, layered, losses,
    pcboard, sprite, text, tundra, xbin,
};
use glyphic_core::{Cell, Color, Grid, Sprite, is_drawable, limits};
use std::io::Write;

/// A kind of art file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `.sprite`.
    Sprite,
    /// `.txt`: read as a layered sprite if it starts with an anchor, and always written plain.
    Text,
    /// `.ans`, `.ansi`, `.asc`, `.nfo` and `.diz`.
    Ansi,
    /// `.utf8ans`.
    Utf8Ansi,
    /// `.bin`, which is only read.
    Bin,
    /// `.xb`.
    XBin,
    /// `.xp`.
    #[cfg(feature = "xp")]
    RexPaint,
    /// `.png`, which is only written.
    #[cfg(feature = "png")]
    Png,
    /// `.html`, which is only written.
    Html,
    /// `.gif`, which is only written: every frame, in a loop.
    #[cfg(feature = "pixels")]
    Gif,
    /// `.cast`, which is only written: every frame, for asciinema.
    Cast,
    /// `.adf`, which is only read.
    Artworx,
    /// `.idf`, which is only read.
    IceDraw,
    /// `.tnd`, which is only read.
    Tundra,
    /// `.pcb`, which is only read.
    PcBoard,
    /// `.dur`, which is only read.
    #[cfg(feature = "dur")]
    Durdraw,
}

const EXTENSIONS: &[(&str, Format)] = &[
    #[cfg(feature = "png")]
    ("png", Format::Png),
    ("sprite", Format::Sprite),
    ("txt", Format::Text),
    ("ans", Format::Ansi),
    ("ansi", Format::Ansi),
    ("asc", Format::Ansi),
    ("nfo", Format::Ansi),
    ("diz", Format::Ansi),
    ("utf8ans", Format::Utf8Ansi),
    ("bin", Format::Bin),
    ("xb", Format::XBin),
    #[cfg(feature = "xp")]
    ("xp", Format::RexPaint),
    ("adf", Format::Artworx),
    ("idf", Format::IceDraw),
    ("tnd", Format::Tundra),
    ("pcb", Format::PcBoard),
    #[cfg(feature = "dur")]
    ("dur", Format::Durdraw),
    ("html", Format::Html),
    #[cfg(feature = "pixels")]
    ("gif", Format::Gif),
    ("cast", Format::Cast),
];

/// ANSI and BIN have no mark of their own, and would draw any of these as noise.
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"\x89PNG\r\n", "a PNG image"),
    (b"\xFF\xD8\xFF\xE0", "a JPEG image"),
    (b"\xFF\xD8\xFF\xE1", "a JPEG image"),
    (b"GIF89a", "a GIF image"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1F\x8B\x08", "gzipped data"),
    (b"%PDF-", "a PDF document"),
    (b"\x7FELF", "a program"),
    (b"XBIN\x1A", "an XBin file"),
    (b"\x18TUNDRA24", "a TundraDraw picture"),
    (b"\x13TheDraw FONTS", "a TheDraw font"),
    (b"flf2a", "a FIGlet font"),
];

/// Reads art in the format that its name's extension gives, in any letter case. An error names
/// the file.
///
/// This links every reader. A game that knows its format calls that module's `read`.
pub fn read(name: &str, bytes: &[u8]) -> Result<Art, Error> {
    read_with(name, bytes, ReadOptions::new())
}

/// [`read`], with a width, an encoding or iCE colours for formats that may not give them.
pub fn read_with(name: &str, bytes: &[u8], options: ReadOptions) -> Result<Art, Error> {
    Format::for_reading(name)?.read(bytes, options).map_err(|error| error.in_file(name))
}

impl Format {
    /// The format to read a file of this name in, or an error that lists those that are read.
    pub fn for_reading(name: &str) -> Result<Self, Error> {
        let is_read = |format| match format {
            #[cfg(feature = "png")]
            Self::Png => false,
            #[cfg(feature = "pixels")]
            Self::Gif => false,
            format => !matches!(format, Self::Html | Self::Cast),
        };
        Self::among(name, "read from", is_read)
    }

    /// The format to write a file of this name in, or an error that lists those that are written.
    pub fn for_writing(name: &str) -> Result<Self, Error> {
        Self::among(name, "written to", Self::is_written)
    }

    fn is_written(self) -> bool {
        match self {
            Self::Bin | Self::Artworx | Self::IceDraw | Self::Tundra | Self::PcBoard => false,
            #[cfg(feature = "dur")]
            Self::Durdraw => false,
            _ => true,
        }
    }

    fn among(name: &str, verb: &str, allowed: fn(Self) -> bool) -> Result<Self, Error> {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let known = || EXTENSIONS.iter().filter(|&&(_, format)| allowed(format));
        let found = known().find(|(known, _)| known.eq_ignore_ascii_case(extension));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let list: String = known().map(|(extension, _)| format!(" .{extension}")).collect();
            Error::foreign(format!("art can only be {verb} these kinds of file:{list}"))
                .in_file(name)
        })
    }

    /// Refuses a file that is too large, or that bears the mark of another kind.
    fn check(self, file: &[u8]) -> Result<(), Error> {
        if file.len() > limits::FILE_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        if matches!(self, Self::Ansi | Self::Utf8Ansi | Self::Bin | Self::Text | Self::PcBoard)
            && let Some((_, kind)) = SIGNATURES.iter().find(|(mark, _)| file.starts_with(mark))
        {
            return Err(Error::foreign(format!("this is {kind}, not what its name says")));
        }
        Ok(())
    }

    /// A file as the bytes that a terminal would be sent.
    pub(crate) fn stream(self, file: &[u8], options: ReadOptions) -> Result<Source<'_>, Error> {
        self.check(file)?;
        match (self, glyphic_core::text::decode(file)) {
            (Self::Text, Ok(text)) if layered::has_anchor(text) => {
                Err(Error::foreign("a layered sprite is not sent byte by byte"))
            }
            (Self::Utf8Ansi, _) | (Self::Text, Ok(_)) => Source::new(file, Encoding::Utf8, options),
            (Self::Ansi | Self::Text, _) => Source::new(file, Encoding::Cp437, options),
            (Self::PcBoard, _) => pcboard::source(file, options),
            _ => Err(Error::foreign("this format is not sent byte by byte")),
        }
    }

    fn read(self, file: &[u8], options: ReadOptions) -> Result<Art, Error> {
        self.check(file)?;
        match self {
            Self::Sprite => {
                let text = glyphic_core::text::decode(file)?;
                let mut art = Art::from(sprite::read(text)?);
                art.sauce = sprite::credit::read(text)?;
                art.layers = sprite::read_layers(text, art.sprite())?;
                art.commented_source = sprite::has_comments(text).then(|| text.into());
                Ok(art)
            }
            Self::Text => match glyphic_core::text::decode(file) {
                Ok(text) if layered::has_anchor(text) => layered::read(text).map(Art::from),
                _ if options.encoding.is_some() || source::has_terminal_codes(file) => {
                    ansi::draw(self.stream(file, options)?)
                }
                text => {
                    source::refuse_utf16(file)?;
                    text::read(text?).map(Art::from)
                }
            },
            Self::Ansi | Self::Utf8Ansi | Self::PcBoard => ansi::draw(self.stream(file, options)?),
            Self::Artworx => adf::read(file),
            Self::IceDraw => idf::read(file),
            Self::Tundra => tundra::read_with(file, options),
            #[cfg(feature = "dur")]
            Self::Durdraw => crate::dur::read(file),
            Self::Bin => bin::read_with(file, options),
            Self::XBin => xbin::read(file),
            #[cfg(feature = "xp")]
            Self::RexPaint => crate::xp::read_art(file),
            _ => Err(Error::foreign("this format is only written")),
        }
    }

    /// Writes art, and gives a phrase for each thing that the file can't hold, such as `the anchor
    /// 3,1`. Where there is none, the file reads back looking the same.
    ///
    /// ```
    /// use glyphic_art::{Art, Format};
    ///
    /// let art = Art::from(glyphic_art::layered::read("1,0\n$8\n<o>")?);
    /// let mut file = Vec::new();
    /// assert_eq!(Format::Text.write(&mut file, &art)?, ["the anchor 1,0"]);
    /// assert_eq!(file, b"<o>\n");
    /// # Ok::<(), glyphic_art::Error>(())
    /// ```
    pub fn write(self, mut out: impl Write, art: &Art) -> Result<Vec<String>, Error> {
        if art.sprite().size().area() == 0 && self != Self::Sprite {
            return Err(Error::no_picture());
        }
        let file = match self {
            #[cfg(feature = "png")]
            Self::Png => {
                let font = art.font_for([art.still()]);
                crate::png::write_in_font(out, art, &font)?;
                return Ok(losses::in_png(art, &font));
            }
            Self::Html => {
                out.write_all(html::write(art).as_bytes())?;
                return Ok(losses::in_html(art));
            }
            #[cfg(feature = "pixels")]
            Self::Gif => {
                let lost = crate::pixels::animation::write(out, art)?;
                return Ok([lost, losses::in_gif(art)].concat());
            }
            Self::Cast => {
                out.write_all(cast::write(art).as_bytes())?;
                return Ok(losses::in_cast(art));
            }
            Self::Sprite if !art.layers().is_empty() => {
                let old = art.commented_source.as_deref().unwrap_or_default();
                let flat = sprite::rewrite_credited("", art.sprite(), art.sauce());
                sprite::write_layers(&flat, art, old).into_bytes()
            }
            Self::Sprite => {
                let old = art.commented_source.as_deref().unwrap_or_default();
                sprite::rewrite_credited(old, &Sprite::from(art.clone()), art.sauce()).into_bytes()
            }
            Self::Text => art.still().to_string().into_bytes(),
            Self::Ansi => ansi::write(art),
            Self::Utf8Ansi => ansi::write_utf8(art.still(), art.palette()).into_bytes(),
            Self::XBin => xbin::write(art),
            #[cfg(feature = "xp")]
            Self::RexPaint => {
                let mut file = Vec::new();
                crate::xp::write(&mut file, art)?;
                file
            }
            _ => return Err(Error::foreign("this format is only read: write XBin or a sprite")),
        };
        out.write_all(&file)?;
        // A photograph's cells take longer to read back than to match and write.
        if self == Self::Utf8Ansi && file.len() <= limits::FILE_BYTES && is_plain_rgb(art.still()) {
            return Ok(losses::beside_cells(art));
        }

        // Reading it back finds every loss, with no list of each format's gaps to keep up.
        Ok(match self.read(&file, ReadOptions::new()) {
            Ok(kept) => losses::between(art, &kept),
            Err(error) => vec![format!("this picture in a form that reads back ({error})")],
        })
    }
}

/// Whether every cell is only a narrow glyph in two 24-bit colours, which a terminal keeps exactly.
fn is_plain_rgb(grid: &Grid) -> bool {
    let is_rgb = |color: Color| color.index().is_none() && !color.is_transparent();
    grid.cells().iter().all(|&cell| {
        let (glyph, fg, bg) = (cell.glyph(), cell.fg(), cell.bg());
        is_drawable(glyph) && is_rgb(fg) && is_rgb(bg) && cell == Cell::new(glyph, fg, bg)
    })
}
