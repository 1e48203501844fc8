//! A song's text as words that know where they stand.

use std::fmt;
use std::ops::RangeInclusive;

use super::SongError;

pub(super) type Result<T> = std::result::Result<T, SongError>;

#[derive(Debug, Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Word<'a> {
    /// Where a mistake that belongs to no word is reported.
    pub(super) const START: Self = Self { text: "", line: 1, column: 1 };

    pub(super) fn error(&self, cause: fmt::Arguments) -> SongError {
        SongError { line: self.line, column: self.column, cause: cause.to_string() }
    }

    /// The parts before and after the first of some ASCII marks, and that mark.
    pub(super) fn split(self, marks: &[u8]) -> (Self, Option<(u8, Self)>) {
        let Some(at) = self.text.bytes().position(|byte| marks.contains(&byte)) else {
            return (self, None);
        };
        let (before, after) = (&self.text[..at], &self.text[at + 1..]);
        let after = Self { text: after, column: self.column + before.chars().count() + 1, ..self };
        (Self { text: before, ..self }, Some((self.text.as_bytes()[at], after)))
    }

    /// A plain decimal such as `-0.25`. The standard parser would add 20 KB to a page.
    pub(super) fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let unsigned = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let mut digits = whole.chars().chain(fraction.chars());
        let sign = if self.text.starts_with('-') { -1.0 } else { 1.0 };
        let scale = fraction.bytes().fold(sign, |scale, _| scale * 10.0);
        let value = digits.try_fold(0.0, |sum, c| Some(sum * 10.0 + f64::from(c.to_digit(10)?)));
        match value.map(|value| value / scale) {
            Some(value) if whole.len() + fraction.len() > 0 && range.contains(&value) => Ok(value),
            _ => {
                let (low, high) = (*range.start() as i32, *range.end() as i32);
                Err(self.error(format_args!("{self} is not a number from {low} to {high}")))
            }
        }
    }

    pub(super) fn whole_number(&self, low: u32, high: u32) -> Result<u32> {
        self.text.parse().ok().filter(|value| (low..=high).contains(value)).ok_or_else(|| {
            self.error(format_args!("{self} is not a whole number from {low} to {high}"))
        })
    }
}

/// Quoted, cut short, and with nothing that a terminal would obey.
impl fmt::Display for Word<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.text.chars().take(32).map(|c| if c.is_control() { '\u{FFFD}' } else { c });
        write!(out, "`{}`", shown.collect::<String>())
    }
}

/// The words of one line, up to a comment. Bar lines count as spaces.
pub(super) struct Words<'a>(Word<'a>);

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self(Word { text, line, column: 1 })
    }

    /// The next word, which `owner` can't do without.
    pub(super) fn after(&mut self, owner: Word, what: &str) -> Result<Word<'a>> {
        self.next().ok_or_else(|| owner.error(format_args!("{owner} needs {what} after it")))
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.next().map_or(Ok(()), |extra| {
            Err(extra.error(format_args!("{extra} is one word too many for this line")))
        })
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Word<'a> {
        let rest = self.0;
        let (text, after) =
            rest.text.split_at(rest.text.find(|c| !wanted(c)).unwrap_or(rest.text.len()));
        self.0 = Word { text: after, column: rest.column + text.chars().count(), ..rest };
        Word { text, ..rest }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let is_gap = |c: char| c.is_whitespace() || c == '|';
        self.take_while(is_gap);
        // Within a word, `#` is a sharp.
        let is_over = self.0.text.is_empty() || self.0.text.starts_with('#');
        (!is_over).then(|| self.take_while(|c| !is_gap(c)))
    }
}
