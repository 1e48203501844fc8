//! A grid's changes as escape codes.
//!
//! The loop writes fixed-size pieces into a buffer that is already long enough and then advances
//! by their true length, so that it neither formats nor grows anything.

use crate::diff::Diff;
use crate::{ColorMap, Level};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Palette, Point, Size, cp437, look};
use std::ops::Range;

/// Mode 2026 makes the frame appear at once, where it is supported.
const BEGIN: &[u8] = b"\x1b[?2026h";
const END: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[0m\x1b[2J";
/// More than a move, both colours, both attributes and a pinned glyph take together.
const MOST_BYTES_A_CELL: usize = 96;
const CACHED_GLYPHS: usize = 4096;
const UNKNOWN: u32 = u32::MAX;

/// Up to seven bytes, with their number in the eighth.
type Piece = [u8; 8];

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

/// Moves to the right by up to 255 columns. The first is empty.
static STEPS_RIGHT: [Piece; 256] = {
    let mut pieces = [[0; 8]; 256];
    let mut columns = 1;
    while columns < 256 {
        let [first, second, third, fourth, .., length] = decimal(columns, b'C');
        pieces[columns] = [0x1B, b'[', first, second, third, fourth, 0, length + 2];
        columns += 1;
    }
    pieces
};

/// The foreground codes of the 16 colours in VGA order, where blue and red are swapped.
const SGR_OF_VGA: [u8; 16] = [30, 34, 32, 36, 31, 35, 33, 37, 90, 94, 92, 96, 91, 95, 93, 97];

/// Turns each frame into the bytes that change the last one into it.
///
/// It expects autowrap to be off, and nothing else to write to the terminal in between.
#[derive(Debug)]
pub struct Encoder {
    diff: Diff,
    level: Level,
    colors: ColorMap,
    /// The glyphs that need no closer look, and their UTF-8.
    glyphs: Box<[(u32, Piece); CACHED_GLYPHS]>,
    /// The sizes of the grid and of the terminal in the last frame.
    sizes: Option<(Size, Size)>,
    pen: Pen,
    bright_is_bold: bool,
    caret: Option<Point>,
    bytes: Vec<u8>,
}

/// What the terminal would draw with next, and where.
#[derive(Clone, Copy, Debug)]
struct Pen {
    fg: u32,
    bg: u32,
    blink: bool,
    underline: bool,
    column: usize,
    row: usize,
}

impl Pen {
    const RESET: Self = Self {
        fg: UNKNOWN,
        bg: UNKNOWN,
        blink: false,
        underline: false,
        column: 0,
        row: usize::MAX,
    };
}

impl Encoder {
    /// An encoder for a terminal of that colour depth.
    pub fn new(depth: ColorDepth) -> Self {
        Self {
            diff: Diff::default(),
            level: Level::default(),
            colors: ColorMap::new(depth),
            glyphs: Box::new([(UNKNOWN, [0; 8]); CACHED_GLYPHS]),
            sizes: None,
            pen: Pen::RESET,
            bright_is_bold: false,
            caret: None,
            bytes: Vec::new(),
        }
    }

    /// For the Linux console, which takes a bright colour as bold and stays so until it is told.
    #[must_use]
    pub fn with_bright_as_bold(mut self, bright_is_bold: bool) -> Self {
        self.bright_is_bold = bright_is_bold;
        self
    }

    /// Makes frames leave the hidden cursor in this cell of the grid, where an input method opens.
    pub fn set_caret(&mut self, caret: Option<Point>) {
        self.caret = caret;
    }

    /// Where a grid's top left cell goes. A smaller grid is centred and a larger one is cropped.
    pub fn origin(grid: Size, terminal: Size) -> Point {
        let margin = |inner: i32, outer: i32| (outer - inner).max(0) / 2;
        Point::new(margin(grid.width, terminal.width), margin(grid.height, terminal.height))
    }

    /// Makes the next frame clear the terminal and draw everything.
    pub fn invalidate(&mut self) {
        self.sizes = None;
    }

    /// How many cells the last frame changed.
    pub fn changed_cells(&self) -> usize {
        self.diff.count()
    }

    /// The bytes for a frame: none if it looks like the last.
    pub fn encode(&mut self, grid: &Grid, palette: &Palette, terminal: Size) -> &[u8] {
        let afresh = self.sizes.replace((grid.size(), terminal)) != Some((grid.size(), terminal));
        if afresh {
            self.diff.invalidate();
            self.pen = Pen::RESET;
            // Zeroed memory is mapped only as far as frames really reach.
            self.bytes = vec![0; (grid.size().area().min(terminal.area()) + 1) * MOST_BYTES_A_CELL];
        }
        self.diff.update(grid, palette, self.level);
        self.colors.set_palette(palette);

        let mut out = Out { bytes: &mut self.bytes, length: 0 };
        out.text(BEGIN);
        if afresh {
            out.text(CLEAR);
        }
        let (start, origin) = (out.length, Self::origin(grid.size(), terminal));
        let length = match self.colors.depth() {
            ColorDepth::True => self.write_changes::<3, false>(start, origin, terminal),
            ColorDepth::Ansi256 => self.write_changes::<2, false>(start, origin, terminal),
            ColorDepth::Ansi16 if self.bright_is_bold => {
                self.write_changes::<1, true>(start, origin, terminal)
            }
            ColorDepth::Ansi16 => self.write_changes::<1, false>(start, origin, terminal),
            ColorDepth::None => self.write_changes::<0, false>(start, origin, terminal),
        };
        let length = self.move_to_caret(length, origin, terminal);
        if length == BEGIN.len() {
            return &[];
        }
        self.bytes[length..][..END.len()].copy_from_slice(END);
        &self.bytes[..length + END.len()]
    }

    /// Gives the buffer's new length.
    fn move_to_caret(&mut self, length: usize, origin: Point, terminal: Size) -> usize {
        let inside = |place: i32, margin: i32, side: i32| {
            place.saturating_add(margin).min(side - 1).max(0) as usize
        };
        let Some(caret) = self.caret else { return length };
        let column = inside(caret.x, origin.x, terminal.width);
        let row = inside(caret.y, origin.y, terminal.height);

        let mut out = Out { bytes: &mut self.bytes, length };
        out.move_cursor(&self.pen, column, row);
        (self.pen.column, self.pen.row) = (column, row);
        out.length
    }

    /// `DEPTH` counts up from [`ColorDepth::None`]. Gives the buffer's new length.
    fn write_changes<const DEPTH: usize, const BRIGHT_IS_BOLD: bool>(
        &mut self,
        length: usize,
        origin: Point,
        terminal: Size,
    ) -> usize {
        let depth =
            [ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::True][DEPTH];
        let (columns, rows) = (terminal.width.max(0) as usize, terminal.height.max(0) as usize);
        let mut out = Out { bytes: &mut self.bytes, length };
        let (mut pen, glyphs) = (self.pen, &mut *self.glyphs);
        for run in self.diff.runs() {
            let (column, row) = (run.x + origin.x as usize, run.y + origin.y as usize);
            if column >= columns || row >= rows {
                continue;
            }
            let cells = &run.cells[..run.cells.len().min(columns - column)];
            out.move_cursor(&pen, column, row);
            (pen.column, pen.row) = (column + cells.len(), row);
            for place in cells {
                let cell = *place;
                let (shape, utf8) = glyphs[cell.shape() as usize % CACHED_GLYPHS];
                if shape == cell.shape() && !cell.fg().is_transparent() {
                    out.style::<BRIGHT_IS_BOLD>(&mut pen, cell, &self.colors, depth);
                    out.piece(&utf8);
                    continue;
                }

                remember_if_plain(cell, glyphs);
                // Each part is copied, so that the loop can keep its own in a register.
                let Pen { fg, bg, blink, underline, .. } = pen;
                let (cell, column) = as_text(&self.diff, place, origin.x as usize..columns);
                let mut ink = Pen { fg, bg, blink, underline, ..Pen::RESET };
                let rare = Out { bytes: out.bytes, length: out.length };
                out.length = rare.rare::<BRIGHT_IS_BOLD>(&mut ink, cell, &self.colors, column);
                (pen.fg, pen.bg, pen.blink, pen.underline) =
                    (ink.fg, ink.bg, ink.blink, ink.underline);
            }
        }
        self.pen = pen;
        out.length
    }
}

/// How a cell of a run shows and in which column, where the grid has these columns to lie in.
#[cold]
#[inline(never)]
fn as_text(diff: &Diff, cell: &Cell, columns: Range<usize>) -> (Cell, usize) {
    let (row, x) = diff.row_around(cell);
    (look::as_text(&row[..row.len().min(columns.len())], x), columns.start + x)
}

#[cold]
#[inline(never)]
fn remember_if_plain(cell: Cell, cache: &mut [(u32, Piece); CACHED_GLYPHS]) {
    let utf8 = utf8_if_plain(cell);
    if utf8[7] != 0 {
        cache[cell.shape() as usize % CACHED_GLYPHS] = (cell.shape(), utf8);
    }
}

/// The UTF-8 of a glyph that every terminal gives one cell. Any other has none.
#[cold]
fn utf8_if_plain(cell: Cell) -> Piece {
    let shown = look::as_text(&[cell.with_fg(Color::WHITE)], 0).glyph();
    let is_old = matches!(
        shown,
        ..'\u{500}' | '‐'..='›' | '─'..='◿' | '⠀'..='⣿' | '\u{1FB00}'..='\u{1FBAF}'
    );

    let mut piece = [0; 8];
    if look::fits(cell) && !cell.is_half() && (is_old || cp437::from_char(shown).is_some()) {
        piece[7] = shown.encode_utf8(&mut piece).len() as u8;
    }
    piece
}

struct Out<'a> {
    bytes: &'a mut [u8],
    length: usize,
}

impl Out<'_> {
    #[inline(always)]
    fn text(&mut self, text: &[u8]) {
        self.bytes[self.length..self.length + text.len()].copy_from_slice(text);
        self.length += text.len();
    }

    #[inline(always)]
    fn piece(&mut self, piece: &Piece) {
        self.bytes[self.length..self.length + 8].copy_from_slice(piece);
        self.length += usize::from(piece[7] & 7);
    }

    /// A number and a semicolon.
    #[inline(always)]
    fn parameter(&mut self, number: usize) {
        match PARAMETERS.get(number) {
            Some(piece) => self.piece(piece),
            None => self.piece(&decimal(number, b';')),
        }
    }

    /// Ends a sequence, in place of its last semicolon.
    #[inline(always)]
    fn finish(&mut self, letter: u8) {
        self.bytes[self.length - 1] = letter;
    }

    #[inline(always)]
    fn move_cursor(&mut self, pen: &Pen, column: usize, row: usize) {
        if row != pen.row || column < pen.column {
            self.text(b"\x1b[");
            self.parameter(row + 1);
            self.parameter(column + 1);
            self.finish(b'H');
        } else if let Some(step) = STEPS_RIGHT.get(column - pen.column) {
            self.piece(step);
        } else {
            self.text(b"\x1b[");
            self.parameter(column - pen.column);
            self.finish(b'C');
        }
    }

    /// Writes a cell in a column, and gives the new length. A glyph whose width a terminal
    /// may not know is pinned: it goes onto blanks, which stay if it takes less room, and is followed
    /// by a move to the column that must come next.
    #[cold]
    #[inline(never)]
    fn rare<const BRIGHT_IS_BOLD: bool>(
        mut self,
        pen: &mut Pen,
        cell: Cell,
        colors: &ColorMap,
        column: usize,
    ) -> usize {
        if cell.is_right_half() {
            return self.length;
        }

        self.style::<BRIGHT_IS_BOLD>(pen, cell, colors, colors.depth());
        let (utf8, width) = (utf8_if_plain(cell), 1 + usize::from(cell.is_half()));
        if utf8[7] != 0 {
            self.piece(&utf8);
        } else {
            self.text(&b"  "[..width]);
            self.move_to_column(column);
            self.text(cell.glyph().encode_utf8(&mut [0; 4]).as_bytes());
            self.move_to_column(column + width);
        }
        self.length
    }

    #[inline(always)]
    fn style<const BRIGHT_IS_BOLD: bool>(
        &mut self,
        pen: &mut Pen,
        cell: Cell,
        colors: &ColorMap,
        depth: ColorDepth,
    ) {
        self.attributes(pen, cell);
        if depth != ColorDepth::None {
            let (fg, bg) = colors.colors(cell, depth);
            let has_ink = cell.code_point() != 0x20 || cell.is_underlined();
            self.colors::<BRIGHT_IS_BOLD>(pen, has_ink.then_some(fg), bg, depth);
        }
    }

    fn move_to_column(&mut self, column: usize) {
        self.text(b"\x1b[");
        self.parameter(column + 1);
        self.finish(b'G');
    }

    #[inline(always)]
    fn attributes(&mut self, pen: &mut Pen, cell: Cell) {
        if (cell.blinks() != pen.blink) | (cell.is_underlined() != pen.underline) {
            (pen.blink, pen.underline) = (cell.blinks(), cell.is_underlined());
            self.text(b"\x1b[");
            self.parameter(if pen.blink { 5 } else { 25 });
            self.parameter(if pen.underline { 4 } else { 24 });
            self.finish(b'm');
        }
    }

    #[inline(always)]
    fn colors<const BRIGHT_IS_BOLD: bool>(
        &mut self,
        pen: &mut Pen,
        fg: Option<u32>,
        bg: u32,
        depth: ColorDepth,
    ) {
        let fg = fg.unwrap_or(pen.fg);
        if (fg, bg) == (pen.fg, pen.bg) {
            return;
        }
        self.text(b"\x1b[");
        if fg != pen.fg {
            if BRIGHT_IS_BOLD && fg < 8 && pen.fg >= 8 {
                self.text(b"22;");
            }
            self.color(fg, false, depth);
        }
        if bg != pen.bg {
            self.color(bg, true, depth);
        }
        self.finish(b'm');
        (pen.fg, pen.bg) = (fg, bg);
    }

    #[inline(always)]
    fn color(&mut self, color: u32, background: bool, depth: ColorDepth) {
        let [_, red, green, low] = color.to_be_bytes().map(usize::from);
        match depth {
            ColorDepth::True => {
                // One check of the room serves all four pieces.
                let mut part = Out { bytes: &mut self.bytes[self.length..][..32], length: 0 };
                part.text(if background { b"48;2;" } else { b"38;2;" });
                part.parameter(red);
                part.parameter(green);
                part.parameter(low);
                self.length += part.length;
            }
            ColorDepth::Ansi256 => {
                self.text(if background { b"48;5;" } else { b"38;5;" });
                self.parameter(low);
            }
            _ => self.parameter(usize::from(SGR_OF_VGA[low % 16]) + 10 * usize::from(background)),
        }
    }
}
