//! A grid's changes as escape codes.

mod codes;
mod scroll;

use crate::diff::Diff;
use crate::{ColorMap, Level};
use codes::{Colors, Out, Piece, Place, ROOM, UNKNOWN};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Palette, Point, Size, cp437, look};
use scroll::{Frames, Scroll};
use std::hint::select_unpredictable;

/// Mode 2026 makes the frame appear at once, where it is supported.
const BEGIN: &[u8] = b"\x1b[?2026h";
const END: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[0m\x1b[2J";
/// More than a move, both colours, both attributes and a pinned glyph take together.
const MOST_BYTES_A_CELL: usize = 96;
/// More than a frame takes besides its cells.
const MOST_OTHER_BYTES: usize = 128;
const CACHED_GLYPHS: usize = 4096;

/// The glyphs that need no closer look, and their UTF-8.
type GlyphCache = [(u32, Piece); CACHED_GLYPHS];

/// Turns each frame into the bytes that change the last one into it.
///
/// It expects autowrap to be off, and nothing else to write to the terminal in between.
#[derive(Debug)]
pub struct Encoder {
    diff: Diff,
    level: Level,
    colors: ColorMap,
    glyphs: Box<GlyphCache>,
    /// The sizes of the grid and of the terminal in the last frame.
    sizes: Option<(Size, Size)>,
    pen: Pen,
    cursor: Place,
    bright_is_bold: bool,
    caret: Option<Point>,
    bytes: Vec<u8>,
}

/// What the terminal would draw with next.
#[derive(Clone, Copy, Debug)]
struct Pen {
    colors: Colors,
    /// A cell that blinks and is underlined as the pen does.
    attributes: Cell,
}

impl Pen {
    const RESET: Self = Self { colors: (UNKNOWN, UNKNOWN), attributes: Cell::BLANK };
}

const NOWHERE: Place = (0, UNKNOWN as usize);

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
            cursor: NOWHERE,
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

    /// How many cells the last frame wrote.
    pub fn changed_cells(&self) -> usize {
        self.diff.count()
    }

    /// The bytes for a frame: none if it looks like the last.
    pub fn encode(&mut self, grid: &Grid, palette: &Palette, terminal: Size) -> &[u8] {
        let visible = |inner: i32, outer: i32| inner.min(outer).max(0) as usize;
        let shown =
            (visible(grid.width(), terminal.width), visible(grid.height(), terminal.height));
        let origin = Self::origin(grid.size(), terminal);
        let corner = (origin.x as usize, origin.y as usize);

        let afresh = self.sizes.replace((grid.size(), terminal)) != Some((grid.size(), terminal));
        if afresh {
            self.diff.invalidate();
            // Zeroed memory is mapped only as far as frames really reach.
            self.bytes = vec![0; shown.0 * shown.1 * MOST_BYTES_A_CELL + MOST_OTHER_BYTES + ROOM];
        }
        let scroll = self.find_changes(grid, palette, if afresh { 0 } else { shown.1 });
        self.colors.set_palette(palette);

        let mut out = Out { bytes: &mut self.bytes, length: 0 };
        out.text(BEGIN);
        if afresh {
            out.text(CLEAR);
        }
        if let Some(scroll) = &scroll {
            write_scroll(&mut out, scroll, corner.1);
        }
        if afresh || scroll.is_some() {
            (self.pen, self.cursor) = (Pen::RESET, NOWHERE);
        }

        let start = out.length;
        let length = match self.colors.depth() {
            _ if self.diff.is_empty() => start,
            ColorDepth::True => self.write_changes::<3, false>(start, corner, shown),
            ColorDepth::Ansi256 => self.write_changes::<2, false>(start, corner, shown),
            ColorDepth::Ansi16 if self.bright_is_bold => {
                self.write_changes::<1, true>(start, corner, shown)
            }
            ColorDepth::Ansi16 => self.write_changes::<1, false>(start, corner, shown),
            ColorDepth::None => self.write_changes::<0, false>(start, corner, shown),
        };
        let length = self.move_to_caret(length, origin, terminal);
        if length == BEGIN.len() {
            return &[];
        }
        self.bytes[length..][..END.len()].copy_from_slice(END);
        &self.bytes[..length + END.len()]
    }

    /// Marks the cells that are left to write after the scroll that it gives, which lies within
    /// the first `rows`.
    fn find_changes(&mut self, grid: &Grid, palette: &Palette, rows: usize) -> Option<Scroll> {
        let width = grid.width() as usize;
        let (old, new) = (&self.diff.shown_mut()[..rows * width], &grid.cells()[..rows * width]);
        let scroll = Frames { old, new, width }.find_scroll(self.level);

        if let Some(scroll) = &scroll {
            scroll.apply(self.diff.shown_mut(), width);
        }
        self.diff.update(grid, palette, self.level);
        if let Some(rows) = scroll.as_ref().map(Scroll::uncovered) {
            self.diff.mark(rows.start * width..rows.end * width);
        }
        scroll
    }

    /// Gives the buffer's new length.
    fn move_to_caret(&mut self, length: usize, origin: Point, terminal: Size) -> usize {
        let inside = |place: i32, margin: i32, side: i32| {
            place.saturating_add(margin).min(side - 1).max(0) as usize
        };
        let Some(caret) = self.caret else { return length };
        let place =
            (inside(caret.x, origin.x, terminal.width), inside(caret.y, origin.y, terminal.height));

        let mut out = Out { bytes: &mut self.bytes, length };
        out.move_cursor(self.cursor, place);
        self.cursor = place;
        out.length
    }

    /// Writes the changes among so many columns and rows, and gives the buffer's new length.
    /// `DEPTH` counts up from [`ColorDepth::None`].
    #[inline(never)]
    fn write_changes<const DEPTH: usize, const BRIGHT_IS_BOLD: bool>(
        &mut self,
        mut length: usize,
        (left, top): Place,
        (columns, rows): (usize, usize),
    ) -> usize {
        for y in 0..rows {
            let row = &self.diff.row(y)[..columns];
            for first in (0..columns).step_by(64) {
                let cells = &row[first..columns.min(first + 64)];
                let mut changed = self.diff.changes_from(first, y, cells.len());
                if changed == 0 {
                    continue;
                }

                let last = changed.ilog2() as usize;
                while changed != 0 {
                    let x = first + changed.trailing_zeros() as usize;
                    let mut out = Out { bytes: &mut self.bytes, length };
                    out.move_cursor(self.cursor, (left + x, top + y));
                    let plain = Plain { colors: &self.colors, glyphs: &self.glyphs, cells };
                    plain.write::<DEPTH, BRIGHT_IS_BOLD>(&mut changed, &mut self.pen, &mut out);

                    let mut end = last;
                    if changed != 0 {
                        end = changed.trailing_zeros() as usize;
                        let (x, cell) = (first + end, cells[end]);
                        changed &= changed - 1;
                        self.diff.note_shown(cell);
                        remember_if_plain(cell, &mut self.glyphs);
                        let cell = look::as_text(row, x);
                        out.any_cell::<BRIGHT_IS_BOLD>(&mut self.pen, cell, &self.colors, left + x);
                    }
                    (length, self.cursor) = (out.length, (left + first + end + 1, top + y));
                }
            }
        }
        length
    }
}

/// Deletes the rows that are lost and inserts the uncovered ones, which puts the rows below back.
/// Every terminal since the VT102 can do that, and unlike a scroll region it leaves no state behind
/// if the frame is cut short.
fn write_scroll(out: &mut Out, scroll: &Scroll, top: usize) {
    // New rows take the pen's background, and the margins must keep the terminal's.
    out.text(b"\x1b[0m");
    for (rows, letter) in [(scroll.lost(), b'M'), (scroll.uncovered(), b'L')] {
        out.move_cursor(NOWHERE, (0, top + rows.start));
        out.sequence([rows.len()], letter);
    }
}

/// Up to 64 cells of a row, of which most need only colours and a glyph from the cache.
struct Plain<'a> {
    colors: &'a ColorMap,
    glyphs: &'a GlyphCache,
    cells: &'a [Cell],
}

