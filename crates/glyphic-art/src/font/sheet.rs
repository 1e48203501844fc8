//! Fonts drawn as one picture, as roguelikes have them.

use super::Builder;
use crate::Error;
use glyphic_core::{Font, Glyph, Point, Size, cp437};

const MAGENTA: [u8; 3] = [255, 0, 255];

/// Reads a PNG of 16 by 16 glyphs in CP437 order, row by row. Ink is marked by alpha, by a magenta
/// key, or by brightness on black.
pub fn read_sheet(bytes: &[u8]) -> Result<Font, Error> {
    let image = crate::png::read(bytes)?;
    let Size { width, height } = image.size();
    let refuse = |cause: &str| {
        Err(Error::foreign(format!(
            "this {width}x{height} sheet is not 16 by 16 glyphs in CP437 order: {cause}"
        )))
    };
    if width == height * 4 {
        return refuse("it has the shape of the 32 by 8 TCOD layout");
    }
    if width % 16 != 0 || height % 16 != 0 {
        return refuse("its sides are not multiples of 16");
    }
    if width > height * 2 || height > width * 4 {
        return refuse("it has the shape of a strip");
    }

    let size = Size::new(width / 16, height / 16);
    let mut font = Builder::new(size)?;
    let pixels = image.rgba().as_chunks().0;
    let is_ink = ink_test(pixels);
    let glyph = |byte: u8| {
        let corner =
            Point::new(i32::from(byte % 16) * size.width, i32::from(byte / 16) * size.height);
        Glyph::from_fn(size, |at| {
            is_ink(pixels[((corner.y + at.y) * width + corner.x + at.x) as usize])
        })
    };
    let ink_in = |byte| glyph(byte).map(|it| it.bits().iter().map(|b| b.count_ones()).sum::<u32>());
    match (ink_in(b' ')?, ink_in(b' '.rotate_left(4))?) {
        (1.., 0) => return refuse("its glyphs run column by column"),
        (ink, _) if ink as usize > size.area() / 8 => {
            return refuse("the space, first in the third row, is not blank");
        }
        _ => {}
    }
    for byte in 0..=255 {
        font.add(cp437::to_char(byte), &glyph(byte)?)?;
    }
    font.finish()
}

/// Works out how a sheet marks its ink.
fn ink_test(pixels: &[[u8; 4]]) -> impl Fn([u8; 4]) -> bool + use<> {
    let is_paper =
        |[red, green, blue, alpha]: [u8; 4]| alpha < 128 || [red, green, blue] == MAGENTA;
    let brightness = |[red, green, blue, _]: [u8; 4]| red.max(green).max(blue);
    let drawn = || pixels.iter().copied().filter(move |&pixel| !is_paper(pixel));
    // Where alpha or a key marks the paper, ink of any colour counts. Near-black beside a bright
    // ink is an outline or a shadow, though, and would clog a glyph of one bit.
    let keyed = drawn().count() < pixels.len();
    let brightest = drawn().map(brightness).max().unwrap_or(0);
    let least = match keyed {
        true if brightest < 128 => 0,
        true => brightest / 8,
        false => brightest / 5 * 2 + 1,
    };
    move |pixel| !is_paper(pixel) && brightness(pixel) >= least
}
