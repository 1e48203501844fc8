//! A question, and buttons to answer it with.

use crate::keys::{self, Keys, step};
use crate::paint::{self, MARGIN, READING_WIDTH, name_width, width_of};
use crate::scroll::{self, Scroll};
use crate::{Cue, UiContext};
use glyphic_core::{Action, Align, Device, Draw, Frame, Input, Key, Rect, Size, Text, measure};
use std::fmt::Display;

/// The columns of a button beside its words, and between two buttons.
const PADDING: i32 = 4;
const GAP: i32 = 2;

/// A box with text and a row of answers, each of which stands for a value of yours. While it is
/// updated it takes all input. Long text scrolls, and answers that don't fit are stacked.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut dialog = Dialog::new("Quit", "Give up this run?")
///     .with("Yes", true).with_key(Key::Y)
///     .with("No", false).with_key(Key::N)
///     .with_cancel(false);
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if dialog.update(ctx) == Some(true) { ctx.quit(); }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog<T> {
    values: Vec<T>,
    cancel: Option<T>,
    body: Body,
}

impl Dialog<()> {
    /// A dialog whose one answer is "OK".
    pub fn message(title: impl Display, text: impl Display) -> Self {
        Self::new(title, text).with("OK", ()).with_cancel(())
    }
}

impl<T: Clone> Dialog<T> {
    /// A dialog with no answers yet. The title may be empty.
    pub fn new(title: impl Display, text: impl Display) -> Self {
        let body = Body { title: Text::new(title), text: Text::new(text), ..Body::default() };
        Self { values: Vec::new(), cancel: None, body }
    }

    /// Adds an answer. The first is selected, so make it one that loses nothing.
    #[must_use]
    pub fn with(mut self, label: impl Display, value: T) -> Self {
        self.body.answers.push((Text::new(label), Keys::default()));
        self.values.push(value);
        self
    }

    /// Gives the last answer a key that chooses it at once.
    #[must_use]
    pub fn with_key(mut self, key: impl Into<Action>) -> Self {
        if let Some((_, keys)) = self.body.answers.last_mut() {
            *keys = Keys::new(key);
        }
        self
    }

    /// Lets the player leave, by [`Action::CANCEL`] or a tap outside, which gives this value.
    #[must_use]
    pub fn with_cancel(mut self, value: T) -> Self {
        self.cancel = Some(value);
        self
    }

    /// Turns the dialog's own blips off, or on.
    #[must_use]
    pub fn with_sound(mut self, on: bool) -> Self {
        self.body.is_silent = !on;
        self
    }

    /// Follows the player, and gives what they answered in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> Option<T> {
        let layout = self.body.layout(ctx.screen_size(), ctx.shown_device());
        let (before, input) = (self.body.selected, ctx.input_mut());
        let taps_away = keys::press(input).is_some_and(|at| paint::closes(layout.window, at));

        let answer = if taps_away || input.pressed(Action::CANCEL) {
            self.cancel.clone()
        } else {
            self.body.update(input, &layout).and_then(|index| self.values.get(index).cloned())
        };
        input.consume_all();

        if !self.body.is_silent && (answer.is_some() || self.body.selected != before) {
            ctx.cue(if answer.is_some() { Cue::Chose } else { Cue::Moved });
        }
        answer
    }

    /// Draws the box, in the middle of the screen.
    pub fn draw(&self, frame: &mut Frame) {
        self.body.draw(frame, self.cancel.is_some());
    }
}

/// All that doesn't depend on the type of the values.
#[derive(Clone, Debug, Default, PartialEq)]
struct Body {
    title: Text,
    text: Text,
    answers: Vec<(Text, Keys)>,
    selected: usize,
    /// The answer that the pointer went down on.
    pressed: Option<usize>,
    scroll: Scroll,
    is_silent: bool,
}

struct Layout {
    window: Rect,
    /// With a column for the scroll bar, and one of air before that.
    text: Rect,
    text_rows: i32,
    buttons: Rect,
    is_stacked: bool,
    device: Device,
}

impl Body {
    fn widths(&self, device: Device) -> impl Iterator<Item = i32> {
        let answers = self.answers.iter();
        answers.map(move |(label, keys)| name_width(keys.name(device)) + width_of(label) + PADDING)
    }

