//! Scripts, played on the engine's own loop.

#![allow(clippy::disallowed_methods, reason = "a game in Lua is a folder")]

mod api;
mod errors;
mod pictures;
mod programs;
mod reload;
mod replays;
mod rooms;
mod sandbox;
mod saves;

use glyphic::{FileError, Game, Harness};
use glyphic_lua::{Folder, Home, LuaGame, Script};
use std::cell::Cell;
use std::fs;
use std::rc::Rc;
use tempfile::TempDir;

/// A folder whose clock goes by a step at each look, so that no test waits for the watchdog, and
/// none depends on the machine's speed.
struct Hurried {
    folder: Rc<Folder>,
    looks: Cell<u32>,
}

const SECONDS_A_LOOK: f64 = 2e-4;

impl Home for Hurried {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.folder.read(name)
    }

    fn now(&self) -> f64 {
        f64::from(self.looks.replace(self.looks.get() + 1)) * SECONDS_A_LOOK
    }

    fn print(&self, line: &str) {
        self.folder.print(line);
    }

    fn is_live(&self) -> bool {
        self.folder.is_live()
    }

    fn has_changed(&self) -> bool {
        self.folder.has_changed()
    }
}

struct Played {
    place: TempDir,
    folder: Rc<Folder>,
    script: Script,
    game: Harness<LuaGame>,
    saves: u64,
}

impl Played {
    fn new(main: &str) -> Self {
        Self::with_files(&[("main.lua", main)], false)
    }

    fn live(main: &str) -> Self {
        Self::with_files(&[("main.lua", main)], true)
    }

    /// The game's folder is `game`, beside a file that it must not read.
    fn with_files(files: &[(&str, &str)], is_live: bool) -> Self {
        let place = tempfile::tempdir().unwrap();
        fs::write(place.path().join("secret.txt"), "secret").unwrap();
        for (name, text) in files {
            let path = place.path().join("game").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }

        let folder = Rc::new(Folder::open(&place.path().join("game")).unwrap());
        folder.set_live(is_live);
        let home = Rc::new(Hurried { folder: folder.clone(), looks: Cell::new(0) });
        let script = Script::open(home, "main.lua", "Test");
        let game = Harness::new(script.options(), |ctx| script.start(ctx)).unwrap();
        Self { place, folder, script, game, saves: 0 }
    }

    /// Saves a file, and plays for the quarter of a second within which that must show.
    fn save(&mut self, name: &str, text: &str) -> &mut Self {
        let path = self.folder.root().join(name);
        fs::write(&path, text).unwrap();
        // A test saves faster than some file systems tell the time.
        self.saves += 1;
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(self.saves);
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        self.game.run(15);
        self
    }

    fn restart(&mut self) -> &mut Self {
        self.game.restart(|ctx| self.script.start(ctx)).unwrap();
        self
    }

    fn first_line(&mut self) -> String {
        self.game.text().lines().next().unwrap().trim().into()
    }

    /// After one more tick and a frame.
    fn error(&mut self) -> String {
        self.game.run(1).draw();
        self.game.game().failure().map(|error| error.to_string()).unwrap_or_default()
    }

    /// After one more tick and a frame, in which nothing may go wrong.
    fn printed(&mut self) -> String {
        assert_eq!(self.error(), "");
        self.folder.take_printed().join("\n")
    }
}

fn printed_by(script: &str) -> String {
    Played::new(script).printed()
}

fn error_of(script: &str) -> String {
    Played::new(script).error()
}
