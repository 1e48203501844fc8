//! The gauges, the advice and the verdict.

use crate::blade::{Grade, QUENCHING_HEAT};
use glyphic::prelude::*;
use glyphic::scene::stage::heat_color;

const GAUGE: i32 = 16;
const CONTROLS: &str = "Drag, or arrows and Space to grip   R new sword   Esc quit";

pub(crate) fn draw_gauges(frame: &mut Frame, heat: f32, shape: f32, best: u32) {
    frame.fill((0, 0, frame.width(), 1), Color::BLACK);
    let mut bar = frame.view(((frame.width() - 78).max(0) / 2, 0, 78, 1));
    bar.print((0, 0), "THE FORGE", Color::YELLOW);
    bar.print((14, 0), "Heat", Color::LIGHT_GREY);
    bar.print((40, 0), "Shape", Color::LIGHT_GREY);
    for step in 0..GAUGE {
        let level = (step as f32 + 0.5) / GAUGE as f32;
        let empty = if QUENCHING_HEAT.contains(&level) { '=' } else { '·' };
        bar.put((19 + step, 0), (if heat >= level { '■' } else { empty }, heat_color(level)));
        bar.put((46 + step, 0), (if shape >= level { '■' } else { '·' }, Color::LIGHT_CYAN));
    }
    bar.print((62, 0), format_args!("{:4.0}%", shape * 100.0), Color::LIGHT_CYAN);
    bar.print((70, 0), format_args!("Best {best}"), Color::LIGHT_GREY);
}

pub(crate) fn draw_advice(frame: &mut Frame, advice: &str) {
    let y = frame.height() - 2;
    frame.fill((0, y, frame.width(), 2), Color::BLACK);
    frame.print_centered(y, advice, Color::YELLOW);
    frame.print_centered(y + 1, CONTROLS, Color::LIGHT_GREY);
}

pub(crate) fn draw_grade(frame: &mut Frame, grade: Grade) {
    let place = Rect::new(0, 0, frame.width(), frame.height() * 2 / 3).centered((36, 10));
    frame.drop_shadow(place);
    let mut card = frame.panel(place, Border::DOUBLE, (Color::YELLOW, Color::BLACK));
    card.print_centered(1, grade.title(), Color::YELLOW);
    let lines = [
        ("Shape", grade.shape, "%"),
        ("Temper", grade.temper, "%"),
        ("Cold blows", grade.dents, ""),
    ];
    for ((name, value, unit), y) in lines.into_iter().zip(3..) {
        card.print((8, y), format_args!("{name:<13}{value:>4}{unit}"), Color::LIGHT_GREY);
    }
    card.print((8, 6), format_args!("Grade {:>11}", grade.score()), Color::WHITE);
}
