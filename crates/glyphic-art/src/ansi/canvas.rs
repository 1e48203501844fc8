//! The endless canvas that ANSI art draws itself on.

use super::Encoding;
use super::pen::Pen;
use super::tokens::{Token, Tokens};
use crate::{Art, Error};
use glyphic_core::{Cell, Grid, Point, Size, SizeError, limits};

/// A few bytes can clear or repeat millions of cells, so the total is bounded.
const MOST_CELLS_TOUCHED: usize = limits::CELLS * 25;

pub(super) struct Canvas {
    width: i32,
    encoding: Encoding,
    always_ice: bool,
    /// Whether a full row wraps only when another glyph follows, as in a terminal.
    wraps_late: bool,
    /// Whether only the extent is wanted.
    measuring: bool,

    /// Whole rows. Erasing can add some below the picture.
    cells: Vec<Cell>,
    /// How far glyphs reach.
    extent: Size,
    touched: usize,
    cursor: Point,
    saved: Point,
    ice: bool,
    pen: Pen,
    /// A space in the pen.
    ink: Cell,
    last_glyph: char,
    unfinished: bool,
}

impl Canvas {
    pub(super) fn new(
        width: i32,
        encoding: Encoding,
        ice: bool,
        wraps_late: bool,
    ) -> Result<Self, Error> {
        limits::check(Size::new(width, 1))?;
        Ok(Self {
            width,
            encoding,
            always_ice: ice,
            wraps_late,
            measuring: false,
            cells: Vec::new(),
            extent: Size::default(),
            touched: 0,
            cursor: Point::ZERO,
            saved: Point::ZERO,
            ice,
            pen: Pen::DEFAULT,
            ink: Cell::BLANK,
            last_glyph: ' ',
            unfinished: false,
        })
    }

    /// The length of the longest row.
    pub(super) fn measure(mut self, data: &[u8]) -> Result<i32, Error> {
        self.measuring = true;
        self.run(data)?;
        Ok(self.extent.width.max(1))
    }

    pub(super) fn draw(mut self, data: &[u8]) -> Result<Art, Error> {
        self.run(data)?;
        let size = Size::new(self.width, self.extent.height);
        if size.height == 0 {
            return Err(Error::no_picture());
        }
        self.cells.truncate(size.area());
        let mut art = Art::from(Grid::from_cells(size, self.cells)?);
        if self.unfinished {
            art.warnings.push("the file is cut short in an escape sequence".into());
        }
        Ok(art)
    }

    fn run(&mut self, data: &[u8]) -> Result<(), Error> {
        let mut tokens = Tokens::new(data, self.encoding);
        while let Some(token) = tokens.next() {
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
        Ok(())
    }

    fn control(&mut self, letter: u8, numbers: &[i32]) -> Result<(), Error> {
        let number = |index: usize| numbers.get(index).copied().unwrap_or(0);
        let (count, Point { x, y }) = (number(0).max(1), self.cursor);
        match letter {
            b'A' => self.cursor.y = (y - count).max(0),
            b'B' => self.move_to(x, y.saturating_add(count))?,
            b'C' => self.move_right(count),
            b'D' => self.cursor.x = (x - count).max(0),
            b'G' => self.move_to(count - 1, y)?,
            b'H' | b'f' => self.move_to(number(1).max(1) - 1, count - 1)?,
            b's' => self.saved = self.cursor,
            b'u' => self.cursor = self.saved,
            b'J' if number(0) == 2 => {
                self.cells.clear();
                (self.cursor, self.extent.height) = (Point::ZERO, 0);
            }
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
        if self.cursor.x == self.width {
            if self.measuring {
                return Err(SizeError::Columns(self.width + 1).into());
            }
            self.new_row();
        }
        let (Point { x, y }, cell) = (self.cursor, self.ink.with_glyph(glyph));
        if let Some(place) = self.row()?.get_mut(x as usize) {
            *place = cell;
        }
        self.extent = Size::new(self.extent.width.max(x + 1), self.extent.height.max(y + 1));
        self.last_glyph = glyph;
        self.move_right(1);
        Ok(())
    }

    fn repeat(&mut self, count: i32) -> Result<(), Error> {
        if count as usize > limits::CELLS {
            return Err(SizeError::Cells(count as usize).into());
        }
        self.touch(count as usize)?;
        (0..count).try_for_each(|_| self.put(self.last_glyph))
    }

    fn erase(&mut self, from: i32, to: i32) -> Result<(), Error> {
        self.touch((to - from) as usize)?;
        let blank = Cell::BLANK.with_bg(self.ink.bg());
        if let Some(cells) = self.row()?.get_mut(from as usize..to as usize) {
            cells.fill(blank);
        }
        Ok(())
    }

    /// The cursor's row, which is empty while measuring.
    #[inline]
    fn row(&mut self) -> Result<&mut [Cell], Error> {
        if self.measuring {
            return Ok(&mut []);
        }
        let size = Size::new(self.width, self.cursor.y + 1);
        if size.area() > self.cells.len() {
            let cells = limits::check(size)?;
            self.touch(cells - self.cells.len())?;
            if cells > self.cells.capacity() {
                self.cells.reserve_exact((cells * 2).min(limits::CELLS) - self.cells.len());
            }
            self.cells.resize(cells, Cell::BLANK);
        }
        Ok(&mut self.cells[size.area() - self.width as usize..size.area()])
    }

    fn touch(&mut self, cells: usize) -> Result<(), Error> {
        self.touched += cells;
        match self.touched > MOST_CELLS_TOUCHED {
            true => Err(Error::invalid(format!(
                "the file redraws more than the limit of {MOST_CELLS_TOUCHED} cells"
            ))),
            false => Ok(()),
        }
    }

    fn new_row(&mut self) {
        self.cursor = Point::new(0, (self.cursor.y + 1).min(limits::ROWS));
    }

    #[inline]
    fn move_right(&mut self, count: i32) {
        self.cursor.x = self.cursor.x.saturating_add(count).min(self.width);
        if self.cursor.x == self.width && !self.wraps_late {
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
