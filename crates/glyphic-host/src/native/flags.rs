//! The flags that every game takes.

use super::access::Access;
use super::files::{load_font, read_limited};
use super::output::Output;
use super::paths::resolve;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use glyphic_core::{ColorDepth, Font};
use glyphic_game::hosting::{Launch, Settings, names_in, parse_size, printable, settings};
use glyphic_game::{Error, Options, Replay, Result};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The command line of a game: its own arguments, and the game flags.
pub fn command(options: &Options) -> Result<Command> {
    let settings = settings(options.clone());
    let mut command = Command::new("game").about(settings.title).args_override_self(true);
    for own in settings.arguments {
        if own.name == "help" || game_flags().any(|flag| flag.get_id() == own.name.as_str()) {
            return Err(Error::new(format_args!(
                "the game's argument `{}` has the name of a game flag",
                own.name
            )));
        }
        let arg = Arg::new(&own.name).help(own.help).action(ArgAction::Append);
        command = command.arg(match own.value {
            Some(value) if own.positional => arg.value_name(value),
            Some(value) => arg.long(own.name).value_name(value).allow_negative_numbers(true),
            None => arg.long(own.name).num_args(0).default_missing_value(""),
        });
    }
    Ok(command.next_help_heading("Game flags").args(game_flags()))
}

/// Parses this process's arguments. Wrong usage ends it with status 2.
pub fn parse_arguments(command: Command) -> ArgMatches {
    command.try_get_matches().unwrap_or_else(|error| {
        // Clap repeats an argument as it stands, and `*` brings in names that strangers chose.
        if std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control)) {
            let _ = write!(std::io::stderr(), "{}", printable(&error.render().to_string()));
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}

fn game_flags() -> impl Iterator<Item = Arg> {
    let switch = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
    };
    let flag = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let file = |name, value, help| flag(name, value, help).value_parser(value_parser!(PathBuf));
    let colors = |name: &str| ColorDepth::from_name(name).ok_or("expected true, 256, 16 or none");
    [
        switch("terminal", "Play in this terminal (the default, where there is one)"),
        switch("window", "Play in a window").conflicts_with("terminal"),
        flag("seed", "N", "Seed the random numbers").value_parser(value_parser!(u64)),
        flag("size", "COLSxROWS", "Fix the grid's size").value_parser(parse_size),
        file("font", "NAME|FILE", "vga, vga50, 6x12, 10x20, 12x24, 14x28, 16x32, or a PNG, PSF or BDF file"),
        flag("colors", "true|256|16|none", "Use this many colours").value_parser(colors),
        switch("mute", "Start with the sound off (F4)"),
        switch("stats", "Show the statistics (F3)"),
        file("record", "FILE", "Record the run as a replay"),
        file("replay", "FILE", "Play a replay"),
        file("replay-reads", "PATH", "Let the replay read this file or folder too")
            .action(ArgAction::Append)
            .requires("replay"),
        flag("out", "FILE", "Use no screen; write the last frame (.txt .png .utf8ans) or the whole run (.gif .cast .wav)")
            .value_parser(PathBufValueParser::new().try_map(Output::for_path)),
        flag("ticks", "N", "With --out, run N ticks [default: to the end of the replay, else 1]")
            .value_parser(value_parser!(u32))
            .requires("out"),
    ]
    .into_iter()
}

/// The flags, with the files that they name read.
pub(super) struct Flags {
    pub(super) launch: Launch,
    pub(super) terminal: bool,
    pub(super) window: bool,
    pub(super) font: Option<Font>,
    pub(super) record: Option<PathBuf>,
    pub(super) out: Option<Output>,
    pub(super) ticks: Option<u32>,
    pub(super) access: Rc<Access>,
}

impl Flags {
    pub(super) fn load(matches: &ArgMatches, settings: &Settings) -> Result<Self> {
        let path = |name| matches.get_one::<PathBuf>(name);
        let launch = Launch {
            seed: matches.get_one("seed").copied(),
            size: matches.get_one("size").copied(),
            colors: matches.get_one("colors").copied(),
            args: own_arguments(matches, settings),
            replay: path("replay").map(|path| load_replay(path)).transpose()?,
            in_memory: false,
            record: path("record").is_some(),
            mute: matches.get_flag("mute"),
            stats: matches.get_flag("stats"),
        };
        Ok(Self {
            access: Rc::new(access(matches, &launch)?),
            launch,
            terminal: matches.get_flag("terminal"),
            window: matches.get_flag("window"),
            font: path("font").map(load_font).transpose()?,
            record: path("record").cloned(),
            out: matches.get_one("out").cloned(),
            ticks: matches.get_one("ticks").copied(),
        })
    }
}

/// The values of a game's own arguments, with their names.
pub fn own_arguments(matches: &ArgMatches, settings: &Settings) -> Vec<(String, String)> {
    let args = settings.arguments.iter().flat_map(|own| {
        let values = matches.get_many::<String>(&own.name).into_iter().flatten();
        values.map(|value| (own.name.clone(), value.clone()))
    });
    args.collect()
}

fn access(matches: &ArgMatches, launch: &Launch) -> Result<Access> {
    let paths = |name| matches.get_many::<PathBuf>(name).into_iter().flatten();
    let mut access = Access::default();
    access.given.extend(launch.args.iter().map(|arg| PathBuf::from(&arg.1)));
    access.given.extend(paths("replay-reads").cloned());
    access.given_folders.extend(paths("replay-reads").filter(|path| path.is_dir()).map(resolve));

    let mut others: Vec<_> = paths("replay").chain(paths("font")).cloned().collect();
    others.extend(launch.replay.iter().flat_map(names_in).map(PathBuf::from));
    if let Some(out) = matches.get_one::<Output>("out") {
        access.add_output(&out.path, "--out", &others)?;
    }
    if let Some(record) = paths("record").next() {
        access.add_recording(record, &others)?;
    }
    Ok(access)
}

fn load_replay(path: &Path) -> Result<Replay> {
    Replay::parse(read_limited(path)?).map_err(|error| Error::in_file(path.display(), error))
}
