//! The inner loops that gain from SIMD, and the choice of instructions at run time.

#![allow(unsafe_code, reason = "SIMD intrinsics and their dispatch")]

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use glyphic_core::Cell;

const _: () = assert!(size_of::<Cell>() == 12, "cells are loaded as three words with no padding");

/// For each byte of a glyph's row, its eight pixels as all ones or all zeros.
#[repr(align(32))]
struct Masks([[u32; 8]; 256]);

static MASKS: Masks = {
    let mut masks = [[0; 8]; 256];
    let mut i = 0;
    while i < 256 * 8 {
        masks[i / 8][i % 8] = if (i / 8) & (0x80 >> (i % 8)) != 0 { u32::MAX } else { 0 };
        i += 1;
    }
    Masks(masks)
};

/// A cell of the commonest size, 8x16, that is ready to paint.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp {
    pub(crate) rows: [u8; 16],
    pub(crate) fg: u32,
    pub(crate) bg: u32,
}

/// Where `count` stamps side by side start. From there, 16 rows of them are within `pixels`.
#[inline(always)]
fn room_for(count: usize, pixels: &mut [u32], stride: usize) -> *mut u32 {
    pixels[..stride.saturating_mul(15).saturating_add(count * 8)].as_mut_ptr()
}

/// One set of instructions. A value proves that the processor has them.
pub(crate) trait Lanes: Copy {
    /// Colours four pixels from the top four of `bits`. `ink` is the foreground xor the background.
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]);

    /// Colours eight pixels.
    #[inline(always)]
    fn eight(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 8]) {
        let (halves, _) = out.as_chunks_mut();
        self.four(bits, ink, bg, &mut halves[0]);
        self.four(bits << 4, ink, bg, &mut halves[1]);
    }

    /// Paints stamps side by side, from the start of `pixels`.
    #[inline(always)]
    fn stamps(self, stamps: &[Stamp], pixels: &mut [u32], stride: usize) {
        let corner = room_for(stamps.len(), pixels, stride);
        for (x, stamp) in stamps.iter().enumerate() {
            for (y, &bits) in stamp.rows.iter().enumerate() {
                // SAFETY: `room_for` has checked these eight pixels.
                let out = unsafe { &mut *corner.add(y * stride + x * 8).cast() };
                self.eight(bits, stamp.fg ^ stamp.bg, stamp.bg, out);
            }
        }
    }

    /// A bit for each of the cells that differ, the first in the lowest.
    #[inline(always)]
    fn differing(self, new: &[Cell; 64], old: &[Cell; 64]) -> u64 {
        differing(new, old)
    }
}

/// As [`Lanes::differing`], for up to 64 cells.
#[inline(always)]
pub(crate) fn differing(new: &[Cell], old: &[Cell]) -> u64 {
    new.iter().zip(old).rev().fold(0, |bits, (new, old)| bits << 1 | u64::from(new != old))
}

#[derive(Clone, Copy)]
struct Plain;

impl Lanes for Plain {
    #[inline(always)]
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]) {
        for (pixel, mask) in out.iter_mut().zip(MASKS.0[usize::from(bits)]) {
            *pixel = mask & ink ^ bg;
        }
    }
}

/// A loop to compile once for each [`Level`]. `run` and all that it calls must be inlined, or
/// they are compiled without the level's instructions.
pub(crate) trait Job {
    fn run(self, lanes: impl Lanes);
}

/// A set of SIMD instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Plain,
}

impl Level {
    /// The levels that can run here, best first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Kind::Avx2),
            #[cfg(target_arch = "x86_64")]
            Some(Kind::Sse2),
            #[cfg(target_arch = "aarch64")]
            Some(Kind::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Kind::Simd128),
            Some(Kind::Plain),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    pub(crate) fn run(self, job: impl Job) {
        match self.0 {
            // SAFETY: only `available` makes this kind, and only after it has seen AVX2.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { x86::run_with_avx2(job) },
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2 => job.run(x86::Sse2),
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => job.run(neon::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => job.run(wasm::Simd128),
            Kind::Plain => job.run(Plain),
        }
    }
}

/// The best level that can run here.
impl Default for Level {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Plain))
    }
}
