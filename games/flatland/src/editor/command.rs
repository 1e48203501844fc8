//! What the keys and the buttons do.

use glyphic::prelude::*;
use glyphic::scene::flatland::Segment;

pub(super) const COLORS: [Color; 8] = [
    Segment::PLAIN,
    Color::hex(0xFF5566),
    Color::hex(0xFFAA44),
    Color::hex(0xAAEE44),
    Color::hex(0x55FF88),
    Color::hex(0x55DDFF),
    Color::hex(0x6688FF),
    Color::hex(0xEE77FF),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    Place,
    Cancel,
    Straight,
    Chain,
    Snap,
    Color(usize),
    Paint,
    Erase,
    RemoveLast,
    Clear,
    Undo,
    Redo,
    Start,
    Face,
    Goal,
    ZoomIn,
    ZoomOut,
    Fit,
    Play,
    Save,
    Recover,
    Help,
    Quit,
}

/// The tool bar, after the colours.
const BUTTONS: [(&str, Command); 9] = [
    ("H straight", Command::Straight),
    ("C chain", Command::Chain),
    ("N snap", Command::Snap),
    ("U undo", Command::Undo),
    ("Tab play", Command::Play),
    ("? help", Command::Help),
    ("Enter save", Command::Save),
    ("+", Command::ZoomIn),
    ("-", Command::ZoomOut),
];

/// Each button's place, label and command.
pub(super) fn buttons() -> impl Iterator<Item = (Rect, &'static str, Command)> {
    let colors = (0..COLORS.len()).map(|index| (&"12345678"[index..=index], Command::Color(index)));
    colors.chain(BUTTONS).scan(0, |x, (label, command)| {
        let area = Rect::new(*x, 1, label.len() as i32 + 2, 1);
        *x = area.right();
        Some((area, label, command))
    })
}

/// What a key, a click or a tap means.
pub(super) fn of_key(key: Key, input: &Input, sheet: Rect) -> Option<Command> {
    use Command::*;
    Some(match key {
        Key::MouseLeft => {
            let at = input.pointer()?;
            let button = buttons().find(|button| button.0.contains(at));
            return button.map(|button| button.2).or(sheet.contains(at).then_some(Place));
        }
        Key::Space | Key::PadSouth => Place,
        Key::Z if input.held(Key::Ctrl) => {
            if input.held(Key::Shift) {
                Redo
            } else {
                Undo
            }
        }
        Key::S if input.held(Key::Ctrl) => Save,
        Key::Y | Key::PadBumperRight => Redo,
        _ if input.held(Key::Ctrl) => return None,
        Key::U | Key::PadBumperLeft => Undo,
        Key::Escape | Key::PadEast => Cancel,
        Key::H => Straight,
        Key::C => Chain,
        Key::N => Snap,
        Key::P => Paint,
        Key::X | Key::PadWest => Erase,
        Key::Backspace => RemoveLast,
        Key::Delete => Clear,
        Key::S => Start,
        Key::F => Face,
        Key::G | Key::PadNorth => Goal,
        Key::Equal | Key::PageUp | Key::PadTriggerRight => ZoomIn,
        Key::Minus | Key::PageDown | Key::PadTriggerLeft => ZoomOut,
        Key::Digit0 | Key::Home => Fit,
        Key::Tab | Key::PadSelect => Play,
        Key::Enter | Key::PadStart => Save,
        Key::R => Recover,
        Key::Slash | Key::F1 => Help,
        Key::Q => Quit,
        _ => Color(key.name().parse::<usize>().ok().filter(|&n| n <= COLORS.len())? - 1),
    })
}
