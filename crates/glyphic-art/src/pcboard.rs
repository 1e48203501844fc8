//! PCBoard: classic ANSI art, with codes that start with `@` in place of escape sequences.

use crate::Encoding;
use crate::ansi;
use crate::ansi::source::Source;
use crate::colors::swap_order;
use crate::{Art, Error, ErrorKind, ReadOptions};
use glyphic_core::limits;

/// Reads a `.pcb` file. Backgrounds 8 to F are bright.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    ansi::draw(source(bytes, ReadOptions::new())?)
}

/// The file as the ANSI art that a board would send.
pub(crate) fn source(bytes: &[u8], options: ReadOptions) -> Result<Source<'_>, Error> {
    let options = options.with_encoding(options.encoding.unwrap_or(Encoding::Cp437));
    let source = Source::new(bytes, Encoding::Cp437, options)?;
    let (mut rest, mut sent) = (&*source.data, Vec::new());
    while let Some(&byte) = rest.split_off_first() {
        match (byte == b'@').then(|| code(rest)).flatten() {
            Some((length, sequence)) => {
                sent.extend(sequence.bytes());
                rest = &rest[length..];
            }
            None => sent.push(byte),
        }
        if sent.len() > limits::FILE_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
    }
    Ok(Source { data: sent.into(), ..source })
}

/// The length of the code after an `@`, and its sequence. A macro such as `@USER@` stays text.
fn code(after: &[u8]) -> Option<(usize, String)> {
    if let [b'X', bg, fg, ..] = *after {
        let index = |digit| Some(swap_order(char::from(digit).to_digit(16)? as u8));
        return Some((3, format!("\x1b[38;5;{};48;5;{}m", index(fg)?, index(bg)?)));
    }
    let length = after.iter().take("POS:1000@".len()).position(|&byte| byte == b'@')?;
    let sequence = match str::from_utf8(&after[..length]).ok()? {
        "CLS" => "\x1b[2J".into(),
        "CLREOL" => "\x1b[K".into(),
        "POFF" | "PON" | "QOFF" | "QON" | "PAUSE" | "WAIT" | "MORE" | "BEEP" => String::new(),
        word => format!("\x1b[{}G", word.strip_prefix("POS:")?.parse::<u16>().ok()?),
    };
    Some((length + 1, sequence))
}
