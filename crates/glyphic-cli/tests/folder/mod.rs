//! A folder of files in which to run the command.

use std::fs;
use std::io::{Seek, Write};
use std::process::Command;
use tempfile::TempDir;

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    /// The exit status and what was said.
    pub(crate) fn run(&self, line: &str) -> (i32, String) {
        self.pipe(line, b"")
    }

    /// The same, with bytes on standard input.
    pub(crate) fn pipe(&self, line: &str, input: &[u8]) -> (i32, String) {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_glyphic"));
        command.stdin(stdin);
        let output = command.args(line.split(' ')).current_dir(&self.0).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    #[track_caller]
    pub(crate) fn run_quietly(&self, line: &str) {
        assert_eq!(self.run(line), (0, String::new()), "{line}");
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The viewer's screen after some replay lines.
    pub(crate) fn view(&self, files: &str, events: &str) -> String {
        fs::write(
            self.0.path().join("keys.replay"),
            format!("glyphic-replay 1\nsize 60x10\n{events}"),
        )
        .unwrap();
        self.run_quietly(&format!("view {files} --replay keys.replay --out screen.txt"));
        String::from_utf8(self.read("screen.txt")).unwrap()
    }
}
