//! A menu's layout, input and drawing, which don't depend on the type of its values.

use crate::keys::{self, Keys};
use crate::paint::{self, MARGIN, READING_WIDTH, name_width, width_of};
use crate::rows::{self, INDENT, Rows};
use crate::{Cue, UiContext};
use glyphic_core::math::Vec2;
use glyphic_core::{Action, Align, Device, Draw, Frame, Point, Rect, Size, Text, measure};

const LEAST_WIDTH: i32 = 24;
const LEAST_TOUCH_WIDTH: i32 = 34;
/// The columns between a label and its detail.
const GAP: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Body {
    pub(super) title: Text,
    pub(super) text: Text,
    pub(super) items: Vec<Item>,
    pub(super) rows: Rows,
    pub(super) position: Vec2,
    pub(super) is_silent: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Item {
    pub(super) label: Text,
    pub(super) detail: Text,
    pub(super) keys: Keys,
    pub(super) is_disabled: bool,
}

pub(super) enum Choice {
    Item(usize),
    Cancel,
}

struct Layout {
    window: Rect,
    text: Rect,
    rows: rows::Layout,
    key_width: i32,
}

impl Body {
    pub(super) fn selected(&self) -> Option<usize> {
        self.rows.selected(self.items.len())
    }

    fn layout(&self, screen: Size, device: Device) -> Layout {
        let widest = |width: &dyn Fn(&Item) -> i32| self.items.iter().map(width).max().unwrap_or(0);
        let key_width = widest(&|item| name_width(item.keys.name(device)));
        let key_width = key_width + i32::from(key_width > 0);
        let words = widest(&|item| match width_of(&item.detail) {
            0 => width_of(&item.label),
            detail => width_of(&item.label) + GAP + detail,
        });
        let width = (INDENT + key_width + words + 4)
            .max(width_of(&self.title) + 12)
            .max(measure(&self.text, READING_WIDTH).width + 2 * MARGIN)
            .max(if device == Device::Touch { LEAST_TOUCH_WIDTH } else { LEAST_WIDTH })
            .min(screen.width);

        // On a small screen the items come first, then the text, and then the air around them.
        let inside = (screen.height - 2).max(0);
        let spare = inside - (self.items.len() as i32).min((inside + 1) / 2);
        let text_rows = measure(&self.text, width - 2 * MARGIN).height;
        let above = (text_rows + i32::from(text_rows > 0)).min(spare);
        let rows = rows::Layout::new(Rect::new(0, 0, 0, inside - above), self.items.len(), device);
        let padding = i32::from(device != Device::Touch && above + rows.height() + 2 <= inside);

        let height = (above + rows.height()).min(inside) + 2 + 2 * padding;
        let room = Point::new(screen.width - width, screen.height - height);
        let window = Rect::at(Vec2::from(room).max(Vec2::ZERO) * self.position, (width, height));
        let (text, items) = window.inset(1, 1 + padding).split_top(above);
        Layout { window, text: text.inset(MARGIN - 1, 0), rows: rows.moved_to(items), key_width }
    }

    pub(super) fn update(&mut self, ctx: &mut dyn UiContext, can_cancel: bool) -> Option<Choice> {
        let layout = self.layout(ctx.screen_size(), ctx.shown_device());
        let (before, input) = (self.selected(), ctx.input_mut());
        let taps_away = keys::press(input).is_some_and(|at| paint::closes(layout.window, at));
        let shortcut = self.items.iter().position(|item| item.keys.is_shortcut_pressed(input));

        let choice = if can_cancel && (taps_away || input.pressed(Action::CANCEL)) {
            Some(Choice::Cancel)
        } else {
            shortcut.or_else(|| self.rows.update(input, layout.rows)).map(Choice::Item)
        };
        if choice.is_some() {
            input.consume_all();
        }

        let cue = match choice {
            Some(Choice::Item(index)) if self.items[index].is_disabled => Cue::Refused,
            Some(Choice::Item(_)) => Cue::Chose,
            None if self.selected() == before => return None,
            _ => Cue::Moved,
        };
        if !self.is_silent {
            ctx.cue(cue);
        }
        choice.filter(|_| cue != Cue::Refused)
    }

    pub(super) fn draw(&self, frame: &mut Frame, can_cancel: bool) {
        let (theme, device) = (frame.theme(), frame.device());
        let layout = self.layout(frame.size(), device);
        paint::window(frame, layout.window, &self.title);
        if can_cancel {
            paint::draw_close(frame, layout.window);
        }
        frame.print_wrapped(layout.text, &self.text, Align::Left, theme.text());

        self.rows.draw(frame, layout.rows, &mut |frame, index, row| {
            let item = &self.items[index];
            let (key, words) = row.split_left(layout.key_width.min(row.width / 2));
            if let Some(name) = item.keys.name(device) {
                paint::label(frame, key.split_right(1).1, name, theme.accent());
            }

            let room = words.width - width_of(&item.label) - GAP;
            let (detail, label) = words.split_right(width_of(&item.detail).min(room));
            paint::label(frame, detail, &item.detail, theme.dim());
            let color = if item.is_disabled { theme.dim() } else { theme.text() };
            paint::label(frame, label, &item.label, color);
        });
    }
}
