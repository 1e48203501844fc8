//! `--out`, and what happens when things go wrong.

use crate::{PROBE, isolated};
use std::fs;
use std::path::Path;
use std::process::Stdio;

const TYPED: &str =
    "glyphic-replay 1\nseed 7\nsize 50x6\n0 down w\n3 text hello\n9 down f10\n29 move 4 2\n";

/// A folder that holds `typed.replay`.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("typed.replay"), TYPED).unwrap();
    folder
}

/// The exit status and standard error.
fn probe(args: &str, folder: &Path) -> (Option<i32>, String) {
    let output = isolated("", PROBE, args, folder).stdin(Stdio::null()).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn out(args: &str, name: &str) -> Vec<u8> {
    let folder = folder();
    assert_eq!(
        probe(&format!("--replay typed.replay --out {name} {args}"), folder.path()),
        (Some(0), String::new())
    );
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn text_is_the_last_frame() {
    let expected = "size 50x6 seed 7\nheld [w f10]\npointer 4,2 motion 0,0 wheel 0\npresses 2 blurs 0 typed [hello]\n\ndevice keyboard right stick 0,0\n";
    assert_eq!(String::from_utf8(out("", "last.TXT")).unwrap(), expected);
    assert!(
        out("--ticks 2 --seed 9 --size 20x2", "last.txt")
            .starts_with(b"size 20x2 seed 9\nheld [w]\n")
    );
}

#[test]
fn a_png_has_a_pixel_for_each_pixel_of_the_font() {
    let image = glyphic::art::png::read(&out("--font 10x20", "last.png")).unwrap();
    assert_eq!(
        (image.size().to_string(), &image.rgba()[..4]),
        ("500x120".into(), &[0, 0, 0xAA, 255][..])
    );
    assert_eq!(
        glyphic::art::png::read(&out("--colors none", "last.png")).unwrap().rgba()[..3],
        [0; 3]
    );
}

#[test]
fn ansi_and_a_cast_show_the_frame_in_a_terminal() {
    let mut terminal = avt::Vt::new(60, 9);
    terminal.feed_str(&String::from_utf8(out("", "last.utf8ans")).unwrap().replace('\n', "\r\n"));
    assert!(terminal.line(1).text().starts_with("held [w f10]"));

    let cast = String::from_utf8(out("", "run.cast")).unwrap();
    let lines: Vec<serde_json::Value> = cast.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[0], serde_json::json!({ "version": 2, "width": 50, "height": 6 }));
    let mut terminal = avt::Vt::new(50, 6);
    for event in lines[1..].iter() {
        drop(terminal.feed_str(event[2].as_str().unwrap()));
    }
    assert!(terminal.line(2).text().starts_with("pointer 4,2"));
    assert_eq!(lines.last().unwrap()[0], 0.5);
}

#[test]
fn a_gif_loops_and_lasts_as_long_as_the_run() {
    let bytes = out("--ticks 60", "run.gif");
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert_eq!(
        (decoder.width(), decoder.height(), decoder.repeat()),
        (400, 96, gif::Repeat::Infinite)
    );
    let delays: Vec<_> =
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay))
            .collect();
    assert_eq!(delays, [5, 10, 35, 50]);
}

#[test]
fn a_wav_has_the_sound_from_its_tick_on_unless_muted() {
    let loud = |wav: &[u8]| {
        let samples = &wav[wav.len() - 30 * 800 * 4..];
        samples
            .as_chunks()
            .0
            .iter()
            .position(|&sample| i16::from_le_bytes(sample).abs() > 500)
            .map(|index| index / 1600)
    };
    assert_eq!((loud(&out("", "run.wav")), loud(&out("--mute", "run.wav"))), (Some(9), None));
}

#[test]
fn failures_name_their_cause_and_leave_the_output_alone() {
    let folder = folder();
    fs::write(folder.path().join("old.txt"), "old").unwrap();
    fs::write(folder.path().join("bad.replay"), "glyphic-replay 1\n\n5 down \x1b[2Jq").unwrap();
    fs::write(folder.path().join("panic.replay"), "glyphic-replay 1\n5 down f6").unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("full.txt")).unwrap();
    let cases = [
        (
            "--replay bad.replay --out old.txt",
            1,
            "bad.replay: line 3: expected a key such as w, space or mouse-left, found `?[2Jq`",
        ),
        ("--replay none.replay --out old.txt", 1, "none.replay: not found"),
        ("--replay /dev/zero --out old.txt", 1, "past the limit of 64 MiB"),
        ("--replay panic.replay --out old.txt", 101, "broke"),
        ("--font nope --out old.txt", 1, "nope: no such font file; the built-in fonts are"),
        ("--record none/x.replay --out old.txt", 1, "none/x.replay: No such file"),
        ("--load many --out old.txt", 2, "invalid digit"),
        ("--out full.txt", 1, "full.txt: No space left"),
        ("", 1, "there is no terminal, and there is no display"),
        ("--size 4097x1 --out old.txt", 2, "past the limit of 4096"),
        ("--size 4000x4000 --out old.txt", 2, "past the limit of 4000000"),
        ("--out old.jpg", 2, "must end in .txt, .png"),
        ("--ticks 3", 2, "--out"),
        ("--terminal --window", 2, "cannot be used with"),
        ("--sed 3", 2, "--seed"),
    ];
    for (args, status, message) in cases {
        let (code, stderr) = probe(args, folder.path());
        assert!(code == Some(status) && stderr.contains(message), "{args}: {code:?} {stderr}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5, "no temporary file is left");
}

#[test]
fn a_write_that_is_cut_short_or_refused_leaves_the_old_file_whole() {
    let folder = folder();
    let old = folder.path().join("old.png");
    fs::write(&old, "old").unwrap();
    // A limit on file sizes kills the process in mid-write or, with its signal ignored, acts as a
    // full disk.
    for (trap, status) in [("", None), ("trap '' XFSZ;", Some(1))] {
        let script =
            format!("{trap} ulimit -c 0; ulimit -f 4; exec '{PROBE}' --noise --out old.png");
        assert_eq!(
            isolated("", "sh", "-c", folder.path()).arg(script).output().unwrap().status.code(),
            status
        );
        assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    }
    fs::set_permissions(&old, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert!(probe("--out old.png", folder.path()).1.contains("old.png: the file is read-only"));
    assert_eq!(
        probe("--out /proc/old.png", folder.path()).0,
        Some(1),
        "a folder that even root can't write"
    );
    assert_eq!(fs::read_to_string(&old).unwrap(), "old");
}
