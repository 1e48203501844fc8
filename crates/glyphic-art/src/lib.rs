//! Text art, font and model files.

#![forbid(unsafe_code)]

pub mod ansi;
mod bytes;
mod colors;
mod error;
pub mod font;
mod frames;
pub mod layered;
pub mod obj;
#[cfg(feature = "png")]
pub mod png;
pub mod sprite;

pub use error::{Error, ErrorKind};
