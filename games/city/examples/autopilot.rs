//! Runs the errand by following the game's own arrow, and prints the keys as a replay:
//!
//! `cargo run -p glyphic-city --example autopilot > games/city/replays/errand.replay`

use glyphic::prelude::*;
use glyphic_city::City;

const KEYS: [Key; 4] = [Key::W, Key::Left, Key::Right, Key::E];
const MOST_TICKS: u64 = 60 * 60 * 10;

fn main() -> glyphic::Result {
    let mut city = Harness::new(glyphic_city::options(), City::new)?;
    let mut held = [false; 4];
    println!("glyphic-replay 1\n# The whole errand, written by examples/autopilot.rs.\nseed 0");
    for tick in 0..MOST_TICKS {
        let wanted = city.game().way().map(|(waypoint, metres)| {
            let eye = city.game().eye();
            let turn = eye.forward().angle_to(waypoint - eye.position().truncate());
            let arrived = metres < 3.5;
            [!arrived && turn.abs() < 0.5, turn < -0.05, turn > 0.05, arrived && tick % 110 == 0]
        });
        for ((key, held), wanted) in KEYS.into_iter().zip(&mut held).zip(wanted.unwrap_or_default())
        {
            if std::mem::replace(held, wanted) != wanted {
                println!("{tick} {} {}", if wanted { "down" } else { "up" }, key.name());
                _ = if wanted { city.press(key) } else { city.release(key) };
            }
        }
        if wanted.is_none() {
            println!("{} end", tick + 200);
            return Ok(());
        }
        city.run(1);
    }
    Err(glyphic::Error::new("the autopilot got stuck"))
}
