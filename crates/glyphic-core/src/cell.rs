//! One character and its colours.

use crate::{Color, cp437};
use std::fmt;

const GLYPH: u32 = 0x1F_FFFF;
const LEFT_HALF: u32 = 1 << 22;
const RIGHT_HALF: u32 = 1 << 23;
const HALVES: u32 = LEFT_HALF | RIGHT_HALF;
const BLINK: u32 = 1 << 24;
const UNDERLINE: u32 = 1 << 25;

/// How text is drawn. Calls that take one also take a [`Color`], which leaves the background as it
/// is, or a `(foreground, background)` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Style(Cell);

impl Style {
    /// Text in `fg` on `bg`.
    pub const fn new(fg: Color, bg: Color) -> Self {
        Self(Cell::new(' ', fg, bg))
    }

    /// The same, blinking.
    #[must_use]
    pub const fn blinking(self) -> Self {
        Self(self.0.with_blink(true))
    }

    /// The same, underlined.
    #[must_use]
    pub const fn underlined(self) -> Self {
        Self(self.0.with_underline(true))
    }

    /// A cell that shows `glyph` in this style.
    #[inline]
    pub const fn cell(self, glyph: char) -> Cell {
        self.0.with_glyph(glyph)
    }
}

impl From<Color> for Style {
    fn from(fg: Color) -> Self {
        Self::new(fg, Color::TRANSPARENT)
    }
}

impl From<(Color, Color)> for Style {
    fn from((fg, bg): (Color, Color)) -> Self {
        Self::new(fg, bg)
    }
}

/// One character, a foreground and a background.
///
/// Calls that take a cell also take `('@', fg)`, `('@', fg, bg)`, or a lone [`Color`] for a blank
/// of that colour.
///
/// A [wide](crate::glyph_width) character is drawn as two cells that both hold it: a
/// [left half](Self::is_left_half) and a [right half](Self::is_right_half). They show in the left
/// one's colours, and a half without the other shows as a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Presenters compare rows as bytes, which needs three words and no padding.
#[repr(C)]
pub struct Cell {
    glyph_and_flags: u32,
    fg: Color,
    bg: Color,
}

impl Cell {
    /// A space on black: what a frame starts as.
    pub const BLANK: Self = Self::new(' ', Color::LIGHT_GREY, Color::BLACK);
    /// Covers nothing and cannot be hit.
    pub const TRANSPARENT: Self = Self::new(' ', Color::TRANSPARENT, Color::TRANSPARENT);
    /// The loud `?` shown for a character that the font lacks or that doesn't fit its cell.
    pub const UNKNOWN: Self = Self::new('?', Color::hex(0xFFFF55), Color::hex(0xAA0000));

    /// A cell that shows `glyph` in `fg` on `bg`.
    #[inline]
    pub const fn new(glyph: char, fg: Color, bg: Color) -> Self {
        Self { glyph_and_flags: glyph as u32, fg, bg }
    }

    /// A cell of two square dots, one over the other. Either may be transparent. A glyph that is
    /// drawn over it later stands on the lower colour.
    ///
    /// ```
    /// # use glyphic_core::*;
    /// assert_eq!(Cell::from_halves(Color::RED, Color::BLUE), Cell::new('▀', Color::RED, Color::BLUE));
    /// assert_eq!(Cell::from_halves(Color::TRANSPARENT, Color::BLUE).glyph(), '▄');
    /// assert!(Cell::from_halves(Color::TRANSPARENT, Color::TRANSPARENT).is_transparent());
    /// ```
    #[inline]
    pub const fn from_halves(upper: Color, lower: Color) -> Self {
        if upper.is_transparent() {
            Self::new('▄', lower, upper)
        } else if upper.bits() == lower.bits() {
            Self::new('█', upper, lower)
        } else {
            Self::new('▀', upper, lower)
        }
    }

    /// A cell from PC text mode: a CP437 byte, and an attribute with the background in its high
    /// nibble. All 16 backgrounds are colours; none blinks.
    #[inline]
    pub const fn from_cp437(byte: u8, attribute: u8) -> Self {
        Self::new(
            cp437::to_char(byte),
            Color::indexed(attribute & 15),
            Color::indexed(attribute >> 4),
        )
    }

    /// The CP437 byte and attribute, if the glyph is in CP437 and both colours are among the 16.
    pub fn to_cp437(self) -> Option<(u8, u8)> {
        let nibble = |color: Color| color.index().filter(|&index| index < 16);
        Some((cp437::from_char(self.glyph())?, nibble(self.bg)? << 4 | nibble(self.fg)?))
    }

    /// The character.
    #[inline]
    pub const fn glyph(self) -> char {
        match char::from_u32(self.code_point()) {
            Some(glyph) => glyph,
            None => '?',
        }
    }

    /// The character as a number, which is quicker to get than [`glyph`](Self::glyph).
    #[doc(hidden)]
    #[inline]
    pub const fn code_point(self) -> u32 {
        self.glyph_and_flags & GLYPH
    }

