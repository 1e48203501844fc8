//! The synth cases.

pub(super) fn run(_: &mut crate::bench::Bench) {}
