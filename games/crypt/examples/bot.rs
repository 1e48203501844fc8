//! Lets a bot play some runs, tells how each ended, and prints the first win as a replay:
//!
//! ```sh
//! cargo run -p glyphic-crypt --example bot > games/crypt/replays/finish.replay
//! ```

#[path = "../tests/bot/mod.rs"]
mod bot;

use glyphic::prelude::*;
use std::fmt::Write;

const RUNS: u64 = 20;
const MOST_MOVES: usize = 3000;
/// Long enough for a screen to change.
const PAUSE: u64 = 60;

fn main() {
    let mut wins = Vec::new();
    for seed in 1..=RUNS {
        let mut game = bot::start(seed);
        let mut replay = format!(
            "glyphic-replay 1\n# Made by: cargo run -p glyphic-crypt --example bot\nseed {seed}\n"
        );

        let mut keys = vec![Key::Enter];
        for moves in 0..MOST_MOVES {
            for (key, tick) in keys.iter().zip(bot::play(&mut game, &keys)) {
                let _ = writeln!(replay, "{tick} down {0}\n{1} up {0}", key.name(), tick + 1);
            }
            game.run(if moves == 0 { PAUSE } else { 4 });
            let Some(run) = game.game().run() else { break };
            keys = bot::choose(run);
        }

        let text = game.run(PAUSE).text();
        let is_wording = |line: &&str| line.contains("slew you") || line.contains("Score");
        let words: Vec<_> = text.lines().filter(is_wording).map(|it| it.replace('▀', "")).collect();
        eprintln!("seed {seed}: {}", if words.is_empty() { text.clone() } else { words.join(" ") });
        if text.contains("You carry the crown out") {
            wins.push(format!("{replay}{} end", game.context().tick()));
        }
    }

    eprintln!("{} wins in {RUNS} runs", wins.len());
    println!("{}", wins.first().expect("the bot wins a run"));
}
