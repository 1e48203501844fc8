//! The hosts of an operating system, and the choice between them.

mod disk;
mod files;
mod flags;
mod headless;
mod session;

pub use files::{load_font, read_limited, write_atomically};
pub use flags::command;

use crate::Setup;
use flags::Flags;
use glyphic_game::hosting::settings;
use glyphic_game::{Error, Options, Result};
use session::Plan;

/// Runs a game as this process's command line says. Wrong usage ends the process with status 2.
pub fn run(options: Options, setup: Setup) -> Result {
    let matches = command(&options)?.get_matches();
    run_matches(options, setup, &matches)
}

/// Runs a game with flags that its [`command`] has parsed.
pub fn run_matches(options: Options, setup: Setup, matches: &clap::ArgMatches) -> Result {
    let settings = settings(options);
    let flags = Flags::load(matches, &settings)?;
    let out = flags.out.clone();
    let plan = Plan { settings, flags, setup };
    match out {
        Some(out) => headless::run(plan, &out),
        None => Err(Error::new("no screen")),
    }
}
