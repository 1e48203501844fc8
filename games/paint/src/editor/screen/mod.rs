//! Where everything is on the screen, and how it looks.

mod bars;
mod button;
mod layout;
mod panel;
mod paper;
mod viewport;

pub(crate) use layout::Layout;
pub(crate) use viewport::Viewport;

use crate::command::{self, Command};
use crate::editor::Paint;
use crate::theme::{ALARM, THEME};
use glyphic::prelude::*;
use glyphic::ui::banner;

pub(crate) fn draw(paint: &Paint, frame: &mut Frame) {
    frame.set_theme(THEME);
    frame.palette_mut().clone_from(&paint.picture().palette);
    let layout = &paint.layout;
    frame.fill(frame.bounds(), THEME.paper());

    paper::draw(paint, frame);
    panel::draw(paint, frame);
    for button in &layout.buttons {
        button.draw(paint, frame);
    }
    draw_name(paint, frame);
    if let Some((words, _)) = &paint.notice {
        banner(frame, layout.paper, words, Align::Left, (THEME.accent(), THEME.raised()));
    }

    paint.menus.draw(frame);
    if let Some(popup) = &paint.popup {
        popup.draw(frame, &paint.sets, paint.brush);
    } else if paint.menus.opened().is_none() {
        draw_tooltip(paint, frame);
    }
    paint.document.draw(frame);
}

/// At the right of the menus.
fn draw_name(paint: &Paint, frame: &mut Frame) {
    let area = paint.layout.name;
    let (mut view, y) = (frame.view(area), area.height / 2);
    let warning = if paint.document.is_saved() { "" } else { "  Not saved" };
    let x = area.width - 1 - warning.len() as i32;
    view.print((x, y), warning, ALARM);

    let width = glyphic::text_width(paint.short_name());
    if width < x {
        view.print((x - width, y), paint.short_name(), THEME.dim());
    }
}

fn draw_tooltip(paint: &Paint, frame: &mut Frame) {
    let is_pointing = frame.device() == Device::Mouse || frame.device() == Device::Keyboard;
    let Some(at) = paint.tooltip.target().filter(|_| is_pointing && !paint.is_mid_stroke()) else {
        return;
    };
    match paint.layout.command_at(at) {
        Some(Command::Slot(slot)) => paint.tooltip.draw(frame, format_args!("F{}", slot + 1)),
        Some(Command::Swatch(_)) => paint.tooltip.draw(frame, "Right click: background"),
        Some(command) => {
            if let Some((label, _, key)) = command::entries().find(|entry| entry.1 == command) {
                paint.tooltip.draw(frame, format_args!("{}: {key}", label.trim_end_matches('.')));
            }
        }
        None => {}
    }
}
