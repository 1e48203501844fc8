//! Bitmap fonts.

mod boxes;
mod builtin;
mod computed;
mod dots;
mod glyph;
mod mosaic;
mod spares;
#[cfg(all(feature = "unifont", not(target_arch = "wasm32")))]
mod unifont;

pub(crate) use computed::braille_bit;
pub use glyph::Glyph;
pub use spares::Spares;

use crate::limits::{GLYPH_PIXELS, SizeError};
use crate::{Cell, Point, Size, glyph_width, is_drawable};
use std::fmt;

const PAGE: usize = 256;
/// The halves of wide glyphs are kept in pairs, under numbers past the last character.
const FIRST_HALF: u32 = char::MAX as u32 + 1;

/// A picture for each character, all of one size. A wide character has one for each of its cells.
///
/// ```
/// # use glyphic_core::*;
/// let mut font = Font::vga();
/// font.set_glyph('a', &Glyph::from_text("#. .#")?);
/// assert!(font.glyph('a').is_some_and(|glyph| glyph.is_lit((7, 15))));
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone)]
pub struct Font {
    size: Size,
    mask_length: usize,
    /// For each page of code points, where its slots start. Page 0 of `slots` stays empty.
    pages: Vec<u32>,
    /// For each code point, one more than its mask's number, or 0.
    slots: Vec<u32>,
    masks: Vec<u8>,
}

impl Font {
    /// A font with no glyphs yet, for cells of `size` pixels.
    pub fn new(size: impl Into<Size>) -> Result<Self, SizeError> {
        let size = size.into();
        glyph::byte_length(size)?;
        Ok(Self::empty(size))
    }

    fn empty(size: Size) -> Self {
        let mask_length = glyph::row_bytes(size) * size.height as usize;
        Self { size, mask_length, pages: Vec::new(), slots: vec![0; PAGE], masks: Vec::new() }
    }

    /// A cell's size, in pixels.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The characters of one cell that it has, in order.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        self.keys().filter_map(char::from_u32)
    }

    /// A character's rows, laid out as [`Glyph::bits`], if the font has it and it is one cell wide.
    #[inline]
    pub fn mask(&self, glyph: char) -> Option<&[u8]> {
        self.slot(glyph.into())
    }

    /// The rows for a cell, which may be half of a wide glyph.
    #[doc(hidden)]
    #[inline]
    pub fn mask_of(&self, cell: Cell) -> Option<&[u8]> {
        let code = cell.code_point();
        self.slot(if cell.is_half() { half_key(code, cell.is_right_half().into()) } else { code })
    }

    /// A copy of a character's picture, if the font has it. A wide one is two cells wide.
    pub fn glyph(&self, glyph: char) -> Option<Glyph> {
        let picture = |key| Glyph::from_bits(self.size, self.slot(key)?).ok();
        picture(glyph.into()).or_else(|| {
            let [left, right] = [0, 1].map(|half| picture(half_key(glyph.into(), half)));
            let (left, right, Size { width, height }) = (left?, right?, self.size);
            let ink = |at: Point| left.is_lit(at) || right.is_lit((at.x - width, at.y));
            Glyph::from_fn((width * 2, height), ink).ok()
        })
    }

    /// Defines or replaces a character's picture, stretching it to the font's size, or to two
    /// cells for a [wide](glyph_width) one. A control character or an accent is left out.
    pub fn set_glyph(&mut self, glyph: char, picture: &Glyph) {
        let (bits, from, to) = (picture.bits(), picture.size(), self.size);
        if is_drawable(glyph) {
            glyph::stretch(bits, from, self.slot_mut(glyph.into()), to);
        } else if glyph_width(glyph) == 2 {
            for half in 0..2 {
                let mask = self.slot_mut(half_key(glyph.into(), half));
                glyph::stretch_part(bits, from, mask, to, (half as i32, 2));
            }
        }
    }

    /// Computes what the font lacks of the block elements, sextants, octants, wedges, box drawing
    /// and braille.
    pub fn add_blocks_and_braille(&mut self) {
        let size = self.size;
        // A page would rather be small.
        let dots = if cfg!(target_family = "wasm") { None } else { Some(dots::Dots::new(size)) };
        let codes = computed::RUNS.iter().flat_map(|&(first, last)| first..last + 1);
        for glyph in codes.filter_map(char::from_u32) {
            if self.mask(glyph).is_none() {
                let mask = self.slot_mut(glyph.into());
                if !dots.as_ref().is_some_and(|dots| dots.paint(glyph.into(), mask)) {
                    glyph::paint(mask, size, |at| computed::is_lit(glyph, size, at));
                }
            }
        }
    }

    /// The font with each pixel made `factor` pixels square, or as large as the
    /// [limit](GLYPH_PIXELS) allows.
    #[must_use]
    pub fn scaled(&self, factor: i32) -> Self {
        let factor = factor.clamp(1, GLYPH_PIXELS / self.size.width.max(self.size.height));
        let size = Size::new(self.size.width * factor, self.size.height * factor);
        let mask_length = (size.width as usize).div_ceil(8) * size.height as usize;
        let mut masks = vec![0; self.masks.len() / self.mask_length * mask_length];
        for (from, to) in self.masks.chunks(self.mask_length).zip(masks.chunks_mut(mask_length)) {
            glyph::stretch(from, self.size, to, size);
        }
        Self { size, mask_length, masks, pages: self.pages.clone(), slots: self.slots.clone() }
    }

    fn keys(&self) -> impl Iterator<Item = u32> {
        let pages = (0..self.pages.len()).filter(|&page| self.pages[page] != 0);
        let keys = pages.flat_map(|page| (page * PAGE) as u32..((page + 1) * PAGE) as u32);
        keys.filter(|&key| self.slot(key).is_some())
    }

    #[inline]
    pub(crate) fn slot(&self, key: u32) -> Option<&[u8]> {
        let page = *self.pages.get(key as usize / PAGE)? as usize;
        let slot = self.slots[page + key as usize % PAGE].checked_sub(1)? as usize;
        Some(&self.masks[slot * self.mask_length..][..self.mask_length])
    }

    fn slot_mut(&mut self, code: u32) -> &mut [u8] {
        let (page, offset) = (code as usize / PAGE, code as usize % PAGE);
        if page >= self.pages.len() {
            self.pages.resize(page + 1, 0);
        }
        if self.pages[page] == 0 {
            self.pages[page] = self.slots.len() as u32;
            self.slots.resize(self.slots.len() + PAGE, 0);
        }
        let slot = &mut self.slots[self.pages[page] as usize + offset];
        if *slot == 0 {
            self.masks.resize(self.masks.len() + self.mask_length, 0);
            *slot = (self.masks.len() / self.mask_length) as u32;
        }
        &mut self.masks[(*slot as usize - 1) * self.mask_length..][..self.mask_length]
    }
}

fn half_key(code: u32, half: u32) -> u32 {
    FIRST_HALF + code * 2 + half
}

impl Default for Font {
    fn default() -> Self {
        Self::vga()
    }
}

/// Fonts are equal when they draw the same, in whatever order their glyphs were added.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.masks.len() == other.masks.len()
            && self.keys().all(|key| self.slot(key) == other.slot(key))
    }
}

impl Eq for Font {}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({}, {} glyphs)", self.size, self.masks.len() / self.mask_length)
    }
}
