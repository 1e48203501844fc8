//! The smallest game: a greeting that the arrow keys move.
use glyphic::prelude::*;

struct Hello(Vec2);

impl Game for Hello {
    fn update(&mut self, ctx: &mut Context) {
        self.0 += ctx.input().direction() * 20.0 * DT;
    }
    fn draw(&self, frame: &mut Frame) {
        frame.print(self.0, "¡Hola!", Color::YELLOW);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Hello", |_| Ok(Hello(vec2(2.0, 2.0))))
}
