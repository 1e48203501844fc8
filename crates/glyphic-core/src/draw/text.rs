//! Printing, wrapping and aligning text.

use crate::letters::may_break_between;
use crate::rich::{CellSink, each_cell, each_line, typeset};
use crate::{Cell, Color, Draw, Point, Rect, Style, View, glyph_width, glyphs};
use std::fmt::Display;

/// Where a line of text sits in its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Align {
    /// At the left edge.
    #[default]
    Left,
    /// In the middle.
    Center,
    /// At the right edge.
    Right,
}

impl Align {
    pub(super) fn indent(self, width: i32, length: usize) -> i32 {
        let spare = width.saturating_sub(i32::try_from(length).unwrap_or(i32::MAX));
        match self {
            Self::Left => 0,
            Self::Center => spare / 2,
            Self::Right => spare,
        }
    }
}

/// Breaks text into lines of at most `width` cells: at line breaks, else at spaces or between the
/// characters of Chinese and Japanese, else within a word that is too long.
///
/// ```
/// assert!(glyphic_core::wrap("a warm afternoon", 7).eq(["a warm", "afterno", "on"]));
/// assert!(glyphic_core::wrap("迷宮の奥。", 8).eq(["迷宮の", "奥。"]));
/// ```
pub fn wrap(text: &str, width: i32) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph.trim_end_matches(' '));
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(end) = line_end(text, width.max(1)) else { return Some(text) };
            let (line, tail) = text.split_at(end);
            rest = Some(tail.trim_start_matches(' '));
            Some(line.trim_end_matches(' '))
        })
    })
}

/// The byte at which the first line ends, unless all of the text fits.
fn line_end(text: &str, width: i32) -> Option<usize> {
    let (mut used, mut before, mut last_break) = (0_i32, ' ', None);
    for (start, glyph) in glyphs(text) {
        let follows_a_space = before == ' ' && used > 1;
        if follows_a_space || before != ' ' && may_break_between(before, glyph) {
            last_break = Some(start);
        }
        if used > 0 && glyph_width(glyph) > width - used {
            return Some(last_break.filter(|_| glyph != ' ').unwrap_or(start));
        }
        (used, before) = (used + glyph_width(glyph), glyph);
    }
    None
}

pub(super) fn length(text: &dyn Display) -> usize {
    let mut length = 0;
    each_cell(text, Color::WHITE.into(), |_| length += 1);
    length
}

pub(super) fn print(view: View, start: Point, text: &dyn Display, style: Style) {
    typeset(text, style, Printer { view, at: start, left: start.x });
}

struct Printer<'a> {
    view: View<'a>,
    at: Point,
    /// Where each line starts.
    left: i32,
}

impl CellSink for Printer<'_> {
    fn add(&mut self, cell: Cell) {
        match cell.glyph() {
            '\n' => self.at = Point::new(self.left, self.at.y.saturating_add(1)),
            '\r' => self.at.x = self.left,
            _ => {
                put(&mut self.view, self.at, cell);
                self.at += (1, 0);
            }
        }
    }

    fn add_ascii(&mut self, text: &[u8], pen: Cell) -> usize {
        let mut taken = 0;
        for line in text.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r')) {
            let (glyphs, line_end) = match line {
                [glyphs @ .., end @ (b'\n' | b'\r')] => (glyphs, Some(*end)),
                _ => (line, None),
            };
            let (start, Ok(width)) = (self.at, i32::try_from(glyphs.len())) else { break };

            self.view.each_row(Rect::at(start, (width, 1)), |first, cells| {
                let mut met_a_half = false;
                for (cell, &byte) in cells.iter_mut().zip(&glyphs[(first.x - start.x) as usize..]) {
                    met_a_half |= cell.is_half();
                    *cell = pen.with_glyph(byte.into()).over(*cell);
                }
                met_a_half
            });
            self.at += (width, 0);
            if let Some(end) = line_end {
                self.add(pen.with_glyph(end.into()));
            }
            taken += line.len();
        }
        taken
    }
}

/// Both halves of a wide glyph go down at once, so that one which is clipped leaves a blank.
#[inline(always)]
fn put(view: &mut View, at: Point, cell: Cell) {
    if !cell.is_half() {
        view.change(at, |under| cell.over(under));
    } else if cell.is_left_half() {
        view.as_view().draw_wide(Rect::at(at, (2, 1)), cell, true);
    }
}

pub(super) fn print_wrapped(mut view: View, text: &dyn Display, align: Align, style: Style) -> i32 {
    let (width, mut rows) = (view.width(), 0_i32);
    each_line(text, width, style, &mut |line| {
        for (&cell, x) in line.iter().zip(align.indent(width, line.len())..) {
            put(&mut view, Point::new(x, rows), cell);
        }
        rows = rows.saturating_add(1);
    });
    rows
}
