//! Effects, sources and the mix, measured from their samples.

mod measure;

use glyphic_synth::{Audio, Decoder, Encoder, Mixer, Sound, Wave};
use measure::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PRESETS: [Sound; 5] = [Sound::COIN, Sound::JUMP, Sound::HIT, Sound::STEP, Sound::EXPLOSION];

#[test]
fn pitch_is_within_a_cent() {
    for wave in TONES {
        for frequency in [27.5, 110.0, 440.0, 1318.51, 4186.0, 13_000.0] {
            let off = cents(&play(60, Sound::new(frequency, 1.0, wave, 0.5)), frequency.into());
            assert!(off.abs() < 1.0, "{wave:?} at {frequency} Hz is {off} cents off");
        }
    }
}

#[test]
fn a_slide_is_exponential_between_its_ends() {
    for (from, to) in [(1000.0, 4000.0), (4000.0, 1000.0)] {
        let sound = Sound::new(from, 8.0, Wave::Sine, 0.5).with_envelope(0.0, 0.0, 1.0, 0.2);
        let samples = play(500, sound.with_slide(to));
        assert!(cents(&samples[..160], from.into()).abs() < 2.0);
        assert!(cents(&samples[4 * RATE - 200..4 * RATE + 200], 2000.0).abs() < 1.0);
        assert!(cents(&samples[8 * RATE..][..2000], to.into()).abs() < 1.0);
    }
}

#[test]
fn vibrato_swings_by_its_depth() {
    let samples = play(60, steady(2000.0, 1.0, Wave::Sine, 0.5).with_vibrato(1.0, 2.0));
    assert!((cents(&samples[5900..6100], 2000.0) - 100.0).abs() < 1.0);
    assert!((cents(&samples[17_900..18_100], 2000.0) + 100.0).abs() < 1.0);
}

#[test]
fn a_coin_is_two_notes_and_is_transposed_whole() {
    let samples = play(20, Sound::COIN.with_frequency(987.77 / 2.0));
    assert!(cents(&samples[100..3200], 987.77 / 2.0).abs() < 1.0);
    assert!(cents(&samples[3500..], 1318.51 / 2.0).abs() < 1.0);
}

#[test]
fn the_envelope_has_its_four_stages() {
    let sound = Sound::new(1000.0, 0.6, Wave::Sine, 0.8).with_envelope(0.1, 0.2, 0.5, 0.2);
    let samples = play(60, sound.with_pan(-1.0));
    for (ms, level) in [(50, 0.4), (100, 0.8), (200, 0.44), (550, 0.4), (700, 0.2), (802, 0.0)] {
        let found = peak(&samples[ms * 48 - 24..][..48]);
        assert!((found - level).abs() < 0.01, "{found} at {ms} ms");
    }
}

#[test]
fn a_square_is_high_for_its_duty() {
    let samples = play(60, steady(100.0, 1.0, Wave::Square, 0.5).with_duty(0.25));
    let high = samples.iter().filter(|&&sample| sample > 0.0).count();
    assert!(high.abs_diff(RATE / 4) < 200, "{high}");
}

#[test]
fn overtones_fold_back_below_hearing() {
    for wave in TONES {
        let samples = &play(12, steady(3130.0, 1.0, wave, 0.5))[4800..];
        let tone = amplitude(samples, 3130.0);
        // Without band-limiting, the 15th overtone of a square is at 1050 Hz and -24 dB.
        for overtone in 13..=18 {
            let alias = amplitude(samples, (3130.0 * f64::from(overtone) - 48_000.0).abs());
            assert!(alias < tone / 5000.0, "{wave:?}, overtone {overtone}: {}", alias / tone);
        }
    }
}

#[test]
fn nothing_has_an_offset() {
    let waves = TONES.into_iter().chain([Wave::Noise]);
    let pulses = waves.map(|wave| steady(220.0, 1.0, wave, 0.9).with_duty(0.1));
    for sound in pulses.chain(PRESETS) {
        let samples = play(90, sound);
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(peak(&samples) > 0.1 && mean.abs() < 5e-4, "{mean} in {sound:?}");
    }
}

#[test]
fn a_delay_is_exact_to_the_sample() {
    for delay in [0, 1, 79, 80, 81, 1234] {
        let sound = Sound::new(440.0, 0.05, Wave::Sine, 0.5).with_delay(delay as f32 / 48_000.0);
        assert_eq!(onsets(&play(6, sound)), [delay]);
    }
}

#[test]
fn a_note_starts_and_ends_without_a_click() {
    // The wave is high all through, so only the envelope moves it.
    let samples = play(6, steady(10.0, 0.03, Wave::Square, 1.0));
    assert!(peak(&samples) > 0.7 && steepest(&samples) < 0.015);
    assert_eq!(peak(&samples[2000..]), 0.0);
}

#[test]
fn thirty_two_voices_sound_at_once_and_the_quietest_is_stolen() {
    let frequency = |voice: u8| 200.0 + 100.0 * f32::from(voice);
    let volume = |voice| if voice == 7 { 0.01 } else { 0.02 };
    let sound = |voice| steady(frequency(voice), 1.0, Wave::Sine, volume(voice)).with_pan(-1.0);
    let samples = after(12, |audio| (0..33).for_each(|voice| audio.play(sound(voice))));
    let heard = |voice| amplitude(&samples[4800..], frequency(voice).into()) > 0.005;
    assert_eq!((0..33).filter(|&voice| !heard(voice)).collect::<Vec<_>>(), [7]);
}

