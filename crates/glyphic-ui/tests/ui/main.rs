//! The UI, played through the engine's own loop.

mod boxes;
mod extremes;
mod hints;
mod motion;
mod placed;
mod text;

use glyphic_core::*;
use glyphic_game::{Context, Game, Harness};

/// A game made of some state and two functions, which notes what its update gives.
struct Bench<S, R> {
    state: S,
    results: Vec<R>,
    update: fn(&mut S, &mut Context) -> Option<R>,
    draw: fn(&S, &mut Frame),
}

impl<S, R> Game for Bench<S, R> {
    fn update(&mut self, ctx: &mut Context) {
        self.results.extend((self.update)(&mut self.state, ctx));
    }

    fn draw(&self, frame: &mut Frame) {
        (self.draw)(&self.state, frame);
    }
}

type Run<S, R> = Harness<Bench<S, R>>;

fn run<S, R>(
    size: (i32, i32),
    device: Device,
    state: S,
    update: fn(&mut S, &mut Context) -> Option<R>,
    draw: fn(&S, &mut Frame),
) -> Run<S, R> {
    let bench = Bench { state, results: Vec::new(), update, draw };
    let mut game = Harness::new("", |_| Ok(bench)).unwrap();
    game.resize(size).send(InputEvent::Device(device)).run(1);
    game
}

/// The first cell of the last place where some words show.
#[track_caller]
fn find(game: &mut Harness<impl Game>, words: &str) -> Point {
    let text = game.text();
    let rows = text.lines().zip(0..);
    let found =
        rows.filter_map(|(row, y)| Some((row[..row.find(words)?].chars().count() as i32, y)));
    found.last().unwrap_or_else(|| panic!("no {words:?} in\n{text}")).into()
}

fn drag(game: &mut Harness<impl Game>, from: impl Into<Point>, to: impl Into<Point>) {
    game.point(from).press(Key::MouseLeft).run(1).point(to).run(1).release(Key::MouseLeft).run(1);
}
