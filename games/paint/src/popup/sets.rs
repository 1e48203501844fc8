//! The glyphs on the function keys.

use crate::command::SLOT_KEYS;

const SETS: [&str; 12] = [
    "░▒▓█▀▄▌▐■·",
    "┌┐└┘─│├┤┴┬",
    "╔╗╚╝═║╠╣╩╦",
    "╒╕╘╛═│╞╡╧╤",
    "╓╖╙╜─║╟╢╨╥",
    "╭╮╰╯╱╲╳┼╬╪",
    "▘▝▖▗▚▞▛▜▙▟",
    "▁▂▃▅▆▇▏▎▊▉",
    "☺☻♥♦♣♠•○◘◙",
    "▲▼◄►↑↓←→↕↔",
    "«»≡≈°∙√☼♪♫",
    ".:-=+*#%@/",
];

type Set = [char; SLOT_KEYS.len()];

pub(crate) struct GlyphSets {
    sets: [Set; SETS.len()],
    current: usize,
}

impl GlyphSets {
    pub(crate) fn new() -> Self {
        let set =
            |glyphs: &str| std::array::from_fn(|slot| glyphs.chars().nth(slot).unwrap_or(' '));
        Self { sets: SETS.map(set), current: 0 }
    }

    pub(crate) fn current(&self) -> &Set {
        &self.sets[self.current]
    }

    pub(crate) fn step(&mut self, by: i32) {
        self.current = (self.current as i32 + by).rem_euclid(SETS.len() as i32) as usize;
    }

    pub(super) fn assign(&mut self, slot: usize, glyph: char) {
        self.sets[self.current][slot] = glyph;
    }
}
