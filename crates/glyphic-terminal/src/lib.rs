//! The half of the terminal host that touches no device: bytes to events, and frames to bytes.
//!
//! The time and the environment come in as data, so the terminal can be at the far end of a
//! connection. This crate is a part of Glyphic's inner workings.
//!
//! ```
//! use glyphic_core::{Cell, Grid, InputEvent, Key, Palette, Point};
//! use glyphic_terminal::{Listener, Modes, Profile, measure};
//!
//! let profile = Profile::detect(|name| (name == "TERM").then(|| "xterm-256color".into()));
//! let (size, _cell) = measure((80, 24), (0, 0));
//! let grid = Grid::filled(size, Cell::BLANK)?;
//! let mut to_terminal = Modes::STREAM.enter().into_bytes();
//! to_terminal.extend(profile.encoder().encode(&grid, Palette::VGA, size));
//!
//! let (mut listener, mut events) = (Listener::default(), Vec::new());
//! listener.feed(b"\x1b[A", 0.0);
//! listener.deliver(0.0, Point::ZERO, &mut |event| events.push(event));
//! assert_eq!(events, [InputEvent::Down(Key::Up)]);
//! # Ok::<(), glyphic_core::SizeError>(())
//! ```

#![forbid(unsafe_code)]

mod console;
mod decoder;
mod keyboard;
mod keys;
mod listener;
mod modes;
mod profile;
mod report;
mod tokens;

pub use console::{Console, ConsoleKey, ConsoleMouse};
pub use glyphic_present::Encoder;
pub use listener::Listener;
pub use modes::Modes;
pub use profile::{Profile, measure};
