//! `glyphic convert SONG out.wav`.

#![allow(clippy::disallowed_methods, reason = "runs the real program on real files")]

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

fn convert(folder: &TempDir, song: &str, output: &str) -> Output {
    fs::write(folder.path().join("tune.song"), song).unwrap();
    let mut glyphic = Command::new(env!("CARGO_BIN_EXE_glyphic"));
    glyphic.current_dir(folder).args(["convert", "tune.song", output]).output().unwrap()
}

fn left_channel(song: &str) -> Vec<i16> {
    let folder = TempDir::new().unwrap();
    assert!(convert(&folder, song, "tune.wav").status.success());
    let reader = hound::WavReader::open(folder.path().join("tune.wav")).unwrap();
    assert_eq!((reader.spec().channels, reader.spec().sample_rate), (2, 48_000));
    reader.into_samples().step_by(2).map(Result::unwrap).collect()
}

#[test]
fn a_looping_song_is_rendered_once_with_its_closing_rest() {
    let samples = left_channel("\u{FEFF}glyphic-song 1\r\nsine A4:8 .:8\r\n");
    assert_eq!(samples.len(), 96_000);
    let cycles = samples[..48_100].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert_eq!(cycles, 440);
    assert!(samples[50_000..].iter().all(|&sample| sample == 0));
}

#[test]
fn the_last_note_rings_out() {
    let samples = left_channel("glyphic-song 1\ninstrument pad saw envelope 0 0 1 0.5\npad c:8");
    assert!((72_000..=72_800).contains(&samples.len()), "{}", samples.len());
    assert!(samples[60_000..].iter().any(|&sample| sample > 1000));
}

#[test]
fn a_wrong_note_is_placed_and_the_old_file_is_kept() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tune.wav"), "old").unwrap();
    let output = convert(&folder, "glyphic-song 1\nsaw c4 h4", "tune.wav");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("tune.song: line 2, column 8: `h4` is not a note"), "{message}");
    assert_eq!(fs::read(folder.path().join("tune.wav")).unwrap(), b"old");
}

#[test]
fn only_wav_is_written() {
    let folder = TempDir::new().unwrap();
    let output = convert(&folder, "glyphic-song 1\nsaw c4", "tune.mp3");
    assert!(String::from_utf8(output.stderr).unwrap().contains("only to .wav"));
    assert!(!output.status.success() && !folder.path().join("tune.mp3").exists());
}
