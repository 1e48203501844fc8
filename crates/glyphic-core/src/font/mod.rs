//! Bitmap fonts.

mod boxes;
mod builtin;
mod computed;
mod glyph;
mod mosaic;

pub use glyph::Glyph;

use crate::limits::{GLYPH_PIXELS, SizeError};
use crate::{Size, is_drawable};
use std::fmt;

const PAGE: usize = 256;

/// A picture for each character, all of one size.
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
        Ok(Self::empty(size, glyph::byte_length(size)?))
    }

    fn empty(size: Size, mask_length: usize) -> Self {
        Self { size, mask_length, pages: Vec::new(), slots: vec![0; PAGE], masks: Vec::new() }
    }

    /// A cell's size, in pixels.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The characters that it has, in order.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        let pages = (0..self.pages.len()).filter(|&page| self.pages[page] != 0);
        let codes = pages.flat_map(|page| (page * PAGE) as u32..((page + 1) * PAGE) as u32);
        codes.filter_map(char::from_u32).filter(|&glyph| self.mask(glyph).is_some())
    }

    /// A character's rows, laid out as [`Glyph::bits`], if the font has it.
    #[inline]
    pub fn mask(&self, glyph: char) -> Option<&[u8]> {
        let page = *self.pages.get(glyph as usize / PAGE)? as usize;
        let slot = self.slots[page + glyph as usize % PAGE].checked_sub(1)? as usize;
        Some(&self.masks[slot * self.mask_length..][..self.mask_length])
    }

    /// A copy of a character's picture, if the font has it.
    pub fn glyph(&self, glyph: char) -> Option<Glyph> {
        Glyph::from_bits(self.size, self.mask(glyph)?).ok()
    }

    /// Defines or replaces a character's picture, stretching it to the font's size. A character
    /// that is [not one cell wide](is_drawable) is left out.
    pub fn set_glyph(&mut self, glyph: char, picture: &Glyph) {
        if is_drawable(glyph) {
            let size = self.size;
            glyph::stretch(picture.bits(), picture.size(), self.slot_mut(glyph.into()), size);
        }
    }

    /// Computes what the font lacks of the block elements, sextants, octants, wedges, box drawing
    /// and braille.
    pub fn add_blocks_and_braille(&mut self) {
        let size = self.size;
        let codes = computed::RUNS.iter().flat_map(|&(first, last)| first..last + 1);
        for glyph in codes.filter_map(char::from_u32) {
            if self.mask(glyph).is_none() {
                glyph::paint(self.slot_mut(glyph.into()), size, |at| {
                    computed::is_lit(glyph, size, at)
                });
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
            && self.chars().all(|glyph| self.mask(glyph) == other.mask(glyph))
    }
}

impl Eq for Font {}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({}, {} glyphs)", self.size, self.masks.len() / self.mask_length)
    }
}
