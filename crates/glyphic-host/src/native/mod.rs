//! The hosts of an operating system, and the choice between them.

mod access;
mod disk;
mod drafts;
mod files;
mod flags;
#[cfg(all(feature = "gamepad", any(feature = "terminal", feature = "window")))]
mod gamepad;
mod headless;
#[cfg(any(feature = "terminal", feature = "window"))]
mod live;
mod output;
mod paths;
mod recorder;
mod saves;
mod session;
#[cfg(any(feature = "terminal", feature = "window"))]
mod signals;
#[cfg(any(feature = "terminal", feature = "window"))]
mod stillness;
#[cfg(feature = "terminal")]
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use disk::disk_with_data_in;
pub use files::{check_writable, load_font, read_limited, write_atomically};
pub use flags::{command, own_arguments, parse_arguments};
pub use paths::{holds_something, is_same_file, resolve};
pub use recorder::Recorder;
pub use saves::{SaveFolder, data_folder, file_name};

use crate::Setup;
use flags::Flags;
use glyphic_game::hosting::settings;
use glyphic_game::{Error, Options, Result};
use session::Plan;

/// Runs a game as this process's command line says. Wrong usage ends the process with status 2.
pub fn run(options: Options, setup: Setup) -> Result {
    let matches = parse_arguments(command(&options)?);
    run_matches(options, setup, &matches)
}

/// Runs a game with flags that its [`command`] has parsed.
pub fn run_matches(options: Options, setup: Setup, matches: &clap::ArgMatches) -> Result {
    let settings = settings(options);
    let flags = Flags::load(matches, &settings)?;
    match run_on_a_host(Plan { settings, flags, setup }) {
        Err(error) if error.is_usage() => {
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{error}\n")).exit()
        }
        outcome => outcome,
    }
}

fn run_on_a_host(plan: Plan) -> Result {
    if let Some(out) = plan.flags.out.clone() {
        return headless::run(plan, &out);
    }
    let mut obstacles = Vec::new();
    if !plan.flags.window {
        #[cfg(feature = "terminal")]
        match terminal::find() {
            Ok(device) => return terminal::run(plan, device),
            Err(obstacle) => obstacles.push(obstacle.to_string()),
        }
        #[cfg(not(feature = "terminal"))]
        obstacles.push("this build lacks the `terminal` feature".to_owned());
    }
    if !plan.flags.terminal {
        #[cfg(feature = "window")]
        match window::find() {
            Ok(event_loop) => return window::run(plan, event_loop),
            Err(obstacle) => obstacles.push(obstacle.to_string()),
        }
        #[cfg(not(feature = "window"))]
        obstacles.push("this build lacks the `window` feature".to_owned());
    }
    // A fault in the game's own files or arguments is the more useful thing to hear of.
    session::Session::start(plan, Default::default())?;
    Err(Error::new(format_args!("{}; `--out FILE` runs with no screen", obstacles.join(", and "))))
}
