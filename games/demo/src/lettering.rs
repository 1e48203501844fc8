//! The logo and the scroller's big letters.

use glyphic::Font;
use glyphic::prelude::*;

const LOGO: &str = "
 ▄█████▄ ██     ██    ██ ██████▄  ██    ██ ██  ▄█████▄
██▀   ▀▀ ██     ██▄  ▄██ ██   ▀██ ██    ██ ▀▀ ██▀   ▀▀
██  ▄▄▄▄ ██      ▀████▀  ██▄▄▄██▀ ██▄▄▄▄██ ██ ██
██  ▀▀██ ██        ██    ██▀▀▀▀   ██▀▀▀▀██ ██ ██
██▄  ▄██ ██▄▄▄▄    ██    ██       ██    ██ ██ ██▄   ▄▄
 ▀█████▀ ▀█████    ██    ██       ██    ██ ██  ▀█████▀";
const LOGO_ROWS: [Color; 6] = [
    Color::WHITE,
    Color::WHITE,
    Color::YELLOW,
    Color::YELLOW,
    Color::LIGHT_RED,
    Color::LIGHT_MAGENTA,
];
const SCROLL: &str = "Hola, 1992! No GPU here... ";

pub(crate) struct Lettering {
    logo: Sprite,
    font: Font,
}

impl Lettering {
    pub(crate) fn new() -> glyphic::Result<Self> {
        let mut logo = Sprite::from_text(LOGO, Color::WHITE)?.frame(0).clone();
        logo.shade(logo.bounds(), |at, cell| {
            if cell.is_transparent() { cell } else { cell.with_fg(LOGO_ROWS[at.y as usize]) }
        });
        let middle = logo.size().center();
        Ok(Self { logo: Sprite::new(logo).with_anchor(middle), font: Font::vga50() })
    }

    /// Draws the logo on a black plate, and gives the plate's place.
    pub(crate) fn logo(&self, frame: &mut Frame, middle: Point) -> Rect {
        let plate = self.logo.bounds_at(middle).inset(-3, -1);
        frame.panel(plate, Border::DOUBLE, (Color::LIGHT_CYAN, Color::BLACK));
        frame.sprite(middle, &self.logo);
        plate
    }

    /// A line of the 8x8 font that rides a wave, a half block to each of its pixels.
    pub(crate) fn scroller(&self, frame: &mut Frame, top: i32, time: f32) {
        let mut canvas = frame.canvas(Dots::HalfBlock);
        for (shift, color) in [(1, Color::BLACK), (0, Color::WHITE)] {
            for x in 0..canvas.size().width {
                let column = (x + (time * 28.0) as i32) as usize + (SCROLL.len() - 9) * 8;
                let Some(rows) =
                    self.font.mask(SCROLL.as_bytes()[column / 8 % SCROLL.len()].into())
                else {
                    continue;
                };
                let lift = (math::sin(x as f32 * 0.06 + time * 3.0) * 2.4).round() as i32;
                for (_, y) in
                    rows.iter().zip(0..).filter(|(row, _)| *row & 0x80 >> (column % 8) != 0)
                {
                    canvas.plot((x + shift, top * 2 + lift + y + shift), color);
                }
            }
        }
    }
}
