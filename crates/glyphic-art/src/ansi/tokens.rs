//! Splitting classic ANSI art into characters and control sequences.

use super::Encoding;
use glyphic_core::cp437;

const ESCAPE: u8 = 0x1B;
const BELL: u8 = 0x07;
/// Parameters past this many are dropped.
const MOST_PARAMETERS: usize = 64;

pub(super) enum Token<'a> {
    Glyph(char),
    LineFeed,
    Tab,
    /// `ESC [`, numbers and a final letter. A number that is left out is 0.
    Control(u8, &'a [i32]),
    /// The same with a `?` before the numbers.
    Private(u8, &'a [i32]),
    Ignored,
    /// The data ends inside a sequence.
    Unfinished,
}

pub(super) struct Tokens<'a> {
    rest: &'a [u8],
    encoding: Encoding,
    numbers: Vec<i32>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(data: &'a [u8], encoding: Encoding) -> Self {
        Self { rest: data, encoding, numbers: Vec::new() }
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<Token<'_>> {
        Some(match *self.rest.split_off_first()? {
            b'\n' => Token::LineFeed,
            b'\t' => Token::Tab,
            b'\r' => Token::Ignored,
            ESCAPE => self.escape(),
            byte => Token::Glyph(self.encoding.glyph(byte)),
        })
    }

    fn escape(&mut self) -> Token<'_> {
        let (length, token) = match self.rest {
            [] => (0, Token::Unfinished),
            [b'[', ..] => return self.control(),
            [b'7', ..] => (1, Token::Control(b's', &[])),
            [b'8', ..] => (1, Token::Control(b'u', &[])),
            [b'(' | b')' | b'#' | b'%', 0x30..=0x7E, ..] => (2, Token::Ignored),
            [b']' | b'P' | b'_' | b'^', ..] => match string_length(self.rest) {
                Some(length) => (length, Token::Ignored),
                None => (0, Token::Glyph(cp437::to_char(ESCAPE))),
            },
            _ => (0, Token::Glyph(cp437::to_char(ESCAPE))),
        };
        self.rest = &self.rest[length..];
        token
    }

    /// Reads a sequence of only short numbers and semicolons in one pass, and gives its letter.
    /// Nearly all are such.
    fn plain_control(&mut self) -> Option<u8> {
        const LONG: i32 = 100_000;
        self.numbers.clear();
        let mut number = 0;
        for (at, &byte) in self.rest.iter().enumerate().skip(1) {
            match byte {
                b'0'..=b'9' if number < LONG => number = number * 10 + i32::from(byte - b'0'),
                b';' if self.numbers.len() + 1 < MOST_PARAMETERS => {
                    self.numbers.push(std::mem::take(&mut number));
                }
                0x40..=0x7E => {
                    self.numbers.push(number);
                    self.rest = &self.rest[at + 1..];
                    return Some(byte);
                }
                _ => break,
            }
        }
        None
    }

    fn control(&mut self) -> Token<'_> {
        if let Some(letter) = self.plain_control() {
            return Token::Control(letter, &self.numbers);
        }
        let length = self.rest[1..].iter().take_while(|byte| (0x20..0x40).contains(*byte)).count();
        let body = &self.rest[1..][..length];
        self.rest = &self.rest[1 + length..];
        let letter = match self.rest.first() {
            None => return Token::Unfinished,
            Some(&letter @ 0x40..=0x7E) => letter,
            // A broken sequence ends here, and the byte that broke it is drawn.
            Some(_) => return Token::Ignored,
        };
        self.rest = &self.rest[1..];

        let (private, body) = body.strip_prefix(b"?").map_or((false, body), |body| (true, body));
        self.numbers.clear();
        for parameter in body.split(|&byte| byte == b';').take(MOST_PARAMETERS) {
            let parts = parameter.split(|&byte| byte == b':').take(6);
            if parts.clone().any(|part| number(part).is_none()) {
                return Token::Ignored;
            }
            push_parameter(&mut self.numbers, parts.filter_map(number));
        }
        if private {
            Token::Private(letter, &self.numbers)
        } else {
            Token::Control(letter, &self.numbers)
        }
    }
}

/// Adds a parameter from its parts between colons. Colours written so become the usual form, and
/// other options are dropped.
pub(super) fn push_parameter(numbers: &mut Vec<i32>, parts: impl Iterator<Item = i32>) {
    let start = numbers.len();
    numbers.extend(parts);
    match numbers[start..] {
        [38 | 48, 2, _color_space, _, _, _] => drop(numbers.remove(start + 2)),
        [38 | 48 | 58, 2, _, _, _] | [38 | 48 | 58, 5, _] => {}
        [4, 0] => drop(numbers.splice(start.., [24])),
        [58, _, ..] => drop(numbers.splice(start.., [59])),
        _ => numbers.truncate(start + 1),
    }
}

fn number(digits: &[u8]) -> Option<i32> {
    digits.iter().try_fold(0i32, |number, &digit| {
        Some(number.saturating_mul(10).saturating_add(char::from(digit).to_digit(10)? as i32))
    })
}

/// The length of a title, link or other string for the terminal, with its terminator.
fn string_length(data: &[u8]) -> Option<usize> {
    let end = data.iter().position(|&byte| byte == BELL || byte == ESCAPE)?;
    match data[end..] {
        [BELL, ..] => Some(end + 1),
        [ESCAPE, b'\\', ..] => Some(end + 2),
        _ => None,
    }
}
