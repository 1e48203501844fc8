//! PC Screen Fonts, as the Linux console uses.

use super::Builder;
use crate::bytes::Bytes;
use crate::{Error, ErrorKind};
use glyphic_core::{Font, Glyph, Size, cp437};

const HEADER: &str = "its header";
const TABLE: &str = "its Unicode table";

/// Takes one glyph's characters from a Unicode table.
type TableReader = fn(&mut Bytes) -> Result<String, Error>;

/// Reads a PSF font of version 1 or 2. Without a Unicode table, it is taken to be in CP437 order.
pub fn read_psf(bytes: &[u8]) -> Result<Font, Error> {
    let mut file = Bytes(bytes);
    let (size, count, table) = match file.array(HEADER)? {
        [0x36, 0x04, mode, height] => {
            let table = (mode & 6 != 0).then_some(ucs2_entry as TableReader);
            (Size::new(8, height.into()), 256 << (mode & 1), table)
        }
        [0x72, 0xB5, 0x4A, 0x86] => version_2_header(&mut file)?,
        _ => return Err(Error::foreign("this is not a PSF font")),
    };
    let mut font = Builder::new(size)?;
    let length = (size.width as usize).div_ceil(8) * size.height as usize;
    let masks = file.take(length.saturating_mul(count), "its glyphs")?;
    for (index, mask) in masks.chunks(length).enumerate() {
        let chars = match (table, u8::try_from(index)) {
            (Some(entry), _) => entry(&mut file)?,
            (None, Ok(byte)) => cp437::to_char(byte).into(),
            (None, Err(_)) => break,
        };
        for glyph in chars.chars() {
            font.add(glyph, &Glyph::from_bits(size, mask)?)?;
        }
    }
    font.finish()
}

fn version_2_header(file: &mut Bytes) -> Result<(Size, usize, Option<TableReader>), Error> {
    let mut fields = [0; 7];
    for field in &mut fields {
        *field = file.i32(HEADER)?;
    }
    let [_version, header_length, flags, count, glyph_length, height, width] = fields;
    let expected = (i64::from(width) + 7) / 8 * i64::from(height);
    if header_length < 32 || count < 0 || i64::from(glyph_length) != expected {
        return Err(Error::invalid("the sizes in the PSF header don't agree"));
    }
    file.take(header_length as usize - 32, HEADER)?;
    Ok((Size::new(width, height), count as usize, (flags & 1 != 0).then_some(utf8_entry)))
}

// In both kinds of table, combining sequences follow the single characters. No cell holds one.

fn ucs2_entry(file: &mut Bytes) -> Result<String, Error> {
    let codes = file.0.as_chunks().0.iter().map(|&code| u16::from_le_bytes(code));
    let length =
        codes.clone().position(|code| code == 0xFFFF).ok_or(ErrorKind::Truncated(TABLE))?;
    file.take(length * 2 + 2, TABLE)?;
    let singles = codes.take_while(|&code| code < 0xFFFE);
    Ok(singles.filter_map(|code| char::from_u32(code.into())).collect())
}

fn utf8_entry(file: &mut Bytes) -> Result<String, Error> {
    let length = file.0.iter().position(|&byte| byte == 0xFF).ok_or(ErrorKind::Truncated(TABLE))?;
    let entry = file.take(length + 1, TABLE)?;
    let singles = entry.split(|&byte| byte >= 0xFE).next().unwrap_or_default();
    String::from_utf8(singles.into()).map_err(|_| Error::invalid("the Unicode table is not UTF-8"))
}
