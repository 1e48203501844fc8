//! WebAssembly's simd128, which `glyphic export` turns on.

use super::{Lanes, MASKS};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Lanes for Simd128 {
    #[inline(always)]
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]) {
        // SAFETY: both pointers lead to at least 16 bytes, and neither call needs alignment.
        unsafe {
            let mask = v128_load(MASKS.0[usize::from(bits)].as_ptr().cast());
            let pixels = v128_xor(v128_and(mask, u32x4_splat(ink)), u32x4_splat(bg));
            v128_store(out.as_mut_ptr().cast(), pixels);
        }
    }

    #[inline(always)]
    fn eight(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 8]) {
        let masks = MASKS.0[usize::from(bits)].as_ptr().cast::<v128>();
        for half in 0..2 {
            // SAFETY: both pointers lead to 32 bytes, and neither call needs alignment.
            unsafe {
                let inked = v128_and(v128_load(masks.add(half)), u32x4_splat(ink));
                let pixels = v128_xor(inked, u32x4_splat(bg));
                v128_store(out.as_mut_ptr().cast::<v128>().add(half), pixels);
            }
        }
    }
}
