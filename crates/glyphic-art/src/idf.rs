//! iCE Draw: PC text mode in runs, then a font and a palette.

use crate::bytes::Bytes;
use crate::{Art, Error, ErrorKind, Sauce, bin, xbin};
use glyphic_core::{SizeError, limits};

/// The last digit of the version follows.
const MAGIC: &[u8] = b"\x041.";
const FONT_HEIGHT: u8 = 16;
const FONT_BYTES: usize = 256 * FONT_HEIGHT as usize;
const PALETTE_BYTES: usize = 48;
/// A count and a cell follow this.
const RUN: [u8; 2] = [1, 0];
const CELLS: &str = "its cells";

/// Reads an `.idf` file.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    let (data, sauce) = Sauce::split(bytes);
    if !data.starts_with(&MAGIC[..data.len().min(MAGIC.len())]) {
        return Err(Error::foreign("this is not an iCE Draw picture"));
    }
    // All its parts have even lengths, so an odd byte is the end-of-file mark.
    let mut file = Bytes(&data[..data.len() & !1]);
    let [.., right_low, right_high, _, _] = file.array::<12>("its header")?;
    let width = i32::from(u16::from_le_bytes([right_low, right_high])) + 1;

    let cut = ErrorKind::Truncated("its font");
    let length = file.0.len().checked_sub(FONT_BYTES + PALETTE_BYTES).ok_or(cut)?;
    let mut runs = Bytes(file.take(length, CELLS)?);
    let font = xbin::read_font(&mut file, FONT_HEIGHT, 256)?;
    // The parts are found from the end, so only the palette's six bits can show a cut.
    if file.0.iter().any(|&level| level > 63) {
        return Err(Error::invalid("the file is cut short or damaged: it ends in no palette"));
    }

    let mut pairs = Vec::new();
    while !runs.0.is_empty() {
        let (count, pair) = match runs.array(CELLS)? {
            RUN => (u16::from_le_bytes(runs.array(CELLS)?), runs.array(CELLS)?),
            pair => (1, pair),
        };
        pairs.extend(std::iter::repeat_n(pair, count.into()));
        if pairs.len() > limits::CELLS {
            return Err(SizeError::Cells(pairs.len()).into());
        }
    }
    let mut art = bin::picture(&pairs, width, true)?;
    art.sauce = sauce;
    Ok(art.with_palette(xbin::palette(file.0)).with_font(font))
}
