//! Glyphic beside its peers. `docs/performance.md` has the method.
//!
//! Arguments: `--json`, and any words, of which a case's name must hold one.

#![allow(clippy::disallowed_methods, reason = "benchmarks read the clock")]

mod bench;
mod cases;
#[cfg_attr(not(feature = "peers"), allow(dead_code))]
mod frames;

fn main() {
    #[cfg(all(feature = "peers", target_os = "linux"))]
    if let Ok(role) = std::env::var(cases::program::ROLE) {
        return cases::program::play(&role);
    }

    let (flags, filters): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg == "--json");
    let mut bench = bench::Bench::new(filters);
    cases::run(&mut bench);
    if !flags.is_empty() {
        println!("{:#}", bench.into_json());
    }
}
