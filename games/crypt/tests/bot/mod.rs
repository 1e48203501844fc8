//! A careful player, who sees only what the screen tells.

use glyphic::prelude::*;
use glyphic_crypt::{Crypt, Item, Run};

const SLOTS: [Key; 6] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6];

/// The keys of its next move.
pub(crate) fn choose(run: &Run) -> Vec<Key> {
    let ((health, most), threats) = (run.health(), run.threats());
    let slot = |wanted: Item| run.pack().position(|(item, _)| item == wanted).map(|at| SLOTS[at]);
    let is_hurt = 5 * health < 2 * most;
    if is_hurt && slot(Item::Potion).is_some() {
        return vec![Key::H];
    }

    let Some(&nearest) = threats.first() else { return vec![Key::X] };
    let steps = nearest.chebyshev(Point::ZERO);
    let crowd = threats.iter().filter(|other| other.chebyshev(nearest) <= 2).count();
    let is_pressed = crowd > 1 || 2 * health < most;
    match (slot(Item::Firebomb), slot(Item::Frost), slot(Item::Knife)) {
        (Some(bomb), _, _) if is_pressed && (3..=5).contains(&steps) => {
            vec![Key::I, bomb, Key::Enter]
        }
        (_, Some(frost), _) if is_pressed && steps == 1 => vec![Key::I, frost, Key::Enter],
        (_, _, Some(_)) if (2..=4).contains(&steps) => vec![Key::F, Key::Enter],
        _ => vec![Key::X],
    }
}

/// Taps the keys, and waits for any walk to end. Gives the tick of each tap.
pub(crate) fn play(game: &mut Harness<Crypt>, keys: &[Key]) -> Vec<u64> {
    let mut ticks = Vec::new();
    for &key in keys {
        ticks.push(game.context().tick());
        game.tap(key);
    }
    while game.game().is_travelling() {
        game.run(1);
    }
    ticks
}

/// A game at its title.
pub(crate) fn start(seed: u64) -> Harness<Crypt> {
    let header = Replay::parse(format!("glyphic-replay 1\nseed {seed}")).unwrap();
    Harness::from_replay(glyphic_crypt::options(), Crypt::new, &header).unwrap()
}
