//! The cells of one layer in one frame.

use glyphic::glyph_width;
use glyphic::prelude::*;
use std::rc::Rc;

type Row = Option<Rc<Vec<Cell>>>;

/// Rows that its copies share until they change, so that a copy costs next to nothing. All that
/// lies past a row's end, or past the last row, is transparent.
#[derive(Clone, Default)]
pub(crate) struct Sheet {
    rows: Rc<Vec<Row>>,
}

impl Sheet {
    pub(crate) fn from_grid(grid: &Grid) -> Self {
        Self { rows: Rc::new(grid.rows().map(trimmed).collect()) }
    }

    pub(crate) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub(crate) fn row(&self, y: i32) -> &[Cell] {
        match self.rows.get(y as usize) {
            Some(Some(row)) => row,
            _ => &[],
        }
    }

    pub(crate) fn get(&self, at: Point) -> Cell {
        self.row(at.y).get(at.x as usize).copied().unwrap_or_default()
    }

    /// Tells copies of one sheet from all others.
    pub(crate) fn identity(&self) -> usize {
        Rc::as_ptr(&self.rows) as usize
    }

    /// Cells of a row, to change as they are.
    pub(crate) fn span_mut(&mut self, from: Point, length: usize) -> &mut [Cell] {
        let (x, y) = (from.x as usize, from.y as usize);
        let rows = Rc::make_mut(&mut self.rows);
        if rows.len() <= y {
            rows.resize(y + 1, None);
        }
        let row = Rc::make_mut(rows[y].get_or_insert_default());
        if row.len() < x + length {
            row.resize(x + length, Cell::TRANSPARENT);
        }
        &mut row[x..x + length]
    }

    /// A wide glyph takes the next cell too, and one that is broken loses its other half.
    pub(crate) fn set(&mut self, at: Point, cell: Cell) {
        let cell = if cell.is_transparent() { Cell::TRANSPARENT } else { cell };
        if is_whole_wide(cell) {
            let [left, right] = cell.wide_halves();
            self.set(at, left);
            return self.set(at + Point::RIGHT, right);
        }

        let old = self.get(at);
        if old == cell {
            return;
        }
        if shape(old) != shape(cell) {
            if old.is_left_half() && self.get(at + Point::RIGHT).is_right_half() {
                self.blank(at + Point::RIGHT);
            } else if old.is_right_half() && self.get(at + Point::LEFT).is_left_half() {
                self.blank(at + Point::LEFT);
            }
        }
        self.span_mut(at, 1)[0] = cell;
    }

    fn blank(&mut self, at: Point) {
        let bg = self.get(at).bg();
        self.span_mut(at, 1)[0] = Cell::new(' ', bg, bg);
    }

    /// The part inside `area`, which may reach outside the sheet, moved to the top left.
    pub(crate) fn cut(&self, area: Rect) -> Self {
        let margin = vec![Cell::TRANSPARENT; (-area.x).max(0) as usize];
        let rows = (area.y..area.bottom().min(self.height())).map(|y| {
            let row = self.row(y);
            if area.x == 0 && row.len() <= area.width as usize {
                return self.rows.get(y as usize).cloned().flatten();
            }
            let kept = margin.iter().chain(row.iter().skip(area.x.max(0) as usize));
            trimmed(&kept.take(area.width as usize).copied().collect::<Vec<_>>())
        });
        Self { rows: Rc::new(rows.collect()) }
    }

    pub(crate) fn to_grid(&self, area: Rect) -> Result<Grid, glyphic::SizeError> {
        let mut grid = Grid::new(area.size())?;
        for (cell, at) in grid.cells_mut().iter_mut().zip(area.points()) {
            *cell = self.get(at);
        }
        Ok(grid)
    }

    pub(crate) fn insert_row(&mut self, y: i32) {
        if y < self.height() {
            Rc::make_mut(&mut self.rows).insert(y as usize, None);
        }
    }

    pub(crate) fn remove_row(&mut self, y: i32) {
        if y < self.height() {
            Rc::make_mut(&mut self.rows).remove(y as usize);
        }
    }

    /// Opens a gap in a row, and pushes the rest to the right.
    pub(crate) fn insert_cell(&mut self, at: Point) {
        if let Some(row) = self.row_to_shift(at) {
            row.insert(at.x as usize, Cell::TRANSPARENT);
        }
    }

    /// Takes a cell out of a row, and pulls the rest to the left.
    pub(crate) fn remove_cell(&mut self, at: Point) {
        if let Some(row) = self.row_to_shift(at) {
            row.remove(at.x as usize);
        }
    }

    fn row_to_shift(&mut self, at: Point) -> Option<&mut Vec<Cell>> {
        self.row(at.y).get(at.x as usize)?;
        Rc::make_mut(&mut self.rows)[at.y as usize].as_mut().map(Rc::make_mut)
    }

    /// The least area that holds all that isn't transparent.
    pub(crate) fn ink(&self) -> Rect {
        let mut area = Rect::default();
        for y in 0..self.height() {
            let (row, is_inked) = (self.row(y), |cell: &Cell| !cell.is_transparent());
            if let (Some(left), Some(right)) =
                (row.iter().position(is_inked), row.iter().rposition(is_inked))
            {
                area = union(area, Rect::new(left as i32, y, (right - left + 1) as i32, 1));
            }
        }
        area
    }
}

/// Whether it stands for both cells of a wide glyph.
pub(super) fn is_whole_wide(cell: Cell) -> bool {
    !cell.is_left_half() && !cell.is_right_half() && glyph_width(cell.glyph()) == 2
}

fn shape(cell: Cell) -> (char, bool, bool) {
    (cell.glyph(), cell.is_left_half(), cell.is_right_half())
}

fn trimmed(row: &[Cell]) -> Row {
    let last = row.iter().rposition(|&cell| cell != Cell::TRANSPARENT)?;
    Some(Rc::new(row[..=last].to_vec()))
}

/// The least area that holds both. An empty one counts for nothing.
pub(super) fn union(a: Rect, b: Rect) -> Rect {
    if a.is_empty() || b.is_empty() {
        return if a.is_empty() { b } else { a };
    }
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
