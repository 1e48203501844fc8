//! The `glyphic` command.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod choices;
mod convert;
mod edit;
mod engine;
#[cfg(feature = "export")]
mod export;
#[cfg(any(feature = "export", feature = "serve"))]
mod game_files;
mod games;
mod menu;
mod model;
mod new;
mod paint;
mod photo;
mod program;
mod run;
#[cfg(feature = "serve")]
mod serve;
mod song;
mod source;
mod view;
mod viewing;

use clap::{Arg, ArgAction, Args, Command, FromArgMatches, value_parser};
use clap_complete::Shell;
use games::GAMES;
use glyphic::Result;
use program::Program;
use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

const ABOUT: &str = "A text-mode game engine. With no command, it puts you in a city.";
const EXAMPLES: &str = "Examples:
  glyphic                                  walk the city in this terminal
  glyphic play                             choose a bundled game
  glyphic play forge --window              play one in a window
  glyphic --seed 7 --out city.png          save a picture, with no screen
  glyphic new my-game --lua                start a game of your own
  glyphic run my-game                      play it, and see each save at once
  glyphic export my-game -o my-game.html   ship it as one page
  glyphic serve cycles                     let others play over ssh and in browsers
  glyphic view logo.ans                    show art, and follow it as you edit
  glyphic convert logo.ans logo.png        change its format
  glyphic paint hero.sprite                draw art, sprites and animations
  glyphic edit maze.level                  draw a level for flatland";

const EDIT: Program = program!("edit", "Edit a level of flatland", edit::options, edit::new);
const PAINT: Program =
    program!("paint", "Draw text art, sprites and animations", paint::options, paint::new);

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Unlike eprintln, this doesn't panic when the terminal has gone.
            let _ = writeln!(std::io::stderr(), "glyphic: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A game in Lua may have arguments of its own.
fn command(script: Option<&run::Opened>) -> Result<Command> {
    let games = GAMES.iter().map(Program::command).collect::<Result<Vec<_>>>()?;
    let play = glyphic_host::command(&menu::options())?
        .name("play")
        .about("Play a bundled game, or choose one from a menu");
    let shell =
        Arg::new("SHELL").required(true).ignore_case(true).value_parser(value_parser!(Shell));
    let verbs = [
        with_verbs(play, games).subcommand_value_name("GAME").subcommand_help_heading("Games"),
        run::command(script)?,
        view::VIEW.command()?,
        convert_command(),
        PAINT.command()?.mut_arg("file", |file| file.action(ArgAction::Set)),
        EDIT.command()?.mut_arg("level", |level| level.required(true).action(ArgAction::Set)),
        new::Args::augment_args(Command::new("new")),
        #[cfg(feature = "export")]
        export::Args::augment_args(Command::new("export")),
        #[cfg(feature = "serve")]
        serve::command(),
        Command::new("completions").about("Print completions for a shell").arg(shell),
    ];
    let alone = GAMES[0].command()?.name("glyphic").version(env!("CARGO_PKG_VERSION"));
    Ok(with_verbs(alone, verbs).about(ABOUT).after_help(EXAMPLES))
}

fn convert_command() -> Command {
    convert::Args::augment_args(Command::new("convert"))
}

/// A command's own flags are for when it has no verb.
fn with_verbs(command: Command, verbs: impl IntoIterator<Item = Command>) -> Command {
    command.subcommands(verbs).args_conflicts_with_subcommands(true).disable_help_subcommand(true)
}

fn run() -> Result {
    let script = run::open_named_game()?;
    // Scripts run `convert` once for each file, so it doesn't wait for every game's flags.
    let command = if std::env::args_os().nth(1).is_some_and(|verb| verb == "convert") {
        with_verbs(Command::new("glyphic"), [convert_command()])
    } else {
        command(script.as_ref())?
    };
    let matches = &glyphic_host::parse_arguments(command);
    match matches.subcommand() {
        Some(("run", flags)) => run::play(script, flags),
        Some(("play", play)) => {
            let chosen =
                GAMES.iter().find_map(|game| Some((game, play.subcommand_matches(game.name)?)));
            chosen.map_or_else(|| menu::run(play), |(game, flags)| game.run(flags))
        }
        Some(("view", flags)) => view::run(flags),
        Some(("convert", args)) => convert::run(&convert::Args::from_arg_matches(args)?),
        #[cfg(feature = "export")]
        Some(("export", args)) => export::run(&export::Args::from_arg_matches(args)?),
        #[cfg(feature = "serve")]
        Some(("serve", flags)) => serve::run(flags),
        Some(("paint", flags)) => PAINT.run(flags),
        Some(("edit", flags)) => EDIT.run(flags),
        Some(("new", args)) => new::run(&new::Args::from_arg_matches(args)?),
        Some(("completions", args)) => {
            print_completions(args.get_one("SHELL").copied().unwrap_or(Shell::Bash))
        }
        _ => GAMES[0].run(matches),
    }
}

fn print_completions(shell: Shell) -> Result {
    // Written straight to a closed pipe, it would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(None)?, "glyphic", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

fn has_extension(path: impl AsRef<OsStr>, extension: &str) -> bool {
    Path::new(&path).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
