//! `glyphic run`: a game in Lua.

pub(crate) mod owner;

use clap::{Arg, ArgMatches, Command, value_parser};
use glyphic::{Context, Error, Frame, Game, Options, Result};
use glyphic_lua::{Folder, LuaGame, Script};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// No game's own argument can have a space in its name.
const GAME: &str = "the game";
const ABOUT: &str = "Play a game in Lua, and reload it whenever a file of it is saved";
const EXAMPLES: &str = "Examples:
  glyphic run my-game
  glyphic run snow.lua --window
  glyphic run my-game --seed 7 --ticks 60 --out shot.png

F5 restarts the game.";

pub(crate) struct Opened {
    folder: Rc<Folder>,
    script: Script,
}

/// A game that fails once it has read the file that `--out` is going to replace.
struct Guarded {
    game: LuaGame,
    folder: Rc<Folder>,
    output: Option<PathBuf>,
}

pub(crate) fn command(opened: Option<&Opened>) -> Result<Command> {
    let options = opened.map_or_else(|| Options::new(""), |opened| opened.script.options());
    let game = Arg::new(GAME)
        .value_name("FILE.lua|DIR")
        .help("A script, or a folder that has a main.lua")
        .value_parser(value_parser!(PathBuf))
        .required(true);
    let flags = glyphic_host::command(&options)?;
    let command = Command::new("run").about(ABOUT).after_help(EXAMPLES).args_override_self(true);
    Ok(command.arg(game).args(flags.get_arguments()))
}

/// The game that the command line runs, if it runs one. Its options say how to read the rest.
pub(crate) fn open_named_game() -> Result<Option<Opened>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if arguments.first().is_none_or(|verb| verb != "run") {
        return Ok(None);
    }
    let lenient = command(None)?.ignore_errors(true).disable_help_flag(true);
    let matches = lenient.try_get_matches_from(arguments).ok();
    matches
        .and_then(|mut matches| matches.remove_one::<PathBuf>(GAME))
        .map(|path| open(&path))
        .transpose()
}

fn open(path: &Path) -> Result<Opened> {
    if path.join("Cargo.toml").exists() && !path.join("main.lua").exists() {
        return Err(Error::in_file(path.display(), "this is a game in Rust; `cargo run` plays it"));
    }
    let folder = Rc::new(Folder::open(path)?);
    let script = Script::open(folder.clone(), folder.main(), &folder.name());
    Ok(Opened { folder, script })
}

pub(crate) fn play(opened: Option<Opened>, flags: &ArgMatches) -> Result {
    let missing = || Error::new("name the game before its own arguments");
    let Opened { folder, script } = opened.ok_or_else(missing)?;
    let output = flags.get_raw("out").and_then(|mut paths| paths.next_back()).map(PathBuf::from);
    let mut options = script.options();
    if output.is_none() {
        folder.set_live(true);
        options = options.with_id(owner::saves_id(script.id(), &folder.root().join(folder.main())));
    }

    let setup = glyphic_host::setup(|ctx| {
        Ok(Guarded { game: script.start(ctx)?, folder: folder.clone(), output })
    });
    let outcome = glyphic_host::run_matches(options, setup, flags);
    for line in folder.take_printed() {
        // An error is made printable, and this must not panic when the terminal has gone.
        let _ = writeln!(std::io::stdout(), "{}", Error::new(line));
    }
    outcome
}

impl Game for Guarded {
    fn update(&mut self, ctx: &mut Context) {
        self.game.update(ctx);
    }

    fn draw(&self, frame: &mut Frame) {
        self.game.draw(frame);
    }

    fn joined(&mut self, ctx: &mut Context) {
        self.game.joined(ctx);
    }

    fn update_player(&mut self, ctx: &mut Context) {
        self.game.update_player(ctx);
    }

    fn left(&mut self, ctx: &mut Context) {
        self.game.left(ctx);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.game.quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.game.interrupted(ctx);
    }

    fn failure(&self) -> Option<Error> {
        let output = self.output.as_ref().filter(|output| glyphic_host::holds_something(output));
        let is_read = |output: &&PathBuf| {
            let names = self.folder.asked_for();
            names
                .iter()
                .any(|name| glyphic_host::is_same_file(self.folder.root().join(name), output))
        };
        let cause = "this run uses that file, so it is left alone; give --out another name";
        output
            .filter(is_read)
            .map(|output| Error::in_file(output.display(), cause))
            .or_else(|| self.game.failure())
    }
}
