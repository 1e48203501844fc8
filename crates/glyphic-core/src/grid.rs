//! A rectangle of cells in memory.

use crate::limits::{self, SizeError};
use crate::{Cell, Size, look};
use std::fmt::{self, Write};

/// Cells in rows. Draw on it with [`Draw`](crate::Draw), and stack grids as layers with
/// [`blit`](crate::Draw::blit).
///
/// It prints as plain text, a line for each row, without trailing spaces.
///
/// ```
/// # use glyphic_core::*;
/// let mut grid = Grid::new((8, 2))?;
/// grid.print((1, 1), "hola", Color::YELLOW);
/// assert_eq!(grid.to_string(), "\n hola\n");
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: Size,
    pub(crate) cells: Vec<Cell>,
}

impl Grid {
    /// A transparent grid.
    pub fn new(size: impl Into<Size>) -> Result<Self, SizeError> {
        Self::filled(size, Cell::TRANSPARENT)
    }

    /// A grid of one cell, repeated.
    pub fn filled(size: impl Into<Size>, cell: impl Into<Cell>) -> Result<Self, SizeError> {
        let size = size.into();
        Ok(Self { size, cells: vec![cell.into(); limits::check(size)?] })
    }

    /// A grid of the given cells, row by row.
    pub fn from_cells(size: impl Into<Size>, cells: Vec<Cell>) -> Result<Self, SizeError> {
        let size = size.into();
        limits::check_length(size, limits::check(size)?, cells.len())?;
        Ok(Self { size, cells })
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every cell, row by row, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> + DoubleEndedIterator {
        let width = self.size.width as usize;
        (0..self.size.height as usize).map(move |y| &self.cells[y * width..][..width])
    }

    /// The glyphs of each row, as they print.
    pub fn lines(&self) -> Vec<String> {
        self.to_string().lines().map(String::from).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.rows() {
            let last = (0..row.len()).rfind(|&x| look::as_text(row, x).glyph() != ' ');
            for cell in look::text_of(&row[..last.map_or(0, |last| last + 1)]) {
                f.write_char(cell.glyph())?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid {}\n{self}", self.size)
    }
}
