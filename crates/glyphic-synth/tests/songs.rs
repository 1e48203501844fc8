//! The notation, the sequencer, and a song's journey to a mixer.

mod measure;

use glyphic_synth::{Audio, Decoder, Encoder, Mixer, Song, Sound};
use measure::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ROUND: &str = include_str!("round.song");
const BLIP: &str = "instrument blip sine length 0.01 envelope 0 0 1 0";

fn render(ticks: usize, lines: &str) -> Vec<f32> {
    after(ticks, |audio| audio.play_song(&song(lines)))
}

#[test]
fn notes_start_on_their_sample_lap_after_lap() {
    let samples = render(3600, &format!("tempo 137\n{BLIP}\nblip c . e:2/3 g:1/3"));
    let step = 48_000.0 * 60.0 / 137.0 / 4.0;
    let steps = (0..).flat_map(|lap| [0.0, 2.0, 2.0 + 2.0 / 3.0].map(|at| at + f64::from(lap * 3)));
    let starts = steps.map(|at| (at * step).round() as usize);
    assert_eq!(onsets(&samples), starts.take_while(|&at| at < 60 * RATE - 1).collect::<Vec<_>>());
}

#[test]
fn the_intro_plays_once_and_each_pattern_keeps_its_tempo() {
    let patterns = "pattern a\nblip x.\ntempo 240\npattern b\nblip .x.";
    let samples = render(60, &format!("{BLIP}\n{patterns}\nplay a*2\nloop b"));
    assert_eq!(onsets(&samples), [0, 12_000, 27_000, 36_000, 45_000]);
}

#[test]
fn names_have_their_pitches() {
    let names =
        [("a4", 440.0), ("c", 261.626), ("c#5", 554.365), ("bb2", 116.541), ("b2", 123.471)];
    for (name, frequency) in names {
        assert!(cents(&render(30, &format!("sine {name}:8")), frequency).abs() < 1.0, "{name}");
    }
}

#[test]
fn shorthand_means_the_same_as_longhand() {
    for (short, long) in [
        ("saw c5:3 d", "saw c5 - - d5"),
        ("saw c+e:2 .:2", "saw c4+e4 - . ."),
        ("saw c d\nsaw e f", "saw c d | e f # a comment"),
        ("saw c d e f\nhat x.", "saw c d e f\nhat x . x ."),
        ("pattern a\nsaw c\nhat x\nloop a*2-1", "saw b3 b3\nhat xx"),
        ("saw d♭ f♯", "saw c# gb"),
    ] {
        assert_eq!(song(short), song(long), "{short}");
    }
}

#[test]
fn accents_are_louder_and_chords_hold_every_note() {
    let samples = render(22, &format!("{BLIP}\nblip a a! a?"));
    let peaks: Vec<_> = samples.chunks(6000).map(peak).collect();
    assert!((peaks[1] / peaks[0] - 1.5).abs() < 0.01 && (peaks[2] / peaks[0] - 0.5).abs() < 0.01);
    let samples = render(30, "sine a3+a4:8");
    assert!(amplitude(&samples, 220.0) > 0.1 && amplitude(&samples, 440.0) > 0.1);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in [
        ROUND.replace('\n', "\r\n"),
        ROUND.replace('\n', "\r"),
        ROUND.replace('\n', " \n\n\t"),
        ROUND.replace(' ', "\u{A0}"),
        ROUND.to_uppercase(),
        format!("\u{FEFF}# A title\n{ROUND}"),
    ] {
        assert_eq!(Song::parse(&text).unwrap(), Song::parse(ROUND).unwrap());
    }
}

