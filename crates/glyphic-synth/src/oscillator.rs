//! The waves, a block at a time.
//!
//! A phase is a `u32` that wraps once a cycle. No sample depends on the one before it and none
//! branches, so the compiler vectorises each loop.

use crate::{BLOCK, Block, Wave};

/// The length of a cycle in units of phase.
pub(crate) const CYCLE: f32 = 4_294_967_296.0;
const HALF: u32 = 1 << 31;
const QUARTER: u32 = 1 << 30;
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
pub(crate) fn fill(wave: Wave, duty: f32, phase: u32, step: u32) -> Block {
    let cycles = step as f32 / CYCLE;
    let period = 1.0 / cycles;
    match wave {
        Wave::Noise => block(phase, step, noise),
        _ if step >= HALF => [0.0; BLOCK],
        Wave::Sine => block(phase, step, sine),
        // Here every overtone is past half the sample rate, which leaves a quiet sine.
        _ if step >= QUARTER => block(phase, step, |at| 0.5 * sine(at)),
        Wave::Saw => block(phase, step, |at| saw(at, period)),
        Wave::Square => {
            let lag = (duty * CYCLE) as u32;
            let scale = 0.5 / duty.max(1.0 - duty);
            block(phase, step, |at| (saw(at.wrapping_sub(lag), period) - saw(at, period)) * scale)
        }
        Wave::Triangle => block(phase, step, |at| {
            let from_peak = centered(at.wrapping_sub(QUARTER)).abs();
            let rounding = corner((0.5 - from_peak) * period) - corner(from_peak * period);
            1.0 - 4.0 * from_peak + 8.0 * cycles * rounding
        }),
    }
}

#[inline]
fn block(mut phase: u32, step: u32, wave: impl Fn(u32) -> f32) -> Block {
    let mut samples = [0.0; BLOCK];
    for sample in &mut samples {
        *sample = wave(phase);
        phase = phase.wrapping_add(step);
    }
    samples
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

/// A Taylor series over a quarter of a cycle, good to 4 parts in a million.
#[inline]
pub(crate) fn sine(phase: u32) -> f32 {
    let x = (0.25 - centered(phase.wrapping_sub(QUARTER)).abs()) * std::f32::consts::TAU;
    let xx = x * x;
    let tail = 1.0 / 120.0 + xx * (-1.0 / 5040.0 + xx * (1.0 / 362_880.0));
    x * (1.0 + xx * (-1.0 / 6.0 + xx * tail))
}

/// A ramp whose drop is smoothed by a cubic B-spline four samples wide, against aliasing.
#[inline]
fn saw(phase: u32, period: f32) -> f32 {
    let from_drop = centered(phase);
    let (wide, narrow) = spline_terms(from_drop.abs() * period);
    let fourth = |x: f32| (x * x) * (x * x);
    let smoothing = (fourth(wide) - 4.0 * fourth(narrow)) * (1.0 / 12.0);
    2.0 * from_drop - (1.0 - smoothing).copysign(from_drop)
}

/// What the same spline adds to a corner where the slope gains 1, some samples away from it.
#[inline]
fn corner(samples: f32) -> f32 {
    let (wide, narrow) = spline_terms(samples);
    let fifth = |x: f32| (x * x) * (x * x) * x;
    (fifth(wide) - 4.0 * fifth(narrow)) * (1.0 / 120.0)
}

#[inline]
fn spline_terms(samples: f32) -> (f32, f32) {
    (positive(2.0 - samples), positive(1.0 - samples))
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
