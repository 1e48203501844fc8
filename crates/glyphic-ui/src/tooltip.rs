//! A few words beside what the player points at.

use crate::UiContext;
use crate::keys;
use glyphic_core::{Align, Device, Draw, Frame, Key, Point, Rect, measure};
use std::fmt::Display;

const DELAY_TICKS: u32 = 18;
const WIDEST: i32 = 32;
/// The rows that a fingertip hides above the cell that it touches.
const FINGER_ROWS: i32 = 2;

/// Follows where a mouse rests, or a finger is held, and draws a small box there.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// # let mut screen = Screen::new((20, 5))?;
/// # let (frame, tooltip) = (&mut screen.frame(), Tooltip::new());
/// if tooltip.target() == Some(Point::new(4, 2)) {
///     tooltip.draw(frame, markup!("A [green]goblin[/], asleep"));
/// }
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tooltip {
    at: Option<Point>,
    ticks: u32,
}

impl Tooltip {
    /// One that points at nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows the pointer. Any key puts the tooltip away. It takes no input from the game.
    pub fn update(&mut self, ctx: &mut dyn UiContext) {
        let input = ctx.input_mut();
        let is_touch = input.device() == Device::Touch;
        let finger = input.pointer().filter(|_| is_touch && input.held(Key::MouseLeft));
        let has_key = input.pressed_keys().next().is_some() || input.lost_focus();

        let at = finger.or(keys::hover(input)).or(self.at.filter(|_| !is_touch && !has_key));
        // Once it shows, it moves with the pointer.
        let waits_again = at.is_none() || (at != self.at && self.target().is_none());
        self.ticks = if waits_again { 0 } else { self.ticks.saturating_add(1) };
        self.at = at;
    }

    /// Points at a cell at once, for a cursor that keys or a gamepad move. Call it after
    /// [`update`](Self::update), in every tick in which the cursor shows.
    pub fn point_at(&mut self, at: impl Into<Point>) {
        *self = Self { at: Some(at.into()), ticks: DELAY_TICKS };
    }

    /// The cell of the screen that the player is asking about.
    pub fn target(&self) -> Option<Point> {
        self.at.filter(|_| self.ticks >= DELAY_TICKS)
    }

    /// Draws text beside the target, if there is one: on the screen, and never over that cell.
    pub fn draw(&self, frame: &mut Frame, text: impl Display) {
        let Some(at) = self.target() else { return };
        let size = measure(&text, WIDEST.min(frame.width() - 4));
        if size.width == 0 {
            return;
        }

        let (width, height) = (size.width + 4, size.height.saturating_add(2));
        let gap = if frame.device() == Device::Touch { FINGER_ROWS } else { 0 };
        let above = at.y.saturating_sub(gap).saturating_sub(height);
        let y = if above >= 0 { above } else { at.y.saturating_add(1) };
        let x = at.x.saturating_sub(width / 2).min(frame.width() - width).max(0);

        let (area, theme) = (Rect::new(x, y, width, height), frame.theme());
        frame.panel(area, theme.border(), (theme.dim(), theme.paper()));
        frame.print_wrapped(area.inset(2, 1), text, Align::Left, theme.text());
    }
}
