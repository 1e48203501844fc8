//! A shader is a function run over every cell of a rectangle.

use glyphic::prelude::*;

const RAMP: [char; 8] = [' ', '.', ':', '-', '=', '+', '#', '@'];

struct Ripples;

impl Game for Ripples {
    fn draw(&self, frame: &mut Frame) {
        let time = frame.time();
        // Cells are narrow, so x counts for less. That keeps the rings round.
        let (center, squeeze) = (frame.size().center(), vec2(frame.cell_aspect(), 1.0));
        frame.shade(frame.bounds(), |at, _| {
            let distance = (Vec2::from(at - center) * squeeze).length();
            let height = math::sin(distance * 0.8 - time * 4.0) * 0.5 + 0.5;
            let color = Color::hsv(distance * 0.02, 0.7, 1.0);
            Cell::new(RAMP[(height * 7.9) as usize], color, color.scaled(0.2))
        });
        // The built-in effects are shaders too.
        frame.effect((0, 0, frame.width() / 4, frame.height()), Effect::Greyscale);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Shader", |_| Ok(Ripples))
}
