//! Cells that an edge passes through. Such a cell is a block of some eighths, in the colour below
//! the edge, on the colour above it.

use glyphic_core::{Cell, Color, ColorDepth};

/// Of a cell's height.
pub(super) const EIGHTHS: i32 = 8;
/// The code point before `▁`.
const NO_EIGHTHS: u32 = 0x2580;

/// The eighths that an edge moves by, if it can be cut at all. Where there are only 16 colours, the
/// font may be a PC's, with only half blocks.
pub(super) fn step_for(colors: ColorDepth) -> Option<i32> {
    match colors {
        ColorDepth::None => None,
        ColorDepth::Ansi16 => Some(EIGHTHS / 2),
        _ => Some(1),
    }
}

/// `eighths` is from 1 to 7.
#[inline]
pub(super) fn cut(above: Color, below: Color, eighths: i32) -> Cell {
    Cell::new(char::from_u32(NO_EIGHTHS + eighths as u32).unwrap_or(' '), below, above)
}

/// How high the edge is in a cell that has one.
#[inline]
fn eighths_of(cell: Cell) -> Option<i32> {
    let eighths = cell.code_point().wrapping_sub(NO_EIGHTHS);
    (1..EIGHTHS as u32).contains(&eighths).then_some(eighths as i32)
}

#[inline]
pub(super) fn is_cut(cell: Cell) -> bool {
    eighths_of(cell).is_some()
}

/// The colour that fills most of a cell between two heights, in eighths.
#[inline]
pub(super) fn color_between(cell: Cell, low: i32, high: i32) -> Color {
    match eighths_of(cell) {
        Some(edge) if 2 * edge >= low + high => cell.fg(),
        _ => cell.bg(),
    }
}
