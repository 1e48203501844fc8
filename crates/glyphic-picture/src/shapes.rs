//! A set's glyphs, laid out to be compared with a cell's pixels many at a time.

use crate::sample::{AREA, Grain};
use glyphic_core::{Font, Glyph};

/// The glyphs that are judged at once.
pub(crate) const LANES: usize = 16;
/// A glyph's number has to fit in the low bits of its score.
pub(crate) const MOST_GLYPHS: usize = 1024;
const WIDTH: usize = 8;
const HEIGHT: usize = 16;
/// How much of a glyph's finest detail the eye is taken to see, when it mixes colours.
const SEEN_DETAIL: f32 = 0.1;

/// For each glyph, its ink in two neighbouring samples.
pub(crate) type Weights = [[u8; 2]; LANES];

/// [`LANES`] glyphs side by side. Lanes that are left over repeat the set's first glyph.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    /// The pixels that have ink.
    pub(crate) ink: [f32; LANES],
    /// One over the product of the ink and the rest, or 0 for a glyph of one colour.
    pub(crate) balance: [f32; LANES],
    /// The squared error of the glyph, at a contrast of 1, beside its own mean.
    pub(crate) texture: [f32; LANES],
    /// The same, from far enough away that fine patterns blur.
    pub(crate) blurred_texture: [f32; LANES],
    /// For each [`Grain`], the ink in each pair of samples.
    pub(crate) weights: [Vec<Weights>; Grain::ALL.len()],
}

#[derive(Clone, Debug)]
pub(crate) struct Shapes {
    /// Never empty.
    pub(crate) chars: Vec<char>,
    pub(crate) batches: Vec<Batch>,
    /// The batches after this many hold only the inverses of earlier glyphs, which add nothing
    /// when both colours are free.
    pub(crate) distinct_batches: usize,
    /// The ink of the densest glyph, at least 1.
    pub(crate) most_ink: f32,
}

impl Shapes {
    pub(crate) fn new(font: &Font, chars: &str) -> Self {
        let (mut shapes, mut inverses) = (Vec::new(), Vec::new());
        for (glyph, picture) in chars.chars().filter_map(|glyph| Some((glyph, font.glyph(glyph)?)))
        {
            let mask = mask_of(&picture);
            let has = |list: &[(char, u128)], mask| list.iter().any(|shape| shape.1 == mask);
            let is_full = shapes.len() + inverses.len() == MOST_GLYPHS;
            if is_full || has(&shapes, mask) || has(&inverses, mask) {
                continue;
            }
            if has(&shapes, !mask) { &mut inverses } else { &mut shapes }.push((glyph, mask));
        }
        if shapes.is_empty() {
            shapes.push((' ', 0));
        }
        // A cell of one colour takes the first glyph.
        if let Some(blank) = shapes.iter().position(|shape| shape.1 == 0) {
            shapes[..=blank].rotate_right(1);
        }

        let distinct_batches = shapes.len().div_ceil(LANES);
        shapes.append(&mut inverses);
        shapes.resize(shapes.len().next_multiple_of(LANES), shapes[0]);
        let (chars, masks): (Vec<_>, Vec<_>) = shapes.into_iter().unzip();
        let most_ink = masks.iter().map(|mask| mask.count_ones()).fold(1, u32::max) as f32;
        let batches = masks.as_chunks().0.iter().map(Batch::new).collect();
        Self { chars, batches, distinct_batches, most_ink }
    }
}

impl Batch {
    fn new(masks: &[u128; LANES]) -> Self {
        let area = AREA as f32;
        let ink = masks.map(|mask| mask.count_ones() as f32);
        let texture = ink.map(|ink| ink * (area - ink) / area);
        let blurred_texture = std::array::from_fn(|lane| {
            let patches = Grain::Medium.samples();
            let mean = ink[lane] / patches as f32;
            let errors = (0..patches)
                .map(|patch| f32::from(ink_in(masks[lane], Grain::Medium, patch)) - mean);
            let coarse = errors.map(|error| error * error).sum::<f32>() * patches as f32 / area;
            coarse + (texture[lane] - coarse) * SEEN_DETAIL
        });
        let weights = Grain::ALL.map(|grain| {
            let pair = |first| masks.map(|mask| [0, 1].map(|n| ink_in(mask, grain, first + n)));
            (0..grain.samples()).step_by(2).map(pair).collect()
        });
        let balance = texture.map(|it| if it > 0.0 { (it * area).recip() } else { 0.0 });
        Self { ink, balance, texture, blurred_texture, weights }
    }
}

/// A bit for each pixel, row by row from the low end.
fn mask_of(picture: &Glyph) -> u128 {
    let size = picture.size();
    let nearest =
        |at: usize, of: usize, length: i32| (at * 2 + 1) as i32 * length / (of * 2) as i32;
    let mut mask = 0;
    for bit in 0..WIDTH * HEIGHT {
        let at =
            (nearest(bit % WIDTH, WIDTH, size.width), nearest(bit / WIDTH, HEIGHT, size.height));
        mask |= u128::from(picture.is_lit(at)) << bit;
    }
    mask
}

/// How many of a sample's pixels have ink.
fn ink_in(mask: u128, grain: Grain, sample: usize) -> u8 {
    let side = WIDTH / grain.columns();
    let (x, y) = (sample % grain.columns() * side, sample / grain.columns() * side);
    let row = |y: usize| ((mask >> (y * WIDTH + x)) as u32 & ((1 << side) - 1)).count_ones() as u8;
    (y..y + side).map(row).sum()
}
