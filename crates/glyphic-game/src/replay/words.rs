//! The words of a line. A word in quotes can hold any bytes.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// What is left of a line.
pub(super) struct Words<'a>(pub(super) &'a str);

impl<'a> Words<'a> {
    pub(super) fn is_done(&mut self) -> bool {
        self.0 = self.0.trim_start();
        self.0.is_empty() || self.0.starts_with('#')
    }

    /// The next word as it stands. A `#` ends it and the line.
    pub(super) fn bare(&mut self) -> Option<&'a str> {
        (!self.is_done()).then(|| {
            let end = self.0.find(|c: char| c.is_whitespace() || c == '#');
            let word;
            (word, self.0) = self.0.split_at(end.unwrap_or(self.0.len()));
            word
        })
    }

    /// The next word, which may be in quotes.
    pub(super) fn bytes(&mut self) -> Result<Option<Cow<'a, [u8]>>, &'static str> {
        if self.is_done() || !self.0.starts_with('"') {
            return Ok(self.bare().map(|word| word.as_bytes().into()));
        }
        let (mut bytes, mut rest) = (Vec::new(), &self.0.as_bytes()[1..]);
        loop {
            let byte;
            (byte, rest) = match rest {
                [] => return Err("a quote is not closed"),
                [b'"', rest @ ..] => {
                    self.0 = &self.0[self.0.len() - rest.len()..];
                    return Ok(Some(bytes.into()));
                }
                [b'\\', b'n', rest @ ..] => (Some(b'\n'), rest),
                [b'\\', b'x', high, low, rest @ ..] => (hex(*high, *low), rest),
                [b'\\', byte @ (b'"' | b'\\'), rest @ ..] => (Some(*byte), rest),
                [b'\\', rest @ ..] => (None, rest),
                [byte, rest @ ..] => (Some(*byte), rest),
            };
            bytes.push(byte.ok_or(r#"in quotes, a backslash starts \\, \", \n or \xHH"#)?);
        }
    }
}

fn hex(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// Prints bytes as a word in quotes.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let escape = |f: &mut fmt::Formatter, bytes: &[u8]| {
            bytes.iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))
        };
        f.write_char('"')?;
        for chunk in self.0.utf8_chunks() {
            for c in chunk.valid().chars() {
                match c {
                    '\n' => f.write_str("\\n")?,
                    '"' | '\\' => write!(f, "\\{c}")?,
                    _ if c.is_control() => escape(f, c.encode_utf8(&mut [0; 4]).as_bytes())?,
                    _ => f.write_char(c)?,
                }
            }
            escape(f, chunk.invalid())?;
        }
        f.write_char('"')
    }
}
