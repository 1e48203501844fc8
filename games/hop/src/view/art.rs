//! Pictures, typed as a letter for each dot. They face right.

use super::TILE;
use glyphic::map::Viewport;
use glyphic::prelude::*;

type Picture = &'static [&'static str];

fn ink(letter: u8) -> Color {
    Color::hex(match letter {
        b'l' => 0xC0F868,
        b'G' => 0x78D840,
        b'g' => 0x389038,
        b'y' => 0xF8F0B0,
        b'w' => 0xFFFFFF,
        b'k' => 0x181020,
        b'R' => 0xF04848,
        b'r' => 0xA02040,
        b'B' => 0xB87840,
        b'b' => 0x684028,
        b'O' => 0xF09838,
        b'Y' => 0xFFD840,
        b'S' => 0xA8A8C0,
        b's' => 0x585070,
        b'c' => 0xA0F0E0,
        b'T' => 0x60C8B8,
        b't' => 0x287888,
        _ => return Color::TRANSPARENT,
    })
}

/// Draws a picture with the middle of its lower edge at a position.
pub(super) fn stamp(frame: &mut Frame, view: &Viewport, picture: Picture, at: Vec2, flipped: bool) {
    let (width, height) = (picture[0].len() as i32, picture.len() as i32);
    let foot = view.to_screen(Vec2::ZERO) * vec2(1.0, 2.0) + (at * TILE as f32).round();
    let area = Rect::at(Point::from(foot) - (width / 2, height), (width, height));

    frame.canvas(Dots::HalfBlock).shade(area, |dot| {
        let Point { x, y } = dot - area.origin();
        let x = if flipped { width - 1 - x } else { x };
        ink(picture[y as usize].as_bytes()[x as usize])
    });
}

/// Draws a word across the middle of the screen, in letters that bob. `top` is in dots.
pub(crate) fn letter(frame: &mut Frame, word: Picture, top: i32, scale: i32) {
    let (width, height) = (word[0].len() as i32, word.len() as i32);
    let (left, time) = ((frame.width() - width * scale) / 2, frame.time());
    let is_gap = |x: i32| word.iter().all(|row| row.as_bytes()[x as usize] == b'.');
    let has_color = frame.colors() > ColorDepth::None;
    let mut canvas = frame.canvas(Dots::HalfBlock);

    for is_shadow in [true, false] {
        for at in Rect::new(0, 0, width, height).points() {
            if word[at.y as usize].as_bytes()[at.x as usize] == b'.' {
                continue;
            }
            let letter = (0..at.x).filter(|&x| is_gap(x)).count() as f32;
            let bob = (2.5 * math::sin(3.0 * time - letter).max(0.0)) as i32;
            let area = Rect::at(at * scale + (left, top - bob), (scale, scale));
            if !has_color {
                canvas.fill(area, Color::WHITE);
            } else if is_shadow {
                canvas.fill(area.inset(-1, -1).offset((0, 1)), Color::hex(0x183830));
            } else {
                let down = |dot: Point| (dot.y - top + bob) as f32 / (height * scale) as f32;
                canvas.shade(area, |dot| Color::hex(0xF0FF98).mix(Color::hex(0x40B848), down(dot)));
            }
        }
    }
}

#[rustfmt::skip]
pub(super) const FROG: Picture = &[
    ".wk.wk",
    ".lGGGG",
    "lGGGGG",
    "GGGyyy",
    "gg.g.g",
];

#[rustfmt::skip]
pub(super) const FROG_BLINKING: Picture = &[
    ".gg.gg",
    ".lGGGG",
    "lGGGGG",
    "GGGyyy",
    "gg.g.g",
];

#[rustfmt::skip]
pub(super) const FROG_LEAPING: Picture = &[
    ".wk.wk",
    ".lGGGG",
    ".GGGGG",
    ".GGyyg",
    "gG....",
    "g.....",
];

