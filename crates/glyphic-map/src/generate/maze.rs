//! Mazes, by a walk that backs up at dead ends.

use super::Layout;
use glyphic_core::{Point, Rng, Size};

/// Generates a maze of passages one tile wide. Tiles whose x and y are both odd are floor, so a
/// map with odd sides has no spare row or column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Maze {
    loops: f32,
}

impl Maze {
    /// A maze with exactly one way between any two tiles.
    pub const fn new() -> Self {
        Self { loops: 0.0 }
    }

    /// Sets the chance that a dead end is broken through, from 0 to 1.
    #[must_use]
    pub fn with_loops(self, chance: f32) -> Self {
        Self { loops: chance }
    }

    /// Digs a map of `size`.
    pub fn generate(&self, size: impl Into<Size>, rng: &mut Rng) -> Layout {
        let mut layout = Layout::solid(size.into());
        let inside = layout.inside();
        // Each is a wall beside a junction, and the junction behind that wall.
        let ways_from = |at: Point, rng: &mut Rng| {
            let mut ways = at.neighbors4().map(|wall| (wall, wall + (wall - at)));
            rng.shuffle(&mut ways);
            ways.into_iter().filter(move |&(_, behind)| inside.contains(behind))
        };

        let mut trail = Vec::from_iter(inside.points().next());
        while let Some(&at) = trail.last() {
            layout.floor[at] = true;
            if let Some((wall, behind)) = ways_from(at, rng).find(|way| !layout.is_floor(way.1)) {
                layout.floor[wall] = true;
                trail.push(behind);
            } else {
                trail.pop();
            }
        }

        for at in inside.points().filter(|at| at.x % 2 == 1 && at.y % 2 == 1) {
            let exits = at.neighbors4().into_iter().filter(|&at| layout.is_floor(at)).count();
            if exits == 1
                && rng.chance(self.loops)
                && let Some((wall, _)) = ways_from(at, rng).find(|way| !layout.is_floor(way.0))
            {
                layout.floor[wall] = true;
            }
        }
        layout
    }
}
