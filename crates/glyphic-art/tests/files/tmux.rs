//! Seeded streams of codes, drawn by tmux and by the reader.

#![allow(clippy::disallowed_methods, reason = "tmux shows files")]

use crate::{cell, lines};
use glyphic_art::{Encoding, ReadOptions, ansi};
use glyphic_core::{Draw, Rng};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const STREAMS: u64 = 40;
const PIECES_A_STREAM: usize = 40;
/// `^` is `ESC [`, and `#` a small number.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "abc", "defghij", "█▀▄", "0123456789", "k l", "x^#b", "\n", "\n", "\r", "\r\n", "\t", "y\x08",
    "^#A", "^#B", "^#C", "^#D", "^#E", "^#F", "^#G", "^#;#H", "^#d", "^Z",
    "^K", "^1K", "^2K", "^J", "^1J", "^#X", "^#P", "^#L", "^#M", "^s", "^u", "\x1b7", "\x1b8",
    "\x1bM", "\x1bE", "^m", "^3#m", "^4#m", "^38;5;20#m", "^48;2;#;#;#m", "^1m", "^22m", "^7m",
    "\x1b]8;;a\x1b\\", "\x1b(B", "^?25l",
];
/// Overwriting half of a wide glyph differs between versions of tmux, so these only move on.
const WIDE_PIECES: &[&str] = &["迷", "宮a", "🐉", "e\u{301}", "bc", "\n", "\t", "^#C", "^3#m"];

struct Tmux(tempfile::TempDir);

impl Tmux {
    fn run(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.path().join("socket")).args(args);
        let output = tmux.env("LC_ALL", "C.UTF-8").output().expect("tmux is installed");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The screen after `cat`, with its colours.
    fn show(&self, name: &str, text: &str, columns: i32) -> String {
        let file = self.0.path().join(name);
        std::fs::write(&file, format!("{text}\x1b]2;shown\x07")).unwrap();
        let cat = format!("cat '{}'; sleep 60", Path::display(&file));
        self.run(&["new", "-d", "-s", name, "-x", &columns.to_string(), "-y", "300", &cat]);
        for _ in 0..2000 {
            if self.run(&["display", "-p", "-t", name, "#{pane_title}"]).trim() == "shown" {
                return self.run(&["capture-pane", "-p", "-e", "-t", name]);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("tmux didn't show {name}");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

fn stream(rng: &mut Rng, pieces: &[&str]) -> String {
    let mut text = String::new();
    for _ in 0..PIECES_A_STREAM {
        for character in rng.pick(pieces).unwrap().chars() {
            match character {
                '^' => text += "\x1b[",
                '#' => text += &rng.range(0..6).to_string(),
                _ => text.push(character),
            }
        }
    }
    text + "\nend"
}

#[test]
fn glyphs_and_their_colours_land_where_tmux_puts_them() {
    let tmux = Tmux(tempfile::tempdir().unwrap());
    for seed in 0..STREAMS {
        let text = stream(&mut Rng::new(seed), if seed % 5 == 4 { WIDE_PIECES } else { PIECES });
        let options = ReadOptions::new().with_encoding(Encoding::Utf8);
        let (columns, options) =
            if seed % 2 == 0 { (400, options) } else { (20, options.with_width(20)) };

        let ours = ansi::read_with(text.as_bytes(), options).unwrap();
        let theirs = ansi::read_utf8(tmux.show(&format!("s{seed}"), &text, columns)).unwrap();
        assert_eq!(
            lines(&ours).join("\n").trim_end(),
            lines(&theirs).join("\n").trim_end(),
            "{seed}: {text:?}"
        );
        for at in theirs.sprite().frame(0).bounds().points() {
            let expected = cell(&theirs, at.x, at.y);
            if expected.glyph() != ' ' {
                assert_eq!(cell(&ours, at.x, at.y), expected, "{seed} at {at:?}: {text:?}");
            }
        }
    }
}
