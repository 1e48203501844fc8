//! Packs GNU Unifont. `crates/glyphic-core/fonts/README.md` gives the layout.

use crate::shell::root;
use anyhow::{Context, Result};
use std::fs;
use ttf_parser::{Face, OutlineBuilder};

/// Debian has the emoji only as outlines, which trace the pixels exactly.
const FOLDER: &str = "/usr/share/fonts/opentype/unifont";
const BLOCKS: u32 = 768;
const GLYPHS_A_BLOCK: usize = 256;
const ROWS: usize = 16;
const ROWS_ABOVE_BASELINE: f32 = 14.0;
const BEST_DEFLATE: u8 = 10;

pub(crate) fn write() -> Result<()> {
    let read =
        |name| fs::read(format!("{FOLDER}/{name}")).context("install Debian's fonts-unifont");
    let (first, upper) = (read("unifont.otf")?, read("unifont_upper.otf")?);
    let (first, upper) = (Face::parse(&first, 0)?, Face::parse(&upper, 0)?);

    let start = (BLOCKS + 1) * 4;
    let (mut offsets, mut blocks) = (start.to_le_bytes().to_vec(), Vec::new());
    for number in 0..BLOCKS {
        // Mathematical letters, emoji and ideographs; historic scripts are left out.
        let face = match number {
            0..0x100 => Some(&first),
            0x1D4..0x1D8 | 0x1F0.. => Some(&upper),
            _ => None,
        };
        let block = face.map(|face| block(face, number)).unwrap_or_default();
        if block.iter().any(|&byte| byte != 0) {
            blocks.extend(miniz_oxide::deflate::compress_to_vec(&block, BEST_DEFLATE));
        }
        offsets.extend((start + blocks.len() as u32).to_le_bytes());
    }
    Ok(fs::write(root().join("crates/glyphic-core/fonts/unifont.bin"), [offsets, blocks].concat())?)
}

fn block(face: &Face, number: u32) -> Vec<u8> {
    let mut block = vec![0; GLYPHS_A_BLOCK * (1 + 2 * ROWS)];
    let (widths, halves) = block.split_at_mut(GLYPHS_A_BLOCK);
    for (place, width) in widths.iter_mut().enumerate() {
        let glyph = char::from_u32(number * GLYPHS_A_BLOCK as u32 + place as u32);
        let Some(id) = glyph.and_then(|glyph| face.glyph_index(glyph)) else { continue };
        let pixel = f32::from(face.units_per_em()) / ROWS as f32;
        *width = (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / pixel / 8.0) as u8;
        if !(1..=2).contains(width) {
            *width = 0;
            continue;
        }

        let mut pixels = Pixels { pixel, ..Pixels::default() };
        face.outline_glyph(id, &mut pixels);
        for (y, row) in pixels.rows.into_iter().enumerate() {
            for (half, bits) in row.to_be_bytes().into_iter().enumerate() {
                halves[(half * GLYPHS_A_BLOCK + place) * ROWS + y] = bits;
            }
        }
    }
    block
}

/// Fills an outline of upright and level lines: each upright one inverts what lies to its right.
#[derive(Default)]
struct Pixels {
    /// In the font's units.
    pixel: f32,
    rows: [u16; ROWS],
    start: (f32, f32),
    at: (f32, f32),
}

impl OutlineBuilder for Pixels {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.at) = ((x, y), (x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let row = |y: f32| ((ROWS_ABOVE_BASELINE - y / self.pixel).round() as usize).min(ROWS);
        let (from, to) = (row(self.at.1), row(y));
        let right = u16::MAX.checked_shr((x / self.pixel).round() as u32).unwrap_or(0);
        for row in &mut self.rows[from.min(to)..from.max(to)] {
            *row ^= right;
        }
        self.at = (x, y);
    }

    fn quad_to(&mut self, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {
        self.line_to(self.start.0, self.start.1);
    }
}
