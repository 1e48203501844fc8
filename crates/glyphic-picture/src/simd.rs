//! The matcher's two inner loops, with AVX2 where the processor has it.
//!
//! Both forms do the same arithmetic in the same order, so a picture is the same on every host.

#![allow(unsafe_code, reason = "SIMD intrinsics and their dispatch")]

use crate::sample::{AREA, Rgba};
use crate::shapes::{Batch, LANES, MOST_GLYPHS, Weights};

const NUMBER: i32 = MOST_GLYPHS as i32 - 1;

/// Red, green and blue, each summed over the ink of each glyph. 128 pixels of 255 just fit.
pub(crate) type Sums = [[i16; LANES]; 3];

/// The instructions in use. A value proves that the processor has them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Level {
    pub(crate) fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    #[inline]
    pub(crate) fn sums(self, weights: &[Weights], samples: &[Rgba]) -> Sums {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has seen AVX2.
            return unsafe { avx2::sums(weights, samples) };
        }
        plain_sums(weights, samples)
    }

    /// The number of the glyph that leaves the least squared error when its ink and its background
    /// each take their mean colour, and the sums over its ink. `total` is the sums over the cell.
    #[inline]
    pub(crate) fn best_split(
        self,
        batches: &[Batch],
        grain: usize,
        samples: &[Rgba],
        total: [f32; 3],
    ) -> (usize, [f32; 3]) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has seen AVX2.
            return unsafe { avx2::best_split(batches, grain, samples, total) };
        }
        best_of(batches, |batch| {
            let sums = plain_sums(&batch.weights[grain], samples);
            (plain_best_key(batch, &sums, total), sums)
        })
    }
}

/// `judge` gives a batch's best key: a score's bits, with its lane counted down in the low ones.
#[inline(always)]
fn best_of(batches: &[Batch], mut judge: impl FnMut(&Batch) -> (i32, Sums)) -> (usize, [f32; 3]) {
    let mut best = (-1, [0; 3]);
    for (batch, first) in batches.iter().zip((0..).step_by(LANES)) {
        let (key, sums) = judge(batch);
        let lane = (!key & NUMBER) as usize % LANES;
        if key - first > best.0 {
            best = (key - first, [sums[0][lane], sums[1][lane], sums[2][lane]]);
        }
    }
    ((!best.0 & NUMBER) as usize, best.1.map(f32::from))
}

#[inline]
fn plain_sums(weights: &[Weights], samples: &[Rgba]) -> Sums {
    let mut sums = [[0_i16; LANES]; 3];
    for (weights, [left, right]) in weights.iter().zip(samples.as_chunks().0) {
        for (channel, sums) in sums.iter_mut().enumerate() {
            let (left, right) = (i16::from(left[channel]), i16::from(right[channel]));
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += i16::from(weight[0]) * left + i16::from(weight[1]) * right;
            }
        }
    }
    sums
}

