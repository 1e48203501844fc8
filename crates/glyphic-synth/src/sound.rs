//! The description of one sound.

/// The highest frequency that a sound may have, in hertz.
const HIGHEST: f32 = 20_000.0;
/// The lowest. Below it a wave is a row of clicks or a steady push on the speaker.
pub(crate) const LOWEST: f32 = 8.0;
/// The longest time that a sound may name, in seconds.
pub(crate) const LONGEST: f32 = 600.0;
/// The most that a volume may be.
pub(crate) const LOUDEST: f32 = 4.0;

/// The shape of a sound's wave, which sets its timbre.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Wave {
    /// Hollow and bright: leads and blips. [`Sound::with_duty`] makes it thinner.
    #[default]
    Square,
    /// Soft and round: basses and flutes.
    Triangle,
    /// Buzzing: engines and brass.
    Saw,
    /// A pure tone: bells and thumps.
    Sine,
    /// A band of noise around the frequency: a rumble when low, a hiss when high.
    Noise,
}

/// A sound effect: a few numbers, synthesised each time it is played.
///
/// It starts at once and dies away over its length. If any of its numbers is NaN or outside
/// the range given for it, the sound is silent.
///
/// ```
/// # use glyphic_synth::{Sound, Wave};
/// const LASER: Sound = Sound::new(1800.0, 0.2, Wave::Saw, 0.3).with_slide(200.0);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Sound {
    pub(crate) wave: Wave,
    pub(crate) frequency: f32,
    pub(crate) seconds: f32,
    pub(crate) volume: f32,
    pub(crate) pan: f32,
    pub(crate) duty: f32,
    pub(crate) delay: f32,
    /// Like `leap`, a multiple of `frequency`, so that a sound is transposed as a whole.
    pub(crate) slide: f32,
    pub(crate) leap: f32,
    pub(crate) leap_after: f32,
    pub(crate) vibrato_depth: f32,
    pub(crate) vibrato_rate: f32,
    pub(crate) attack: f32,
    /// Zero stands for the sound's whole length.
    pub(crate) decay: f32,
    pub(crate) sustain: f32,
    pub(crate) release: f32,
}

impl Sound {
    /// Two bright rising notes.
    pub const COIN: Self = Self::new(987.77, 0.4, Wave::Square, 0.3)
        .with_second_note(1318.51, 0.07)
        .with_envelope(0.0, 0.7, 0.0, 0.05);
    /// A quick upward sweep.
    pub const JUMP: Self = Self::new(220.0, 0.16, Wave::Square, 0.35)
        .with_duty(0.25)
        .with_slide(740.0)
        .with_envelope(0.0, 0.5, 0.0, 0.03);
    /// A short, falling crack.
    pub const HIT: Self = Self::new(2200.0, 0.22, Wave::Noise, 0.9).with_slide(150.0);
    /// A soft footfall.
    pub const STEP: Self = Self::new(520.0, 0.09, Wave::Noise, 0.35).with_slide(160.0);
    /// A blast that sinks to a rumble.
    pub const EXPLOSION: Self =
        Self::new(700.0, 1.1, Wave::Noise, 1.2).with_slide(35.0).with_envelope(0.0, 1.6, 0.0, 0.2);

    /// A sound of 8 to 20,000 hertz that lasts up to 600 seconds.
    ///
    /// A volume of 0.3 suits most effects, 1 is full, and the most is 4.
    pub const fn new(frequency: f32, seconds: f32, wave: Wave, volume: f32) -> Self {
        Self {
            wave,
            frequency,
            seconds,
            volume,
            pan: 0.0,
            duty: 0.5,
            delay: 0.0,
            slide: 1.0,
            leap: 1.0,
            leap_after: 0.0,
            vibrato_depth: 0.0,
            vibrato_rate: 0.0,
            attack: 0.0,
            decay: 0.0,
            sustain: 0.0,
            release: 0.0,
        }
    }

    /// The frequency that it starts at, in hertz.
    pub const fn frequency(&self) -> f32 {
        self.frequency
    }

    /// Its length, without any delay or release.
    pub const fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Its volume.
    pub const fn volume(&self) -> f32 {
        self.volume
    }

