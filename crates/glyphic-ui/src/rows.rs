//! Choosing one of several rows: what a list and a menu share.

use crate::keys::{self, step};
use crate::paint;
use crate::scroll::{self, Scroll};
use glyphic_core::{Action, Device, Draw, Frame, Input, Key, Point, Rect};

/// The columns in front of a row, which hold the mark of the selected one.
pub(crate) const INDENT: i32 = 3;
/// On a touch screen, rows are made taller only while this many still show.
const FEWEST_SHOWN: i32 = 6;

/// Where the rows are.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    area: Rect,
    count: i32,
    row_height: i32,
}

impl Layout {
    pub(crate) fn new(area: Rect, count: usize, device: Device) -> Self {
        let count = i32::try_from(count).unwrap_or(i32::MAX);
        let row_height = match device {
            Device::Touch if count.saturating_mul(3) <= area.height => 3,
            Device::Touch if count.min(FEWEST_SHOWN) * 2 <= area.height => 2,
            _ => 1,
        };
        Self { area, count, row_height }
    }

    /// The height of all the rows together.
    pub(crate) fn height(self) -> i32 {
        self.count.saturating_mul(self.row_height)
    }

    pub(crate) fn moved_to(self, area: Rect) -> Self {
        Self { area, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows {
    selected: usize,
    scroll: Scroll,
    /// Whether the wheel or a drag has left the selected row behind.
    is_browsing: bool,
}

impl Rows {
    pub(crate) fn selected(&self, count: usize) -> Option<usize> {
        Some(self.selected.min(count.checked_sub(1)?))
    }

    pub(crate) fn select(&mut self, index: usize) {
        (self.selected, self.is_browsing) = (index, false);
    }

    /// Moves the selection, and gives the row that was chosen.
    pub(crate) fn update(&mut self, input: &mut Input, layout: Layout) -> Option<usize> {
        self.selected = self.selected(layout.count as usize)?;
        self.follow_keys(input, layout);

        let top = self.top(layout);
        let row_at = |at: Point| {
            let row = at.y.saturating_sub(layout.area.y).saturating_add(top) / layout.row_height;
            (layout.area.contains(at) && row < layout.count).then_some(row as usize)
        };
        if let Some(row) = keys::press(input).or(keys::hover(input)).and_then(row_at) {
            (self.selected, self.is_browsing) = (row, true);
        }

        self.scroll.top = top;
        let tap = self.scroll.update(input, layout.area, layout.height());
        self.is_browsing |= self.scroll.top != top;
        match tap {
            // A finger rolls a little as it lifts.
            Some([from, to]) if input.device() == Device::Touch => row_at(to).and(row_at(from)),
            Some([from, to]) => row_at(from).filter(|&row| Some(row) == row_at(to)),
            None => input.pressed(Action::CONFIRM).then_some(self.selected),
        }
    }

    fn follow_keys(&mut self, input: &Input, layout: Layout) {
        let (at, last) = (self.selected as i32, layout.count - 1);
        let page = (layout.area.height / layout.row_height - 1).max(1);
        let rows = step(input, Action::UP, Action::DOWN);
        let pages = step(input, Key::PageUp, Key::PageDown);

        let to = if input.pressed(Key::Home) {
            0
        } else if input.pressed(Key::End) {
            last
        } else if rows != 0 && (input.pressed(Action::UP) || input.pressed(Action::DOWN)) {
            (at + rows).rem_euclid(layout.count)
        } else if rows != 0 || pages != 0 {
            // A held key stops at the end.
            at.saturating_add(rows + pages * page).clamp(0, last)
        } else {
            return;
        };
        self.select(to as usize);
    }

    fn top(&self, layout: Layout) -> i32 {
        let top = self.scroll.top(layout.area, layout.height());
        if self.is_browsing {
            return top;
        }
        let selected = self.selected(layout.count as usize).unwrap_or(0) as i32;
        let start = selected.saturating_mul(layout.row_height);
        top.max(start.saturating_add(layout.row_height).saturating_sub(layout.area.height))
            .min(start)
    }

    /// Has `draw_row` print each row that shows, in one line of the frame.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        layout: Layout,
        draw_row: &mut dyn FnMut(&mut Frame, usize, Rect),
    ) {
        let (theme, top, height) = (frame.theme(), self.top(layout), layout.row_height);
        let has_bar = scroll::overflow(layout.area, layout.height()) > 0;
        let mut inside = frame.region(layout.area.split_right(has_bar.into()).1);
        let selected = self.selected(layout.count as usize);

        for index in top / height..layout.count {
            let place = Rect::new(0, index * height - top, inside.width(), height);
            if place.y >= inside.visible().bottom() {
                break;
            }
            let row = paint::middle_row(place);
            let is_selected = selected == Some(index as usize);
            if is_selected {
                paint::slab(&mut inside, place, theme.accent());
                inside.put((1, row.y), ('►', theme.text()));
            }
            draw_row(&mut inside, index as usize, row.split_left(INDENT).1.split_right(1).1);
            if is_selected {
                paint::light_up(&mut inside, row, theme);
            }
        }
        scroll::draw_bar(frame, layout.area, layout.height(), top);
    }
}
