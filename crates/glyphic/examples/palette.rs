//! A PC's fire: cells hold palette indices, and the palette gives them their colours.

use glyphic::prelude::*;

const SIZE: Size = Size::new(80, 25);
const HOTTEST: u8 = 36;

struct Fire {
    heat: Vec<u8>,
    hue: f32,
}

impl Game for Fire {
    fn update(&mut self, ctx: &mut Context) {
        self.hue += ctx.input().axis(Action::LEFT, Action::RIGHT) * 0.5 * DT;
        let width = SIZE.width as usize;
        for index in 0..self.heat.len() {
            let below = self.heat.get(index + width - 1 + ctx.rng().range(0..3));
            self.heat[index] =
                below.map_or(HOTTEST, |heat| heat.saturating_sub(ctx.rng().range(0..5)));
        }
    }

    fn draw(&self, frame: &mut Frame) {
        for heat in 0..=HOTTEST {
            let t = f32::from(heat) / f32::from(HOTTEST);
            let color = Color::hsv(self.hue + t * t / 6.0, 1.0 - t.powi(6), (t * 1.8).min(1.0));
            frame.palette_mut().set(16 + heat, color);
        }
        for (at, &heat) in Rect::from(SIZE).points().zip(&self.heat) {
            let glyph = [' ', '.', '^', '(', ')', '#'][usize::from(heat) / 7];
            frame.set(at, (glyph, Color::indexed(16 + heat), Color::indexed(16 + heat * 2 / 3)));
        }
        frame.print_centered(1, "Left and right change the palette, and no cell", Color::WHITE);
    }
}

fn main() -> glyphic::Result {
    let fire = Fire { heat: vec![0; SIZE.area()], hue: 0.0 };
    glyphic::run(Options::new("Palette").with_size(SIZE), |_| Ok(fire))
}
