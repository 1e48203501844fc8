//! A pseudo-terminal with an emulator behind it.

use crate::{Process, eventually, isolated};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use tempfile::TempDir;

pub(crate) struct Terminal {
    pub(crate) process: Process,
    pub(crate) folder: TempDir,
    /// Every byte that the program has sent.
    pub(crate) received: Vec<u8>,
    /// The most bytes to take in one poll.
    pub(crate) appetite: usize,
    master: Option<File>,
    emulator: avt::Vt,
    fed: usize,
    /// Held open so that the modes can be read after the program has ended.
    slave: File,
}

impl Terminal {
    pub(crate) fn run(program: impl AsRef<Path>, args: &str) -> Self {
        Self::run_with(program, args, |_| {})
    }

    /// Standard output goes to `stdout.txt`, so the game has to find the terminal itself.
    pub(crate) fn run_with(
        program: impl AsRef<Path>,
        args: &str,
        adjust: impl FnOnce(&mut Command),
    ) -> Self {
        let master =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&master).unwrap();
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(
            rustix::fs::open(pty::ptsname(&master, []).unwrap(), flags, Mode::empty()).unwrap(),
        );
        termios::tcsetwinsize(&slave, size(80, 24)).unwrap();

        let folder = tempfile::tempdir().unwrap();
        let mut command = isolated("--ctty", program, args, folder.path());
        command
            .env("TERM", "xterm-256color")
            .stdin(slave.try_clone().unwrap())
            .stderr(slave.try_clone().unwrap());
        adjust(command.stdout(File::create(folder.path().join("stdout.txt")).unwrap()));
        let (process, emulator) = (Process(command.spawn().unwrap()), avt::Vt::new(80, 24));
        Self {
            process,
            folder,
            received: Vec::new(),
            appetite: 1 << 18,
            master: Some(master.into()),
            emulator,
            fed: 0,
            slave,
        }
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.resize(columns.into(), rows.into());
        termios::tcsetwinsize(&self.slave, size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn hang_up(&mut self) {
        self.master = None;
    }

    pub(crate) fn screen(&mut self) -> String {
        if let Some(master) = &self.master {
            // It ends with WouldBlock, and keeps what it read until then.
            let _ = master.take(self.appetite as u64).read_to_end(&mut self.received);
        }
        let whole =
            self.received[self.fed..].utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.emulator.feed_str(whole);
        self.fed += whole.len();
        (0..self.emulator.size().1).map(|row| self.emulator.line(row).text() + "\n").collect()
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        eventually(|| {
            let screen = self.screen();
            screen
                .contains(text)
                .then_some(())
                .ok_or(format!("no `{text}` on the screen:\n{screen}"))
        });
        self
    }

    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> ExitStatus {
        let status = eventually(|| self.process.status().inspect_err(|_| drop(self.screen())));
        self.screen();
        status
    }

    pub(crate) fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub(crate) fn is_cooked(&self) -> bool {
        termios::tcgetattr(&self.slave)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
    }

    /// Asserts that every mode was set `times` times, and put back as often.
    #[track_caller]
    pub(crate) fn assert_restored(&mut self, times: usize) {
        self.screen();
        assert!(self.is_cooked());
        let received = String::from_utf8_lossy(&self.received);
        let modes = ["1049", "25", "7", "1000", "1003", "1006", "1004", "2004"];
        let pairs = modes.map(|mode| [format!("\x1b[?{mode}h"), format!("\x1b[?{mode}l")]);
        for sequence in pairs.iter().flatten().map(String::as_str).chain(["\x1b[>31u", "\x1b[<1u"])
        {
            assert_eq!(received.matches(sequence).count(), times, "{sequence:?}");
        }
        assert!(
            received.rfind("\x1b[<1u") < received.rfind("\x1b[?1049l"),
            "the key flags belong to the screen"
        );
    }
}

fn size(ws_col: u16, ws_row: u16) -> Winsize {
    Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 }
}