    /// The character and which half of it this is, as a number. It is the code point of a cell
    /// that is no half.
    #[doc(hidden)]
    #[inline]
    pub const fn shape(self) -> u32 {
        self.glyph_and_flags & (GLYPH | HALVES)
    }

    /// Whether it is the first of a wide character's two cells.
    #[inline]
    pub const fn is_left_half(self) -> bool {
        self.glyph_and_flags & LEFT_HALF != 0
    }

    /// Whether it is the second of a wide character's two cells.
    #[inline]
    pub const fn is_right_half(self) -> bool {
        self.glyph_and_flags & RIGHT_HALF != 0
    }

    /// Whether it is either of a wide character's two cells.
    #[doc(hidden)]
    #[inline]
    pub const fn is_half(self) -> bool {
        self.glyph_and_flags & HALVES != 0
    }

    /// The left and the right half of a cell whose character is wide, for code that fills a row of
    /// cells itself. [`Draw::put`](crate::Draw::put) needs no such help.
    #[inline]
    pub const fn wide_halves(self) -> [Self; 2] {
        let whole = self.with_flag(HALVES, false);
        [whole.with_flag(LEFT_HALF, true), whole.with_flag(RIGHT_HALF, true)]
    }

    /// Whether this cell and the one on its right are the two halves of one character.
    #[doc(hidden)]
    #[inline]
    pub const fn pairs_with(self, right: Self) -> bool {
        self.is_left_half() && self.shape() ^ right.shape() == HALVES
    }

    /// The glyph's colour.
    #[inline]
    pub const fn fg(self) -> Color {
        self.fg
    }

    /// The colour behind the glyph.
    #[inline]
    pub const fn bg(self) -> Color {
        self.bg
    }

    /// Whether the glyph blinks.
    #[inline]
    pub const fn blinks(self) -> bool {
        self.glyph_and_flags & BLINK != 0
    }

    /// Whether the glyph is underlined.
    #[inline]
    pub const fn is_underlined(self) -> bool {
        self.glyph_and_flags & UNDERLINE != 0
    }

    /// Whether both colours are transparent, so that the cell covers nothing.
    #[inline]
    pub const fn is_transparent(self) -> bool {
        self.fg.is_transparent() && self.bg.is_transparent()
    }

    /// The same cell with another character, of which it is no half.
    #[inline]
    #[must_use]
    pub const fn with_glyph(self, glyph: char) -> Self {
        Self { glyph_and_flags: self.glyph_and_flags & !(GLYPH | HALVES) | glyph as u32, ..self }
    }

    /// The same cell with another foreground.
    #[inline]
    #[must_use]
    pub const fn with_fg(self, fg: Color) -> Self {
        Self { fg, ..self }
    }

    /// The same cell with another background.
    #[inline]
    #[must_use]
    pub const fn with_bg(self, bg: Color) -> Self {
        Self { bg, ..self }
    }

    /// The same cell, blinking or not.
    #[inline]
    #[must_use]
    pub const fn with_blink(self, on: bool) -> Self {
        self.with_flag(BLINK, on)
    }

    /// The same cell, underlined or not.
    #[inline]
    #[must_use]
    pub const fn with_underline(self, on: bool) -> Self {
        self.with_flag(UNDERLINE, on)
    }

    /// This cell laid over `under`. A transparent background keeps the background beneath, and a
    /// transparent foreground keeps the glyph beneath.
    #[inline]
    #[must_use]
    pub const fn over(self, under: Self) -> Self {
        let front = if self.fg.is_transparent() { under } else { self };
        front.with_bg(self.bg.or(under.bg))
    }

    #[inline]
    const fn with_flag(self, flag: u32, on: bool) -> Self {
        let flag_now = if on { flag } else { 0 };
        Self { glyph_and_flags: self.glyph_and_flags & !flag | flag_now, ..self }
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::TRANSPARENT
    }
}

impl From<(char, Color)> for Cell {
    #[inline]
    fn from((glyph, fg): (char, Color)) -> Self {
        Self::new(glyph, fg, Color::TRANSPARENT)
    }
}

impl From<(char, Color, Color)> for Cell {
    #[inline]
    fn from((glyph, fg, bg): (char, Color, Color)) -> Self {
        Self::new(glyph, fg, bg)
    }
}

impl From<Color> for Cell {
    #[inline]
    fn from(color: Color) -> Self {
        Self::new(' ', color, color)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let blink = if self.blinks() { ", blink" } else { "" };
        let underline = if self.is_underlined() { ", underline" } else { "" };
        let left = if self.is_left_half() { ", left half" } else { "" };
        let right = if self.is_right_half() { ", right half" } else { "" };
        write!(f, "Cell({:?}, {:?}, {:?}", self.glyph(), self.fg, self.bg)?;
        write!(f, "{blink}{underline}{left}{right})")
    }
}
