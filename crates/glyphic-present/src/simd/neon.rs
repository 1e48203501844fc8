//! NEON, which every AArch64 has.

use super::{Lanes, MASKS};
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Lanes for Neon {
    #[inline(always)]
    fn four(self, bits: u8, ink: u32, bg: u32, out: &mut [u32; 4]) {
        // SAFETY: AArch64 has NEON, and both pointers lead to at least four words.
        unsafe {
            let mask = vld1q_u32(MASKS.0[usize::from(bits)].as_ptr());
            vst1q_u32(out.as_mut_ptr(), vbslq_u32(mask, vdupq_n_u32(ink ^ bg), vdupq_n_u32(bg)));
        }
    }
}
