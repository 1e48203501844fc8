//! What a window and a page can add to the cells: glyphs of your own, an image, and scanlines.
//! Run it with `--window`. A terminal shows the same cells without them.

use glyphic::prelude::*;
use glyphic::{Glyph, Image};

const BRICK: &str = "
    #######.
    #######.
    #######.
    ........
    ###.####
    ###.####
    ###.####
    ........";

struct Pixels {
    glow: Image,
}

impl Pixels {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        ctx.set_glyph('▒', Glyph::from_text(BRICK)?);
        let pixel = |at: Point| {
            let distance = Vec2::from(at).distance(vec2(63.5, 63.5));
            [255, 230, 150, (220.0 * (1.0 - distance / 64.0)) as u8]
        };
        let rgba: Vec<u8> = Rect::new(0, 0, 128, 128).points().flat_map(pixel).collect();
        Ok(Self { glow: Image::from_rgba((128, 128), &rgba)? })
    }
}

impl Game for Pixels {
    fn draw(&self, frame: &mut Frame) {
        frame.clear(('▒', Color::RED, Color::BLACK));
        frame.print_centered(7, " A torch that ignores the grid ", (Color::WHITE, Color::BLACK));
        frame.overlay((12.0 + 12.0 * math::sin(frame.time()), 3.5), (16.0, 8.0), &self.glow);
        frame.scanlines(0.3);
    }
}

fn main() -> glyphic::Result {
    glyphic::run(Options::new("Pixels").with_size((40, 15)), Pixels::new)
}
