//! One file for each subject.

mod city;
mod convert;
mod lua;
#[cfg(feature = "peers")]
mod map;
#[cfg(feature = "peers")]
mod notcurses;
mod paint;
mod picture;
mod pixels;
mod print;
#[cfg(all(feature = "peers", target_os = "linux"))]
pub(crate) mod program;
#[cfg(all(feature = "peers", target_os = "linux"))]
mod serve;
mod solid;
mod stage;
mod synth;
#[cfg(feature = "peers")]
mod terminal;
mod web;
mod wire;

pub(crate) fn run(bench: &mut crate::bench::Bench) {
    #[cfg(feature = "peers")]
    terminal::run(bench);
    #[cfg(all(feature = "peers", target_os = "linux"))]
    program::run(bench);
    pixels::run(bench);
    print::run(bench);
    web::run(bench);
    city::run(bench);
    synth::run(bench);
    stage::run(bench);
    wire::run(bench);
    solid::run(bench);
    #[cfg(feature = "peers")]
    map::run(bench);
    lua::run(bench);
    paint::run(bench);
    convert::run(bench);
    picture::run(bench);
    #[cfg(all(feature = "peers", target_os = "linux"))]
    serve::run(bench);
}
