//! The `glyphic` command.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod convert;
mod edit;
#[cfg(feature = "export")]
mod export;
mod model;
mod program;
mod song;
mod view;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use glyphic::Result;
use program::{GAMES, Program};
use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

const EDIT: Program = program!("edit", "Edit a level of flatland", edit::options, edit::new);
const VIEW: Program = program!(
    "view",
    "Show art files or a model, and reload them when they change",
    view::options,
    view::new
);
const VIEW_MODEL: Program = program!("view", "", view::options, model::new);

fn main() -> ExitCode {
    match command().and_then(|command| run(&command.get_matches())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Unlike eprintln, this doesn't panic when the terminal has gone.
            let _ = writeln!(std::io::stderr(), "glyphic: {error}");
            ExitCode::FAILURE
        }
    }
}

fn command() -> Result<Command> {
    let games = GAMES.iter().map(Program::command).collect::<Result<Vec<_>>>()?;
    Ok(GAMES[0]
        .command()?
        .name("glyphic")
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommand(Command::new("play").subcommands(games).subcommand_required(true))
        .subcommand(VIEW.command()?.mut_arg("file", |files| files.required(true)))
        .subcommands([
            #[cfg(feature = "export")]
            export::Args::augment_args(Command::new("export")),
        ] as [Command; _])
        .subcommand(convert::Args::augment_args(Command::new("convert")))
        .subcommand(
            EDIT.command()?
                .mut_arg("level", |level| level.required(true).action(clap::ArgAction::Set)),
        ))
}

fn run(matches: &ArgMatches) -> Result {
    match matches.subcommand() {
        Some(("play", play)) => {
            let chosen =
                GAMES.iter().find_map(|game| Some((game, play.subcommand_matches(game.name)?)));
            chosen.map_or(Ok(()), |(game, flags)| game.run(flags))
        }
        Some(("view", flags)) => {
            let mut files = flags.get_many::<String>("file").into_iter().flatten();
            if files.all(|file| has_extension(file, "obj")) { VIEW_MODEL } else { VIEW }.run(flags)
        }
        Some(("convert", args)) => match convert::Args::from_arg_matches(args)? {
            args if has_extension(&args.input, "song") => song::convert(&args.input, &args.output),
            args if has_extension(&args.input, "obj") => model::convert(&args),
            args => convert::run(&args),
        },
        #[cfg(feature = "export")]
        Some(("export", args)) => export::run(&export::Args::from_arg_matches(args)?),
        Some(("edit", flags)) => EDIT.run(flags),
        _ => GAMES[0].run(matches),
    }
}

fn has_extension(path: impl AsRef<OsStr>, extension: &str) -> bool {
    Path::new(&path).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
