//! Text in several colours. It all prints through `Display`, so any call that takes text takes it.

mod ink;
mod markup;
mod wrap;

pub(crate) use ink::{CellSink, each_cell, typeset};
pub use markup::{Markup, Verbatim};
pub(crate) use wrap::each_line;
pub use wrap::{measure, text_width};

use crate::Style;
use ink::{Ink, InkReader, Piece};
use std::fmt::{self, Display, Write};

/// Text that is kept for later, with its colours. `to_string` gives its characters alone.
///
/// ```
/// # use glyphic_core::*;
/// let greeting = Text::new(markup!("Hello, [yellow]{}[/]!", "[red]Bob"));
/// assert_eq!(greeting.as_str(), "Hello, [red]Bob!");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Text {
    plain: String,
    /// Each change of ink, after how many bytes of `plain`.
    inks: Vec<(usize, Ink)>,
}

impl Text {
    /// Keeps anything that prints. A string is never read as markup.
    pub fn new(text: impl Display) -> Self {
        let mut kept = Self::default();
        kept.set(text);
        kept
    }

    /// Reads the tags of [`markup!`](crate::markup) in text that the game's author wrote, as in a
    /// file of dialogue. Don't give it a player's text.
    pub fn from_markup(source: &str) -> Self {
        Self::new(Markup(format_args!("{source}")))
    }

    /// Replaces the text, in the memory that it has.
    pub fn set(&mut self, text: impl Display) {
        self.plain.clear();
        self.inks.clear();

        let mut reader = InkReader::new(|piece: Piece| {
            match piece {
                Piece::Text(text) => self.plain.push_str(text),
                Piece::Ink(ink) => self.inks.push((self.plain.len(), ink)),
            }
            Ok(())
        });
        // Only a faulty Display fails, and then what it wrote so far is all there is.
        let _ = write!(reader, "{text}");
    }

    /// The characters, without their colours.
    pub fn as_str(&self) -> &str {
        &self.plain
    }

    /// Whether it has no characters.
    pub fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.inks.is_empty() {
            return f.pad(&self.plain);
        }

        let mut written = 0;
        for &(end, ink) in &self.inks {
            // A damaged save can hold any number here.
            if let Some(piece) = self.plain.get(written..end) {
                f.write_str(piece)?;
                written = end;
            }
            ink.write(f)?;
        }
        f.write_str(&self.plain[written..])
    }
}

/// Text in colours that are chosen as the game runs, to print or to put inside other text.
///
/// ```
/// # use glyphic_core::*;
/// let mut grid = Grid::new((20, 1))?;
/// grid.print((0, 0), format_args!("The {} bites", colored("rat", Color::BROWN)), Color::WHITE);
/// assert_eq!(grid.get((4, 0)).map(Cell::fg), Some(Color::BROWN));
/// # Ok::<(), SizeError>(())
/// ```
pub fn colored(text: impl Display, colors: impl Into<Style>) -> impl Display {
    let cell = colors.into().cell(' ');
    Colored { text, ink: Ink::Push(cell.fg(), cell.bg()) }
}

struct Colored<T> {
    text: T,
    ink: Ink,
}

impl<T: Display> Display for Colored<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.ink.write(f)?;
        self.text.fmt(f)?;
        Ink::Pop.write(f)
    }
}
