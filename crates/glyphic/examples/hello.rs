//! The smallest game.
use glyphic::prelude::*;

struct Hello;

impl Game for Hello {
    fn draw(&self, frame: &mut Frame) {
        frame.print((2, 1), "¡Hola!", Color::YELLOW);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Hello", |_| Ok(Hello))
}
