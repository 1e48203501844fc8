//! Ways to draw a world in text.
//!
//! # Axes
//!
//! Positions are in metres. `x` and `y` lie on the ground as they do on a map seen from above: `x`
//! grows to the right and `y` down the page. `z` is up. An angle of 0 looks along +x, and angles
//! grow toward +y, which is a turn to the right.

#![forbid(unsafe_code)]

mod camera;
pub mod flatland;
pub mod raycast;
pub mod solid;
pub mod stage;
pub mod tiles;
mod units;
pub mod wire;

pub use camera::{Camera, Projection};
pub use units::Metres;
