//! The search behind a Dijkstra map.
//!
//! A tile that has been reached calls to its neighbours once the cost of stepping on it has
//! passed. Calls are heard in order of time, so the first to reach a tile is the cheapest, and no
//! totals need comparing.

use crate::Moves;
use crate::buckets::Buckets;
use crate::moves::{Rimmed, STEPS, STRAIGHT};
use crate::pathfinder::FARTHEST;

pub(crate) const UNREACHED: i32 = i32::MAX;

/// Tiles that call at the same time. Where all costs are equal there is one such group for each
/// distance, and the search is as cheap as a breadth-first one.
#[derive(Clone, Copy, Debug, Default)]
struct Callers {
    /// Where they lie among the reached tiles.
    start: u32,
    end: u32,
    /// Whether they call across their corners, where those are a longer way than the sides.
    to_corners: bool,
}

/// The working memory of a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wave {
    /// Open tiles that no call has reached.
    waiting: Vec<bool>,
    /// The first `count` are the tiles in the order that they were reached. The rest is room.
    reached: Vec<u32>,
    count: usize,
    calls: Buckets<Callers>,
}

impl Wave {
    /// Fills `totals` from `goals`, which are sorted pairs of a total and a tile.
    pub(crate) fn spread(
        &mut self,
        tiles: Rimmed,
        moves: Moves,
        costs: &[u8],
        goals: &[(i32, u32)],
        totals: &mut Vec<i32>,
    ) {
        totals.clear();
        totals.resize(costs.len(), UNREACHED);
        self.waiting.clear();
        self.waiting.extend(costs.iter().map(|&cost| cost != 0));
        self.reached.resize(costs.len() + STEPS.len(), 0);
        self.count = 0;
        self.calls.start(i32::MIN);

        // The queue holds only near times, so each goal joins when the search gets to its own.
        for &(time, goal) in goals {
            self.run_until(time, tiles, moves, costs, totals);
            if std::mem::take(&mut self.waiting[goal as usize]) {
                self.reached[self.count] = goal;
                self.count += 1;
                self.settle(self.count - 1, time, moves, costs, totals);
            }
        }
        self.run_until(FARTHEST, tiles, moves, costs, totals);
    }

    fn run_until(
        &mut self,
        end: i32,
        tiles: Rimmed,
        moves: Moves,
        costs: &[u8],
        totals: &mut [i32],
    ) {
        while let Some(time) = self.calls.lowest_below(end) {
            let first = self.count;
            while let Some(callers) = self.calls.pop() {
                // Each kind of call gets a loop of its own, with no test of the kind inside it.
                match moves {
                    Moves::Eight => self.hear(callers, &STEPS, Moves::Eight, tiles, costs),
                    _ if callers.to_corners => {
                        self.hear(callers, &STEPS[4..], Moves::EightAroundCorners, tiles, costs);
                    }
                    _ => self.hear(callers, &STEPS[..4], Moves::Four, tiles, costs),
                }
            }
            self.settle(first, time, moves, costs, totals);
        }
    }

    /// Lists the waiting tiles that are one of `steps` from a caller.
    #[inline(always)]
    fn hear(
        &mut self,
        callers: Callers,
        steps: &[(i32, i32)],
        moves: Moves,
        tiles: Rimmed,
        costs: &[u8],
    ) {
        let (waiting, reached, mut count) =
            (&mut self.waiting[..], &mut self.reached[..], self.count);
        for caller in callers.start as usize..callers.end as usize {
            let here = reached[caller] as usize;
            let around = tiles.around(here, waiting);

            // Whether a tile waits can't be predicted, so nothing branches on it. All are read
            // before any is listed, as a read would wait to learn where that write goes.
            let mut heard = [false; STEPS.len()];
            for (&step, heard) in steps.iter().zip(&mut heard) {
                let allowed = moves.allows(step, |side| costs[tiles.beside(here, side)] != 0);
                let waits = &mut around[(step.1 + 1) as usize][(step.0 + 1) as usize];
                (*heard, *waits) = (*waits & allowed, *waits & !allowed);
            }

            for (&step, heard) in steps.iter().zip(heard) {
                reached[count] = tiles.beside(here, step) as u32;
                count += usize::from(heard);
            }
        }
        self.count = count;
    }

    /// Gives the tiles that were reached from `first` on their total, and queues their calls.
    #[inline]
    fn settle(&mut self, first: usize, time: i32, moves: Moves, costs: &[u8], totals: &mut [i32]) {
        let mut start = first;
        while start < self.count {
            let (cost, mut end) = (costs[self.reached[start] as usize], start);
            for &tile in &self.reached[start..self.count] {
                if costs[tile as usize] != cost {
                    break;
                }
                totals[tile as usize] = time;
                end += 1;
            }

            let callers = Callers { start: start as u32, end: end as u32, to_corners: false };
            self.calls.push(time + i32::from(cost) * STRAIGHT, callers);
            if moves == Moves::EightAroundCorners {
                let later = time + i32::from(cost) * moves.length((1, 1));
                self.calls.push(later, Callers { to_corners: true, ..callers });
            }
            start = end;
        }
    }
}
