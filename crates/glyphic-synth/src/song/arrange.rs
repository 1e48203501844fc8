//! Writes a song's patterns out, in their order, as one list of notes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::track::{self, STEP, Stroke, Track};
use super::words::{Result, Word};
use super::{MOST_NOTES, Note, Score};
use crate::Sound;

const MOST_SECONDS: f64 = 3600.0;

pub(super) struct Pattern<'a> {
    pub(super) name: Word<'a>,
    pub(super) steps_a_minute: f64,
    pub(super) tracks: Vec<Track<'a>>,
}

impl<'a> Pattern<'a> {
    pub(super) fn new(name: Word<'a>) -> Self {
        Self { name, steps_a_minute: 0.0, tracks: Vec::new() }
    }

    /// The length of its longest track, which each of the others must fill by repeating.
    fn ticks(&self) -> Result<u64> {
        let Some(longest) = self.tracks.iter().max_by_key(|track| track.ticks) else {
            return Err(self.name.error(format_args!("the pattern {} is empty", self.name)));
        };
        for Track { name, ticks, .. } in &self.tracks {
            if *ticks == 0 {
                return Err(name.error(format_args!("{name} needs notes after it")));
            }
            if !longest.ticks.is_multiple_of(*ticks) {
                let (own, other, most) = (steps(*ticks), longest.name, steps(longest.ticks));
                return Err(name.error(format_args!(
                    "{name} has {own} steps and {other} has {most}: \
                     a track must fill its pattern, or repeat a whole number of times in it"
                )));
            }
        }
        Ok(longest.ticks)
    }

    fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 * 60.0 / (self.steps_a_minute * STEP as f64)
    }
}

fn steps(ticks: u64) -> String {
    match (ticks / STEP, ticks % STEP * 100 / STEP) {
        (whole, 0) => format!("{whole}"),
        (whole, hundredths) => format!("{whole}.{hundredths:02}"),
    }
}

/// One entry in the order, such as `verse+5*2`.
pub(super) struct Part<'a> {
    name: Word<'a>,
    semitones: i32,
    times: u32,
    pub(super) looped: bool,
}

impl<'a> Part<'a> {
    pub(super) fn parse(word: Word<'a>, looped: bool) -> Result<Self> {
        let (name, mut suffix) = word.split(b"*+-");
        let mut part = Self { name, semitones: 0, times: 1, looped };
        while let Some((mark, rest)) = suffix {
            let (number, next) = rest.split(b"*+-");
            match mark {
                b'*' if part.times == 1 => part.times = number.whole_number(1, 256)?,
                b'+' if part.semitones == 0 => part.semitones = number.whole_number(0, 48)? as i32,
                b'-' if part.semitones == 0 => part.semitones -= number.whole_number(0, 48)? as i32,
                _ => return Err(word.error(format_args!("{word} repeats or transposes twice"))),
            }
            suffix = next;
        }
        Ok(part)
    }
}

pub(super) fn arrange<'a>(
    instruments: Vec<Sound>,
    patterns: &[Pattern<'a>],
    mut parts: Vec<Part<'a>>,
) -> Result<Score> {
    if patterns.is_empty() {
        return Err(Word::START.error(format_args!("the song has no notes")));
    }
    let lengths = patterns.iter().map(Pattern::ticks).collect::<Result<Vec<_>>>()?;
    if parts.is_empty() {
        let part = |name| Part { name, semitones: 0, times: 1, looped: true };
        parts.extend(patterns.iter().map(|pattern| part(pattern.name)));
    } else if let [Pattern { name: Word { text: "", .. }, tracks, .. }, ..] = patterns {
        let name = tracks[0].name;
        return Err(name.error(format_args!("these notes need a `pattern` line above them")));
    }
    let mut score = Score { instruments, ..Score::default() };
    for part in &parts {
        let name = part.name;
        let index = patterns.iter().position(|pattern| pattern.name.text == name.text);
        let index = index.ok_or_else(|| name.error(format_args!("there is no pattern {name}")))?;
        let (pattern, ticks) = (&patterns[index], lengths[index] * u64::from(part.times));
        let seconds = pattern.seconds(ticks);
        if score.seconds + seconds > MOST_SECONDS {
            return Err(name.error(format_args!("the song is past the limit of an hour")));
        }
        append(&mut score, pattern, ticks, part)?;
        score.seconds += seconds;
        if part.looped {
            score.loop_seconds += seconds;
        } else {
            score.loop_note = score.notes.len() as u32;
        }
    }
    Ok(score)
}

/// Merges the tracks in order of time, repeating each until `ticks` are filled.
fn append(score: &mut Score, pattern: &Pattern, ticks: u64, part: &Part) -> Result<()> {
    // Each track's next stroke, as its start, its track and a count of the strokes before it.
    let mut upcoming = BinaryHeap::new();
    for (index, track) in pattern.tracks.iter().enumerate() {
        if let Some(first) = track.strokes.first() {
            upcoming.push(Reverse((first.start, index, 0)));
        }
    }
    while let Some(Reverse((start, index, count))) = upcoming.pop().filter(|next| next.0.0 < ticks)
    {
        if score.notes.len() == MOST_NOTES {
            return Err(track::too_many_notes(part.name));
        }
        let track = &pattern.tracks[index];
        let stroke = |count: usize| &track.strokes[count % track.strokes.len()];
        let note = note(score, pattern, track, stroke(count), part.semitones)?;
        score.notes.push(Note { start: score.seconds + pattern.seconds(start), ..note });
        let lap = ((count + 1) / track.strokes.len()) as u64;
        upcoming.push(Reverse((lap * track.ticks + stroke(count + 1).start, index, count + 1)));
    }
    Ok(())
}

fn note(
    score: &Score,
    pattern: &Pattern,
    track: &Track,
    stroke: &Stroke,
    semitones: i32,
) -> Result<Note> {
    let instrument = &score.instruments[usize::from(track.instrument)];
    let written = pattern.seconds(stroke.end - stroke.start) as f32;
    let note = Note {
        start: 0.0,
        seconds: if instrument.seconds > 0.0 { instrument.seconds } else { written },
        frequency: stroke.key.map_or(instrument.frequency, |key| track::frequency(key + semitones)),
        volume: instrument.volume * stroke.strength,
        instrument: track.instrument,
    };
    if !note.sound(instrument).is_valid() {
        let word = stroke.word;
        return Err(word.error(format_args!(
            "{word} can't be played: a note stays within 8 to 20000 Hz and lasts up to 600 seconds"
        )));
    }
    Ok(note)
}
