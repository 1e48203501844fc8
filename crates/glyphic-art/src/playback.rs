//! Drawing ANSI art a little at a time, as a modem delivered it.

use crate::ansi::screen::Screen;
use crate::{Error, Format, ReadOptions};
use glyphic_core::{Cell, Point, Size};

/// ANSI art that is still arriving. ANSI animations move only when they are shown this way.
///
/// ```
/// # use glyphic_art::{Playback, ReadOptions};
/// let mut modem = Playback::new("a.ans", b"one\x1b[Htwo", ReadOptions::new())?;
/// modem.advance(3)?;
/// assert_eq!(modem.cell((0, 0)).glyph(), 'o');
/// modem.advance(100)?;
/// assert!(modem.is_finished() && modem.cell((0, 0)).glyph() == 't');
/// # Ok::<(), glyphic_art::Error>(())
/// ```
pub struct Playback {
    data: Vec<u8>,
    /// How many bytes have arrived, and how many are drawn. A sequence is drawn whole, so that can
    /// be more.
    arrived: usize,
    drawn: usize,
    screen: Screen,
}

impl Playback {
    /// A file of which nothing has arrived yet. It is ANSI art, PCBoard art or text, by its name.
    pub fn new(name: &str, bytes: &[u8], options: ReadOptions) -> Result<Self, Error> {
        let start = || {
            let source = Format::for_reading(name)?.stream(bytes, options)?;
            let screen = Screen::new(&source)?;
            Ok(Self { data: source.data.into_owned(), arrived: 0, drawn: 0, screen })
        };
        start().map_err(|error: Error| error.in_file(name))
    }

    /// Draws some more bytes. After an error it is finished.
    pub fn advance(&mut self, bytes: usize) -> Result<(), Error> {
        self.arrived = self.arrived.saturating_add(bytes).min(self.data.len());
        let start = std::mem::replace(&mut self.drawn, self.data.len());
        let due = self.arrived.saturating_sub(start);
        self.drawn = start + self.screen.run(&self.data[start..], due)?;
        Ok(())
    }

    /// Whether all of the file is drawn.
    pub fn is_finished(&self) -> bool {
        self.drawn == self.data.len()
    }

    /// The size of what is drawn so far.
    pub fn size(&self) -> Size {
        self.screen.size()
    }

    /// About how many bytes it takes.
    #[doc(hidden)]
    pub fn memory(&self) -> usize {
        self.data.len() + self.size().area() * size_of::<Cell>()
    }

    /// Where the next glyph goes.
    pub fn cursor(&self) -> Point {
        self.screen.cursor()
    }

    /// What a cell holds so far. Outside the picture it is blank.
    pub fn cell(&self, at: impl Into<Point>) -> Cell {
        self.screen.cell(at.into())
    }
}
