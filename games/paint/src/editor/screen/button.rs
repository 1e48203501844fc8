//! The small buttons of the bars and the panel.

use crate::command::Command;
use crate::editor::Paint;
use crate::theme::{THEME, contrast, swatch_cell};
use crate::tools::Part;
use glyphic::prelude::*;
use glyphic::text_width;

pub(super) struct Button {
    /// Until it is placed, only its width counts.
    pub(super) area: Rect,
    pub(super) command: Option<Command>,
    pub(super) face: Face,
}

pub(super) enum Face {
    Word(String),
    /// A word that starts at the left, as in a list.
    Row(String),
    /// A word with a tick while it is on.
    Check(&'static str),
    Swatch(Color),
    /// The brush's foreground or background.
    Well(Part),
    /// The glyph on a function key.
    Slot(usize),
    /// The brush's glyph in its colours.
    Sample,
}

impl Button {
    pub(super) fn new(command: Command, face: Face, width: i32) -> Self {
        Self { area: Rect::new(0, 0, width, 1), command: Some(command), face }
    }

    pub(super) fn word(command: Command, word: impl Into<String>) -> Self {
        let word = word.into();
        let width = text_width(&word) + 2;
        Self::new(command, Face::Word(word), width)
    }

    pub(super) fn check(command: Command, word: &'static str) -> Self {
        Self::new(command, Face::Check(word), word.len() as i32 + 3)
    }

    /// Words that do nothing.
    pub(super) fn caption(words: impl Into<String>) -> Self {
        Self { command: None, ..Self::word(Command::Help, words) }
    }

    pub(super) fn draw(&self, paint: &Paint, frame: &mut Frame) {
        let is_on = self.command.is_some_and(|command| paint.is_on(command));
        let is_lit = is_on && !matches!(self.face, Face::Check(_) | Face::Slot(_));
        let is_enabled = self.command.is_some_and(|command| paint.is_enabled(command));
        let (area, brush) = (self.area, paint.brush);
        let fg = match () {
            () if is_lit => THEME.paper(),
            () if is_enabled => THEME.text(),
            () => THEME.dim(),
        };
        if matches!(self.face, Face::Well(_)) && area.height == 1 {
            // Lit all round, it would look like one more swatch.
            frame.fill(area.split_left(2).0, if is_lit { THEME.accent() } else { THEME.paper() });
        } else if !matches!(self.face, Face::Swatch(_)) {
            self.draw_slab(frame, is_lit || (is_on && matches!(self.face, Face::Slot(_))), is_lit);
        }

        let shown = |color: Color| frame.palette().resolve(color);
        let mark_color =
            if let Face::Swatch(color) = self.face { contrast(shown(color)) } else { fg };
        let (mut view, y) = (frame.view(area), (area.height - 1) / 2);
        let middle = |width: i32| Point::new((area.width - width) / 2, y);
        match &self.face {
            Face::Word(word) => view.print_centered(y, word, fg),
            Face::Row(words) => view.print((1, y), words, fg),
            Face::Check(word) => {
                let at = middle(word.len() as i32 + 1);
                view.put(at, if is_on { ('√', THEME.accent()) } else { ('·', THEME.dim()) });
                view.print(at + (1, 0), word, if is_on { THEME.text() } else { THEME.dim() });
            }
            &Face::Swatch(color) => {
                view.fill(area.size(), swatch_cell(color));
                let marks =
                    [('•', color == brush.fg && !brush.is_rainbow), ('○', color == brush.bg)];
                for ((mark, _), x) in marks.into_iter().zip(0..).filter(|((_, shows), _)| *shows) {
                    view.set(middle(2) + (x, 0), (mark, mark_color, color.or(THEME.paper())));
                }
            }
            &Face::Well(part) => {
                view.print(middle(4), if part == Part::Fg { "Fg" } else { "Bg" }, fg);
                for x in 2..4 {
                    let color =
                        if part == Part::Fg { brush.ink(Point::new(x * 6, 0)) } else { brush.bg };
                    view.set(middle(4) + (x, 0), swatch_cell(color));
                }
            }
            &Face::Slot(slot) => {
                let (glyph, is_touch) =
                    (paint.sets.current()[slot], paint.layout.device == Device::Touch);
                if !is_touch {
                    view.print(
                        (0, y),
                        (slot + 1) % 10,
                        if is_on { THEME.accent() } else { THEME.dim() },
                    );
                }
                view.put(
                    if is_touch { middle(1) } else { Point::new(1, y) },
                    (glyph, THEME.text()),
                );
            }
            Face::Sample => {
                let glyph = if brush.is_random { 'a' } else { brush.glyph };
                view.fill(Rect::at(middle(3), (3, 1)), Color::hex(0));
                view.put(middle(1), brush.cell(glyph, Point::ZERO));
            }
        }
    }

    /// A tall button stands out from the bar, with air between it and the next.
    fn draw_slab(&self, frame: &mut Frame, is_marked: bool, is_lit: bool) {
        let is_tall = self.area.height > 1 && self.command.is_some();
        let color = match () {
            () if is_lit => THEME.accent(),
            () if is_marked => THEME.accent().mix(THEME.paper(), 0.7),
            () if is_tall => THEME.raised(),
            () => return,
        };
        if !is_tall {
            return frame.fill(self.area, color);
        }

        let area = self.area.split_right(i32::from(self.area.width > 4)).1;
        let (bottom, rest) = area.split_bottom(1);
        let (top, middle) = rest.split_top(i32::from(area.height > 2));
        frame.fill(top, ('▄', color));
        frame.fill(middle, color);
        frame.fill(bottom, ('▀', color));
    }
}
