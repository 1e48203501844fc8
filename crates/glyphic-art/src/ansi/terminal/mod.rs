//! Drawing what a tool wrote for a terminal, as tmux shows it when it is large enough.

mod page;
mod state;

use super::tokens::push_parameter;
use crate::Error;
use glyphic_core::{Cell, Grid, Point, Rect, Size, glyph_width, limits};
use state::State;
use vte::{Params, Parser, Perform};

pub(crate) struct Terminal {
    parser: Parser,
    listener: Listener,
}

impl Terminal {
    /// With no width, no row is too long.
    pub(super) fn new(width: Option<i32>, ice: bool) -> Result<Self, Error> {
        limits::check(Size::new(width.unwrap_or(1), 1))?;
        let state = State::new(width, ice);
        let listener =
            Listener { state, numbers: Vec::new(), is_in_title: false, marks: 0, error: None };
        Ok(Self { parser: Parser::new(), listener })
    }

    pub(super) fn run(&mut self, data: &[u8]) -> Result<(), Error> {
        self.parser.advance(&mut self.listener, data);
        self.listener.error.take().map_or(Ok(()), Err)
    }

    pub(super) fn size(&self) -> Size {
        self.listener.state.size()
    }

    /// How many letters and signs it has been sent.
    pub(super) fn marks(&self) -> usize {
        self.listener.marks
    }

    pub(super) fn cursor(&self) -> Point {
        self.listener.state.cursor
    }

    pub(super) fn cell(&self, at: Point) -> Cell {
        self.listener.state.cell(at)
    }

    /// The picture, and whether the data ended inside a sequence.
    pub(super) fn finish(mut self) -> Result<(Grid, bool), Error> {
        let size = self.size();
        limits::check(size)?;
        let cells = Rect::from(size).points().map(|at| self.cell(at)).collect();

        // Inside a sequence, one more letter is not printed.
        struct Probe(bool);
        impl Perform for Probe {
            fn print(&mut self, _: char) {
                self.0 = true;
            }
        }
        let mut printed = Probe(false);
        self.parser.advance(&mut printed, b"x");
        Ok((Grid::from_cells(size, cells)?, !printed.0))
    }
}

/// Hands the parser's tokens on, until one fails. Links, titles and pictures have no handler.
struct Listener {
    state: State,
    numbers: Vec<i32>,
    /// `ESC k` starts a title for screen and tmux, which the parser takes for text.
    is_in_title: bool,
    marks: usize,
    error: Option<Error>,
}

impl Listener {
    #[inline]
    fn attempt(&mut self, step: impl FnOnce(&mut State, &[i32]) -> Result<(), Error>) {
        if self.error.is_none() && !self.is_in_title {
            self.error = step(&mut self.state, &self.numbers).err();
        }
    }
}

impl Perform for Listener {
    fn print(&mut self, glyph: char) {
        self.marks += usize::from(glyph != ' ' && glyph_width(glyph) > 0);
        self.attempt(|state, _| state.print(glyph));
    }

    fn execute(&mut self, byte: u8) {
        self.attempt(|state, _| {
            state.control_byte(byte);
            Ok(())
        });
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, letter: u8) {
        self.is_in_title = intermediates.is_empty() && letter == b'k';
        if intermediates.is_empty() {
            self.attempt(|state, _| state.escape(letter));
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], is_cut: bool, letter: char) {
        self.is_in_title = false;
        self.numbers.clear();
        for parts in params {
            push_parameter(&mut self.numbers, parts.iter().map(|&part| part.into()));
        }
        self.attempt(|state, numbers| match (intermediates, letter) {
            _ if is_cut => Ok(()),
            ([], _) => state.control(letter, numbers),
            (b"?", 'h' | 'l') => state.set_modes(numbers, letter == 'h'),
            _ => Ok(()),
        });
    }
}
