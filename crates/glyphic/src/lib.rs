//! A text-mode game engine. Write a game once, as characters on a grid, and it runs in a
//! terminal, in a window and as one offline HTML file.
//!
//! ```no_run
//! use glyphic::prelude::*;
//!
//! #[derive(Default)]
//! struct Hello { x: i32 }
//!
//! impl Game for Hello {
//!     fn update(&mut self, ctx: &mut Context) {
//!         if ctx.input().held(Key::Right) { self.x += 1; }
//!     }
//!     fn draw(&self, frame: &mut Frame) {
//!         frame.print((self.x, 2), "¡Hola!", Color::YELLOW);
//!     }
//! }
//!
//! fn main() -> glyphic::Result { glyphic::run("Hello", |_| Ok(Hello::default())) }
//! ```
//!
//! # Where to look
//!
//! | To | See |
//! |---|---|
//! | Run and test a game | [`run`], [`Game`], [`Options`], [`Harness`] |
//! | Read input, save, open files | [`Context`], [`Input`], [`Action`] |
//! | Write an editor | [`Document`], [`History`] |
//! | Draw | [`Draw`], [`Frame`], [`Sprite`] |
//! | Keep a 2D map, see and move on it | [`map`] |
//! | Draw a world | [`scene`] |
//! | Turn pixels into cells | [`picture`] |
//! | Show menus, dialogs and hints | [`ui`] |
//! | Time and animate | [`Timer`], [`Tween`], [`Particles`], [`Animation`] |
//! | Make sound | [`Sound`], [`Song`], [`Audio`] |
//! | Load art, fonts and models | [`art`], [`Asset`] |
//!
//! # Axes and units
//!
//! - On the screen, places are cells: x grows to the right and y downward, from 0 at the top left.
//! - In a world, lengths are metres. x and y lie on the ground, as on a map with y growing
//!   downward, and z points up.
//! - Angles are radians. 0 looks along +x, and they grow clockwise on that map, toward +y.
//! - Times are seconds. A game is updated [`TICKS_PER_SECOND`] times a second on every host.
//!
//! # What is stable
//!
//! All that these pages show. The crates behind this one, such as `glyphic-core` and `glyphic-host`,
//! are its inner workings: use them only through it.

#![forbid(unsafe_code)]

pub use glyphic_core::{
    Action, Align, Animation, Border, Burst, Canvas, Cell, Color, ColorDepth, Cooldown, DT, Device,
    Dots, Draw, Ease, Edge, Effect, Font, Frame, Glyph, Grid, Image, Input, InputEvent, Key, Mesh,
    Mix, Palette, Particles, Point, RandomValue, Rect, Rng, Screen, Size, SizeError, Sprite, Stick,
    Style, TICKS_PER_SECOND, Timer, Tween, View, cp437, glyph_width, glyphs, is_drawable, limits,
    math, text_width, wrap,
};
pub use glyphic_core::{Dice, DiceError, RandomRange, Solid, Triangle, Turns};
pub use glyphic_game::{Asset, AssetFile, asset};
pub use glyphic_game::{
    Content, Context, Document, DocumentEvent, EngineKey, Error, FileError, Game, Harness, History,
    Options, Replay, ReplayError, Result, Shortcut,
};
pub use glyphic_synth::{Audio, Song, SongError, Sound, Wave};
#[cfg(any(feature = "wav", feature = "ogg"))]
pub use glyphic_synth::{Sample, SampleError};
#[doc(inline)]
pub use {
    glyphic_art as art, glyphic_map as map, glyphic_picture as picture, glyphic_scene as scene,
    glyphic_ui as ui,
};

/// What nearly every game uses: `use glyphic::prelude::*;`.
pub mod prelude {
    pub use crate::math::{self, Affine3, Vec2, Vec3, vec2, vec3};
    pub use crate::scene::{Camera, Metres};
    pub use crate::{
        Action, Align, Border, Cell, Color, ColorDepth, Context, DT, Device, Dots, Draw, Effect,
        Frame, Game, Grid, Harness, Input, Key, Mesh, Options, Point, Rect, Replay, Rng, Size,
        Solid, Song, Sound, Sprite, Style, Wave, art,
    };
}

/// Runs a game until it ends, on the host that the build and the command line choose.
///
/// `options` is a title or [`Options`]. `setup` makes the game, and can already use the seed, the
/// size, the arguments and files. Call this once, from `main`.
///
/// Every game takes the game flags; `--help` lists them. Wrong usage ends the process with status
/// 2. In a page this returns at once, and the game goes on running.
pub fn run<G: Game + 'static>(
    options: impl Into<Options>,
    setup: impl FnOnce(&mut Context) -> Result<G>,
) -> Result {
    glyphic_host::run(options.into(), glyphic_host::setup(setup))
}

/// As [`run`], but if the command line starts with `serve`, it serves the game over ssh and to
/// browsers. `setup` then runs for each player, or each [room](Options::with_players), on a thread of
/// its own. It needs the `serve` feature.
#[cfg(feature = "serve")]
pub fn run_or_serve<G: Game + 'static>(
    options: impl Into<Options>,
    setup: impl Fn(&mut Context) -> Result<G> + Send + Sync + 'static,
) -> Result {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(flags) = glyphic_serve::flags_if_serving() {
        return glyphic_serve::serve(options.into(), setup, flags?);
    }
    run(options, setup)
}
