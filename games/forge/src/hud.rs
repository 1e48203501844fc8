//! The gauges, the advice and the verdict.

use crate::blade::{Grade, QUENCHING_HEAT};
use glyphic::prelude::*;
use glyphic::scene::stage::heat_color;
use glyphic::ui::{Bar, Hints, Theme, banner, window};

pub(crate) const THEME: Theme =
    Theme::new(Color::WHITE, Color::BLACK, Color::YELLOW).with_border(Border::DOUBLE);
const GAUGE: i32 = 16;
/// The columns of the name, and of the gauges beside it.
const NAME_WIDTH: i32 = 14;
const GAUGES_WIDTH: i32 = 58;

pub(crate) fn draw_gauges(frame: &mut Frame, heat: f32, shape: f32, best: u32) {
    let top = frame.bounds().split_top(1).0;
    frame.fill(top, Color::BLACK);
    let name_width = if top.width > NAME_WIDTH + GAUGES_WIDTH + 4 { NAME_WIDTH } else { 0 };
    let (name, gauges) = top.centered((name_width + GAUGES_WIDTH, 1)).split_left(name_width);
    frame.view(name).print((0, 0), "THE FORGE", Color::YELLOW);

    let mut gauges = frame.region(gauges);
    gauges.print((0, 0), "Heat", Color::LIGHT_GREY);
    for step in 0..GAUGE {
        let level = (step as f32 + 0.5) / GAUGE as f32;
        let empty = if QUENCHING_HEAT.contains(&level) { '=' } else { '·' };
        gauges.put((5 + step, 0), (if heat >= level { '■' } else { empty }, heat_color(level)));
    }

    let bar = Bar::new(shape, 1).with_color(Color::LIGHT_CYAN);
    bar.draw(&mut gauges, (25, 0, 22, 1), format_args!("Shape {:3.0}%", shape * 100.0));
    gauges.print((50, 0), format_args!("Best {best}"), Color::LIGHT_GREY);
}

pub(crate) fn draw_advice(frame: &mut Frame, advice: &str) {
    let room = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
    banner(frame, room, advice, Align::Center, (Color::YELLOW, Color::BLACK));
}

pub(crate) fn draw_grade(frame: &mut Frame, grade: Grade) {
    let place = Rect::new(0, 0, frame.width(), frame.height() * 2 / 3).centered((36, 8));
    let inside = window(frame, place, grade.title());
    let mut card = frame.view(inside);
    let lines = [
        ("Shape", grade.shape, "%"),
        ("Temper", grade.temper, "%"),
        ("Cold blows", grade.dents, ""),
    ];
    for ((name, value, unit), y) in lines.into_iter().zip(1..) {
        card.print((8, y), format_args!("{name:<13}{value:>4}{unit}"), Color::LIGHT_GREY);
    }
    card.print((8, 4), format_args!("Grade {:>11}", grade.score()), Color::WHITE);
}
