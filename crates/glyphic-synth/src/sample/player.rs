//! Samples as they play.

use super::{Recording, Sample};
use crate::{BLOCK, Block};

/// The samples that play at once. As many again may be fading out after being stopped.
const VOICES: usize = 32;
/// The time that a change of volume from 0 to 1 takes, which is too long to click.
const FADE_SECONDS: f32 = 0.01;
/// A position counts frames in units of 2 to the minus this, so it never drifts.
const FRACTION_BITS: u32 = 32;
const ONE_FRAME: f32 = (1_u64 << FRACTION_BITS) as f32;
const FULL_SCALE: f32 = 32768.0;

/// A group of playing samples under one volume.
#[derive(Debug)]
pub(crate) struct Players {
    /// Oldest first. It never grows past the capacity that it starts with.
    voices: Vec<Voice>,
    rate: f32,
}

#[derive(Debug)]
struct Voice {
    sample: Sample,
    position: u64,
    step: u64,
    /// The group's volume, as far as it has followed that. It has none before its first block.
    level: Option<f32>,
    is_stopped: bool,
}

impl Players {
    pub(crate) fn new(rate: f32) -> Self {
        Self { voices: Vec::with_capacity(2 * VOICES), rate }
    }

    /// Starts a sample, if need be in place of the oldest.
    pub(crate) fn play(&mut self, sample: Sample) {
        if !sample.is_audible() {
            return;
        }
        if self.voices.iter().filter(|voice| !voice.is_stopped).count() >= VOICES
            && let Some(oldest) = self.voices.iter_mut().find(|voice| !voice.is_stopped)
        {
            oldest.is_stopped = true;
        }
        self.sweep();

        if self.voices.len() < 2 * VOICES {
            let pace =
                f64::from(sample.recording.rate) * f64::from(sample.speed) / f64::from(self.rate);
            let step = (pace * f64::from(ONE_FRAME)) as u64;
            self.voices.push(Voice { sample, position: 0, step, level: None, is_stopped: false });
        }
    }

    pub(crate) fn stop(&mut self) {
        for voice in &mut self.voices {
            voice.is_stopped = true;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    /// Adds a block to `mix`, while moving towards `volume`.
    pub(crate) fn render(&mut self, volume: f32, mix: &mut [Block; 2]) {
        let reach = BLOCK as f32 / (FADE_SECONDS * self.rate);
        for voice in &mut self.voices {
            let target = if voice.is_stopped { 0.0 } else { volume };
            let from = voice.level.unwrap_or(target);
            let to = target.max(from - reach).min(from + reach);
            voice.render(from, to, mix);
            voice.level = Some(to);
        }
        self.sweep();
    }

    fn sweep(&mut self) {
        self.voices.retain(|voice| {
            let has_faded = voice.is_stopped && voice.level.is_none_or(|level| level == 0.0);
            !has_faded && voice.position < voice.end()
        });
    }
}

impl Voice {
    fn end(&self) -> u64 {
        (self.sample.recording.frames() as u64) << FRACTION_BITS
    }

    fn render(&mut self, from: f32, to: f32, mix: &mut [Block; 2]) {
        let (sample, end) = (&self.sample, self.end());
        // In the middle both sides are as recorded, and a pan turns the far one down.
        let gains = [1.0 - sample.pan, 1.0 + sample.pan];
        let [left, right] = gains.map(|gain| gain.clamp(0.0, 1.0) * sample.volume / FULL_SCALE);

        let [lefts, rights] = mix;
        for (index, (out_left, out_right)) in lefts.iter_mut().zip(rights).enumerate() {
            let level = from + (to - from) * index as f32 / BLOCK as f32;
            let frame = sample.recording.between(self.position, sample.loops);
            *out_left += frame[0] * left * level;
            *out_right += frame[1] * right * level;

            self.position += self.step;
            if self.position >= end {
                if !sample.loops {
                    return;
                }
                self.position %= end;
            }
        }
    }
}

impl Recording {
    /// Left and right at a position, on a Catmull-Rom curve through the four nearest frames.
    fn between(&self, position: u64, loops: bool) -> [f32; 2] {
        let (whole, part) =
            ((position >> FRACTION_BITS) as isize, position as u32 as f32 / ONE_FRAME);
        let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| self.frame(whole + offset, loops));
        [0, 1].map(|side| {
            let (a, b, c, d) = (a[side], b[side], c[side], d[side]);
            let cubic = 3.0 * (b - c) + d - a;
            let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
            b + 0.5 * part * (c - a + part * (square + part * cubic))
        })
    }

    fn frame(&self, index: isize, loops: bool) -> [f32; 2] {
        let frames = (self.values.len() >> (self.channels - 1)) as isize;
        let index = match index {
            _ if (0..frames).contains(&index) => index,
            _ if loops => index.rem_euclid(frames),
            _ => return [0.0; 2],
        };
        let first = index as usize * self.channels;
        [first, first + self.channels - 1].map(|at| f32::from(self.values[at]))
    }
}
