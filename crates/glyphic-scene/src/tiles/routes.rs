//! Breadth-first search.

use super::index_in;
use glyphic_core::{Point, Size};
use std::collections::VecDeque;

const UNREACHED: u32 = u32::MAX;
const NEIGHBOURS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The shortest way from every tile to one goal, in steps across the tiles' sides. One search
/// serves any number of walkers. See [`TileMap::routes_to`](super::TileMap::routes_to).
///
/// ```
/// # use glyphic_scene::{Metres, tiles::*};
/// let mut map = TileMap::new((3, 2), Metres(1.0), Tile::ground(()))?;
/// map.set((1, 0), Tile::wall(Metres(2.0), ()));
/// assert_eq!(map.routes_to((2, 0)).steps_from((0, 0)), Some(4));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    size: Size,
    steps: Vec<u32>,
}

impl Routes {
    pub(super) fn search(
        size: Size,
        goal: Point,
        mut passable: impl FnMut(Point, usize) -> bool,
    ) -> Self {
        let mut steps = vec![UNREACHED; size.area()];
        let mut reach = |at: Point, count: u32, queue: &mut VecDeque<_>| {
            let index = index_in(size, at).filter(|&i| steps[i] == UNREACHED && passable(at, i));
            if let Some(index) = index {
                steps[index] = count;
                queue.push_back((at, count));
            }
        };
        let mut queue = VecDeque::new();
        reach(goal, 0, &mut queue);
        while let Some((at, count)) = queue.pop_front() {
            for step in NEIGHBOURS {
                reach(at + step, count + 1, &mut queue);
            }
        }
        Self { size, steps }
    }

    /// The number of steps from a tile to the goal, unless there is no way.
    pub fn steps_from(&self, from: impl Into<Point>) -> Option<u32> {
        let steps = self.steps[index_in(self.size, from.into())?];
        (steps != UNREACHED).then_some(steps)
    }

    /// The tiles to step on from `from`, ending with the goal. There are none if there is no way,
    /// or if `from` is the goal.
    pub fn path_from(&self, from: impl Into<Point>) -> impl Iterator<Item = Point> {
        let next = |&at: &Point| {
            let fewer = self.steps_from(at)?.checked_sub(1)?;
            let mut neighbours = NEIGHBOURS.into_iter().map(|step| at + step);
            neighbours.find(|&next| self.steps_from(next) == Some(fewer))
        };
        std::iter::successors(next(&from.into()), next)
    }
}
