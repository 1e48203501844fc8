//! Wraps text as it is formatted, by the rules of [`wrap`](crate::wrap).

use super::each_cell;
use crate::letters::may_break_between;
use crate::{Cell, Color, Size, Style};
use std::fmt::Display;

/// Lines up to this long are wrapped with no allocation.
const USUAL_LINE: usize = 512;

/// The cells that text takes when it is wrapped at `width`: its longest line, and its rows. Colours
/// take none.
///
/// ```
/// # use glyphic_core::*;
/// assert_eq!(measure(markup!("a [red]warm[/] day"), 7), Size::new(6, 2));
/// ```
pub fn measure(text: impl Display, width: i32) -> Size {
    let mut size = Size::default();
    each_line(&text, width, Color::WHITE.into(), &mut |line| {
        size = Size::new(size.width.max(line.len() as i32), size.height.saturating_add(1));
    });
    size
}

/// The cells that the longest line of a text takes when it is printed.
///
/// ```
/// assert_eq!(glyphic_core::text_width("迷宮 cafe\u{301}"), 9);
/// ```
pub fn text_width(text: impl Display) -> i32 {
    let (mut longest, mut length) = (0, 0_i32);
    each_cell(&text, Color::WHITE.into(), |cell| {
        length = if matches!(cell.glyph(), '\n' | '\r') { 0 } else { length.saturating_add(1) };
        longest = longest.max(length);
    });
    longest
}

pub(crate) fn each_line(
    text: &dyn Display,
    width: i32,
    style: Style,
    visit: &mut dyn FnMut(&[Cell]),
) {
    let mut length = 0;
    each_cell(text, style, |_| length += 1);
    let width = (width.max(1) as usize).min(length);

    let mut usual = [Cell::TRANSPARENT; USUAL_LINE];
    let mut long = Vec::new();
    // A wide glyph gets a line to itself even where that is one cell long.
    let cells = usual.get_mut(..width.max(2)).unwrap_or_else(|| {
        long.resize(width, Cell::TRANSPARENT);
        &mut long
    });

    let mut line = Line { cells, width, length: 0, is_continued: false, visit };
    each_cell(text, style, |cell| line.add(cell));
    if line.length > 0 {
        line.give(line.length);
    }
}

/// The line that is being filled.
struct Line<'a> {
    cells: &'a mut [Cell],
    width: usize,
    length: usize,
    /// Whether it goes on from a line that was too long.
    is_continued: bool,
    visit: &'a mut dyn FnMut(&[Cell]),
}

impl Line<'_> {
    fn add(&mut self, cell: Cell) {
        match cell.glyph() {
            '\r' => {}
            '\n' => {
                if self.length > 0 || !self.is_continued {
                    self.give(self.length);
                }
                self.is_continued = false;
            }
            ' ' if self.length == 0 && self.is_continued => {}
            ' ' if self.length >= self.width => self.give(self.length),
            _ => {
                let needed = 1 + usize::from(cell.is_left_half());
                while !cell.is_right_half() && self.length > 0 && self.length + needed > self.width
                {
                    self.give(self.last_break(cell));
                }
                // A Display may write more on its second pass than on its first.
                if let Some(place) = self.cells.get_mut(self.length) {
                    *place = cell;
                    self.length += 1;
                }
            }
        }
    }

    /// How many cells to keep on a line that has no room for `next`.
    fn last_break(&self, next: Cell) -> usize {
        let cells = &self.cells[..self.length];
        let may_break = |&count: &usize| {
            let (before, after) = (cells[count - 1], cells.get(count).copied().unwrap_or(next));
            if is_space(&before) {
                count > 1
            } else {
                !after.is_right_half() && may_break_between(before.glyph(), after.glyph())
            }
        };
        (1..self.length + 1).rfind(may_break).unwrap_or(self.length)
    }

    /// Hands over the first cells as a line, and keeps the rest for the next.
    fn give(&mut self, count: usize) {
        let last = self.cells[..count].iter().rposition(|cell| !is_space(cell));
        (self.visit)(&self.cells[..last.map_or(0, |last| last + 1)]);

        self.cells.copy_within(count..self.length, 0);
        self.length -= count;
        self.is_continued = true;
    }
}

fn is_space(cell: &Cell) -> bool {
    cell.glyph() == ' '
}
