//! A box of things to choose from.

mod body;

use crate::UiContext;
use crate::keys::Keys;
use crate::rows::Rows;
use body::{Body, Choice, Item};
use glyphic_core::math::Vec2;
use glyphic_core::{Action, Frame, Text};
use std::fmt::Display;

/// A box with a title and items, each of which stands for a value of yours. It sizes itself,
/// scrolls if it must, and gives a finger taller rows.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// #[derive(Clone, PartialEq)]
/// enum Pick { Play, Quit }
///
/// let mut menu = Menu::new("Moon Lander").with("Play", Pick::Play).with("Quit", Pick::Quit);
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if menu.update(ctx) == Some(Pick::Quit) { ctx.quit(); }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Menu<T> {
    values: Vec<T>,
    cancel: Option<T>,
    body: Body,
}

impl<T: Clone> Menu<T> {
    /// A menu with no items yet, in the middle of the screen. The title may be empty.
    pub fn new(title: impl Display) -> Self {
        let body = Body {
            title: Text::new(title),
            text: Text::default(),
            items: Vec::new(),
            rows: Rows::default(),
            position: Vec2::splat(0.5),
            is_silent: false,
        };
        Self { values: Vec::new(), cancel: None, body }
    }

    /// Adds an item.
    #[must_use]
    pub fn with(mut self, label: impl Display, value: T) -> Self {
        self.body.items.push(Item { label: Text::new(label), ..Item::default() });
        self.values.push(value);
        self
    }

    /// Adds an item for each label and value.
    #[must_use]
    pub fn with_items(self, items: impl IntoIterator<Item = (impl Display, T)>) -> Self {
        items.into_iter().fold(self, |menu, (label, value)| menu.with(label, value))
    }

    /// Gives the last item a key that chooses it at once.
    #[must_use]
    pub fn with_key(self, key: impl Into<Action>) -> Self {
        self.with_keys(Keys::new(key))
    }

    pub(crate) fn with_keys(self, keys: Keys) -> Self {
        self.with_last(|item| item.keys = keys)
    }

    /// Gives the last item a few words at its right: a price, a count or a setting.
    #[must_use]
    pub fn with_detail(self, detail: impl Display) -> Self {
        self.with_last(|item| item.detail.set(detail))
    }

    /// Says whether the last item can be chosen. If not, it is dim.
    #[must_use]
    pub fn with_enabled(self, enabled: bool) -> Self {
        self.with_last(|item| item.is_disabled = !enabled)
    }

    /// Lets the player leave, by [`Action::CANCEL`] or a tap outside, which gives this value.
    #[must_use]
    pub fn with_cancel(mut self, value: T) -> Self {
        self.cancel = Some(value);
        self
    }

    /// Shows a few lines above the items.
    #[must_use]
    pub fn with_text(mut self, text: impl Display) -> Self {
        self.body.text.set(text);
        self
    }

    /// Moves the box: `(0.0, 0.0)` is the screen's top left corner and `(0.5, 1.0)` the middle of
    /// its bottom edge.
    #[must_use]
    pub fn with_position(mut self, position: impl Into<Vec2>) -> Self {
        self.body.position = position.into().max(Vec2::ZERO).min(Vec2::ONE);
        self
    }

    /// Turns the menu's own blips off, or on.
    #[must_use]
    pub fn with_sound(mut self, on: bool) -> Self {
        self.body.is_silent = !on;
        self
    }

    /// The value of the selected item, unless there are none.
    pub fn selected(&self) -> Option<&T> {
        self.values.get(self.body.selected()?)
    }

    /// Selects an item by its place, from 0.
    pub fn select(&mut self, index: usize) {
        self.body.rows.select(index);
    }

    /// Changes the words at the right of an item, as when it is a setting.
    pub fn set_detail(&mut self, index: usize, detail: impl Display) {
        if let Some(item) = self.body.items.get_mut(index) {
            item.detail.set(detail);
        }
    }

    /// Follows the player, and gives what they chose in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> Option<T> {
        match self.body.update(ctx, self.cancel.is_some())? {
            Choice::Item(index) => self.values.get(index).cloned(),
            Choice::Cancel => self.cancel.clone(),
        }
    }

    /// Draws the box.
    pub fn draw(&self, frame: &mut Frame) {
        self.body.draw(frame, self.cancel.is_some());
    }

    fn with_last(mut self, change: impl FnOnce(&mut Item)) -> Self {
        if let Some(item) = self.body.items.last_mut() {
            change(item);
        }
        self
    }
}
