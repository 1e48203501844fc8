//! One line of text that the player types.

use crate::keys::{self, step};
use crate::{Cue, UiContext, paint};
use glyphic_core::{Action, ColorDepth, Device, Draw, Frame, Input, Key, Rect, Text};
use glyphic_core::{compose, glyph_width, glyphs, text_width};
use std::fmt::Display;

const USUAL_LIMIT: usize = 256;
const BLINK_TICKS: u64 = 30;
/// What a gamepad turns a letter through.
const WHEEL: &str = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.-_!?";
const DONE: Action = Action::new(&[Key::Enter, Key::PadSouth]);
const LEFT: Action = Action::new(&[Key::Left, Key::PadLeft, Key::StickLeft]);
const RIGHT: Action = Action::new(&[Key::Right, Key::PadRight, Key::StickRight]);
const PAD_UP: Action = Action::new(&[Key::PadUp, Key::StickUp]);
const PAD_DOWN: Action = Action::new(&[Key::PadDown, Key::StickDown]);
/// What a field leaves to the game, to go back or to the next field.
#[rustfmt::skip]
const NOT_TAKEN: [Key; 11] = [
    Key::Escape, Key::Tab, Key::Up, Key::Down, Key::Shift, Key::PadEast, Key::PadStart,
    Key::PadSelect, Key::MouseLeft, Key::MouseRight, Key::MouseMiddle,
];

/// A line to type in, with a cursor. It takes pasted text and brings up a phone's keyboard. With a
/// gamepad, up and down turn the letter at the cursor, as in an arcade.
///
/// While it has the focus, the game doesn't see the keys that type, so a name can hold a Q.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut name = TextField::new().with_placeholder("Your name").with_limit(12);
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if name.update(ctx, (10, 5, 16, 1)) { println!("Hello, {}", name.text()); }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// The glyphs before the cursor, and before the first that shows.
    cursor: usize,
    first: usize,
    limit: usize,
    placeholder: Text,
    is_focused: bool,
}

impl TextField {
    /// An empty field that has the focus, for up to 256 characters.
    pub fn new() -> Self {
        let (text, placeholder) = Default::default();
        Self { text, cursor: 0, first: 0, limit: USUAL_LIMIT, placeholder, is_focused: true }
    }

    /// Starts it with some text.
    #[must_use]
    pub fn with_text(mut self, text: &str) -> Self {
        self.set_text(text);
        self
    }

    /// Takes no more than this many characters.
    #[must_use]
    pub fn with_limit(mut self, characters: usize) -> Self {
        self.limit = characters;
        if let Some((end, _)) = self.text.char_indices().nth(characters) {
            self.text.truncate(end);
        }
        self.cursor = self.cursor.min(self.length());
        self
    }

    /// Shows dim words while it is empty.
    #[must_use]
    pub fn with_placeholder(mut self, placeholder: impl Display) -> Self {
        self.placeholder.set(placeholder);
        self
    }

    /// What has been typed. It has no control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the text, and puts the cursor after it.
    pub fn set_text(&mut self, text: &str) {
        self.text.clear();
        self.cursor = 0;
        self.insert(text);
    }

    /// Whether typing goes here. A click or a tap on it gives it the focus.
    pub fn is_focused(&self) -> bool {
        self.is_focused
    }

    /// Gives it the focus or takes that away, where there are several fields.
    pub fn set_focused(&mut self, focused: bool) {
        self.is_focused = focused;
    }

    /// Takes what is typed, and tells whether the player pressed Enter in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext, area: impl Into<Rect>) -> bool {
        let (area, input) = (area.into(), ctx.input_mut());
        let line = line_in(area);
        if let Some(at) = keys::press(input).filter(|&at| area.contains(at)) {
            let (first, mut column) = (self.first_shown(line), line.x);
            let passed = self.widths().skip(first).take_while(|width| {
                column = column.saturating_add(*width);
                column <= at.x
            });
            self.cursor = first + passed.count();
            self.is_focused = true;
            input.consume(Key::MouseLeft);
        }
        if !self.is_focused {
            return false;
        }

        self.erase(input);
        self.move_cursor(input);
        self.insert(input.text());
        self.turn_letter(step(input, PAD_DOWN, PAD_UP));
        self.first = self.first_shown(line);

