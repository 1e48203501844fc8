//! Events in, frames and samples out: the terminal, the window, the page, and no screen at all.
//!
//! This crate is a part of Glyphic's inner workings. Games use the `glyphic` crate, whose API is
//! the stable one.

#![allow(clippy::disallowed_methods, reason = "the host is the door to the outside world")]

#[cfg(not(target_arch = "wasm32"))]
pub mod audio;
#[cfg(any(feature = "window", target_arch = "wasm32"))]
mod display;
#[cfg(any(feature = "window", target_arch = "wasm32"))]
mod key_codes;
#[cfg(any(feature = "window", target_arch = "wasm32"))]
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{
    check_writable, command, disk_with_data_in, holds_something, is_same_file, load_font,
    parse_arguments, read_limited, resolve, run, run_matches, write_atomically,
};
#[cfg(target_arch = "wasm32")]
pub use web::run;

use glyphic_game::{Context, Game, Result};

/// Makes a game. It is boxed so that each host is compiled once, not once for each game.
pub type Setup<'a> = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Game>> + 'a>;

type Runner = glyphic_game::hosting::Runner<Box<dyn Game>>;

/// Call it before a press. Keys tell their own device, except that a touch can act as any of them.
#[cfg(any(
    feature = "window",
    all(feature = "gamepad", feature = "terminal"),
    target_arch = "wasm32"
))]
fn take_up(runner: &mut Runner, device: glyphic_core::Device) {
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
