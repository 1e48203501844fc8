//! A file's bytes as text, and that text as lines, for every text format.

use std::borrow::Cow;
use unicode_bom::Bom;

/// Why a file is not text that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// Its byte-order mark names another encoding.
    #[error("this is {0} text: save it as UTF-8")]
    Encoding(&'static str),
    /// This line has bytes that are not UTF-8.
    #[error("this is not UTF-8 text: save it as UTF-8")]
    NotUtf8(usize),
}

impl TextError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        match *self {
            Self::Encoding(_) => 1,
            Self::NotUtf8(line) => line,
        }
    }
}

/// The text of a format in which every character matters.
pub fn decode(file: &[u8]) -> Result<&str, TextError> {
    let bytes = without_mark(file)?;
    str::from_utf8(bytes).map_err(|error| {
        TextError::NotUtf8(bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count())
    })
}

/// The text of a format that is ASCII but for its names and comments, which may be in any code page.
pub fn decode_lossy(file: &[u8]) -> Result<Cow<'_, str>, TextError> {
    Ok(String::from_utf8_lossy(without_mark(file)?))
}

/// A file after its byte-order mark. A decoder for other encodings would outweigh a small page.
pub fn without_mark(file: &[u8]) -> Result<&[u8], TextError> {
    match Bom::from(file) {
        Bom::Utf8 => Ok(&file[Bom::Utf8.len()..]),
        Bom::Utf16Be | Bom::Utf16Le => Err(TextError::Encoding("UTF-16")),
        Bom::Utf32Be | Bom::Utf32Le => Err(TextError::Encoding("UTF-32")),
        _ => Ok(file),
    }
}

/// The lines of a text and their numbers, without a byte-order mark or line ends of any kind.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_encoding_is_named() {
        assert_eq!(decode(b"\xef\xbb\xbfa"), Ok("a"));
        assert_eq!(decode(b"\xef\xbb\xbfa\n\xe9"), Err(TextError::NotUtf8(2)));
        assert_eq!(decode(b"\xff\xfea\0"), Err(TextError::Encoding("UTF-16")));
        assert_eq!(decode_lossy(b"\xfe\xff\0a"), Err(TextError::Encoding("UTF-16")));
        assert_eq!(decode_lossy(b"\xff\xfe\0\0a\0\0\0"), Err(TextError::Encoding("UTF-32")));
    }
}
