//! Times two sides in turn, so that both meet the same machine.

use serde_json::{Value, json};
use std::hint::black_box;
use std::time::{Duration, Instant};

const WARM_UP: Duration = Duration::from_millis(200);
const MEASURE: Duration = Duration::from_millis(1200);
const FEWEST_TURNS: usize = 7;
/// A side keeps its turn this long, so that it runs with its own data in the caches.
const TURN: Duration = Duration::from_millis(5);

pub(crate) struct Bench {
    filters: Vec<String>,
    rows: Vec<Value>,
}

impl Bench {
    pub(crate) fn new(filters: Vec<String>) -> Self {
        Self { filters, rows: Vec::new() }
    }

    /// Whether a case was asked for. Check it before any slow set-up.
    pub(crate) fn wants(&self, case: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| case.contains(filter))
    }

    /// Reports the median time of one call of each side. Each call should take over a microsecond.
    pub(crate) fn compare(
        &mut self,
        case: &str,
        peer: &str,
        mut ours: impl FnMut(),
        mut theirs: impl FnMut(),
    ) {
        if self.wants(case) {
            let (ours, theirs) = medians(|| time(&mut ours), || time(&mut theirs));
            self.report(case, peer, ours, theirs);
        }
    }

    /// Reports the median time of one call, as a share of the time between two ticks.
    pub(crate) fn beside_a_tick(&mut self, case: &str, mut ours: impl FnMut()) {
        let tick = || {
            std::thread::sleep(TURN);
            f64::from(glyphic::DT) * 1e6
        };
        let (ours, tick) = medians(|| time(&mut ours), tick);
        self.report(case, "one tick", ours, tick);
    }

    /// Adds a row that was timed some other way, in microseconds.
    pub(crate) fn report(&mut self, case: &str, peer: &str, ours_us: f64, peer_us: f64) {
        let (speed, share) = (peer_us / ours_us, ours_us / peer_us);
        eprintln!(
            "{case:<22} {ours_us:>11.1} µs   {peer:<22} {peer_us:>11.1} µs   {speed:>8.2}x as fast, {share:.3} of its time"
        );
        self.rows
            .push(json!({ "case": case, "peer": peer, "ours_us": ours_us, "peer_us": peer_us }));
    }

    /// Adds `ours_WHAT` and `peer_WHAT` to the last row: bytes, say, or lines.
    pub(crate) fn count(&mut self, what: &str, ours: u64, theirs: u64) {
        eprintln!("{:<22} {ours:>11} {what}, against {theirs}", "");
        if let Some(row) = self.rows.last_mut() {
            row[format!("ours_{what}")] = ours.into();
            row[format!("peer_{what}")] = theirs.into();
        }
    }

    pub(crate) fn into_json(self) -> Value {
        self.rows.into()
    }
}

/// How long a call takes, in microseconds.
pub(crate) fn time(call: impl FnOnce()) -> f64 {
    let start = Instant::now();
    call();
    start.elapsed().as_secs_f64() * 1e6
}

/// The medians of two sides that [`time`] themselves, and so can leave their set-up out.
pub(crate) fn medians(
    mut ours: impl FnMut() -> f64,
    mut theirs: impl FnMut() -> f64,
) -> (f64, f64) {
    let take_turn = |side: &mut dyn FnMut() -> f64, samples: &mut Vec<f64>| {
        let start = Instant::now();
        samples.push(side());
        while start.elapsed() < TURN {
            samples.push(side());
        }
    };
    let mut run = |length: Duration, fewest_turns: usize| {
        let (start, mut turns, mut samples) = (Instant::now(), 0, [Vec::new(), Vec::new()]);
        while start.elapsed() < length || turns < fewest_turns {
            take_turn(&mut ours, &mut samples[0]);
            take_turn(&mut theirs, &mut samples[1]);
            turns += 1;
        }
        samples.map(|mut samples| {
            samples.sort_by(f64::total_cmp);
            samples[samples.len() / 2]
        })
    };
    run(WARM_UP, 1);
    run(MEASURE, FEWEST_TURNS).into()
}

/// The spare pixels that [`aligned`] needs.
pub(crate) const ALIGNMENT: usize = 16;

/// The part of a buffer that starts on a cache line, as a window's shared memory does.
pub(crate) fn aligned(memory: &mut [u32]) -> &mut [u32] {
    let (skip, length) = (memory.as_ptr().align_offset(4 * ALIGNMENT), memory.len() - ALIGNMENT);
    &mut memory[skip..][..length]
}

/// The peer that copies a frame of 1920x1072 pixels.
pub(crate) fn memcpy() -> impl FnMut() {
    memcpy_of_frames(1)
}

pub(crate) fn memcpy_of_frames(count: usize) -> impl FnMut() {
    let length = 1920 * 1072 * count + ALIGNMENT;
    let [mut source, mut target] = [1, 2].map(|pixel| vec![pixel; length]);
    move || black_box(aligned(&mut target)).copy_from_slice(black_box(aligned(&mut source)))
}
