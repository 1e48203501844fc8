//! A page's cells, as the changes since the last frame.
//!
//! A cell is a byte of flags, then its index, its ink and its paper where the flags say that they
//! don't follow from the cell before, then its glyph's number. Each of those is three bytes. The
//! first use of a glyph brings its mask.

use glyphic_core::look::{Look, underline_rows};
use glyphic_core::{Cell, Draw, Font, Size};
use glyphic_present::Picture;
use std::collections::HashSet;

const MOVES: u8 = 1;
const NEW_INK: u8 = 2;
const NEW_PAPER: u8 = 4;
const NEW_MASK: u8 = 8;
/// A glyph's number is its code point, and these.
const UNDERLINED: u32 = 1 << 21;
const RIGHT_HALF: u32 = 1 << 22;

#[derive(Default)]
pub(super) struct Cells {
    /// The grid's size, and the font's version.
    source: Option<(Size, u64)>,
    shown: Vec<Option<Shown>>,
    sent_masks: HashSet<u32>,
}

#[derive(Clone, Copy, PartialEq)]
struct Shown {
    glyph: u32,
    ink: u32,
    paper: u32,
}

impl Cells {
    /// If the page must start afresh, gives the sizes of the grid and of a cell.
    pub(super) fn begin_anew(
        &mut self,
        picture: &Picture,
        font: &Font,
        font_version: u64,
    ) -> Option<(Size, Size)> {
        let size = picture.grid.size();
        if self.source == Some((size, font_version)) {
            return None;
        }
        let (source, shown) = (Some((size, font_version)), vec![None; size.area()]);
        *self = Self { source, shown, sent_masks: HashSet::new() };
        Some((size, font.size()))
    }

    pub(super) fn changes(&mut self, picture: &Picture, font: &Font) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut last: Option<(usize, Shown)> = None;
        let places = picture.grid.rows().flat_map(|row| (0..row.len()).map(move |x| (row, x)));
        for (index, (row, x)) in places.enumerate() {
            let look = Look::new(row, x, font, picture.blink_lit);
            let (ink, paper) = (picture.palette.hex(look.fg), picture.palette.hex(look.bg));
            let now = Shown { glyph: number(row[x], &look, font), ink, paper };
            if self.shown[index].replace(now) == Some(now) {
                continue;
            }

            let flags_at = bytes.len();
            bytes.push(0);
            if last.is_none_or(|last| last.0 + 1 != index) {
                bytes[flags_at] |= MOVES;
                bytes.extend(&(index as u32).to_le_bytes()[..3]);
            }
            if last.is_none_or(|last| last.1.ink != ink) {
                bytes[flags_at] |= NEW_INK;
                bytes.extend(&ink.to_be_bytes()[1..]);
            }
            if last.is_none_or(|last| last.1.paper != paper) {
                bytes[flags_at] |= NEW_PAPER;
                bytes.extend(&paper.to_be_bytes()[1..]);
            }
            bytes.extend(&now.glyph.to_le_bytes()[..3]);
            if self.sent_masks.insert(now.glyph) {
                bytes[flags_at] |= NEW_MASK;
                push_mask(&mut bytes, &look, font.size());
            }
            last = Some((index, now));
        }
        bytes
    }
}

fn number(cell: Cell, look: &Look, font: &Font) -> u32 {
    // A blank or the `?` of a missing glyph stands in for some cells.
    let is_own_mask = font.mask_of(cell).is_some_and(|mask| std::ptr::eq(mask, look.mask));
    let glyph = if is_own_mask {
        cell.code_point() | if cell.is_right_half() { RIGHT_HALF } else { 0 }
    } else if look.mask.iter().all(|&row| row == 0) {
        ' '.into()
    } else {
        Cell::UNKNOWN.code_point()
    };
    glyph | if look.is_underlined { UNDERLINED } else { 0 }
}

fn push_mask(bytes: &mut Vec<u8>, look: &Look, size: Size) {
    bytes.extend(look.mask);
    if look.is_underlined {
        let rows = size.height as usize;
        let start = bytes.len() - look.mask.len() / rows * underline_rows(rows);
        bytes[start..].fill(u8::MAX);
    }
}
