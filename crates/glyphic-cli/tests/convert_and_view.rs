//! `glyphic convert` and `glyphic view` on art, run as a user runs them.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod folder;

use folder::Folder;
use glyphic::art::{self, Sauce};
use glyphic::{Color, Size};
use std::io::Write;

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

#[test]
fn flags_overrule_the_encoding_and_apply_what_sauce_asks() {
    let mut amiga = b"\xaf\x1aSAUCE00".to_vec();
    amiga.resize(2 + 94, b' ');
    amiga.extend(b"\x01\x01\x01\0\x01\0\0\0\0\0\0\x0cAmiga Topaz 2+");
    amiga.resize(2 + 128, 0);
    let folder = Folder::with(&[("a.asc", &amiga), ("b.nfo", b"\xc4\xbf\n")]);
    let cases = [
        ("a.asc", "¯"),
        ("a.asc --font vga", "»"),
        ("b.nfo", "Ŀ"),
        ("b.nfo --encoding CP437", "─┐"),
    ];
    for (input, text) in cases {
        assert_eq!(folder.run(&format!("convert {input} a.txt --force")).0, 0);
        assert_eq!(String::from_utf8(folder.read("a.txt")).unwrap().trim_end(), text, "{input}");
    }
    folder.run_quietly("convert a.asc a.png --sauce-spacing --sauce-aspect");
    assert_eq!(art::png::read(&folder.read("a.png")).unwrap().size(), Size::new(9, 22));
    assert_eq!(folder.run("convert b.nfo a.png --encoding koi8").0, 2);
}

#[test]
fn a_folder_and_its_packs_are_listed_and_a_bad_file_ends_nothing() {
    let mut pack = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in
        [("Z.ANS", "zebra"), ("M.ANS", "mole"), ("A.EXE", "no"), ("x/._M.ANS", "no")]
    {
        pack.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        pack.write_all(text.as_bytes()).unwrap();
    }
    let pack = pack.finish().unwrap().into_inner();
    let folder = Folder::with(&[
        ("art/a.xb", b"broken"),
        ("art/deep/b.txt", b"bison"),
        ("art/notes.doc", b""),
        ("art/p.zip", &pack),
        ("art/q.zip", &pack[..40]),
        ("empty/notes.doc", b""),
    ]);
    let cases = [
        ("art", "", "deep/b.txt", "notes"),
        ("art", "0 down down", "bison", "broken"),
        ("art", "0 down down\n1 up down\n2 down enter", "bison", "a.xb"),
        ("art", "0 down down\n1 up down\n2 down down", "p.zip/Z.ANS", "EXE"),
        ("art", "0 down end", "not a whole zip", "bison"),
        ("art/p.zip", "", "mole", "._M"),
        ("art/p.zip", "0 down escape\n1 down n", "zebra", "M.ANS"),
    ];
    for (files, events, shown, hidden) in cases {
        let screen = folder.view(files, events);
        assert!(screen.contains(shown) && !screen.contains(hidden), "{events}\n{screen}");
    }
    assert_eq!(
        folder.run("view empty --out a.txt"),
        (1, "glyphic: empty: there is no art in it\n".into())
    );
    assert_eq!(
        folder.run("view empty art --out a.txt"),
        (0, "warning: empty: there is no art in it\n".into())
    );
    assert_eq!(folder.run("view art --out art/deep/b.txt").0, 1);
    assert_eq!(folder.read("art/deep/b.txt"), b"bison");
}

#[test]
fn art_can_be_piped_in() {
    let folder = Folder::with(&[]);
    let sprite = b"glyphic-sprite 1\n|piped";
    for (line, piped) in [
        ("view --out a.txt", &b"\x1b[31mpiped\n"[..]),
        ("view - --out a.txt", sprite),
        ("convert - a.txt --force", sprite),
    ] {
        assert_eq!(folder.pipe(line, piped).0, 0, "{line}");
        let text = String::from_utf8(folder.read("a.txt")).unwrap();
        assert!(text.contains("piped") && !text.contains('|'), "{text}");
    }
    assert!(folder.run("view --out a.txt").1.contains("nothing was piped in"));
}

#[test]
fn a_modem_shows_what_a_later_part_of_the_file_erases() {
    let file = [&b"first"[..], &[b'\r'; 55], b"\n\x1b[2J"].concat();
    let folder = Folder::with(&[("a.ans", &file)]);
    // 600 baud is a byte a tick.
    for (ticks, is_shown) in [(3, false), (30, true), (70, false)] {
        folder.run_quietly(&format!(
            "view a.ans --encoding cp437 --baud 600 --ticks {ticks} --out a.txt"
        ));
        assert_eq!(String::from_utf8(folder.read("a.txt")).unwrap().contains("first"), is_shown);
    }
}
