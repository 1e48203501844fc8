//! The thread that keeps a sound device open while it is needed, through its comings and goings.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use glyphic_synth::Song;
use rtrb::Consumer;

use super::output::Output;
use super::player::{NAP, Player};

/// A device is closed after this many naps of silence, since feeding it costs more than a still game
/// does. A shorter time would delay the sounds of a slow game, as opening takes a moment.
const SILENCE: u32 = 300;
/// The wait between attempts to open doubles up to this many naps.
const LONGEST_WAIT: u32 = 100;
/// Effects that waited longer than this for the device are dropped.
const STALE: Duration = Duration::from_millis(300);

/// Plays until the other end of `rings` is dropped.
pub(super) fn keep_open(
    player: Player,
    mut retired: Consumer<Song>,
    rings: mpsc::Receiver<()>,
) -> Option<()> {
    let mut nap = |length| {
        while retired.pop().is_ok() {}
        (rings.recv_timeout(length) != Err(RecvTimeoutError::Disconnected)).then_some(())
    };
    let (mut wait, activity) = (2, player.activity.clone());
    // This thread takes the lock only while no device plays, so a device never waits for it.
    let player = Arc::new(Mutex::new(player));
    loop {
        while !player.lock().ok()?.has_sound() {
            activity.resting.store(true, Relaxed);
            nap(NAP)?;
        }

        let asked = Instant::now();
        if let Some(mut output) = Output::open(player.clone()) {
            if asked.elapsed() > STALE {
                player.lock().ok()?.catch_up();
            }
            let mut silence = 0;
            while silence < SILENCE && output.play_for_a_nap().is_some() {
                nap(Duration::ZERO)?;
                silence = if activity.sounding.swap(false, Relaxed) { 0 } else { silence + 1 };
            }
            wait = 2;
            if silence == SILENCE {
                continue;
            }
        }

        for _ in 0..wait {
            nap(NAP)?;
            player.lock().ok()?.catch_up();
        }
        wait = LONGEST_WAIT.min(2 * wait);
    }
}
