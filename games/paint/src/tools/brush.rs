//! What a tool leaves in a cell.

use super::{Lines, Tool};
use glyphic::prelude::*;

const RAINBOW: [Color; 6] = [
    Color::LIGHT_RED,
    Color::YELLOW,
    Color::LIGHT_GREEN,
    Color::LIGHT_CYAN,
    Color::LIGHT_BLUE,
    Color::LIGHT_MAGENTA,
];
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

/// One of the three things that a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Glyph,
    Fg,
    Bg,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    pub(crate) glyph: char,
    pub(crate) fg: Color,
    pub(crate) bg: Color,
    pub(crate) blinks: bool,
    /// Random letters in place of the glyph, and a rainbow in place of the foreground.
    pub(crate) is_random: bool,
    pub(crate) is_rainbow: bool,
    /// Which parts of a cell it changes.
    pub(crate) parts: [bool; 3],
    /// In rows beyond the middle one.
    pub(crate) radius: i32,
    pub(crate) is_filled: bool,
    /// Whether shapes and fills are in half blocks.
    pub(crate) has_halves: bool,
    pub(crate) lines: Lines,
}

impl Brush {
    pub(crate) const LARGEST_RADIUS: i32 = 8;
    pub(crate) const FIRST: Self = Self {
        glyph: '█',
        fg: Color::LIGHT_CYAN,
        bg: Color::TRANSPARENT,
        blinks: false,
        is_random: false,
        is_rainbow: false,
        parts: [true; 3],
        radius: 0,
        is_filled: false,
        has_halves: false,
        lines: Lines::Single,
    };

    pub(crate) fn changes(self, part: Part) -> bool {
        self.parts[part as usize]
    }

    pub(crate) fn is_in_halves(self, tool: Tool) -> bool {
        tool == Tool::Half || (self.has_halves && (tool.is_shape() || tool == Tool::Fill))
    }

    pub(crate) fn color(self, part: Part) -> Color {
        if part == Part::Bg { self.bg } else { self.fg }
    }

    pub(crate) fn set_color(&mut self, part: Part, color: Color) {
        if part == Part::Bg {
            self.bg = color;
        } else {
            (self.fg, self.is_rainbow) = (color, false);
        }
    }

    /// The points of a round dab. A cell is twice as tall as it is wide, and a half is square.
    pub(crate) fn dab(self, middle: Point, is_in_halves: bool) -> impl Iterator<Item = Point> {
        let stretch = if is_in_halves { 1 } else { 2 };
        let reach = self.radius * stretch;
        let square = Rect::new(-reach, -self.radius, 2 * reach + 1, 2 * self.radius + 1);
        let is_inside =
            move |at: &Point| at.x.pow(2) + (stretch * at.y).pow(2) <= reach * (reach + 1);
        square.points().filter(is_inside).map(move |at| middle + at)
    }

    pub(crate) fn next_glyph(self, rng: &mut Rng) -> char {
        if !self.is_random {
            return self.glyph;
        }
        let first = if rng.chance(0.5) { b'a' } else { b'A' };
        rng.range(first..first + 26).into()
    }

    pub(crate) fn ink(self, at: Point) -> Color {
        let stripe = (at.x / 2 + at.y).div_euclid(3).rem_euclid(RAINBOW.len() as i32);
        if self.is_rainbow { RAINBOW[stripe as usize] } else { self.fg }
    }

    pub(crate) fn cell(self, glyph: char, at: Point) -> Cell {
        Cell::new(glyph, self.ink(at), self.bg).with_blink(self.blinks)
    }

    /// `old`, with those parts of `new` that the brush changes.
    pub(crate) fn blend(self, old: Cell, new: Cell) -> Cell {
        let [has_glyph, has_fg, has_bg] = self.parts;
        let shape = if has_glyph { new } else { old };
        // A glyph needs some colour to show in, and an empty cell has nothing to colour.
        let fg = match (has_glyph, old.fg().is_transparent()) {
            (true, true) => new.fg(),
            (false, true) => old.fg(),
            (_, false) if has_fg => new.fg(),
            (_, false) => old.fg(),
        };
        let cell = shape.with_fg(fg).with_bg(if has_bg { new.bg() } else { old.bg() });
        if cell.glyph() == ' ' && cell.bg().is_transparent() { Cell::TRANSPARENT } else { cell }
    }

    /// A cell one shade denser, or lighter. A new colour is shaded in over the one that was there.
    pub(crate) fn shaded(self, old: Cell, at: Point, is_lighter: bool) -> Cell {
        let level = SHADES.iter().position(|&shade| shade == old.glyph()).unwrap_or(0);
        if is_lighter {
            let lighter = old.with_glyph(SHADES[level.saturating_sub(1)]);
            return self.blend(old, if level == 0 { old } else { lighter });
        }

        let is_same_ink = old.fg() == self.ink(at) || !self.changes(Part::Fg);
        let under = if !is_same_ink && level > SHADES.len() / 2 { old.fg() } else { old.bg() };
        let level = if is_same_ink { (level + 1).min(SHADES.len() - 1) } else { 1 };
        self.blend(old, self.cell(SHADES[level], at).with_bg(self.bg.or(under)))
    }

    /// A cell with one half in a colour. Without the glyph only an inked half takes it, and without
    /// the foreground a half takes the colour that the cell has.
    pub(crate) fn halved(self, old: Cell, is_lower: bool, color: Color) -> Cell {
        let mut halves = halves_of(old);
        let half = &mut halves[usize::from(is_lower)];
        let is_inked =
            !half.is_transparent() && (*half != Color::BLACK || old.fg() == Color::BLACK);
        if color.is_transparent() {
            *half = self.bg;
        } else if !self.changes(Part::Glyph) && !is_inked {
            return old;
        } else {
            *half = if self.changes(Part::Fg) { color } else { old.fg().or(color) };
        }
        Cell::from_halves(halves[0], halves[1])
    }
}

/// The upper and the lower colour. Any glyph but a block counts for nothing.
pub(super) fn halves_of(cell: Cell) -> [Color; 2] {
    let (fg, bg) = (cell.fg().or(cell.bg()), cell.bg());
    match cell.glyph() {
        '█' => [fg, fg],
        '▀' => [fg, bg],
        '▄' => [bg, fg],
        _ => [bg, bg],
    }
}
