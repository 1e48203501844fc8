//! The modes that a game needs of a terminal.

/// The alternate screen, no cursor, no autowrap, all mouse motion in SGR form, and focus.
const SET: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?1004h";
const RESET: &str = "\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// Bracketed paste, and the kitty keyboard flags, whose stack belongs to the screen. They are 1, 2
/// and 8 for releases, 4 for a key's place, and 16 for the text of dead keys and input methods.
const SET_KEYS: &str = "\x1b[?2004h\x1b[>31u";
const RESET_KEYS: &str = "\x1b[<1u\x1b[?2004l";
/// Ends a frame that may have been cut short.
const END_FRAME: &str = "\x1b[?2026l\x1b[0m";

/// What to send before the first frame, and after the last.
#[derive(Clone, Copy, Debug)]
pub struct Modes {
    keys_as_bytes: bool,
}

impl Modes {
    /// For a terminal whose input is read as bytes.
    pub const STREAM: Self = Self { keys_as_bytes: true };
    /// For the Windows console, whose input is read as records. Windows Terminal and VS Code would
    /// obey the keyboard modes, and the console would pass their answers on as typing.
    pub const CONSOLE: Self = Self { keys_as_bytes: false };

    /// Sets the modes.
    pub fn enter(self) -> String {
        [SET, if self.keys_as_bytes { SET_KEYS } else { "" }].concat()
    }

    /// Puts them back.
    pub fn leave(self) -> String {
        [END_FRAME, if self.keys_as_bytes { RESET_KEYS } else { "" }, RESET].concat()
    }
}
