//! Commands as bytes, for a mixer that shares no memory with the game.
//!
//! This is no file format: only the same version of this crate can decode it.

use crate::command::Kind;
use crate::song::{Note, Score};
use crate::words::{put, put_f64, take, take_f32, take_f64};
use crate::{Command, Song, Sound, Wave};
use std::sync::Arc;

/// In the order of their declaration, so that `wave as u8` is an index.
const WAVES: [Wave; 5] = [Wave::Square, Wave::Triangle, Wave::Saw, Wave::Sine, Wave::Noise];

/// Turns commands into bytes for one [`Decoder`], which must get them all, in order.
#[derive(Debug, Default)]
pub struct Encoder {
    #[cfg(any(feature = "wav", feature = "ogg"))]
    sent: crate::sample::Sent,
}

/// Turns the bytes of one [`Encoder`] back into commands.
#[derive(Debug, Default)]
pub struct Decoder {
    #[cfg(any(feature = "wav", feature = "ogg"))]
    received: crate::sample::Received,
}

impl Encoder {
    /// Appends a command to `bytes`.
    pub fn encode(&mut self, command: &Command, bytes: &mut Vec<u8>) {
        match &command.0 {
            Kind::Play(sound) => {
                put(bytes, &[0]);
                put_sound(bytes, *sound);
            }
            Kind::Source(id, sound) => {
                put(bytes, &[1, *id]);
                put_sound(bytes, *sound);
            }
            Kind::Song(Some(song)) => {
                put(bytes, &[2]);
                put_song(bytes, song);
            }
            Kind::Song(None) => put(bytes, &[3]),
            Kind::MusicVolume(volume) => put(bytes, &[4, volume.to_bits()]),
            Kind::EffectsVolume(volume) => put(bytes, &[5, volume.to_bits()]),
            Kind::Muted(muted) => put(bytes, &[6, u32::from(*muted)]),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            Kind::Sample(sample) | Kind::Music(sample) => {
                put(bytes, &[if command.is_lasting() { 8 } else { 7 }]);
                self.sent.put(bytes, sample);
            }
        }
    }
}

impl Decoder {
    /// Takes one command from the front of `bytes`; `None` if they don't start with a whole one.
    pub fn decode(&mut self, bytes: &mut &[u8]) -> Option<Command> {
        Some(Command(match take(bytes)? {
            0 => Kind::Play(take_sound(bytes)?),
            1 => Kind::Source(take(bytes)?, take_sound(bytes)?),
            2 => Kind::Song(Some(take_song(bytes)?)),
            3 => Kind::Song(None),
            4 => Kind::MusicVolume(take_f32(bytes)?),
            5 => Kind::EffectsVolume(take_f32(bytes)?),
            6 => Kind::Muted(take(bytes)? != 0),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            7 => Kind::Sample(self.received.take(bytes)?),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            8 => Kind::Music(self.received.take(bytes)?),
            _ => return None,
        }))
    }
}

fn put_sound(bytes: &mut Vec<u8>, mut sound: Sound) {
    put(bytes, &[sound.wave as u32]);
    put(bytes, &sound.numbers().map(|number| number.to_bits()));
}

fn take_sound(bytes: &mut &[u8]) -> Option<Sound> {
    let mut sound = Sound::new(0.0, 0.0, *WAVES.get(take(bytes)? as usize)?, 0.0);
    for number in sound.numbers() {
        *number = take_f32(bytes)?;
    }
    Some(sound)
}

fn put_song(bytes: &mut Vec<u8>, song: &Song) {
    let score = &*song.score;
    put(bytes, &[score.instruments.len() as u32, score.notes.len() as u32]);
    for instrument in &score.instruments {
        put_sound(bytes, *instrument);
    }
    for note in &score.notes {
        put_f64(bytes, note.start);
        put(bytes, &[note.seconds, note.frequency, note.volume].map(f32::to_bits));
        put(bytes, &[u32::from(note.instrument)]);
    }
    put_f64(bytes, score.seconds);
    put_f64(bytes, score.loop_seconds);
    put(bytes, &[score.loop_note, u32::from(song.loops)]);
}

fn take_song(bytes: &mut &[u8]) -> Option<Song> {
    let (instruments, notes) = (take(bytes)?, take(bytes)?);
    let mut score = Score::default();
    for _ in 0..instruments {
        score.instruments.push(take_sound(bytes)?);
    }
    for _ in 0..notes {
        score.notes.push(Note {
            start: take_f64(bytes)?,
            seconds: take_f32(bytes)?,
            frequency: take_f32(bytes)?,
            volume: take_f32(bytes)?,
            instrument: take(bytes)? as u8,
        });
    }
    score.seconds = take_f64(bytes)?;
    score.loop_seconds = take_f64(bytes)?;
    score.loop_note = take(bytes)?;
    Some(Song { score: Arc::new(score), loops: take(bytes)? != 0 })
}
