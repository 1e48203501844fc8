//! The Windows console's input records, which it gives in place of bytes.

use crate::Listener;
use crate::keys::place_of;
use crate::report::{KeyReport, Modifiers, MouseAction, MouseReport, Report, Stroke};
use glyphic_core::{Key, Point};

/// The first scan code of each row of character keys, and what a US keyboard has there.
const ROWS: [(u16, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, "\\zxcvbnm,./"),
];
const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];

/// A `KEY_EVENT_RECORD`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConsoleKey {
    /// Whether the key went down or repeated.
    pub down: bool,
    /// It follows the letter, and is Latin on every layout.
    pub virtual_key: u16,
    /// It follows the place. A key that ConPTY made up may have none.
    pub scan_code: u16,
    /// The text, as one unit of UTF-16.
    pub unit: u16,
    /// Whether Shift, Ctrl and Alt are held.
    pub modifiers: [bool; 3],
}

/// A `MOUSE_EVENT_RECORD`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConsoleMouse {
    /// The cell, from the window's top left.
    pub at: Point,
    /// Whether the left, right and middle buttons are held.
    pub buttons: [bool; 3],
    /// The wheel's notches; downward is positive.
    pub wheel: i32,
    /// Whether Shift, Ctrl and Alt are held.
    pub modifiers: [bool; 3],
}

/// Passes a console's records to a [`Listener`].
#[derive(Debug, Default)]
pub struct Console {
    high_surrogate: Option<u16>,
    buttons: [bool; 3],
}

impl Console {
    /// Takes a key's record.
    pub fn key(&mut self, record: ConsoleKey, now: f64, listener: &mut Listener) {
        let [shift, ctrl, alt] = record.modifiers;
        let named = named(record.virtual_key);
        // A character typed by its number comes with the release of Alt.
        let has_text = record.down || named == Some(Key::Alt);
        let typed = if has_text { self.character(record.unit) } else { None };
        let text = typed.filter(|typed| !typed.is_control());
        // AltGr is reported as Ctrl with Alt.
        let is_alt_gr = ctrl && alt && text.is_some();
        let modifiers = Modifiers { shift, ctrl: ctrl && !is_alt_gr, alt: alt && !is_alt_gr };

        let printed = char::from_u32(record.virtual_key.into()).filter(char::is_ascii_uppercase);
        let unit = char::from_u32(record.unit.into());
        let place = named.or(scanned(record.scan_code)).or(printed.or(unit).and_then(place_of));
        let stroke = if record.down { Stroke::Press } else { Stroke::Release };
        let mut key = KeyReport { place, printed, text: String::new(), modifiers, stroke };
        if !record.down {
            listener.push(Report::Key(key), now);
            if let Some(numbered) = text {
                listener.push(Report::Text(numbered), now);
            }
            return;
        }
        key.text.extend(text.filter(|_| !modifiers.make_a_shortcut()));
        listener.push(Report::Key(key), now);
    }

    /// Takes the mouse's record.
    pub fn mouse(&mut self, record: ConsoleMouse, now: f64, listener: &mut Listener) {
        let [shift, ctrl, alt] = record.modifiers;
        let mut report = |action| {
            let modifiers = Modifiers { shift, ctrl, alt };
            listener.push(Report::Mouse(MouseReport { at: record.at, action, modifiers }), now);
        };
        if record.wheel != 0 {
            return report(MouseAction::Wheel(record.wheel));
        }
        report(MouseAction::Drag);
        for ((key, held), down) in BUTTONS.into_iter().zip(&mut self.buttons).zip(record.buttons) {
            if std::mem::replace(held, down) != down {
                report(if down { MouseAction::Down(key) } else { MouseAction::Up(key) });
            }
        }
    }

    /// The console lost the focus.
    pub fn blur(&mut self, now: f64, listener: &mut Listener) {
        *self = Self::default();
        listener.push(Report::FocusLost, now);
    }

    fn character(&mut self, unit: u16) -> Option<char> {
        let units = self.high_surrogate.take().into_iter().chain([unit]);
        let decoded = char::decode_utf16(units).last()?.ok();
        if decoded.is_none() {
            self.high_surrogate = Some(unit);
        }
        decoded
    }
}

fn scanned(code: u16) -> Option<Key> {
    let in_row = |(first, row): (u16, &str)| row.chars().nth(code.checked_sub(first)?.into());
    ROWS.into_iter().find_map(in_row).and_then(Key::from_char)
}

fn named(virtual_key: u16) -> Option<Key> {
    Some(match virtual_key {
        0x08 => Key::Backspace,
        0x09 => Key::Tab,
        0x0d => Key::Enter,
        0x10 => Key::Shift,
        0x11 => Key::Ctrl,
        0x12 => Key::Alt,
        0x1b => Key::Escape,
        0x20 => Key::Space,
        0x21 => Key::PageUp,
        0x22 => Key::PageDown,
        0x23 => Key::End,
        0x24 => Key::Home,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        0x2d => Key::Insert,
        0x2e => Key::Delete,
        0x60..=0x69 => Key::from_char(char::from_digit(u32::from(virtual_key) - 0x60, 10)?)?,
        0x6b => Key::Equal,
        0x6d => Key::Minus,
        0x70..=0x7b => Key::from_name(&format!("f{}", virtual_key - 0x6f))?,
        _ => return None,
    })
}
