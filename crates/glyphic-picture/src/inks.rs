//! Matching when the colours are not free: a palette's, or one ink on black.

use crate::sample::{AREA, Grain, Rgba};
use crate::shapes::{LANES, Shapes};
use crate::simd::Level;
use glyphic_core::Color;
use glyphic_core::math::{Vec3, vec3};

/// When colours are mixed, how much more an error in a cell's mean counts than one in its detail.
const TONE_WEIGHT: f32 = 4.0;
/// The same when there is one pair of colours, so that ink is the only way to a tone.
const LONE_TONE_WEIGHT: f32 = 14.0;
/// How far past a colour its partner in a mixture is sought, in lengths of the first one's error.
const PARTNER_REACHES: [f32; 2] = [1.0, 4.0];

/// A colour that a cell may have, and how it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub(crate) color: Color,
    pub(crate) look: Vec3,
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self { color, look: color.to_rgb().map(f32::from).into() }
    }
}

/// A foreground and a background.
pub(crate) type Pair = [Ink; 2];

/// One cell's pixels, and the mean colour that is wanted of it.
pub(crate) struct Target<'a> {
    pub(crate) samples: &'a [Rgba],
    pub(crate) grain: Grain,
    pub(crate) mean: Vec3,
    /// The mean, with the error that the neighbours passed on.
    pub(crate) tone: Vec3,
    /// Whether a glyph's ink may stand for a colour between its two.
    pub(crate) mixes: bool,
}

/// A cell that was chosen, and the mean colour that it shows.
pub(crate) struct Choice {
    pub(crate) glyph: usize,
    pub(crate) pair: Pair,
    pub(crate) tone: Vec3,
}

/// The colours that cells may have.
#[derive(Clone, Debug)]
pub(crate) enum Inks {
    /// The cube and the greys of xterm. A terminal's theme may have changed the first 16.
    Xterm,
    /// Never empty.
    Listed(Vec<Ink>),
}

impl Inks {
    pub(crate) fn nearest(&self, look: Vec3) -> Ink {
        match self {
            Self::Listed(inks) => nearest_of(inks, look),
            Self::Xterm => {
                let [red, green, blue] = look.to_array().map(|value| value as u8);
                let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
                let cube = 16 + level(red) * 36 + level(green) * 6 + level(blue);
                let grey = 232 + (((look.element_sum() / 3.0 - 3.0) / 10.0) as u8).min(23);
                nearest_of(&[cube, grey].map(|index| Color::indexed(index).into()), look)
            }
        }
    }

    /// Pairs of colours that lie on either side of `tone`.
    pub(crate) fn mixtures(&self, tone: Vec3) -> [Pair; 2] {
        let first = self.nearest(tone);
        PARTNER_REACHES.map(|reach| [self.nearest(tone + (tone - first.look) * reach), first])
    }
}

fn nearest_of(inks: &[Ink], look: Vec3) -> Ink {
    let mut best = (f32::INFINITY, 0);
    for (index, ink) in inks.iter().enumerate() {
        let distance = ink.look.distance_squared(look);
        if distance < best.0 {
            best = (distance, index);
        }
    }
    inks[best.1]
}

/// The glyph and the pair with the least error. `pairs` is never empty.
pub(crate) fn choose(level: Level, shapes: &Shapes, target: &Target, pairs: &[Pair]) -> Choice {
    let mixing_weight = if pairs.len() == 1 { LONE_TONE_WEIGHT } else { TONE_WEIGHT };
    let tone_weight = AREA as f32 * if target.mixes { mixing_weight } else { 1.0 };
    let mut best = (f32::INFINITY, 0, pairs[0]);
    for (batch, first) in shapes.batches.iter().zip((0..).step_by(LANES)) {
        let sums = level.sums(&batch.weights[target.grain as usize], target.samples);
        let texture = if target.mixes { &batch.blurred_texture } else { &batch.texture };
        for (index, pair @ [fg, bg]) in pairs.iter().enumerate() {
            if pairs[..index].contains(pair) {
                continue;
            }
            let (contrast, miss) = (fg.look - bg.look, bg.look - target.tone);
            let costs: [f32; LANES] = std::array::from_fn(|lane| {
                let sum = vec3(sums[0][lane].into(), sums[1][lane].into(), sums[2][lane].into());
                let likeness = contrast.dot(sum - target.mean * batch.ink[lane]);
                let tone_error = miss + contrast * (batch.ink[lane] / AREA as f32);
                tone_weight * tone_error.length_squared() - 2.0 * likeness
                    + contrast.length_squared() * texture[lane]
            });
            for (lane, cost) in costs.into_iter().enumerate() {
                if cost < best.0 {
                    best = (cost, first + lane, *pair);
                }
            }
        }
    }

    let (_, glyph, pair) = best;
    let share = shapes.batches[glyph / LANES].ink[glyph % LANES] / AREA as f32;
    Choice { glyph, pair, tone: pair[1].look.lerp(pair[0].look, share) }
}
