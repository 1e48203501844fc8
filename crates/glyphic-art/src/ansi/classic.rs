//! Writing ANSI art as art editors and viewers expect it.

use super::Encoding;
use crate::Art;
use crate::colors::{bake, nearest, swap_order};
use crate::sauce::Content;
use glyphic_core::{Cell, Color, Draw, Font, Palette};

/// Writes the first frame as a CP437 `.ans` with SAUCE. Colours beyond the 16 use PabloDraw's
/// 24-bit codes. Art in the Amiga's font is written in Latin-1.
///
/// A glyph outside CP437 becomes `?`, and the five whose bytes are control codes get a look-alike.
pub fn write(art: &Art) -> Vec<u8> {
    let grid = art.still();
    let opaque = |cell: &Cell| bake(cell.over(Cell::BLANK), art.palette());
    // Blink and bright backgrounds share a code, so iCE is only for art that doesn't blink.
    let ice = !grid.cells().iter().any(|cell| cell.blinks());

    let font = art.font();
    let encoding = if font == crate::amiga::amiga() { Encoding::Latin1 } else { Encoding::Cp437 };

    let mut file = b"\x1b[0m".to_vec();
    let mut pen = Cell::BLANK;
    for (row, y) in grid.rows().zip(1..) {
        let drawn = row.iter().rposition(|cell| opaque(cell) != Cell::BLANK).map_or(0, |x| x + 1);
        // The picture ends at its last glyph, so the last row needs one.
        let length = drawn.max(usize::from(y == grid.height())).min(row.len());
        for cell in row[..length].iter().map(opaque) {
            let ink = cell.with_glyph(' ').with_underline(false);
            if ink != pen {
                file.extend(select(ink, ice).bytes());
                pen = ink;
            }
            file.push(byte(cell.glyph(), encoding));
        }
        // A full row wraps by itself.
        if length < row.len() {
            file.extend(b"\r\n");
        }
    }
    file.extend(b"\x1b[0m");

    let built_in = match art.sauce().filter(|sauce| sauce.is_amiga()) {
        Some(sauce) if encoding == Encoding::Latin1 => sauce.font_name(),
        _ if encoding == Encoding::Latin1 => "Amiga Topaz 2+",
        _ if font == Font::vga50() => "IBM VGA50",
        _ => "IBM VGA",
    };
    let content = Content::Ansi { ice, font_name: art.missing_font().unwrap_or(built_in) };
    art.sauce().cloned().unwrap_or_default().append(&mut file, grid.size(), content);
    file
}

fn byte(glyph: char, encoding: Encoding) -> u8 {
    let glyph = match glyph {
        '○' => 'o',
        '◙' => '◘',
        '♪' => '♫',
        '→' => '►',
        '←' => '◄',
        _ => glyph,
    };
    encoding.byte(glyph).unwrap_or(b'?')
}

/// The codes for a pen. The nearest of the 16 colours come first, for viewers that know no others.
fn select(ink: Cell, ice: bool) -> String {
    let [fg, bg] = [ink.fg(), ink.bg()].map(|color| nearest(color, Palette::VGA));
    let bold = if fg >= 8 { "1;" } else { "" };
    let blink = if ink.blinks() || ice && bg >= 8 { "5;" } else { "" };
    let bg_base = if bg >= 8 && !ice { 100 } else { 40 };
    let (fg_code, bg_code) = (30 + swap_order(fg & 7), bg_base + swap_order(bg & 7));
    let mut codes = format!("\x1b[0;{bold}{blink}{fg_code};{bg_code}m");
    for (side, color, index) in [(0, ink.bg(), bg), (1, ink.fg(), fg)] {
        if color != Color::indexed(index) {
            let [red, green, blue] = color.to_rgb();
            codes += &format!("\x1b[{side};{red};{green};{blue}t");
        }
    }
    codes
}
