//! What each token means: xterm's keys and mouse, their variants, and the kitty protocol.

use crate::report::{KeyReport, Modifiers, MouseAction, MouseReport, Report, Stroke};
use crate::tokens::Token;
use glyphic_core::{Key, Point};

/// The usual Cyrillic layouts, and the US keys in the same places.
const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюёіїєў";
const IN_THEIR_PLACES: &[u8] = b"qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o";
#[rustfmt::skip]
const FUNCTION_KEYS: [Key; 12] = [
    Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6,
    Key::F7, Key::F8, Key::F9, Key::F10, Key::F11, Key::F12,
];
/// The kitty protocol's numbers for keys that type nothing lie in Unicode's private area.
const KITTY_FUNCTIONAL: std::ops::RangeInclusive<u32> = 57344..=63743;
const KITTY_KEYPAD: u32 = 57399;
const KITTY_KEYPAD_TEXT: &str = "0123456789./*-+\r=,";
const KITTY_CAPS_LOCK_BIT: u32 = 64;

pub(crate) fn report(token: &Token) -> Option<Report> {
    let key = match *token {
        Token::Char(typed) => bare(typed),
        Token::Alt(typed) => {
            let mut key = bare(typed);
            key.modifiers.alt = true;
            key.text.clear();
            key
        }
        Token::Csi("", b'O') => return Some(Report::FocusLost),
        Token::Csi(parameters, last @ (b'M' | b'm')) => {
            let fields = Fields(parameters.strip_prefix('<')?);
            let (button, column, row) = (fields.get(0, 0)?, fields.get(1, 0)?, fields.get(2, 0)?);
            return Some(mouse(button, column, row, last == b'm'));
        }
        Token::OldMouse(bytes) => {
            let [button, column, row] = bytes.map(|byte| u32::from(byte.wrapping_sub(b' ')));
            return Some(mouse(button, column, row, false));
        }
        // Answers to another program's questions start so.
        Token::Csi(parameters, _) if parameters.starts_with(['?', '>', '=', '<']) => return None,
        Token::Csi(parameters, b'u') => kitty(Fields(parameters))?,
        Token::Csi(parameters, last @ (b'~' | b'$' | b'^' | b'@')) => {
            numbered(Fields(parameters), last)?
        }
        Token::Csi(parameters, b'Z') => shifted(named(Key::Tab, Fields(parameters))),
        Token::Csi("", last @ b'a'..=b'd') => {
            shifted(named(lettered(last.to_ascii_uppercase())?, Fields("")))
        }
        Token::Csi(parameters, last) => named(lettered(last)?, Fields(parameters)),
        Token::Ss3(_, b'M') => bare('\r'),
        Token::Ss3(parameters, last) => {
            let mut key = named(lettered(last.to_ascii_uppercase())?, Fields(""));
            let held = parameters.rsplit(';').next().and_then(|number| number.parse().ok());
            key.modifiers = modifiers(held);
            // rxvt's Ctrl with an arrow.
            key.modifiers.ctrl |= last.is_ascii_lowercase();
            key
        }
        Token::ConsoleFunction(letter) => {
            named(FUNCTION_KEYS[usize::from(letter - b'A')], Fields(""))
        }
        Token::Junk => return None,
    };
    Some(Report::Key(key))
}

/// A sequence's parameters: fields between semicolons, each with parts between colons.
#[derive(Clone, Copy)]
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn parts(self, field: usize) -> impl Iterator<Item = Option<u32>> + 'a {
        self.0.split(';').nth(field).unwrap_or_default().split(':').map(|part| part.parse().ok())
    }

    fn get(self, field: usize, part: usize) -> Option<u32> {
        self.parts(field).nth(part).flatten()
    }
}

/// The key that most likely typed a character.
pub(crate) fn place_of(typed: char) -> Option<Key> {
    match typed {
        '\r' => Some(Key::Enter),
        '\t' => Some(Key::Tab),
        '\x1b' => Some(Key::Escape),
        '\x08' | '\x7f' => Some(Key::Backspace),
        _ if typed.is_ascii() => Key::from_char(typed),
        _ => {
            let small = typed.to_lowercase().next()?;
            let index = CYRILLIC.chars().position(|letter| letter == small)?;
            Key::from_char(IN_THEIR_PLACES[index].into())
        }
    }
}

/// A key as a plain character, or as the control character that Ctrl makes of one.
fn bare(typed: char) -> KeyReport {
    let mut key = KeyReport { place: place_of(typed), ..KeyReport::default() };
    if !typed.is_control() {
        key.modifiers.shift = typed.is_uppercase();
        key.text.push(typed);
    } else if key.place.is_none() && typed.is_ascii() {
        key.modifiers.ctrl = true;
        key.place = place_of(if typed == '\0' { ' ' } else { (typed as u8 + b'@').into() });
    }
    key
}

