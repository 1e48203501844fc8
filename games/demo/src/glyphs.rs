//! A seaside in which the cells stand still and the font moves.
//!
//! Each glyph replaces a character that looks a little like it, which is what a terminal shows.

use crate::lettering::Lettering;
use glyphic::Glyph;
use glyphic::prelude::*;

const CELL: Size = Size::new(8, 16);
/// A wave is four cells long.
const CRESTS: [char; 4] = ['~', '^', '¬', '_'];
const RIPPLES: char = '≈';
const GULL: char = 'v';
const STAR: char = '*';
const FISH: [char; 3] = ['}', '<', '>'];

const WINGS: [&str; 2] = [
    "........ #......# .#....#. ..#..#.. ...##... ........ ........ ........",
    "........ ........ ........ .##..##. #..##..# ........ ........ ........",
];
const FISH_PICTURE: [&str; 8] = [
    "..........#####.........",
    "##.....###########......",
    ".###.##############.##..",
    "..#################.####",
    "..######################",
    ".###.###############....",
    "##.....##############...",
    "...........###..........",
];

pub(crate) fn redefine(ctx: &mut Context, tick: u32) {
    let mut define = |glyph, ink: &dyn Fn(Point) -> bool| {
        if let Ok(picture) = Glyph::from_fn(CELL, ink) {
            ctx.set_glyph(glyph, picture);
        }
    };
    let drift = (tick / 3) as i32;
    for (glyph, column) in CRESTS.into_iter().zip(0..) {
        let height =
            |x: i32| 9.0 + 4.5 * math::sin((x + column * 8 + drift) as f32 / 32.0 * math::TAU);
        define(glyph, &|at| at.y as f32 > height(at.x));
    }
    define(RIPPLES, &|at| at.y % 8 == 3 + (at.x + drift / 2 + at.y / 8 * 4) / 4 % 2);
    let glint = (tick / 8 % 6).abs_diff(3);
    define(STAR, &|at| (at.x == 3 || at.y == 8) && at.x.abs_diff(3) + at.y.abs_diff(8) <= glint);
    for (glyph, column) in FISH.into_iter().zip(0..) {
        let flick = |x: i32| if x < 5 { (tick / 10 % 2) as i32 } else { 0 };
        let lit = |x: i32, y: i32| {
            FISH_PICTURE
                .get((y - 4 - flick(x)) as usize)
                .is_some_and(|row| row.as_bytes()[x as usize] == b'#')
        };
        define(glyph, &|at| lit(at.x + column * 8, at.y));
    }
    if let Ok(picture) = Glyph::from_text(WINGS[(tick / 15 % 2) as usize]) {
        ctx.set_glyph(GULL, picture);
    }
}

pub(crate) fn seaside(frame: &mut Frame, lettering: &Lettering, time: f32) {
    const SEA_LEVEL: i32 = 14;
    let (sky, sea) = (|y: i32| Color::indexed(16 + y as u8), |y: i32| Color::indexed(64 + y as u8));
    for y in 0..24 {
        let dusk =
            Color::hex(0x100828).mix(Color::hex(0xF07858), (y as f32 / SEA_LEVEL as f32).powi(2));
        frame.palette_mut().set(16 + y as u8, dusk);
        frame.palette_mut().set(
            64 + y as u8,
            Color::hex(0x1860B0).mix(Color::hex(0x041840), (y - SEA_LEVEL) as f32 / 9.0),
        );
    }
    frame.shade(frame.bounds(), |at, _| match (at.y - SEA_LEVEL, math::hash(at.x, at.y)) {
        (..-5, luck) if luck % 30 == 0 => Cell::new(STAR, Color::WHITE, sky(at.y)),
        (..0, _) => sky(at.y).into(),
        (0, _) => Cell::new(CRESTS[at.x as usize % 4], sea(at.y), sky(at.y)),
        _ if math::hash((at.x + at.y * 3) / 5, at.y).is_multiple_of(5) => {
            Cell::new(RIPPLES, Color::CYAN, sea(at.y))
        }
        _ => sea(at.y).into(),
    });
    for index in 0..9 {
        let travel =
            |speed: f32| (index * 29 + (time * speed * (1.0 + index as f32 / 9.0)) as i32) % 84 - 3;
        frame.put((79 - travel(3.0), 10 + index % 3), (GULL, Color::WHITE));
        let color = [Color::YELLOW, Color::LIGHT_RED, Color::LIGHT_GREEN][index as usize % 3];
        for (glyph, x) in FISH.into_iter().zip(travel(2.0)..) {
            frame.put((x, 16 + index * 5 % 8), (glyph, color));
        }
    }
    lettering.logo(frame, Point::new(40, 5));
}
