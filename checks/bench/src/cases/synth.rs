//! A second of sound, beside the second that it takes to play.

use std::hint::black_box;

use glyphic_synth::{Audio, Mixer, Sound, Wave};

use crate::bench::{Bench, medians, time};

const CASE: &str = "synth-32-voices";
const WAVES: [Wave; 5] = [Wave::Square, Wave::Triangle, Wave::Saw, Wave::Sine, Wave::Noise];

pub(super) fn run(bench: &mut Bench) {
    if bench.wants(CASE) {
        let (ours, _) = medians(one_second, one_second);
        bench.report(CASE, "real time", ours, 1e6);
    }
}

/// Every wave, over five octaves, each voice sliding and wavering and the limiter at work, in the
/// buffers of 10 ms that a device asks for.
fn one_second() -> f64 {
    let (mut audio, mut mixer) = (Audio::default(), Mixer::new(48_000));
    let mut frequency = 65.0;
    for (voice, wave) in (0..32_u8).zip(WAVES.into_iter().cycle()) {
        let sound = Sound::new(frequency, 2.0, wave, 0.3).with_slide(frequency * 1.5);
        audio.play(sound.with_vibrato(0.2, 5.0).with_pan(f32::from(voice) / 16.0 - 1.0));
        frequency *= 1.12;
    }
    let mut buffer = [0.0; 960];
    time(|| {
        for command in audio.drain() {
            drop(mixer.apply(command));
        }
        for _ in 0..100 {
            mixer.render(black_box(&mut buffer));
        }
    })
}
