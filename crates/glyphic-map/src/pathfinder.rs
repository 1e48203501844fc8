//! The cheapest way between two tiles: A*.

use crate::buckets::Buckets;
use crate::map::within_limits;
use crate::moves::{DEAREST, Rimmed, STEPS, in_tiles};
use crate::{Cost, Map, Moves};
use glyphic_core::{Point, Size};

/// Searches stop here, in fifths, so that no sum overflows.
pub(crate) const FARTHEST: i32 = i32::MAX - 4 * DEAREST;

/// What a search knows of a tile.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The cheapest way to here so far, in fifths.
    spent: i32,
    /// The search that wrote this, which saves clearing every node for the next.
    search: u16,
    cost: u8,
    /// Which of the steps led here.
    step: u8,
}

/// Finds the cheapest route between two tiles. It keeps its memory, so a repeated search allocates
/// nothing. For a single search, [`Map::route`] is shorter.
///
/// ```
/// # use glyphic_map::*;
/// let map: Map = ".~.\n...".parse()?;
/// let mut finder = Pathfinder::new(map.size(), Moves::Four);
/// let route = finder.route((0, 0), (2, 0), |at| if map[at] == '~' { 9 } else { 1 });
/// assert_eq!(route.map(|steps| steps.len()), Some(4));
/// assert_eq!(finder.cost(), Some(4.0));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pathfinder {
    pub(crate) tiles: Rimmed,
    pub(crate) moves: Moves,
    nodes: Vec<Node>,
    search: u16,
    queue: Buckets<Point>,
    route: Vec<Point>,
    pub(crate) spent: Option<i32>,
}

impl Pathfinder {
    /// A pathfinder for maps of `size`.
    pub fn new(size: impl Into<Size>, moves: Moves) -> Self {
        Self { tiles: Rimmed { size: within_limits(size.into()) }, moves, ..Self::default() }
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Size {
        self.tiles.size
    }

    /// The tiles to step on from `from`, ending with `to`, unless there is no way.
    ///
    /// `cost` is asked at most once about a tile, and only on the map. What it says of `from`
    /// doesn't matter, so a walker may count itself as an obstacle.
    pub fn route<C: Cost>(
        &mut self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        mut cost: impl FnMut(Point) -> C,
    ) -> Option<&[Point]> {
        let (from, to) = (from.into(), to.into());
        self.spent = None;
        if !self.tiles.contains(from) || !self.tiles.contains(to) {
            return None;
        }

        self.forget_nodes();
        let cost = &mut |at| cost(at).into();
        // Each kind of move gets a loop of its own, with no test of the kind inside it.
        self.spent = match self.moves {
            Moves::Four => self.search(Moves::Four, from, to, cost),
            Moves::Eight => self.search(Moves::Eight, from, to, cost),
            Moves::EightAroundCorners => self.search(Moves::EightAroundCorners, from, to, cost),
        };
        self.spent?;

        self.route.clear();
        let mut at = to;
        while at != from {
            self.route.push(at);
            at -= STEPS[usize::from(self.nodes[self.tiles.index(at)].step)];
        }
        self.route.reverse();
        Some(&self.route)
    }

    /// What the last route cost, if one was found: the sum over the tiles that it steps on.
    pub fn cost(&self) -> Option<f32> {
        self.spent.map(in_tiles)
    }

    fn forget_nodes(&mut self) {
        if self.nodes.is_empty() || self.search == u16::MAX {
            self.nodes.clear();
            self.nodes.resize(self.tiles.count(), Node::default());
            self.search = 0;
        }
        self.search += 1;
    }

    #[inline(always)]
    fn search(
        &mut self,
        moves: Moves,
        from: Point,
        to: Point,
        cost: &mut impl FnMut(Point) -> u8,
    ) -> Option<i32> {
        let Self { tiles, search, .. } = *self;
        let (nodes, queue) = (&mut self.nodes[..], &mut self.queue);
        let mut look_at = |node: &mut Node, at: Point| {
            if node.search != search {
                let cost = if tiles.contains(at) { cost(at) } else { 0 };
                // No way is cheaper than the lowest number, so none leads into a wall.
                let spent = if cost == 0 { i32::MIN } else { i32::MAX };
                *node = Node { spent, search, cost, step: 0 };
            }
        };

        let (start, goal) = (tiles.index(from), tiles.index(to));
        nodes[start] = Node { spent: 0, search, cost: 1, step: 0 };
        look_at(&mut nodes[goal], to);
        if nodes[goal].cost == 0 {
            return None;
        }
        queue.start(moves.estimate(from, to));
        queue.push(moves.estimate(from, to), from);

        while let Some(priority) = queue.lowest_below(FARTHEST) {
            let at = queue.pop()?;
            let here = tiles.index(at);
            let spent = nodes[here].spent;
            if here == goal {
                return Some(spent);
            }
            if spent + moves.estimate(at, to) < priority {
                continue;
            }

            for &step in moves.steps() {
                look_at(
                    &mut nodes[tiles.beside(here, step)],
                    Point::new(at.x + step.0, at.y + step.1),
                );
            }
            // Backward, so that straight steps leave the queue first and routes don't zigzag.
            for (number, &step) in moves.steps().iter().enumerate().rev() {
                let next = tiles.beside(here, step);
                let total = spent + i32::from(nodes[next].cost) * moves.length(step);
                let is_open = |side| nodes[tiles.beside(here, side)].cost != 0;
                if total < nodes[next].spent && moves.allows(step, is_open) {
                    (nodes[next].spent, nodes[next].step) = (total, number as u8);
                    let there = Point::new(at.x + step.0, at.y + step.1);
                    queue.push(total + moves.estimate(there, to), there);
                }
            }
        }
        None
    }
}

impl<T> Map<T> {
    /// The tiles to step on from `from`, ending with `to`, by the cheapest way, unless there is
    /// none. See [`Pathfinder`].
    pub fn route<C: Cost>(
        &self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        moves: Moves,
        mut cost: impl FnMut(&T) -> C,
    ) -> Option<Vec<Point>> {
        Pathfinder::new(self.size(), moves).route(from, to, |at| cost(&self[at])).map(Vec::from)
    }
}