#[inline]
fn plain_best_key(batch: &Batch, sums: &Sums, total: [f32; 3]) -> i32 {
    let mut best = 0;
    for lane in 0..LANES {
        let mut score = 0.0;
        for (sums, total) in sums.iter().zip(total) {
            let excess = f32::from(sums[lane]) * AREA as f32 - batch.ink[lane] * total;
            score += excess * excess;
        }
        let bits = (score * batch.balance[lane]).to_bits() as i32;
        best = best.max((bits | NUMBER) - lane as i32);
    }
    best
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{AREA, Batch, NUMBER, Rgba, Sums, Weights, best_of};
    use std::arch::x86_64::*;
    use std::mem::transmute;

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn sums(weights: &[Weights], samples: &[Rgba]) -> Sums {
        // Each picks one channel of two samples, into every lane.
        let picks =
            [_mm256_set1_epi16(0x0400), _mm256_set1_epi16(0x0501), _mm256_set1_epi16(0x0602)];
        let mut sums = [_mm256_setzero_si256(); 3];
        for (&weights, &pair) in weights.iter().zip(samples.as_flattened().as_chunks().0) {
            // SAFETY: both are 32 bytes of plain numbers.
            let weights = unsafe { transmute::<Weights, __m256i>(weights) };
            let pair = _mm256_set1_epi64x(i64::from_le_bytes(pair));
            for channel in 0..3 {
                let values = _mm256_shuffle_epi8(pair, picks[channel]);
                sums[channel] =
                    _mm256_add_epi16(sums[channel], _mm256_maddubs_epi16(values, weights));
            }
        }
        // SAFETY: both are 96 bytes of plain numbers.
        unsafe { transmute::<[__m256i; 3], Sums>(sums) }
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn best_split(
        batches: &[Batch],
        grain: usize,
        samples: &[Rgba],
        total: [f32; 3],
    ) -> (usize, [f32; 3]) {
        best_of(batches, |batch| {
            let sums = sums(&batch.weights[grain], samples);
            (best_key(batch, &sums, total), sums)
        })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn best_key(batch: &Batch, sums: &Sums, total: [f32; 3]) -> i32 {
        // SAFETY: each pair of types is of one size, and plain numbers.
        let (sums, [ink, balance]) = unsafe {
            (
                transmute::<Sums, [[__m128i; 2]; 3]>(*sums),
                transmute::<[[f32; 16]; 2], [[__m256; 2]; 2]>([batch.ink, batch.balance]),
            )
        };
        let (mut best, mut lanes) =
            (_mm256_setzero_si256(), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        for half in 0..2 {
            let mut score = _mm256_setzero_ps();
            for channel in 0..3 {
                let sum = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(sums[channel][half]));
                let excess = _mm256_sub_ps(
                    _mm256_mul_ps(sum, _mm256_set1_ps(AREA as f32)),
                    _mm256_mul_ps(ink[half], _mm256_set1_ps(total[channel])),
                );
                score = _mm256_add_ps(score, _mm256_mul_ps(excess, excess));
            }
            let bits = _mm256_castps_si256(_mm256_mul_ps(score, balance[half]));
            let keys = _mm256_sub_epi32(_mm256_or_si256(bits, _mm256_set1_epi32(NUMBER)), lanes);
            best = _mm256_max_epi32(best, keys);
            lanes = _mm256_add_epi32(lanes, _mm256_set1_epi32(8));
        }
        let best = _mm_max_epi32(_mm256_castsi256_si128(best), _mm256_extracti128_si256::<1>(best));
        let best = _mm_max_epi32(best, _mm_shuffle_epi32::<0b0100_1110>(best));
        _mm_cvtsi128_si32(_mm_max_epi32(best, _mm_shuffle_epi32::<0b1011_0001>(best)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Glyphs, sample::Grain, shapes::Shapes};
    use glyphic_core::{Font, Rng};

    #[test]
    fn simd_agrees_with_the_plain_loop() {
        let (font, mut rng, best) = (Font::vga(), Rng::new(1), Level::best());
        let plain = Level {
            #[cfg(target_arch = "x86_64")]
            has_avx2: false,
        };
        for glyphs in Glyphs::ALL {
            let batches = Shapes::new(&font, &glyphs.chars()).batches;
            for (round, grain) in Grain::ALL.repeat(100).into_iter().enumerate() {
                // White fills the sums to the brim, and faint noise makes ties.
                let fixed = [u32::MAX, 0xFEFE_FEFE, 0, 0][round % 4];
                let sample = |_| (rng.bits() | fixed).to_le_bytes();
                let samples: Vec<_> = (0..grain.samples()).map(sample).collect();
                let (total, grain) = (crate::sample::total(&samples), grain as usize);
                assert_eq!(
                    best.best_split(&batches, grain, &samples, total),
                    plain.best_split(&batches, grain, &samples, total)
                );
                for weights in batches.iter().map(|batch| &batch.weights[grain]) {
                    assert_eq!(best.sums(weights, &samples), plain.sums(weights, &samples));
                }
            }
        }
    }
}
