//! The colours of the editor itself.

use glyphic::prelude::*;
use glyphic::ui::Theme;

/// All in 24 bits, so that a file's own palette leaves them alone.
pub(crate) const THEME: Theme =
    Theme::new(Color::hex(0xE6E6EE), Color::hex(0x23263A), Color::hex(0xFFD866));
pub(crate) const ALARM: Color = Color::hex(0xFF8877);

/// A cell that shows a colour, or that there is none.
pub(crate) fn swatch_cell(color: Color) -> Cell {
    if color.is_transparent() {
        Cell::new('▒', THEME.dim(), THEME.paper())
    } else {
        Cell::new('█', color, color)
    }
}

/// Black or white, whichever shows on a colour.
pub(crate) fn contrast(color: Color) -> Color {
    Color::hex(if color.luma() > 120 { 0 } else { 0xFFFFFF })
}
