//! The thread that keeps a sound device open while it is needed, through its comings and goings.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use glyphic_synth::Song;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use rtrb::{Consumer, Producer, RingBuffer};

use super::SAMPLE_RATE;
use super::speaker::Player;

/// Without miniaudio's null device, which would hide that a real one is missing, and without
/// JACK, which prints when it has no server.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
];
const NAP: Duration = Duration::from_millis(100);
/// A device that asks for nothing during this many naps is gone. Naps are counted, not timed, so
/// that a suspended process doesn't blame its device. A sleeping sink can take 2 s to wake.
const PATIENCE: u32 = 30;
/// A device is closed after this many naps of silence, since feeding it costs more than a still game
/// does. A shorter time would delay the sounds of a slow game, as opening takes a moment.
const SILENCE: u32 = 300;
/// The wait between attempts to open doubles up to this many naps.
const LONGEST_WAIT: u32 = 100;
/// Effects that waited longer than this for the device are dropped.
const STALE: Duration = Duration::from_millis(300);

/// Plays until the other end of `rings` is dropped.
pub(super) fn keep_open(
    mut player: Player,
    mut retired: Consumer<Song>,
    rings: mpsc::Receiver<()>,
) -> Option<()> {
    #[cfg(target_os = "linux")]
    super::quiet::silence_libraries();
    let mut nap = || {
        while retired.pop().is_ok() {}
        (rings.recv_timeout(NAP) != Err(RecvTimeoutError::Disconnected)).then_some(())
    };
    let (mut wait, activity) = (2, player.activity.clone());
    loop {
        while !player.has_sound() {
            activity.resting.store(true, Relaxed);
            nap()?;
        }
        let asked = Instant::now();
        if let Some((mut device, mut lend)) = open() {
            if asked.elapsed() > STALE {
                player.catch_up();
            }
            let (home, returned) = mpsc::channel();
            lend.push(Loan { player: Some(player), home }).ok()?;
            drop(lend);
            let progress = device.get_callback_notifier();
            let (mut stalls, mut silence) = (0, 0);
            while stalls < PATIENCE && silence < SILENCE {
                nap()?;
                stalls = if progress.take_delta() == 0 { stalls + 1 } else { 0 };
                silence = if activity.sounding.swap(false, Relaxed) { 0 } else { silence + 1 };
            }
            // Only stopping wakes a backend whose server has died; closing alone would hang.
            let _ = device.device_stop();
            drop(device);
            player = returned.recv().ok()?;
            wait = 2;
            if silence == SILENCE {
                continue;
            }
        }
        for _ in 0..wait {
            nap()?;
            player.catch_up();
        }
        wait = LONGEST_WAIT.min(2 * wait);
    }
}

/// The player, while a device's callback owns it. Closing the device sends it home.
struct Loan {
    player: Option<Player>,
    home: mpsc::Sender<Player>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(player) = self.player.take() {
            let _ = self.home.send(player);
        }
    }
}

/// A running device, and the way to hand it the player. That comes afterwards because maudio
/// never drops the callback of a device that fails to open.
fn open() -> Option<(Device<f32>, Producer<Loan>)> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
    let (lend, mut borrow) = RingBuffer::<Loan>::new(1);
    let mut loan = None;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Custom(SAMPLE_RATE))
        .with_callback(move |_, samples| {
            if loan.is_none() {
                loan = borrow.pop().ok();
            }
            match loan.as_mut().and_then(|loan| loan.player.as_mut()) {
                Some(player) => player.render(samples),
                None => samples.fill(0.0),
            }
        })
        .ok()?;
    device.device_start().ok()?;
    Some((device, lend))
}