impl Plain<'_> {
    /// Writes the cells that have a bit in `changed` and clears their bits. The cursor is at the
    /// first. It stops, with the cursor there, at a cell that needs more.
    #[inline(never)]
    fn write<const DEPTH: usize, const BRIGHT_IS_BOLD: bool>(
        self,
        changed: &mut u64,
        pen: &mut Pen,
        out: &mut Out,
    ) {
        let depth =
            [ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::True][DEPTH];
        // Copies stay in registers.
        let (mut bits, Pen { mut colors, attributes }) = (*changed, *pen);
        let (mut rest, mut cursor) = (&mut out.bytes[out.length..], bits.trailing_zeros());

        while bits != 0 {
            let x = bits.trailing_zeros();
            let cell = self.cells[x as usize];
            // One check of the room serves all the pieces.
            let mut part = Out { bytes: &mut rest[..ROOM], length: 0 };
            part.step_right((x - cursor) as u8);

            let (shape, utf8) = &self.glyphs[cache_slot(cell)];
            let is_plain = *shape == cell.shape()
                && has_attributes_of(cell, attributes)
                && !cell.fg().is_transparent();
            if !is_plain {
                let length = part.length;
                rest = &mut rest[length..];
                break;
            }

            part.colors_of::<BRIGHT_IS_BOLD>(cell, &mut colors, self.colors, depth);
            part.piece(utf8);
            let length = part.length;
            (rest, cursor, bits) = (&mut rest[length..], x + 1, bits & (bits - 1));
        }

        let unused = rest.len();
        (*changed, pen.colors, out.length) = (bits, colors, out.bytes.len() - unused);
    }
}

