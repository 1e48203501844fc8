//! The ways to one goal.

use glyphic_core::Point;
use glyphic_map::Distances;

/// The shortest way from every tile to one goal, in steps across the tiles' sides. One search
/// serves any number of walkers. See [`TileMap::routes_to`](super::TileMap::routes_to), or
/// [`Distances`] for costs, diagonals and many goals.
///
/// ```
/// # use glyphic_scene::{Metres, tiles::*};
/// let mut map = TileMap::new((3, 2), Metres(1.0), Tile::ground(()))?;
/// map.set((1, 0), Tile::wall(Metres(2.0), ()));
/// assert_eq!(map.routes_to((2, 0)).steps_from((0, 0)), Some(4));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Routes(pub(super) Distances);

impl Routes {
    /// The number of steps from a tile to the goal, unless there is no way.
    pub fn steps_from(&self, from: impl Into<Point>) -> Option<u32> {
        self.0.cost_from(from).map(|steps| steps as u32)
    }

    /// The tiles to step on from `from`, ending with the goal. There are none if there is no way,
    /// or if `from` is the goal.
    pub fn path_from(&self, from: impl Into<Point>) -> impl Iterator<Item = Point> {
        let from = from.into();
        // Distances would lead a walker out of a wall, which here has no way.
        self.steps_from(from).into_iter().flat_map(move |_| self.0.path_from(from))
    }
}
