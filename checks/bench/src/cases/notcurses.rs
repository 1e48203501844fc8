//! notcurses as a peer. It runs in `peers/notcurses.c`, which times itself.

use crate::frames::SIZE;
use glyphic::{Grid, Palette};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

/// Shows its frames in turn, round and round, in 24-bit colour.
pub(super) struct Notcurses {
    process: Child,
    answers: BufReader<ChildStdout>,
    _scratch: TempDir,
}

impl Notcurses {
    /// There is none if the library is not installed.
    pub(super) fn start(frames: &[Grid]) -> Option<Self> {
        let scratch = tempfile::tempdir().expect("a temporary folder");
        let (program, file) = (scratch.path().join("peer"), scratch.path().join("frames"));
        let mut compile = Command::new("cc");
        compile.args(["-O2", concat!(env!("CARGO_MANIFEST_DIR"), "/peers/notcurses.c"), "-o"]);
        let compiled = compile.arg(&program).arg("-lnotcurses-core").output();
        compiled.ok().filter(|output| output.status.success())?;

        let hex = |color| Palette::VGA.hex(color);
        let cells = frames.iter().flat_map(Grid::cells);
        let words = cells.flat_map(|cell| [cell.glyph().into(), hex(cell.fg()), hex(cell.bg())]);
        fs::write(&file, words.flat_map(u32::to_ne_bytes).collect::<Vec<_>>()).unwrap();

        let mut peer = Command::new(program);
        peer.arg(file).env("COLUMNS", SIZE.width.to_string()).env("LINES", SIZE.height.to_string());
        peer.env("TERM", "xterm-256color").env("COLORTERM", "truecolor").env("LC_ALL", "C.UTF-8");
        let mut process = peer.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap());
        Some(Self { process, answers, _scratch: scratch })
    }

    pub(super) fn bytes_of_next(&mut self) -> Vec<u8> {
        let mut bytes = vec![0; self.ask(b"b") as usize];
        self.answers.read_exact(&mut bytes).unwrap();
        bytes
    }

    /// In microseconds.
    pub(super) fn time_of_next(&mut self) -> f64 {
        self.ask(b"t") as f64 / 1e3
    }

    fn ask(&mut self, question: &[u8]) -> u64 {
        self.process.stdin.as_ref().unwrap().write_all(question).unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.trim().parse().expect("notcurses answers with a number")
    }
}

impl Drop for Notcurses {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
