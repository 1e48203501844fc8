//! Printing, wrapping and aligning text.

use crate::rich::{each_cell, each_line};
use crate::{Color, Draw, Point, Style, View};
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

/// Breaks text into lines of at most `width` cells: at line breaks, else at spaces, else within a
/// word that is too long.
///
/// ```
/// assert!(glyphic_core::wrap("a warm afternoon", 7).eq(["a warm", "afterno", "on"]));
/// ```
pub fn wrap(text: &str, width: i32) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph.trim_end_matches(' '));
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some((limit, next)) = text.char_indices().nth(width.max(1) as usize) else {
                return Some(text);
            };
            let space = if next == ' ' { Some(limit) } else { text[..limit].rfind(' ') };
            let (line, tail) = text.split_at(space.filter(|&at| at > 0).unwrap_or(limit));
            rest = Some(tail.trim_start_matches(' '));
            Some(line.trim_end_matches(' '))
        })
    })
}

pub(super) fn length(text: &dyn Display) -> usize {
    let mut length = 0;
    each_cell(text, Color::WHITE.into(), |_| length += 1);
    length
}

pub(super) fn print(mut view: View, start: Point, text: &dyn Display, style: Style) {
    let mut at = start;
    each_cell(text, style, |cell| match cell.glyph() {
        '\n' => at = Point::new(start.x, at.y.saturating_add(1)),
        '\r' => at.x = start.x,
        _ => {
            view.put(at, cell);
            at += (1, 0);
        }
    });
}

pub(super) fn print_wrapped(mut view: View, text: &dyn Display, align: Align, style: Style) -> i32 {
    let (width, mut rows) = (view.width(), 0_i32);
    each_line(text, width, style, &mut |line| {
        for (&cell, x) in line.iter().zip(align.indent(width, line.len())..) {
            view.put((x, rows), cell);
        }
        rows = rows.saturating_add(1);
    });
    rows
}
