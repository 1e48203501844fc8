//! Keeps the mix under full scale.

use crate::{BLOCK, Block};

/// Leaves room for the peaks that a device's resampler finds between samples.
const CEILING: f32 = 0.95;
/// The time constant with which the gain comes back.
const RECOVERY_SECONDS: f32 = 0.1;
/// How long it waits first. Following each cycle of a bass note would distort it.
const HOLD_SECONDS: f32 = 0.03;

/// Turns both channels down ahead of a peak. It looks ahead only within a block, which
/// delays nothing.
#[derive(Debug)]
pub(crate) struct Limiter {
    gain: f32,
    hold: f32,
    block_seconds: f32,
}

impl Limiter {
    pub(crate) fn new(rate: f32) -> Self {
        Self { gain: 1.0, hold: 0.0, block_seconds: BLOCK as f32 / rate }
    }

    /// Writes a block to `out`, limited and interleaved.
    pub(crate) fn apply(&mut self, [left, right]: &[Block; 2], out: &mut [[f32; 2]; BLOCK]) {
        let start = self.gain;
        let mut lowest = 1.0;
        self.hold = (self.hold - self.block_seconds).max(0.0);
        let recovery = if self.hold > 0.0 { 0.0 } else { self.block_seconds / RECOVERY_SECONDS };
        let mut slope = start * (1.0 - start) * recovery / BLOCK as f32;
        for (index, (left, right)) in left.iter().zip(right).enumerate() {
            let peak = left.abs().max(right.abs());
            if peak > CEILING {
                let allowed = CEILING / peak;
                lowest = allowed.min(lowest);
                slope = slope.min((allowed - start) / (index + 1) as f32);
            }
        }
        if lowest < 1.0 && lowest < start * 1.02 {
            self.hold = HOLD_SECONDS;
        }
        let floor = start.min(lowest);
        for (index, frame) in out.iter_mut().enumerate() {
            self.gain = (start + slope * (index + 1) as f32).max(floor);
            *frame = [left[index] * self.gain, right[index] * self.gain];
        }
    }
}
