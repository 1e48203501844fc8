//! A row of titles, each of which drops a menu down.

use crate::UiContext;
use crate::keys::{self, step};
use crate::paint::{self, width_of};
use crate::rows::{self, INDENT, Rows};
use glyphic_core::{Action, Device, Draw, Frame, Key, Point, Rect, Size, Text};
use std::fmt::Display;

const LEFT: Action = Action::new(&[Key::Left, Key::PadLeft, Key::StickLeft]);
const RIGHT: Action = Action::new(&[Key::Right, Key::PadRight, Key::StickRight]);
/// The columns between a label and its key.
const GAP: i32 = 3;
const LEAST_TOUCH_WIDTH: i32 = 30;

/// The menus of a tool, along the top of the screen. Each item stands for a value of yours.
///
/// A click or a tap on a title opens its menu; for keys and a gamepad, call [`open`](Self::open).
/// An open menu takes all input, and a letter goes to the next item that starts with it.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut bar = MenuBar::new().with_menu("File").with("Quit", "quit").with_key_name("Ctrl+Q");
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if bar.update(ctx) == Some("quit") { ctx.quit(); }
/// if ctx.input().pressed(Key::F10) { bar.open(0); }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MenuBar<T> {
    values: Vec<T>,
    body: Body,
}

/// All that doesn't depend on the type of the values.
#[derive(Clone, Debug, Default, PartialEq)]
struct Body {
    menus: Vec<(Text, Vec<Item>)>,
    opened: Option<usize>,
    rows: Rows,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Item {
    label: Text,
    key_name: Text,
    /// Its place among the values.
    value: usize,
    is_checked: bool,
    is_disabled: bool,
    has_rule: bool,
}

impl<T: Clone> Default for MenuBar<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone> MenuBar<T> {
    /// A bar with no menus yet.
    pub fn new() -> Self {
        Self { values: Vec::new(), body: Body::default() }
    }

    /// Adds a menu, to which the next items go.
    #[must_use]
    pub fn with_menu(mut self, title: impl Display) -> Self {
        self.body.menus.push((Text::new(title), Vec::new()));
        self
    }

    /// Adds an item to the last menu.
    #[must_use]
    pub fn with(mut self, label: impl Display, value: T) -> Self {
        if let Some((_, items)) = self.body.menus.last_mut() {
            let label = Text::new(label);
            items.push(Item { label, value: self.values.len(), ..Item::default() });
            self.values.push(value);
        }
        self
    }

    /// Names the key that does the same as the last item, for those who have a keyboard. The game
    /// reads that key itself.
    #[must_use]
    pub fn with_key_name(self, name: impl Display) -> Self {
        self.with_last(|item| item.key_name.set(name))
    }

    /// Marks the last item as on, or as the one in use.
    #[must_use]
    pub fn with_checked(self, checked: bool) -> Self {
        self.with_last(|item| item.is_checked = checked)
    }

    /// Says whether the last item can be chosen. If not, it is dim.
    #[must_use]
    pub fn with_enabled(self, enabled: bool) -> Self {
        self.with_last(|item| item.is_disabled = !enabled)
    }

    /// Draws a line under the last item, to end a group.
    #[must_use]
    pub fn with_rule(self) -> Self {
        self.with_last(|item| item.has_rule = true)
    }

    /// Opens a menu by its place, from 0.
    pub fn open(&mut self, index: usize) {
        self.body.open(index);
    }

    /// The place of the menu that is open.
    pub fn opened(&self) -> Option<usize> {
        self.body.opened
    }

    /// What the titles take of a screen. The rest of their rows is yours to draw on.
    pub fn area(&self, screen: Size, device: Device) -> Rect {
        let last = self.body.titles(screen, device).last().unwrap_or_default();
        Rect::new(0, 0, last.right(), last.height)
    }

    /// Follows the player, and gives what they chose in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> Option<T> {
        self.values.get(self.body.update(ctx)?).cloned()
    }

    /// Draws the titles, and the menu that is open.
    pub fn draw(&self, frame: &mut Frame) {
        self.body.draw(frame);
    }

    fn with_last(mut self, change: impl FnOnce(&mut Item)) -> Self {
        if let Some(item) = self.body.menus.last_mut().and_then(|(_, items)| items.last_mut()) {
            change(item);
        }
        self
    }
}

impl Body {
    fn open(&mut self, index: usize) {
        self.opened = Some(index).filter(|&index| index < self.menus.len());
        self.rows = Rows::default();
    }

