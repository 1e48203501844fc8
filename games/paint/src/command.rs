//! All that the artist can ask for, and the menu and key of each.

use crate::tools::{Part, Tool};
use glyphic::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    ImportPicture,
    ImportFont,
    Credit,
    Help,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    Deselect,
    FillSelection,
    FlipAcross,
    FlipDown,
    Center,

    Resize,
    Crop,
    Loosen,
    InsertRow,
    DeleteRow,
    InsertColumn,
    DeleteColumn,

    Use(Tool),
    NextTool,
    Banner,
    Grow(i32),
    NextSize,
    Filled,
    Halves,
    NextLines,
    Inserting,

    Glyphs,
    /// One of the glyphs on the function keys.
    Slot(usize),
    StepSet(i32),
    Colors,
    /// The foreground or the background becomes what the swatches set.
    Aim(Part),
    Swatch(Color),
    StepColor(Part, i32),
    SwapColors,
    PickHere,
    Blink,
    Random,
    Rainbow,
    Changes(Part),

    AddLayer,
    CopyLayer,
    DeleteLayer,
    RenameLayer,
    HideLayer,
    ToggleLayer(usize),
    MergeLayer,
    MoveLayer(i32),
    StepLayer(i32),
    GoToLayer(usize),

    CopyFrame,
    AddFrame,
    DeleteFrame,
    FrameTime,
    MoveFrame(i32),
    StepFrame(i32),
    GoToFrame(usize),
    Onion,
    Play,

    Zoom,
    Panel,
    OwnFont,
    Scroll(i32, i32),
    Menu(usize),
}

/// A label, a command and its key.
pub(crate) type Entry = (&'static str, Command, &'static str);

pub(crate) const LAYER_MENU: usize = 5;
pub(crate) const FRAME_MENU: usize = 6;
pub(crate) const MENU_KEY: &str = "Ctrl+K";

