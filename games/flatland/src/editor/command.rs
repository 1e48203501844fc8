//! What the keys and the buttons do.

use glyphic::prelude::*;
use glyphic::scene::flatland::Segment;
use glyphic::ui::Hint;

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

impl Command {
    /// Whether it acts on the place that the cursor is at.
    pub(super) fn has_a_place(self) -> bool {
        matches!(self, Self::Paint | Self::Erase | Self::Start | Self::Face | Self::Goal)
    }
}

/// Opens the list of every command.
pub(super) const MORE: Action = Action::new(&[Key::M, Key::PadSelect]);

/// Every command, the most needed first. `color` is the one in use.
pub(super) fn hints(is_drawing: bool, color: usize) -> impl Iterator<Item = Hint> {
    let next_color = char::from(b'1' + ((color + 1) % COLORS.len()) as u8);
    let place = Hint::note(if is_drawing { "end wall" } else { "wall" })
        .with_name(Device::Keyboard, "Click, Space")
        .with_name(Device::Touch, "Tap")
        .with_name(Device::Gamepad, "(A)");
    [
        place,
        Hint::new([Key::Escape, Key::PadEast], "drop").when(is_drawing),
        Hint::new(Key::S, "start"),
        Hint::new([Key::G, Key::PadNorth], "goal"),
        Hint::new([Key::X, Key::PadWest], "remove"),
        Hint::new([Key::Enter, Key::PadStart], "save"),
        Hint::new(Key::Q, "quit"),
        Hint::new(Key::Tab, "play"),
        Hint::new([Key::U, Key::PadBumperLeft], "undo"),
        Hint::new([Key::Y, Key::PadBumperRight], "redo"),
        Hint::new([Key::Equal, Key::PadTriggerRight], "zoom in"),
        Hint::new([Key::Minus, Key::PadTriggerLeft], "zoom out"),
        Hint::new(Key::Digit0, "show all"),
        Hint::new(Key::F, "face here"),
        Hint::new(Key::P, "paint the wall"),
        Hint::new(Key::from_char(next_color).unwrap_or(Key::Digit1), "next colour"),
        Hint::new(Key::H, "straight walls"),
        Hint::new(Key::C, "chain walls"),
        Hint::new(Key::N, "snap"),
        Hint::new(Key::Backspace, "remove the last"),
        Hint::new(Key::Delete, "remove all"),
        Hint::new(Key::I, "pan up"),
        Hint::new(Key::K, "pan down"),
        Hint::new(Key::J, "pan left"),
        Hint::new(Key::L, "pan right"),
        Hint::new(Key::R, "bring back unsaved work"),
        Hint::new(Key::F1, "help"),
        Hint::sound(),
    ]
    .into_iter()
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
