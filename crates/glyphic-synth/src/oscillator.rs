//! The waves, a block at a time.
//!
//! A phase is a `u32` that wraps once a cycle. A wave is drawn plainly, in a loop that the
//! compiler vectorises, and then band-limited by correcting the few samples around each edge.

use crate::{BLOCK, Wave};

/// The length of a cycle in units of phase.
pub(crate) const CYCLE: f32 = 4_294_967_296.0;
const HALF: u32 = 1 << 31;
const QUARTER: u32 = 1 << 30;
const MARGIN: usize = 4;
/// Noise uses the phase as a position in a long row of random values, with this many bits
/// between one value and the next.
const NOISE_BITS: u32 = 12;

/// What a wave's phase gains in a sample, for a frequency in cycles per sample.
pub(crate) fn step(wave: Wave, cycles: f32) -> u32 {
    match wave {
        Wave::Noise => ((cycles * 4.0).min(1.0) * (1 << NOISE_BITS) as f32) as u32,
        _ => (cycles.min(0.5) * CYCLE) as u32,
    }
}

/// A block of a wave between -1 and 1, with a mean of zero.
pub(crate) fn fill(wave: Wave, duty: f32, phase: u32, step: u32) -> Run {
    let mut run = Run { samples: [0.0; BLOCK + 2 * MARGIN], phase, step };
    match wave {
        Wave::Noise => run.draw(noise),
        _ if step >= HALF || step == 0 => {}
        Wave::Sine => run.draw(sine),
        // Here every overtone is past half the sample rate, which leaves a quiet sine.
        _ if step >= QUARTER => run.draw(|at| 0.5 * sine(at)),
        Wave::Saw => {
            run.draw(|at| 2.0 * centered(at));
            run.smooth(HALF, -2.0, jump);
        }
        Wave::Square => {
            let fall = (duty * CYCLE) as u32;
            let height = 1.0 / duty.max(1.0 - duty);
            run.draw(|at| height * if at < fall { 1.0 - duty } else { -duty });
            run.smooth(0, height, jump);
            run.smooth(fall, -height, jump);
        }
        Wave::Triangle => {
            let turn = 8.0 * step as f32 / CYCLE;
            run.draw(|at| 1.0 - 4.0 * centered(at.wrapping_sub(QUARTER)).abs());
            run.smooth(QUARTER, -turn, corner);
            run.smooth(HALF + QUARTER, turn, corner);
        }
    }
    run
}

/// A block of a wave, with room at each end for the smoothing of an edge to spill into.
pub(crate) struct Run {
    samples: [f32; BLOCK + 2 * MARGIN],
    phase: u32,
    step: u32,
}

impl Run {
    pub(crate) fn samples(&self) -> &[f32] {
        &self.samples[MARGIN..MARGIN + BLOCK]
    }

    #[inline]
    fn draw(&mut self, wave: impl Fn(u32) -> f32) {
        let mut phase = self.phase;
        for sample in &mut self.samples[MARGIN..MARGIN + BLOCK] {
            *sample = wave(phase);
            phase = phase.wrapping_add(self.step);
        }
    }

    /// Corrects the four samples around each passing of the phase `edge`, against aliasing.
    #[inline]
    fn smooth(&mut self, edge: u32, size: f32, correction: impl Fn(f32) -> [f32; 4]) {
        let step = u64::from(self.step);
        // From two samples before the block, as an edge there still reaches into it.
        let before = self.phase.wrapping_sub(2 * self.step);
        let mut ahead = u64::from(edge.wrapping_sub(before));
        while ahead <= step * (BLOCK as u64 + 3) {
            let first_after = ahead.div_ceil(step);
            let past = (first_after * step - ahead) as i32 as f32 / self.step as f32;
            let around = &mut self.samples[first_after as usize..][..4];
            for (sample, correction) in around.iter_mut().zip(correction(past)) {
                *sample += size * correction;
            }
            ahead += 1 << 32;
        }
    }
}

/// What filtering by a cubic B-spline adds to a jump of 1, `past` samples before the third.
#[inline]
fn jump(past: f32) -> [f32; 4] {
    let fourth = |x: f32| (x * x) * (x * x) * (1.0 / 24.0);
    let (first, last) = (fourth(past), fourth(1.0 - past));
    [first, fourth(1.0 + past) - 4.0 * first, 4.0 * last - fourth(2.0 - past), -last]
}

/// The same for a corner at which the slope gains 1.
#[inline]
fn corner(past: f32) -> [f32; 4] {
    let fifth = |x: f32| (x * x) * (x * x) * x * (1.0 / 120.0);
    let (first, last) = (fifth(past), fifth(1.0 - past));
    [first, fifth(1.0 + past) - 4.0 * first, fifth(2.0 - past) - 4.0 * last, last]
}

/// A phase in cycles, from -0.5 to 0.5.
#[inline]
fn centered(phase: u32) -> f32 {
    phase as i32 as f32 * (1.0 / CYCLE)
}

/// `f32::max` handles NaN, which costs instructions that these loops can do without.
#[inline]
pub(crate) fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// A polynomial fitted to a quarter of a cycle. Its error is under -78 dB.
#[inline]
pub(crate) fn sine(phase: u32) -> f32 {
    let x = 1.0 - 4.0 * centered(phase.wrapping_sub(QUARTER)).abs();
    let xx = x * x;
    x * (1.570_626_8 + xx * (-0.643_229_2 + xx * 0.072_710_2))
}

#[inline]
fn noise(position: u32) -> f32 {
    const SPAN: u32 = 1 << NOISE_BITS;
    let from = random(position >> NOISE_BITS);
    let to = random(position.wrapping_add(SPAN) >> NOISE_BITS);
    from + (to - from) * ((position % SPAN) as i32 as f32 * (1.0 / SPAN as f32))
}

/// Each odd value is the negative of the one before, so that even a short burst has no offset.
#[inline]
fn random(index: u32) -> f32 {
    let bits = (index >> 1).wrapping_mul(0x9E37_79B1);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    2.0 * centered(bits ^ (index & 1).wrapping_neg())
}