/// Each menu's title and its groups. The keys are ones that tmux passes on and a browser gives up.
#[rustfmt::skip]
pub(crate) const MENUS: [(&str, &[&[Entry]]); 8] = {
    use Command::*;
    [
        ("File", &[
            &[("New...", New, "Alt+Shift+N"), ("Open...", Open, "Ctrl+O")],
            &[("Save", Save, "Ctrl+S"), ("Save as...", SaveAs, "Alt+Shift+S"), ("Export a copy...", Export, "Ctrl+E")],
            &[
                ("Bring in a picture...", ImportPicture, "Alt+Shift+I"),
                ("Load a banner font...", ImportFont, "Alt+Shift+B"),
                ("Credit...", Credit, "Alt+Shift+C"),
            ],
            &[("Help", Help, "Alt+/"), ("Quit", Quit, "Ctrl+Q")],
        ]),
        ("Edit", &[
            &[("Undo", Undo, "Ctrl+Z"), ("Redo", Redo, "Ctrl+Y")],
            &[("Cut", Cut, "Ctrl+X"), ("Copy", Copy, "Ctrl+C"), ("Paste", Paste, "Ctrl+V"), ("Clear", Clear, "Delete")],
            &[("Select all", SelectAll, "Ctrl+A"), ("Select nothing", Deselect, "Ctrl+D")],
            &[
                ("Fill the selection", FillSelection, "Ctrl+F"),
                ("Flip left to right", FlipAcross, "Alt+W"),
                ("Flip top to bottom", FlipDown, "Alt+V"),
                ("Move to the middle", Center, "Alt+C"),
            ],
        ]),
        ("Canvas", &[
            &[("Size...", Resize, "Alt+Shift+R"), ("Crop", Crop, "Alt+Shift+X"), ("No edges", Loosen, "Alt+Shift+Q")],
            &[
                ("Insert a row", InsertRow, "Alt+Down"),
                ("Delete the row", DeleteRow, "Alt+Up"),
                ("Insert a column", InsertColumn, "Alt+Right"),
                ("Delete the column", DeleteColumn, "Alt+Left"),
            ],
            &[("Place the anchor", Use(Tool::Anchor), "Alt+A")],
        ]),
        ("Tools", &[
            &[
                ("Brush", Use(Tool::Brush), "Alt+B"),
                ("Half-block brush", Use(Tool::Half), "Alt+H"),
                ("Shade", Use(Tool::Shade), "Alt+S"),
                ("Line", Use(Tool::Line), "Alt+L"),
                ("Box", Use(Tool::Box), "Alt+R"),
                ("Ellipse", Use(Tool::Ellipse), "Alt+O"),
                ("Fill", Use(Tool::Fill), "Alt+F"),
                ("Type", Use(Tool::Type), "Alt+T"),
                ("Banner text...", Banner, "Alt+N"),
                ("Select and move", Use(Tool::Select), "Alt+M"),
                ("Eyedropper", Use(Tool::Pick), "Alt+I"),
                ("Eraser", Use(Tool::Erase), "Alt+E"),
                ("Pan", Use(Tool::Pan), "Alt+J"),
            ],
            &[
                ("Larger brush", Grow(1), "Alt+="),
                ("Smaller brush", Grow(-1), "Alt+-"),
                ("Filled shapes", Filled, "Alt+4"),
                ("Shapes in half blocks", Halves, "Alt+5"),
                ("Next kind of box", NextLines, "Alt+6"),
                ("Typing inserts", Inserting, "Insert"),
            ],
        ]),
        ("Ink", &[
            &[("Glyph...", Glyphs, "Ctrl+G"), ("Next glyph set", StepSet(1), "Alt+G"), ("Previous glyph set", StepSet(-1), "Alt+Shift+G")],
            &[
                ("Colour...", Colors, "Ctrl+P"),
                ("Next foreground", StepColor(Part::Fg, 1), "Tab"),
                ("Previous foreground", StepColor(Part::Fg, -1), "Shift+Tab"),
                ("Next background", StepColor(Part::Bg, 1), "Ctrl+Right"),
                ("Previous background", StepColor(Part::Bg, -1), "Ctrl+Left"),
                ("Swap the colours", SwapColors, "Alt+X"),
                ("Take from the cursor", PickHere, "Alt+U"),
            ],
            &[("Blink", Blink, "Alt+K"), ("Random letters", Random, "Alt+Q"), ("Rainbow", Rainbow, "Alt+Shift+W")],
            &[
                ("Change the glyph", Changes(Part::Glyph), "Alt+1"),
                ("Change the foreground", Changes(Part::Fg), "Alt+2"),
                ("Change the background", Changes(Part::Bg), "Alt+3"),
            ],
        ]),
        ("Layer", &[
            &[
                ("New layer", AddLayer, "Alt+Shift+L"),
                ("Duplicate", CopyLayer, "Alt+Shift+J"),
                ("Rename...", RenameLayer, "Alt+Shift+E"),
                ("Hide", HideLayer, "Alt+Shift+H"),
                ("Merge down", MergeLayer, "Alt+Shift+M"),
                ("Delete", DeleteLayer, "Alt+Shift+K"),
            ],
            &[("Raise", MoveLayer(1), "Alt+Shift+U"), ("Lower", MoveLayer(-1), "Alt+Shift+Y")],
            &[("Go up", StepLayer(1), "Alt+PgUp"), ("Go down", StepLayer(-1), "Alt+PgDn")],
        ]),
        ("Frame", &[
            &[
                ("Duplicate", CopyFrame, "Alt+D"),
                ("New empty frame", AddFrame, "Alt+Shift+F"),
                ("Time...", FrameTime, "Alt+Shift+T"),
                ("Delete", DeleteFrame, "Alt+Shift+D"),
            ],
            &[("Move earlier", MoveFrame(-1), "Alt+9"), ("Move later", MoveFrame(1), "Alt+0")],
            &[("Previous frame", StepFrame(-1), "Alt+,"), ("Next frame", StepFrame(1), "Alt+.")],
            &[("Onion skin", Onion, "Alt+Y"), ("Play", Play, "Alt+P")],
        ]),
        ("View", &[
            &[("Zoom", Zoom, "Alt+Z"), ("Side panel", Panel, "Alt+7"), ("The file's own font", OwnFont, "Alt+8")],
            &[
                ("Scroll up", Scroll(0, -1), "PgUp"),
                ("Scroll down", Scroll(0, 1), "PgDn"),
                ("Scroll left", Scroll(-1, 0), "Home"),
                ("Scroll right", Scroll(1, 0), "End"),
            ],
        ]),
    ]
};

