//! Taking a file apart: bytes in order, and pairs of numbers.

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

/// Two whole numbers with a comma, an `x` or spaces between them.
pub(crate) fn pair(text: &str) -> Option<(i32, i32)> {
    let text = text.trim();
    let (x, y) = text.split_once([',', 'x', 'X']).or(text.split_once(char::is_whitespace))?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}
