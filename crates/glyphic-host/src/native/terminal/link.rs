//! The way out to the terminal: its modes, and one frame at a time.
//!
//! A thread does the writing, so that a slow or stalled terminal never holds up the game.

use super::device::Device;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

/// On a slow link a frame goes in small pieces, so that leaving needn't wait for all of it.
const SLOW_PIECE: usize = 2048;
const SLOW_WRITE: Duration = Duration::from_millis(40);
/// How long leaving waits for a terminal that has stopped reading.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
struct State {
    outbox: Vec<u8>,
    /// Whether the outbox is ready to go.
    posted: bool,
    writing: bool,
    entered: bool,
    closed: bool,
    /// No frame is taken before this, so that buffers further down the link can drain.
    rest_until: Option<Instant>,
}

struct Shared {
    device: Device,
    state: Mutex<State>,
    changed: Condvar,
    abandon_frame: AtomicBool,
}

/// Restores the terminal when it is dropped, and before a panic's message is printed.
pub(super) struct Link(Arc<Shared>);

impl Link {
    pub(super) fn open(device: Device) -> io::Result<Self> {
        let shared = Arc::new(Shared {
            device,
            state: Mutex::default(),
            changed: Condvar::new(),
            abandon_frame: false.into(),
        });
        let (for_writer, for_panic, print_panic) =
            (shared.clone(), Arc::downgrade(&shared), panic::take_hook());
        let game_thread = thread::current().id();
        panic::set_hook(Box::new(move |info| {
            if let Some(shared) =
                for_panic.upgrade().filter(|_| thread::current().id() == game_thread)
            {
                shared.leave();
            }
            print_panic(info);
        }));
        thread::Builder::new()
            .name("terminal output".into())
            .spawn(move || for_writer.write_until_closed())?;
        let link = Self(shared);
        link.enter()?;
        Ok(link)
    }

    pub(super) fn device(&self) -> &Device {
        &self.0.device
    }

    pub(super) fn enter(&self) -> io::Result<()> {
        self.0.device.enter_raw_mode()?;
        let mut state = self.0.state();
        state.entered = true;
        // The modes go out with the first frame.
        state.outbox.extend_from_slice(Device::MODES.enter().as_bytes());
        Ok(())
    }

    /// Puts the terminal back as it was found. A second call does nothing.
    #[cfg(unix)]
    pub(super) fn leave(&self) {
        self.0.leave();
    }

    /// Whether the terminal has taken all that was sent. Frames are skipped until then.
    pub(super) fn is_ready(&self) -> bool {
        let state = self.0.state();
        !state.writing
            && !state.posted
            && state.rest_until.is_none_or(|until| Instant::now() >= until)
    }

    pub(super) fn send(&self, bytes: &[u8]) {
        if !bytes.is_empty() {
            let mut state = self.0.state();
            state.outbox.extend_from_slice(bytes);
            state.posted = true;
            self.0.changed.notify_all();
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.0.leave();
        self.0.state().closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn leave(&self) {
        let mut state = self.state();
        if !std::mem::take(&mut state.entered) {
            return;
        }
        self.abandon_frame.store(true, Ordering::Relaxed);
        state.outbox.extend_from_slice(Device::MODES.leave().as_bytes());
        state.posted = true;
        self.changed.notify_all();
        drop(
            self.changed.wait_timeout_while(state, PATIENCE, |state| state.writing || state.posted),
        );
        self.device.leave_raw_mode();
    }

    fn write_until_closed(&self) {
        let (mut bytes, mut slow) = (Vec::new(), false);
        loop {
            let waiting =
                self.changed.wait_while(self.state(), |state| !state.posted && !state.closed);
            let mut state = waiting.unwrap_or_else(PoisonError::into_inner);
            if state.closed {
                return;
            }
            bytes.clear();
            std::mem::swap(&mut bytes, &mut state.outbox);
            (state.posted, state.writing) = (false, true);
            self.abandon_frame.store(false, Ordering::Relaxed);
            drop(state);

            let start = Instant::now();
            let pieces = bytes.chunks(if slow { SLOW_PIECE } else { 32 * SLOW_PIECE });
            // A terminal that has gone is noticed when it is next measured.
            let _ = pieces
                .take_while(|_| !self.abandon_frame.load(Ordering::Relaxed))
                .try_for_each(|piece| self.device.write_all(piece));
            let took = start.elapsed();
            slow = took > SLOW_WRITE;

            let mut state = self.state();
            state.rest_until =
                slow.then(|| Instant::now() + (took / 4).min(Duration::from_millis(250)));
            state.writing = false;
            self.changed.notify_all();
        }
    }
}
