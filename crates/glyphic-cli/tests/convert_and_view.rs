//! `glyphic convert` and `glyphic view` on art, run as a user runs them.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod folder;

use folder::Folder;
use glyphic::art::{self, Sauce};
use glyphic::{Color, Size};

#[test]
fn art_written_without_a_warning_draws_the_same() {
    let folder = Folder::with(&[("IN.ANS", b"\x1b[1;33;44m\xdb\xb0 hi\r\n\x1b[0;31m\x03")]);
    folder.run_quietly("convert IN.ANS first.png");
    for format in ["sprite", "ans", "utf8ans", "xb", "XP"] {
        folder.run_quietly(&format!("convert IN.ANS out.{format}"));
        folder.run_quietly(&format!("convert out.{format} second.png"));
        assert!(folder.read("first.png") == folder.read("second.png"), "{format}");
    }
}

#[test]
fn flags_set_the_width_ice_and_font() {
    let folder = Folder::with(&[("a.ans", b"\x1b[5;41m   ")]);
    folder.run_quietly("convert a.ans a.png --width 2 --ice --font 6x12");
    let image = art::png::read(&folder.read("a.png")).unwrap();
    assert_eq!(image.size(), Size::new(12, 24));
    assert_eq!(image.rgba()[..3], Color::LIGHT_RED.to_rgb());
    assert_eq!(folder.run("convert a.ans a.png --width 0").0, 2);
}

#[test]
fn a_loss_is_a_warning_and_text_is_plain() {
    let folder = Folder::with(&[("a.txt", b"1,0\n$8\n<o>\n")]);
    let said = "warning: b.txt can't hold the anchor 1,0\n";
    assert_eq!(folder.run("convert a.txt b.txt"), (0, said.into()));
    assert_eq!(folder.read("b.txt"), b"<o>\n");
}

#[test]
fn a_failure_names_the_file_and_keeps_the_old_output() {
    let folder = Folder::with(&[("cut.xb", b"XBIN\x1a\x02"), ("a.txt", b"a"), ("old.png", b"old")]);
    let cases = [
        ("convert cut.xb old.png", "cut.xb: the file is cut short"),
        ("convert gone.ans old.png", "gone.ans"),
        ("convert a.txt old.png --font a.txt", "a.txt: this is not a PNG sheet"),
        ("convert a.txt a.doc", "a.doc: art can only be written to"),
        ("view cut.xb --out old.png", "cut.xb: the file is cut short"),
    ];
    for (line, cause) in cases {
        let (status, said) = folder.run(line);
        assert!(status == 1 && said.contains(cause), "{line}: {said}");
        assert_eq!(folder.read("old.png"), b"old");
    }
}

#[test]
fn the_viewer_scrolls_credits_and_steps_between_files() {
    let rows: String = (1..=40).map(|row| format!("row {row}.\n")).collect();
    let tall =
        art::read("a.txt", rows.as_bytes()).unwrap().with_sauce(Sauce::new("Dusk", "Ink", "Pot"));
    let folder = Folder::with(&[("a.ans", &art::ansi::write(&tall)), ("b.txt", b"second")]);
    let cases = [
        ("", "Dusk by Ink / Pot", "row 9."),
        ("0 down down", "row 9.", "row 1."),
        ("0 down end", "row 40.", "row 32."),
        ("0 down i", "Author   Ink", "second"),
        ("0 down n", "second", "Dusk"),
        ("0 down p", "gone.ans: not found", "Dusk"),
    ];
    for (events, shown, hidden) in cases {
        let screen = folder.view("a.ans b.txt gone.ans", events);
        assert!(screen.contains(shown) && !screen.contains(hidden), "{events}\n{screen}");
    }
}
