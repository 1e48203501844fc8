//! Corridors that join every room.

use super::Layout;
use crate::{Moves, Pathfinder};
use glyphic_core::{Point, Rng};

/// What digging costs. Corridors then share their way, and meet a room head on rather than scrape
/// along its wall.
const DUG: u8 = 2;
const ROCK: u8 = 3;
const ROOM_WALL: u8 = 24;
const ROOM_CORNER: u8 = 90;

pub(super) fn join_rooms(layout: &mut Layout, loops: f32, rng: &mut Rng) {
    let inside = layout.inside();
    let mut costs = layout.floor.map(|at, _| if inside.contains(at) { ROCK } else { 0 });
    for room in &layout.rooms {
        for at in room.inset(-1, -1).intersect(inside).points() {
            let is_side = room.inset(-1, 0).contains(at) || room.inset(0, -1).contains(at);
            costs[at] = costs[at].max(if is_side { ROOM_WALL } else { ROOM_CORNER });
        }
    }
    for &room in &layout.rooms {
        costs.fill(room, DUG);
    }

    let centers: Vec<Point> = layout.rooms.iter().map(|room| room.center()).collect();
    let mut finder = Pathfinder::new(costs.size(), Moves::Four);
    for (from, to) in links(&centers, loops, rng) {
        for &at in finder.route(centers[from], centers[to], |at| costs[at]).unwrap_or_default() {
            layout.floor[at] = true;
            costs[at] = DUG;
        }
    }
}

/// The shortest links that join all the places (Prim's tree), and by chance some more.
fn links(places: &[Point], loops: f32, rng: &mut Rng) -> Vec<(usize, usize)> {
    let apart = |a: usize, b: usize| places[a].manhattan(places[b]);
    let mut parents = vec![0; places.len()];
    let mut waiting: Vec<(i32, usize)> = (1..places.len()).map(|at| (apart(0, at), at)).collect();
    let mut links = Vec::new();

    while let Some(nearest) = (0..waiting.len()).min_by_key(|&number| waiting[number]) {
        let (_, joined) = waiting.swap_remove(nearest);
        links.push((parents[joined], joined));
        for (gap, other) in &mut waiting {
            if apart(joined, *other) < *gap {
                (*gap, parents[*other]) = (apart(joined, *other), joined);
            }
        }
    }

    for from in (0..places.len()).filter(|_| rng.chance(loops)) {
        // A link to a place within two links would mostly run along those.
        let family = [from, parents[from]];
        let is_new = |&to: &usize| !family.contains(&to) && !family.contains(&parents[to]);
        let others = (0..places.len()).filter(is_new).filter(|&to| to != parents[parents[from]]);
        links.extend(others.min_by_key(|&to| apart(from, to)).map(|to| (from, to)));
    }
    links
}
