//! A game's side of the sound system.

use crate::command::Kind;
use crate::{Command, Song, Sound};

/// The most effects, and the most sources, that one tick can ask for.
const PER_TICK: usize = 64;

/// Plays sounds and songs.
///
/// It only queues commands, so a game runs the same with or without a sound device. Past 64
/// effects or 64 sources in one tick, the quietest are dropped. Songs and settings never are.
///
/// ```
/// # use glyphic_synth::{Audio, Sound, Wave};
/// # let mut audio = Audio::default();
/// audio.play(Sound::JUMP);
/// audio.play(Sound::new(440.0, 0.2, Wave::Square, 0.3).with_slide(880.0));
/// ```
#[derive(Debug, Default)]
pub struct Audio {
    queue: Vec<Command>,
    muted: bool,
    /// The recordings that a mixer may still have, so that it is never the last to drop one.
    #[cfg(any(feature = "wav", feature = "ogg"))]
    lent: Vec<std::sync::Arc<crate::sample::Recording>>,
}

impl Audio {
    /// Plays an effect once.
    pub fn play(&mut self, sound: Sound) {
        if sound.is_valid() {
            self.queue_effect(Kind::Play(sound));
        }
    }

    /// Keeps a continuous source sounding, such as an engine or a fountain. Call it every tick.
    ///
    /// `id` is any number that tells this source from the game's others. The source glides to
    /// the sound's frequency, volume, pan and duty, and takes its wave and vibrato; the rest is
    /// ignored. It fades by itself a quarter of a second after the last call.
    ///
    /// ```
    /// # use glyphic_synth::{Audio, Sound, Wave};
    /// # let (mut audio, right, ahead) = (Audio::default(), 2.0, 5.0);
    /// const FOUNTAIN: Sound = Sound::new(3000.0, 1.0, Wave::Noise, 0.2);
    /// audio.keep_playing(0, FOUNTAIN.heard_at(right, ahead, 25.0));
    /// ```
    pub fn keep_playing(&mut self, id: u32, sound: Sound) {
        if sound.is_valid() {
            self.queue_effect(Kind::Source(id, sound));
        }
    }

    /// Plays a song from its start, in place of any other.
    pub fn play_song(&mut self, song: &Song) {
        self.queue(Kind::Song(Some(song.clone())));
    }

    /// Stops the song, or the recorded music.
    pub fn stop_song(&mut self) {
        self.queue(Kind::Song(None));
    }

    /// Scales the volume of songs and recorded music, by 0 to 4. It starts at 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.queue(Kind::MusicVolume(volume));
    }

    /// Scales the volume of effects and continuous sources, by 0 to 4. It starts at 1.
    pub fn set_effects_volume(&mut self, volume: f32) {
        self.queue(Kind::EffectsVolume(volume));
    }

    /// Silences everything, or brings it back. A song keeps its time meanwhile.
    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        self.queue(Kind::Muted(muted));
    }

    /// Whether everything is silenced.
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// Takes the queued commands. The engine calls this after each tick.
    #[doc(hidden)]
    pub fn drain(&mut self) -> impl Iterator<Item = Command> {
        self.queue.drain(..)
    }

    /// Queues what another `Audio` gave.
    #[doc(hidden)]
    pub fn pass_on(&mut self, command: Command) {
        if command.is_lasting() {
            self.queue(command.0);
        } else {
            self.queue_effect(command.0);
        }
    }

    fn queue(&mut self, kind: Kind) {
        let command = Command(kind);
        match self.queue.iter_mut().find(|earlier| command.replaces(earlier)) {
            Some(earlier) => *earlier = command,
            None => self.queue.push(command),
        }
    }

    fn queue_effect(&mut self, kind: Kind) {
        let command = Command(kind);
        let is_rival = |other: &Command| command.is_same_kind(other);
        if self.queue.iter().filter(|other| is_rival(other)).count() < PER_TICK
            || self.queue.iter().any(|earlier| command.replaces(earlier))
        {
            return self.queue(command.0);
        }
        let volume = |command: &Command| command.volume().unwrap_or(0.0);
        let rivals = self.queue.iter_mut().filter(|other| is_rival(other));
        let quietest = rivals.min_by(|a, b| volume(a).total_cmp(&volume(b)));
        if let Some(quietest) = quietest.filter(|quietest| volume(quietest) < volume(&command)) {
            *quietest = command;
        }
    }
}

#[cfg(any(feature = "wav", feature = "ogg"))]
impl Audio {
    /// Plays a recording once, as an effect.
    pub fn play_sample(&mut self, sample: &crate::Sample) {
        if sample.is_audible() {
            self.lend(sample);
            self.queue_effect(Kind::Sample(sample.once()));
        }
    }

    /// Plays a recording from its start, in place of any song, and loops it with no gap.
    pub fn play_music(&mut self, sample: &crate::Sample) {
        self.lend(sample);
        self.queue(Kind::Music(sample.clone()));
    }

    fn lend(&mut self, sample: &crate::Sample) {
        use std::sync::Arc;
        self.lent
            .retain(|lent| Arc::strong_count(lent) > 1 && !Arc::ptr_eq(lent, &sample.recording));
        self.lent.push(sample.recording.clone());
    }
}
