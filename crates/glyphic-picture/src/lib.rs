//! Pixels in, cells out: a [`Matcher`] chooses each cell's glyph and two colours from the shapes
//! of a font's glyphs. It is quick enough to run on every frame.
//!
//! ```
//! # use glyphic_picture::{Glyphs, Matcher};
//! # use glyphic_core::*;
//! let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
//! let flag = Image::from_rgba((2, 1), [red, blue].as_flattened())?;
//! let cells = Matcher::new(Glyphs::Blocks).convert(&flag, (1, 1))?;
//! assert_eq!(cells.cells(), [Cell::new('▌', Color::hex(0xFF0000), Color::hex(0x0000FF))]);
//! # Ok::<(), SizeError>(())
//! ```

mod glyphs;
mod inks;
mod matcher;
mod sample;
mod shapes;
mod simd;

pub use glyphs::Glyphs;
pub use matcher::{Dither, Matcher};
pub use sample::{fit, size_for_width};
