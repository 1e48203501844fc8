//! What a press leaves on the drawing.

use glyphic::prelude::*;

const WIDEST: i32 = 3;
const RAINBOW: [Color; 6] = [
    Color::LIGHT_RED,
    Color::YELLOW,
    Color::LIGHT_GREEN,
    Color::LIGHT_CYAN,
    Color::LIGHT_BLUE,
    Color::LIGHT_MAGENTA,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tip {
    #[default]
    Letters,
    Glyph(char),
    Eraser,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Brush {
    pub(crate) tip: Tip,
    /// A palette index. Black would not show, so 0 stands for the rainbow.
    pub(crate) color: u8,
    /// In rows beyond the middle one.
    radius: i32,
}

impl Brush {
    pub(crate) fn size(self) -> i32 {
        self.radius + 1
    }

    pub(crate) fn next_size(&mut self) {
        self.radius = (self.radius + 1) % WIDEST;
    }

    /// The cells of a round dab. Cells are about twice as tall as they are wide.
    pub(crate) fn dab(self, middle: Point) -> impl Iterator<Item = Point> {
        let reach = self.radius * 2;
        let square = Rect::new(-reach, -self.radius, 2 * reach + 1, reach + 1);
        let round = move |at: &Point| at.x * at.x + 4 * at.y * at.y <= reach * (reach + 1);
        square.points().filter(round).map(move |at| middle + at)
    }

    pub(crate) fn ink(self, at: Point) -> Color {
        match self.color {
            0 => RAINBOW[(at.x / 2 + at.y).div_euclid(3).rem_euclid(RAINBOW.len() as i32) as usize],
            index => Color::indexed(index),
        }
    }

    pub(crate) fn cell(self, at: Point, rng: &mut Rng) -> Cell {
        match self.tip {
            Tip::Letters => {
                let first = if rng.chance(0.5) { b'a' } else { b'A' };
                (char::from(rng.range(first..first + 26)), self.ink(at)).into()
            }
            Tip::Glyph(glyph) => (glyph, self.ink(at)).into(),
            Tip::Eraser => Cell::TRANSPARENT,
        }
    }
}
