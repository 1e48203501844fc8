//! Where the field is on the screen, and the seats' colours.

use crate::arena::{FIELD, SEATS};
use glyphic::prelude::*;

pub(crate) const SCREEN: Size = Size::new(FIELD.width + 2, FIELD.height / 2 + 4);
/// In cells.
pub(crate) const FLOOR: Rect = Rect::new(1, 2, FIELD.width, FIELD.height / 2);
/// They stay apart in 16 colours.
pub(crate) const COLORS: [Color; SEATS] = [
    Color::hex(0x30E8FF),
    Color::hex(0xFF5048),
    Color::hex(0x58F058),
    Color::hex(0xFFE840),
    Color::hex(0xFF60F0),
    Color::hex(0x6070FF),
    Color::hex(0xC86818),
    Color::hex(0xA8B0B8),
];

/// The cell of the screen that holds a square of the field.
pub(crate) fn cell_of(square: Point) -> Point {
    FLOOR.origin() + (square.x, square.y / 2)
}
