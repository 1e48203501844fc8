//! XBin: PC text mode with its own palette and font.
//!
//! In a font of 512 glyphs, the second half becomes the private-use characters U+E000 to U+E0FF.

mod write;

pub use write::write;

use crate::bytes::Bytes;
use crate::{Art, Error, Sauce, colors, font};
use glyphic_core::{Color, Font, Glyph, Grid, Palette, Size, cp437, limits};

const MAGIC: &[u8] = b"XBIN\x1A";
const HAS_PALETTE: u8 = 1;
const HAS_FONT: u8 = 2;
const COMPRESSED: u8 = 4;
const NO_BLINK: u8 = 8;
const HAS_512_GLYPHS: u8 = 16;

const TALLEST_FONT: u8 = 32;
const SECOND_HALF: u32 = 0xE000;
/// The attribute bit that picks the second half of 512 glyphs.
const SECOND_HALF_BIT: u8 = 8;

/// Reads an XBin file.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    let (data, sauce) = Sauce::split(bytes);
    let mut file = Bytes(data);
    if !data.starts_with(&MAGIC[..data.len().min(MAGIC.len())]) {
        return Err(Error::foreign("this is not an XBin file: it doesn't start with XBIN"));
    }
    let [.., w0, w1, h0, h1, font_height, flags] = file.array::<11>("its header")?;
    let has = |flag: u8| flags & flag != 0;
    let size = Size::new(u16::from_le_bytes([w0, w1]).into(), u16::from_le_bytes([h0, h1]).into());
    let area = limits::check(size)?;
    if area == 0 {
        return Err(Error::no_picture());
    }

    let palette =
        has(HAS_PALETTE).then(|| file.take(48, "its palette").map(palette)).transpose()?;
    let count = if has(HAS_512_GLYPHS) { 512 } else { 256 };
    let font = has(HAS_FONT).then(|| read_font(&mut file, font_height, count)).transpose()?;
    let unpacked;
    let pairs = if has(COMPRESSED) {
        unpacked = unpack(&mut file, area)?;
        &unpacked[..area]
    } else {
        file.take(area * 2, "its cells")?.as_chunks().0
    };

    let cells = pairs.iter().map(|&[byte, attribute]| {
        let cell = colors::pc_cell([byte, attribute], has(NO_BLINK));
        if has(HAS_FONT) && has(HAS_512_GLYPHS) && attribute & SECOND_HALF_BIT != 0 {
            cell.with_glyph(glyph_at(256 + usize::from(byte)))
        } else {
            cell
        }
    });
    let mut art = Art::from(Grid::from_cells(size, cells.collect())?);
    art.sauce = sauce;
    art = art.with_palette(palette.unwrap_or_default());
    Ok(font.into_iter().fold(art, Art::with_font))
}

/// The character for a place in the file's font.
fn glyph_at(index: usize) -> char {
    match u8::try_from(index) {
        Ok(byte) => cp437::to_char(byte),
        Err(_) => char::from_u32(SECOND_HALF + index as u32 % 256).unwrap_or('?'),
    }
}

/// From 16 colours of three six-bit values.
pub(crate) fn palette(values: &[u8]) -> Palette {
    let mut palette = Palette::default();
    for (entry, index) in values.as_chunks::<3>().0.iter().zip(0..) {
        let [red, green, blue] = entry.map(|value| (value & 63) << 2 | (value & 63) >> 4);
        palette.set(index, Color::rgb(red, green, blue));
    }
    palette
}

pub(crate) fn read_font(file: &mut Bytes, height: u8, count: usize) -> Result<Font, Error> {
    if !(1..=TALLEST_FONT).contains(&height) {
        return Err(Error::invalid(format!("a font height of {height} is not from 1 to 32")));
    }
    let size = Size::new(8, height.into());
    let mut font = font::Builder::new(size)?;
    for index in 0..count {
        font.add(glyph_at(index), &Glyph::from_bits(size, file.take(height.into(), "its font")?)?)?;
    }
    font.finish()
}

/// At least `area` pairs of a character and an attribute. Runs may cross rows.
fn unpack(file: &mut Bytes, area: usize) -> Result<Vec<[u8; 2]>, Error> {
    let mut pairs = Vec::new();
    let mut next = || file.array("its cells").map(|[byte]| byte);
    while pairs.len() < area {
        let run = next()?;
        let byte = (run & 0x40 != 0).then(&mut next).transpose()?;
        let attribute = (run & 0x80 != 0).then(&mut next).transpose()?;
        for _ in 0..=run & 63 {
            pairs.push([byte.map_or_else(&mut next, Ok)?, attribute.map_or_else(&mut next, Ok)?]);
        }
    }
    Ok(pairs)
}
