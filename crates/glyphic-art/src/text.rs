//! Plain text art.

use crate::Error;
use crate::frames::{Frames, check_typed};
use glyphic_core::{Cell, Point, Sprite, glyphs, text};

/// Reads text as an opaque picture, grey on black, that ends at its last glyphs. Tab stops are 8
/// columns apart. For transparent spaces, see [`Sprite::from_text`].
///
/// To write plain text, print a [`Grid`](glyphic_core::Grid).
pub fn read(file: impl AsRef<[u8]>) -> Result<Sprite, Error> {
    let text = text::decode(file.as_ref())?;
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_end_matches('\x1A');
    let (sprite, ()) = Frames::build(Cell::BLANK, |frames| {
        frames.start_frame()?;
        text::lines(text).zip(0..).try_for_each(|((number, line), y)| {
            row(frames, line, y).map_err(|error| error.at_line(number))
        })
    })?;
    if sprite.size().area() == 0 { Err(Error::no_picture()) } else { Ok(sprite) }
}

fn row(frames: &mut Frames, line: &str, y: i32) -> Result<(), Error> {
    let mut x = 0_i32;
    for (_, glyph) in glyphs(line.trim_end_matches([' ', '\t'])) {
        if glyph == '\t' {
            x = (x | 7).saturating_add(1);
        } else {
            x += frames.set_wide(Point::new(x, y), Cell::BLANK.with_glyph(check_typed(glyph)?))?;
        }
    }
    Ok(())
}
