//! The device's end of the rings between a game and its sound device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use glyphic_synth::{Command, Mixer, Song};
use rtrb::{Consumer, Producer};

pub(super) const RING: usize = 1024;
/// The device's thread looks up this often.
pub(super) const NAP: Duration = Duration::from_millis(100);
/// A device that asks for nothing during this many naps is gone. A sleeping sink can take 2 s to
/// wake.
pub(super) const PATIENCE: u32 = 30;

/// What lets the device be closed through a silence.
#[derive(Default)]
pub(super) struct Activity {
    /// The callback sets it whenever there is something to hear.
    pub(super) sounding: AtomicBool,
    /// The device is closed, and its thread wants the bell rung at the next command.
    pub(super) resting: AtomicBool,
}

/// The mixer and its ends of the rings. It outlives any one device.
pub(super) struct Player {
    pub(super) mixer: Mixer,
    pub(super) inbox: Consumer<Command>,
    /// Replaced songs, on their way to be freed off the audio thread.
    pub(super) outbox: Producer<Song>,
    pub(super) activity: Arc<Activity>,
}

impl Player {
    /// The audio callback: it neither locks nor allocates.
    pub(super) fn render(&mut self, samples: &mut [f32]) {
        self.receive(|_| true);
        self.activity.sounding.fetch_or(!self.mixer.is_idle(), Relaxed);
        self.mixer.render(samples);
    }

    /// Takes in songs and settings up to the first effect, and tells whether there is work for a device.
    pub(super) fn has_sound(&mut self) -> bool {
        while self.inbox.peek().is_ok_and(Command::is_lasting) && self.receive_one(|_| true) {}
        !self.inbox.is_empty() || !self.mixer.is_idle()
    }

    /// Takes in songs and settings, and drops the effects that nobody could hear in time.
    pub(super) fn catch_up(&mut self) {
        self.receive(Command::is_lasting);
    }

    fn receive(&mut self, wanted: impl Fn(&Command) -> bool) {
        for _ in 0..RING {
            if !self.receive_one(&wanted) {
                break;
            }
        }
    }

    /// Tells whether there was a command, and room for the song that it might replace.
    fn receive_one(&mut self, wanted: impl Fn(&Command) -> bool) -> bool {
        if self.outbox.is_full() {
            return false;
        }
        let Ok(command) = self.inbox.pop() else { return false };
        if wanted(&command)
            && let Some(song) = self.mixer.apply(command)
        {
            let _ = self.outbox.push(song);
        }
        true
    }
}
