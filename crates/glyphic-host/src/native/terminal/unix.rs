//! The controlling terminal of a Unix process.

use glyphic_core::Size;
use glyphic_terminal::{Listener, Modes, Profile};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{self, OptionalActions, QueueSelector, SpecialCodeIndex, Termios};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::OnceLock;

/// A flood of input is taken in pieces, so that frames go on.
const MOST_BYTES_A_TICK: usize = 1 << 16;

pub(in crate::native) struct Device {
    output: File,
    input: File,
    /// The modes that the terminal was found in.
    cooked: OnceLock<Termios>,
}

impl Device {
    pub(super) const MODES: Modes = Modes::STREAM;

    /// Leaves standard input and output free for the game's own use.
    pub(super) fn open() -> io::Result<Self> {
        let (output, input) = match File::options().write(true).open("/dev/tty") {
            Ok(output) => {
                let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
                (output, rustix::fs::open("/dev/tty", flags, Mode::empty())?.into())
            }
            Err(_) if io::stdin().is_terminal() => {
                let stdin = File::from(io::stdin().as_fd().try_clone_to_owned()?);
                (stdin.try_clone()?, stdin)
            }
            Err(error) => return Err(error),
        };
        Ok(Self { output, input, cooked: OnceLock::new() })
    }

    pub(super) fn profile() -> Profile {
        Profile::detect(|name| std::env::var(name).ok())
    }

    /// Fails once the terminal has hung up, whether or not a signal said so.
    pub(super) fn measure(&self) -> io::Result<(Size, Size)> {
        let size = termios::tcgetwinsize(&self.output)?;
        Ok(glyphic_terminal::measure((size.ws_col, size.ws_row), (size.ws_xpixel, size.ws_ypixel)))
    }

    /// Takes what has arrived, and never waits. So it needs neither kqueue nor poll, both of which
    /// refuse `/dev/tty` on macOS.
    pub(super) fn read(&self, now: f64, listener: &mut Listener) -> io::Result<()> {
        let mut bytes = [0; 4096];
        for _ in 0..MOST_BYTES_A_TICK / bytes.len() {
            match (&self.input).read(&mut bytes) {
                Ok(0) => break,
                Ok(length) => listener.feed(&bytes[..length], now),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.output).write_all(bytes)
    }

    pub(super) fn enter_raw_mode(&self) -> io::Result<()> {
        let mut modes = termios::tcgetattr(&self.output)?;
        self.cooked.get_or_init(|| modes.clone());
        modes.make_raw();
        // A read returns at once, even from standard input, whose flags belong to the shell too.
        modes.special_codes[SpecialCodeIndex::VMIN] = 0;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        Ok(termios::tcsetattr(&self.output, OptionalActions::Now, &modes)?)
    }

    pub(super) fn leave_raw_mode(&self) {
        // Mouse reports still on their way would land in the shell.
        let _ = termios::tcflush(&self.output, QueueSelector::IFlush);
        if let Some(cooked) = self.cooked.get() {
            let _ = termios::tcsetattr(&self.output, OptionalActions::Now, cooked);
        }
    }
}
