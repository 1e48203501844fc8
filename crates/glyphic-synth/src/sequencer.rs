//! Starts a song's notes on the audio clock.

use crate::bus::Bus;
use crate::{BLOCK, Song};

/// Bounds the work in one block, whatever a song holds. Further notes wait for the next.
const NOTES_PER_BLOCK: usize = 64;

#[derive(Debug)]
pub(crate) struct Sequencer {
    song: Song,
    /// Samples since the song started.
    clock: i64,
    next: usize,
    laps: u32,
}

impl Sequencer {
    pub(crate) fn new(song: Song) -> Self {
        Self { song, clock: 0, next: 0, laps: 0 }
    }

    pub(crate) fn into_song(self) -> Song {
        self.song
    }

    pub(crate) fn is_over(&self) -> bool {
        self.next >= self.song.score.notes.len()
    }

    /// Starts the notes of the next block.
    pub(crate) fn advance(&mut self, rate: f32, bus: &mut Bus) {
        let score = &*self.song.score;
        for _ in 0..NOTES_PER_BLOCK {
            let Some(note) = score.notes.get(self.next) else { break };
            // Each start is rounded on its own, so no error builds up however long it plays.
            let seconds = note.start + f64::from(self.laps) * score.loop_seconds;
            let wait = ((seconds * f64::from(rate) + 0.5) as i64).saturating_sub(self.clock);
            if wait >= BLOCK as i64 {
                break;
            }
            if let Some(instrument) = score.instruments.get(usize::from(note.instrument)) {
                bus.play(note.sound(instrument), wait.max(0));
            }
            self.next += 1;
            if self.next == score.notes.len() && self.song.loops {
                self.next = score.loop_note as usize;
                self.laps = self.laps.saturating_add(1);
            }
        }
        self.clock += BLOCK as i64;
    }
}
