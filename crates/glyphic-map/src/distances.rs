//! The cheapest way from every tile to the nearest of many goals: a Dijkstra map.

use crate::map::within_limits;
use crate::moves::{Rimmed, STEPS, STRAIGHT, in_tiles};
use crate::pathfinder::FARTHEST;
use crate::wave::{UNREACHED, Wave};
use crate::{Cost, Map, Moves};
use glyphic_core::{Point, Size};

/// How much more a step away from danger is worth than it costs. Above 1, it pays to slip past a
/// hunter toward open ground rather than cower in the nearest corner.
const FEAR: f64 = 1.2;

/// How far every tile is from the nearest goal: a Dijkstra map. One search serves any number of
/// walkers, who chase, flee or explore by stepping downhill. A repeated search allocates nothing.
///
/// ```
/// # use glyphic_core::Point;
/// # use glyphic_map::*;
/// let map: Map = "@.g..".parse()?;
/// let mut distances = Distances::new(map.size(), Moves::Four);
/// distances.search(map.find('@'), |at| map[at] != '#');
/// assert_eq!(distances.step_from((2, 0)), Some(Point::new(1, 0)));
/// distances.flee();
/// assert_eq!(distances.step_from((2, 0)), Some(Point::new(3, 0)));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distances {
    pub(crate) tiles: Rimmed,
    pub(crate) moves: Moves,
    /// In fifths. Both are empty until the first search.
    pub(crate) totals: Vec<i32>,
    pub(crate) costs: Vec<u8>,
    goals: Vec<(i32, u32)>,
    wave: Wave,
}

impl Distances {
    /// Distances on maps of `size`, with no goal yet.
    pub fn new(size: impl Into<Size>, moves: Moves) -> Self {
        Self { tiles: Rimmed { size: within_limits(size.into()) }, moves, ..Self::default() }
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Size {
        self.tiles.size
    }

    /// Measures the way to the nearest of `goals` from everywhere. `cost` is asked once about each
    /// tile of the map. A goal that can't be stepped on is left out.
    pub fn search<C: Cost>(
        &mut self,
        goals: impl IntoIterator<Item = impl Into<Point>>,
        cost: impl FnMut(Point) -> C,
    ) {
        self.search_weighted(goals.into_iter().map(|goal| (goal, 0.0)), cost);
    }

    /// The same, where each goal has a cost of its own. One of -10 is worth ten more steps than one
    /// of 0.
    pub fn search_weighted<C: Cost>(
        &mut self,
        goals: impl IntoIterator<Item = (impl Into<Point>, f32)>,
        cost: impl FnMut(Point) -> C,
    ) {
        self.read_costs(cost);

        self.goals.clear();
        for (goal, weight) in goals {
            if let Some(index) = self.index(goal.into()).filter(|&index| self.costs[index] != 0) {
                self.goals.push((fifths(f64::from(weight) * f64::from(STRAIGHT)), index as u32));
            }
        }
        self.spread();
    }

    /// Turns the goals of the last search into dangers: downhill now leads away from them, and out
    /// of dead ends where there is time.
    pub fn flee(&mut self) {
        self.goals.clear();
        for (index, &total) in self.totals.iter().enumerate() {
            if total != UNREACHED {
                self.goals.push((fifths(f64::from(total) * -FEAR), index as u32));
            }
        }
        self.spread();
    }

    /// What the way from a tile to its goal costs, unless there is none.
    pub fn cost_from(&self, from: impl Into<Point>) -> Option<f32> {
        self.total(from.into()).map(in_tiles)
    }

    /// The best tile to step on from `from`, unless it is a goal or has no way to one.
    pub fn step_from(&self, from: impl Into<Point>) -> Option<Point> {
        self.downhill_from(from).next()
    }

    /// Every step from `from` that gets nearer, best first: for a walker whose best step is taken.
    pub fn downhill_from<P: Into<Point>>(&self, from: P) -> impl Iterator<Item = Point> + use<P> {
        let from = from.into();
        let here = self.total(from).unwrap_or(UNREACHED);
        let mut options = [None; STEPS.len()];

        for (number, &step) in self.moves.steps().iter().enumerate() {
            let Some(total) = self.total(from + step).filter(|&total| total < here) else {
                continue;
            };
            if self.moves.allows(step, |side| self.cost(from + side) != 0) {
                let price = i32::from(self.cost(from + step)) * self.moves.length(step);
                options[number] = Some((total + price, number));
            }
        }
        options.sort_unstable();
        options.into_iter().flatten().map(move |(_, number)| from + STEPS[number])
    }

    /// The tiles to step on from `from`, ending with a goal. There are none if there is no way.
    pub fn path_from(&self, from: impl Into<Point>) -> impl Iterator<Item = Point> {
        std::iter::successors(self.step_from(from), |&at| self.step_from(at))
    }

    /// The tile with the dearest way to a goal: where the stairs go.
    pub fn farthest(&self) -> Option<Point> {
        let reached = self.totals.iter().zip(0..).filter(|(total, _)| **total != UNREACHED);
        reached.max().map(|(_, index)| self.tiles.point(index))
    }

    pub(crate) fn read_costs<C: Cost>(&mut self, mut cost: impl FnMut(Point) -> C) {
        self.costs.resize(self.tiles.count(), 0);
        let Size { width, height } = self.tiles.size;
        for y in 0..height {
            let row = &mut self.costs[self.tiles.index(Point::new(0, y))..][..width as usize];
            for (x, place) in row.iter_mut().enumerate() {
                *place = cost(Point::new(x as i32, y)).into();
            }
        }
    }

    pub(crate) fn spread(&mut self) {
        self.goals.sort_unstable();
        self.wave.spread(self.tiles, self.moves, &self.costs, &self.goals, &mut self.totals);
    }

    pub(crate) fn total(&self, at: Point) -> Option<i32> {
        self.index(at).map(|index| self.totals[index]).filter(|&total| total != UNREACHED)
    }

    pub(crate) fn cost(&self, at: Point) -> u8 {
        self.index(at).map_or(0, |index| self.costs[index])
    }

    fn index(&self, at: Point) -> Option<usize> {
        (self.tiles.contains(at) && !self.costs.is_empty()).then(|| self.tiles.index(at))
    }
}

pub(crate) fn fifths(exact: f64) -> i32 {
    (exact.round() as i32).clamp(-FARTHEST, FARTHEST)
}

/// The working memory doesn't count.
impl PartialEq for Distances {
    fn eq(&self, other: &Self) -> bool {
        (self.tiles, self.moves, &self.totals, &self.costs)
            == (other.tiles, other.moves, &other.totals, &other.costs)
    }
}

impl Eq for Distances {}

impl<T> Map<T> {
    /// How far every tile is from the nearest of `goals`.
    pub fn distances<C: Cost>(
        &self,
        goals: impl IntoIterator<Item = impl Into<Point>>,
        moves: Moves,
        mut cost: impl FnMut(&T) -> C,
    ) -> Distances {
        let mut distances = Distances::new(self.size(), moves);
        distances.search(goals, |at| cost(&self[at]));
        distances
    }
}
