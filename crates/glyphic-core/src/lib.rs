//! The data that every other Glyphic crate shares: cells, grids, fonts, sprites and input.
//!
//! Games use these types through the `glyphic` crate.

#![forbid(unsafe_code)]

mod blend;
mod cell;
mod color;
pub mod cp437;
mod dice;
mod draw;
mod finish;
mod font;
mod frame;
mod geometry;
mod grid;
mod input;
mod letters;
pub mod limits;
#[doc(hidden)]
pub mod look;
pub mod math;
mod mesh;
mod motion;
mod palette;
mod point;
mod rich;
mod rng;
mod screen;
#[cfg(feature = "serde")]
mod serial;
mod solid;
mod split;
mod sprite;
pub mod text;
mod theme;
mod time;
mod turns;
#[doc(hidden)]
pub mod watch;

pub use cell::{Cell, Style};
pub use color::{Color, ColorDepth};
pub use dice::{Dice, DiceError};
pub use draw::{Align, Border, Canvas, Dots, Draw, Effect, View, wrap};
pub use finish::{Finish, Image, Overlay};
pub use font::{Font, Glyph, Spares};
pub use frame::Frame;
pub use geometry::{Point, Rect, Size};
pub use grid::Grid;
pub use input::{Action, Device, Input, InputEvent, Key, KeyNamer, Stick};
pub use letters::{compose, glyph_width, glyphs, is_drawable};
pub use limits::SizeError;
pub use mesh::{Edge, Mesh};
pub use motion::{Animation, Burst, Cooldown, Ease, Mix, Particles, Timer, Tween};
pub use palette::Palette;
pub use rich::{Markup, Text, Verbatim, colored, measure, text_width};
pub use rng::{RandomRange, RandomValue, Rng};
pub use screen::Screen;
pub use solid::{Solid, Triangle};
pub use sprite::Sprite;
pub use theme::Theme;
pub use time::{DT, TICKS_PER_SECOND};
pub use turns::Turns;