#[test]
fn mistakes_are_named_and_placed() {
    for (lines, message) in [
        ("saw c4 h4", "line 2, column 8: `h4` is not a note"),
        ("\r\nsaw d♭+e44", "line 3, column 8: `e44` is not a note"),
        ("saw \u{1b}[2j", "line 2, column 5: `\u{FFFD}[2j` is not a note"),
        ("saw c:0", "line 2, column 7: `0` is not a whole number from 1 to 1024"),
        ("saw c:1/11", "line 2, column 7: a step can't be divided by 11"),
        ("saw - c", "line 2, column 5: a track can't start with a tie"),
        ("tuba c", "line 2, column 1: `tuba` is not an instrument"),
        ("tempo 1,5", "line 2, column 7: `1,5` is not a number from 10 to 1000"),
        ("tempo", "line 2, column 1: `tempo` needs a number"),
        ("tempo 90 bpm", "line 2, column 10: `bpm` is one word too many"),
        ("saw c\ntempo 90\nsaw d", "line 4, column 1: `tempo` and `steps` can't change"),
        ("instrument a saw reverb 1", "line 2, column 18: `reverb` is not a setting"),
        ("instrument a saw\ninstrument a saw", "line 3, column 12: `a` is already in use"),
        ("instrument a saw slide 96\na c8", "line 3, column 3: `c8` can't be played"),
        ("saw c:16\nhat x:15", "line 3, column 1: `hat` has 15 steps and `saw` has 16"),
        ("pattern a\nsaw c\nloop a b", "line 4, column 8: there is no pattern `b`"),
        ("pattern a\nsaw c\nloop a\nplay a", "line 5, column 1: `play` after `loop`"),
        ("pattern a", "line 2, column 9: the pattern `a` is empty"),
        ("pattern a\nsaw c:1024\nloop a*99", "line 4, column 6: the song is past the limit of an"),
        ("pattern a\nsaw c:64\nhat x:1/16\nloop a*99", "line 5, column 6: the song is past the"),
        ("", "line 1, column 1: the song has no notes"),
    ] {
        let error = Song::parse(format!("glyphic-song 1\n{lines}")).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(Song::parse("").unwrap_err().to_string().contains("glyphic-song 1"));
    let error = Song::parse("\nglyphic-song 2").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 14));
}

#[test]
fn a_song_ends_or_is_handed_back() {
    let (tune, mut audio, mut mixer) = (song("saw c").once(), Audio::default(), Mixer::new(48_000));
    audio.play_song(&tune);
    assert_eq!(mixer.apply(audio.drain().next().unwrap()), None);
    mixer.render(&mut [0.0; 12_000]);
    assert!(!mixer.is_idle());
    mixer.render(&mut [0.0; 4000]);
    assert!(mixer.is_idle());
    audio.stop_song();
    assert_eq!(mixer.apply(audio.drain().next().unwrap()), Some(tune));
}

#[test]
fn bytes_and_buffer_sizes_change_nothing() {
    let (mut audio, mut bytes) = (Audio::default(), Vec::new());
    audio.play_song(&Song::parse(ROUND).unwrap());
    audio.play(Sound::EXPLOSION.with_volume(4.0).with_vibrato(1.0, 2.0).with_pan(0.5));
    audio.keep_playing(9, Sound::JUMP);
    audio.set_music_volume(0.7);
    audio.set_effects_volume(0.9);
    audio.set_muted(false);
    let commands: Vec<_> = audio.drain().collect();
    for command in commands.iter() {
        Encoder::default().encode(command, &mut bytes);
    }
    let mut rest = &bytes[..];
    let decoded: Vec<_> = std::iter::from_fn(|| Decoder::default().decode(&mut rest)).collect();
    assert_eq!(decoded, commands);

    let render = |buffer| {
        let (mut mixer, mut samples) = (Mixer::new(44_100), vec![0.0; 300_000]);
        for command in commands.iter() {
            drop(mixer.apply(command.clone()));
        }
        for out in samples.chunks_mut(buffer) {
            mixer.render(out);
        }
        samples
    };
    assert!([1, 254, 1470].into_iter().all(|buffer| render(buffer) == render(300_000)));
}

#[test]
fn the_mixer_never_allocates_or_frees() {
    let (mut audio, mut mixer) = (Audio::default(), Mixer::new(48_000));
    let tune = Song::parse(ROUND).unwrap();
    for tick in 0..200 {
        for id in 0..80 {
            audio.keep_playing(id + tick, Sound::JUMP);
        }
        for _ in 0..80 {
            audio.play(Sound::EXPLOSION);
        }
        if tick % 150 == 0 {
            audio.play_song(&tune);
        }
        let counted = allocation_counter::measure(|| {
            for command in audio.drain() {
                drop(mixer.apply(command));
            }
            mixer.render(&mut [0.0; 1600]);
        });
        assert_eq!((counted.count_total, counted.count_current), (0, 0));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_typo_gives_a_song_or_a_place(at in 0..ROUND.len(), typo in "[-+*:/#!?.x0-9a-h♭ \n\x07]{0,4}") {
        let text = format!("{}{typo}{}", &ROUND[..at], &ROUND[at + 1..]);
        match Song::parse(&text) {
            Ok(song) => prop_assert!(song.seconds() > 0.0),
            Err(error) => {
                let line = text.lines().nth(error.line() - 1).unwrap();
                prop_assert!(error.column() <= line.chars().count() + 1);
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
