//! Worlds seen from above or from the side: a 2D array of anything, and what games ask of it.
//!
//! | To | See |
//! |---|---|
//! | Keep tiles, typed as text or computed | [`Map`] |
//! | Run, jump and climb | [`Body`] |
//! | Scroll, draw square tiles and find what the pointer is on | [`Camera2d`], [`Viewport`] |
//!
//! Places and lengths here are in tiles. Tile (0, 0) reaches from position (0, 0) to (1, 1), and y
//! grows downward.

#![forbid(unsafe_code)]

mod body;
mod camera;
mod error;
mod map;
mod square;
mod text;
mod viewport;

pub use body::{Block, Body, Sides};
pub use camera::Camera2d;
pub use error::MapError;
pub use map::Map;
pub use square::Square;
pub use viewport::Viewport;
