//! A terminal's cells, with no bottom and no right edge but the limits.

use crate::Error;
use crate::ansi::Work;
use glyphic_core::{Cell, Point, Size, limits};

/// The cells that have been written, and what erasing left beyond them.
#[derive(Clone)]
struct Row {
    cells: Vec<Cell>,
    rest: Cell,
}

impl Row {
    const fn of(rest: Cell) -> Self {
        Self { cells: Vec::new(), rest }
    }
}

pub(super) struct Page {
    rows: Vec<Row>,
    /// What erasing left below the rows.
    below: Cell,
    /// No row has been longer, so this bounds the memory.
    widest: usize,
    pub(super) work: Work,
}

impl Page {
    pub(super) fn new() -> Self {
        Self { rows: Vec::new(), below: Cell::BLANK, widest: 0, work: Work::default() }
    }

    /// As far as glyphs reach.
    pub(super) fn size(&self) -> Size {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_drawn = |row: &Row| !row.cells.is_empty() || row.rest != self.below;
        let height = self.rows.iter().rposition(is_drawn).map_or(0, |last| last + 1);
        Size::new(width as i32, height as i32)
    }

    pub(super) fn get(&self, at: Point) -> Cell {
        let row = self.rows.get(at.y as usize);
        row.map_or(self.below, |row| row.cells.get(at.x as usize).copied().unwrap_or(row.rest))
    }

    /// Replaces cells of a row, from a place on.
    #[inline]
    pub(super) fn set(&mut self, at: Point, cells: &[Cell]) -> Result<(), Error> {
        let (start, end) = (at.x as usize, at.x as usize + cells.len());
        let row = self.row(at.y, end)?;
        row.cells[start..end].copy_from_slice(cells);
        Ok(())
    }

    /// Erases a row from a place to its end.
    pub(super) fn erase_rest(&mut self, at: Point, blank: Cell) -> Result<(), Error> {
        let row = self.row(at.y, 0)?;
        let kept = if row.rest == blank { 0 } else { at.x as usize };
        let row = self.row(at.y, kept)?;
        row.cells.truncate(at.x as usize);
        row.rest = blank;
        Ok(())
    }

    pub(super) fn erase(&mut self, at: Point, count: i32, blank: Cell) -> Result<(), Error> {
        let (start, mut end) = (at.x as usize, (at.x + count) as usize);
        let row = self.row(at.y, 0)?;
        if row.rest == blank {
            end = end.min(row.cells.len());
        }
        self.work.add(end)?;
        if let Some(cells) = self.row(at.y, end)?.cells.get_mut(start..end) {
            cells.fill(blank);
        }
        Ok(())
    }

    /// Erases this row and all below it.
    pub(super) fn erase_from_row(&mut self, y: i32, blank: Cell) -> Result<(), Error> {
        if y > 0 && blank != self.below {
            self.row(y - 1, 0)?;
        }
        self.rows.truncate(y as usize);
        self.below = blank;
        Ok(())
    }

    pub(super) fn erase_above_row(&mut self, y: i32, blank: Cell) -> Result<(), Error> {
        self.row(y, 0)?;
        self.rows[..y as usize].fill(Row::of(blank));
        self.work.add(y as usize)
    }

    /// Moves the rest of a row right, and off the edge at `width`.
    pub(super) fn insert(
        &mut self,
        at: Point,
        count: i32,
        blank: Cell,
        width: i32,
    ) -> Result<(), Error> {
        let (start, length) = (at.x as usize, self.row(at.y, 0)?.cells.len());
        if start >= length {
            return self.erase(at, count, blank);
        }
        let end = (length + count as usize).min(width as usize);
        let moved = &mut self.row(at.y, end)?.cells[start..];
        moved.rotate_right(count as usize);
        moved[..count as usize].fill(blank);
        self.work.add(end)
    }

    pub(super) fn delete(&mut self, at: Point, count: i32) -> Result<(), Error> {
        let cells = &mut self.row(at.y, 0)?.cells;
        let length = cells.len();
        cells.drain(length.min(at.x as usize)..length.min((at.x + count) as usize));
        self.work.add(length)
    }

    pub(super) fn insert_rows(&mut self, y: i32, count: i32, blank: Cell) -> Result<(), Error> {
        if (y as usize) < self.rows.len() {
            limits::check(Size::new(self.widest as i32, self.rows.len() as i32 + count))?;
            let new = std::iter::repeat_n(Row::of(blank), count as usize);
            self.rows.splice(y as usize..y as usize, new);
        }
        self.work.add(self.rows.len())
    }

    pub(super) fn delete_rows(&mut self, y: i32, count: i32) -> Result<(), Error> {
        let height = self.rows.len();
        self.rows.drain(height.min(y as usize)..height.min((y + count) as usize));
        self.work.add(height)
    }

    /// A row that holds at least `length` cells.
    #[inline]
    fn row(&mut self, y: i32, length: usize) -> Result<&mut Row, Error> {
        let height = self.rows.len().max(y as usize + 1);
        if height > self.rows.len() || length > self.widest {
            self.widest = self.widest.max(length);
            limits::check(Size::new(self.widest as i32, height as i32))?;
            self.work.add(height - self.rows.len())?;
            self.rows.resize(height, Row::of(self.below));
        }
        let row = &mut self.rows[y as usize];
        if length > row.cells.len() {
            self.work.add(length - row.cells.len())?;
            row.cells.resize(length, row.rest);
        }
        Ok(row)
    }
}
