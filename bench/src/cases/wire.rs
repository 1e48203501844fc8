//! The wire cases.

pub(super) fn run(_: &mut crate::bench::Bench) {}
