//! The flags that every game takes.

use super::files::{check_writable, load_font, read_limited};
use super::headless::Output;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use glyphic_core::{ColorDepth, Font};
use glyphic_game::hosting::{Launch, Settings, parse_size, settings};
use glyphic_game::{Error, Options, Replay, Result};
use std::path::{Path, PathBuf};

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
}

impl Flags {
    pub(super) fn load(matches: &ArgMatches, settings: &Settings) -> Result<Self> {
        let path = |name| matches.get_one::<PathBuf>(name);
        let args = settings.arguments.iter().flat_map(|own| {
            let values = matches.get_many::<String>(&own.name).into_iter().flatten();
            values.map(|value| (own.name.clone(), value.clone()))
        });
        path("record").map(|path| check_writable(path)).transpose()?;
        Ok(Self {
            launch: Launch {
                seed: matches.get_one("seed").copied(),
                size: matches.get_one("size").copied(),
                colors: matches.get_one("colors").copied(),
                args: args.collect(),
                replay: path("replay").map(|path| load_replay(path)).transpose()?,
                record: path("record").is_some(),
                mute: matches.get_flag("mute"),
                stats: matches.get_flag("stats"),
            },
            terminal: matches.get_flag("terminal"),
            window: matches.get_flag("window"),
            font: path("font").map(load_font).transpose()?,
            record: path("record").cloned(),
            out: matches.get_one("out").cloned(),
            ticks: matches.get_one("ticks").copied(),
        })
    }
}

fn load_replay(path: &Path) -> Result<Replay> {
    Replay::parse(read_limited(path)?).map_err(|error| Error::in_file(path.display(), error))
}
