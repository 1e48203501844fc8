//! Draws any [ratatui](https://ratatui.rs) 0.30 widget on a Glyphic frame, grid or view, and so
//! in a window and a page too. Depend on ratatui with `default-features = false`, which leaves out
//! its own terminal.
//!
//! ```
//! use glyphic::prelude::*;
//! use glyphic_ratatui::DrawWidget;
//! use ratatui::widgets::{Block, Paragraph};
//!
//! let mut grid = Grid::new((8, 3))?;
//! grid.widget(grid.bounds(), Paragraph::new("hola").block(Block::bordered()));
//! assert_eq!(grid.lines(), ["┌──────┐", "│hola  │", "└──────┘"]);
//! # Ok::<(), glyphic::Error>(())
//! ```
//!
//! What a widget doesn't touch stays as it was. Bold brightens the first eight colours, dim darkens,
//! and italics and strike-through are dropped.

#![forbid(unsafe_code)]

use glyphic_core::{Cell, Color, Draw, Rect, glyph_width, glyphs, limits};
use ratatui_core::buffer::{self, Buffer};
use ratatui_core::layout;
use ratatui_core::style::{self, Modifier};
use ratatui_core::widgets::{StatefulWidget, Widget};

/// A noncharacter, which marks the cells whose glyph a widget has left alone.
const UNTOUCHED: &str = "\u{FFFF}";

/// ratatui's named colours, in VGA order.
const NAMED: [style::Color; 16] = {
    use style::Color::*;
    [
        Black,
        Blue,
        Green,
        Cyan,
        Red,
        Magenta,
        Yellow,
        Gray,
        DarkGray,
        LightBlue,
        LightGreen,
        LightCyan,
        LightRed,
        LightMagenta,
        LightYellow,
        White,
    ]
};

/// Adds widgets to everything that can be drawn on.
pub trait DrawWidget: Draw {
    /// Draws a widget in a rectangle. One past the limits of a grid draws nothing.
    fn widget(&mut self, rect: impl Into<Rect>, widget: impl Widget) {
        render(self.view(rect), |area, buffer| widget.render(area, buffer));
    }

    /// Draws a widget that has a selection or a scroll position. A game's `draw` can't change the
    /// game, so give it a copy of the state.
    fn stateful_widget<W: StatefulWidget>(
        &mut self,
        rect: impl Into<Rect>,
        widget: W,
        state: &mut W::State,
    ) {
        render(self.view(rect), |area, buffer| widget.render(area, buffer, state));
    }
}

impl<D: Draw> DrawWidget for D {}

fn render(mut view: impl Draw, widget: impl FnOnce(layout::Rect, &mut Buffer)) {
    if view.visible().is_empty() || limits::check(view.size()).is_err() {
        return;
    }
    let area = layout::Rect::new(0, 0, view.width() as u16, view.height() as u16);
    let mut blank = buffer::Cell::new(UNTOUCHED);
    // No widget sets this colour, so it tells a background left alone from one that was reset.
    blank.bg = style::Color::Rgb(1, 0, 1);
    let mut buffer = Buffer::filled(area, blank.clone());
    widget(area, &mut buffer);
    view.shade(view.bounds(), |at, under| {
        let (x, y) = (at.x as u16, at.y as u16);
        // ratatui leaves the cell after a wide symbol empty.
        let before = buffer.cell((x.wrapping_sub(1), y)).filter(|cell| is_wide(cell));
        let Some(cell) = before.or(buffer.cell((x, y))).filter(|cell| **cell != blank) else {
            return under;
        };
        let drawn = convert(cell, under, cell.bg == blank.bg);
        if is_wide(cell) && drawn.glyph() != ' ' {
            drawn.wide_halves()[usize::from(before.is_some())]
        } else {
            drawn
        }
    });
}

fn glyph_of(cell: &buffer::Cell) -> char {
    glyphs(cell.symbol()).next().map_or(' ', |(_, glyph)| glyph)
}

fn is_wide(cell: &buffer::Cell) -> bool {
    glyph_width(glyph_of(cell)) == 2
}

