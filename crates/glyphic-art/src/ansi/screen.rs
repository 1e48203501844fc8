//! The canvas or the terminal that a file is drawn on, as its encoding asks.

use super::canvas::Canvas;
use super::source::Source;
use super::terminal::Terminal;
use crate::{Art, Encoding, Error, ReadOptions};
use glyphic_core::{Cell, Point, Size};

/// Stills write over a few glyphs too, as when they sign a corner.
const MOST_COVERED_IN_A_STILL: usize = 200;

pub(crate) enum Screen {
    Classic(Box<Canvas>),
    Terminal(Box<Terminal>),
}

impl Screen {
    pub(crate) fn new(source: &Source) -> Result<Self, Error> {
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
    pub(crate) fn run(&mut self, data: &[u8], length: usize) -> Result<usize, Error> {
        match self {
            Self::Classic(canvas) => canvas.run(data, length),
            Self::Terminal(terminal) => terminal.run(&data[..length]).map(|()| length),
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Classic(canvas) => canvas.size(),
            Self::Terminal(terminal) => terminal.size(),
        }
    }

    pub(crate) fn cursor(&self) -> Point {
        match self {
            Self::Classic(canvas) => canvas.cursor(),
            Self::Terminal(terminal) => terminal.cursor(),
        }
    }

    pub(crate) fn cell(&self, at: Point) -> Cell {
        match self {
            Self::Classic(canvas) => canvas.cell(at),
            Self::Terminal(terminal) => terminal.cell(at),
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
