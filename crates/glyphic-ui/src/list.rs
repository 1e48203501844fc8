//! A list that scrolls.

use crate::rows::{Layout, Rows};
use crate::{UiContext, paint};
use glyphic_core::{Frame, Rect, Text};
use std::fmt::Display;

/// Lines of text in an area, of which one is selected. It scrolls by keys, the wheel and a drag.
/// For a box that places itself, see [`Menu`](crate::Menu).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    items: Vec<Text>,
    rows: Rows,
}

impl List {
    /// A list with the first item selected.
    pub fn new(items: impl IntoIterator<Item = impl Display>) -> Self {
        Self { items: items.into_iter().map(Text::new).collect(), rows: Rows::default() }
    }

    /// Replaces the items and keeps the selection. It uses their memory again, so it can be called
    /// in every tick.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Display>) {
        let mut count = 0;
        for item in items {
            match self.items.get_mut(count) {
                Some(text) => text.set(item),
                None => self.items.push(Text::new(item)),
            }
            count += 1;
        }
        self.items.truncate(count);
    }

    /// The index of the selected item, unless there are none.
    pub fn selected(&self) -> Option<usize> {
        self.rows.selected(self.items.len())
    }

    /// Selects an item, and scrolls to it.
    pub fn select(&mut self, index: usize) {
        self.rows.select(index);
    }

    /// Follows the player, and gives the index of the item that they chose in this tick.
    pub fn update(&mut self, ctx: &mut dyn UiContext, area: impl Into<Rect>) -> Option<usize> {
        let layout = Layout::new(area.into(), self.items.len(), ctx.shown_device());
        let chosen = self.rows.update(ctx.input_mut(), layout)?;
        ctx.input_mut().consume_all();
        Some(chosen)
    }

    /// Draws the items that show, over what is there.
    pub fn draw(&self, frame: &mut Frame, area: impl Into<Rect>) {
        let layout = Layout::new(area.into(), self.items.len(), frame.device());
        self.rows.draw(frame, layout, &mut |frame, index, row| {
            paint::label(frame, row, &self.items[index], frame.theme().text());
        });
    }
}
