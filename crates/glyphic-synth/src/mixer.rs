//! Commands in, samples out.

use crate::bus::Bus;
use crate::command::Kind;
use crate::limiter::Limiter;
#[cfg(any(feature = "wav", feature = "ogg"))]
use crate::sample::Players;
use crate::sequencer::Sequencer;
use crate::sound::LOUDEST;
use crate::{BLOCK, Command, Song};

/// Turns commands into samples, with 32 voices each for music, effects and continuous sources.
///
/// Only [`Mixer::new`] allocates, and nothing locks, so it can run in an audio callback. The
/// same commands at the same samples give the same bits on every platform.
#[derive(Debug)]
pub struct Mixer {
    rate: f32,
    music: Bus,
    effects: Bus,
    sources: Bus,
    #[cfg(any(feature = "wav", feature = "ogg"))]
    recorded_music: Players,
    #[cfg(any(feature = "wav", feature = "ogg"))]
    recorded_effects: Players,
    sequencer: Option<Sequencer>,
    music_volume: f32,
    effects_volume: f32,
    muted: bool,
    limiter: Limiter,
    block: [[f32; 2]; BLOCK],
    /// The samples of `block` that have been handed out.
    taken: usize,
}

impl Mixer {
    /// A silent mixer. The rate is kept between 8,000 and 768,000 frames a second.
    pub fn new(sample_rate: u32) -> Self {
        let rate = sample_rate.clamp(8000, 768_000) as f32;
        Self {
            rate,
            music: Bus::new(rate, 0),
            effects: Bus::new(rate, 1 << 30),
            sources: Bus::new(rate, 1 << 31),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            recorded_music: Players::new(rate),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            recorded_effects: Players::new(rate),
            sequencer: None,
            music_volume: 1.0,
            effects_volume: 1.0,
            muted: false,
            limiter: Limiter::new(rate),
            block: [[0.0; 2]; BLOCK],
            taken: 2 * BLOCK,
        }
    }

    /// Carries out a command, from the next multiple of 80 frames.
    ///
    /// Hands back the song that it replaced or stopped, to be freed off the audio thread.
    pub fn apply(&mut self, command: Command) -> Option<Song> {
        let checked = |volume| if (0.0..=LOUDEST).contains(&volume) { volume } else { 0.0 };
        match command.0 {
            Kind::Play(sound) => self.effects.play(sound, 0),
            Kind::Source(id, sound) => self.sources.keep_playing(id, sound),
            Kind::MusicVolume(volume) => self.music_volume = checked(volume),
            Kind::EffectsVolume(volume) => self.effects_volume = checked(volume),
            Kind::Muted(muted) => self.muted = muted,
            Kind::Song(song) => return self.replace_music(song),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            Kind::Sample(sample) => self.recorded_effects.play(sample),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            Kind::Music(sample) => {
                let old = self.replace_music(None);
                self.recorded_music.play(sample);
                return old;
            }
        }
        None
    }

    /// Fills `samples` with interleaved stereo, left first, between -1 and 1.
    pub fn render(&mut self, mut samples: &mut [f32]) {
        while !samples.is_empty() {
            if self.taken == 2 * BLOCK {
                self.mix_block();
            }
            let ready = &self.block.as_flattened()[self.taken..];
            let count = ready.len().min(samples.len());
            let (now, later) = samples.split_at_mut(count);
            now.copy_from_slice(&ready[..count]);
            self.taken += count;
            samples = later;
        }
    }

    /// Whether every sound and song has ended, so that only a command can break the silence.
    pub fn is_idle(&self) -> bool {
        #[cfg(any(feature = "wav", feature = "ogg"))]
        if !self.recorded_music.is_empty() || !self.recorded_effects.is_empty() {
            return false;
        }
        self.sequencer.as_ref().is_none_or(Sequencer::is_over)
            && [&self.music, &self.effects, &self.sources].iter().all(|bus| bus.is_empty())
            && self.block.as_flattened()[self.taken..].iter().all(|&sample| sample == 0.0)
    }

    fn replace_music(&mut self, song: Option<Song>) -> Option<Song> {
        self.music.stop();
        #[cfg(any(feature = "wav", feature = "ogg"))]
        self.recorded_music.stop();
        let old = std::mem::replace(&mut self.sequencer, song.map(Sequencer::new));
        old.map(Sequencer::into_song)
    }

    fn mix_block(&mut self) {
        if let Some(sequencer) = &mut self.sequencer {
            sequencer.advance(self.rate, &mut self.music);
        }
        let master = if self.muted { 0.0 } else { 1.0 };
        let mut mix = [[0.0; BLOCK]; 2];
        self.music.render(master * self.music_volume, &mut mix);
        self.effects.render(master * self.effects_volume, &mut mix);
        self.sources.render(master * self.effects_volume, &mut mix);
        #[cfg(any(feature = "wav", feature = "ogg"))]
        {
            self.recorded_music.render(master * self.music_volume, &mut mix);
            self.recorded_effects.render(master * self.effects_volume, &mut mix);
        }
        self.limiter.apply(&mix, &mut self.block);
        self.taken = 0;
    }
}
