//! Ctrl+Z, and the signals of job control.

use super::link::Link;
use crate::native::signals::Signals;
use signal_hook::consts::{SIGCONT, SIGTSTP};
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
            stop(key_pressed);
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

/// Stops by SIGTSTP, which the system discards where no shell could continue the process, as under
/// `ssh -t host game`. SIGSTOP would hang there for ever.
#[allow(unsafe_code, reason = "no safe call gives a caught signal its usual effect once")]
fn stop(with_its_group: bool) {
    // SAFETY: zeroes are a valid `sigaction`, the handlers set here are the system's own, and the
    // ones that were there are put back as they were.
    unsafe {
        let (mut on_stop, mut on_continue) = std::mem::zeroed();
        libc::sigaction(SIGTSTP, std::ptr::null(), &mut on_stop);
        libc::sigaction(SIGCONT, std::ptr::null(), &mut on_continue);
        // Another thread could catch it late, and the game would come back a second time.
        libc::signal(SIGCONT, libc::SIG_DFL);
        if with_its_group {
            // As the terminal would have: the shell waits for the whole pipeline to stop.
            libc::signal(SIGTSTP, libc::SIG_IGN);
            libc::kill(0, SIGTSTP);
        }
        // Unlike `kill`, this has taken effect by the time that it returns.
        libc::signal(SIGTSTP, libc::SIG_DFL);
        libc::raise(SIGTSTP);
        libc::sigaction(SIGTSTP, &on_stop, std::ptr::null_mut());
        libc::sigaction(SIGCONT, &on_continue, std::ptr::null_mut());
    }
}
