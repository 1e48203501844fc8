//! One file for each subject.

mod city;
mod convert;
mod stage;
mod synth;
mod wire;

pub(crate) fn run(bench: &mut crate::bench::Bench) {
    city::run(bench);
    synth::run(bench);
    stage::run(bench);
    wire::run(bench);
    convert::run(bench);
}
