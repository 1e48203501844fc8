//! The side panel of a wide screen: the layers, the frames, and the whole picture playing.

use super::button::{Button, Face};
use crate::command::Command;
use crate::editor::Paint;
use crate::theme::THEME;
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;
use std::ops::Range;

pub(super) const WIDTH: i32 = 26;
const MOST_PREVIEW_ROWS: i32 = 12;
/// What each list takes beside its items: a heading, a line of buttons and a gap.
const LIST_ROWS: i32 = 3;

/// Adds the panel's buttons, and gives the preview's place.
pub(super) fn arrange(paint: &Paint, panel: Rect, buttons: &mut Vec<Button>) -> Rect {
    let (picture, place) = (paint.picture(), paint.place());
    let (preview, mut rest) =
        panel.split_left(1).1.split_bottom((panel.height / 3).min(MOST_PREVIEW_ROWS));
    let room = (rest.height - 2 * LIST_ROWS).max(2) as usize;
    let layers = window(place.layer, picture.layers.len(), room / 2);
    let frames = window(place.frame, picture.frames(), room - layers.len());
    let mut add_line = |line: Vec<Button>| {
        let mut row;
        (row, rest) = rest.split_top(1);
        for mut button in line {
            (button.area, row) = row.split_left(button.area.width);
            buttons.push(button);
        }
    };
    let words = |words: &[(&str, Command)]| {
        words.iter().map(|&(word, command)| Button::word(command, word)).collect()
    };

    add_line(vec![Button::caption("Layers")]);
    for index in layers.rev() {
        let eye = Button::word(
            Command::ToggleLayer(index),
            if picture.layers[index].is_hidden { "·" } else { "•" },
        );
        add_line(vec![
            eye,
            Button::new(Command::GoToLayer(index), Face::Row(picture.layer_name(index)), WIDTH - 5),
        ]);
    }
    add_line(words(&[
        ("+", Command::AddLayer),
        ("-", Command::DeleteLayer),
        ("▲", Command::MoveLayer(1)),
        ("▼", Command::MoveLayer(-1)),
        ("Name", Command::RenameLayer),
        ("Merge", Command::MergeLayer),
    ]));

    add_line(Vec::new());
    add_line(vec![Button::caption("Frames")]);
    for index in frames {
        let row = Face::Row(format!("{:<4}{:>14} ms", index + 1, picture.millis[index]));
        add_line(vec![Button::new(Command::GoToFrame(index), row, WIDTH - 2)]);
    }
    add_line(words(&[
        ("+", Command::CopyFrame),
        ("-", Command::DeleteFrame),
        ("Time", Command::FrameTime),
        ("Onion", Command::Onion),
        ("Play", Command::Play),
    ]));
    preview.inset(1, 0)
}

/// As many of a list's items as there is room for, around the chosen one.
fn window(chosen: usize, count: usize, room: usize) -> Range<usize> {
    let first = chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

pub(super) fn draw(paint: &Paint, frame: &mut Frame) {
    let (area, picture) = (paint.layout.preview, paint.picture());
    frame.fill(paint.layout.panel.split_left(1).0, ('│', THEME.raised()));
    if area.is_empty() {
        return;
    }

    let extent = paint.document.content().extent();
    let shown = picture.frame_at(frame.tick() * 1000 / u64::from(TICKS_PER_SECOND));
    let shrink = ((extent.width - 1) / area.width).max((extent.height - 1) / area.height) + 1;
    let place = area.centered(((extent.width - 1) / shrink + 1, (extent.height - 1) / shrink + 1));
    frame.fill(area, Color::hex(0));
    frame.shade(place, |at, paper| {
        let from = extent.origin() + (at - place.origin()) * shrink;
        if shrink == 1 {
            return picture.shown(shown, from).over(paper);
        }
        let dot = |y| average(picture.shown(shown, from + (0, y))).or(paper.bg());
        Cell::from_halves(dot(0), dot(shrink / 2))
    });
}

/// The one colour that a cell seems from afar.
fn average(cell: Cell) -> Color {
    match cell.glyph() {
        ' ' | '\0' => cell.bg(),
        '█' | '▀' | '▓' => cell.fg(),
        _ => cell.bg().mix(cell.fg(), 0.4),
    }
}
