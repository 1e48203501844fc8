//! A drawing from a file, with frames, an anchor and holes. `glyphic view bird.sprite` previews it.

use glyphic::prelude::*;
use glyphic::{Asset, asset};

struct Flock(Asset<Sprite>);

impl Game for Flock {
    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::BLUE);
        let (width, height, time) = (frame.width(), frame.height(), frame.time());
        frame.fill((0, height - 4, width, 4), ('~', Color::LIGHT_CYAN, Color::CYAN));
        for bird in 0..4 {
            let x = (bird * 23 + (time * 8.0) as i32) % (width + 10) - 5;
            frame.animation((x, 3 + bird * 3), &self.0.get(), time + bird as f32 * 0.4);
        }
    }
}

fn main() -> glyphic::Result {
    // The file is built in, so a page has it too. In a debug build, each save of it shows at once.
    let bird = asset!("examples/bird.sprite");
    glyphic::run("Sprite", |ctx| Ok(Flock(ctx.asset(bird, art::sprite::read)?)))
}
