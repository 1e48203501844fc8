//! The console of a Windows process.

use crossterm_winapi::{
    ConsoleMode, ControlKeyState, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent,
    ScreenBuffer,
};
use glyphic_core::{Point, Size};
use glyphic_terminal::{Console, ConsoleKey, ConsoleMouse, Listener, Modes, Profile};
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

/// `ENABLE_PROCESSED_OUTPUT` and `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
const TAKE_ESCAPE_CODES: u32 = 0x1 | 0x4;
/// `ENABLE_WINDOW_INPUT`, `ENABLE_MOUSE_INPUT` and `ENABLE_EXTENDED_FLAGS`, and so no echo, no
/// line editing and no selecting of text.
const RAW_INPUT: u32 = 0x8 | 0x10 | 0x80;
/// The bits of Shift, both Ctrl keys and both Alt keys.
const MODIFIER_BITS: [u32; 3] = [0x10, 0x4 | 0x8, 0x1 | 0x2];

/// It writes to standard error, which the standard library converts whatever the code page.
pub(in crate::native) struct Device {
    input: Handle,
    output: Handle,
    /// The input mode that the console was found in.
    cooked: u32,
    console: Mutex<Console>,
}

impl Device {
    pub(super) const MODES: Modes = Modes::CONSOLE;

    pub(super) fn open() -> io::Result<Self> {
        if !io::stderr().is_terminal() {
            return Err(io::Error::other("standard error is not a console"));
        }
        let (input, output) = (Handle::current_in_handle()?, Handle::current_out_handle()?);
        let output_mode = ConsoleMode::from(output.clone());
        output_mode.set_mode(output_mode.mode()? | TAKE_ESCAPE_CODES)?;
        let cooked = ConsoleMode::from(input.clone()).mode()?;
        Ok(Self { input, output, cooked, console: Mutex::default() })
    }

    /// Every console that takes escape codes has 24-bit colour, and none sets `TERM`.
    pub(super) fn profile() -> Profile {
        let unset = |name: &str| (name == "TERM").then(|| "xterm-direct".to_owned());
        Profile::detect(|name| std::env::var(name).ok().or_else(|| unset(name)))
    }

    pub(super) fn measure(&self) -> io::Result<(Size, Size)> {
        let window = ScreenBuffer::new(self.output.clone()).info()?.terminal_window();
        let cells = (window.right - window.left + 1, window.bottom - window.top + 1);
        Ok(glyphic_terminal::measure((cells.0 as u16, cells.1 as u16), (0, 0)))
    }

    /// Takes what has arrived, and never waits.
    pub(super) fn read(&self, now: f64, listener: &mut Listener) -> io::Result<()> {
        let mut console = self.console.lock().unwrap_or_else(PoisonError::into_inner);
        for record in crossterm_winapi::Console::from(self.input.clone()).read_console_input()? {
            match record {
                InputRecord::KeyEvent(record) => console.key(key(&record), now, listener),
                InputRecord::MouseEvent(record) => console.mouse(mouse(record), now, listener),
                InputRecord::FocusEvent(focus) if !focus.set_focus => console.blur(now, listener),
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
        io::stderr().write_all(bytes)
    }

    pub(super) fn enter_raw_mode(&self) -> io::Result<()> {
        ConsoleMode::from(self.input.clone()).set_mode(RAW_INPUT)
    }

    pub(super) fn leave_raw_mode(&self) {
        let _ = ConsoleMode::from(self.input.clone()).set_mode(self.cooked);
    }
}

fn key(record: &KeyEventRecord) -> ConsoleKey {
    ConsoleKey {
        down: record.key_down,
        virtual_key: record.virtual_key_code,
        scan_code: record.virtual_scan_code,
        unit: record.u_char,
        modifiers: modifiers(record.control_key_state),
    }
}

/// The alternate screen has no scrollback, so a place in its buffer is a place in the window.
fn mouse(record: MouseEvent) -> ConsoleMouse {
    let (at, state) = (record.mouse_position, record.button_state);
    let turned = record.event_flags == EventFlags::MouseWheeled;
    ConsoleMouse {
        at: Point::new(at.x.into(), at.y.into()),
        buttons: [state.left_button(), state.right_button(), state.middle_button()],
        wheel: if turned { -state.state().signum() } else { 0 },
        modifiers: modifiers(record.control_key_state),
    }
}

fn modifiers(state: ControlKeyState) -> [bool; 3] {
    MODIFIER_BITS.map(|bits| state.has_state(bits))
}