fn convert(cell: &buffer::Cell, under: Cell, keeps_background: bool) -> Cell {
    let (shape, ink) = match cell.symbol() {
        UNTOUCHED => (under, under.fg()),
        _ => (under.with_glyph(glyph_of(cell)), Color::LIGHT_GREY),
    };
    let has = |modifier| cell.modifier.intersects(modifier);
    let fg = color(cell.fg).or(ink);
    let fg = match fg.index() {
        _ if has(Modifier::DIM) => fg.scaled(0.6),
        Some(index @ 0..8) if has(Modifier::BOLD) => Color::indexed(index + 8),
        _ => fg,
    };
    let bg = if keeps_background { under.bg() } else { color(cell.bg).or(Color::BLACK) };
    let (fg, bg) = if has(Modifier::REVERSED) {
        (bg.or(Color::BLACK), fg.or(Color::LIGHT_GREY))
    } else {
        (fg, bg)
    };
    let shape = if has(Modifier::HIDDEN) { shape.with_glyph(' ') } else { shape };
    shape
        .with_fg(fg)
        .with_bg(bg)
        .with_blink(has(Modifier::SLOW_BLINK | Modifier::RAPID_BLINK))
        .with_underline(has(Modifier::UNDERLINED))
}

/// `Reset` is transparent.
fn color(color: style::Color) -> Color {
    match color {
        style::Color::Rgb(red, green, blue) => Color::rgb(red, green, blue),
        // ANSI has red where VGA has blue.
        style::Color::Indexed(ansi @ 0..16) => {
            Color::indexed(ansi & 10 | (ansi & 1) << 2 | (ansi & 4) >> 2)
        }
        style::Color::Indexed(index) => Color::indexed(index),
        named => NAMED
            .iter()
            .zip(0..)
            .find(|entry| *entry.0 == named)
            .map_or(Color::TRANSPARENT, |entry| Color::indexed(entry.1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glyphic_core::Grid;
    use ratatui::style::{Style, Stylize};
    use ratatui::widgets::{Block, Clear, List, ListState};

    fn meadow() -> Grid {
        Grid::filled((6, 3), ('"', Color::LIGHT_GREEN, Color::GREEN)).unwrap()
    }

    #[test]
    fn a_list_scrolls_highlights_and_leaves_the_rest() {
        let list = List::new(["a".into(), "b".red().bold(), "c".fg(style::Color::Indexed(4))])
            .highlight_style(Style::new().reversed());
        let mut grid = meadow();
        grid.stateful_widget((1, 1, 2, 2), list, &mut ListState::default().with_selected(Some(2)));
        assert_eq!(grid.lines(), [r#""""""""#, r#""b"""""#, r#""c"""""#]);
        assert_eq!(grid.get((1, 1)), Some(Cell::new('b', Color::LIGHT_RED, Color::GREEN)));
        assert_eq!(grid.get((1, 2)), Some(Cell::new('c', Color::GREEN, Color::BLUE)));
    }

    #[test]
    fn wide_symbols_take_two_cells_and_keep_their_style() {
        let mut grid = meadow();
        grid.widget((1, 0, 5, 1), "迷e\u{301}宮".red());
        grid.widget((-1, 1, 6, 1), "迷宮x");
        grid.widget((0, 0, 2, 1), Block::new().on_blue());
        assert_eq!(grid.lines()[..2], [r#""迷é宮"#, r#" 宮x"""#]);
        assert_eq!(
            grid.get((5, 0)),
            Some(Cell::new('宮', Color::RED, Color::GREEN).wide_halves()[1])
        );
    }

    #[test]
    fn widgets_clear_and_clip() {
        let mut grid = meadow();
        grid.widget((-2, -1, 5, 3), Clear);
        grid.widget((-2, -1, 5, 3), Block::bordered());
        grid.widget((0, 0, i32::MAX, 9), Clear);
        assert_eq!(grid.lines(), [r#"  │""""#, r#"──┘""""#, r#""""""""#]);
        assert_eq!(grid.get((0, 0)), Some(Cell::BLANK));
    }
}
