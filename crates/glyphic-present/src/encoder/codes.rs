//! Escape codes, written with no formatting and few branches.
//!
//! A piece of a fixed size goes into a buffer that is already long enough, and the length then
//! advances by its true length. A code that isn't needed is written all the same and then taken
//! back, which is quicker than a branch that can't be guessed.

use glyphic_core::ColorDepth;
use std::hint::select_unpredictable;

/// Up to seven bytes, with their number in the eighth.
pub(super) type Piece = [u8; 8];

/// A colour or a place that matches no real one.
pub(super) const UNKNOWN: u32 = u32::MAX;

const fn decimal(number: usize, after: u8) -> Piece {
    let digits = if number == 0 { 1 } else { number.ilog10() as usize + 1 };
    let mut piece = [after; 8];
    let (mut place, mut rest) = (digits, number);
    while place > 0 {
        place -= 1;
        piece[place] = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    piece[7] = digits as u8 + 1;
    piece
}

/// `0;` to `255;`.
static PARAMETERS: [Piece; 256] = {
    let mut pieces = [[0; 8]; 256];
    let mut number = 0;
    while number < 256 {
        pieces[number] = decimal(number, b';');
        number += 1;
    }
    pieces
};

/// Moves to the right by up to 255 columns. The first is empty, and the second needs no number.
static STEPS_RIGHT: [Piece; 256] = {
    let mut pieces = [[0; 8]; 256];
    pieces[1] = *b"\x1b[C\0\0\0\0\x03";
    let mut columns = 2;
    while columns < 256 {
        let [first, second, third, fourth, .., length] = decimal(columns, b'C');
        pieces[columns] = [0x1B, b'[', first, second, third, fourth, 0, length + 2];
        columns += 1;
    }
    pieces
};

/// Up to 15 bytes, with their number in the last.
type LongPiece = [u8; 16];

const fn long(text: &[u8]) -> LongPiece {
    let mut piece = [0; 16];
    piece.split_at_mut(text.len()).0.copy_from_slice(text);
    piece[15] = text.len() as u8;
    piece
}

const fn with_parameter(mut piece: LongPiece, number: usize) -> LongPiece {
    let (parameter, mut byte) = (decimal(number, b';'), 0);
    while byte < parameter[7] as usize {
        piece[piece[15] as usize] = parameter[byte];
        piece[15] += 1;
        byte += 1;
    }
    piece
}

const fn with_each_parameter(text: &[u8]) -> [LongPiece; 256] {
    let (mut pieces, mut number) = ([[0; 16]; 256], 0);
    while number < 256 {
        pieces[number] = with_parameter(long(text), number);
        number += 1;
    }
    pieces
}

/// How a foreground and a background start, up to their first number.
type Starts = [[LongPiece; 256]; 2];
static TRUE_STARTS: Starts = [with_each_parameter(b"\x1b[38;2;"), with_each_parameter(b"48;2;")];
static STARTS_OF_256: Starts = [with_each_parameter(b"\x1b[38;5;"), with_each_parameter(b"48;5;")];

/// The foreground codes of the 16 colours in VGA order, where blue and red are swapped.
const SGR_OF_VGA: [usize; 16] = [30, 34, 32, 36, 31, 35, 33, 37, 90, 94, 92, 96, 91, 95, 93, 97];
/// Among the 16 colours, the one that needs no code.
const SAME: usize = 16;

/// A whole sequence for each foreground and background of the 16 or [`SAME`].
static PAIRS_OF_16: [[LongPiece; 17]; 17] = {
    let (mut pairs, mut pair) = ([[long(b""); 17]; 17], 0);
    // The last pair stays empty.
    while pair < SAME * 17 + SAME {
        let (fg, bg, mut codes) = (pair / 17, pair % 17, long(b"\x1b["));
        if fg != SAME {
            codes = with_parameter(codes, SGR_OF_VGA[fg]);
        }
        if bg != SAME {
            codes = with_parameter(codes, SGR_OF_VGA[bg] + 10);
        }
        codes[codes[15] as usize - 1] = b'm';
        pairs[fg][bg] = codes;
        pair += 1;
    }
    pairs
};

/// With this much room a cell's pieces need no check, even if each claimed 255 bytes.
pub(super) const ROOM: usize = 9 * 256;

/// A foreground and a background, as a [`ColorMap`](crate::ColorMap) gives them.
pub(super) type Colors = (u32, u32);

/// A column and a row.
pub(super) type Place = (usize, usize);

pub(super) struct Out<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) length: usize,
}

impl Out<'_> {
    #[inline(always)]
    pub(super) fn text(&mut self, text: &[u8]) {
        self.bytes[self.length..self.length + text.len()].copy_from_slice(text);
        self.length += text.len();
    }

    #[inline(always)]
    pub(super) fn piece<const N: usize>(&mut self, piece: &[u8; N]) {
        self.bytes[self.length..self.length + N].copy_from_slice(piece);
        self.length += usize::from(piece[N - 1]);
    }

    /// A sequence of some numbers and a letter.
    #[inline(always)]
    pub(super) fn sequence<const N: usize>(&mut self, numbers: [usize; N], letter: u8) {
        self.text(b"\x1b[");
        for number in numbers {
            match PARAMETERS.get(number) {
                Some(piece) => self.piece(piece),
                None => self.piece(&decimal(number, b';')),
            }
        }
        self.bytes[self.length - 1] = letter;
    }

    #[inline(always)]
    pub(super) fn step_right(&mut self, columns: u8) {
        self.piece(&STEPS_RIGHT[usize::from(columns)]);
    }

    #[inline(always)]
    pub(super) fn move_cursor(&mut self, from: Place, (column, row): Place) {
        match u8::try_from(column.wrapping_sub(from.0)) {
            Ok(columns) if row == from.1 => self.step_right(columns),
            _ if column == 0 => self.sequence([row + 1], b'H'),
            _ => self.sequence([row + 1, column + 1], b'H'),
        }
    }

    /// Sets the colours that differ. `depth` should be a constant.
    #[inline(always)]
    pub(super) fn change_colors(&mut self, from: Colors, (fg, bg): Colors, depth: ColorDepth) {
        let (is_new_fg, is_new_bg) = (fg != from.0, bg != from.1);
        if depth == ColorDepth::Ansi16 {
            let fg = select_unpredictable(is_new_fg, fg as usize % 16, SAME);
            let bg = select_unpredictable(is_new_bg, bg as usize % 16, SAME);
            return self.piece(&PAIRS_OF_16[fg][bg]);
        }

        let start = self.length;
        self.color(fg, 0, depth);
        self.length = select_unpredictable(is_new_fg, self.length, start + b"\x1b[".len());

        let middle = self.length;
        self.color(bg, 1, depth);
        let end = select_unpredictable(is_new_bg, self.length, middle);

        self.bytes[end - 1] = b'm';
        self.length = select_unpredictable(end == start + b"\x1b[".len(), start, end);
    }

    /// `layer` is 0 for a foreground and 1 for a background.
    #[inline(always)]
    fn color(&mut self, color: u32, layer: usize, depth: ColorDepth) {
        let channel = |shift: u32| usize::from((color >> shift) as u8);
        if depth == ColorDepth::True {
            self.piece(&TRUE_STARTS[layer][channel(16)]);
            self.piece(&PARAMETERS[channel(8)]);
            self.piece(&PARAMETERS[channel(0)]);
        } else {
            self.piece(&STARTS_OF_256[layer][channel(0)]);
        }
    }
}
