//! Maps and their algorithms, against values worked out by hand or by brute force.

mod body;
mod camera;
mod map;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