/// Keys that no menu shows: second keys, and a gamepad's.
const OTHER_KEYS: [(Command, &str); 15] = [
    (Command::Menu(0), MENU_KEY),
    (Command::Menu(0), "pad-start"),
    (Command::Menu(0), "pad-select"),
    (Command::Copy, "Ctrl+Insert"),
    (Command::Redo, "Ctrl+Shift+Z"),
    (Command::Clear, "Backspace"),
    (Command::Random, "Ctrl+L"),
    (Command::NextSize, "Ctrl+B"),
    (Command::StepColor(Part::Fg, 1), "Ctrl+Down"),
    (Command::StepColor(Part::Fg, -1), "Ctrl+Up"),
    (Command::StepColor(Part::Fg, 1), "pad-bumper-right"),
    (Command::StepColor(Part::Fg, -1), "pad-bumper-left"),
    (Command::Undo, "pad-west"),
    (Command::NextTool, "pad-north"),
    (Command::Glyphs, "pad-trigger-right"),
];

pub(crate) const SLOT_KEYS: [Key; 10] =
    [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10];

pub(crate) fn entries() -> impl Iterator<Item = &'static Entry> {
    MENUS.into_iter().flat_map(|(_, groups)| groups).flat_map(|group| *group)
}

impl Command {
    /// What the keys ask for in this tick.
    pub(crate) fn from_keys(input: &Input) -> Option<Self> {
        let is_down =
            |key: &&Key| input.repeated(**key) && ![Key::Ctrl, Key::Alt, Key::Shift].contains(key);
        Key::ALL.iter().filter(is_down).find_map(|&key| {
            let chord = (key, [Key::Ctrl, Key::Alt, Key::Shift].map(|key| input.held(key)));
            let mut bound = entries().map(|&(_, command, name)| (command, name)).chain(OTHER_KEYS);
            let command =
                bound.find(|(_, name)| parse_chord(name) == Some(chord)).map(|entry| entry.0);
            let command =
                command.or(SLOT_KEYS.iter().position(|&slot| slot == key).map(Self::Slot))?;
            (input.pressed(key) || command.repeats()).then_some(command)
        })
    }

    fn repeats(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::Slot(_) | Self::Scroll(..) | Self::StepFrame(_)
        )
    }
}

/// A key, and whether Ctrl, Alt and Shift go with it.
fn parse_chord(name: &str) -> Option<(Key, [bool; 3])> {
    let key = match name.rsplit('+').next()? {
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        legend if legend.len() == 1 => Key::from_char(legend.chars().next()?)?,
        legend => Key::from_name(legend)?,
    };
    Some((key, ["Ctrl+", "Alt+", "Shift+"].map(|modifier| name.contains(modifier))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_in_a_menu_has_a_key_of_its_own() {
        let mut seen = Vec::new();
        for name in entries().map(|entry| entry.2).chain(OTHER_KEYS.map(|entry| entry.1)) {
            let chord = parse_chord(name).unwrap_or_else(|| panic!("{name} is no key"));
            assert!(!seen.contains(&chord), "{name} is taken twice");
            seen.push(chord);
        }
    }
}
