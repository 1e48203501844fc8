//! How characters take up cells: their widths, which of them share one, and where lines may break.

mod compose;
#[rustfmt::skip]
mod widths;

pub use compose::compose;

const ZERO_WIDTH_JOINER: char = '\u{200D}';
/// A line of Chinese or Japanese doesn't start with one of the first, or end with one of the second.
const CLOSING: &str = "、。，．！？：；」』）】ー…,.!?:;)";
const OPENING: &str = "「『（【(";

/// The cells that a character takes: 2 for a wide one such as `迷`, 0 for a combining accent, else 1.
///
/// ```
/// assert_eq!(['Ґ', '迷', '🐉', '\u{301}'].map(glyphic_core::glyph_width), [1, 2, 2, 0]);
/// ```
#[inline]
pub fn glyph_width(glyph: char) -> i32 {
    if is_plainly_narrow(glyph) { 1 } else { listed_width(glyph) }
}

/// What most frames are made of, which needs no look at the tables.
#[inline]
pub(crate) const fn is_plainly_narrow(glyph: char) -> bool {
    matches!(glyph, '\0'..='\u{AC}' | '\u{2500}'..='\u{259F}' | '\u{2800}'..='\u{28FF}')
}

/// False for letters, box drawing, blocks and braille, with no branch to guess wrong among them.
#[inline(always)]
pub(crate) fn may_be_wide(code: u32) -> bool {
    let is_among = |first: u32, last: u32| code.wrapping_sub(first) <= last - first;
    !((code < 0x1100)
        | is_among(0x2000, 0x2319)
        | is_among(0x2500, 0x25FC)
        | is_among(0x2800, 0x28FF))
}

#[inline(never)]
fn listed_width(glyph: char) -> i32 {
    let code = u32::from(glyph);
    match code {
        // Common letters, symbols and mosaics, to spare them the walk through the accents.
        0xAE..0x300 | 0x370..0x483 | 0x1CD00..0x1CF00 | 0x1FB00..0x1FC00 => return 1,
        0xE0000..0xE1000 => return 0,
        _ if widths::WIDE.partition_point(|&edge| edge <= code) % 2 == 1 => return 2,
        0x2100..0x2C00 | 0x1F000.. => return 1,
        _ => {}
    }

    let (mut edge, mut width) = (0, 1);
    for &step in &widths::NO_WIDTH {
        edge += u32::from(step);
        if edge > code {
            break;
        }
        width = 1 - width;
    }
    width
}

/// Whether a character fills exactly one cell. See [`glyph_width`] for the others.
///
/// NUL counts: it is the blank at the start of code page 437.
#[inline]
pub fn is_drawable(glyph: char) -> bool {
    match glyph {
        '\0' | ' '..='~' | '\u{2500}'..='\u{259F}' | '\u{2800}'..='\u{28FF}' => true,
        // Line separators and flag halves: terminals disagree on their width.
        '\u{2028}' | '\u{2029}' | '\u{1F1E6}'..='\u{1F1FF}' => false,
        _ => !matches!(glyph, ..'\u{A0}') && glyph_width(glyph) == 1,
    }
}

/// The glyphs that text is drawn with, each with the byte that it starts at. A letter and its
/// accents are one, and so are the parts of an emoji. None has a [width](glyph_width) of 0.
///
/// ```
/// assert!(glyphic_core::glyphs("e\u{301}迷!").eq([(0, 'é'), (3, '迷'), (6, '!')]));
/// ```
pub fn glyphs(text: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let mut rest = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = rest.find(|&(_, glyph)| glyph_width(glyph) > 0)?;
        let mut cluster = Cluster::new(first);
        while rest.next_if(|&(_, next)| cluster.take(next)).is_some() {}
        Some((start, cluster.glyph))
    })
}

/// Characters that are drawn as one glyph.
#[derive(Clone, Copy)]
pub(crate) struct Cluster {
    pub(crate) glyph: char,
    is_joining: bool,
}

impl Cluster {
    pub(crate) fn new(glyph: char) -> Self {
        Self { glyph, is_joining: false }
    }

    /// Takes in the next character if it belongs to this glyph, and tells whether it did.
    #[inline]
    pub(crate) fn take(&mut self, next: char) -> bool {
        !is_plainly_narrow(next) && self.take_rare(next)
    }

    fn take_rare(&mut self, next: char) -> bool {
        let is_emoji = |glyph| matches!(glyph, '\u{2190}'..='\u{2BFF}' | '\u{1F300}'..='\u{1FAFF}');
        let is_skin_tone = matches!(next, '\u{1F3FB}'..='\u{1F3FF}');
        let is_joined = std::mem::replace(&mut self.is_joining, next == ZERO_WIDTH_JOINER);

        if glyph_width(next) == 0 {
            self.glyph = compose(self.glyph, next);
            return true;
        }
        is_emoji(self.glyph) && (is_skin_tone || is_joined && is_emoji(next))
    }
}

/// Whether a line may end between two glyphs with no space, as in Chinese and Japanese.
pub(crate) fn may_break_between(before: char, after: char) -> bool {
    // Korean is wide too, but has spaces between its words.
    let needs_no_space = |glyph| glyph_width(glyph) == 2 && !matches!(glyph, '가'..='힣');
    let is_among = |glyph, marks: &str| marks.chars().any(|mark| mark == glyph);
    (needs_no_space(before) || needs_no_space(after))
        && !is_among(before, OPENING)
        && !is_among(after, CLOSING)
}
