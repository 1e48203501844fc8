//! The endless canvas that classic ANSI art draws itself on.

use super::pen::Pen;
use super::tokens::{Token, Tokens};
use super::{Encoding, Work};
use crate::Error;
use glyphic_core::{Cell, Grid, Point, Rect, Size, SizeError, limits};

pub(crate) struct Canvas {
    width: i32,
    encoding: Encoding,
    always_ice: bool,

    /// Whole rows. Erasing can add some below the picture.
    cells: Vec<Cell>,
    /// How far down glyphs reach.
    height: i32,
    work: Work,
    cursor: Point,
    saved: Point,
    ice: bool,
    pen: Pen,
    /// A space in the pen.
    ink: Cell,
    last_glyph: char,
    unfinished: bool,
    /// How many glyphs other than spaces it has drawn.
    pub(super) marks: usize,
}

impl Canvas {
    pub(super) fn new(width: i32, encoding: Encoding, ice: bool) -> Result<Self, Error> {
        limits::check(Size::new(width, 1))?;
        Ok(Self {
            width,
            encoding,
            always_ice: ice,
            cells: Vec::new(),
            height: 0,
            work: Work::default(),
            cursor: Point::ZERO,
            saved: Point::ZERO,
            ice,
            pen: Pen::DEFAULT,
            ink: Cell::BLANK,
            last_glyph: ' ',
            unfinished: false,
            marks: 0,
        })
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub(super) fn cursor(&self) -> Point {
        self.cursor
    }

    pub(super) fn cell(&self, at: Point) -> Cell {
        let index = Rect::from(self.size()).contains(at).then(|| at.y * self.width + at.x);
        index.map_or(Cell::BLANK, |index| self.cells[index as usize])
    }

    /// The picture, and whether the data ended inside a sequence.
    pub(super) fn finish(mut self) -> Result<(Grid, bool), Error> {
        let size = self.size();
        self.cells.truncate(size.area());
        Ok((Grid::from_cells(size, self.cells)?, self.unfinished))
    }

    /// Draws the tokens that start in the first `length` bytes, and gives where they end.
    pub(super) fn run(&mut self, data: &[u8], length: usize) -> Result<usize, Error> {
        let mut tokens = Tokens::new(data, self.encoding);
        while data.len() - tokens.bytes_left() < length
            && let Some(token) = tokens.next()
        {
            match token {
                Token::Glyph(glyph) => self.put(glyph)?,
                Token::LineFeed => self.new_row(),
                Token::Tab => self.move_right(8),
                Token::Control(letter, numbers) => self.control(letter, numbers)?,
                Token::Private(letter @ (b'h' | b'l'), numbers) if numbers.contains(&33) => {
                    self.ice = letter == b'h' || self.always_ice;
                    self.ink = self.pen.cell(self.ice);
                }
                Token::Unfinished => self.unfinished = true,
                Token::Private(..) | Token::Ignored => {}
            }
        }
        Ok(data.len() - tokens.bytes_left())
    }

    fn control(&mut self, letter: u8, numbers: &[i32]) -> Result<(), Error> {
        let number = |index: usize| numbers.get(index).copied().unwrap_or(0);
        let (count, Point { x, y }) = (number(0).max(1), self.cursor);
        match letter {
            b'A' => self.cursor.y = (y - count).max(0),
            b'B' => self.move_to(x, y.saturating_add(count))?,
            b'C' => self.move_right(count),
            b'D' => self.cursor.x = (x - count).max(0),
            b'E' => self.move_to(0, y.saturating_add(count))?,
            b'F' => self.cursor = Point::new(0, (y - count).max(0)),
            b'G' => self.move_to(count - 1, y)?,
            b'H' | b'f' => self.move_to(number(1).max(1) - 1, count - 1)?,
            b's' => self.saved = self.cursor,
            b'u' => self.cursor = self.saved,
            b'J' => self.erase_screen(number(0))?,
            b'K' => match number(0) {
                0 => self.erase(x, self.width)?,
                1 => self.erase(0, self.width.min(x + 1))?,
                2 => self.erase(0, self.width)?,
                _ => {}
            },
            b'b' => self.repeat(count)?,
            b'm' => self.pen.select(numbers, self.encoding),
            b't' => self.pen.select_pablo(numbers),
            _ => {}
        }
        self.ink = self.pen.cell(self.ice);
        Ok(())
    }

    #[inline]
    fn put(&mut self, glyph: char) -> Result<(), Error> {
        let (Point { x, y }, cell) = (self.cursor, self.ink.with_glyph(glyph));
        self.row()?[x as usize] = cell;
        self.height = self.height.max(y + 1);
        self.last_glyph = glyph;
        self.marks += usize::from(glyph != ' ');
        self.move_right(1);
        Ok(())
    }

    fn repeat(&mut self, count: i32) -> Result<(), Error> {
        if count as usize > limits::CELLS {
            return Err(SizeError::Cells(count as usize).into());
        }
        self.work.add(count as usize)?;
        (0..count).try_for_each(|_| self.put(self.last_glyph))
    }

    fn erase(&mut self, from: i32, to: i32) -> Result<(), Error> {
        self.work.add((to - from) as usize)?;
        let blank = Cell::BLANK.with_bg(self.ink.bg());
        self.row()?[from as usize..to as usize].fill(blank);
        Ok(())
    }

    fn erase_screen(&mut self, part: i32) -> Result<(), Error> {
        let Point { x, y } = self.cursor;
        match part {
            0 => {
                self.erase(x, self.width)?;
                self.cells.truncate(Size::new(self.width, y + 1).area());
                self.height = self.height.min(y + i32::from(x > 0));
            }
            1 => {
                self.erase(0, x + 1)?;
                let above = Size::new(self.width, y).area();
                self.work.add(above)?;
                self.cells[..above].fill(Cell::BLANK.with_bg(self.ink.bg()));
            }
            2 => {
                self.cells.clear();
                (self.cursor, self.height) = (Point::ZERO, 0);
            }
            _ => {}
        }
        Ok(())
    }

    /// The cursor's row.
    #[inline]
    fn row(&mut self) -> Result<&mut [Cell], Error> {
        let size = Size::new(self.width, self.cursor.y + 1);
        if size.area() > self.cells.len() {
            let cells = limits::check(size)?;
            self.work.add(cells - self.cells.len())?;
            if cells > self.cells.capacity() {
                self.cells.reserve_exact((cells * 2).min(limits::CELLS) - self.cells.len());
            }
            self.cells.resize(cells, Cell::BLANK);
        }
        Ok(&mut self.cells[size.area() - self.width as usize..size.area()])
    }

    fn new_row(&mut self) {
        self.cursor = Point::new(0, (self.cursor.y + 1).min(limits::ROWS));
    }

    #[inline]
    fn move_right(&mut self, count: i32) {
        self.cursor.x = self.cursor.x.saturating_add(count).min(self.width);
        if self.cursor.x == self.width {
            self.new_row();
        }
    }

    fn move_to(&mut self, x: i32, y: i32) -> Result<(), Error> {
        match (x, y) {
            (_, limits::ROWS..) => Err(SizeError::Rows(y.saturating_add(1)).into()),
            (limits::COLUMNS.., _) => Err(SizeError::Columns(x + 1).into()),
            _ => {
                self.cursor = Point::new(x.min(self.width - 1), y);
                Ok(())
            }
        }
    }
}
