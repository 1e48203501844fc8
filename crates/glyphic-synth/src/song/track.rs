//! One instrument's notes in one pattern.

use super::words::{Result, Word, Words};

/// The ticks in a step. Every number up to 10 divides it, as do 12 and 16.
pub(super) const STEP: u64 = 5040;
const ACCENT: f32 = 1.5;
const SOFT: f32 = 0.5;

pub(super) struct Stroke<'a> {
    pub(super) word: Word<'a>,
    /// In ticks from the start of the track.
    pub(super) start: u64,
    pub(super) end: u64,
    /// A MIDI note number, or `None` for the instrument's own pitch.
    pub(super) key: Option<i32>,
    pub(super) strength: f32,
}

pub(super) struct Track<'a> {
    pub(super) name: Word<'a>,
    pub(super) instrument: u8,
    pub(super) strokes: Vec<Stroke<'a>>,
    pub(super) ticks: u64,
    octave: i32,
    /// The index of the first stroke that a tie would lengthen.
    sounding: usize,
}

impl<'a> Track<'a> {
    pub(super) fn new(name: Word<'a>, instrument: u8) -> Self {
        Self { name, instrument, strokes: Vec::new(), ticks: 0, octave: 4, sounding: 0 }
    }

    /// Appends a line, taking each of its notes from what is left of the song's `allowance`.
    pub(super) fn extend(&mut self, words: Words<'a>, allowance: &mut usize) -> Result<()> {
        for word in words {
            let (mut body, length) = word.split(b":");
            let ticks = length.map_or(Ok(STEP), |(_, length)| ticks(length))?;
            if !body.text.is_empty() && body.text.bytes().all(|byte| b"x.-!?".contains(&byte)) {
                self.rhythm(body, ticks, allowance)?;
                continue;
            }
            let strength = strength(body.text.bytes().last());
            body.text = body.text.strip_suffix(['!', '?']).unwrap_or(body.text);
            self.sounding = self.strokes.len();
            let mut chord = Some(body);
            while let Some((note, rest)) = chord.map(|chord| chord.split(b"+")) {
                let key = key(note, &mut self.octave)?;
                self.strike(note, Some(key), strength, allowance)?;
                chord = rest.map(|(_, rest)| rest);
            }
            self.advance(ticks);
        }
        Ok(())
    }

    /// Hits, rests and ties, which need no spaces between them.
    fn rhythm(&mut self, word: Word<'a>, ticks: u64, allowance: &mut usize) -> Result<()> {
        let mut marks = word.text.bytes().peekable();
        while let Some(mark) = marks.next() {
            match mark {
                b'x' => {
                    self.sounding = self.strokes.len();
                    let strength = strength(marks.next_if(|mark| b"!?".contains(mark)));
                    self.strike(word, None, strength, allowance)?;
                }
                b'.' => self.sounding = self.strokes.len(),
                b'-' if self.ticks > 0 => {}
                b'-' => {
                    let cause = "a track can't start with a tie: write a note, or `.` for a rest";
                    return Err(word.error(format_args!("{cause}")));
                }
                _ => return Err(word.error(format_args!("`!` and `?` go straight after a note"))),
            }
            self.advance(ticks);
        }
        Ok(())
    }

    fn strike(
        &mut self,
        word: Word<'a>,
        key: Option<i32>,
        strength: f32,
        allowance: &mut usize,
    ) -> Result<()> {
        *allowance = allowance.checked_sub(1).ok_or_else(|| too_many_notes(word))?;
        if self.strokes.len() - self.sounding == 16 {
            return Err(word.error(format_args!("a chord is limited to 16 notes")));
        }
        self.strokes.push(Stroke { word, start: self.ticks, end: self.ticks, key, strength });
        Ok(())
    }

    fn advance(&mut self, ticks: u64) {
        self.ticks += ticks;
        for stroke in &mut self.strokes[self.sounding..] {
            stroke.end = self.ticks;
        }
    }
}

pub(super) fn too_many_notes(word: Word) -> super::SongError {
    word.error(format_args!("the song is past the limit of {} notes", super::MOST_NOTES))
}

fn strength(mark: Option<u8>) -> f32 {
    match mark {
        Some(b'!') => ACCENT,
        Some(b'?') => SOFT,
        _ => 1.0,
    }
}

/// A length in steps, such as `3` or `2/3`.
fn ticks(length: Word) -> Result<u64> {
    let (steps, divisor) = length.split(b"/");
    let ticks = u64::from(steps.whole_number(1, 1024)?) * STEP;
    let divisor = u64::from(divisor.map_or(Ok(1), |(_, divisor)| divisor.whole_number(1, 16))?);
    if !ticks.is_multiple_of(divisor) {
        return Err(length.error(format_args!("a step can't be divided by {divisor}")));
    }
    Ok(ticks / divisor)
}

/// The MIDI number of a name such as `f#3`. A name with no octave keeps the last one.
pub(super) fn key(name: Word, octave: &mut i32) -> Result<i32> {
    let wrong = || {
        name.error(format_args!(
            "{name} is not a note: write a to g, then # or b if needed, then an octave, as in f#4"
        ))
    };
    let mut letters = name.text.chars().peekable();
    let natural =
        letters.next().and_then(|letter| "c d ef g a b".find(letter)).ok_or_else(wrong)?;
    let accidental = match letters.next_if(|&sign| matches!(sign, '#' | '♯' | 'b' | '♭')) {
        Some('#' | '♯') => 1,
        Some(_) => -1,
        None => 0,
    };
    if let Some(digit) = letters.next() {
        *octave = digit.to_digit(10).ok_or_else(wrong)? as i32;
    }
    match letters.next() {
        Some(_) => Err(wrong()),
        None => Ok((*octave + 1) * 12 + natural as i32 + accidental),
    }
}

/// Equal temperament, with `a4` at 440 hertz.
pub(super) fn frequency(key: i32) -> f32 {
    440.0 * libm::exp2f((key - 69) as f32 / 12.0)
}
