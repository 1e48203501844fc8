//! How a cell finally looks. Every output asks here, so that they agree.

use crate::{Cell, is_drawable};

/// The cell at `x` as an output shows it, if that output `has` a picture for a cell's glyph.
///
/// - A glyph in a transparent colour, and half of a wide one without its other half, are blanks.
/// - The right half of a wide glyph takes the colours of the left.
/// - A glyph that the output lacks is [`Cell::UNKNOWN`], in each of its cells.
#[inline]
pub fn shown(row: &[Cell], x: usize, has: impl FnOnce(Cell) -> bool) -> Cell {
    let cell = if row[x].is_half() { paired(row, x) } else { row[x] };
    if cell.fg().is_transparent() {
        Cell::new(' ', cell.fg(), cell.bg())
    } else if has(cell) {
        cell
    } else {
        Cell::UNKNOWN
    }
}

/// The cell at `x` as an output of characters shows it. Nothing is written for a
/// [right half](Cell::is_right_half).
#[inline]
pub fn as_text(row: &[Cell], x: usize) -> Cell {
    let fits = |cell: Cell| {
        if cell.is_half() {
            crate::glyph_width(cell.glyph()) == 2
        } else {
            is_drawable(cell.glyph())
        }
    };
    let cell = shown(row, x, fits);
    if cell.shape() == 0 { cell.with_glyph(' ') } else { cell }
}

/// A row as an output of characters writes it: one cell for each glyph, wide or not.
pub fn text_of(row: &[Cell]) -> impl DoubleEndedIterator<Item = Cell> + Clone {
    (0..row.len()).map(|x| as_text(row, x)).filter(|cell| !cell.is_right_half())
}

/// What becomes of a half, by what is beside it.
pub(crate) fn paired(row: &[Cell], x: usize) -> Cell {
    let cell = row[x];
    if row.get(x + 1).is_some_and(|&right| cell.pairs_with(right)) {
        cell
    } else if x > 0 && row[x - 1].pairs_with(cell) {
        row[x - 1].wide_halves()[1]
    } else {
        cell.with_glyph(' ')
    }
}