    fn layout(&self, screen: Size, device: Device) -> Layout {
        let in_a_row = self.widths(device).map(|width| width + GAP).sum::<i32>() - GAP;
        let is_stacked = in_a_row + 4 > screen.width;
        let buttons_width =
            if is_stacked { self.widths(device).max().unwrap_or(0) } else { in_a_row };
        let text_width = measure(&self.text, READING_WIDTH.min(screen.width - 2 * MARGIN)).width;
        let content = text_width.max(buttons_width).max(width_of(&self.title) + 6);
        let width = (content + 2 * MARGIN).min(screen.width);

        let text_rows = measure(&self.text, width - 2 * MARGIN).height;
        let lines = if is_stacked { self.answers.len() as i32 } else { 1 };
        let is_roomy = device == Device::Touch && 3 * lines + text_rows.min(4) + 4 <= screen.height;
        let button_rows = if is_roomy { 3 * lines } else { lines };
        let padding = i32::from(text_rows + button_rows + 5 <= screen.height);
        // Tall buttons bring their own air below.
        let below = if is_roomy { 0 } else { padding };

        let height = (2 + padding + text_rows + 1 + button_rows + below).min(screen.height);
        let window = Rect::from(screen).centered((width, height));
        let inside = window.inset(1, 1).split_top(padding).1.split_bottom(below).1;
        let (buttons, above) = inside.split_bottom(button_rows);
        Layout {
            window,
            text: above.split_bottom((above.height > 1).into()).1.split_left(MARGIN - 1).1,
            text_rows,
            buttons: buttons.centered((buttons_width.min(buttons.width), buttons.height)),
            is_stacked,
            device,
        }
    }

    fn buttons(&self, layout: &Layout) -> impl Iterator<Item = Rect> {
        let (mut rest, is_stacked) = (layout.buttons, layout.is_stacked);
        let height = (rest.height / (self.answers.len() as i32).max(1)).max(1);
        self.widths(layout.device).map(move |width| {
            let (button, after) =
                if is_stacked { rest.split_top(height) } else { rest.split_left(width) };
            rest = if is_stacked { after } else { after.split_left(GAP).1 };
            button
        })
    }

    fn update(&mut self, input: &mut Input, layout: &Layout) -> Option<usize> {
        let shortcut = self.answers.iter().position(|(_, keys)| keys.is_shortcut_pressed(input));
        if shortcut.is_some() {
            return shortcut;
        }
        self.follow_keys(input, layout);

        let pointed =
            input.pointer().and_then(|at| self.buttons(layout).position(|b| b.contains(at)));
        if input.pressed(Key::MouseLeft) {
            self.pressed = pointed;
        }
        if keys::press(input).or(keys::hover(input)).is_some() {
            self.selected = pointed.unwrap_or(self.selected);
        }
        if input.released(Key::MouseLeft) && self.pressed.is_some() {
            return self
                .pressed
                .take()
                .filter(|_| !input.lost_focus())
                .filter(|&at| Some(at) == pointed);
        }

        self.scroll.update(input, layout.text, layout.text_rows);
        input.pressed(Action::CONFIRM).then_some(self.selected)
    }

    fn follow_keys(&mut self, input: &Input, layout: &Layout) {
        let mut along = step(input, Action::LEFT, Action::RIGHT.with(Key::Tab));
        let down = step(input, Action::UP, Action::DOWN);
        if scroll::overflow(layout.text, layout.text_rows) > 0 {
            let pages = step(input, Key::PageUp, Key::PageDown);
            self.scroll.top += down + pages * layout.text.height;
        } else {
            along += down;
        }
        let count = (self.answers.len() as i32).max(1);
        self.selected = (self.selected as i32 + along).rem_euclid(count) as usize;
    }

    fn draw(&self, frame: &mut Frame, can_cancel: bool) {
        let (theme, layout) = (frame.theme(), self.layout(frame.size(), frame.device()));
        paint::window(frame, layout.window, &self.title);
        if can_cancel {
            paint::draw_close(frame, layout.window);
        }

        let top = self.scroll.top(layout.text, layout.text_rows);
        let page = Rect::new(0, -top, layout.text.width - (MARGIN - 1), layout.text_rows);
        let align = if layout.text_rows == 1 { Align::Center } else { Align::Left };
        frame.view(layout.text).print_wrapped(page, &self.text, align, theme.text());
        scroll::draw_bar(frame, layout.text, layout.text_rows, top);

        for (index, area) in self.buttons(&layout).enumerate() {
            let (label, keys) = &self.answers[index];
            paint::button(frame, area, keys.name(layout.device), label, index == self.selected);
        }
    }
}
