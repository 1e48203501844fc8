//! Braille and octants, which are most of the computed glyphs, put together from their eight dots.
//! That is far quicker than asking of each pixel.

use super::{computed, glyph, mosaic};
use crate::{Point, Size};

const BRAILLE: u32 = 0x2800;

/// The mask of each dot alone.
pub(super) struct Dots {
    braille: [Vec<u8>; 8],
    octant: [Vec<u8>; 8],
}

impl Dots {
    pub(super) fn new(size: Size) -> Self {
        let masks = |is_lit: &dyn Fn(usize, Point) -> bool| {
            std::array::from_fn(|dot| {
                let mut mask = vec![0; glyph::row_bytes(size) * size.height as usize];
                glyph::paint(&mut mask, size, |at| is_lit(dot, at));
                mask
            })
        };
        let braille = |dot: usize| char::from_u32(BRAILLE + (1 << dot)).unwrap_or_default();
        Self {
            braille: masks(&|dot, at| computed::is_lit(braille(dot), size, at)),
            octant: masks(&|dot, at| mosaic::dot_at(size, at) == dot as i32),
        }
    }

    /// Paints a glyph on a blank mask if it is made of dots, and tells whether it is.
    pub(super) fn paint(&self, code: u32, mask: &mut [u8]) -> bool {
        let (masks, dots) = match (u8::try_from(code.wrapping_sub(BRAILLE)), mosaic::dots_of(code))
        {
            (Ok(dots), _) => (&self.braille, dots),
            (_, Some(dots)) => (&self.octant, dots),
            _ => return false,
        };
        for dot in (0..8).filter(|dot| dots >> dot & 1 == 1) {
            for (byte, ink) in mask.iter_mut().zip(&masks[dot]) {
                *byte |= ink;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_give_the_same_pixels() {
        for size in [Size::new(8, 16), Size::new(6, 12), Size::new(9, 14), Size::new(3, 5)] {
            let dots = Dots::new(size);
            for glyph in ('⠀'..='⣿').chain('\u{1CD00}'..='\u{1CDE5}') {
                let mut quick = vec![0; dots.braille[0].len()];
                let mut plain = quick.clone();
                assert!(dots.paint(glyph.into(), &mut quick));
                glyph::paint(&mut plain, size, |at| computed::is_lit(glyph, size, at));
                assert_eq!(quick, plain, "{glyph} at {size}");
            }
        }
    }
}