        let is_done = input.pressed(DONE);
        input.consume(NOT_TAKEN.into_iter().fold(Action::new(Key::ALL), Action::without));
        input.consume_text();
        ctx.cue(Cue::Caret(line.origin() + (self.columns(self.first, self.cursor), 0)));
        is_done
    }

    /// Draws it. Text that is longer than the area scrolls with the cursor.
    pub fn draw(&self, frame: &mut Frame, area: impl Into<Rect>) {
        let (area, theme) = (area.into(), frame.theme());
        let (line, row) = (line_in(area), paint::middle_row(area));
        paint::slab(frame, area, theme.raised());
        if frame.colors() <= ColorDepth::Ansi16 {
            frame.fill(row.split_left(1).0, ('[', theme.dim()));
            frame.fill(row.split_right(1).0, (']', theme.dim()));
        }

        let first = self.first_shown(line);
        frame.view(line).print((0, 0), &self.text[self.byte_at(first)..], theme.text());
        if self.text.is_empty() {
            let after_cursor = line.split_left(self.is_focused.into()).1;
            paint::label(frame, after_cursor, &self.placeholder, theme.dim());
        }
        if !self.is_focused {
            return;
        }

        let cursor = line.split_left(self.columns(first, self.cursor)).1;
        let cursor = cursor.split_left(self.cursor_width()).0;
        frame.shade(cursor, |_, cell| cell.with_fg(theme.accent()).with_underline(true));
        if (frame.tick() / BLINK_TICKS).is_multiple_of(2) {
            paint::light_up(frame, cursor, theme);
        }
        if frame.device() == Device::Gamepad {
            frame.fill(cursor.offset((0, -1)), ('▲', theme.accent()));
            frame.fill(cursor.offset((0, 1)), ('▼', theme.accent()));
        }
    }

    fn widths(&self) -> impl Iterator<Item = i32> {
        glyphs(&self.text).map(|(_, glyph)| glyph_width(glyph))
    }

    fn length(&self) -> usize {
        self.widths().count()
    }

    fn cursor_width(&self) -> i32 {
        self.widths().nth(self.cursor).unwrap_or(1)
    }

    /// The cells from one glyph up to another.
    fn columns(&self, from: usize, to: usize) -> i32 {
        text_width(&self.text[self.byte_at(from)..self.byte_at(to)])
    }

    fn byte_at(&self, glyph: usize) -> usize {
        let start = glyphs(&self.text).nth(glyph).map_or(self.text.len(), |(byte, _)| byte);
        if glyph == 0 { 0 } else { start }
    }

    /// As near to what showed before as keeps the cursor in sight and the line full.
    fn first_shown(&self, line: Rect) -> usize {
        let first = self.first.min(self.first_that_fits(self.length(), line.width - 1));
        let least = self.first_that_fits(self.cursor, line.width - self.cursor_width());
        first.max(least).min(self.cursor)
    }

    /// The first glyph from which those before `end` take no more than `room` cells.
    fn first_that_fits(&self, end: usize, room: i32) -> usize {
        let mut excess = self.columns(0, end).saturating_sub(room);
        let left_out = self.widths().take(end).take_while(|width| {
            excess -= width;
            excess + width > 0
        });
        left_out.count()
    }

    fn insert(&mut self, typed: &str) {
        let mut room = self.limit.saturating_sub(self.text.chars().count());
        let mut byte = self.byte_at(self.cursor);
        for glyph in typed.chars().filter(|glyph| !glyph.is_control()) {
            // An accent that is typed after its letter makes one character with it.
            let letter = self.text[..byte].chars().next_back();
            if let Some(letter) = letter.filter(|&letter| compose(letter, glyph) != letter) {
                byte -= self.text.remove(byte - letter.len_utf8()).len_utf8();
                self.text.insert(byte, compose(letter, glyph));
                byte += compose(letter, glyph).len_utf8();
            } else if room > 0 {
                self.text.insert(byte, glyph);
                (byte, room) = (byte + glyph.len_utf8(), room - 1);
            }
        }
        self.cursor = glyphs(&self.text[..byte]).count();
    }

    fn erase(&mut self, input: &Input) {
        let ctrl = input.held(Key::Ctrl);
        let range = if input.repeated([Key::Backspace, Key::PadWest]) {
            // The arcade's cursor lies on a letter rather than between two.
            let is_on_last = input.held(Key::PadWest) && self.cursor + 1 == self.length();
            self.cursor += usize::from(is_on_last);
            self.next_stop(-1, ctrl)..self.cursor
        } else if input.repeated(Key::Delete) {
            self.cursor..self.next_stop(1, ctrl)
        } else if ctrl && input.pressed(Key::U) {
            0..self.cursor
        } else {
            return;
        };
        self.text.replace_range(self.byte_at(range.start)..self.byte_at(range.end), "");
        self.cursor = range.start;
    }

    fn move_cursor(&mut self, input: &Input) {
        let way = step(input, LEFT, RIGHT);
        if input.pressed(Key::Home) {
            self.cursor = 0;
        } else if input.pressed(Key::End) {
            self.cursor = self.length();
        } else if way != 0 {
            self.cursor = self.next_stop(way, input.held(Key::Ctrl));
        }
    }

    /// The place one character, or one word, to the left (-1) or to the right (1) of the cursor.
    fn next_stop(&self, way: i32, by_word: bool) -> usize {
        fn count(passed: impl Iterator<Item = char> + Clone, by_word: bool) -> usize {
            if !by_word {
                return passed.take(1).count();
            }
            let spaces = passed.clone().take_while(|&glyph| glyph == ' ').count();
            spaces + passed.skip(spaces).take_while(|&glyph| glyph != ' ').count()
        }

        let all: Vec<char> = glyphs(&self.text).map(|(_, glyph)| glyph).collect();
        let (before, after) = all.split_at(self.cursor.min(all.len()));
        if way < 0 {
            before.len() - count(before.iter().rev().copied(), by_word)
        } else {
            before.len() + count(after.iter().copied(), by_word)
        }
    }

    fn turn_letter(&mut self, way: i32) {
        if way == 0 || self.limit == 0 {
            return;
        }
        self.cursor = self.cursor.min(self.limit - 1);
        let bytes = self.byte_at(self.cursor)..self.byte_at(self.cursor + 1);
        let now = WHEEL.find(&self.text[bytes.clone()]).unwrap_or(0);
        let next = (now as i32 + way).rem_euclid(WHEEL.len() as i32) as usize;
        self.text.replace_range(bytes, &WHEEL[next..=next]);
    }
}

/// The cells that hold the text.
fn line_in(area: Rect) -> Rect {
    paint::middle_row(area).inset(1, 0)
}

impl Default for TextField {
    fn default() -> Self {
        Self::new()
    }
}
