//! The controlling terminal, on each system.

use glyphic_core::Size;

pub(in crate::native) use system::Device;

/// What a terminal that doesn't know its size is taken to have.
const USUAL_SIZE: Size = Size::new(80, 24);
const USUAL_CELL: Size = Size::new(8, 16);
/// Keeps the grid within the limits, whatever the terminal claims.
const MOST_CELLS_A_SIDE: i32 = 2000;

/// The size in cells and a cell's shape, from a size in cells and in pixels that may be zero.
fn measurements(cells: (u16, u16), pixels: (u16, u16)) -> (Size, Size) {
    let side = |cells: u16| i32::from(cells).min(MOST_CELLS_A_SIDE);
    let size = Size::new(side(cells.0), side(cells.1));
    let cell = Size::new(side(pixels.0 / cells.0.max(1)), side(pixels.1 / cells.1.max(1)));
    // Some programs pass on a made-up size in pixels.
    let plausible =
        cell.width * 3 > cell.height && cell.width * 4 <= cell.height * 3 && size.area() > 0;
    (if size.area() > 0 { size } else { USUAL_SIZE }, if plausible { cell } else { USUAL_CELL })
}

#[cfg(unix)]
mod system {
    use glyphic_core::Size;
    use rustix::termios::{self, QueueSelector};
    use std::fs::File;
    use std::io::{self, IsTerminal, Write};
    use std::os::fd::AsFd;

    pub(in crate::native) struct Device(File);

    impl Device {
        /// Leaves standard output free for the game's results.
        pub(in crate::native) fn open() -> io::Result<Self> {
            match File::options().read(true).write(true).open("/dev/tty") {
                Err(_) if io::stdin().is_terminal() => {
                    Ok(Self(io::stdin().as_fd().try_clone_to_owned()?.into()))
                }
                opened => opened.map(Self),
            }
        }

        /// Fails once the terminal has hung up, whether or not a signal said so.
        pub(in crate::native::terminal) fn measure(&self) -> io::Result<(Size, Size)> {
            let size = termios::tcgetwinsize(&self.0)?;
            Ok(super::measurements((size.ws_col, size.ws_row), (size.ws_xpixel, size.ws_ypixel)))
        }

        pub(in crate::native::terminal) fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
            (&self.0).write_all(bytes)
        }

        pub(in crate::native::terminal) fn enter_raw_mode(&self) -> io::Result<()> {
            crossterm::terminal::enable_raw_mode()
        }

        pub(in crate::native::terminal) fn leave_raw_mode(&self) {
            // Mouse reports still on their way would land in the shell.
            let _ = termios::tcflush(&self.0, QueueSelector::IFlush);
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

#[cfg(windows)]
mod system {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    use crossterm::{execute, terminal};
    use glyphic_core::Size;
    use std::io::{self, IsTerminal, Write};

    /// Standard error, which the standard library converts for the console whatever its code page.
    pub(in crate::native) struct Device;

    impl Device {
        pub(in crate::native) fn open() -> io::Result<Self> {
            let usable = io::stderr().is_terminal() && crossterm::ansi_support::supports_ansi();
            if usable {
                Ok(Self)
            } else {
                Err(io::Error::other("not a console that takes escape codes"))
            }
        }

        pub(in crate::native::terminal) fn measure(&self) -> io::Result<(Size, Size)> {
            Ok(super::measurements(terminal::size()?, (0, 0)))
        }

        pub(in crate::native::terminal) fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
            io::stderr().write_all(bytes)
        }

        pub(in crate::native::terminal) fn enter_raw_mode(&self) -> io::Result<()> {
            terminal::enable_raw_mode()?;
            execute!(io::stderr(), EnableMouseCapture)
        }

        pub(in crate::native::terminal) fn leave_raw_mode(&self) {
            let _ = execute!(io::stderr(), DisableMouseCapture);
            let _ = terminal::disable_raw_mode();
        }
    }
}
