//! The lines of a `.sprite` that credit its artist.

use crate::{Error, Sauce};
use glyphic_core::text;

const WORDS: [&str; 5] = ["title", "author", "group", "date", "note"];

/// A credit line's word and text. The text runs to the end of the line, `#` and all.
pub(super) fn split(line: &str) -> Option<(&'static str, &str)> {
    let (word, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    Some((WORDS.into_iter().find(|known| known.eq_ignore_ascii_case(word))?, text))
}

pub(crate) fn read(file: &str) -> Result<Option<Sauce>, Error> {
    let (mut title, mut author, mut group, mut date, mut notes) = ("", "", "", None, Vec::new());
    for (number, line) in text::lines(file) {
        match split(line.trim_start()) {
            Some(("title", text)) => title = text.trim(),
            Some(("author", text)) => author = text.trim(),
            Some(("group", text)) => group = text.trim(),
            Some(("date", text)) => {
                let wrong = || Error::expected("a date such as 1996-04-30", text).at_line(number);
                date = Some(read_date(text).ok_or_else(wrong)?);
            }
            Some((_, text)) => notes.push(text),
            None => {}
        }
    }
    let sauce = Sauce::new(title, author, group).with_date(date).with_comments(notes);
    Ok((sauce != Sauce::default()).then_some(sauce))
}

fn read_date(text: &str) -> Option<(u16, u8, u8)> {
    let (year, rest) = text.trim().split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let date = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    Sauce::default().with_date(Some(date)).date().filter(|_| year.len() == 4)
}

/// Whole lines, or nothing for a record that credits nobody.
pub(super) fn write(sauce: Option<&Sauce>) -> String {
    let Some(sauce) = sauce else { return String::new() };
    let date = sauce.date().map(|(year, month, day)| format!("{year:04}-{month:02}-{day:02}"));
    let fields = [sauce.title(), sauce.author(), sauce.group(), date.as_deref().unwrap_or("")];

    let mut lines = String::new();
    for (word, text) in WORDS.into_iter().zip(fields).filter(|(_, text)| !text.is_empty()) {
        lines += &format!("{word} {text}\n");
    }
    for note in sauce.comments() {
        lines += format!("note {note}").trim_end_matches(' ');
        lines += "\n";
    }
    lines
}
