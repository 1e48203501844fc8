//! Keeps the mix under full scale.

use crate::{BLOCK, Block};

/// Leaves room for the peaks that a device's resampler finds between samples.
const CEILING: f32 = 0.95;
/// The time constant with which the gain comes back.
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns both channels down ahead of a peak. It looks ahead only within a block, which
/// delays nothing.
#[derive(Debug)]
pub(crate) struct Limiter {
    gain: f32,
    recovery: f32,
}

impl Limiter {
    pub(crate) fn new(rate: f32) -> Self {
        Self { gain: 1.0, recovery: BLOCK as f32 / (RECOVERY_SECONDS * rate) }
    }

    /// Writes a block to `out`, limited and interleaved.
    pub(crate) fn apply(&mut self, [left, right]: &[Block; 2], out: &mut [[f32; 2]; BLOCK]) {
        let start = self.gain;
        let mut lowest = 1.0;
        let mut slope = (1.0 - start) * self.recovery / BLOCK as f32;
        for (index, (left, right)) in left.iter().zip(right).enumerate() {
            let peak = left.abs().max(right.abs());
            if peak > CEILING {
                let allowed = CEILING / peak;
                lowest = allowed.min(lowest);
                slope = slope.min((allowed - start) / (index + 1) as f32);
            }
        }
        let floor = start.min(lowest);
        for (index, frame) in out.iter_mut().enumerate() {
            self.gain = (start + slope * (index + 1) as f32).max(floor);
            *frame = [left[index] * self.gain, right[index] * self.gain];
        }
    }
}
