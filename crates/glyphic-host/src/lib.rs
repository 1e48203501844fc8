//! Events in, frames and samples out: the terminal, the window, the page, and no screen at all.
//!
//! This crate is a part of Glyphic's inner workings. Games use the `glyphic` crate, whose API is
//! the stable one.

#![allow(clippy::disallowed_methods, reason = "the host is the door to the outside world")]

#[cfg(not(target_arch = "wasm32"))]
pub mod audio;
mod display;
#[cfg(not(target_arch = "wasm32"))]
pub mod html;
mod key_codes;
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod spares;
#[cfg(target_arch = "wasm32")]
mod web;

pub use display::Display;
pub use keyboard::{Keyboard, Press};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{
    Recorder, SaveFolder, check_writable, command, data_folder, disk_with_data_in, file_name,
    holds_something, is_same_file, load_font, own_arguments, parse_arguments, read_limited,
    resolve, run, run_matches, write_atomically,
};
#[cfg(target_arch = "wasm32")]
pub use web::run;

use glyphic_game::{Context, Game, Result};

/// Makes a game. It is boxed so that each host is compiled once, not once for each game.
pub type Setup<'a> = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Game>> + 'a>;

/// A running game of any kind.
pub type Runner = glyphic_game::hosting::Runner<Box<dyn Game>>;

/// Call it before a press. Keys tell their own device, except that a touch can act as any of them.
pub fn take_up(runner: &mut Runner, device: glyphic_core::Device) {
    use glyphic_core::{Device, InputEvent};
    if (runner.context().input().device() == Device::Touch) != (device == Device::Touch) {
        runner.send(InputEvent::Device(device));
    }
}

/// Boxes a game's set-up function.
pub fn setup<'a, G: Game + 'static>(
    setup: impl FnOnce(&mut Context) -> Result<G> + 'a,
) -> Setup<'a> {
    Box::new(|ctx| Ok(Box::new(setup(ctx)?)))
}
