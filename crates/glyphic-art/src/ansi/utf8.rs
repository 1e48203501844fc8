//! Writing ANSI art for today's terminals.

use super::NO_WRAP;
use crate::colors::{printable, swap_order};
use glyphic_core::{Cell, Color, Grid, Palette};

/// Writes a `.utf8ans`, which `cat` shows in a terminal. It reads back at the grid's width.
///
/// Transparent cells come out black, and a character that doesn't fit its cell as a loud `?`.
pub fn write_utf8(grid: &Grid, palette: &Palette) -> String {
    let mut out = String::from(NO_WRAP);
    for row in grid.rows() {
        let mut pen = Cell::TRANSPARENT;
        for cell in printable(row, palette) {
            change_pen(&mut out, pen, cell);
            out.push(cell.glyph());
            pen = cell;
        }
        // A terminal that scrolls would paint the new row in the last background.
        out.push_str("\x1b[0m\r\n");
    }
    // Wrapping goes back on before the last line end, so that the file ends as text does.
    let end = out.strip_suffix("\r\n").unwrap_or(&out).len();
    out.insert_str(end, "\x1b[?7h");
    out
}

fn change_pen(out: &mut String, from: Cell, to: Cell) {
    if from.blinks() != to.blinks() {
        out.push_str(if to.blinks() { "\x1b[5m" } else { "\x1b[25m" });
    }
    if from.is_underlined() != to.is_underlined() {
        out.push_str(if to.is_underlined() { "\x1b[4m" } else { "\x1b[24m" });
    }
    for (old, new, base) in [(from.fg(), to.fg(), 30), (from.bg(), to.bg(), 40)] {
        if old != new {
            push_color(out, new, base);
        }
    }
}

/// `base` is 30 for a foreground and 40 for a background.
fn push_color(out: &mut String, color: Color, base: u8) {
    let ([red, green, blue], extended) = (color.to_rgb(), base + 8);
    match color.index() {
        // Themes change the 16 colours, so the exact one follows for terminals that can show it.
        Some(index @ 0..16) => {
            let code = base + swap_order(index & 7) + index / 8 * 60;
            push_codes(out, &[code, extended, 2, red, green, blue]);
        }
        Some(index) => push_codes(out, &[extended, 5, index]),
        None => push_codes(out, &[extended, 2, red, green, blue]),
    }
}

/// A photograph has ten numbers a cell, which `format!` is slow to write.
fn push_codes(out: &mut String, codes: &[u8]) {
    out.push_str("\x1b[");
    for &code in codes {
        for place in [100, 10, 1] {
            if code >= place || place == 1 {
                out.push(char::from(b'0' + code / place % 10));
            }
        }
        out.push(';');
    }
    out.pop();
    out.push('m');
}
