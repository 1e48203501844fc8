//! How colours travel through `Display` beside the characters.
//!
//! A signal is an empty string whose *address* lies in [`SIGNALS`]. No characters can spell one, so
//! a player's text can't change a colour, and a writer that doesn't look for them sees plain text.

use crate::letters::{Cluster, is_plainly_narrow};
use crate::{Cell, Color, Style, glyph_width};
use std::fmt::{self, Display, Write};

/// Only its addresses matter: 16 for the digits of a colour, then the other signals.
static SIGNALS: [u8; 20] = [b' '; 20];
const PUSH: usize = 16;
const POP: usize = 17;
const VERBATIM: usize = 18;
const END_VERBATIM: usize = 19;
/// Colours that are nested deeper than this are not shown.
const MOST_NESTED: usize = 8;

/// A change in how the text that follows is drawn or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Ink {
    /// A foreground and a background. A transparent one stays as it is.
    Push(Color, Color),
    Pop,
    /// What follows is an argument, in which brackets are only brackets.
    Verbatim,
    EndVerbatim,
}

impl Ink {
    pub(super) fn write(self, out: &mut dyn Write) -> fmt::Result {
        let mut signal =
            |number: usize| out.write_str(str::from_utf8(&SIGNALS[number..number]).unwrap_or(""));
        match self {
            Self::Push(fg, bg) => {
                let bits = u64::from(fg.bits()) << 32 | u64::from(bg.bits());
                for digit in (0..16).rev() {
                    signal((bits >> (4 * digit) & 15) as usize)?;
                }
                signal(PUSH)
            }
            Self::Pop => signal(POP),
            Self::Verbatim => signal(VERBATIM),
            Self::EndVerbatim => signal(END_VERBATIM),
        }
    }
}

pub(super) enum Piece<'a> {
    Text(&'a str),
    Ink(Ink),
}

/// Sorts what is written into text and inks.
pub(super) struct InkReader<F> {
    visit: F,
    digits: u64,
}

impl<F: FnMut(Piece) -> fmt::Result> InkReader<F> {
    pub(super) fn new(visit: F) -> Self {
        Self { visit, digits: 0 }
    }
}

impl<F: FnMut(Piece) -> fmt::Result> Write for InkReader<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if !text.is_empty() {
            return (self.visit)(Piece::Text(text));
        }

        let ink = match text.as_ptr().addr().wrapping_sub(SIGNALS.as_ptr().addr()) {
            // Another value's empty end can share the first address. That does no harm, since a
            // push always brings all 16 of its digits.
            digit @ 0..PUSH => {
                self.digits = self.digits << 4 | digit as u64;
                return Ok(());
            }
            PUSH => Ink::Push(
                Color::from_bits((self.digits >> 32) as u32),
                Color::from_bits(self.digits as u32),
            ),
            POP => Ink::Pop,
            VERBATIM => Ink::Verbatim,
            END_VERBATIM => Ink::EndVerbatim,
            _ => return Ok(()),
        };
        (self.visit)(Piece::Ink(ink))
    }
}

/// What takes the cells of a text, in order.
pub(crate) trait CellSink {
    fn add(&mut self, cell: Cell);

    /// Takes as many as it likes of some ASCII characters at once, from the first, and counts them.
    fn add_ascii(&mut self, _text: &[u8], _pen: Cell) -> usize {
        0
    }
}

impl<F: FnMut(Cell)> CellSink for F {
    fn add(&mut self, cell: Cell) {
        self(cell);
    }
}

/// Holds each glyph back until it is known that no accent follows.
struct Typesetter<S> {
    held: Option<(Cluster, Cell)>,
    sink: S,
}

impl<S: CellSink> Typesetter<S> {
    fn add(&mut self, mut text: &str, pen: Cell) {
        // A web page would rather be small.
        if cfg!(not(target_family = "wasm")) && text.len() > 1 && text.is_ascii() {
            self.flush();
            // An accent may yet follow the last.
            text = &text[self.sink.add_ascii(&text.as_bytes()[..text.len() - 1], pen)..];
        }

        let mut glyphs = text.chars().peekable();
        while let Some(glyph) = glyphs.next() {
            if self.held.as_mut().is_some_and(|(cluster, _)| cluster.take(glyph)) {
                continue;
            }
            if self.held.is_some() {
                self.flush();
            }
            if is_plainly_narrow(glyph)
                && glyphs.peek().is_some_and(|&next| is_plainly_narrow(next))
            {
                self.sink.add(pen.with_glyph(glyph));
            } else {
                self.held = Some((Cluster::new(glyph), pen));
            }
        }
    }

    fn flush(&mut self) {
        let Some((cluster, pen)) = self.held.take() else { return };
        let cell = pen.with_glyph(cluster.glyph);
        match glyph_width(cluster.glyph) {
            0 => {}
            1 => self.sink.add(cell),
            _ => {
                for half in cell.wide_halves() {
                    self.sink.add(half);
                }
            }
        }
    }
}

/// Hands over each cell of formatted text in its colours, with no string in between. A wide glyph
/// comes as its two halves.
pub(crate) fn each_cell(text: &dyn Display, style: Style, visit: impl FnMut(Cell)) {
    typeset(text, style, visit);
}

/// The same into a sink.
pub(crate) fn typeset(text: &dyn Display, style: Style, sink: impl CellSink) {
    let mut typesetter = Typesetter { held: None, sink };
    let mut pens = [style.cell(' '); MOST_NESTED + 1];
    let mut depth = 0;
    let mut reader = InkReader::new(|piece: Piece| {
        let pen = pens[depth.min(MOST_NESTED)];
        match piece {
            Piece::Text(text) => typesetter.add(text, pen),
            Piece::Ink(Ink::Push(fg, bg)) => {
                depth += 1;
                if let Some(next) = pens.get_mut(depth) {
                    *next = pen.with_fg(fg.or(pen.fg())).with_bg(bg.or(pen.bg()));
                }
            }
            Piece::Ink(Ink::Pop) => depth = depth.saturating_sub(1),
            Piece::Ink(Ink::Verbatim | Ink::EndVerbatim) => {}
        }
        Ok(())
    });
    // Only a faulty Display fails, and then what it wrote so far is all there is to draw.
    let _ = write!(reader, "{text}");
    typesetter.flush();
}