#[rustfmt::skip]
pub(super) const FROG_FALLING: Picture = &[
    ".wk.wk",
    ".lGGGG",
    "gGGGGG",
    ".GGyyy",
    ".g...g",
];

#[rustfmt::skip]
pub(super) const FROGLET: Picture = &[
    "k.k.",
    "lGGG",
    "Gyyg",
];

#[rustfmt::skip]
pub(super) const FROGLET_LEAPING: Picture = &[
    "k.k.",
    "lGGG",
    "Gyy.",
    "g..g",
];

#[rustfmt::skip]
pub(super) const MUSHROOM: Picture = &[
    ".RRwR.",
    "RwRRRw",
    "rrrrrr",
    "..yy..",
];

#[rustfmt::skip]
pub(super) const MUSHROOM_PRESSED: Picture = &[
    ".RRRwRR.",
    "RwRrrrRw",
];

#[rustfmt::skip]
pub(super) const LANTERN: Picture = &[
    "..bb..",
    ".bbbb.",
    ".bssb.",
    ".bssb.",
    ".bbbb.",
    "..Bb..",
    "..Bb..",
    "..Bb..",
];

#[rustfmt::skip]
pub(super) const LANTERN_LIT: Picture = &[
    "..bb..",
    ".BBBB.",
    ".OwwO.",
    ".OYYO.",
    ".BBBB.",
    "..Bb..",
    "..Bb..",
    "..Bb..",
];

#[rustfmt::skip]
pub(super) const GATE: Picture = &[
    "...GSSG...",
    ".GSSSSSSG.",
    ".SSccccSs.",
    "SSccwwccSs",
    "SscwwwwcSs",
    "GscwwwwcSs",
    "SscwwwwcSG",
    "SscwwwwcSs",
    "SscwwwwcSs",
    "SscwwwwcSs",
];

#[rustfmt::skip]
pub(super) const LOG: Picture = &[
    "yBBBGGBBBBBy",
    "ObbbbbbbbbbO",
];

#[rustfmt::skip]
pub(crate) const HOP: Picture = &[
    "##..##..####..#####.",
    "##..##.##..##.##..##",
    "##..##.##..##.##..##",
    "######.##..##.#####.",
    "##..##.##..##.##....",
    "##..##.##..##.##....",
    "##..##..####..##....",
];

#[rustfmt::skip]
pub(crate) const HOME: Picture = &[
    "##..##..####..##...##.#####",
    "##..##.##..##.###.###.##...",
    "##..##.##..##.#######.##...",
    "######.##..##.##.#.##.####.",
    "##..##.##..##.##...##.##...",
    "##..##.##..##.##...##.##...",
    "##..##..####..##...##.#####",
];

#[rustfmt::skip]
pub(super) const BEETLE: [Picture; 2] = [&[
    ".RRR..",
    "RwRRkw",
    "rrrrkk",
    "O.O.O.",
], &[
    ".RRR..",
    "RwRRkw",
    "rrrrkk",
    ".O.O.O",
]];

#[rustfmt::skip]
pub(super) const HEDGEHOG: [Picture; 2] = [&[
    ".S.S...",
    "SbSbS..",
    ".bbbOk.",
    "SbbbOOR",
    ".O..O..",
], &[
    ".S.S...",
    "SbSbS..",
    ".bbbOk.",
    "SbbbOOR",
    "..O..O.",
]];

#[rustfmt::skip]
pub(super) const WASP: [Picture; 2] = [&[
    ".cc...",
    "..cc..",
    "bYbYYw",
    ".YbYY.",
], &[
    "......",
    "ccc...",
    "bYbYYw",
    ".YbYY.",
]];

#[rustfmt::skip]
pub(super) const PIKE: [Picture; 2] = [&[
    "w.w.",
    "TwTT",
    "TkTt",
    "TTTt",
    ".Tt.",
    "T..t",
], &[
    "T..t",
    ".Tt.",
    "TTTt",
    "TkTt",
    "TwTT",
    "w.w.",
]];
