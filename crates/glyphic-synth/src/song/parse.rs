//! Reads a song's lines.

use super::arrange::{self, Part, Pattern};
use super::instrument::{self, BUILT_IN};
use super::track::Track;
use super::words::{Result, Word, Words};
use super::{MOST_NOTES, Score};
use crate::Sound;

const KEYWORDS: [&str; 6] = ["tempo", "steps", "instrument", "pattern", "play", "loop"];
const MOST_BYTES: usize = 4 << 20;
/// The most instruments, and the most patterns.
const MOST_NAMES: usize = 256;

pub(super) fn parse(text: &str) -> Result<Score> {
    if text.len() > MOST_BYTES {
        return Err(Word::START.error(format_args!("the song is past the limit of 4 MiB")));
    }
    let text = text.to_ascii_lowercase();
    let mut lines = glyphic_core::text::lines(&text).filter_map(|(number, line)| {
        let mut words = Words::new(line, number);
        Some((words.next()?, words))
    });
    check_header(lines.next().unwrap_or((Word::START, Words::new("", 1))))?;
    let mut sheet = Sheet::new();
    for (first, words) in lines {
        sheet.read_line(first, words)?;
    }
    let instruments = sheet.instruments.iter().map(|(_, sound)| *sound).collect();
    arrange::arrange(instruments, &sheet.patterns, sheet.parts)
}

fn check_header((first, mut words): (Word, Words)) -> Result<()> {
    if first.text != "glyphic-song" {
        return Err(first.error(format_args!("a song starts with the line `glyphic-song 1`")));
    }
    let version = words.after(first, "a version")?;
    if version.text != "1" {
        let cause = format_args!("this release reads songs of version 1, not {version}");
        return Err(version.error(cause));
    }
    words.finish()
}

/// All that has been read so far.
struct Sheet<'a> {
    tempo: f64,
    steps: u32,
    instruments: Vec<(&'a str, Sound)>,
    patterns: Vec<Pattern<'a>>,
    parts: Vec<Part<'a>>,
    notes_left: usize,
}

impl<'a> Sheet<'a> {
    fn new() -> Self {
        Self {
            tempo: 120.0,
            steps: 4,
            instruments: BUILT_IN.to_vec(),
            patterns: Vec::new(),
            parts: Vec::new(),
            notes_left: MOST_NOTES,
        }
    }

    fn read_line(&mut self, first: Word<'a>, mut words: Words<'a>) -> Result<()> {
        match first.text {
            "tempo" => self.tempo = words.after(first, "a number")?.number(10.0..=1000.0)?,
            "steps" => self.steps = words.after(first, "a number")?.whole_number(1, 16)?,
            "pattern" => self.add_pattern(words.after(first, "a name")?)?,
            "instrument" => return self.add_instrument(first, words),
            "play" | "loop" => return self.add_parts(first, words),
            _ => return self.add_notes(first, words),
        }
        words.finish()
    }

    /// The latest of that name, so that a song's own instrument hides a built-in one.
    fn instrument(&self, name: Word) -> Result<usize> {
        self.instruments.iter().rposition(|(known, _)| *known == name.text).ok_or_else(|| {
            name.error(format_args!(
                "{name} is not an instrument: use square, triangle, saw, sine, noise, kick, \
                 snare, hat or one from an `instrument` line above"
            ))
        })
    }

    fn add_instrument(&mut self, keyword: Word, mut words: Words<'a>) -> Result<()> {
        let name = words.after(keyword, "a name")?;
        let own = &self.instruments[BUILT_IN.len()..];
        let taken = KEYWORDS.contains(&name.text) || own.iter().any(|(own, _)| *own == name.text);
        check_name(name, taken, self.instruments.len())?;
        let base = self.instrument(words.after(name, "a wave, such as square,")?)?;
        self.instruments.push((name.text, instrument::adjust(self.instruments[base].1, words)?));
        Ok(())
    }

    fn add_pattern(&mut self, name: Word<'a>) -> Result<()> {
        let taken = self.patterns.iter().any(|pattern| pattern.name.text == name.text);
        check_name(name, taken, self.patterns.len())?;
        self.patterns.push(Pattern::new(name));
        Ok(())
    }

    fn add_parts(&mut self, keyword: Word<'a>, mut words: Words<'a>) -> Result<()> {
        let looped = keyword.text == "loop";
        if !looped && self.parts.last().is_some_and(|part| part.looped) {
            return Err(keyword.error(format_args!("`play` after `loop` would never be reached")));
        }
        let first = words.after(keyword, "a pattern's name")?;
        for word in std::iter::once(first).chain(words) {
            if self.parts.len() == 4096 {
                return Err(word.error(format_args!("the order is past the limit of 4096 names")));
            }
            self.parts.push(Part::parse(word, looped)?);
        }
        Ok(())
    }

    fn add_notes(&mut self, name: Word<'a>, words: Words<'a>) -> Result<()> {
        let instrument = self.instrument(name)? as u8;
        if self.patterns.is_empty() {
            self.patterns.push(Pattern::new(Word::START));
        }
        let last = self.patterns.len() - 1;
        let pattern = &mut self.patterns[last];
        let steps_a_minute = self.tempo * f64::from(self.steps);
        if !pattern.tracks.is_empty() && pattern.steps_a_minute != steps_a_minute {
            let cause = "`tempo` and `steps` can't change within a pattern: start a new one";
            return Err(name.error(format_args!("{cause}")));
        }
        pattern.steps_a_minute = steps_a_minute;
        let tracks = &mut pattern.tracks;
        let index = tracks.iter().position(|track| track.instrument == instrument);
        let index = index.unwrap_or_else(|| {
            tracks.push(Track::new(name, instrument));
            tracks.len() - 1
        });
        tracks[index].extend(words, &mut self.notes_left)
    }
}

fn check_name(name: Word, taken: bool, count: usize) -> Result<()> {
    let cause = match () {
        () if taken => "is already in use",
        () if name.text.contains(['*', '+', '-']) => "can't be a name: leave out *, + and -",
        () if count == MOST_NAMES => "is past the limit of 256 instruments or patterns",
        () => return Ok(()),
    };
    Err(name.error(format_args!("{name} {cause}")))
}