#[inline(always)]
fn has_attributes_of(cell: Cell, other: Cell) -> bool {
    let attributes = |cell: Cell| cell.with_glyph(' ').with_fg(Color::WHITE).with_bg(Color::WHITE);
    attributes(cell) == attributes(other)
}

/// Symbols, boxes and braille, from U+2000 on, come after the letters rather than onto them.
#[inline(always)]
fn cache_slot(cell: Cell) -> usize {
    let shape = cell.shape() as usize;
    (shape + shape / 0x2000 * 0x700) % CACHED_GLYPHS
}

#[cold]
#[inline(never)]
fn remember_if_plain(cell: Cell, cache: &mut GlyphCache) {
    let utf8 = utf8_if_plain(cell);
    if utf8[7] != 0 {
        cache[cache_slot(cell)] = (cell.shape(), utf8);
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

impl Out<'_> {
    /// Writes a cell in the cursor's column. A glyph whose width a terminal may not know is pinned:
    /// it goes onto blanks, which stay if it takes less room, and is followed by a move to the
    /// column that must come next.
    #[cold]
    #[inline(never)]
    fn any_cell<const BRIGHT_IS_BOLD: bool>(
        &mut self,
        pen: &mut Pen,
        cell: Cell,
        map: &ColorMap,
        column: usize,
    ) {
        if cell.is_right_half() {
            return;
        }

        if !has_attributes_of(cell, pen.attributes) {
            let blink = if cell.blinks() { 5 } else { 25 };
            self.sequence([blink, if cell.is_underlined() { 4 } else { 24 }], b'm');
            pen.attributes = cell;
        }
        self.colors_of::<BRIGHT_IS_BOLD>(cell, &mut pen.colors, map, map.depth());

        let (utf8, width) = (utf8_if_plain(cell), 1 + usize::from(cell.is_half()));
        if utf8[7] != 0 {
            self.piece(&utf8);
        } else {
            self.text(&b"  "[..width]);
            self.sequence([column + 1], b'G');
            self.text(cell.glyph().encode_utf8(&mut [0; 4]).as_bytes());
            self.sequence([column + width + 1], b'G');
        }
    }

    /// Gives the pen those of a cell's colours that show.
    #[inline(always)]
    fn colors_of<const BRIGHT_IS_BOLD: bool>(
        &mut self,
        cell: Cell,
        pen: &mut Colors,
        map: &ColorMap,
        depth: ColorDepth,
    ) {
        if depth == ColorDepth::None {
            return;
        }
        let (fg, bg) = map.colors(cell, depth);
        let has_ink = (cell.code_point() != u32::from(b' ')) | cell.is_underlined();
        let fg = select_unpredictable(has_ink, fg, pen.0);

        if BRIGHT_IS_BOLD && fg < 8 && pen.0 >= 8 {
            self.text(b"\x1b[22m");
        }
        self.change_colors(*pen, (fg, bg), depth);
        *pen = (fg, bg);
    }
}
