//! SSE2, which every x86-64 has, and AVX2.

use super::{Job, Lanes, MASKS, Stamp, room_for};
use glyphic_core::Cell;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Sse2;

impl Lanes for Sse2 {
    #[inline(always)]
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]) {
        // SAFETY: x86-64 has SSE2, and both pointers lead to at least 16 bytes.
        unsafe {
            let mask = _mm_loadu_si128(MASKS.0[usize::from(bits)].as_ptr().cast());
            let inked = _mm_and_si128(mask, _mm_set1_epi32(ink as i32));
            _mm_storeu_si128(
                out.as_mut_ptr().cast(),
                _mm_xor_si128(inked, _mm_set1_epi32(bg as i32)),
            );
        }
    }
}

#[derive(Clone, Copy)]
struct Avx2;

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub(super) fn run_with_avx2(job: impl Job) {
    job.run(Avx2);
}

impl Avx2 {
    /// It computes its masks: the stream of pixels keeps pushing a table out of the cache.
    ///
    /// # Safety
    ///
    /// `corner` must come from [`room_for`] these stamps.
    #[inline(always)]
    unsafe fn stamp<const N: usize>(self, stamps: &[Stamp; N], corner: *mut u32, stride: usize) {
        // Copies stay in registers. All 16 rows at once would not fit there.
        let colors = stamps.map(|stamp| (stamp.fg as i32, stamp.bg as i32));
        for quarter in 0..4 {
            let four_rows =
                stamps.map(|stamp| i32::from_le_bytes(stamp.rows.as_chunks().0[quarter]));
            for row in 0..4 {
                for (x, (fg, bg)) in colors.into_iter().enumerate() {
                    // SAFETY: `self` proves AVX2, and the caller has checked the pixels.
                    unsafe {
                        // Each pixel's bit goes to the top of its lane, where a blend looks.
                        let shifts = _mm256_add_epi32(
                            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
                            _mm256_set1_epi32(24 - 8 * row as i32),
                        );
                        let lit = _mm256_sllv_epi32(_mm256_set1_epi32(four_rows[x]), shifts);
                        let pixels = _mm256_blendv_ps(
                            _mm256_castsi256_ps(_mm256_set1_epi32(bg)),
                            _mm256_castsi256_ps(_mm256_set1_epi32(fg)),
                            _mm256_castsi256_ps(lit),
                        );
                        let out = corner.add((quarter * 4 + row) * stride + x * 8);
                        _mm256_storeu_ps(out.cast(), pixels);
                    }
                }
            }
        }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]) {
        Sse2.four(bits, ink, bg, out);
    }

    #[inline(always)]
    fn eight(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 8]) {
        // SAFETY: `self` proves AVX2, and both pointers lead to 32 bytes.
        unsafe {
            let mask = _mm256_loadu_si256(MASKS.0[usize::from(bits)].as_ptr().cast());
            let inked = _mm256_and_si256(mask, _mm256_set1_epi32(ink as i32));
            let pixels = _mm256_xor_si256(inked, _mm256_set1_epi32(bg as i32));
            _mm256_storeu_si256(out.as_mut_ptr().cast(), pixels);
        }
    }

    /// Two stamps at a time fill whole cache lines.
    #[inline(always)]
    fn stamps(self, stamps: &[Stamp], pixels: &mut [u32], stride: usize) {
        let corner = room_for(stamps.len(), pixels, stride);
        let (pairs, last) = stamps.as_chunks::<2>();
        // SAFETY: each call is given its own stamps' part of the room.
        unsafe {
            for (x, pair) in pairs.iter().enumerate() {
                self.stamp(pair, corner.add(x * 16), stride);
            }
            if let Some(last) = last.first_chunk::<1>() {
                self.stamp(last, corner.add(pairs.len() * 16), stride);
            }
        }
    }

    #[inline(always)]
    fn differing(self, new: &[Cell; 64], old: &[Cell; 64]) -> u64 {
        let (new, old) = (new.as_ptr().cast::<__m256i>(), old.as_ptr().cast::<__m256i>());
        // SAFETY: `self` proves AVX2, and 64 cells are 24 vectors of initialised bytes.
        unsafe {
            macro_rules! xor {
                ($i:expr) => {
                    _mm256_xor_si256(
                        _mm256_loadu_si256(new.add($i)),
                        _mm256_loadu_si256(old.add($i)),
                    )
                };
            }
            let mut any = _mm256_setzero_si256();
            for i in 0..24 {
                any = _mm256_or_si256(any, xor!(i));
            }
            if _mm256_testz_si256(any, any) != 0 {
                return 0;
            }
            let mut same = 0;
            for group in 0..8 {
                // Eight cells fill three vectors. Two blends gather one word of each cell, in an
                // order that a permutation then puts right.
                let (a, b, c) = (xor!(group * 3), xor!(group * 3 + 1), xor!(group * 3 + 2));
                macro_rules! word {
                    ($from_b:literal, $from_c:literal, $($order:literal),*) => {
                        _mm256_permutevar8x32_epi32(
                            _mm256_blend_epi32::<$from_c>(_mm256_blend_epi32::<$from_b>(a, b), c),
                            _mm256_setr_epi32($($order),*),
                        )
                    };
                }
                let glyphs = word!(0b1001_0010, 0b0010_0100, 0, 3, 6, 1, 4, 7, 2, 5);
                let fgs = word!(0b0010_0100, 0b0100_1001, 1, 4, 7, 2, 5, 0, 3, 6);
                let bgs = word!(0b0100_1001, 0b1001_0010, 2, 5, 0, 3, 6, 1, 4, 7);
                let changes = _mm256_or_si256(_mm256_or_si256(glyphs, fgs), bgs);
                let equal = _mm256_cmpeq_epi32(changes, _mm256_setzero_si256());
                same |= (_mm256_movemask_ps(_mm256_castsi256_ps(equal)) as u64) << (group * 8);
            }
            !same
        }
    }
}
