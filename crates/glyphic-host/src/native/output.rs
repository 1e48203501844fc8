//! What `--out` names.

use std::path::PathBuf;

/// A file to write, and what goes in it.
#[derive(Clone, Debug)]
pub(super) struct Output {
    pub(super) path: PathBuf,
    pub(super) format: Format,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    Text,
    Png,
    Utf8Ans,
    Wav,
    #[cfg(feature = "animation")]
    Gif,
    #[cfg(feature = "animation")]
    Cast,
}

const FORMATS: &[(&str, Format)] = &[
    ("txt", Format::Text),
    ("png", Format::Png),
    ("utf8ans", Format::Utf8Ans),
    ("wav", Format::Wav),
    #[cfg(feature = "animation")]
    ("gif", Format::Gif),
    #[cfg(feature = "animation")]
    ("cast", Format::Cast),
];

impl Output {
    pub(super) fn for_path(path: PathBuf) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        match FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.0)) {
            Some(&(_, format)) => Ok(Self { path, format }),
            None => {
                let known: Vec<_> = FORMATS.iter().map(|format| format.0).collect();
                Err(format!("the name must end in .{}", known.join(", .")))
            }
        }
    }
}
