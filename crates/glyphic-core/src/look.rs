//! How a cell finally looks. Every output asks here, so that they agree.

use crate::limits::GLYPH_PIXELS;
use crate::{Cell, Color, Font, glyph_width, is_drawable};

/// The cell at `x` as an output shows it, if that output `has` a picture for a cell's glyph.
///
/// - A glyph in a transparent colour, and half of a wide one without its other half, are blanks.
/// - The right half of a wide glyph takes the colours of the left.
/// - A glyph that the output lacks is [`Cell::UNKNOWN`], in each of its cells.
#[inline]
pub fn shown(row: &[Cell], x: usize, has: impl FnOnce(Cell) -> bool) -> Cell {
    let cell = paired(row, x);
    if cell.fg().is_transparent() {
        Cell::new(' ', cell.fg(), cell.bg())
    } else if has(cell) {
        cell
    } else {
        Cell::UNKNOWN
    }
}

/// Whether a cell's character is as wide as the room that it has.
#[inline]
pub fn fits(cell: Cell) -> bool {
    if cell.is_half() { glyph_width(cell.glyph()) == 2 } else { is_drawable(cell.glyph()) }
}

/// The cell at `x` as an output of characters shows it. Nothing is written for a
/// [right half](Cell::is_right_half).
#[inline]
pub fn as_text(row: &[Cell], x: usize) -> Cell {
    let cell = shown(row, x, fits);
    if cell.shape() == 0 { cell.with_glyph(' ') } else { cell }
}

/// A row as an output of characters writes it: one cell for each glyph, wide or not.
pub fn text_of(row: &[Cell]) -> impl DoubleEndedIterator<Item = Cell> + Clone {
    (0..row.len()).map(|x| as_text(row, x)).filter(|cell| !cell.is_right_half())
}

/// What a cell's pixels are made of. [`Palette::hex`](crate::Palette::hex) gives its colours' values.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// The glyph's rows.
    pub mask: &'a [u8],
    /// The colour of its ink, which is the background's while the glyph is hidden.
    pub fg: Color,
    /// The colour around it.
    pub bg: Color,
    /// Whether the [last rows](underline_rows) are all ink.
    pub is_underlined: bool,
}

impl<'a> Look<'a> {
    /// Of the cell at `x`. Blinking glyphs show while `blink_lit`.
    #[inline]
    pub fn new(row: &[Cell], x: usize, font: &'a Font, blink_lit: bool) -> Self {
        Self::plain(row[x], font, blink_lit).unwrap_or_else(|| Self::rare(row, x, font, blink_lit))
    }

    /// The same with no look at the row, unless the glyph is wide or the font lacks it.
    #[inline(always)]
    pub fn plain(cell: Cell, font: &'a Font, blink_lit: bool) -> Option<Self> {
        Some(Self::with_mask(cell, font.slot(cell.shape())?, blink_lit))
    }

    #[cold]
    fn rare(row: &[Cell], x: usize, font: &'a Font, blink_lit: bool) -> Self {
        static NO_INK: [u8; (GLYPH_PIXELS * GLYPH_PIXELS / 8) as usize] = [0; _];
        let length = (font.size().width as usize).div_ceil(8) * font.size().height as usize;
        let cell = shown(row, x, |cell| cell.glyph() == ' ' || font.mask_of(cell).is_some());
        Self::with_mask(cell, font.mask_of(cell).unwrap_or(&NO_INK[..length]), blink_lit)
    }

    #[inline(always)]
    fn with_mask(cell: Cell, mask: &'a [u8], blink_lit: bool) -> Self {
        let is_hidden = cell.fg().is_transparent() | (cell.blinks() & !blink_lit);
        let fg = if is_hidden { cell.bg() } else { cell.fg() };
        Self { mask, fg, bg: cell.bg(), is_underlined: cell.is_underlined() }
    }
}

/// How many rows of pixels an underline takes, in a cell of some height.
#[inline]
pub fn underline_rows(height: usize) -> usize {
    height.div_ceil(16)
}

/// The cell at `x`, or what becomes of a half by what is beside it.
#[inline]
pub fn paired(row: &[Cell], x: usize) -> Cell {
    let cell = row[x];
    if !cell.is_half() || row.get(x + 1).is_some_and(|&right| cell.pairs_with(right)) {
        cell
    } else if x > 0 && row[x - 1].pairs_with(cell) {
        row[x - 1].wide_halves()[1]
    } else {
        cell.with_glyph(' ')
    }
}
