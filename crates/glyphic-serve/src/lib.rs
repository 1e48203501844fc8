//! Serves a game over ssh and to browsers.
//!
//! One thread tends every connection, and each game has a thread of its own. They meet only in a
//! [`visit`], whose queues are bounded, so that no player and no game can hold up another.
//!
//! This crate is a part of Glyphic's inner workings. `docs/serving.md` describes what is stable.

#![forbid(unsafe_code)]
#![allow(clippy::disallowed_methods, reason = "a server is a door to the outside world")]

#[cfg(panic = "abort")]
compile_error!("a server needs `panic = \"unwind\"`, or one game's panic would end all the others");

mod belongings;
mod doors;
mod flags;
mod gate;
mod host_key;
mod http;
mod limits;
mod log;
mod remote;
mod rooms;
mod server;
mod socket;
mod ssh;
mod table;
mod visit;
mod websocket;

pub use flags::Flags;

use clap::{Args, FromArgMatches};
use glyphic_game::{Context, Game, Options, Result};
use std::sync::Arc;

/// Serves a game until the process is told to stop. `setup` runs for each player, or each room.
pub fn serve<G: Game + 'static>(
    options: Options,
    setup: impl Fn(&mut Context) -> Result<G> + Send + Sync + 'static,
    flags: Flags,
) -> Result {
    let setup = Box::new(move |ctx: &mut Context| Ok(Box::new(setup(ctx)?) as Box<dyn Game>));
    let server = Arc::new(server::Server::new(options, setup, flags)?);
    table::rehearse(&server)?;
    doors::open(&server)
}

/// The flags of a game's own binary, if its first argument is `serve`. Wrong usage ends the process
/// with status 2.
pub fn flags_if_serving() -> Option<Result<Flags>> {
    std::env::args_os().nth(1).filter(|verb| verb == "serve")?;
    let serve = Flags::augment_args(clap::Command::new("serve"));
    let matches = glyphic_host::parse_arguments(clap::Command::new("game").subcommand(serve));
    Some(Flags::from_arg_matches(matches.subcommand_matches("serve")?).map_err(Into::into))
}
