//! The examples, the templates and the manual's code.

use glyphic::prelude::*;
use glyphic_lua::{Folder, LuaGame, Script};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn start(path: &Path) -> Harness<LuaGame> {
    let folder = Rc::new(Folder::open(path).unwrap());
    let script = Script::open(folder.clone(), folder.main(), "Test");
    Harness::new(script.options(), |ctx| script.start(ctx)).unwrap()
}

fn template(name: &str) -> Harness<LuaGame> {
    start(&in_checkout(&format!("crates/glyphic-cli/templates/{name}.lua")))
}

/// Plays at random, at several sizes, and tells whether anything was ever drawn.
fn monkey(path: &Path) -> bool {
    let keys =
        [Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Enter, Key::A, Key::MouseLeft];
    let (mut game, mut rng, mut has_drawn) = (start(path), Rng::new(1), false);
    for size in [(80, 24), (73, 65), (30, 10)] {
        game.resize(size);
        for _ in 0..25 {
            game.point((rng.range(0..size.0), rng.range(0..size.1)));
            game.hold(*rng.pick(&keys).unwrap(), rng.range(1..12_u32).into());
            has_drawn |= !game.text().trim().is_empty();
            assert_eq!(game.game().failure(), None, "{}", path.display());
        }
    }
    has_drawn
}

#[test]
fn every_example_and_template_plays() {
    let folders = ["examples", "crates/glyphic-cli/templates"]
        .map(|folder| fs::read_dir(in_checkout(folder)).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let games: Vec<_> = paths
        .filter(|path| path.is_dir() || path.extension().is_some_and(|found| found == "lua"))
        .collect();
    assert!(games.len() >= 18);
    for game in games {
        assert!(monkey(&game), "{} drew nothing", game.display());
    }
}

#[test]
fn the_manuals_code_plays() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.lua");
    let blocks = |page: &str| {
        let text = fs::read_to_string(in_checkout(page)).unwrap();
        text.split("```")
            .filter_map(|block| Some(block.strip_prefix("lua\n")?.to_owned()))
            .collect::<Vec<_>>()
    };

    fs::write(&main, blocks("docs/tutorial-lua.md").concat()).unwrap();
    assert!(monkey(&main));
    for block in blocks("README.md").into_iter().chain(blocks("docs/lua.md")) {
        fs::write(&main, block).unwrap();
        monkey(&main);
    }
}

#[test]
fn each_template_can_be_scored_in() {
    assert!(template("blank").hold(Key::Right, 30).text().contains("Coins: 1"));
    assert!(template("walk").hold(Key::W, 180).text().contains("Ghosts found: 1"));
    assert!(template("wire").run(120).text().contains("Rings in a row: 1"));
    assert!(
        template("platform")
            .press(Key::Right)
            .run(32)
            .hold(Key::Space, 40)
            .text()
            .contains("Coins: 1")
    );

    let mut stage = template("stage");
    stage.point((12, 10)).press(Key::MouseLeft).run(1).point((46, 10)).run(1);
    assert!(stage.text().contains("1 fish eaten"));
}

#[test]
fn the_whole_game_plays_to_its_end() {
    let replay = fs::read(in_checkout("examples/lanterns/finish.replay")).unwrap();
    let mut game = start(&in_checkout("examples/lanterns"));
    assert!(game.play(&Replay::parse(replay).unwrap()).text().contains("Every lantern is home"));
}
