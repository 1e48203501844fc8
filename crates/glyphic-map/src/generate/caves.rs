//! Caves, by a cellular automaton.

use super::Layout;
use crate::Moves;
use glyphic_core::{Point, Rng, Size, math};

const SMOOTHINGS: usize = 4;
/// A tile becomes floor where this many of the nine around it, itself included, are floor.
const MAJORITY: usize = 5;
/// A pocket of fewer tiles is filled in, and not worth a tunnel.
const SMALLEST_POCKET: usize = 12;
/// What digging costs, at least and at most. Uneven rock makes a tunnel wind.
const SOFT_ROCK: u32 = 3;
const HARD_ROCK: u32 = 12;

/// Generates winding caves. Tunnels join those that would be cut off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caves {
    openness: f32,
}

impl Caves {
    /// Caves that take about half of the map.
    pub const fn new() -> Self {
        Self { openness: 0.53 }
    }

    /// Sets the share of tiles that start as floor: 0.45 gives burrows, and 0.6 one great hall.
    #[must_use]
    pub fn with_openness(self, share: f32) -> Self {
        Self { openness: share }
    }

    /// Digs a map of `size`.
    pub fn generate(&self, size: impl Into<Size>, rng: &mut Rng) -> Layout {
        let mut layout = Layout::solid(size.into());
        let inside = layout.inside();
        layout.floor = layout.floor.map(|at, _| inside.contains(at) && rng.chance(self.openness));

        for _ in 0..SMOOTHINGS {
            layout.floor = layout.floor.map(|at, &open| {
                let around = at.neighbors8().into_iter().filter(|&at| layout.is_floor(at)).count();
                inside.contains(at) && around + usize::from(open) >= MAJORITY
            });
        }
        join_pockets(&mut layout, rng);
        layout
    }
}

impl Default for Caves {
    fn default() -> Self {
        Self::new()
    }
}

fn join_pockets(layout: &mut Layout, rng: &mut Rng) {
    let inside = layout.inside();
    let pockets = layout.floor.regions(Moves::Four, |&open| open);
    let Some((largest, others)) = pockets.split_first() else {
        layout.floor.set(inside.center(), !inside.is_empty());
        return;
    };

    let (kept, filled) = others.split_at(others.partition_point(|p| p.len() >= SMALLEST_POCKET));
    for &at in filled.iter().flatten() {
        layout.floor[at] = false;
    }

    let salt = rng.bits() as i32;
    let rock = |at: Point| SOFT_ROCK + math::hash(at.x ^ salt, at.y) % (HARD_ROCK - SOFT_ROCK);
    let costs = layout.floor.map(|at, &open| match (inside.contains(at), open) {
        (false, _) => 0,
        (true, true) => 1,
        (true, false) => rock(at) as u8,
    });
    let distances = costs.distances(largest.iter().copied(), Moves::Four, |&cost| cost);

    for pocket in kept {
        let nearest = pocket.iter().min_by_key(|&&at| distances.total(at));
        for at in nearest.into_iter().flat_map(|&at| distances.path_from(at)) {
            layout.floor[at] = true;
        }
    }
}
