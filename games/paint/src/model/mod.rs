//! The picture, its history and its file. Nothing here knows of the screen or the input.

mod drawing;
pub(crate) mod file;
mod patch;
mod picture;
mod sheet;

pub(crate) use drawing::{Drawing, Focus};
pub(crate) use picture::{Credit, Layer, Picture, Place};
pub(crate) use sheet::Sheet;
