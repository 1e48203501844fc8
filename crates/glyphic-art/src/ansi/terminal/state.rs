//! A terminal's cursor and pen, and what each code does.

use super::page::Page;
use crate::Encoding;
use crate::Error;
use crate::ansi::pen::Pen;
use glyphic_core::{Cell, Point, Size, SizeError, glyph_width, glyphs, limits};

const TAB: i32 = 8;
const ZERO_WIDTH_JOINER: char = '\u{200D}';
const WRAP_MODE: i32 = 7;
const ICE_MODE: i32 = 33;
const OTHER_SCREEN_MODE: i32 = 1049;

pub(super) struct State {
    page: Page,
    /// The width that was asked for, if any.
    columns: Option<i32>,
    /// After a glyph in the last column it is past the edge, and waits there for the next.
    pub(super) cursor: Point,
    saved: (Point, Pen),
    pen: Pen,
    /// A space in the pen.
    ink: Cell,
    wraps: bool,
    always_ice: bool,
    ice: bool,
    last_printed: Option<char>,
}

impl State {
    pub(super) fn new(columns: Option<i32>, ice: bool) -> Self {
        Self {
            page: Page::new(),
            columns,
            cursor: Point::ZERO,
            saved: (Point::ZERO, Pen::DEFAULT),
            pen: Pen::DEFAULT,
            ink: Cell::BLANK,
            wraps: true,
            always_ice: ice,
            ice,
            last_printed: None,
        }
    }

    pub(super) fn size(&self) -> Size {
        let drawn = self.page.size();
        Size::new(self.columns.unwrap_or(drawn.width), drawn.height)
    }

    /// What is left of a wide character that was half overwritten is blank.
    pub(super) fn cell(&self, at: Point) -> Cell {
        let cell = self.page.get(at);
        let is_whole = !cell.is_half()
            || cell.pairs_with(self.page.get(at + (1, 0)))
            || self.page.get(at - (1, 0)).pairs_with(cell);
        if is_whole { cell } else { Cell::BLANK }
    }

    fn width(&self) -> i32 {
        self.columns.unwrap_or(limits::COLUMNS)
    }

    #[inline]
    pub(super) fn print(&mut self, glyph: char) -> Result<(), Error> {
        let cells = glyph_width(glyph);
        let is_joined = self.last_printed.replace(glyph) == Some(ZERO_WIDTH_JOINER) && cells == 2;
        if cells == 0 {
            return self.add_accent(glyph);
        }
        if glyph.is_control() || is_joined || cells > self.width() {
            return Ok(());
        }

        if self.cursor.x + cells > self.width() {
            if self.columns.is_none() {
                return Err(SizeError::Columns(self.cursor.x + cells).into());
            } else if self.wraps {
                self.move_to(0, self.cursor.y + 1);
            } else {
                self.cursor.x = self.width() - cells;
            }
        }
        self.put(self.cursor, self.ink.with_glyph(glyph))?;
        self.cursor.x += cells;
        Ok(())
    }

    #[inline]
    fn put(&mut self, at: Point, cell: Cell) -> Result<(), Error> {
        if glyph_width(cell.glyph()) == 2 {
            self.page.set(at, &cell.wide_halves())
        } else {
            self.page.set(at, &[cell])
        }
    }

