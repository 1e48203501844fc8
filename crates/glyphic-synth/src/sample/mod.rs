//! Recorded sound.

#[cfg(feature = "ogg")]
mod ogg;
mod player;
#[cfg(feature = "wav")]
mod wav;
mod wire;

pub(crate) use player::Players;
pub(crate) use wire::{Received, Sent};

use crate::Sound;
use crate::sound::LOUDEST;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Of both channels together: 128 MiB, or twelve minutes of a CD.
const MOST_VALUES: usize = 64 << 20;
const RATES: RangeInclusive<u32> = 1000..=384_000;
const SPEEDS: RangeInclusive<f32> = 0.1..=10.0;

/// A recording, to play as an effect or as music. A clone shares the sound itself.
///
/// It is decoded whole as it is read, so read it once, when the game starts. If any of its numbers
/// is NaN or outside the range given for it, it is silent.
///
/// ```no_run
/// # use glyphic_synth::*;
/// # #[cfg(feature = "wav")]
/// # fn bark(audio: &mut Audio, file: &[u8]) -> Result<(), SampleError> {
/// let bark = Sample::from_wav(file)?;
/// audio.play_sample(&bark.with_speed(1.2).with_pan(-0.5));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub(crate) recording: Arc<Recording>,
    volume: f32,
    pan: f32,
    speed: f32,
    /// As music. An effect never does.
    pub(crate) loops: bool,
}

#[derive(PartialEq)]
pub(crate) struct Recording {
    rate: u32,
    /// One or two.
    channels: usize,
    /// Interleaved, and at least one frame.
    values: Box<[i16]>,
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} frames at {} Hz", self.frames(), self.rate)
    }
}

impl Recording {
    fn frames(&self) -> usize {
        self.values.len() / self.channels
    }
}

/// Why a file is not a sound that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SampleError(String);

impl SampleError {
    fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }

    fn too_long() -> Self {
        Self::new("the sound is past the limit of 128 MiB, or 12 minutes in stereo at 44.1 kHz")
    }

    /// For a file that doesn't start as `wanted` does.
    fn foreign(file: &[u8], wanted: &str) -> Self {
        let found = match file {
            [] => "empty",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => "a WAV file",
            [b'O', b'g', b'g', b'S', ..] => "an Ogg file",
            [b'I', b'D', b'3', ..] | [0xFF, 0xE0..=0xFF, ..] => "an MP3 file",
            [b'f', b'L', b'a', b'C', ..] => "a FLAC file",
            _ => return Self::new(format_args!("this is not {wanted}")),
        };
        Self::new(format_args!("this is {found}, not {wanted}"))
    }
}

impl Sample {
    fn new(rate: u32, channels: usize, mut values: Vec<i16>) -> Result<Self, SampleError> {
        check_format(rate, channels)?;
        values.truncate(values.len() / channels * channels);
        if values.is_empty() {
            return Err(SampleError::new("the file holds no sound"));
        }
        let recording = Arc::new(Recording { rate, channels, values: values.into() });
        Ok(Self { recording, volume: 1.0, pan: 0.0, speed: 1.0, loops: true })
    }

    /// How long it plays, at its speed.
    pub fn seconds(&self) -> f32 {
        self.recording.frames() as f32 / (self.recording.rate as f32 * self.speed)
    }

    /// Its volume.
    pub fn volume(&self) -> f32 {
        self.volume
    }

    /// The same at a volume from 0 to 4. At 1 it is as it was recorded.
    #[must_use]
    pub fn with_volume(&self, volume: f32) -> Self {
        Self { volume, ..self.clone() }
    }

    /// The same from the left (-1 or less), the middle (0) or the right (1 or more).
    #[must_use]
    pub fn with_pan(&self, pan: f32) -> Self {
        Self { pan, ..self.clone() }
    }

    /// The same from 0.1 to 10 times as fast. At 2 it is an octave higher.
    #[must_use]
    pub fn with_speed(&self, speed: f32) -> Self {
        Self { speed, ..self.clone() }
    }

    /// Faded and panned for a source at a distance, as [`Sound::heard_at`] is.
    #[must_use]
    pub fn heard_at(&self, right: f32, ahead: f32, range: f32) -> Self {
        let heard = Sound::STEP.with_volume(self.volume).heard_at(right, ahead, range);
        Self { volume: heard.volume, pan: heard.pan, ..self.clone() }
    }

    /// The same, ending where as music it would have looped.
    #[must_use]
    pub fn once(&self) -> Self {
        Self { loops: false, ..self.clone() }
    }

    pub(crate) fn is_audible(&self) -> bool {
        let is_heard = self.volume > 0.0 && self.volume <= LOUDEST;
        is_heard && self.pan.is_finite() && SPEEDS.contains(&self.speed)
    }
}

fn check_format(rate: u32, channels: usize) -> Result<(), SampleError> {
    if !(1..=2).contains(&channels) {
        let cause = format_args!("the sound has {channels} channels: save it as mono or stereo");
        return Err(SampleError::new(cause));
    }
    if !RATES.contains(&rate) {
        let (least, most) = RATES.into_inner();
        let cause = format_args!("a rate of {rate} Hz is outside the limits of {least} to {most}");
        return Err(SampleError::new(cause));
    }
    Ok(())
}
