//! Colour conversions that several formats share.

use glyphic_core::{Color, Palette};

/// Turns one of the 16 colours from ANSI's order to VGA's, or back: red and blue trade places.
pub(crate) const fn swap_order(index: u8) -> u8 {
    index & 0b1010 | (index & 1) << 2 | index >> 2 & 1
}

/// `color` in a form that looks the same under the default palette as it does under `palette`.
pub(crate) fn bake(color: Color, palette: &Palette) -> Color {
    match palette.hex(color) == Palette::VGA.hex(color) {
        true => color,
        false => palette.resolve(color),
    }
}
