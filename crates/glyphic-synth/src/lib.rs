//! Sounds and songs in, samples out.
//!
//! A game queues [`Command`]s on an [`Audio`]. The host carries them to a [`Mixer`], which may
//! run on another thread or in another WebAssembly instance, and pulls samples from it.
//!
//! ```
//! use glyphic_synth::{Audio, Mixer, Sound};
//!
//! let mut audio = Audio::default();
//! audio.play(Sound::COIN);
//!
//! let mut mixer = Mixer::new(48_000);
//! for command in audio.drain() {
//!     mixer.apply(command);
//! }
//! let mut samples = [0.0; 1600];
//! mixer.render(&mut samples);
//! assert!(samples.iter().any(|sample| sample.abs() > 0.1));
//! ```

#![forbid(unsafe_code)]

mod audio;
mod bus;
mod command;
mod limiter;
mod mixer;
mod oscillator;
#[cfg(any(feature = "wav", feature = "ogg"))]
mod sample;
mod sequencer;
mod song;
mod sound;
mod voice;
mod wire;
mod words;

pub use audio::Audio;
pub use command::Command;
pub use mixer::Mixer;
#[cfg(any(feature = "wav", feature = "ogg"))]
pub use sample::{Sample, SampleError};
pub use song::{Song, SongError};
pub use sound::{Sound, Wave};
pub use wire::{Decoder, Encoder};

/// Frames mixed at a time. Pitch and loudness are worked out once for each block, and blocks
/// are counted from the mixer's start, so the samples don't depend on a device's buffer size.
/// A tick at 48 kHz is exactly ten.
const BLOCK: usize = 80;

/// One block of one channel.
type Block = [f32; BLOCK];
