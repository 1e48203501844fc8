//! How a bot steers: toward room, straight on for choice, and not always in time.

use crate::arena::{Arena, left_of};
use glyphic::prelude::*;

pub(crate) const NAMES: [&str; crate::arena::SEATS] =
    ["Bit", "Volt", "Nyx", "Arc", "Zed", "Ohm", "Lux", "Ion"];
/// The squares of room past which a bot sees no difference.
const FORESIGHT: usize = 40;
/// How far ahead it looks for a wall.
const SIGHT: i32 = 5;
const WHIM_CHANCE: f32 = 0.06;
/// In such a step it doesn't look at all, so that a person can beat it.
const NAP_CHANCE: f32 = 0.04;

pub(crate) fn choose(arena: &Arena, seat: usize, rng: &mut Rng) -> Point {
    let (head, heading) = (arena.cycles[seat].head(), arena.cycles[seat].heading);
    if rng.chance(NAP_CHANCE) {
        return heading;
    }

    let side = if rng.chance(0.5) { left_of(heading) } else { -left_of(heading) };
    // The last of equal ways wins.
    let ways =
        if rng.chance(WHIM_CHANCE) { [-side, heading, side] } else { [-side, side, heading] };
    let promise = |&way: &Point| {
        let clear = (1..=SIGHT).take_while(|&far| arena.is_free(head + way * far)).count();
        (room_from(arena, head + way), clear)
    };
    ways.into_iter().max_by_key(promise).unwrap_or(heading)
}

fn room_from(arena: &Arena, start: Point) -> usize {
    if !arena.is_free(start) {
        return 0;
    }
    let (mut reached, mut next) = (vec![start], 0);
    while next < reached.len() && reached.len() < FORESIGHT {
        for square in reached[next].neighbors4() {
            if arena.is_free(square) && !reached.contains(&square) {
                reached.push(square);
            }
        }
        next += 1;
    }
    reached.len().min(FORESIGHT)
}
