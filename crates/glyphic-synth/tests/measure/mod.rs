//! Renders commands and measures the samples.

#![allow(dead_code, reason = "each test file uses some of these")]

use glyphic_synth::{Audio, Mixer, Song, Sound, Wave};

pub(crate) const RATE: usize = 48_000;
pub(crate) const TONES: [Wave; 4] = [Wave::Square, Wave::Triangle, Wave::Saw, Wave::Sine];

/// Runs a game at 60 ticks a second, and gives the left and right channels.
pub(crate) fn run(ticks: usize, mut update: impl FnMut(usize, &mut Audio)) -> [Vec<f32>; 2] {
    let (mut audio, mut mixer) = (Audio::default(), Mixer::new(RATE as u32));
    let mut samples = vec![0.0; ticks * RATE / 30];
    for (tick, out) in samples.chunks_mut(RATE / 30).enumerate() {
        update(tick, &mut audio);
        for command in audio.drain() {
            drop(mixer.apply(command));
        }
        mixer.render(out);
    }
    [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
}

/// The left channel after one thing is done at the start.
pub(crate) fn after(ticks: usize, start: impl Fn(&mut Audio)) -> Vec<f32> {
    let [left, _] = run(ticks, |tick, audio| {
        if tick == 0 {
            start(audio);
        }
    });
    left
}

pub(crate) fn play(ticks: usize, sound: Sound) -> Vec<f32> {
    after(ticks, |audio| audio.play(sound))
}

pub(crate) fn song(lines: &str) -> Song {
    Song::parse(format!("glyphic-song 1\n{lines}")).unwrap()
}

/// A sound that doesn't decay.
pub(crate) fn steady(frequency: f32, seconds: f32, wave: Wave, volume: f32) -> Sound {
    Sound::new(frequency, seconds, wave, volume).with_envelope(0.0, 0.0, 1.0, 0.0)
}

pub(crate) fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest change from one sample to the next, counting the silence before the first.
pub(crate) fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(samples[0].abs(), |most, pair| most.max((pair[1] - pair[0]).abs()))
}

/// How far the pitch is above `expected`, from the times of the rising zero crossings.
pub(crate) fn cents(samples: &[f32], expected: f64) -> f64 {
    let rising = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f64> =
        rising.map(|(at, pair)| at as f64 + f64::from(pair[0] / (pair[0] - pair[1]))).collect();
    let period = (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64;
    1200.0 * (RATE as f64 / period / expected).log2()
}

/// The amplitude at one frequency, which must fit a whole number of cycles.
pub(crate) fn amplitude(samples: &[f32], frequency: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, &sample) in samples.iter().enumerate() {
        let angle = std::f64::consts::TAU * frequency * at as f64 / RATE as f64;
        real += f64::from(sample) * angle.cos();
        imaginary += f64::from(sample) * angle.sin();
    }
    2.0 * real.hypot(imaginary) / samples.len() as f64
}

/// Where each sound starts: the zero before its first other sample, after a silence.
pub(crate) fn onsets(samples: &[f32]) -> Vec<usize> {
    let is_quiet = |at: usize| samples[at.saturating_sub(8)..=at].iter().all(|&s| s == 0.0);
    (0..samples.len() - 1).filter(|&at| samples[at + 1] != 0.0 && is_quiet(at)).collect()
}