    fn add_accent(&mut self, accent: char) -> Result<(), Error> {
        let before = self.cursor - (1, 0);
        let cell = self.page.get(before);
        let pair = String::from_iter([cell.glyph(), accent]);
        match glyphs(&pair).next() {
            Some((_, glyph)) if glyph != cell.glyph() && before.x >= 0 => {
                let start = before - (i32::from(cell.is_right_half() && before.x > 0), 0);
                self.put(start, cell.with_glyph(glyph))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn control_byte(&mut self, byte: u8) {
        let Point { x, y } = self.cursor;
        match byte {
            // The driver adds a CR to each line feed.
            b'\n' => self.move_to(0, y + 1),
            b'\r' => self.move_to(0, y),
            b'\t' if x < self.width() => self.move_to((x / TAB + 1) * TAB, y),
            b'\x08' => self.move_to(x - 1, y),
            b'\x0B' | b'\x0C' => self.line_down(),
            _ => {}
        }
    }

    /// Follows `ESC` and a letter.
    pub(super) fn escape(&mut self, letter: u8) -> Result<(), Error> {
        let y = self.cursor.y;
        match letter {
            b'7' => self.saved = (self.cursor, self.pen),
            b'8' => self.restore(),
            b'D' => self.line_down(),
            b'E' => self.move_to(0, y + 1),
            b'M' if y == 0 => self.page.insert_rows(0, 1, self.blank())?,
            b'M' => self.cursor.y -= 1,
            b'c' => {
                let work = std::mem::take(&mut self.page.work);
                *self = Self::new(self.columns, self.always_ice);
                self.page.work = work;
            }
            _ => {}
        }
        Ok(())
    }

    /// Follows `ESC [`, numbers and a letter.
    pub(super) fn control(&mut self, letter: char, numbers: &[i32]) -> Result<(), Error> {
        let number = |index: usize| numbers.get(index).copied().unwrap_or(0);
        let (count, at @ Point { x, y }) = (number(0).max(1), self.cursor);
        let (in_row, blank) = (count.min(self.width() - x), self.blank());
        match letter {
            'A' => self.move_to(x, y - count),
            'B' => self.move_to(x, y + count),
            'C' => self.move_to(x + count, y),
            'D' => self.move_to(x - count, y),
            'E' => self.move_to(0, y + count),
            'F' => self.move_to(0, y - count),
            'G' | '`' => self.move_to(count - 1, y),
            'H' | 'f' => self.move_to(number(1) - 1, count - 1),
            'Z' => self.move_to(((x + TAB - 1) / TAB - count) * TAB, y),
            'd' => self.cursor.y = count - 1,
            's' => self.saved = (self.cursor, self.pen),
            'u' => self.restore(),
            'J' => self.erase_screen(number(0))?,
            'K' => self.erase_row(number(0))?,
            'X' => self.page.erase(at, in_row, blank)?,
            '@' => self.page.insert(at, in_row, blank, self.width())?,
            'P' => self.page.delete(at, in_row)?,
            'L' => self.page.insert_rows(y, count, blank)?,
            'M' => self.page.delete_rows(y, count)?,
            'S' => self.page.delete_rows(0, count)?,
            'T' => self.page.insert_rows(0, count, blank)?,
            'b' => self.repeat(in_row)?,
            'm' => self.pen.select(numbers, Encoding::Utf8),
            't' => self.pen.select_pablo(numbers),
            _ => {}
        }
        self.ink = self.pen.cell(self.ice);
        Ok(())
    }

    /// Follows `ESC [ ?`, numbers and `h` or `l`.
    pub(super) fn set_modes(&mut self, modes: &[i32], is_on: bool) -> Result<(), Error> {
        for &mode in modes {
            match mode {
                WRAP_MODE => self.wraps = is_on,
                ICE_MODE => self.ice = is_on || self.always_ice,
                // A full-screen program's picture is the art, so leaving it takes nothing away.
                OTHER_SCREEN_MODE if is_on => self.page.erase_from_row(0, Cell::BLANK)?,
                _ => {}
            }
        }
        self.ink = self.pen.cell(self.ice);
        Ok(())
    }

    fn repeat(&mut self, count: i32) -> Result<(), Error> {
        let Some(glyph) = self.last_printed else { return Ok(()) };
        self.page.work.add(count as usize)?;
        (0..count).try_for_each(|_| self.print(glyph))
    }

    fn erase_row(&mut self, part: i32) -> Result<(), Error> {
        let (at, blank) = (self.cursor, self.blank());
        match part {
            0 => self.page.erase_rest(at, blank),
            1 => self.page.erase(Point::new(0, at.y), self.width().min(at.x + 1), blank),
            2 => self.page.erase_rest(Point::new(0, at.y), blank),
            _ => Ok(()),
        }
    }

    fn erase_screen(&mut self, part: i32) -> Result<(), Error> {
        let (y, blank) = (self.cursor.y, self.blank());
        match part {
            0 => self.erase_row(part).and_then(|()| self.page.erase_from_row(y + 1, blank)),
            1 => self.erase_row(part).and_then(|()| self.page.erase_above_row(y, blank)),
            2 => self.page.erase_from_row(0, blank),
            _ => Ok(()),
        }
    }

    /// Erasing leaves the pen's background.
    fn blank(&self) -> Cell {
        Cell::BLANK.with_bg(self.pen.paper(self.ice))
    }

    fn restore(&mut self) {
        let (at, pen) = self.saved;
        self.move_to(at.x, at.y);
        (self.pen, self.ink) = (pen, pen.cell(self.ice));
    }

    fn line_down(&mut self) {
        self.cursor.y = (self.cursor.y + 1).min(limits::ROWS);
    }

    /// A glyph in the row past the last is refused.
    fn move_to(&mut self, x: i32, y: i32) {
        self.cursor = Point::new(x.min(self.width() - 1).max(0), y.clamp(0, limits::ROWS));
    }
}
