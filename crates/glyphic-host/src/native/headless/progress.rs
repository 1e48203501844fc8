//! How far a long `--out` has come.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(100);
const CLEAR_LINE: &str = "\r\x1b[K";

/// It shows only on a terminal, and clears itself when dropped.
pub(super) struct Progress {
    ticks: u64,
    due: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub(super) fn new(ticks: u64) -> Self {
        let can_redraw = stderr().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb");
        Self { ticks, due: can_redraw.then(|| Instant::now() + INTERVAL), is_shown: false }
    }

    pub(super) fn show(&mut self, tick: u64) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let _ = write!(stderr(), "{CLEAR_LINE}tick {tick} of {}", self.ticks);
            (self.due, self.is_shown) = (Some(Instant::now() + INTERVAL), true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(stderr(), "{CLEAR_LINE}");
        }
    }
}
