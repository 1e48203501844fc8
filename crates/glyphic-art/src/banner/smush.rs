//! FIGlet's rules for how close a letter moves to the one before it.

use super::{HARD_BLANK, Letter};
use glyphic_core::Cell;

/// The bits of a FIGlet header's full layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout(pub(super) i32);

const EQUAL: i32 = 1;
const UNDERSCORE: i32 = 2;
const HIERARCHY: i32 = 4;
const OPPOSITE_PAIR: i32 = 8;
const BIG_X: i32 = 16;
const HARD_BLANKS: i32 = 32;
const RULES: i32 = 63;
/// Letters move until they touch.
const KERN: i32 = 64;
/// Letters move one column further, where the rules can merge what meets.
const SMUSH: i32 = 128;

/// Of two strokes from different classes, the later class wins.
const CLASSES: [&str; 6] = ["|", "/\\", "[]", "{}", "()", "<>"];

impl Layout {
    pub(super) const FULL_WIDTH: Self = Self(0);

    /// From a header that has only the older field.
    pub(super) fn from_old(old: i32) -> Self {
        match old {
            ..0 => Self::FULL_WIDTH,
            0 => Self(KERN),
            rules => Self(rules & RULES & !HARD_BLANKS | SMUSH),
        }
    }

    fn has(self, bits: i32) -> bool {
        self.0 & bits != 0
    }

    /// Adds a letter to the end of rows that are all of one length.
    pub(super) fn append(self, rows: &mut [Vec<Cell>], letter: &Letter, previous_width: usize) {
        let is_narrow = previous_width < 2 || letter.width < 2;
        let overlaps = rows.iter().enumerate().map(|(y, row)| self.room(row, letter, y, is_narrow));
        let overlap = overlaps.min().unwrap_or(0).min(letter.width);

        for (y, row) in rows.iter_mut().enumerate() {
            let length = row.len();
            for x in 0..letter.width {
                let cell = letter.cell(x, y);
                if x >= overlap {
                    row.push(cell);
                } else if let Some(left) = (length + x).checked_sub(overlap).map(|at| &mut row[at])
                    && let Some(glyph) = self.merge(left.glyph(), cell.glyph())
                {
                    *left = cell.with_glyph(glyph);
                }
            }
        }
    }

    /// How many columns one row of a letter can move left.
    fn room(self, row: &[Cell], letter: &Letter, y: usize, is_narrow: bool) -> usize {
        if !self.has(KERN | SMUSH) {
            return 0;
        }
        let trailing =
            row.iter().rev().take(letter.width).take_while(|it| it.glyph() == ' ').count();
        let leading = (0..letter.width).take_while(|&x| letter.cell(x, y).glyph() == ' ').count();
        let left = row.iter().nth_back(trailing).map(|cell| cell.glyph());
        let right = letter.cell(leading, y).glyph();
        let merges = !is_narrow && left.is_some_and(|left| self.merge(left, right).is_some());
        trailing + leading + usize::from(merges)
    }

    /// The one character that two become, if the rules allow it.
    fn merge(self, left: char, right: char) -> Option<char> {
        let class = |glyph| CLASSES.iter().position(|class| class.contains(glyph));
        match (left, right) {
            (' ', other) | (other, ' ') => Some(other),
            _ if !self.has(SMUSH) => None,
            (other, HARD_BLANK) if !self.has(RULES) => Some(other),
            _ if !self.has(RULES) => Some(right),
            (HARD_BLANK, HARD_BLANK) if self.has(HARD_BLANKS) => Some(HARD_BLANK),
            (HARD_BLANK, _) | (_, HARD_BLANK) => None,
            _ if left == right && self.has(EQUAL) => Some(left),
            ('_', other) | (other, '_') if self.has(UNDERSCORE) && class(other).is_some() => {
                Some(other)
            }
            ('[', ']') | (']', '[') | ('{', '}') | ('}', '{') | ('(', ')') | (')', '(') => {
                self.has(OPPOSITE_PAIR).then_some('|')
            }
            ('/', '\\') => self.has(BIG_X).then_some('|'),
            ('\\', '/') => self.has(BIG_X).then_some('Y'),
            ('>', '<') => self.has(BIG_X).then_some('X'),
            _ => {
                let (left_class, right_class) = (class(left)?, class(right)?);
                let winner = if left_class > right_class { left } else { right };
                (self.has(HIERARCHY) && left_class != right_class).then_some(winner)
            }
        }
    }
}
