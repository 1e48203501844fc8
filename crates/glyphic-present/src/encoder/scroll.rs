//! Finds rows that have moved up or down, which a terminal can move by itself.

use crate::simd::{Job, Lanes, Level};
use glyphic_core::Cell;
use std::ops::Range;

/// How far rows are looked for. A wheel's notch is often three.
const SHIFTS: [isize; 8] = [1, -1, 2, -2, 3, -3, 4, -4];
/// The search looks at this many cells, or until so many have changed.
const MOST_PROBES: u32 = 192;
const ENOUGH_CHANGES: u32 = 24;
/// A scroll's own codes cost about as much as this many cells.
const LEAST_SAVED_CELLS: i32 = 32;
/// The steps of the R2 sequence as fractions of 2^32. However few its points, they lie evenly.
const PROBE_STEPS: [u32; 2] = [0xC13F_A9A9, 0x91E1_0DA6];

/// Rows that move within their own bounds, and leave blank rows behind.
#[derive(Clone, Debug)]
pub(super) struct Scroll {
    pub(super) rows: Range<usize>,
    /// How many rows they move up. Down is negative.
    pub(super) shift: isize,
}

impl Scroll {
    /// The rows that are left blank.
    pub(super) fn uncovered(&self) -> Range<usize> {
        let (Range { start, end }, count) = (self.rows.clone(), self.shift.unsigned_abs());
        if self.shift > 0 { end - count..end } else { start..start + count }
    }

    /// The rows that are pushed out.
    pub(super) fn lost(&self) -> Range<usize> {
        Self { shift: -self.shift, ..self.clone() }.uncovered()
    }

    /// Moves cells as the terminal will.
    pub(super) fn apply(&self, cells: &mut [Cell], width: usize) {
        let cells = &mut cells[self.rows.start * width..self.rows.end * width];
        let distance = self.shift.unsigned_abs() * width;
        if self.shift > 0 {
            cells.copy_within(distance.., 0);
        } else {
            cells.copy_within(..cells.len() - distance, distance);
        }
    }
}

/// Two frames of one size.
#[derive(Clone, Copy)]
pub(super) struct Frames<'a> {
    pub(super) old: &'a [Cell],
    pub(super) new: &'a [Cell],
    pub(super) width: usize,
}

impl Frames<'_> {
    /// The scroll that leaves the fewest cells to write, if one is worth its codes.
    pub(super) fn find_scroll(self, level: Level) -> Option<Scroll> {
        let mut best = None;
        level.run(BestRows { frames: self, shift: self.likely_shift()?, best: &mut best });
        best
    }

    fn height(self) -> usize {
        self.new.len() / self.width.max(1)
    }

    /// The shift that explains most of a sample of the changes. This spares other frames a search.
    fn likely_shift(self) -> Option<isize> {
        let (mut votes, mut changes, height) = ([0; SHIFTS.len()], 0, self.height());
        for probe in 0..MOST_PROBES {
            let [x, y] = PROBE_STEPS.map(|step| u64::from(step.wrapping_mul(probe)));
            let (x, y) = ((x * self.width as u64) >> 32, (y * height as u64) >> 32);
            let index = y as usize * self.width + x as usize;
            let cell = self.new.get(index)?;
            if *cell == self.old[index] {
                continue;
            }

            for (votes, shift) in votes.iter_mut().zip(SHIFTS) {
                let source = index.wrapping_add_signed(shift * self.width as isize);
                *votes += u32::from(self.old.get(source) == Some(cell));
            }
            changes += 1;
            if changes == ENOUGH_CHANGES {
                break;
            }
        }

        // Of equals, the last wins: the shortest shift.
        let (votes, shift) = votes.into_iter().zip(SHIFTS).rev().max_by_key(|pair| pair.0)?;
        (votes * 3 > changes * 2).then_some(shift)
    }

    /// How many cells of a new row differ from an old row's.
    #[inline(always)]
    fn changes(self, new_row: usize, old_row: usize, lanes: impl Lanes) -> i32 {
        let new = &self.new[new_row * self.width..][..self.width];
        let old = &self.old[old_row * self.width..][..self.width];
        let ((new, new_rest), (old, old_rest)) = (new.as_chunks(), old.as_chunks());
        let mut count = crate::simd::differing(new_rest, old_rest).count_ones();
        for (new, old) in new.iter().zip(old) {
            count += lanes.differing(new, old).count_ones();
        }
        count as i32
    }
}

/// Finds the stretch of rows that gains most from a shift.
struct BestRows<'a> {
    frames: Frames<'a>,
    shift: isize,
    best: &'a mut Option<Scroll>,
}

impl Job for BestRows<'_> {
    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { frames, shift, best } = self;
        let (height, count) = (frames.height(), shift.unsigned_abs());
        // Steps go against the way that the rows move, so that the uncovered rows come last.
        let row = |step: usize| if shift > 0 { step } else { height - 1 - step };

        let (mut first, mut saved, mut most_saved) = (0, 0, LEAST_SAVED_CELLS);
        for step in 0..height.saturating_sub(count) {
            if saved <= 0 {
                (first, saved) = (step, 0);
            }
            saved += frames.changes(row(step), row(step), lanes);
            saved -= frames.changes(row(step), row(step + count), lanes);
            if saved <= most_saved {
                continue;
            }

            // An uncovered row is written whole.
            let mut net = saved;
            for uncovered in step + 1..step + 1 + count {
                net += frames.changes(row(uncovered), row(uncovered), lanes) - frames.width as i32;
            }
            if net > most_saved {
                let (from, to) = (row(first), row(step + count));
                *best = Some(Scroll { rows: from.min(to)..from.max(to) + 1, shift });
                most_saved = net;
            }
        }
    }
}
