//! Blocks, mosaics, box drawing and braille, which must fill a cell of any size exactly.

use super::{boxes, mosaic};
use crate::{Point, Size};

/// The first and the last of each run of code points that [`is_lit`] can draw.
pub(super) const RUNS: [(u32, u32); 9] = [
    (0x2500, 0x259F),
    (0x2800, 0x28FF),
    (0x1CD00, 0x1CDE5),
    (0x1CEA0, 0x1CEA0),
    (0x1CEA3, 0x1CEA3),
    (0x1CEA8, 0x1CEA8),
    (0x1CEAB, 0x1CEAB),
    (0x1FB00, 0x1FB8B),
    (0x1FBE6, 0x1FBE7),
];

pub(super) fn covers(glyph: char) -> bool {
    RUNS.iter().any(|&(first, last)| (first..=last).contains(&glyph.into()))
}

pub(super) fn is_lit(glyph: char, size: Size, at: Point) -> bool {
    // Which eighth of the cell the pixel's middle lies in.
    let (across, down) = ((at.x * 8 + 4) / size.width, (at.y * 8 + 4) / size.height);
    let code = glyph as i32;
    match glyph {
        '─'..='╿' => boxes::is_lit(glyph.into(), size, at),
        '\u{1CD00}'.. => mosaic::is_lit(glyph.into(), size, at),
        '▀' => down < 4,
        '▁'..='█' => down >= 0x2588 - code,
        '▉'..='▏' => across < 0x2590 - code,
        '▐' => across >= 4,
        '░' => (at.x + at.y * 2) % 4 == 0,
        '▒' => (at.x + at.y) % 2 == 0,
        '▓' => (at.x + at.y * 2) % 4 != 0,
        '▔' => down == 0,
        '▕' => across == 7,
        '▖'..='▟' => {
            // From the low bit: upper left, upper right, lower left, lower right.
            const QUADRANTS: [u8; 10] = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];
            QUADRANTS[(code - 0x2596) as usize] >> (across / 4 + down / 4 * 2) & 1 != 0
        }
        _ => {
            let (column, row) = (across / 4, down / 2);
            // A gap of about a quarter of each dot's place keeps the dots apart.
            let inside = |pixel: i32, length: i32, places: i32, place: i32| {
                let end = (place + 1) * length / places;
                pixel < end - (length / places + 1) / 4 || length < places * 3
            };
            code as u8 & braille_bit(column, row) != 0
                && inside(at.x, size.width, 2, column)
                && inside(at.y, size.height, 4, row)
        }
    }
}

/// A dot's bit in a braille code point. The bottom row was added late, and has the top two.
pub(crate) const fn braille_bit(x: i32, y: i32) -> u8 {
    if y == 3 { 0x40 << x } else { 1 << (x * 3 + y) }
}
