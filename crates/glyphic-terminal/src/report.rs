//! What a terminal says, in whichever protocol.

use glyphic_core::{Key, KeyNamer, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Report {
    Key(KeyReport),
    Mouse(MouseReport),
    /// Text that no key stands behind.
    Text(char),
    FocusLost,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeyReport {
    /// The key's place, or the best guess at it.
    pub(crate) place: Option<Key>,
    /// The character that the player's layout has on the key.
    pub(crate) printed: Option<char>,
    pub(crate) text: String,
    pub(crate) modifiers: Modifiers,
    pub(crate) stroke: Stroke,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stroke {
    /// A press or a repeat, in a form that no release follows.
    #[default]
    Bare,
    /// A press, whose release may be reported.
    Press,
    Repeat,
    Release,
    /// A press and its release, which arrived together.
    Pair,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MouseReport {
    pub(crate) at: Point,
    pub(crate) action: MouseAction,
    pub(crate) modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MouseAction {
    Down(Key),
    Up(Key),
    /// No button is held.
    AllUp,
    Drag,
    Wheel(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
}

impl Modifiers {
    pub(crate) fn by_key(&mut self) -> [(Key, &mut bool); 3] {
        [(Key::Shift, &mut self.shift), (Key::Ctrl, &mut self.ctrl), (Key::Alt, &mut self.alt)]
    }

    pub(crate) fn make_a_shortcut(self) -> bool {
        self.ctrl || self.alt
    }
}

impl Report {
    pub(crate) fn is_ctrl_c(&self) -> bool {
        let Self::Key(key) = self else { return false };
        let name = key.place.map(|place| KeyNamer::default().down(place, key.printed));
        key.modifiers.ctrl && name == Some(Key::C)
    }
}
