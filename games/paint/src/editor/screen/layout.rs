//! Where the bars, the panel and the paper are. A finger gets larger buttons.

use super::button::Button;
use super::{bars, panel};
use crate::command::Command;
use crate::editor::Paint;
use glyphic::prelude::*;

/// A touch screen with this many rows is held upright, and has room for tall buttons.
const UPRIGHT_ROWS: i32 = 44;
/// The panel shows only if it leaves this many columns to the paper.
const CLASSIC_COLUMNS: i32 = 80;

#[derive(Default)]
pub(crate) struct Layout {
    pub(crate) screen: Size,
    pub(crate) device: Device,
    pub(crate) paper: Rect,
    /// The room for the file's name.
    pub(super) name: Rect,
    pub(super) panel: Rect,
    pub(super) preview: Rect,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(crate) fn new(paint: &Paint, screen: Size, device: Device) -> Self {
        let is_touch = device == Device::Touch;
        let is_upright = is_touch && screen.height >= UPRIGHT_ROWS;
        let height = 1 + i32::from(is_touch) + i32::from(is_upright);
        let menus = paint.menus.area(screen, device);
        let (top, rest) = Rect::from(screen).split_top(menus.height);
        let name = top.split_left(menus.width).1;
        let mut layout = Self { screen, device, name, paper: rest, ..Self::default() };

        let mut tools = bars::tools(is_touch);
        if is_upright || (!is_touch && width_of(&tools) - (tools.len() as i32) > screen.width) {
            let second = tools.split_off(tools.len() / 2);
            layout.add_top(std::mem::replace(&mut tools, second), height);
        }
        layout.add_top(tools, height);

        let (mut colors, mut glyphs) = (bars::colors(), bars::glyphs());
        if !is_upright && width_of(&colors) + width_of(&glyphs) <= screen.width {
            colors.append(&mut glyphs);
        }
        layout.add_top(colors, height);
        layout.add_top(glyphs, height);

        let has_panel =
            paint.has_panel && !is_touch && screen.width >= CLASSIC_COLUMNS + panel::WIDTH;
        let (mut settings, whereabouts) =
            (bars::settings(paint), bars::whereabouts(paint, device, has_panel));
        if is_upright {
            let mut history = bars::history();
            history.push(Button::word(Command::Save, "Save"));
            layout.add_bottom(history, whereabouts, height);
            layout.add_bottom(settings, Vec::new(), height);
        } else {
            settings.splice(0..0, bars::history().into_iter().filter(|_| is_touch));
            layout.add_bottom(settings, whereabouts, height);
        }

        if has_panel {
            (layout.panel, layout.paper) = layout.paper.split_right(panel::WIDTH);
            layout.preview = panel::arrange(paint, layout.panel, &mut layout.buttons);
        }
        layout
    }

    /// A button that a mouse button or a finger went down on, and whether it was the right one.
    pub(crate) fn pressed(&self, input: &Input) -> Option<(Command, bool)> {
        let at = input.pointer().filter(|_| input.pressed([Key::MouseLeft, Key::MouseRight]))?;
        Some((self.command_at(at)?, input.pressed(Key::MouseRight)))
    }

    pub(super) fn command_at(&self, at: Point) -> Option<Command> {
        self.buttons.iter().find(|button| button.area.contains(at))?.command
    }

    /// Takes a line off the top of the paper. Buttons shrink to fit, and for a finger grow too.
    fn add_top(&mut self, buttons: Vec<Button>, height: i32) {
        if buttons.is_empty() {
            return;
        }
        let line;
        (line, self.paper) = self.paper.split_top(height);
        let width = if self.device == Device::Touch {
            line.width
        } else {
            width_of(&buttons).min(line.width)
        };
        self.place(buttons, line.split_left(width).0);
    }

    /// Takes a line off the bottom, with as many of those on the `right` as there is room for.
    fn add_bottom(&mut self, mut left: Vec<Button>, right: Vec<Button>, height: i32) {
        let line;
        (line, self.paper) = self.paper.split_bottom(height);
        if height > 2 {
            for button in &mut left {
                button.area.width += 3;
            }
        }

        let (area, mut rest) = line.split_left(width_of(&left));
        self.place(left, area);
        for mut button in right {
            button.area.width += i32::from(height > 1);
            if button.area.width <= rest.width {
                (button.area, rest) = rest.split_right(button.area.width);
                self.buttons.push(button);
            }
        }
    }

    /// Shares out what a line has to spare, or lacks, evenly among its buttons.
    fn place(&mut self, buttons: Vec<Button>, line: Rect) {
        let (spare, count) = (line.width - width_of(&buttons), buttons.len() as i32);
        let mut x = line.x;
        for (mut button, index) in buttons.into_iter().zip(0..) {
            let share = spare * (index + 1) / count - spare * index / count;
            button.area = Rect::new(x, line.y, (button.area.width + share).max(0), line.height);
            x = button.area.right();
            self.buttons.push(button);
        }
    }
}

fn width_of(buttons: &[Button]) -> i32 {
    buttons.iter().map(|button| button.area.width).sum()
}
