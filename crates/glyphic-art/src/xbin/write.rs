//! Writing XBin.

use super::*;
use crate::sauce::Content;
use glyphic_core::{Cell, Draw};

const LONGEST_RUN: usize = 64;

/// Writes the first frame as a compressed XBin, with its palette, its font and SAUCE.
///
/// A picture of up to 16 colours gets a palette of them, at six bits a channel; one of more is
/// matched to the 16 of its own palette. A font must be 8 pixels wide and at most 32 tall.
pub fn write(art: &Art) -> Vec<u8> {
    let grid = art.still();
    let cells = || grid.cells().iter().map(|cell| cell.over(Cell::BLANK));
    let palette = fitted_palette(cells(), art.palette());
    let index = |color: Color| {
        if palette == *art.palette() {
            colors::nearest(color, &palette)
        } else {
            colors::nearest(art.palette().resolve(color), &palette)
        }
    };
    let fits = |font: &Font| font.size().width == 8 && font.size().height <= TALLEST_FONT.into();
    let font = Some(art.font()).filter(fits).unwrap_or_default();
    let second_half = |cell: Cell| cell.code_point() >> 8 == SECOND_HALF >> 8;
    let has_512 = cells().any(|cell| second_half(cell) && font.mask(cell.glyph()).is_some());
    // Blink takes the bit that bright backgrounds need.
    let blinks = cells().any(Cell::blinks) && cells().all(|cell| index(cell.bg()) < 8);

    let mut file = MAGIC.to_vec();
    file.extend([grid.width() as u16, grid.height() as u16].map(u16::to_le_bytes).concat());
    let height = font.size().height as usize;
    let blink_flag = if blinks { 0 } else { NO_BLINK };
    let count_flag = if has_512 { HAS_512_GLYPHS } else { 0 };
    file.extend([height as u8, HAS_PALETTE | HAS_FONT | COMPRESSED | blink_flag | count_flag]);
    file.extend((0..16).flat_map(|index| palette.get(index).to_rgb().map(|value| value >> 2)));
    for index in 0..if has_512 { 512 } else { 256 } {
        file.extend(font.mask(glyph_at(index)).unwrap_or(&[0; TALLEST_FONT as usize][..height]));
    }

    let pair = |cell: &Cell| {
        let cell = cell.over(Cell::BLANK);
        let attribute =
            u8::from(blinks && cell.blinks()) << 7 | index(cell.bg()) << 4 | index(cell.fg());
        let byte = cp437::from_char(cell.glyph()).unwrap_or(b'?');
        if !has_512 {
            [byte, attribute]
        } else if second_half(cell) {
            [cell.code_point() as u8, attribute | SECOND_HALF_BIT]
        } else {
            [byte, attribute & !SECOND_HALF_BIT]
        }
    };
    for row in grid.rows() {
        pack(&mut file, &row.iter().map(pair).collect::<Vec<_>>());
    }
    // With no record of its own, the file's last cells could pass for one.
    art.sauce().cloned().unwrap_or_default().append(&mut file, grid.size(), Content::XBin);
    file
}

/// The art's own palette if it serves or nothing can, and otherwise one of the colours used.
fn fitted_palette(cells: impl Iterator<Item = Cell>, own: &Palette) -> Palette {
    let mut used = Vec::new();
    for color in cells.flat_map(|cell| [cell.bg(), cell.fg()]).map(|color| own.resolve(color)) {
        if !used.contains(&color) {
            used.push(color);
        }
        if used.len() > 16 {
            return own.clone();
        }
    }
    let mut palette = own.clone();
    if !used.iter().all(|&color| (0..16).any(|index| own.get(index) == color)) {
        for (color, index) in used.into_iter().zip(0..) {
            palette.set(index, color);
        }
    }
    palette
}

/// Packs a row. Runs stay within it, as the standard asks.
fn pack(file: &mut Vec<u8>, mut row: &[[u8; 2]]) {
    // How many pairs from the start share their character, their attribute, or both.
    let run = |pairs: &[[u8; 2]], kind: u8| {
        let shared = |pair: &[u8; 2]| {
            (kind & 1 == 0 || pair[0] == pairs[0][0]) && (kind & 2 == 0 || pair[1] == pairs[0][1])
        };
        let whole_run_starts =
            |at: usize| kind != 3 && at > 0 && pairs[at..].starts_with(&[pairs[at]; 4]);
        let end = pairs.len().min(LONGEST_RUN);
        (0..end).find(|&at| !shared(&pairs[at]) || whole_run_starts(at)).unwrap_or(end)
    };
    let best = |pairs: &[[u8; 2]]| [3, 2, 1].into_iter().find(|&kind| run(pairs, kind) >= 3);
    while !row.is_empty() {
        let kind = best(row).unwrap_or(0);
        let end = run(row, kind);
        let length = (1..end).find(|&at| kind == 0 && best(&row[at..]).is_some()).unwrap_or(end);
        file.push(kind << 6 | (length - 1) as u8);
        let sides = |shared: bool| (0..2).filter(move |side| (kind >> side & 1 != 0) == shared);
        file.extend(sides(true).map(|side| row[0][side]));
        file.extend(row[..length].iter().flat_map(|pair| sides(false).map(|side| pair[side])));
        row = &row[length..];
    }
}