#[test]
fn stealing_and_muting_do_not_click() {
    let [left, _] = run(12, |tick, audio| match tick {
        0 => (0..32).for_each(|_| audio.play(steady(12.0, 1.0, Wave::Sine, 0.03))),
        1 => (0..64).for_each(|_| audio.play(steady(12.0, 1.0, Wave::Sine, 0.04))),
        2 => audio.set_muted(true),
        6 => audio.set_muted(false),
        _ => {}
    });
    assert!(steepest(&left) < 0.006, "{}", steepest(&left));
    assert_eq!(peak(&left[2700..4800]), 0.0);
    assert!(peak(&left[4800..]) > 0.8);
}

#[test]
fn starting_muted_lets_nothing_out() {
    let samples = after(6, |audio| {
        audio.play(Sound::COIN);
        audio.play_song(&song("square c4"));
        audio.set_muted(true);
    });
    assert_eq!(peak(&samples), 0.0);
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let samples = after(12, |audio| {
        audio.play_song(&song("instrument a sine volume 0.4 pan -1 envelope 0 0 1 0\na a4:16"));
        audio.play(steady(1000.0, 1.0, Wave::Sine, 0.4).with_pan(-1.0));
        audio.set_music_volume(0.5);
        audio.set_effects_volume(0.25);
    });
    assert!((amplitude(&samples[4800..], 440.0) - 0.2).abs() < 1e-3);
    assert!((amplitude(&samples[4800..], 1000.0) - 0.1).abs() < 1e-3);
}

#[test]
fn the_limiter_turns_down_without_distorting_and_recovers() {
    let samples = after(120, |audio| {
        for _ in 0..30 {
            audio.play(steady(200.0, 0.5, Wave::Sine, 4.0));
        }
        audio.play(steady(200.0, 2.0, Wave::Sine, 0.5).with_pan(-1.0));
    });
    assert!((0.9..1.0).contains(&peak(&samples)));
    assert!(amplitude(&samples[4800..9600], 600.0) < 0.02);
    assert!((peak(&samples[90_000..]) - 0.5).abs() < 0.01);
}

#[test]
fn a_source_moves_smoothly_and_fades_when_forgotten() {
    let hum = Sound::new(50.0, 0.0, Wave::Sine, 0.8);
    let [left, right] = run(90, |tick, audio| match tick {
        0..30 => audio.keep_playing(1, hum.heard_at(-5.0, 0.0, 20.0)),
        30..60 => audio.keep_playing(1, hum.heard_at(1.0, 0.0, 20.0).with_frequency(60.0)),
        _ => {}
    });
    assert!(peak(&left[..24_000]) > 3.0 * peak(&right[..24_000]));
    assert!(peak(&right[36_000..]) > 1.5 * peak(&left[36_000..]));
    assert!(cents(&right[36_000..48_000], 60.0).abs() < 1.0);
    assert!(steepest(&left).max(steepest(&right)) < 0.007);
    assert_eq!(peak(&right[65_000..]), 0.0);
}

#[test]
fn a_bad_number_anywhere_gives_silence() {
    let good = Sound::new(440.0, 0.1, Wave::Square, 0.5);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 1e30] {
        for sound in [
            good.with_frequency(bad),
            good.with_seconds(bad),
            good.with_volume(bad),
            good.with_duty(bad),
            good.with_delay(bad),
            good.with_slide(bad),
            good.with_second_note(bad, 0.0),
            good.with_second_note(440.0, bad),
            good.with_vibrato(bad, 1.0),
            good.with_vibrato(1.0, bad),
            good.with_envelope(bad, 0.1, 0.5, 0.1),
            good.with_envelope(0.1, bad, 0.5, 0.1),
            good.with_envelope(0.1, 0.1, bad, 0.1),
            good.with_envelope(0.1, 0.1, 0.5, bad),
            good.heard_at(bad, 0.0, 0.5),
            good.with_pan(f32::NAN),
        ] {
            assert_eq!(peak(&play(2, sound)), 0.0, "{sound:?}");
        }
        let samples = after(2, |audio| {
            audio.set_effects_volume(bad);
            audio.play(good);
        });
        assert_eq!(peak(&samples), 0.0);
    }
}

#[test]
fn a_flooded_tick_keeps_its_settings_and_its_loudest_sounds() {
    let (mut audio, mut wanted) = (Audio::default(), Audio::default());
    for id in 0..1000 {
        audio.play(Sound::STEP);
        audio.keep_playing(id, Sound::STEP);
        audio.set_muted(true);
    }
    for audio in [&mut audio, &mut wanted] {
        audio.play(Sound::EXPLOSION);
        audio.set_muted(false);
    }
    let commands: Vec<_> = audio.drain().collect();
    assert_eq!(commands.len(), 64 + 64 + 1);
    assert!(wanted.drain().all(|command| commands.contains(&command)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_commands_stay_within_full_scale(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..24),
        rate in prop_oneof![0u32..100_000, any::<u32>()],
    ) {
        let (mut audio, mut bytes) = (Audio::default(), Vec::new());
for sound in PRESETS { audio.play(sound.with_volume(4.0)); }
        audio.keep_playing(1, Sound::JUMP);
        audio.play_song(&song("tempo 1000\nsaw c+e g"));
for command in audio.drain() { Encoder::default().encode(&command, &mut bytes); }
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        let (mut mixer, mut rest) = (Mixer::new(rate), &bytes[..]);
        while let Some(command) = Decoder::default().decode(&mut rest) {
            mixer.apply(command);
        }
        let mut samples = [0.0; 2000];
        mixer.render(&mut samples);
        prop_assert!(peak(&samples) <= 1.0);
    }
}
