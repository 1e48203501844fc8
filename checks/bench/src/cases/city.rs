//! The city's update and draw at 240x67, as the mean frame of a walk.

use crate::bench::{Bench, medians, memcpy, time};
use crate::frames::{WALK, city_playing};
use std::hint::black_box;

const ERRAND: &str = include_str!("../../../../games/city/replays/errand.replay");
/// Out of the plaza and along the ring road. It is the same street in a city of any size.
const ROAD: &str = "glyphic-replay 1\n0 down right\n94 up right\n94 down d\n148 up d\n148 down w\n\
    148 down shift\n480 down left\n527 up left\n900 end";

pub(super) fn run(bench: &mut Bench) {
    let cases = [
        ("city/frame", WALK, "", 1),
        ("city/night", WALK, "arg time night", 1),
        ("city/errand", ERRAND, "", 30),
    ];
    for (case, replay, header, draw_every) in cases {
        if bench.wants(case) {
            let mut copy = memcpy();
            let (ours, peer) = medians(walker(replay, header, draw_every), || time(&mut copy));
            bench.report(case, "memcpy", ours, peer);
        }
    }
    if bench.wants("city/tenfold") {
        let (large, usual) = medians(walker(ROAD, "arg blocks 37", 3), walker(ROAD, "", 3));
        bench.report("city/tenfold", "a tenth of the area", large, usual);
    }
}

/// Plays a replay, and gives the mean time of a tick and its frame. A long replay is sampled by
/// drawing only every few ticks.
fn walker(replay: &str, header: &str, draw_every: u64) -> impl FnMut() -> f64 {
    move || {
        let (mut city, ticks) = city_playing(replay, header);
        let frames = ticks / draw_every;
        let mut frame = |_| {
            city.run(draw_every - 1);
            time(|| _ = black_box(city.run(1).draw()))
        };
        (0..frames).map(&mut frame).sum::<f64>() / frames as f64
    }
}
