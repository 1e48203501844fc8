//! Recorded sound. The Ogg files are sine waves from sox, through oggenc and opusenc.

mod measure;

use glyphic_synth::{Audio, Decoder, Encoder, Mixer, Sample};
use hound::{SampleFormat, WavSpec, WavWriter};
use measure::{RATE, after, amplitude, cents, peak, run, song, steepest};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Half a second of 440 Hz, and three seconds of 300 Hz on the left and 500 on the right.
const TONE: &[u8] = include_bytes!("sounds/tone.ogg");
const STEREO: &[u8] = include_bytes!("sounds/stereo.ogg");

/// Half a second of 440 Hz at half of full scale.
fn wav(rate: u32, channels: u16, bits: u16, sample_format: SampleFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    let spec = WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..rate / 2 {
        let value =
            0.5 * (std::f64::consts::TAU * 440.0 * f64::from(frame) / f64::from(rate)).sin();
        for _ in 0..channels {
            match sample_format {
                SampleFormat::Float => writer.write_sample(value as f32),
                SampleFormat::Int => {
                    writer.write_sample((value * 2_f64.powi(i32::from(bits) - 1)) as i32)
                }
            }
            .unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

fn tone() -> Sample {
    Sample::from_wav(wav(44_100, 1, 16, SampleFormat::Int)).unwrap()
}

#[test]
fn every_kind_of_file_plays_at_its_pitch_and_loudness_and_then_ends() {
    let wavs = [
        wav(8000, 1, 8, SampleFormat::Int),
        wav(44_100, 2, 16, SampleFormat::Int),
        wav(96_000, 1, 24, SampleFormat::Int),
        wav(48_000, 2, 32, SampleFormat::Int),
        wav(22_050, 1, 32, SampleFormat::Float),
    ];
    for sample in wavs.map(Sample::from_wav).into_iter().chain([Sample::from_ogg(TONE)]) {
        let sample = sample.unwrap();
        let heard = after(40, |audio| audio.play_sample(&sample));
        assert_eq!(sample.seconds(), 0.5);
        assert!(cents(&heard[100..RATE / 2 - 100], 440.0).abs() < 1.0, "{sample:?}");
        assert!((amplitude(&heard[..RATE / 2], 440.0) - 0.5).abs() < 0.02, "{sample:?}");
        assert_eq!(peak(&heard[RATE / 2 + 1..]), 0.0);
    }
}

#[test]
fn sides_speed_and_volume_are_kept_apart() {
    let stereo = Sample::from_ogg(STEREO).unwrap();
    assert_eq!(stereo.seconds(), 3.0);
    let [left, right] = run(60, |tick, audio| {
        if tick == 0 {
            audio.set_music_volume(0.0);
            audio.play_sample(&stereo.with_speed(2.0).with_pan(0.5).with_volume(0.8));
        }
    });
    assert!((amplitude(&left, 600.0) - 0.2).abs() < 0.02 && amplitude(&left, 1000.0) < 0.02);
    assert!((amplitude(&right, 1000.0) - 0.4).abs() < 0.03);

    for silent in
        [stereo.with_speed(0.0), stereo.with_volume(f32::NAN), stereo.heard_at(9.0, 0.0, 5.0)]
    {
        assert_eq!(peak(&after(2, |audio| audio.play_sample(&silent))), 0.0);
    }
}

#[test]
fn music_loops_with_no_gap_and_gives_way_to_a_song_with_no_click() {
    // The most that such a sine moves in one frame.
    let smooth = 0.5 * std::f32::consts::TAU * 440.0 / RATE as f32;
    for (music, roughness) in [(tone(), 1.1), (Sample::from_ogg(TONE).unwrap(), 2.0)] {
        let [heard, _] = run(150, |tick, audio| match tick {
            0 => audio.play_music(&music),
            121 => audio.play_song(&song("pattern a\nsine .:16\nplay a")),
            _ => {}
        });
        assert!((amplitude(&heard[..2 * RATE], 440.0) - 0.5).abs() < 0.02);
        assert!(steepest(&heard) < smooth * roughness, "{}", steepest(&heard));
        assert_eq!(peak(&heard[123 * RATE / 60..]), 0.0);
    }
    assert_eq!(peak(&after(60, |audio| audio.play_music(&tone().once()))[RATE / 2 + 1..]), 0.0);
}

#[test]
fn a_recording_travels_once_and_sounds_the_same() {
    let (mut audio, mut encoder, mut decoder) =
        (Audio::default(), Encoder::default(), Decoder::default());
    let [mut near, mut far] = [(); 2].map(|()| Mixer::new(RATE as u32));
    let (mut sample, mut lengths) = (tone(), Vec::new());
    for tick in 0..6 {
        if tick == 3 {
            sample = Sample::from_ogg(TONE).unwrap();
        }
        audio.play_sample(&sample.with_speed(1.5));
        audio.play_music(&sample);

        let mut bytes = Vec::new();
        for command in audio.drain() {
            encoder.encode(&command, &mut bytes);
            near.apply(command);
        }
        lengths.push(bytes.len() > 100);
        let mut rest = &bytes[..];
        while let Some(command) = decoder.decode(&mut rest) {
            far.apply(command);
        }

        let [mut here, mut there] = [[0.0; 1600]; 2];
        near.render(&mut here);
        far.render(&mut there);
        assert!(rest.is_empty() && here == there && peak(&here) > 0.1);
    }
    assert_eq!(lengths, [true, false, false, true, false, false]);
}

#[test]
fn the_mixer_neither_allocates_nor_frees_a_recording() {
    let (mut audio, mut mixer) = (Audio::default(), Mixer::new(RATE as u32));
    let sample = tone();
    for _ in 0..100 {
        audio.play_sample(&sample);
    }
    drop(sample);
    let (mut commands, mut second): (Vec<_>, _) = (audio.drain().collect(), vec![0.0; 2 * RATE]);

    let heap = allocation_counter::measure(|| {
        while let Some(command) = commands.pop() {
            mixer.apply(command);
        }
        mixer.render(&mut second);
    });
    assert_eq!((heap.count_total, heap.count_current), (0, 0));
    assert!(mixer.is_idle() && (0.5..1.0).contains(&peak(&second)));
}

#[test]
fn a_bad_file_is_told_what_is_wrong() {
    let good = wav(8000, 1, 16, SampleFormat::Int);
    let with = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let mut flipped = STEREO.to_vec();
    flipped[STEREO.len() * 3 / 4] ^= 1;
    for (result, cause) in [
        (Sample::from_wav([]), "this is empty"),
        (Sample::from_wav(TONE), "this is an Ogg file, not a WAV file"),
        (Sample::from_wav(b"ID3\x04"), "an MP3 file"),
        (Sample::from_wav(&good[..20]), "cut short"),
        (Sample::from_wav(&good[..999]), "cut short"),
        (Sample::from_wav(with(20, &[2])), "save it as 16-bit PCM"),
        (Sample::from_wav(with(40, &[0, 0, 0, 0])), "holds no sound"),
        (Sample::from_wav(with(40, &[0, 0, 0, 0x70])), "past the limit"),
        (Sample::from_wav(wav(8000, 6, 16, SampleFormat::Int)), "6 channels"),
        (Sample::from_wav(wav(50, 1, 16, SampleFormat::Int)), "a rate of 50 Hz"),
        (Sample::from_ogg(&good), "this is a WAV file, not an Ogg Vorbis file"),
        (Sample::from_ogg(include_bytes!("sounds/opus.ogg")), "such as Opus"),
        (Sample::from_ogg(flipped), "damaged"),
        (Sample::from_ogg([TONE, STEREO].concat()), "several sounds"),
    ] {
        let error = result.expect_err(cause).to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
    for length in (4..STEREO.len()).step_by(97).chain([STEREO.len() - 1]) {
        let error = Sample::from_ogg(&STEREO[..length]).unwrap_err().to_string();
        assert!(error.contains("cut short"), "{length}: {error}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_wav_with_any_header_is_refused_or_plays(changes in prop::collection::vec((0..70_usize, any::<u8>()), 1..4), bits in 1..=4_u16) {
        let mut file = wav(1000, 2, 8 * bits, SampleFormat::Int);
        for (at, byte) in changes {
            file[at] = byte;
        }
        if let Ok(sample) = Sample::from_wav(file) {
            prop_assert!(peak(&after(2, |audio| audio.play_music(&sample))) <= 1.0);
        }
    }
}
