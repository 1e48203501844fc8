//! What a file or standard input holds: art, a picture or a model.

use crate::{model, photo};
use glyphic::art::{self, Format};
use glyphic::{Error, Result, limits};
use glyphic_host::read_limited;
use std::io::Read;
use std::path::Path;

/// The name that stands for standard input.
pub(crate) const STDIN: &str = "-";
/// How files start, and their extensions. What has no mark is taken for ANSI art.
const MARKS: [(&[u8], &str); 13] = [
    (b"glyphic-sprite", "sprite"),
    (b"XBIN\x1A", "xb"),
    (b"\x1F\x8B", "xp"),
    (b"\x041.4", "idf"),
    (b"\x18TUNDRA24", "tnd"),
    (b"\x13TheDraw", "tdf"),
    (b"flf2a", "flf"),
    (b"PK\x03\x04", "zip"),
    (b"\x89PNG", "png"),
    (b"\xFF\xD8\xFF", "jpg"),
    (b"GIF8", "gif"),
    (b"RIFF", "webp"),
    (b"glTF\x02\0", "glb"),
];

pub(crate) struct Source {
    /// Its extension gives the format.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        if path == Path::new(STDIN) {
            return Self::from_stdin();
        }
        Ok(Self { name: path.to_string_lossy().into(), bytes: read_limited(path)? })
    }

    pub(crate) fn from_stdin() -> Result<Self> {
        let mut bytes = Vec::new();
        let mut stdin = std::io::stdin().take(limits::FILE_BYTES as u64 + 1);
        stdin.read_to_end(&mut bytes).map_err(|error| Error::in_file("stdin", error))?;
        let extension = match bytes[..] {
            [] => return Err(Error::new("nothing was piped in, and no file is named")),
            [0x1F, 0x8B, ..] if art::dur::read(&bytes).is_ok() => "dur",
            _ => MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)).map_or("ans", |it| it.1),
        };
        Ok(Self { name: format!("stdin.{extension}"), bytes })
    }
}

/// Refuses a name that is none of the three kinds, and lists them.
pub(crate) fn check_kind(name: &str) -> Result {
    if photo::is_photo(name) || model::is_model(name) {
        return Ok(());
    }
    let Err(error) = Format::for_reading(name) else { return Ok(()) };

    let [pictures, models] = [&photo::EXTENSIONS[..], &model::EXTENSIONS].map(|it| it.join(" ."));
    Err(Error::new(format_args!("{error}; pictures from .{pictures}; and models from .{models}")))
}
