//! Telling classic art from what a tool wrote for a terminal. Every reader asks here.

use super::CLASSIC_WIDTH;
use crate::sauce::END_OF_FILE;
use crate::{Encoding, Error, ReadOptions, Sauce};
use glyphic_core::text::{self, TextError};
use std::borrow::Cow;

/// Sequences that today's tools write, and DOS's didn't.
const TERMINAL_MARKS: [&[u8]; 8] =
    [b"\x1b[?25", b"\x1b[?7l", b"\x1b]", b"\x1b(B", b"38;5;", b"48;5;", b"38;2;", b"48;2;"];
/// What a block followed by a shade or a line in CP437 happens to spell in UTF-8.
const ACCIDENTS: std::ops::RangeInclusive<char> = '\u{6C0}'..='\u{7FF}';

/// A file of ANSI art, taken apart.
pub(crate) struct Source<'a> {
    pub(crate) data: Cow<'a, [u8]>,
    pub(crate) encoding: Encoding,
    pub(crate) sauce: Option<Sauce>,
    /// With what SAUCE adds to them.
    pub(crate) options: ReadOptions,
}

impl<'a> Source<'a> {
    /// `usual` is the encoding that the file's name suggests, for when its bytes don't tell.
    pub(crate) fn new(
        file: &'a [u8],
        usual: Encoding,
        options: ReadOptions,
    ) -> Result<Self, Error> {
        let (whole, sauce) = Sauce::split(file);
        let marked = whole.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default();
        let (mut data, encoding) = match options.encoding {
            Some(classic @ (Encoding::Cp437 | Encoding::Latin1)) => (marked, classic),
            chosen => {
                let data = text::without_mark(marked)?;
                if sauce.is_none() {
                    refuse_utf16(whole)?;
                }
                let by_mark = (data.len() < marked.len()).then_some(Encoding::Utf8);
                (data, chosen.or(by_mark).unwrap_or_else(|| guess(data, sauce.as_ref(), usual)))
            }
        };
        if encoding == Encoding::Utf8 {
            data = without_cut_character(data);
            text::decode(data)?;
        }

        let options = options.or(sauce.as_ref());
        Ok(Self { data: with_line_feeds(data, encoding), encoding, sauce, options })
    }
}

fn guess(data: &[u8], sauce: Option<&Sauce>, usual: Encoding) -> Encoding {
    let classic =
        if sauce.is_some_and(Sauce::is_amiga) { Encoding::Latin1 } else { Encoding::Cp437 };
    let Ok(text) = str::from_utf8(without_cut_character(data)) else {
        return if usual == Encoding::Utf8 && sauce.is_none() { usual } else { classic };
    };

    let is_for_terminal = if usual == Encoding::Utf8 {
        true
    } else if sauce.is_some() {
        // Art editors write these, so it takes more than two bytes that happen to fit.
        text.chars().any(|character| character.len_utf8() > 2)
    } else if data.is_ascii() {
        is_ascii_for_terminal(data)
    } else {
        text.chars().any(|character| !character.is_ascii() && !ACCIDENTS.contains(&character))
    };
    if is_for_terminal { Encoding::Utf8 } else { classic }
}

/// Plain ASCII is the same in every encoding, so only its habits tell.
fn is_ascii_for_terminal(data: &[u8]) -> bool {
    let has = |part: &[u8]| data.windows(part.len()).any(|window| window == part);
    // A terminal shows nothing for these, and DOS shows faces, suits and arrows.
    let has_dos_glyphs = data.iter().any(|byte| matches!(byte, 1..=6 | 0x10..=0x19 | 0x1C..=0x1F));
    // Short rows of plain text look the same either way, and keep the classic width.
    let is_plain =
        |row: &[u8]| row.len() < CLASSIC_WIDTH as usize && !row.iter().any(u8::is_ascii_control);
    let rules_differ = || !data.split(|&byte| byte == b'\n').all(is_plain);
    TERMINAL_MARKS.into_iter().any(has)
        || has(b"\n") && !has(b"\r\n") && !has_dos_glyphs && rules_differ()
}

/// Whether text has more for a terminal to follow than tabs and line ends.
pub(crate) fn has_terminal_codes(text: &[u8]) -> bool {
    let returns_in_a_row = |pair: &[u8]| pair[0] == b'\r' && !b"\r\n".contains(&pair[1]);
    text.iter().any(|byte| b"\x1b\x08".contains(byte))
        || text.contains(&b'\n') && text.windows(2).any(returns_in_a_row)
}

/// With no byte-order mark, UTF-16 art shows in every other byte: 0 for ASCII, 0x25 for boxes.
pub(crate) fn refuse_utf16(file: &[u8]) -> Result<(), TextError> {
    let pairs = file.as_chunks::<2>().0;
    let pairs = &pairs[..pairs.len().min(1000)];
    let count =
        |side: usize, bytes: &[u8]| pairs.iter().filter(|it| bytes.contains(&it[side])).count();
    let is_high = |side: usize| {
        let is_mostly_known = count(side, &[0, 0x04, 0x25, 0x28]) * 4 >= pairs.len() * 3;
        let has_line_ends = count(1 - side, b"\n") > 0;
        is_mostly_known
            && count(side, &[0]) > usize::from(!has_line_ends)
            && count(side, b"\n\x1b") == 0
    };
    // A run of NULs, which are blanks in CP437, fills both bytes.
    if !pairs.contains(&[0, 0]) && (is_high(0) || is_high(1)) {
        return Err(TextError::Encoding("UTF-16"));
    }
    Ok(())
}

/// UTF-8 art without the part of a character that it was cut in, if it has others like it.
fn without_cut_character(data: &[u8]) -> &[u8] {
    match str::from_utf8(data) {
        Err(error) if error.error_len().is_none() && !data[..error.valid_up_to()].is_ascii() => {
            &data[..error.valid_up_to()]
        }
        _ => data,
    }
}

/// The old Mac OS ended lines with CR alone. In a terminal, one CR is more likely a rewritten row.
fn with_line_feeds(data: &[u8], encoding: Encoding) -> Cow<'_, [u8]> {
    let least = if encoding == Encoding::Utf8 { 2 } else { 1 };
    if data.contains(&b'\n') || data.iter().filter(|&&byte| byte == b'\r').count() < least {
        return data.into();
    }
    data.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
}
