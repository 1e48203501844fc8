//! A script's error: its place, its words, and how it shows over the game.

use glyphic::ui::{Theme, measure, window};
use glyphic::{Align, Color, Draw, Frame, Rect, Style};
use std::fmt::{self, Display};

const MESSAGE_CHARACTERS: usize = 1000;
const QUOTED_CHARACTERS: usize = 200;
const MOST_CALLS: usize = 8;
const WIDEST: i32 = 100;
const PAPER: Color = Color::hex(0x2A1016);
const INK: Color = Color::hex(0xF4E8E8);
const DIM: Color = Color::hex(0xB09098);
const ALARM: Color = Color::hex(0xFF7070);
const QUOTE: Style = Style::new(Color::hex(0xFFE080), Color::hex(0x140608));

/// What went wrong in a script, and where. It prints as several lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    message: String,
    /// The file, and the line from 1.
    place: Option<(String, usize)>,
    quoted_line: Option<String>,
    calls: Vec<Place>,
}

/// A line of a script that is being run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) file: String,
    pub(crate) line: usize,
    /// What its caller calls the function, if anything.
    pub(crate) function: Option<String>,
}

impl Report {
    /// `sources` are the scripts that have been loaded: each one's name and text.
    pub(crate) fn new(message: &str, mut calls: Vec<Place>, sources: &[(String, String)]) -> Self {
        let named =
            sources.iter().find_map(|(file, _)| Some((line_after(message, file)?, file.clone())));
        let (place, message) = match named {
            Some(((line, rest), file)) => (Some((file, line)), rest),
            None => (calls.first().map(|call| (call.file.clone(), call.line)), message),
        };

        let quoted_line = place.as_ref().and_then(|(file, line)| {
            let (_, text) = sources.iter().find(|source| source.0 == *file)?;
            Some(shortened(text.lines().nth(line.checked_sub(1)?)?.trim(), QUOTED_CHARACTERS))
        });
        calls.truncate(MOST_CALLS);
        Self { message: shortened(message, MESSAGE_CHARACTERS), place, quoted_line, calls }
    }

    /// What is wrong, without its place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file, and the line from 1.
    pub fn place(&self) -> Option<(&str, usize)> {
        self.place.as_ref().map(|(file, line)| (file.as_str(), *line))
    }

    fn headline(&self) -> String {
        match &self.place {
            Some((file, line)) => format!("{file}:{line}: {}", self.message),
            None => self.message.clone(),
        }
    }

    fn traceback(&self) -> impl Iterator<Item = String> {
        self.calls.iter().map(|Place { file, line, function }| match function {
            Some(function) => format!("{file}:{line}, in {function}"),
            None => format!("{file}:{line}"),
        })
    }

    /// Draws a box at the bottom, which leaves as much of the game in sight as it can.
    pub(crate) fn draw(&self, frame: &mut Frame, advice: &str) {
        let width = frame.width().min(WIDEST);
        let text_width = (width - 4).max(1);
        let mut parts = vec![(self.headline(), Style::from(INK))];
        parts.extend(self.quoted_line.iter().map(|line| (format!("\n{line}\n"), QUOTE)));
        parts.extend(self.traceback().map(|call| (format!("at {call}"), DIM.into())));
        parts.push((advice.into(), ALARM.into()));

        let rows: i32 = parts.iter().map(|part| measure(&part.0, text_width).height).sum();
        let height = (rows + 2).min(frame.height());
        let area = Rect::new((frame.width() - width) / 2, frame.height() - height, width, height);
        *frame.palette_mut() = Default::default();
        frame.set_theme(Theme::new(INK, PAPER, ALARM));
        let mut inside = window(frame, area, "Error").inset(1, 0);

        for (text, style) in parts {
            let used = frame.print_wrapped(inside, text, Align::Left, style);
            inside = inside.split_top(used).1;
        }
    }
}

/// Reads `file:3: ` at the start of a message, and gives the line and the rest.
fn line_after<'a>(message: &'a str, file: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = message.strip_prefix(file)?.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, rest))
}

fn shortened(text: &str, characters: usize) -> String {
    let printable = |glyph: char| match glyph {
        '\t' => ' ',
        _ if glyph.is_control() && glyph != '\n' => '?',
        _ => glyph,
    };
    text.chars().take(characters).map(printable).collect()
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline())?;
        if let Some(line) = &self.quoted_line {
            write!(f, "\n    {line}")?;
        }
        if !self.calls.is_empty() {
            f.write_str("\ntraceback:")?;
        }
        for call in self.traceback() {
            write!(f, "\n  {}", shortened(&call, QUOTED_CHARACTERS))?;
        }
        Ok(())
    }
}
