//! Colour conversions that several formats share.

use glyphic_core::{Cell, Color, Palette, look};

/// Turns one of the 16 colours from ANSI's order to VGA's, or back: red and blue trade places.
pub(crate) const fn swap_order(index: u8) -> u8 {
    index & 0b1010 | (index & 1) << 2 | index >> 2 & 1
}

/// A cell that looks the same under the default palette as `cell` does under `palette`.
pub(crate) fn bake(cell: Cell, palette: &Palette) -> Cell {
    let bake = |color| {
        if palette.hex(color) == Palette::VGA.hex(color) { color } else { palette.resolve(color) }
    };
    cell.with_fg(bake(cell.fg())).with_bg(bake(cell.bg()))
}

/// A row as a terminal or a page can show it: one cell for each glyph, opaque and baked.
pub(crate) fn printable(row: &[Cell], palette: &Palette) -> impl Iterator<Item = Cell> {
    let opaque = |cell: Cell| cell.with_fg(cell.fg().or(Color::LIGHT_GREY)).over(Cell::BLANK);
    look::text_of(row).map(move |cell| bake(opaque(cell), palette))
}

/// Red, green and blue of a colour under `palette`.
pub(crate) fn rgb(color: Color, palette: &Palette) -> [u8; 3] {
    Color::hex(palette.hex(color)).to_rgb()
}

/// The index among the palette's first 16 entries that looks most like `color`.
pub(crate) fn nearest(color: Color, palette: &Palette) -> u8 {
    color.index().filter(|&index| index < 16).unwrap_or_else(|| {
        let wanted = rgb(color, palette);
        let distance = |&index: &u8| {
            let pairs = palette.get(index).to_rgb().into_iter().zip(wanted).zip([3, 4, 2]);
            pairs.map(|((a, b), weight)| u32::from(a.abs_diff(b)).pow(2) * weight).sum::<u32>()
        };
        (0..16).min_by_key(distance).unwrap_or(0)
    })
}

/// A cell of PC text mode. Unless `ice` is set, the attribute's top bit blinks.
pub(crate) fn pc_cell([byte, attribute]: [u8; 2], ice: bool) -> Cell {
    let blinks = !ice && attribute >= 0x80;
    Cell::from_cp437(byte, attribute & if ice { 0xFF } else { 0x7F }).with_blink(blinks)
}
