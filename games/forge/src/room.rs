//! Where things stand, and the smithy behind them. A larger screen gets more furniture.

use crate::drawings::Drawings;
use glyphic::prelude::*;

/// Past this many columns beyond 80, the room grows and the work stays within reach.
const MOST_SPREAD: i32 = 56;
/// The least screens: for the furnace, the anvil and the trough in a row, and for the trough in
/// front of the others.
const LEAST_WIDE: Size = Size::new(80, 24);
const LEAST_UPRIGHT: Size = Size::new(60, 38);
/// In an upright room: the columns from the furnace to the end of the sword on the anvil, and the
/// rows from their feet to the trough's.
const UPRIGHT_SPAN: i32 = 65;
const FOREGROUND_ROWS: i32 = 11;
const FURNACE_HEIGHT: i32 = 19;
const STONE: Color = Color::hex(0x24222C);
const EARTH: Color = Color::hex(0x2E2420);
const FIRELIGHT: Color = Color::hex(0xB4561E);
const TIMBER: (Color, Color) = (Color::hex(0x2E1C0C), Color::hex(0x573618));

/// The furnace, the anvil and the trough are placed by their left edges on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub(crate) size: Size,
    pub(crate) fits: bool,
    pub(crate) floor: i32,
    pub(crate) furnace: Point,
    pub(crate) anvil: Point,
    pub(crate) trough: Point,
}

impl Room {
    pub(crate) fn new(size: Size) -> Self {
        let holds = |least: Size| size.width >= least.width && size.height >= least.height;
        if holds(LEAST_UPRIGHT) && !holds(LEAST_WIDE) {
            return Self::upright(size);
        }

        let spare = (size.width - LEAST_WIDE.width).max(0);
        let spread = spare.min(MOST_SPREAD);
        let floor = size.height - 3 - ((size.height - 24) / 5).clamp(0, 12);
        let bellows = if spread >= 36 { 15 } else { spread / 8 };
        let gap = (spread - bellows) / 4;
        let furnace = Point::new((spare - spread) / 2 + bellows, floor);
        let anvil = furnace + (28 + gap, 0);
        let trough = anvil + (28 + gap, 0);
        Self { size, fits: holds(LEAST_WIDE), floor, furnace, anvil, trough }
    }

    fn upright(size: Size) -> Self {
        let least_floor = LEAST_UPRIGHT.height - FOREGROUND_ROWS - 5;
        let floor = least_floor + (size.height - LEAST_UPRIGHT.height) * 2 / 3;
        let furnace = Point::new((size.width - UPRIGHT_SPAN).max(0) / 2, floor);
        let (anvil, trough) = (furnace + (28, 0), furnace + (16, FOREGROUND_ROWS));
        Self { size, fits: true, floor, furnace, anvil, trough }
    }

    /// The row on which something lands that is let go in row `y`.
    pub(crate) fn ground_under(self, y: i32) -> i32 {
        if y > self.floor { self.trough.y } else { self.floor }
    }

    pub(crate) fn coals(self) -> Point {
        self.furnace + (14, -6)
    }

    pub(crate) fn sword_rest(self) -> Point {
        self.anvil + (6, -10)
    }

    pub(crate) fn hammer_rest(self) -> Point {
        self.anvil + (11, -14)
    }

    /// `glow` is a second light, the blade: its place and its strength from 0 to 1.
    pub(crate) fn draw(self, frame: &mut Frame, art: &Drawings, time: f32, glow: (Point, f32)) {
        match frame.colors() {
            ColorDepth::None | ColorDepth::Ansi16 => self.draw_bare_walls(frame),
            _ => self.draw_lit_walls(frame, time, glow),
        }
        for y in (0..self.floor - FURNACE_HEIGHT).rev().step_by(2) {
            frame.sprite((self.furnace.x, y - 1), &art.chimney);
        }
        self.draw_furniture(frame, art, time);
    }

