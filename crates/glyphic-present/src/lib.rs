//! A grid's changes in, pixels or escape codes out.
//!
//! This crate is a part of Glyphic's inner workings. Games use the `glyphic` crate, whose API is
//! the stable one.

mod color_map;
mod diff;
mod encoder;
mod finish;
mod layout;
mod raster;
mod simd;
mod target;

pub use color_map::ColorMap;
pub use encoder::Encoder;
pub use layout::Layout;
pub use raster::{Picture, Rasterizer};
pub use simd::Level;
pub use target::{PixelOrder, Target};
