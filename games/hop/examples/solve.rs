//! Finds a way through the game that catches every firefly, and prints it as a replay:
//!
//! ```sh
//! cargo run -p glyphic-hop --example solve > games/hop/replays/finish.replay
//! ```
//!
//! It plays as a person in tmux can: five taps a second at most, and no key is ever released.

#[path = "../tests/terminal/mod.rs"]
mod terminal;

use glyphic::InputEvent;
use glyphic::prelude::*;
use glyphic_hop::{Hop, World};
use std::collections::{BTreeMap, HashSet};
use terminal::Terminal;

const TICKS_TO_A_TAP: u64 = 12;
const TAPS: [Option<Key>; 4] = [None, Some(Key::Right), Some(Key::Left), Some(Key::Space)];
/// The logs are back where they were after this many taps.
const TAPS_TO_A_ROUND: usize = 30;
/// What a tile still to go counts for, in taps.
const TAPS_TO_A_TILE: f32 = 2.0;

#[derive(Clone)]
struct Attempt {
    world: World,
    input: Input,
    taps: Vec<Option<Key>>,
}

impl Attempt {
    fn then(&self, tap: Option<Key>) -> Self {
        let mut next = self.clone();
        next.taps.push(tap);

        // A terminal remembers only its last key, so a new one that hears that key is the same.
        let mut terminal = Terminal::default();
        if let Some((ago, key)) = self.last_tap() {
            terminal.type_key(key);
            for _ in 0..ago as u64 * TICKS_TO_A_TAP {
                terminal.tick();
            }
        }

        if let Some(key) = tap {
            terminal.type_key(key);
        }
        for _ in 0..TICKS_TO_A_TAP {
            for event in terminal.tick() {
                next.input.apply(event);
            }
            next.world.update(next.input.axis(Action::LEFT, Action::RIGHT), &next.input);
            next.input.end_tick();
        }
        next
    }

    /// The last key, if it may still count as held, and how many taps ago it was.
    fn last_tap(&self) -> Option<(usize, Key)> {
        (1..=4).zip(self.taps.iter().rev()).find_map(|(ago, tap)| Some((ago, (*tap)?)))
    }
}

/// The taps that take a land from here to its gate: a best-first search.
fn solve(world: &World) -> Vec<Option<Key>> {
    let start = Attempt { world: world.clone(), input: Input::default(), taps: Vec::new() };
    let (mut open, mut seen) = (BTreeMap::from([((0, 0), start)]), HashSet::new());

    while let Some((_, attempt)) = open.pop_first() {
        for next in TAPS.map(|tap| attempt.then(tap)) {
            let (frog, goal) = (next.world.frog(), next.world.goal().expect("there is a gate"));
            let left = next.world.fireflies_left();
            if next.world.has_arrived() && left == 0 {
                return next.taps;
            }

            let (place, speed) =
                (Point::from(frog.center() * 2.0), Point::from(frog.velocity / 4.0));
            let state = (place, speed, left, next.taps.len() % TAPS_TO_A_ROUND);
            if !next.world.is_tumbling() && !next.world.has_arrived() && seen.insert(state) {
                let to_go = frog.center().distance(goal.into()) + 30.0 * left as f32;
                let cost = next.taps.len() + (to_go * TAPS_TO_A_TILE) as usize;
                open.insert((cost, seen.len()), next);
            }
        }
    }
    panic!("this land can't be finished");
}

fn main() -> glyphic::Result {
    let mut game = Harness::new(glyphic_hop::options(), Hop::new)?;
    let mut terminal = Terminal::default();
    let mut play = |game: &mut Harness<Hop>, tap: Option<Key>| {
        if let Some(key) = tap {
            terminal.type_key(key);
        }
        for _ in 0..TICKS_TO_A_TAP {
            for event in terminal.tick() {
                let tick = game.send(event).context().tick();
                match event {
                    InputEvent::Down(key) => println!("{tick} down {}", key.name()),
                    InputEvent::Up(key) => println!("{tick} up {}", key.name()),
                    InputEvent::Unsure(key) => println!("{tick} unsure {}", key.name()),
                    _ => {}
                }
            }
            game.run(1);
        }
    };

    println!("glyphic-replay 1\n# Made by: cargo run -p glyphic-hop --example solve");
    let mut taps = vec![Some(Key::Enter)];
    loop {
        // After each land, wait for the next to open.
        for tap in taps.into_iter().chain([None; 15]) {
            play(&mut game, tap);
        }
        let Some(world) = game.game().world() else { break };
        assert!(world.frog().center().x < 5.0, "the game went otherwise than the search");
        taps = solve(world);
        eprintln!("a land in {} taps", taps.len());
    }
    println!("{} end", game.context().tick());
    Ok(())
}
