//! Everything that can be pressed.

macro_rules! keys {
    ($($key:ident $name:literal)*) => {
        /// A key, a mouse button or a gamepad button.
        ///
        /// Keys are named for their place on a US keyboard, so W, A, S and D keep their shape on
        /// any layout; most terminals can only tell which letter was typed. With Ctrl or Alt held,
        /// a key is named for its letter, so Ctrl+Z is where the player sees Z. On a Mac, Cmd is
        /// [`Ctrl`](Self::Ctrl) too.
        ///
        /// A touch is [`MouseLeft`](Self::MouseLeft). `Stick` keys are held while the left stick,
        /// or the touch stick, leans that way.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("`", $name, "` in a replay.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &'static [Self] = &[$(Self::$key),*];

            /// Its name in a replay, such as `w`, `page-up` or `mouse-left`.
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }
        }
    };
}

keys! {
    A "a" B "b" C "c" D "d" E "e" F "f" G "g" H "h" I "i" J "j" K "k" L "l" M "m" N "n" O "o" P "p"
    Q "q" R "r" S "s" T "t" U "u" V "v" W "w" X "x" Y "y" Z "z" Digit0 "0" Digit1 "1" Digit2 "2"
    Digit3 "3" Digit4 "4" Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9" Up "up"
    Down "down" Left "left" Right "right" Space "space" Enter "enter" Escape "escape" Tab "tab"
    Backspace "backspace" Delete "delete" Insert "insert" Home "home" End "end" PageUp "page-up"
    PageDown "page-down" Shift "shift" Ctrl "ctrl" Alt "alt" F1 "f1" F2 "f2" F3 "f3" F4 "f4"
    F5 "f5" F6 "f6" F7 "f7" F8 "f8" F9 "f9" F10 "f10" F11 "f11" F12 "f12" Minus "minus"
    Equal "equal" Comma "comma" Period "period" Slash "slash" Backslash "backslash"
    Semicolon "semicolon" Quote "quote" Backquote "backquote" BracketLeft "bracket-left"
    BracketRight "bracket-right" MouseLeft "mouse-left" MouseRight "mouse-right"
    MouseMiddle "mouse-middle" PadUp "pad-up" PadDown "pad-down" PadLeft "pad-left"
    PadRight "pad-right" PadSouth "pad-south" PadEast "pad-east" PadWest "pad-west"
    PadNorth "pad-north" PadBumperLeft "pad-bumper-left" PadBumperRight "pad-bumper-right"
    PadTriggerLeft "pad-trigger-left" PadTriggerRight "pad-trigger-right" PadSelect "pad-select"
    PadStart "pad-start" StickUp "stick-up" StickDown "stick-down" StickLeft "stick-left"
    StickRight "stick-right"
}

impl Key {
    /// The key of that [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The key that types a character on a US keyboard, with or without Shift.
    pub fn from_char(typed: char) -> Option<Self> {
        Some(match typed.to_ascii_lowercase() {
            letter @ 'a'..='z' => Self::ALL[letter as usize - 'a' as usize],
            digit @ '0'..='9' => Self::ALL[Self::Digit0 as usize + digit as usize - '0' as usize],
            ' ' => Self::Space,
            '-' | '_' => Self::Minus,
            '=' | '+' => Self::Equal,
            ',' | '<' => Self::Comma,
            '.' | '>' => Self::Period,
            '/' | '?' => Self::Slash,
            '\\' | '|' => Self::Backslash,
            ';' | ':' => Self::Semicolon,
            '\'' | '"' => Self::Quote,
            '`' | '~' => Self::Backquote,
            '[' | '{' => Self::BracketLeft,
            ']' | '}' => Self::BracketRight,
            other => Self::ALL[Self::Digit0 as usize + ")!@#$%^&*(".find(other)?],
        })
    }

    pub(super) const fn bit(self) -> u128 {
        1 << self as u32
    }
}

const _: () = assert!(Key::ALL.len() <= 128, "sets of keys are the bits of a u128");
