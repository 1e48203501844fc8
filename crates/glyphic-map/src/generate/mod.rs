//! Maps made from random numbers.

mod caves;
mod corridors;
mod maze;
mod noise;
mod rooms;

pub use caves::Caves;
pub use maze::Maze;
pub use noise::Noise;
pub use rooms::{Bsp, Rooms};

use crate::Map;
use glyphic_core::{Point, Rect, Size};

/// What a generator dug out of solid rock.
///
/// Every floor tile can be walked to from every other, in steps across the tiles' sides. The map's
/// edge is all wall, and from a size of 3x3 up there is some floor.
///
/// ```
/// # use glyphic_core::Rng;
/// # use glyphic_map::*;
/// let layout = Rooms::new().generate((60, 30), &mut Rng::new(1));
/// let mut map = layout.to_map('.', '#');
/// for at in layout.doorways() {
///     map[at] = '+';
/// }
/// assert_eq!(map[layout.rooms()[0].center()], '.');
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    floor: Map<bool>,
    rooms: Vec<Rect>,
}

impl Layout {
    fn solid(size: Size) -> Self {
        Self { floor: Map::within_limits(size, |_| false), rooms: Vec::new() }
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// All but the edge.
    fn inside(&self) -> Rect {
        self.floor.bounds().inset(1, 1)
    }

    /// A map of the game's own tiles.
    pub fn to_map<T: Clone>(&self, floor: T, wall: T) -> Map<T> {
        self.floor.map(|_, &open| if open { floor.clone() } else { wall.clone() })
    }

    /// Whether a tile was dug out.
    pub fn is_floor(&self, at: impl Into<Point>) -> bool {
        self.floor.is(at, true)
    }

    /// Every floor tile, row by row. Shuffle them, and pop a place for each monster.
    pub fn floors(&self) -> Vec<Point> {
        self.floor.find(true).collect()
    }

    /// The rooms' floors, which never touch. Caves and mazes have none.
    pub fn rooms(&self) -> &[Rect] {
        &self.rooms
    }

    /// The gaps in the rooms' walls that a door would close. No two are side by side.
    pub fn doorways(&self) -> Vec<Point> {
        let mut taken = self.floor.map(|_, _| false);
        for room in &self.rooms {
            let around = room.inset(-1, -1).intersect(self.floor.bounds());
            for at in around.points().filter(|&at| !room.contains(at) && self.is_floor(at)) {
                let [east, west, south, north] = at.neighbors4().map(|at| self.is_floor(at));
                let is_gap = east == west && south == north && east != south;
                if is_gap && !at.neighbors4().iter().any(|&next| taken.is(next, true)) {
                    taken[at] = true;
                }
            }
        }
        taken.find(true).collect()
    }
}