    /// Starts at another frequency. A slide or a second note keeps its interval.
    pub const fn with_frequency(self, frequency: f32) -> Self {
        Self { frequency, ..self }
    }

    /// Lasts another length of time.
    pub const fn with_seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Has another volume.
    pub const fn with_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Comes from the left (-1 or less), the middle (0) or the right (1 or more).
    pub const fn with_pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Sets the part of each cycle, between 0 and 1, for which a square wave is high.
    pub const fn with_duty(self, duty: f32) -> Self {
        Self { duty, ..self }
    }

    /// Starts some seconds after it is played. Several delayed sounds make a fanfare.
    pub const fn with_delay(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    /// Slides evenly in pitch, reaching `frequency` as it ends. Zero means as low as possible.
    pub const fn with_slide(self, frequency: f32) -> Self {
        Self { slide: frequency / self.frequency, ..self }
    }

    /// Jumps to `frequency` when it has played for `after` seconds.
    pub const fn with_second_note(self, frequency: f32, after: f32) -> Self {
        Self { leap: frequency / self.frequency, leap_after: after, ..self }
    }

    /// Wavers by up to 48 `semitones` each way, up to 100 times a second.
    pub const fn with_vibrato(self, semitones: f32, per_second: f32) -> Self {
        Self { vibrato_depth: semitones, vibrato_rate: per_second, ..self }
    }

    /// Rises for `attack` seconds, falls for `decay` seconds to the level `sustain` (0 to 1),
    /// and fades for `release` seconds once its length is over.
    ///
    /// The rise and the fade always take a few milliseconds, so that neither clicks.
    pub const fn with_envelope(self, attack: f32, decay: f32, sustain: f32, release: f32) -> Self {
        let decay = if decay == 0.0 { f32::MIN_POSITIVE } else { decay };
        Self { attack, decay, sustain, release, ..self }
    }

    /// Faded and panned for a source that is `right` of the listener and `ahead` of them.
    ///
    /// Either may be negative. From `range` away, in the same unit, nothing is heard.
    ///
    /// ```
    /// # use glyphic_synth::Sound;
    /// assert!(Sound::HIT.heard_at(-3.0, 4.0, 20.0).volume() < Sound::HIT.volume());
    /// assert_eq!(Sound::HIT.heard_at(0.0, 25.0, 20.0).volume(), 0.0);
    /// ```
    pub fn heard_at(self, right: f32, ahead: f32, range: f32) -> Self {
        let distance = (right * right + ahead * ahead).sqrt();
        let nearness = if distance < range { 1.0 - distance / range } else { 0.0 };
        // The margin keeps a source that passes through the listener from flipping sides.
        let pan = right / (distance + range * 0.05);
        Self { volume: self.volume * nearness * nearness, pan, ..self }
    }

    /// Whether every number is in its range.
    pub(crate) fn is_valid(&self) -> bool {
        let times =
            [self.seconds, self.delay, self.leap_after, self.attack, self.decay, self.release];
        let ends = [self.frequency * self.slide, self.frequency * self.leap];
        (LOWEST..=HIGHEST).contains(&self.frequency)
            && times.iter().all(|time| (0.0..=LONGEST).contains(time))
            // The extra hertz allows for the rounding of a ratio.
            && ends.iter().all(|end| (0.0..=HIGHEST + 1.0).contains(end))
            && (0.0..=LOUDEST).contains(&self.volume)
            && self.pan.is_finite()
            && (0.0..=1.0).contains(&self.duty)
            && (0.0..=1.0).contains(&self.sustain)
            && (0.0..=48.0).contains(&self.vibrato_depth)
            && (0.0..=100.0).contains(&self.vibrato_rate)
    }

    /// Every field but the wave, in the order in which they are encoded.
    pub(crate) fn numbers(&mut self) -> [&mut f32; 15] {
        [
            &mut self.frequency,
            &mut self.seconds,
            &mut self.volume,
            &mut self.pan,
            &mut self.duty,
            &mut self.delay,
            &mut self.slide,
            &mut self.leap,
            &mut self.leap_after,
            &mut self.vibrato_depth,
            &mut self.vibrato_rate,
            &mut self.attack,
            &mut self.decay,
            &mut self.sustain,
            &mut self.release,
        ]
    }
}
