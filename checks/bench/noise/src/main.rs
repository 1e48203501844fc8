//! Shows the noise frames in turn, one in each tick.

use glyphic::prelude::*;

struct Noise {
    frames: Vec<Grid>,
}

impl Game for Noise {
    fn draw(&self, frame: &mut Frame) {
        frame.blit((0, 0), &self.frames[frame.tick() as usize % self.frames.len()]);
    }
}

fn main() -> glyphic::Result {
    let options = Options::new("Noise").with_size(glyphic_bench_noise::SIZE);
    glyphic::run(options, |_| Ok(Noise { frames: glyphic_bench_noise::frames() }))
}
