//! Artworx: 80 columns of PC text mode, with a palette and a font.

use crate::bytes::Bytes;
use crate::{Art, Error, Sauce, bin, xbin};

const VERSION: u8 = 1;
const WIDTH: i32 = 80;
const FONT_HEIGHT: u8 = 16;
/// Which of the EGA's 64 colours text mode uses.
const TEXT_COLORS: [usize; 16] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/// Reads an `.adf` file.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    let (data, sauce) = Sauce::split(bytes);
    let mut file = Bytes(data);
    if file.array("its header")? != [VERSION] {
        return Err(Error::foreign("this is not an Artworx picture"));
    }
    let colors = file.take(64 * 3, "its palette")?.as_chunks::<3>().0;
    let palette = xbin::palette(TEXT_COLORS.map(|index| colors[index]).as_flattened());
    let font = xbin::read_font(&mut file, FONT_HEIGHT, 256)?;

    let mut art = bin::picture(bin::pairs(file.0)?, WIDTH, true)?;
    art.sauce = sauce;
    Ok(art.with_palette(palette).with_font(font))
}
