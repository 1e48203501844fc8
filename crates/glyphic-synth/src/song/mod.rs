//! Songs, and the notation that they are written in.

mod arrange;
mod instrument;
mod parse;
mod track;
mod words;

use glyphic_core::text;
use std::sync::Arc;

use crate::Sound;

/// The most notes in a song, with its repeats written out.
const MOST_NOTES: usize = 100_000;

/// A piece of music. Clones share their notes, so they are cheap.
///
/// ```
/// # use glyphic_synth::Song;
/// let song = Song::parse(
///     "glyphic-song 1
///      tempo 120
///      square    c5 - e5 g5  a5:2 g5:2
///      triangle  c3:4        f2:4
///      hat       x.",
/// )?;
/// assert_eq!(song.seconds(), 1.0);
/// # Ok::<(), glyphic_synth::SongError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Song {
    pub(crate) score: Arc<Score>,
    pub(crate) loops: bool,
}

impl Song {
    /// Reads the `.song` notation, which `docs/sound.md` describes.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, SongError> {
        let text = text::decode_lossy(file.as_ref()).map_err(|error| SongError {
            line: error.line(),
            column: 1,
            cause: error.to_string(),
        })?;
        let score = parse::parse(&text)?;
        Ok(Self { loops: score.loop_seconds > 0.0, score: Arc::new(score) })
    }

    /// Its length, with any loop played once.
    pub fn seconds(&self) -> f32 {
        self.score.seconds as f32
    }

    /// Whether it plays until it is stopped.
    pub fn loops(&self) -> bool {
        self.loops
    }

    /// The same song, ending where it would have looped.
    #[must_use]
    pub fn once(&self) -> Self {
        Self { loops: false, ..self.clone() }
    }
}

/// A mistake in a song's text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct SongError {
    line: usize,
    column: usize,
    cause: String,
}

impl SongError {
    /// The line that it is on, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character of that line where it starts, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// A song with its patterns written out, which is all that a mixer needs.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Score {
    /// One with a length of zero takes the length of each note.
    pub(crate) instruments: Vec<Sound>,
    /// In the order in which they start.
    pub(crate) notes: Vec<Note>,
    pub(crate) seconds: f64,
    /// The length of the part that repeats, and the index of its first note.
    pub(crate) loop_seconds: f64,
    pub(crate) loop_note: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Note {
    pub(crate) start: f64,
    pub(crate) seconds: f32,
    pub(crate) frequency: f32,
    pub(crate) volume: f32,
    pub(crate) instrument: u8,
}

impl Note {
    pub(crate) fn sound(&self, instrument: &Sound) -> Sound {
        instrument
            .with_frequency(self.frequency)
            .with_seconds(self.seconds)
            .with_volume(self.volume)
    }
}
