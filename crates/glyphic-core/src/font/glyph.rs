//! One character's picture.

use crate::limits::{self, GLYPH_PIXELS, SizeError};
use crate::{Point, Rect, Size};

/// A picture of one bit a pixel, to put in a [`Font`](crate::Font).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    size: Size,
    bits: Vec<u8>,
}

impl Glyph {
    /// A glyph from its rows, each padded to whole bytes, with the leftmost pixel in the top bit.
    /// PC fonts are stored this way.
    pub fn from_bits(size: impl Into<Size>, bits: &[u8]) -> Result<Self, SizeError> {
        let size = size.into();
        limits::check_length(size, byte_length(size)?, bits.len())?;
        Self::from_fn(size, |at| is_lit(bits, size, at))
    }

    /// A glyph with ink wherever `ink` says.
    pub fn from_fn(
        size: impl Into<Size>,
        ink: impl FnMut(Point) -> bool,
    ) -> Result<Self, SizeError> {
        let size = size.into();
        let mut bits = vec![0; byte_length(size)?];
        paint(&mut bits, size, ink);
        Ok(Self { size, bits })
    }

    /// A glyph drawn as text: rows apart by white space, and `#` for ink.
    ///
    /// ```
    /// let diamond = glyphic_core::Glyph::from_text(".#. ### .#.")?;
    /// assert!(diamond.is_lit((1, 0)) && !diamond.is_lit((0, 0)));
    /// # Ok::<(), glyphic_core::SizeError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, SizeError> {
        let rows: Vec<_> = text.split_whitespace().collect();
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let side = |length: usize| i32::try_from(length).unwrap_or(i32::MAX);
        let ink = |at: Point| rows[at.y as usize].chars().nth(at.x as usize) == Some('#');
        Self::from_fn((side(width), side(rows.len())), ink)
    }

    /// The size, in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, as [`from_bits`](Self::from_bits) takes them.
    pub fn bits(&self) -> &[u8] {
        &self.bits
    }

    /// The picture at another size. Where that is smaller, a pixel takes the ink of all that it
    /// covers, so that no thin stroke is lost.
    pub(super) fn fitted(&self, size: Size) -> Option<Self> {
        let span = |at: i32, from: i32, to: i32| {
            let start = at * from / to;
            (start, ((at + 1) * from / to - start).max(1))
        };
        let ink = |at: Point| {
            let (x, width) = span(at.x, self.size.width, size.width);
            let (y, height) = span(at.y, self.size.height, size.height);
            (y..y + height).any(|y| (x..x + width).any(|x| self.is_lit((x, y))))
        };
        Self::from_fn(size, ink).ok()
    }

    /// Whether a pixel has ink.
    pub fn is_lit(&self, at: impl Into<Point>) -> bool {
        let at = at.into();
        Rect::from(self.size).contains(at) && is_lit(&self.bits, self.size, at)
    }
}

pub(super) fn byte_length(size: Size) -> Result<usize, SizeError> {
    let allowed = 1..=GLYPH_PIXELS;
    if allowed.contains(&size.width) && allowed.contains(&size.height) {
        Ok(row_bytes(size) * size.height as usize)
    } else {
        Err(SizeError::Glyph(size))
    }
}

pub(super) fn row_bytes(size: Size) -> usize {
    (size.width as usize).div_ceil(8)
}

fn is_lit(bits: &[u8], size: Size, at: Point) -> bool {
    bits[at.y as usize * row_bytes(size) + at.x as usize / 8] & 0x80 >> (at.x % 8) != 0
}

pub(super) fn paint(bits: &mut [u8], size: Size, mut ink: impl FnMut(Point) -> bool) {
    bits.fill(0);
    for (row, y) in bits.chunks_exact_mut(row_bytes(size)).zip(0..) {
        for x in 0..size.width {
            row[x as usize / 8] |= u8::from(ink(Point::new(x, y))) << (7 - x % 8);
        }
    }
}

/// Copies a picture to another size, taking the nearest pixel.
pub(super) fn stretch(source: &[u8], from: Size, bits: &mut [u8], to: Size) {
    if from == to {
        return bits.copy_from_slice(source);
    }
    stretch_part(source, from, bits, to, (0, 1));
}

/// The same for one of so many parts of the picture that lie side by side.
pub(super) fn stretch_part(source: &[u8], from: Size, bits: &mut [u8], to: Size, part: (i32, i32)) {
    let (left, width) = (to.width * part.0, to.width * part.1);
    let nearest =
        |at: Point| Point::new((left + at.x) * from.width / width, at.y * from.height / to.height);
    paint(bits, to, |at| is_lit(source, from, nearest(at)));
}
