//! Building a sprite from a text whose size is known only at its end.

use crate::Error;
use glyphic_core::{Cell, Draw, Grid, Point, Rect, Size, SizeError, Sprite, glyph_width, limits};

/// What a parser draws on. The parser runs twice, first to measure and then to paint, so that
/// nothing is allocated for a sprite past the limits.
#[derive(Default)]
pub(crate) struct Frames {
    size: Size,
    /// How many frames have been started.
    count: usize,
    /// Empty while measuring.
    grids: Vec<Grid>,
}

impl Frames {
    /// The sprite that `parse` draws on `paper`, and what else `parse` found.
    pub(crate) fn build<T>(
        paper: Cell,
        parse: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<(Sprite, T), Error> {
        let mut frames = Self::default();
        parse(&mut frames)?;
        frames.grids = vec![Grid::filled(frames.size, paper)?; frames.count.max(1)];
        frames.count = 0;
        let found = parse(&mut frames)?;
        Ok((Sprite::from_frames(frames.grids)?, found))
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn start_frame(&mut self) -> Result<(), Error> {
        self.count += 1;
        self.reach(self.size)
    }

    /// Makes every frame at least this large.
    pub(crate) fn reach(&mut self, size: Size) -> Result<(), Error> {
        self.size = Size::new(self.size.width.max(size.width), self.size.height.max(size.height));
        // An empty frame takes memory too.
        match limits::check(self.size)?.max(1).saturating_mul(self.count) {
            cells if cells > limits::CELLS => Err(SizeError::Cells(cells).into()),
            _ => Ok(()),
        }
    }

    /// A cell of the latest frame, which must have been started.
    pub(crate) fn get(&self, at: Point) -> Cell {
        self.grids.get(self.count - 1).and_then(|grid| grid.get(at)).unwrap_or_default()
    }

    /// Replaces a cell of the latest frame, or two for a wide glyph, and gives how many.
    pub(crate) fn set_wide(&mut self, at: Point, cell: Cell) -> Result<i32, Error> {
        if glyph_width(cell.glyph()) != 2 {
            return self.set(at, cell).map(|()| 1);
        }
        for (half, offset) in cell.wide_halves().into_iter().zip(0..) {
            self.set(at + (offset, 0), half)?;
        }
        Ok(2)
    }

    /// Replaces one cell of the latest frame, which must have been started.
    pub(crate) fn set(&mut self, at: Point, cell: Cell) -> Result<(), Error> {
        if at.x >= self.size.width || at.y >= self.size.height {
            self.reach(Size::new(at.x.saturating_add(1), at.y.saturating_add(1)))?;
        }
        if let Some(grid) = self.grids.get_mut(self.count - 1) {
            // A wide glyph stays in its one cell, which only a shader allows.
            if glyph_width(cell.glyph()) == 2 && !cell.is_half() {
                grid.shade(Rect::at(at, (1, 1)), |_, _| cell);
            } else {
                grid.set(at, cell);
            }
        }
        Ok(())
    }
}

/// Refuses a character of a typed row that has no sure place or picture.
pub(crate) fn check_typed(glyph: char) -> Result<char, Error> {
    match glyph {
        '\t' => Err(Error::invalid("a tab in a row has no sure width: type spaces")),
        _ if glyph.is_control() => {
            Err(Error::invalid(format!("U+{:04X} is a control character", glyph as u32)))
        }
        _ => Ok(glyph),
    }
}
