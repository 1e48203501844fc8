//! Text art, font and model files: bytes in, sprites, fonts and meshes out, and back.
//!
//! Each format is a module of plain functions, so a game links only the ones that it calls.
//!
//! ```
//! use glyphic_art as art;
//! # use glyphic_core::Sprite;
//!
//! let hero: Sprite = art::sprite::read("glyphic-sprite 1\nink yellow\n|@")?;
//! let logo: Sprite = art::ansi::read(b"\x1b[1;36m\xdb\xb2\xb1\xb0")?.into();
//! assert_eq!(logo.frame(0).lines(), ["█▓▒░"]);
//! # Ok::<(), art::Error>(())
//! ```
//!
//! Formats that can carry a palette, a font or a credit give an [`Art`]. A tool that opens any
//! file calls [`read`], and writes one with [`Format::write`].

#![forbid(unsafe_code)]

pub mod adf;
mod amiga;
pub mod ansi;
mod art;
mod banner;
pub mod bin;
mod bytes;
mod cast;
mod colors;
#[cfg(feature = "dur")]
pub mod dur;
mod encoding;
mod error;
pub mod font;
mod format;
mod frames;
#[cfg(any(feature = "dur", feature = "png"))]
mod gzip;
pub mod html;
pub mod idf;
mod layer;
pub mod layered;
mod losses;
pub mod model;
pub mod obj;
mod old_screen;
pub mod pcboard;
#[cfg(feature = "pixels")]
pub mod pixels;
mod playback;
#[cfg(feature = "png")]
pub mod png;
mod sauce;
pub mod sprite;
pub mod text;
pub mod tundra;
pub mod xbin;
#[cfg(feature = "xp")]
pub mod xp;

pub use art::{Art, ReadOptions};
pub use banner::BannerFont;
pub use cast::json_string;
pub use encoding::Encoding;
pub use error::{Error, ErrorKind};
pub use format::{Format, read, read_with};
pub use layer::Layer;
pub use playback::Playback;
pub use sauce::Sauce;