    fn titles(&self, screen: Size, device: Device) -> impl Iterator<Item = Rect> {
        let words: i32 = self.menus.iter().map(|(title, _)| width_of(title)).sum();
        let air = ((screen.width - words) / (self.menus.len() as i32).max(1)).clamp(1, 2);
        let rows = paint::button_rows(screen, device);
        self.menus.iter().scan(0, move |x, (title, _)| {
            let area = Rect::new(*x, 0, width_of(title) + air, rows);
            *x = area.right();
            Some(area)
        })
    }

    /// The box of a menu, and its rows.
    fn layout(&self, index: usize, screen: Size, device: Device) -> (Rect, rows::Layout) {
        let items = &self.menus[index].1;
        let title = self.titles(screen, device).nth(index).unwrap_or_default();
        let words = items.iter().map(|item| width_of(&item.label) + key_width(item, device));
        let least = if device == Device::Touch { LEAST_TOUCH_WIDTH } else { 0 };
        let width = (words.max().unwrap_or(0) + INDENT + 4).max(least).min(screen.width);

        let room = (screen.height - title.bottom() - 2).max(0);
        let rows = rows::Layout::new(Rect::new(0, 0, 0, room), items.len(), device);
        let x = title.x.min(screen.width - width);
        let window = Rect::new(x, title.bottom(), width, rows.height().min(room) + 2);
        (window, rows.moved_to(window.inset(1, 1)))
    }

    fn update(&mut self, ctx: &mut dyn UiContext) -> Option<usize> {
        let (screen, device) = (ctx.screen_size(), ctx.shown_device());
        let input = ctx.input_mut();
        let title_at = |at: Point| self.titles(screen, device).position(|area| area.contains(at));
        let press = keys::press(input);
        let (pressed, hovered) = (press.and_then(title_at), keys::hover(input).and_then(title_at));
        let Some(index) = self.opened else {
            self.open(pressed?);
            input.consume_all();
            return None;
        };

        let (window, layout) = self.layout(index, screen, device);
        let (items, sideways) = (&self.menus[index].1, step(input, LEFT, RIGHT));
        let mut chosen = None;
        if let Some(other) = pressed.or(hovered).filter(|&other| other != index) {
            self.open(other);
        } else if input.pressed(Action::CANCEL) || press.is_some_and(|at| !window.contains(at)) {
            self.opened = None;
        } else if sideways != 0 {
            self.open((index as i32 + sideways).rem_euclid(self.menus.len() as i32) as usize);
        } else if let Some(letter) = input.text().chars().find(|typed| typed.is_alphanumeric()) {
            let after = self.rows.selected(items.len()).map_or(0, |row| row + 1);
            let mut next = (after..items.len()).chain(0..after);
            let starts = |row: &usize| {
                items[*row]
                    .label
                    .as_str()
                    .starts_with(|first: char| first.eq_ignore_ascii_case(&letter))
            };
            if let Some(row) = next.find(starts) {
                self.rows.select(row);
            }
        } else if let Some(row) =
            self.rows.update(input, layout).filter(|&row| !items[row].is_disabled)
        {
            (chosen, self.opened) = (Some(items[row].value), None);
        }
        input.consume_all();
        chosen
    }

    fn draw(&self, frame: &mut Frame) {
        let (theme, screen, device) = (frame.theme(), frame.size(), frame.device());
        for (index, area) in self.titles(screen, device).enumerate() {
            let row = paint::middle_row(area);
            frame.fill(area, theme.paper());
            frame.print(row.origin() + (1, 0), &self.menus[index].0, theme.text());
            if self.opened == Some(index) {
                paint::light_up(frame, row, theme);
            }
        }

        let Some(index) = self.opened else { return };
        let (window, layout) = self.layout(index, screen, device);
        paint::window(frame, window, "");
        self.rows.draw(frame, layout, &mut |frame, index, row| {
            let item = &self.menus[self.opened.unwrap_or(0)].1[index];
            let color =
                if item.is_disabled { theme.dim().mix(theme.paper(), 0.3) } else { theme.text() };
            frame.fill(row, (' ', theme.dim()));
            if item.is_checked {
                frame.put(row.origin() - (1, 0), ('•', theme.accent()));
            }

            let (key, label) = row.split_right(key_width(item, device));
            paint::label(frame, label, &item.label, color);
            if !key.is_empty() {
                paint::label(frame, key.split_left(GAP).1, &item.key_name, theme.dim());
            }
            if item.has_rule && device != Device::Touch {
                frame.shade(row, |_, cell| cell.with_underline(true));
            }
        });
    }
}

fn key_width(item: &Item, device: Device) -> i32 {
    let has_keys = matches!(device, Device::Keyboard | Device::Mouse);
    let width = width_of(&item.key_name);
    if has_keys && width > 0 { GAP + width } else { 0 }
}
