//! Box-drawing lines, which join where they meet.

use glyphic::prelude::*;

// A glyph's arms, as the bits of its place in the tables below.
const LEFT: usize = 1;
const RIGHT: usize = 2;
const UP: usize = 4;
const DOWN: usize = 8;
const ACROSS: usize = LEFT | RIGHT;
const ALONG: usize = UP | DOWN;

/// The glyphs for horizontal lines of one kind and vertical lines of another.
const TABLES: [(Lines, Lines, &str); 8] = [
    (Lines::Single, Lines::Single, "────│┘└┴│┐┌┬│┤├┼"),
    (Lines::Double, Lines::Double, "════║╝╚╩║╗╔╦║╣╠╬"),
    (Lines::Heavy, Lines::Heavy, "━━━━┃┛┗┻┃┓┏┳┃┫┣╋"),
    (Lines::Round, Lines::Round, "────│╯╰┴│╮╭┬│┤├┼"),
    (Lines::Ascii, Lines::Ascii, "----|+++|+++|+++"),
    (Lines::Double, Lines::Single, "════│╛╘╧│╕╒╤│╡╞╪"),
    (Lines::Single, Lines::Double, "────║╜╙╨║╖╓╥║╢╟╫"),
    (Lines::Heavy, Lines::Single, "━━━━│┙┕┷│┑┍┯│┥┝┿"),
];

/// What a box is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    Single,
    Double,
    Round,
    Heavy,
    Ascii,
    /// The brush's own glyph.
    Glyph,
}

impl Lines {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Single => Self::Double,
            Self::Double => Self::Round,
            Self::Round => Self::Heavy,
            Self::Heavy => Self::Ascii,
            Self::Ascii => Self::Glyph,
            Self::Glyph => Self::Single,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        ["┌─ Single", "╔═ Double", "╭─ Round", "┏━ Heavy", "+- ASCII", "██ Glyph"][self as usize]
    }

    /// The glyph at a place on the edge of a box, joined to the `old` one there.
    pub(super) fn join(self, area: Rect, at: Point, old: char) -> Option<char> {
        let arms = arms_at(area, at);
        let (old_arms, old_across, old_along) = arms_of(old).unwrap_or((0, self, self));
        let (all, plain) = (arms | old_arms, if self == Self::Round { Self::Single } else { self });

        // A line that passes through keeps its kind, unless the box runs along it.
        let kind = |axis, old| {
            let stays = old_arms & axis != 0 && arms & axis != axis;
            if stays && (old_arms & axis == axis || arms & axis == 0) { old } else { plain }
        };
        let kinds = (kind(ACROSS, old_across), kind(ALONG, old_along));
        let kinds = if kinds == (plain, plain) { (self, self) } else { kinds };
        let table = |kinds| TABLES.iter().find(|table| (table.0, table.1) == kinds);
        table(kinds).or(table((self, self)))?.2.chars().nth(all)
    }
}

fn arms_at(area: Rect, at: Point) -> usize {
    let is_on_row = at.y == area.y || at.y == area.bottom() - 1;
    let is_on_column = at.x == area.x || at.x == area.right() - 1;
    let arms = [
        (LEFT, is_on_row && at.x > area.x),
        (RIGHT, is_on_row && at.x < area.right() - 1),
        (UP, is_on_column && at.y > area.y),
        (DOWN, is_on_column && at.y < area.bottom() - 1),
    ];
    arms.into_iter().filter(|arm| arm.1).map(|arm| arm.0).sum()
}

/// A glyph's arms, and the kinds of its horizontal and its vertical ones.
fn arms_of(glyph: char) -> Option<(usize, Lines, Lines)> {
    TABLES.iter().find_map(|&(across, along, glyphs)| {
        // A straight line stands for its stubs too, and comes after them.
        let from_end = glyphs.chars().rev().position(|other| other == glyph)?;
        Some(((ACROSS | ALONG) - from_end, across, along))
    })
}
