//! How Rust's values are typed in Lua.

mod cells;
mod geometry;
mod names;
mod objects;
mod plain;
mod text;

pub(crate) use cells::{color_of, number_of_color};
pub(crate) use geometry::place;
#[cfg(test)]
pub(crate) use names::ENUMS;
pub(crate) use names::suggestion;
pub(crate) use objects::{Builder, objects, values};
pub(crate) use plain::{Bytes, Few, Index, One, Rest};
pub(crate) use text::{Label, Name, Words};
