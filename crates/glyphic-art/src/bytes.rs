//! Taking a file apart: bytes in order, or numbered lines.

use crate::{Error, ErrorKind};

/// The bytes not yet read. Each call names the `part` to blame if the file ends there.
pub(crate) struct Bytes<'a>(pub(crate) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(crate) fn take(&mut self, count: usize, part: &'static str) -> Result<&'a [u8], Error> {
        Ok(self.0.split_off(..count).ok_or(ErrorKind::Truncated(part))?)
    }

    pub(crate) fn array<const N: usize>(&mut self, part: &'static str) -> Result<[u8; N], Error> {
        let (first, rest) = self.0.split_first_chunk().ok_or(ErrorKind::Truncated(part))?;
        self.0 = rest;
        Ok(*first)
    }

    /// A little-endian number.
    pub(crate) fn i32(&mut self, part: &'static str) -> Result<i32, Error> {
        self.array(part).map(i32::from_le_bytes)
    }
}

/// The lines of a text and their numbers, without a byte-order mark or line ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Two whole numbers with a comma, an `x` or spaces between them.
pub(crate) fn pair(text: &str) -> Option<(i32, i32)> {
    let text = text.trim();
    let (x, y) = text.split_once([',', 'x', 'X']).or(text.split_once(char::is_whitespace))?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

/// Bytes as text, or an error with the first line that is not UTF-8.
pub(crate) fn utf8(bytes: &[u8]) -> Result<&str, Error> {
    str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        let cause = "this is not UTF-8 text: save it as UTF-8 or, if it is CP437 art, name it .ans";
        Error::foreign(cause).at_line(line)
    })
}
