//! GNU Unifont, unpacked a block at a time. `fonts/README.md` gives its layout.

use super::Glyph;

static PACKED: &[u8] = include_bytes!("../../fonts/unifont.bin");
const BLOCKS: usize = 768;
const GLYPHS_A_BLOCK: usize = 256;
const ROWS: usize = 16;

/// Keeps the last block that was asked for.
#[derive(Debug, Default)]
pub(super) struct Unifont {
    number: Option<usize>,
    block: Vec<u8>,
}

impl Unifont {
    pub(super) fn find(&mut self, glyph: char) -> Option<Glyph> {
        let (number, place) = (glyph as usize / GLYPHS_A_BLOCK, glyph as usize % GLYPHS_A_BLOCK);
        if self.number.replace(number) != Some(number) {
            self.block = unpack(number).unwrap_or_default();
        }

        let columns = usize::from(*self.block.get(place)?);
        let byte = |row, column| {
            self.block[GLYPHS_A_BLOCK + (column * GLYPHS_A_BLOCK + place) * ROWS + row]
        };
        let bits: Vec<u8> =
            (0..ROWS * columns).map(|at| byte(at / columns, at % columns)).collect();
        Glyph::from_bits((columns as i32 * 8, ROWS as i32), &bits).ok()
    }
}

fn unpack(number: usize) -> Option<Vec<u8>> {
    let offsets = &PACKED.as_chunks().0[..=BLOCKS];
    let offset = |number: usize| Some(u32::from_le_bytes(*offsets.get(number)?) as usize);
    miniz_oxide::inflate::decompress_to_vec(&PACKED[offset(number)?..offset(number + 1)?]).ok()
}
