//! Sextants, octants, wedges and the rarer eighths, from Unicode's symbols for legacy computing.

use crate::{Point, Size};

/// The dots of each octant, in rows from the low bit at the upper left. Unicode counts upward,
/// and leaves out the patterns that it had already.
const OCTANTS: [u8; 230] = {
    let (mut octants, mut count, mut dots) = ([0; 230], 0, 0);
    while dots < u8::MAX {
        let is_quadrants = (dots & 0x33) << 2 == dots & 0xCC;
        let is_older = matches!(dots, 1 | 2 | 3 | 0x14 | 0x28 | 0x3F | 0x40 | 0x80 | 0xC0 | 0xFC);
        if !is_quadrants && !is_older {
            octants[count] = dots;
            count += 1;
        }
        dots += 1;
    }
    octants
};

/// The line above each wedge, from left to right. The hex digits are x and y of its two ends, in
/// halves across and thirds down. The next 22 characters are these, inverted.
#[rustfmt::skip]
const WEDGES: [u16; 22] = [
    0x0213, 0x0223, 0x0113, 0x0123, 0x0013, 0x0110, 0x0120, 0x0210, 0x0220, 0x0310, 0x0221,
    0x1322, 0x0322, 0x1321, 0x0321, 0x1320, 0x1021, 0x0021, 0x1022, 0x0022, 0x1023, 0x0122,
];

/// From U+1FB70 on: the lit eighths, with columns in the low byte and rows in the high one.
#[rustfmt::skip]
const EIGHTHS: [u16; 28] = [
    0x0002, 0x0004, 0x0008, 0x0010, 0x0020, 0x0040, 0x0200, 0x0400, 0x0800, 0x1000, 0x2000, 0x4000,
    0x8001, 0x0101, 0x0180, 0x8080, 0x8100, 0x9500,
    0x0300, 0x0700, 0x1F00, 0x3F00, 0x7F00, 0x00C0, 0x00E0, 0x00F8, 0x00FC, 0x00FE,
];

/// The dots of an octant.
pub(super) fn dots_of(code: u32) -> Option<u8> {
    OCTANTS.get(code.checked_sub(0x1CD00)? as usize).copied()
}

/// Which of an octant's dots a pixel lies in.
pub(super) fn dot_at(size: Size, at: Point) -> i32 {
    (at.x * 2 + 1) / size.width + (at.y * 4 + 2) / size.height * 2
}

pub(super) fn is_lit(code: u32, size: Size, at: Point) -> bool {
    // The pixel's middle, where the cell spans twice its size.
    let (x, y) = (at.x * 2 + 1, at.y * 2 + 1);
    let (across, down) = (x * 4 / size.width, y * 4 / size.height);
    let has_dot = |dots: u32, row: i32| dots >> (across / 4 + row * 2) & 1 != 0;

    let octant = match code {
        0x1FB00..=0x1FB3B => {
            // The left and the right half are left out, as the block elements have them.
            let number = code - 0x1FB00;
            return has_dot(number + 1 + number / 20, y * 3 / (size.height * 2));
        }
        0x1FB3C..=0x1FB67 => {
            let number = (code - 0x1FB3C) as usize;
            let line = i32::from(WEDGES[number % WEDGES.len()]);
            let (x0, y0, x1, y1) = (line >> 12, line >> 8 & 3, line >> 4 & 3, line & 3);
            let drop = (y * 3 - y0 * size.height * 2) * (x1 - x0) * size.width;
            let line_drop = (x - x0 * size.width) * (y1 - y0) * size.height * 2;
            return (drop > line_drop) == (number < WEDGES.len());
        }
        0x1FB68..=0x1FB6F => {
            // The diagonals cut the cell in four: left, upper, right and lower.
            let is_upper_right = x * size.height > y * size.width;
            let is_lower_right = x * size.height > (size.height * 2 - y) * size.width;
            let quarter =
                u32::from(is_lower_right) * 2 + u32::from(is_upper_right != is_lower_right);
            return (quarter == code % 4) == (code >= 0x1FB6C);
        }
        0x1FB70..=0x1FB8B => {
            return EIGHTHS[(code - 0x1FB70) as usize] & (1 << across | 0x100 << down) != 0;
        }
        0x1FBE6 => 0x14,
        0x1FBE7 => 0x28,
        0x1CEA0 => 0x80,
        0x1CEA3 => 0x40,
        0x1CEA8 => 0x01,
        0x1CEAB => 0x02,
        _ => OCTANTS[(code - 0x1CD00) as usize],
    };
    has_dot(octant.into(), down / 2)
}
