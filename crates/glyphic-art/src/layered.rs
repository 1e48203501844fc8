//! Layered `.txt` sprites, the format of the game LEWAS.
//!
//! ```
//! let sword = glyphic_art::layered::read("1,2\n$15\n█|\n█|\n$3\n\n\n-+-")?;
//! assert_eq!(sword.frame(0).lines(), [" |", " |", "-+-"]);
//! assert_eq!(sword.anchor(), (1, 2).into());
//! # Ok::<(), glyphic_art::Error>(())
//! ```

use crate::frames::{Frames, check_typed};
use crate::{Error, bytes, colors};
use glyphic_core::{Cell, Color, Point, Size, Sprite, text};

const DEFAULT_COLOR: Color = Color::LIGHT_GREY;

/// Reads a layered sprite. `█` is transparent; every other character, a space too, is opaque on
/// black.
pub fn read(file: impl AsRef<[u8]>) -> Result<Sprite, Error> {
    let text = text::decode(file.as_ref())?;
    let mut lines = text::lines(text);
    let (number, first) = lines.find(is_filled).unwrap_or((1, ""));
    let anchor = header_pair(first)
        .ok_or_else(|| Error::expected("an anchor such as 6,24", first).at_line(number))?;

    let mut declared = None;
    let mut after_size = lines.clone();
    if let Some((number, line)) = after_size.find(is_filled)
        && let Some((width, height)) = header_pair(line)
    {
        let size = Size::new(width, height);
        glyphic_core::limits::check(size).map_err(|error| Error::from(error).at_line(number))?;
        (declared, lines) = (Some(size), after_size);
    }

    let (sprite, ()) = Frames::build(Cell::TRANSPARENT, |frames| {
        frames.reach(declared.unwrap_or_default())?;
        let mut parser = Parser { frames, declared, color: DEFAULT_COLOR, y: 0, frames_due: 1 };
        let mut marked = false;
        for (number, line) in lines.clone() {
            if line.trim_end() == "€" {
                // The mark before the first frame is optional, so it adds none.
                parser.frames_due += usize::from(marked || parser.frames.count() > 0);
                (marked, parser.color, parser.y) = (true, DEFAULT_COLOR, 0);
            } else {
                parser.line(line).map_err(|error| error.at_line(number))?;
            }
        }
        Ok(())
    })?;
    Ok(sprite.with_anchor(anchor))
}

/// Whether a `.txt` starts with an anchor line. One that doesn't is plain text art.
pub(crate) fn has_anchor(text: &str) -> bool {
    text::lines(text).find(is_filled).and_then(|(_, line)| header_pair(line)).is_some()
}

fn is_filled(&(_, line): &(usize, &str)) -> bool {
    !line.trim().is_empty()
}

fn header_pair(line: &str) -> Option<(i32, i32)> {
    bytes::pair(line).filter(|_| line.contains(','))
}

struct Parser<'a> {
    frames: &'a mut Frames,
    declared: Option<Size>,
    color: Color,
    y: i32,
    /// Frames start when something is put in them, so a mark that ends the file adds none.
    frames_due: usize,
}

impl Parser<'_> {
    fn line(&mut self, line: &str) -> Result<(), Error> {
        let y = self.y;
        self.y = y.saturating_add(1);
        if line.is_empty() || self.frames_due > 0 && line.trim().is_empty() {
            return Ok(());
        }
        for _ in 0..std::mem::take(&mut self.frames_due) {
            self.frames.start_frame()?;
        }
        match line.trim_end().strip_prefix('$') {
            Some(digits) if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) => {
                (self.color, self.y) = (color(digits)?, 0);
                Ok(())
            }
            _ => self.row(line, y),
        }
    }

    fn row(&mut self, row: &str, y: i32) -> Result<(), Error> {
        for (glyph, x) in row.trim_end_matches('\t').chars().zip(0..) {
            // Art past the declared size widens the sprite, but stray blanks there don't.
            let outside = self.declared.is_some_and(|size| x >= size.width || y >= size.height);
            match check_typed(glyph)? {
                ' ' | '█' if outside => {}
                '█' => self.frames.reach(Size::new(x + 1, y.saturating_add(1)))?,
                _ => {
                    self.frames.set(Point::new(x, y), Cell::new(glyph, self.color, Color::BLACK))?
                }
            }
        }
        Ok(())
    }
}

/// The format's order is ANSI's, but for 7 and 8, which trade places.
fn color(digits: &str) -> Result<Color, Error> {
    match digits.parse() {
        Ok(7) => Ok(Color::DARK_GREY),
        Ok(8) => Ok(Color::LIGHT_GREY),
        Ok(index @ 0..16) => Ok(Color::indexed(colors::swap_order(index))),
        _ => Err(Error::expected("a colour from 0 to 15", digits)),
    }
}
