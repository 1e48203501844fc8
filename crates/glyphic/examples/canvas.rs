//! Plotting finer than cells: braille gives 2x4 dots to a cell, and half blocks 1x2.

use glyphic::prelude::*;

struct Clock;

impl Game for Clock {
    fn draw(&self, frame: &mut Frame) {
        let time = frame.time();
        let half = Size::new(frame.width() / 2, frame.height());
        for (x, dots) in [(0, Dots::Braille), (half.width, Dots::HalfBlock)] {
            let mut side = frame.view(Rect::at((x, 0), half));
            let mut canvas = side.canvas(dots);
            let center = canvas.size().center();
            let radius = center.x.min(center.y) - 2;
            canvas.circle(center, radius, Color::LIGHT_CYAN);
            for (speed, length, color) in [(1.0, 0.85, Color::LIGHT_RED), (0.1, 0.6, Color::WHITE)]
            {
                let hand = Vec2::from_angle(time * speed + length * 6.0) * length * radius as f32;
                canvas.line(center, center + hand, color);
            }
        }
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Canvas", |_| Ok(Clock))
}
