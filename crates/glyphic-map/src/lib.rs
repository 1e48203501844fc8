//! Worlds seen from above or from the side: a 2D array of anything, and what games ask of it.
//!
//! | To | See |
//! |---|---|
//! | Keep tiles, typed as text or computed | [`Map`] |
//! | Generate a map | [`Rooms`], [`Bsp`], [`Caves`], [`Maze`], [`Noise`] |
//! | Open one from Tiled or LDtk | `MapFile`, under the `tiled` or `ldtk` feature |
//! | See, remember and aim | [`Sight`], [`line_of_sight`], [`line_of_fire`] |
//! | Light it | [`Lighting`], [`Lamp`] |
//! | Find a way; chase, flee and explore | [`Pathfinder`], [`Distances`] |
//! | Find what hangs together | [`flood`], [`regions`] |
//! | Run, jump and climb | [`Body`], [`Legs`] |
//! | Scroll, draw square tiles and find what the pointer is on | [`Camera2d`], [`Viewport`] |
//!
//! Places and lengths here are in tiles. Tile (0, 0) reaches from position (0, 0) to (1, 1), and y
//! grows downward.
//!
//! Each algorithm takes a size and a function of a place, so the tiles can be kept in any way.
//! [`Map`] has a shorter call for most, which takes a function of a tile. A size past the
//! [limits](glyphic_core::limits) of a map is cut down to them.

#![forbid(unsafe_code)]

mod body;
mod buckets;
mod camera;
mod distances;
mod error;
mod generate;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
mod import;
mod legs;
mod lighting;
mod line;
mod map;
mod moves;
mod pathfinder;
mod regions;
#[cfg(feature = "serde")]
mod serial;
mod shadows;
mod sight;
mod square;
mod text;
mod viewport;
mod wave;

pub use body::{Block, Body, Sides};
pub use camera::Camera2d;
pub use distances::Distances;
pub use error::MapError;
pub use generate::{Bsp, Caves, Layout, Maze, Noise, Rooms};
#[cfg(any(feature = "ldtk", feature = "tiled"))]
pub use import::{MapFile, Marker, Stamp};
pub use legs::Legs;
pub use lighting::{Lamp, Lighting};
pub use line::{line_of_fire, line_of_sight};
pub use map::Map;
pub use moves::{Cost, Moves};
pub use pathfinder::Pathfinder;
pub use regions::{flood, regions};
pub use sight::Sight;
pub use square::Square;
pub use viewport::Viewport;
