//! The default device of Windows or macOS, which calls back for its samples.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::SAMPLE_RATE;
use super::player::Player;
use super::player::{NAP, PATIENCE};

pub(super) struct Output {
    stream: Stream,
    news: Arc<News>,
    started: bool,
    /// Naps are counted, not timed, so that a suspended process doesn't blame its device.
    stalled_naps: u32,
}

#[derive(Default)]
struct News {
    asked: AtomicBool,
    failed: AtomicBool,
}

impl Output {
    pub(super) fn open(player: Arc<Mutex<Player>>) -> Option<Self> {
        let news = Arc::<News>::default();
        let (for_samples, for_errors) = (news.clone(), news.clone());
        let render = move |samples: &mut [f32], _: &_| {
            for_samples.asked.store(true, Relaxed);
            match player.try_lock() {
                Ok(mut player) => player.render(samples),
                Err(_) => samples.fill(0.0),
            }
        };
        let note_error = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            let plays_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
            for_errors.failed.fetch_or(!plays_on, Relaxed);
        };

        let config = StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            buffer_size: BufferSize::Default,
        };
        let device = cpal::default_host().default_output_device()?;
        let stream = device.build_output_stream(config, render, note_error, None).ok()?;
        Some(Self { stream, news, started: false, stalled_naps: 0 })
    }

    /// Gives `None` once the device has gone.
    pub(super) fn play_for_a_nap(&mut self) -> Option<()> {
        if !std::mem::replace(&mut self.started, true) {
            self.stream.play().ok()?;
        }
        thread::sleep(NAP);
        let asked = self.news.asked.swap(false, Relaxed);
        self.stalled_naps = if asked { 0 } else { self.stalled_naps + 1 };
        (self.stalled_naps < PATIENCE && !self.news.failed.load(Relaxed)).then_some(())
    }
}
