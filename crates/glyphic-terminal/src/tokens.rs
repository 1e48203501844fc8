//! Cuts a terminal's input into characters and sequences.
//!
//! Parsers of a terminal's output don't fit. In input, ESC also means Escape and Alt, so `ESC P`
//! must not start a string; some sequences end in raw bytes; and a code point overflows 16 bits.

const ESC: u8 = 0x1b;
/// Far longer than a key with the text of an input method.
const LONGEST_SEQUENCE: usize = 4096;

#[derive(Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Char(char),
    /// ESC and a character.
    Alt(char),
    /// `ESC [`, parameters, and a last byte.
    Csi(&'a str, u8),
    /// `ESC O`, perhaps parameters, and a last byte.
    Ss3(&'a str, u8),
    /// `ESC [ [` and a letter: F1 to F5 in the Linux console.
    ConsoleFunction(u8),
    /// `ESC [ M`, and a button, a column and a row, each 32 too large.
    OldMouse([u8; 3]),
    Junk,
}

/// The first token and its length, or `None` if more bytes are needed to tell.
pub(crate) fn first(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    match *bytes {
        [] | [ESC] | [ESC, b'[', b'['] => None,
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => Some((Token::ConsoleFunction(letter), 4)),
        [ESC, b'[', b'M', ..] => old_mouse(&bytes[3..]),
        [ESC, b'[', ..] => sequence(bytes, Token::Csi),
        [ESC, b'O', ..] => sequence(bytes, Token::Ss3),
        // Ctrl+C stays Ctrl+C, however soon after Escape.
        [ESC, next, ..] if next < b' ' && next != b'\r' => Some((Token::Char(ESC.into()), 1)),
        [ESC, ..] => match character(&bytes[1..])? {
            (Token::Char(typed), length) => Some((Token::Alt(typed), 1 + length)),
            _ => Some((Token::Char(ESC.into()), 1)),
        },
        _ => character(bytes),
    }
}

/// What a start of a sequence means if nothing follows it, where it is a key by itself.
pub(crate) fn alone(bytes: &[u8]) -> Option<Token<'static>> {
    match *bytes {
        [ESC] => Some(Token::Char(ESC.into())),
        [ESC, typed @ (b'[' | b'O')] => Some(Token::Alt(typed.into())),
        _ => None,
    }
}

fn character(bytes: &[u8]) -> Option<(Token<'static>, usize)> {
    match str::from_utf8(&bytes[..bytes.len().min(4)]) {
        Err(error) if error.valid_up_to() == 0 => Some((Token::Junk, error.error_len()?)),
        _ => {
            let typed = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()?;
            Some((Token::Char(typed), typed.len_utf8()))
        }
    }
}

fn sequence<'a>(
    bytes: &'a [u8],
    token: fn(&'a str, u8) -> Token<'a>,
) -> Option<(Token<'a>, usize)> {
    let body = &bytes[2..bytes.len().min(LONGEST_SEQUENCE)];
    let Some(end) = body.iter().position(|byte| !(b'0'..=b'?').contains(byte)) else {
        return (bytes.len() >= LONGEST_SEQUENCE).then_some((Token::Junk, LONGEST_SEQUENCE));
    };
    match body[end] {
        // rxvt ends a key that has Shift with a dollar sign.
        last @ (b'@'..=b'~' | b'$') => {
            Some((token(str::from_utf8(&body[..end]).ok()?, last), end + 3))
        }
        // The sequence was cut off, and this byte belongs to the next key.
        _ => Some((alone(&bytes[..end + 2]).unwrap_or(Token::Junk), end + 2)),
    }
}

fn old_mouse(after: &[u8]) -> Option<(Token<'static>, usize)> {
    // A place past the 223rd is sent as 0. Any other control character is the next key's.
    if let Some(cut) = after.iter().take(3).position(|byte| (1..b' ').contains(byte)) {
        return Some((Token::Junk, 3 + cut));
    }
    Some((Token::OldMouse(*after.first_chunk()?), 6))
}
