//! Signals as flags that the loop reads, so that a game can save and the screen be restored.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

#[cfg(unix)]
const ENDING: [i32; 4] =
    [SIGTERM, SIGINT, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [i32; 2] = [SIGTERM, SIGINT];

/// Once dropped, signals have their usual effect again.
pub(super) struct Signals {
    ending: Arc<AtomicUsize>,
    dropped: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        let signals = Self { ending: Arc::default(), dropped: Arc::default() };
        // A second SIGINT or SIGTERM ends a game that is stuck. SIGHUP often comes twice by itself.
        let told_before = Arc::<AtomicBool>::default();
        for signal in [SIGTERM, SIGINT] {
            flag::register_conditional_default(signal, told_before.clone())?;
            flag::register(signal, told_before.clone())?;
        }
        for signal in ENDING {
            flag::register_conditional_default(signal, signals.dropped.clone())?;
            flag::register_usize(signal, signals.ending.clone(), signal as usize)?;
        }
        Ok(signals)
    }

    /// A flag that `signal` sets, in place of its usual effect.
    #[cfg(all(unix, feature = "terminal"))]
    pub(super) fn flag(&self, signal: i32) -> io::Result<Arc<AtomicBool>> {
        let raised = Arc::<AtomicBool>::default();
        flag::register_conditional_default(signal, self.dropped.clone())?;
        flag::register(signal, raised.clone())?;
        Ok(raised)
    }

    /// Whether the process has been told to end.
    pub(super) fn ending(&self) -> bool {
        self.ending.load(Ordering::Relaxed) != 0
    }

    /// Ends the process by the signal that it was sent, if any, as its parent expects.
    pub(super) fn obey(self) {
        if self.ending() {
            let _ = low_level::emulate_default_handler(self.ending.load(Ordering::Relaxed) as i32);
        }
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
    }
}
