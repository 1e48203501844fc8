//! The cells that were painted, as bytes, so that keeping a large drawing takes no time.
//!
//! They are little-endian 32-bit words: the x and y of the file's top left on the canvas, the
//! canvas's width and height, and then for each cell its x, y, glyph, foreground and background.
//! People's unsaved work holds this, so it can never change.

use glyphic::prelude::*;

const WORD_BYTES: usize = 4;
const CELL_WORDS: usize = 5;
// Above a glyph's 21 bits.
const BLINKS: u32 = 1 << 24;
const UNDERLINED: u32 = 1 << 25;
// Above a colour's 24 bits. With neither, it is transparent.
const INDEXED: u32 = 1 << 24;
const RGB: u32 = 1 << 25;

pub(crate) struct Changes {
    pub(crate) origin: Point,
    pub(crate) canvas: Size,
    pub(crate) cells: Vec<(Point, Cell)>,
}

impl Changes {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let head = [self.origin.x, self.origin.y, self.canvas.width, self.canvas.height];
        let mut bytes: Vec<_> = head.into_iter().flat_map(i32::to_le_bytes).collect();
        for &(at, cell) in &self.cells {
            let blinks = if cell.blinks() { BLINKS } else { 0 };
            let underlined = if cell.is_underlined() { UNDERLINED } else { 0 };
            let glyph = cell.code_point() | blinks | underlined;
            for word in [at.x as u32, at.y as u32, glyph, pack(cell.fg()), pack(cell.bg())] {
                bytes.extend(word.to_le_bytes());
            }
        }
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (words, _) = bytes.as_chunks::<WORD_BYTES>();
        let words: Vec<_> = words.iter().map(|&word| u32::from_le_bytes(word)).collect();
        let (head, rest) = words.split_first_chunk()?;
        let [x, y, width, height] = head.map(|word| word as i32);

        let mut cells = Vec::new();
        for &[x, y, glyph, fg, bg] in rest.as_chunks::<CELL_WORDS>().0 {
            let cell = Cell::new(char::from_u32(glyph % BLINKS)?, unpack(fg), unpack(bg))
                .with_blink(glyph & BLINKS != 0)
                .with_underline(glyph & UNDERLINED != 0);
            cells.push((Point::new(x as i32, y as i32), cell));
        }
        Some(Self { origin: Point::new(x, y), canvas: Size::new(width, height), cells })
    }
}

fn pack(color: Color) -> u32 {
    match (color.index(), color.to_rgb()) {
        _ if color.is_transparent() => 0,
        (Some(index), _) => INDEXED | u32::from(index),
        (None, [red, green, blue]) => RGB | u32::from_be_bytes([0, red, green, blue]),
    }
}

fn unpack(word: u32) -> Color {
    let [_, red, green, blue] = word.to_be_bytes();
    if word & RGB != 0 {
        Color::rgb(red, green, blue)
    } else if word & INDEXED != 0 {
        Color::indexed(blue)
    } else {
        Color::TRANSPARENT
    }
}
