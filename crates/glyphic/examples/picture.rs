//! Pixels turned into cells on every frame. Space changes the glyphs.
use glyphic::picture::{Glyphs, Matcher};
use glyphic::{Image, prelude::*};

/// Pixels across and down a cell. 2x4 is the quickest to match, and 8x16 the finest.
const CELL: Size = Size::new(4, 8);

struct Ripples {
    set: usize,
    matcher: Matcher,
}

impl Game for Ripples {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input().pressed(Action::CONFIRM) {
            self.set = (self.set + 1) % Glyphs::ALL.len();
            self.matcher = Matcher::new(Glyphs::ALL[self.set]);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let area = frame.bounds().centered((64, 22));
        let size = Size::new(area.width * CELL.width, area.height * CELL.height);
        let mut rgba = Vec::new();
        for at in Rect::from(size).points() {
            let distance = Vec2::from(at).distance(vec2(128.0, 88.0));
            let ring = (distance / 24.0 - frame.time() * 0.4).floor();
            rgba.extend(Color::hsv(ring * 0.15, 0.8, 1.0 - distance / 120.0).to_rgb());
            rgba.push(if distance < 86.0 { 255 } else { 0 });
        }
        if let Ok(image) = Image::from_rgba(size, &rgba) {
            self.matcher.draw(frame, area, &image);
        }
        let name = Glyphs::ALL[self.set].name();
        frame.print((1, 0), format_args!("Space changes the glyphs: {name}"), Color::LIGHT_GREY);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Picture", |_| Ok(Ripples { set: 2, matcher: Matcher::new(Glyphs::Blocks) }))
}
