//! Maps and their algorithms, against values worked out by hand or by brute force.

mod body;
mod camera;
mod generate;
mod import;
mod legs;
mod map;
mod routes;
mod sight;

use glyphic_core::Rng;
use glyphic_map::Map;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Costs on a small map of any shape: 0 for a wall, and up to a cost that the seed picks.
fn rubble(rng: &mut Rng) -> Map<u8> {
    let (size, walls) = ((rng.range(1..14), rng.range(1..14)), rng.range(0.0..0.45));
    let dearest = *rng.pick(&[1, 4, 255]).unwrap();
    Map::from_fn(size, |_| if rng.chance(walls) { 0 } else { rng.range(1..=dearest) }).unwrap()
}
