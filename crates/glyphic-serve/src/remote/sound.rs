//! A page's sound, mixed here and sent as 16-bit samples. Silence is not sent.

use glyphic_game::TICKS_PER_SECOND;
use glyphic_synth::{Command, Mixer};

const RATE: u32 = 24_000;
const SAMPLES_A_TICK: usize = 2 * (RATE / TICKS_PER_SECOND) as usize;
/// A client that is further behind than this loses the sound.
const MOST_SAMPLES: usize = 12 * SAMPLES_A_TICK;
/// A rest in a song must not restart the page's clock, so this much silence is still sent.
const SILENT_TICKS_SENT: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Sound {
    /// A game that makes no sound needs none.
    mixer: Option<Box<Mixer>>,
    /// Left and right in turn.
    samples: Vec<i16>,
    ticks_to_send: u32,
}

impl Sound {
    pub(super) fn mix(&mut self, commands: impl Iterator<Item = Command>, ticks: u32) {
        for command in commands {
            self.mixer.get_or_insert_with(|| Box::new(Mixer::new(RATE))).apply(command);
        }
        let Some(mixer) = &mut self.mixer else { return };

        for _ in 0..ticks {
            let mut floats = [0.0; SAMPLES_A_TICK];
            mixer.render(&mut floats);
            let samples = floats.map(|sample| (sample * f32::from(i16::MAX)) as i16);
            if samples.iter().any(|&sample| sample != 0) {
                self.ticks_to_send = SILENT_TICKS_SENT;
            }

            if self.ticks_to_send > 0 && self.samples.len() < MOST_SAMPLES {
                self.samples.extend(samples);
            }
            self.ticks_to_send = self.ticks_to_send.saturating_sub(1);
        }
    }

    /// The samples' bytes since the last call, and their channels: one, if both are the same.
    pub(super) fn take(&mut self) -> (Vec<u8>, usize) {
        let is_mono = self.samples.chunks(2).all(|frame| frame[0] == frame[1]);
        let (step, channels) = if is_mono { (2, 1) } else { (1, 2) };
        (self.samples.drain(..).step_by(step).flat_map(i16::to_le_bytes).collect(), channels)
    }
}
