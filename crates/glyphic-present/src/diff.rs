//! Which cells differ from those that were last shown.

use crate::simd::{self, Job, Lanes, Level};
use glyphic_core::{Cell, Color, Draw, Grid, Palette, Size};
use std::ops::Range;
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Debug, Default)]
pub(crate) struct Diff {
    shown: Vec<Cell>,
    /// `None` when nothing is known to be shown.
    shown_size: Option<Size>,
    shown_palette: Palette,
    /// A bit for each cell.
    changed: Vec<u64>,
    /// Whether a wide glyph has been shown. Until then, frames pay nothing for them.
    has_halves: AtomicBool,
}

impl Diff {
    /// Forgets what is shown, so that the next update finds every cell changed.
    pub(crate) fn invalidate(&mut self) {
        self.shown_size = None;
    }

    /// Finds the cells that look different, and takes the grid as shown from now on.
    pub(crate) fn update(&mut self, grid: &Grid, palette: &Palette, level: Level) {
        if self.shown_size.replace(grid.size()) != Some(grid.size()) {
            self.shown.clear();
            self.shown.extend_from_slice(grid.cells());
            self.changed.resize(self.shown.len().div_ceil(64), 0);
            self.mark_all();
        } else {
            level.run(Compare {
                new: grid.cells(),
                shown: &mut self.shown,
                changed: &mut self.changed,
            });
        }
        if self.shown_palette != *palette {
            let old = std::mem::replace(&mut self.shown_palette, palette.clone());
            let moved = |color: Color| old.hex(color) != palette.hex(color);
            self.mark_where(|cell| moved(cell.fg()) || moved(cell.bg()));
        }
        self.mark_other_halves();
    }

    /// What is taken as shown, for whoever moves it by other means.
    pub(crate) fn shown_mut(&mut self) -> &mut [Cell] {
        &mut self.shown
    }

    /// Whoever shows half of a wide glyph must come by here.
    pub(crate) fn note_shown(&self, cell: Cell) {
        if cell.is_half() {
            self.has_halves.store(true, Ordering::Relaxed);
        }
    }

    /// The row of one of a run's cells and its place there, for a [closer look](glyphic_core::look).
    /// Going by the cell's address spares the hot loops a count.
    pub(crate) fn row_around(&self, cell: &Cell) -> (&[Cell], usize) {
        self.note_shown(*cell);
        let width = self.width().max(1);
        let index = (ptr::from_ref(cell).addr() - self.shown.as_ptr().addr()) / size_of::<Cell>();
        (self.row(index / width), index % width)
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[Cell] {
        &self.shown[y * self.width()..][..self.width()]
    }

    /// A bit for each of 1 to 64 cells from a place on, the first in the lowest.
    #[inline]
    pub(crate) fn changes_from(&self, x: usize, y: usize, count: usize) -> u64 {
        let index = y * self.width() + x;
        let word = |word: usize| u128::from(self.changed.get(word).copied().unwrap_or(0));
        let both = word(index / 64) | word(index / 64 + 1) << 64;
        (both >> (index % 64)) as u64 & u64::MAX >> (64 - count)
    }

    #[inline]
    fn width(&self) -> usize {
        self.shown_size.map_or(0, |size| size.width as usize)
    }

    /// How a half looks depends on the cell that it faces.
    fn mark_other_halves(&mut self) {
        if !*self.has_halves.get_mut() {
            return;
        }
        for word in 0..self.changed.len() {
            let mut bits = self.changed[word];
            while bits != 0 {
                let ones = first_ones(bits);
                bits &= u64::MAX << (ones.end - 1) << 1;

                let (before, after) =
                    ((word * 64 + ones.start).wrapping_sub(1), word * 64 + ones.end);
                if self.shown.get(before).is_some_and(|cell| cell.is_left_half()) {
                    self.changed[before / 64] |= 1 << (before % 64);
                }
                if self.shown.get(after).is_some_and(|cell| cell.is_right_half()) {
                    self.changed[after / 64] |= 1 << (after % 64);
                }
            }
        }
    }

    pub(crate) fn mark(&mut self, cells: Range<usize>) {
        for cell in cells {
            self.changed[cell / 64] |= 1 << (cell % 64);
        }
    }

    pub(crate) fn mark_all(&mut self) {
        self.changed.fill(u64::MAX);
        if let Some(last) = self.changed.last_mut() {
            *last >>= self.shown.len().wrapping_neg() % 64;
        }
    }

    pub(crate) fn mark_where(&mut self, test: impl Fn(Cell) -> bool) {
        for (bits, cells) in self.changed.iter_mut().zip(self.shown.chunks(64)) {
            *bits |= cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(test(cell)));
        }
        self.mark_other_halves();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.changed.iter().all(|&bits| bits == 0)
    }

    pub(crate) fn count(&self) -> usize {
        let changed = self.changed.iter().filter(|&&bits| bits != 0);
        changed.map(|bits| bits.count_ones() as usize).sum()
    }

    /// Stretches of changed cells in reading order, from a row on. One may end where the next starts.
    #[inline(always)]
    pub(crate) fn runs_from(&self, y: usize) -> Runs<'_> {
        let (width, start) = (self.width(), y * self.width());
        let bits = self.changed.get(start / 64).map_or(0, |bits| bits & u64::MAX << (start % 64));
        Runs { diff: self, width, next_word: start / 64 + 1, bits, y }
    }
}

/// Changed cells side by side in one row.
pub(crate) struct Run<'a> {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) cells: &'a [Cell],
}

impl Run<'_> {
    /// A run lies within one word of the bits.
    pub(crate) const LONGEST: usize = 64;
}

pub(crate) struct Runs<'a> {
    diff: &'a Diff,
    width: usize,
    next_word: usize,
    bits: u64,
    y: usize,
}

impl<'a> Iterator for Runs<'a> {
    type Item = Run<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Run<'a>> {
        while self.bits == 0 {
            self.bits = *self.diff.changed.get(self.next_word)?;
            self.next_word += 1;
        }
        let ones = first_ones(self.bits);
        let start = (self.next_word - 1) * 64 + ones.start;
        while start >= (self.y + 1) * self.width {
            self.y += 1;
        }
        let x = start - self.y * self.width;
        let length = ones.len().min(self.width - x);
        self.bits &= u64::MAX << (ones.start + length - 1) << 1;
        Some(Run { x, y: self.y, cells: &self.diff.shown[start..][..length] })
    }
}

/// The lowest stretch of set bits.
#[inline(always)]
fn first_ones(bits: u64) -> Range<usize> {
    let start = bits.trailing_zeros();
    start as usize..(start + (bits >> start).trailing_ones()) as usize
}

struct Compare<'a> {
    new: &'a [Cell],
    shown: &'a mut [Cell],
    changed: &'a mut [u64],
}

impl Job for Compare<'_> {
    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let (new, new_rest) = self.new.as_chunks::<64>();
        let (shown, shown_rest) = self.shown.as_chunks_mut::<64>();
        if let Some(bits) = self.changed.get_mut(new.len()) {
            *bits = simd::differing(new_rest, shown_rest);
            shown_rest.copy_from_slice(new_rest);
        }
        for ((new, shown), bits) in new.iter().zip(shown).zip(self.changed) {
            *bits = lanes.differing(new, shown);
            if *bits != 0 {
                *shown = *new;
            }
        }
    }
}
