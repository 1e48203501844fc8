//! The default device of Linux or a BSD: the sound server's, or else ALSA's.
//!
//! Neither needs a header to build, or a library to start.

mod alsa;
mod pulse;
mod quiet;
mod tagged;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::SAMPLE_RATE;
use super::player::NAP;
use super::player::Player;

/// How far ahead of the loudspeaker the samples are made.
const LATENCY: Duration = Duration::from_millis(40);
/// How much is made at a time.
const PERIOD: Duration = Duration::from_millis(10);
const CHANNELS: usize = 2;
const PERIOD_SAMPLES: usize = samples_in(PERIOD);

const fn samples_in(time: Duration) -> usize {
    CHANNELS * SAMPLE_RATE as usize * time.as_millis() as usize / 1000
}

/// Somewhere to write samples. Both calls give `None` once the device has gone.
trait Sink {
    /// Waits until a period is wanted.
    fn wait(&mut self) -> Option<()>;
    fn write(&mut self, period: &[i16; PERIOD_SAMPLES]) -> Option<()>;
}

pub(super) struct Output {
    sink: Box<dyn Sink>,
    player: Arc<Mutex<Player>>,
}

impl Output {
    pub(super) fn open(player: Arc<Mutex<Player>>) -> Option<Self> {
        let sink: Box<dyn Sink> = match pulse::Stream::open() {
            Some(stream) => Box::new(stream),
            None => Box::new(alsa::Pcm::open()?),
        };
        Some(Self { sink, player })
    }

    /// Gives `None` once the device has gone.
    pub(super) fn play_for_a_nap(&mut self) -> Option<()> {
        let mut period = [0.0; PERIOD_SAMPLES];
        for _ in 0..samples_in(NAP) / PERIOD_SAMPLES {
            self.sink.wait()?;
            self.player.lock().ok()?.render(&mut period);
            self.sink.write(&period.map(|sample| (sample * f32::from(i16::MAX)) as i16))?;
        }
        Some(())
    }
}
