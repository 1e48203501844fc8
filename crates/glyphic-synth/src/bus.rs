//! A group of voices under one volume.

use crate::voice::Voice;
use crate::{BLOCK, Block, Sound};

/// The voices that play at once. As many again may be fading out after being stolen.
const VOICES: usize = 32;
/// The time that a change of volume from 0 to 1 takes.
const VOLUME_SECONDS: f32 = 0.02;

#[derive(Debug)]
pub(crate) struct Bus {
    /// Never grows past the capacity that it starts with.
    voices: Vec<Voice>,
    rate: f32,
    volume: f32,
    seed: u32,
}

impl Bus {
    pub(crate) fn new(rate: f32, seed: u32) -> Self {
        Self { voices: Vec::with_capacity(2 * VOICES), rate, volume: 1.0, seed }
    }

    /// Starts a sound `wait` samples into the next block, if need be in place of the quietest.
    pub(crate) fn play(&mut self, sound: Sound, wait: i64) {
        if !sound.is_valid() || sound.volume == 0.0 || sound.seconds == 0.0 {
            return;
        }
        if self.is_full() {
            let playing = self.voices.iter_mut().filter(|voice| !voice.is_stopped());
            if let Some(voice) = playing.min_by(|a, b| a.loudness().total_cmp(&b.loudness())) {
                voice.stop();
            }
        }
        let voice = Voice::new(sound, self.rate, wait, self.next_seed());
        self.add(voice);
    }

    /// Refreshes or starts a source. None is stolen: it would only come back a tick later.
    pub(crate) fn keep_playing(&mut self, id: u32, sound: Sound) {
        if !sound.is_valid() || self.voices.iter_mut().any(|voice| voice.refresh(id, &sound)) {
            return;
        }
        if sound.volume > 0.0 && !self.is_full() {
            let voice = Voice::source(id, sound, self.rate, self.next_seed());
            self.add(voice);
        }
    }

    pub(crate) fn stop(&mut self) {
        for voice in &mut self.voices {
            voice.stop();
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    /// Adds a block to `mix`, while moving towards `volume`.
    pub(crate) fn render(&mut self, volume: f32, mix: &mut [Block; 2]) {
        let reach = BLOCK as f32 / (VOLUME_SECONDS * self.rate);
        let gap = volume - self.volume;
        let would_click = gap.abs() > reach && self.voices.iter().any(Voice::has_started);
        self.volume = if would_click { self.volume + reach.copysign(gap) } else { volume };
        for voice in &mut self.voices {
            voice.render(self.volume, mix);
        }
        self.sweep();
    }

    fn is_full(&self) -> bool {
        self.voices.iter().filter(|voice| !voice.is_stopped()).count() >= VOICES
    }

    fn add(&mut self, voice: Voice) {
        self.sweep();
        if self.voices.len() < 2 * VOICES {
            self.voices.push(voice);
        }
    }

    fn sweep(&mut self) {
        self.voices.retain(|voice| !voice.is_over());
    }

    /// Each burst of noise starts elsewhere, so that no two footsteps are the same.
    fn next_seed(&mut self) -> u32 {
        self.seed = self.seed.wrapping_add(0x9E37_79B9);
        self.seed
    }
}
