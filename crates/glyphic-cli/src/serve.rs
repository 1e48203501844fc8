//! `glyphic serve`: a bundled game or one in Lua, over ssh and to browsers.

use crate::game_files::{self, Files};
use crate::games::GAMES;
use crate::run::owner;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use glyphic::{Error, FileError, Result};
use glyphic_lua::{Home, Script};
use glyphic_serve::{Flags, serve};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

const GAME: &str = "game";
const EXAMPLES: &str = "Examples:
  glyphic serve cycles
  glyphic serve my-game --ssh 0.0.0.0:2222 --http 0.0.0.0:8080";

/// A script's files as they were when the server started, and no others.
#[derive(Clone)]
struct Snapshot {
    files: Arc<Files>,
    main: String,
    name: String,
    taken: Instant,
}

pub(crate) fn command() -> Command {
    let game = Arg::new(GAME)
        .value_name("GAME|FILE.lua|DIR")
        .help("A bundled game, a script, or a folder that has a main.lua")
        .value_parser(value_parser!(PathBuf))
        .required(true);
    Flags::augment_args(Command::new("serve").arg(game)).after_help(EXAMPLES)
}

pub(crate) fn run(matches: &ArgMatches) -> Result {
    let flags = Flags::from_arg_matches(matches)?;
    let path = matches.get_one::<PathBuf>(GAME).cloned().unwrap_or_default();
    let bundled = GAMES.iter().find(|game| path.as_os_str() == game.name);
    match bundled {
        // Someone's own game of that name is the one that they mean.
        Some(game) if !path.join("main.lua").exists() => {
            serve((game.options)(), |ctx| (game.setup)()(ctx), flags)
        }
        _ => serve_script(&path, flags),
    }
}

fn serve_script(path: &Path, flags: Flags) -> Result {
    if !path.exists() {
        let names = GAMES.iter().map(|game| game.name).collect::<Vec<_>>().join(", ");
        let cause = format_args!("no such script or folder; the bundled games are {names}");
        return Err(Error::in_file(path.display(), cause));
    }
    if path.join("Cargo.toml").exists() && !path.join("main.lua").exists() {
        let cause = "a game in Rust serves itself: turn on glyphic's `serve` feature, call \
                     `glyphic::run_or_serve`, and run `cargo run --release -- serve`";
        return Err(Error::in_file(path.display(), cause));
    }

    let (folder, files) = game_files::gather(path)?;
    let (main, name) = (folder.main().to_owned(), folder.name());
    let snapshot = Snapshot { files: Arc::new(files), main, name, taken: Instant::now() };
    let script = snapshot.open();
    let id = owner::saves_id(script.id(), &folder.root().join(folder.main()));
    serve(script.options().with_id(id), move |ctx| snapshot.open().start(ctx), flags)
}

impl Snapshot {
    fn open(&self) -> Script {
        Script::open(Rc::new(self.clone()), &self.main, &self.name)
    }
}

impl Home for Snapshot {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(name).cloned().ok_or_else(|| FileError::not_found(name))
    }

    fn now(&self) -> f64 {
        self.taken.elapsed().as_secs_f64()
    }

    /// Every visitor would add to the log, at sixty lines a second.
    fn print(&self, _: &str) {}
}
