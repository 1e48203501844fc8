//! Drawing ANSI art a little at a time, as a modem delivered it.

use super::canvas::Canvas;
use super::source::{Encoding, Source};
use super::terminal::Terminal;
use crate::{Art, Error, Format, ReadOptions};
use glyphic_core::{Cell, Point, Size};

/// Stills write over a few glyphs too, as when they sign a corner.
const MOST_COVERED_IN_A_STILL: usize = 200;

/// ANSI art that is still arriving. ANSI animations move only when they are shown this way.
///
/// ```
/// # use glyphic_art::{ReadOptions, ansi::Playback};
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
        match &self.screen {
            Screen::Classic(canvas) => canvas.size(),
            Screen::Terminal(terminal) => terminal.size(),
        }
    }

    /// About how many bytes it takes.
    #[doc(hidden)]
    pub fn memory(&self) -> usize {
        self.data.len() + self.size().area() * size_of::<Cell>()
    }

    /// Where the next glyph goes.
    pub fn cursor(&self) -> Point {
        match &self.screen {
            Screen::Classic(canvas) => canvas.cursor(),
            Screen::Terminal(terminal) => terminal.cursor(),
        }
    }

    /// What a cell holds so far. Outside the picture it is blank.
    pub fn cell(&self, at: impl Into<Point>) -> Cell {
        match &self.screen {
            Screen::Classic(canvas) => canvas.cell(at.into()),
            Screen::Terminal(terminal) => terminal.cell(at.into()),
        }
    }
}

/// What a file is drawn on.
pub(super) enum Screen {
    Classic(Box<Canvas>),
    Terminal(Box<Terminal>),
}

impl Screen {
    pub(super) fn new(source: &Source) -> Result<Self, Error> {
        let ReadOptions { width, ice, .. } = source.options;
        Ok(match source.encoding {
            Encoding::Utf8 => Self::Terminal(Terminal::new(width, ice)?.into()),
            encoding => {
                let width = width.unwrap_or(super::CLASSIC_WIDTH);
                Self::Classic(Canvas::new(width, encoding, ice)?.into())
            }
        })
    }

    /// Draws at least the first `length` bytes, and gives how many it drew.
    pub(super) fn run(&mut self, data: &[u8], length: usize) -> Result<usize, Error> {
        match self {
            Self::Classic(canvas) => canvas.run(data, length),
            Self::Terminal(terminal) => terminal.run(&data[..length]).map(|()| length),
        }
    }

    pub(super) fn finish(self) -> Result<Art, Error> {
        let (marks, (grid, is_cut)) = match self {
            Self::Classic(canvas) => (canvas.marks, canvas.finish()?),
            Self::Terminal(terminal) => (terminal.marks(), terminal.finish()?),
        };
        if grid.cells().is_empty() {
            return Err(Error::no_picture());
        }
        let marks_left = grid.cells().iter().filter(|cell| cell.glyph() != ' ').count();
        let mut art = Art::from(grid);
        if marks > marks_left + MOST_COVERED_IN_A_STILL {
            art.left_out.push("the animation: only what it ends on is kept".into());
        }
        if is_cut {
            art.warnings.push("the file is cut short in an escape sequence".into());
        }
        Ok(art)
    }
}
