//! The picture while it is being built. A frame lends one row at a time; walls need columns.

use super::cut::{EIGHTHS, color_between, is_cut};
use super::sixteen::Sixteen;
use glyphic_core::{Cell, Color, ColorDepth, Draw, Frame, Size};
use std::ops::Range;

/// A cell and its depth: 16 bytes, which one instruction moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deep {
    pub(super) cell: Cell,
    pub(super) depth: f32,
}

impl Deep {
    #[inline]
    pub(super) fn cover(&mut self, cell: Cell, depth: f32) {
        if depth <= self.depth {
            let under = self.cell.with_bg(color_between(self.cell, 0, EIGHTHS));
            *self = Self { cell: cell.over(under), depth };
        }
    }

    /// The same for a line or a texture, which leaves an edge as it is.
    #[inline]
    pub(super) fn mark(&mut self, cell: Cell, depth: f32) {
        if depth <= self.depth && !(cell.bg().is_transparent() && is_cut(self.cell)) {
            *self = Self { cell: cell.over(self.cell), depth };
        }
    }

    /// Gives a part of the cell to something at `depth`. Whatever has its middle gives its depth.
    #[inline]
    pub(super) fn share(&mut self, depth: f32, has_middle: bool, cut: impl FnOnce(Cell) -> Cell) {
        if depth <= self.depth {
            self.cell = cut(self.cell);
            if has_middle {
                self.depth = depth;
            }
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Buffer {
    cells: Vec<Deep>,
    pub(super) size: Size,
    /// Odd, so that a column's cells don't all fall in the same sets of the cache.
    stride: usize,
}

impl Buffer {
    /// Starts a picture in which each row is one cell, infinitely far away.
    pub(super) fn start(&mut self, size: Size, background: &dyn Fn(i32) -> Cell) {
        (self.size, self.stride) = (size, size.width as usize | 1);
        self.cells.clear();
        for y in 0..size.height {
            let deep = Deep { cell: background(y), depth: f32::INFINITY };
            self.cells.resize(self.cells.len() + self.stride, deep);
        }
    }

    #[inline]
    pub(super) fn row(&mut self, y: i32) -> &mut [Deep] {
        &mut self.cells[y as usize * self.stride..][..self.size.width as usize]
    }

    /// A cell, which must lie in the picture.
    #[inline]
    pub(super) fn at(&mut self, x: i32, y: i32) -> &mut Deep {
        &mut self.cells[y as usize * self.stride + x as usize]
    }

    /// Visits some rows of column `x`, which must lie in the picture.
    #[inline]
    pub(super) fn column(
        &mut self,
        x: i32,
        rows: Range<i32>,
        mut visit: impl FnMut(i32, &mut Deep),
    ) {
        let mut index = rows.start as usize * self.stride + x as usize;
        for y in rows {
            visit(y, &mut self.cells[index]);
            index += self.stride;
        }
    }

    /// Copies the picture to the visible part of a frame, behind whatever is nearer there.
    pub(super) fn show(&mut self, frame: &mut Frame) {
        let (top, colors) = (frame.visible().y, frame.colors());
        let mut sixteen = Sixteen::default();
        for y in 0..self.size.height {
            if colors == ColorDepth::Ansi16 {
                for deep in self.row(y) {
                    deep.cell = sixteen.cell(deep.cell);
                }
            } else if colors == ColorDepth::None {
                drop_colors(self.row(y));
            }
            let (cells, depths) = frame.row_with_depth(top + y);
            for ((cell, depth), deep) in cells.iter_mut().zip(depths).zip(self.row(y)) {
                if deep.depth <= *depth {
                    (*cell, *depth) = (deep.cell, deep.depth);
                }
            }
        }
    }
}

/// Leaves glyphs alone to carry the picture, with a gap beside each thing that stands well in front
/// of another.
fn drop_colors(row: &mut [Deep]) {
    for x in 0..row.len() {
        let Deep { cell, depth } = row[x];
        let beside =
            [x.wrapping_sub(1), x + 1].map(|x| row.get(x).map_or(depth, |deep| deep.depth));
        let hidden = cell.fg() == cell.bg() || beside[0].min(beside[1]) < depth * 0.7;
        row[x].cell =
            Cell::new(if hidden { ' ' } else { cell.glyph() }, Color::LIGHT_GREY, Color::BLACK);
    }
}

/// The first cell whose middle is past `place`, from 0 to `limit`.
#[inline]
pub(super) fn snap(place: f32, limit: i32) -> i32 {
    ((place + 0.5) as i32).max(0).min(limit)
}

/// The glyph for a line that passes `down` a cell, from 0 at its top to 1, and drops `slope` rows
/// in a column.
#[inline]
pub(super) fn stroke(down: f32, slope: f32) -> char {
    match slope.abs() {
        2.6.. => '|',
        STEEP.. if slope < 0.0 => '/',
        STEEP.. => '\\',
        ..LEVEL if down < 0.55 => '-',
        ..LEVEL => '_',
        _ => char::from(b"''--.._"[((down * 7.0) as usize).min(6)]),
    }
}

/// From this slope on, a line is drawn with a glyph in each row rather than in each column.
pub(super) const STEEP: f32 = 0.62;
/// Below this slope, a line is drawn as if it had none.
pub(super) const LEVEL: f32 = 0.06;

/// Rounds down a place on or near the screen, without the library call that `f32::floor` can be.
#[inline]
pub(super) fn floor(place: f32) -> i32 {
    let whole = place as i32;
    whole.saturating_sub(i32::from(place < whole as f32))
}
