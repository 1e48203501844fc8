//! Ctrl+Z, and the signals of job control.

use super::link::Link;
use crate::native::signals::Signals;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) struct JobControl {
    told_to_stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl JobControl {
    pub(super) fn new(signals: &Signals) -> io::Result<Self> {
        Ok(Self { told_to_stop: signals.flag(SIGTSTP)?, continued: signals.flag(SIGCONT)? })
    }

    /// Stops if the key or a signal says so. Tells whether the process has been away, in which
    /// case the screen has to be drawn afresh.
    pub(super) fn tend(&self, link: &Link, key_pressed: bool) -> io::Result<bool> {
        if key_pressed || self.told_to_stop.load(Ordering::Relaxed) {
            link.leave();
            if key_pressed {
                // As the terminal would have: the shell waits for the whole pipeline to stop.
                kill_current_process_group(Signal::TSTP)?;
            }
            signal_hook::low_level::raise(SIGSTOP)?;
        } else if !self.continued.load(Ordering::Relaxed) {
            return Ok(false);
        }
        // After a SIGSTOP from outside, the shell may have changed the modes under the game.
        link.leave();
        link.enter()?;
        self.told_to_stop.store(false, Ordering::Relaxed);
        self.continued.store(false, Ordering::Relaxed);
        Ok(true)
    }
}
