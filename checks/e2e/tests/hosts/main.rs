//! The probe game and the `glyphic` command on the real native hosts.

#![cfg(target_os = "linux")]
#![allow(clippy::disallowed_methods, reason = "these tests drive real processes")]

mod desktop;
mod headless;
mod keeping;
mod lua;
mod pty;
mod serving;
mod sources;
mod systems;
mod terminal;
mod window;

use rustix::process::{Pid, Signal, kill_process};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

const PROBE: &str = env!("CARGO_BIN_EXE_probe");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The command, which `cargo test --workspace` has built beside the probe.
fn glyphic() -> PathBuf {
    let path = Path::new(PROBE).with_file_name("glyphic");
    assert!(path.exists(), "build it first: cargo build -p glyphic-cli");
    path
}

/// A program in a session of its own, at home in `folder`, with no display and no sound server.
fn isolated(setsid_flags: &str, program: impl AsRef<Path>, args: &str, folder: &Path) -> Command {
    let mut command = Command::new("setsid");
    command
        .args(setsid_flags.split_whitespace())
        .arg(program.as_ref())
        .args(args.split_whitespace());
    command
        .current_dir(folder)
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", folder);
    command.env("PULSE_SERVER", format!("unix:{}/none", folder.display()));
    command
}

/// Polls until `check` gives something. `check` explains why not, for the failure's message.
#[track_caller]
fn eventually<T>(check: impl FnMut() -> Result<T, String>) -> T {
    eventually_within(PATIENCE, check)
}

#[track_caller]
fn eventually_within<T>(patience: Duration, mut check: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match check() {
            Ok(value) => return value,
            Err(why) => assert!(start.elapsed() < patience, "{why}"),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A process that doesn't outlive its test.
struct Process(Child);

impl Process {
    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    fn status(&mut self) -> Result<ExitStatus, String> {
        self.0.try_wait().unwrap().ok_or("it is still running".into())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
