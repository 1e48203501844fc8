//! What the first release wrote, in `released/`, and what that release made of it.
//!
//! `outcomes.txt` is what this test's own functions gave at 995bf02. Never change it to fit the
//! engine: a difference is a player's replay or an artist's file that no longer works.

#![allow(clippy::disallowed_methods, reason = "these tests read files")]

use glyphic::prelude::*;
use glyphic::scene::flatland::Level;
use std::path::PathBuf;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "released", name].iter().collect()
}

fn digest(words: impl IntoIterator<Item = u32>) -> String {
    format!("{:08x}", words.into_iter().fold(0, |hash, word| math::hash(hash as i32, word as i32)))
}

fn of_sprite(sprite: &Sprite) -> String {
    let color = |color: Color| {
        let [red, green, blue] = color.to_rgb();
        u32::from_be_bytes([color.is_transparent().into(), red, green, blue])
    };
    let cells = sprite.frames().flat_map(|frame| frame.cells());
    let cells =
        digest(cells.flat_map(|cell| [cell.code_point(), color(cell.fg()), color(cell.bg())]));
    let millis: Vec<_> =
        (0..sprite.frames().len()).map(|index| sprite.frame_millis(index)).collect();
    let Point { x, y } = sprite.anchor();
    format!("size {} anchor {x},{y} frames {millis:?} cells {cells}", sprite.size())
}

fn of_level(level: &Level) -> String {
    let walls = digest(level.walls().iter().flat_map(|wall| {
        let ([from, to], [red, green, blue]) = (wall.ends(), wall.color().to_rgb());
        [from.x, from.y, to.x, to.y, red.into(), green.into(), blue.into()].map(f32::to_bits)
    }));
    let (start, goal) = (level.start(), level.goal().unwrap_or(Vec2::NAN));
    let count = level.walls().len();
    format!("start {} {} goal {goal} walls {count} {walls}", start.position(), start.angle())
}

fn of_file(name: &str, bytes: &[u8]) -> String {
    if name.ends_with(".song") {
        let song = Song::parse(bytes).unwrap();
        format!("seconds {} loops {}", song.seconds(), song.loops())
    } else if name.contains(".level") {
        of_level(&Level::parse(bytes).unwrap())
    } else {
        of_sprite(&art::read(name, bytes).unwrap().into())
    }
}

fn play<G: Game>(
    options: Options,
    setup: fn(&mut Context) -> glyphic::Result<G>,
    replay: &Replay,
    place: impl Fn(&mut Harness<G>) -> String,
) -> String {
    let mut game = Harness::from_replay(options, setup, replay).unwrap();
    let (tick, dice) = (game.context().tick(), game.context().rng().clone().bits());
    format!("tick {tick} dice {dice} {}", place(&mut game))
}

fn best(game: &mut Harness<impl Game>) -> u32 {
    game.context().load("best").unwrap_or(0)
}

fn of_replay(name: &str, replay: &Replay) -> String {
    use {glyphic_city as city, glyphic_demo as demo, glyphic_flatland as flatland};
    use {glyphic_forge as forge, glyphic_paint as paint, glyphic_rails as rails};
    match name.trim_start_matches("replays/").split('-').next().unwrap() {
        "city" => play(city::options(), city::City::new, replay, |game| {
            format!("at {} way {:?}", game.game().eye().position(), game.game().way())
        }),
        "demo" => {
            play(demo::options(), demo::Demo::new, replay, |game| game.has_quit().to_string())
        }
        "edit" => play(flatland::editor_options(), flatland::Editor::new, replay, |game| {
            of_level(game.game().level())
        }),
        "flatland" => play(flatland::options(), flatland::Flatland::new, replay, |game| {
            format!("at {}", game.game().position())
        }),
        "forge" => play(forge::options(), forge::Forge::new, replay, |game| {
            let heat = digest(game.game().temperatures().into_iter().map(f32::to_bits));
            format!("heat {heat} best {}", best(game))
        }),
        "paint" => play(paint::options(), paint::Paint::new, replay, |game| {
            game.press(Key::Ctrl).tap(Key::S);
            of_file("drawing.sprite", &game.file("drawing.sprite").unwrap())
        }),
        "rails" => play(rails::options(), rails::Rails::new, replay, |game| {
            let (track, score) = (game.game().track(), game.game().score());
            format!("track {track} score {score} best {}", best(game))
        }),
        "snake" => play(glyphic_snake::options(), glyphic_snake::Snake::new, replay, |game| {
            format!("best {}", best(game))
        }),
        other => panic!("no game is called {other}"),
    }
}

#[test]
fn files_open_whole_and_replays_end_in_the_same_place() {
    let mut outcomes = Vec::new();
    for folder in ["files", "recovery", "replays"] {
        for entry in std::fs::read_dir(path(folder)).unwrap() {
            let name = format!("{folder}/{}", entry.unwrap().file_name().display());
            let bytes = std::fs::read(path(&name)).unwrap();
            let outcome = match folder {
                "replays" => of_replay(&name, &Replay::parse(bytes).unwrap()),
                _ => of_file(&name, &bytes),
            };
            outcomes.push(format!("{name}: {outcome}"));
        }
    }
    outcomes.sort();

    let released = std::fs::read_to_string(path("outcomes.txt")).unwrap();
    let changed: Vec<_> =
        released.lines().zip(&outcomes).filter(|(then, now)| then != now).collect();
    assert!(changed.is_empty(), "then and now: {changed:#?}");
    assert_eq!(outcomes.len(), released.lines().count());
}
