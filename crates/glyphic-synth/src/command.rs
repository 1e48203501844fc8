//! What travels from a game to a mixer, and its form as bytes.

use std::sync::Arc;

use crate::song::{Note, Score};
use crate::{Song, Sound, Wave};

/// In the order of their declaration, so that `wave as u8` is an index.
const WAVES: [Wave; 5] = [Wave::Square, Wave::Triangle, Wave::Saw, Wave::Sine, Wave::Noise];

/// One request from an [`Audio`](crate::Audio) to a [`Mixer`](crate::Mixer).
#[derive(Debug, Clone, PartialEq)]
pub struct Command(pub(crate) Kind);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Play(Sound),
    Source(u32, Sound),
    Song(Option<Song>),
    MusicVolume(f32),
    EffectsVolume(f32),
    Muted(bool),
}

impl Command {
    /// Whether it starts or stops a song or changes a setting.
    ///
    /// A host whose output is not running holds such commands back and drops the others, which
    /// would be stale by the time they were heard.
    pub fn is_lasting(&self) -> bool {
        self.sound().is_none()
    }

    /// Whether an `earlier` command that is still waiting can be dropped in favour of this one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (&self.0, &earlier.0) {
            (Kind::Source(id, _), Kind::Source(other, _)) => id == other,
            _ => self.is_lasting() && self.is_same_kind(earlier),
        }
    }

    pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.0) == std::mem::discriminant(&other.0)
    }

    pub(crate) fn sound(&self) -> Option<&Sound> {
        match &self.0 {
            Kind::Play(sound) | Kind::Source(_, sound) => Some(sound),
            _ => None,
        }
    }

    /// Appends it to `bytes`, for a mixer that shares no memory with the game.
    ///
    /// This is no file format: only the same version of this crate can decode it.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        match &self.0 {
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
        }
    }

    /// Takes one command from the front of `bytes`; `None` if they don't start with a whole one.
    pub fn decode(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self(match take(bytes)? {
            0 => Kind::Play(take_sound(bytes)?),
            1 => Kind::Source(take(bytes)?, take_sound(bytes)?),
            2 => Kind::Song(Some(take_song(bytes)?)),
            3 => Kind::Song(None),
            4 => Kind::MusicVolume(take_f32(bytes)?),
            5 => Kind::EffectsVolume(take_f32(bytes)?),
            6 => Kind::Muted(take(bytes)? != 0),
            _ => return None,
        }))
    }
}

// Everything is a little-endian word, which keeps the code that every page carries small.
#[inline(never)]
fn put(bytes: &mut Vec<u8>, words: &[u32]) {
    for word in words {
        bytes.extend_from_slice(&word.to_le_bytes());
    }
}

#[inline(never)]
fn take(bytes: &mut &[u8]) -> Option<u32> {
    let (word, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*word))
}

fn take_f32(bytes: &mut &[u8]) -> Option<f32> {
    take(bytes).map(f32::from_bits)
}

fn put_f64(bytes: &mut Vec<u8>, value: f64) {
    put(bytes, &[value.to_bits() as u32, (value.to_bits() >> 32) as u32]);
}

fn take_f64(bytes: &mut &[u8]) -> Option<f64> {
    Some(f64::from_bits(u64::from(take(bytes)?) | u64::from(take(bytes)?) << 32))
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
