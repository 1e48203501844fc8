//! Glyphic's own `.sprite` format, which holds any [`Sprite`](glyphic_core::Sprite).
//!
//! ```
//! let bird = glyphic_art::sprite::read(
//!     r"glyphic-sprite 1
//!     anchor 1,0
//!
//!     frame 200
//!     ink white
//!     |\ /
//!     ink #ffaa00 on blue
//!     | v
//!
//!     frame 120
//!     ink white
//!     |-v-",
//! )?;
//! assert_eq!(bird.frame(0).lines(), [r"\v/"]);
//! assert_eq!(bird.frame_millis(1), 120);
//! # Ok::<(), glyphic_art::Error>(())
//! ```
//!
//! | Line | Meaning |
//! |---|---|
//! | `glyphic-sprite 2` | Comes first. Version 1 gives a wide character one cell of its row. |
//! | `title`, `author`, `group` or `note`, and text; `date YYYY-MM-DD` | The credit, which [`read`](crate::read()) gives as a [`Sauce`](crate::Sauce). |
//! | `anchor X,Y` | The cell that lands on the sprite's position. Default: `0,0`. |
//! | `size WxH` | Default: as far as the rows reach. |
//! | `frame [MILLISECONDS]` | Starts a frame; optional before the first. Default: 100. |
//! | `ink COLOR [on COLOR] [blink] [underline]` | Starts an ink at the top left. Later inks win. |
//! | `\|ROW` | The ink's next row. A space is transparent. |
//! | `X,Y\|ROW` | A row that starts at a cell. The next rows start under it. |
//! | `alias C space`, `alias C U+XXXX` | In this ink, `C` stands for an opaque space or any character. |
//! | `layer NAME`, `hidden-layer NAME` | In version 2, starts the frame's next layer, which is laid over the others. |
//! | `# ...` | A comment. |
//!
//! A colour is a name such as `light-red`, a palette index, `#rrggbb` or `none`.

mod comments;
pub(crate) mod credit;
mod layers;
mod read;
mod write;

pub use comments::rewrite;
pub(crate) use comments::{has_comments, rewrite_credited};
pub(crate) use layers::{read_layers, write_layers};
pub use read::read;
pub use write::write;

use glyphic_core::{Cell, Color};

const MAGIC: &str = "glyphic-sprite";

/// The ink of rows that come before any `ink` line.
const DEFAULT_INK: Cell = Cell::new(' ', Color::LIGHT_GREY, Color::TRANSPARENT);

#[rustfmt::skip]
const COLOR_NAMES: [&str; 16] = [
    "black", "blue", "green", "cyan", "red", "magenta", "brown", "light-grey", "dark-grey",
    "light-blue", "light-green", "light-cyan", "light-red", "light-magenta", "yellow", "white",
];