    fn draw_bare_walls(self, frame: &mut Frame) {
        frame.fill((0, self.floor, self.size.width, 1), ('▀', Color::DARK_GREY));
        if frame.colors() == ColorDepth::Ansi16 {
            frame.shade(self.size, |at, cell| match masonry(at, self.floor) {
                (glyph, stone) if stone % 5 == 0 && at.y != self.floor => {
                    cell.with_glyph(glyph).with_fg(Color::DARK_GREY)
                }
                _ => cell,
            });
        }
    }

    fn draw_lit_walls(self, frame: &mut Frame, time: f32, (blade, glow): (Point, f32)) {
        // The light moves in a few steps, a few times a second, so a terminal has little to redraw.
        let flicker = 0.9 + (math::hash((time * 6.0) as i32, 0) % 3) as f32 * 0.04;
        let falloff = |at: Point, light: Point, reach: f32| {
            1.0 / (1.0 + (Vec2::from(at - light) * vec2(1.0, 2.0) / reach).length_squared())
        };
        frame.shade(self.size, |at, _| {
            let light = flicker * falloff(at, self.coals(), 24.0) + glow * falloff(at, blade, 11.0);
            let (glyph, stone) = masonry(at, self.floor);
            let base = if at.y < self.floor { STONE } else { EARTH };
            let color = base.mix(FIRELIGHT, (light * 24.0).floor() / 36.0);
            let color = color.scaled(0.72 + (stone % 4) as f32 * 0.06);
            Cell::new(glyph, color.scaled(0.5), color)
        });
        frame.effect((0, self.floor, self.size.width, 1), Effect::Fade(Color::BLACK, 0.35));
    }

    fn draw_furniture(self, frame: &mut Frame, art: &Drawings, time: f32) {
        let (width, has_roof) = (self.size.width, self.floor >= 25);
        let window = if self.trough.y > self.floor {
            self.anvil + (8, -31)
        } else {
            self.trough + (6, if has_roof { -13 } else { -12 })
        };
        hang(frame, window, &art.window);
        for peg in [6, 14] {
            frame.put(self.hammer_rest() + (peg, -1), ('╨', Color::LIGHT_GREY));
        }
        if has_roof {
            frame.shade((0, 1, width, 1), |at, _| {
                Style::from(TIMBER)
                    .cell(['─', '─', '·', ' ', '═'][math::hash(at.x / 3, 1) as usize % 5])
            });
            frame.animation((self.anvil.x + 1, 2), &art.lantern, time);
        }
        match self.floor {
            ..25 => {}
            25..31 => frame.sprite(self.anvil + (9, -20), &art.horseshoes),
            _ => {
                frame.sprite(self.anvil + (6, -22), &art.rack);
                hang(frame, window + (3, -10), &art.shield);
            }
        }
        if self.furnace.x >= 15 {
            frame.animation(self.furnace, &art.bellows, time);
            frame.sprite(self.furnace + (-13, -14), &art.shield);
        }
        let barrel = self.trough + (25, 0);
        if barrel.x + 12 <= width {
            frame.sprite(barrel, &art.barrel);
            frame.animation(barrel + (0, -6), &art.cat, time);
        }
    }
}

/// Draws something on the wall, unless the roof would cut it.
fn hang(frame: &mut Frame, at: Point, sprite: &Sprite) {
    if at.y > sprite.anchor().y {
        frame.sprite(at, sprite);
    }
}

/// The glyph of a wall of blocks or a floor of flags, and a number for the stone that it is in.
fn masonry(at: Point, floor: i32) -> (char, u32) {
    let depth = at.y - floor;
    let (course, along, length) = match depth {
        ..0 => (depth.div_euclid(2), at.x + depth.div_euclid(2) * 5, 10),
        _ => (depth, at.x + depth * 6, 14),
    };
    let glyph = match (along.rem_euclid(length), depth) {
        (0, ..0) => '│',
        (0, _) => '/',
        _ if depth >= 0 || depth % 2 != 0 => '_',
        _ => ' ',
    };
    (glyph, math::hash(along.div_euclid(length), course))
}
