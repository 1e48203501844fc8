//! FIGlet's `.flf` fonts, and TOIlet's `.tlf`, which are the same in UTF-8.

use super::smush::Layout;
use super::{BannerFont, HARD_BLANK, Letter, spend, uncolored};
use crate::{Error, ErrorKind};
use glyphic_core::{limits, text};
use std::collections::BTreeMap;

/// These follow ASCII in every font, with no code before them.
const GERMAN: &str = "ÄÖÜäöüß";
const TALLEST: i32 = 256;

pub(super) fn read(bytes: &[u8]) -> Result<BannerFont, Error> {
    let bytes = text::without_mark(bytes)?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Error::foreign("this font is zipped: unpack it first"));
    }
    if !bytes.starts_with(b"flf2") && !bytes.starts_with(b"tlf2") {
        return Err(Error::foreign("this is not a FIGlet or TheDraw font"));
    }
    let latin1 = |_| bytes.iter().map(|&byte| char::from(byte)).collect();
    let text = str::from_utf8(bytes).map_or_else(latin1, String::from);
    let mut lines = text::lines(&text);

    let (_, first) = lines.next().unwrap_or_default();
    let header = Header::read(first).map_err(|error| error.at_line(1))?;
    let mut lines = lines.skip(header.comment_lines).peekable();
    let mut required = (' '..='~').chain(GERMAN.chars());
    let (mut letters, mut cells_used) = (BTreeMap::new(), 0);
    loop {
        let next = required.next();
        // Many fonts stop after ASCII.
        let may_end = next.is_none_or(|character| !character.is_ascii());
        if may_end {
            while lines.next_if(|(_, line)| line.trim().is_empty()).is_some() {}
        }
        let character = match (next, lines.peek()) {
            (_, None | Some((_, "\x1A"))) if may_end => break,
            (None, Some(&(_, tag))) => {
                // FIGlet takes whatever follows the last letter for a remark.
                let Some(code) = code(tag) else { break };
                lines.next();
                u32::try_from(code).ok().and_then(char::from_u32)
            }
            _ => next,
        };

        let letter = header.letter(&mut lines)?;
        spend(&mut cells_used, &letter)?;
        letters.extend(character.map(|character| (character, letter)));
    }
    let Header { height, layout, right_to_left, .. } = header;
    Ok(BannerFont { name: String::new(), height, letters, layout, gap: 0, right_to_left })
}

struct Header {
    hard_blank: char,
    height: usize,
    comment_lines: usize,
    layout: Layout,
    right_to_left: bool,
}

impl Header {
    fn read(line: &str) -> Result<Self, Error> {
        let mut rest = line.chars();
        let hard_blank = rest.nth("flf2a".len()).unwrap_or('$');
        let words = rest.as_str().split_whitespace();
        let numbers: Vec<i32> = words.map_while(|word| word.parse().ok()).collect();
        let [height @ 1..=TALLEST, _baseline, _longest, old, comments @ (0..), ref more @ ..] =
            numbers[..]
        else {
            return Err(Error::expected("a FIGlet header such as `flf2a$ 6 5 16 15 11`", line));
        };
        Ok(Self {
            hard_blank,
            height: height as usize,
            comment_lines: comments as usize,
            layout: more.get(1).map_or(Layout::from_old(old), |&full| Layout(full)),
            right_to_left: more.first() == Some(&1),
        })
    }

    fn letter<'a>(
        &self,
        lines: &mut impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Letter, Error> {
        let mut rows = Vec::new();
        for _ in 0..self.height {
            let (number, line) = lines.next().ok_or(ErrorKind::Truncated("its letters"))?;
            // A row ends in a mark of the font's choice, once or twice.
            let line = line.trim_ascii_end();
            let row = line.trim_end_matches(line.chars().next_back().unwrap_or('@'));
            if row.chars().count() > limits::COLUMNS as usize {
                let cause = format!("a letter is wider than {} columns", limits::COLUMNS);
                return Err(Error::invalid(cause).at_line(number));
            }
            let cells = row.chars().map(|glyph| match glyph {
                _ if glyph == self.hard_blank => uncolored(HARD_BLANK),
                _ if glyph.is_control() => uncolored(' '),
                _ => uncolored(glyph),
            });
            rows.push(cells.collect());
        }
        Ok(Letter::new(rows))
    }
}

/// The number that starts a line, written as in C.
fn code(tag: &str) -> Option<i64> {
    let word = tag.split_whitespace().next()?.to_ascii_lowercase();
    let (sign, digits) = word.strip_prefix('-').map_or((1, &*word), |digits| (-1, digits));
    let (digits, radix) = match digits.strip_prefix("0x") {
        Some(hex) => (hex, 16),
        None if digits.starts_with('0') => (digits, 8),
        None => (digits, 10),
    };
    Some(sign * i64::from(u32::from_str_radix(digits, radix).ok()?))
}
