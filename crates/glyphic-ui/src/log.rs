//! What has happened, newest last.

use crate::UiContext;
use crate::keys::step;
use crate::scroll::{self, Scroll};
use glyphic_core::{Align, Draw, Frame, Key, Rect, Stick, Text, measure};
use std::collections::VecDeque;
use std::fmt::{self, Display};

/// How far old messages fade toward what is behind them.
const DIMMING: f32 = 0.4;
/// How far the right stick leans before it scrolls.
const STICK_LEAN: f32 = 0.5;
const TICKS_A_STICK_ROW: u32 = 4;

/// Messages that wrap, with the newest at the bottom. A message that repeats is counted, as in
/// "You miss. (x3)".
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut log = Log::new();
/// log.push(markup!("The {} hits you for [light-red]{}[/].", "rat", 2));
/// assert_eq!(log.messages().last().map(Text::as_str), Some("The rat hits you for 2."));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Log {
    messages: VecDeque<Message>,
    /// The rows that the player has scrolled back.
    #[cfg_attr(feature = "serde", serde(skip))]
    back: i32,
    #[cfg_attr(feature = "serde", serde(skip))]
    scroll: Scroll,
    #[cfg_attr(feature = "serde", serde(skip))]
    stick_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Message {
    text: Text,
    count: u32,
    is_old: bool,
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.text)?;
        if self.count > 1 {
            write!(f, " (x{})", self.count)?;
        }
        Ok(())
    }
}

impl Log {
    /// Past this many messages, the oldest go.
    pub const LIMIT: usize = 200;

    /// An empty log.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a message, and scrolls down to it.
    pub fn push(&mut self, message: impl Display) {
        let text = Text::new(message);
        match self.messages.back_mut() {
            Some(last) if last.text == text => {
                (last.count, last.is_old) = (last.count.saturating_add(1), false);
            }
            _ => self.messages.push_back(Message { text, count: 1, is_old: false }),
        }
        if self.messages.len() > Self::LIMIT {
            self.messages.pop_front();
        }
        self.back = 0;
    }

    /// Dims the messages so far, so that the next turn's stand out.
    pub fn mark_read(&mut self) {
        for message in &mut self.messages {
            message.is_old = true;
        }
    }

    /// The messages, oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Text> {
        self.messages.iter().map(|message| &message.text)
    }

    /// Lets the player scroll back, by Page Up and Page Down, the wheel, a drag or the right stick.
    /// A log that needn't scroll needs no update.
    pub fn update(&mut self, ctx: &mut dyn UiContext, area: impl Into<Rect>) {
        let (area, input) = (area.into(), ctx.input_mut());
        let lean = input.stick(Stick::Right).y;
        self.stick_ticks =
            if lean.abs() > STICK_LEAN { self.stick_ticks.wrapping_add(1) } else { 0 };
        let mut rows =
            step(input, Key::PageUp, Key::PageDown) * area.height.saturating_sub(1).max(1);
        if self.stick_ticks % TICKS_A_STICK_ROW == 1 {
            rows += lean.signum() as i32;
        }

        // Measuring every message is too much work for a tick in which nothing happens.
        let is_pointing = input.held(Key::MouseLeft) || input.released(Key::MouseLeft);
        if rows == 0 && input.wheel() == 0 && !is_pointing {
            return;
        }
        let all_rows = self.rows(area);
        let bottom = scroll::overflow(area, all_rows);
        self.scroll.top = (bottom - self.back.min(bottom)).saturating_add(rows);
        self.scroll.update(input, area, all_rows);
        self.back = bottom - self.scroll.top;
    }

    /// Draws the messages that show, over what is there. The area's last column is for a scroll bar.
    pub fn draw(&self, frame: &mut Frame, area: impl Into<Rect>) {
        let (area, theme) = (area.into(), frame.theme());
        let mut back = 0;
        if self.back > 0 {
            let all_rows = self.rows(area);
            let bottom = scroll::overflow(area, all_rows);
            back = self.back.min(bottom);
            scroll::draw_bar(frame, area, all_rows, bottom - back);
        }

        let mut page = frame.view(area.split_right(1).1);
        let mut y = page.height().saturating_add(back);
        for message in self.messages.iter().rev() {
            let rows = measure(message, page.width()).height;
            y = y.saturating_sub(rows);
            let place = Rect::new(0, y, page.width(), rows);
            page.print_wrapped(place, message, Align::Left, theme.text());
            if message.is_old {
                page.shade(place, |_, cell| cell.with_fg(cell.fg().mix(cell.bg(), DIMMING)));
            }
            if y <= 0 {
                break;
            }
        }
    }

    fn rows(&self, area: Rect) -> i32 {
        let width = area.split_right(1).1.width;
        self.messages.iter().map(|message| measure(message, width).height).sum()
    }
}