/// `code:shifted:place ; modifiers:event ; text`, of which all but the code may be missing.
fn kitty(fields: Fields) -> Option<KeyReport> {
    let code = fields.get(0, 0)?;
    let character = |part| fields.get(0, part).and_then(char::from_u32);
    let keypad =
        code.checked_sub(KITTY_KEYPAD).and_then(|n| KITTY_KEYPAD_TEXT.chars().nth(n as usize));
    let printed = keypad.or(character(0).filter(|_| !KITTY_FUNCTIONAL.contains(&code)));
    let place = character(2).and_then(place_of).or(printed.and_then(place_of));
    let mut key = KeyReport {
        place: place.or(kitty_functional(code)),
        printed,
        text: fields.parts(2).flatten().filter_map(char::from_u32).collect(),
        modifiers: modifiers(fields.get(1, 0)),
        stroke: stroke(fields),
    };

    // Not every terminal sends the text.
    let unsent = key.text.is_empty() && !key.modifiers.make_a_shortcut();
    if let Some(printed) = printed.filter(|printed| unsent && !printed.is_control()) {
        let caps_lock = fields.get(1, 0).unwrap_or(1).saturating_sub(1) & KITTY_CAPS_LOCK_BIT != 0;
        match character(1).filter(|_| key.modifiers.shift) {
            Some(shifted) => key.text.push(shifted),
            None if key.modifiers.shift != caps_lock => key.text.extend(printed.to_uppercase()),
            None => key.text.push(printed),
        }
    }
    Some(key)
}

fn kitty_functional(code: u32) -> Option<Key> {
    Some(match code {
        57417 => Key::Left,
        57418 => Key::Right,
        57419 => Key::Up,
        57420 => Key::Down,
        57421 => Key::PageUp,
        57422 => Key::PageDown,
        57423 => Key::Home,
        57424 => Key::End,
        57425 => Key::Insert,
        57426 => Key::Delete,
        57441 | 57447 => Key::Shift,
        // Both Ctrl keys, and both Cmd keys.
        57442 | 57448 | 57444 | 57450 => Key::Ctrl,
        57443 | 57449 => Key::Alt,
        _ => return None,
    })
}

fn numbered(fields: Fields, last: u8) -> Option<KeyReport> {
    let place = match fields.get(0, 0)? as usize {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        number @ 11..=15 => FUNCTION_KEYS[number - 11],
        number @ 17..=21 => FUNCTION_KEYS[number - 12],
        number @ 23..=24 => FUNCTION_KEYS[number - 13],
        // xterm's modifyOtherKeys.
        27 => {
            let mut key = bare(char::from_u32(fields.get(2, 0)?)?);
            key.modifiers = modifiers(fields.get(1, 0));
            if key.modifiers.make_a_shortcut() {
                key.text.clear();
            }
            return Some(key);
        }
        _ => return None,
    };
    let mut key = named(place, fields);
    // rxvt tells the modifiers by the last byte.
    key.modifiers.shift |= matches!(last, b'$' | b'@');
    key.modifiers.ctrl |= matches!(last, b'^' | b'@');
    Some(key)
}

fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => FUNCTION_KEYS[usize::from(letter - b'P')],
        _ => return None,
    })
}

fn named(place: Key, fields: Fields) -> KeyReport {
    let (modifiers, stroke) = (modifiers(fields.get(1, 0)), stroke(fields));
    KeyReport { place: Some(place), modifiers, stroke, ..KeyReport::default() }
}

fn shifted(mut key: KeyReport) -> KeyReport {
    key.modifiers.shift = true;
    key
}

/// One more than the sum of 1 for Shift, 2 for Alt, 4 for Ctrl and 8 for Cmd.
fn modifiers(number: Option<u32>) -> Modifiers {
    let bits = number.unwrap_or(1).saturating_sub(1);
    Modifiers { shift: bits & 1 != 0, alt: bits & 2 != 0, ctrl: bits & (4 | 8) != 0 }
}

fn stroke(fields: Fields) -> Stroke {
    match fields.get(1, 1) {
        Some(2) => Stroke::Repeat,
        Some(3) => Stroke::Release,
        _ => Stroke::Press,
    }
}

/// `bits` holds the button, 4 for Shift, 8 for Alt, 16 for Ctrl, 32 for motion and 64 for the wheel.
fn mouse(bits: u32, column: u32, row: u32, released: bool) -> Report {
    let button = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight].get(bits as usize & 3);
    let action = match (bits & !(4 | 8 | 16), button) {
        (0..=2, Some(&button)) if released => MouseAction::Up(button),
        (0..=2, Some(&button)) => MouseAction::Down(button),
        (3 | 35, _) => MouseAction::AllUp,
        (64, _) => MouseAction::Wheel(-1),
        (65, _) => MouseAction::Wheel(1),
        _ => MouseAction::Drag,
    };
    let from_zero = |place: u32| place.min(u16::MAX.into()) as i32 - 1;
    let modifiers = Modifiers { shift: bits & 4 != 0, alt: bits & 8 != 0, ctrl: bits & 16 != 0 };
    Report::Mouse(MouseReport {
        at: Point::new(from_zero(column), from_zero(row)),
        action,
        modifiers,
    })
}
