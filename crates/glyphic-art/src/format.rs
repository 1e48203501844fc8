//! Reading and writing a file of any format, chosen by its name.

use crate::ansi::Encoding;
use crate::{
    Art, Error, ErrorKind, ReadOptions, ansi, bin, cast, html, layered, losses, sprite, text, xbin,
};
use glyphic_core::{Sprite, limits};
use std::io::Write;

/// A kind of art file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `.sprite`.
    Sprite,
    /// `.txt`: read as a layered sprite if it starts with an anchor, and always written plain.
    Text,
    /// `.ans`, `.asc`, `.nfo` and `.diz`.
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
}

const EXTENSIONS: &[(&str, Format)] = &[
    #[cfg(feature = "png")]
    ("png", Format::Png),
    ("sprite", Format::Sprite),
    ("txt", Format::Text),
    ("ans", Format::Ansi),
    ("asc", Format::Ansi),
    ("nfo", Format::Ansi),
    ("diz", Format::Ansi),
    ("utf8ans", Format::Utf8Ansi),
    ("bin", Format::Bin),
    ("xb", Format::XBin),
    #[cfg(feature = "xp")]
    ("xp", Format::RexPaint),
    ("html", Format::Html),
    #[cfg(feature = "pixels")]
    ("gif", Format::Gif),
    ("cast", Format::Cast),
];

/// ANSI and BIN have no mark of their own, and would draw any of these as noise.
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x89PNG\r\n", "a PNG image"),
    (b"\xFF\xD8\xFF\xE0", "a JPEG image"),
    (b"\xFF\xD8\xFF\xE1", "a JPEG image"),
    (b"GIF89a", "a GIF image"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1F\x8B\x08", "gzipped data"),
    (b"%PDF-", "a PDF document"),
    (b"\x7FELF", "a program"),
    (b"XBIN\x1A", "an XBin file"),
];

/// Reads art in the format that its name's extension gives, in any letter case. An error names
/// the file.
///
/// This links every reader. A game that knows its format calls that module's `read`.
pub fn read(name: &str, bytes: &[u8]) -> Result<Art, Error> {
    read_with(name, bytes, ReadOptions::new())
}

/// [`read`], with a width or iCE colours for ANSI and BIN.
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
        Self::among(name, "written to", |format| format != Self::Bin)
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

    fn read(self, file: &[u8], options: ReadOptions) -> Result<Art, Error> {
        if file.len() > limits::FILE_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        if matches!(self, Self::Ansi | Self::Utf8Ansi | Self::Bin | Self::Text)
            && let Some((_, kind)) = SIGNATURES.iter().find(|(mark, _)| file.starts_with(mark))
        {
            return Err(Error::foreign(format!("this is {kind}, not what its name says")));
        }
        match self {
            Self::Sprite => {
                let text = glyphic_core::text::decode(file)?;
                let mut art = Art::from(sprite::read(text)?);
                art.sauce = sprite::credit::read(text)?;
                art.commented_source = sprite::has_comments(text).then(|| text.into());
                Ok(art)
            }
            Self::Text => match glyphic_core::text::decode(file)? {
                text if layered::has_anchor(text) => layered::read(text).map(Art::from),
                text => text::read(text).map(Art::from),
            },
            Self::Ansi => ansi::read_with(file, options),
            Self::Utf8Ansi => ansi::decode(file, Encoding::Utf8, options),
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
            Self::Png => return crate::png::write_art(out, art).map(|()| losses::in_png(art)),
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
            Self::Bin => return Err(Error::foreign("BIN is only read: write XBin instead")),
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
        };
        out.write_all(&file)?;
        // Reading it back finds every loss, with no list of each format's gaps to keep up.
        Ok(match self.read(&file, ReadOptions::new()) {
            Ok(kept) => losses::between(art, &kept),
            Err(error) => vec![format!("this picture in a form that reads back ({error})")],
        })
    }
}
