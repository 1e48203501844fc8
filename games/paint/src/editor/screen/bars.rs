//! Which buttons each bar has.

use super::button::{Button, Face};
use crate::command::{Command, FRAME_MENU, LAYER_MENU, MENU_KEY, SLOT_KEYS};
use crate::editor::Paint;
use crate::tools::{Part, Tool, cell_of};
use glyphic::prelude::*;

const TOOLS: [(&str, Command); 12] = [
    ("Brush", Command::Use(Tool::Brush)),
    ("Half", Command::Use(Tool::Half)),
    ("Shade", Command::Use(Tool::Shade)),
    ("Line", Command::Use(Tool::Line)),
    ("Box", Command::Use(Tool::Box)),
    ("Oval", Command::Use(Tool::Ellipse)),
    ("Fill", Command::Use(Tool::Fill)),
    ("Type", Command::Use(Tool::Type)),
    ("Banner", Command::Banner),
    ("Select", Command::Use(Tool::Select)),
    ("Pick", Command::Use(Tool::Pick)),
    ("Erase", Command::Use(Tool::Erase)),
];

/// A finger has no wheel, so it gets two more.
pub(super) fn tools(is_touch: bool) -> Vec<Button> {
    let more = [("Pan", Command::Use(Tool::Pan)), ("Zoom", Command::Zoom)]
        .into_iter()
        .filter(|_| is_touch);
    TOOLS.into_iter().chain(more).map(|(word, command)| Button::word(command, word)).collect()
}

pub(super) fn colors() -> Vec<Button> {
    let wells =
        [Part::Fg, Part::Bg].map(|part| Button::new(Command::Aim(part), Face::Well(part), 5));
    let colors = (0..16).map(Color::indexed).chain([Color::TRANSPARENT]);
    let swatches = colors.map(|color| Button::new(Command::Swatch(color), Face::Swatch(color), 2));
    wells.into_iter().chain(swatches).chain([Button::word(Command::Colors, "+")]).collect()
}

pub(super) fn glyphs() -> Vec<Button> {
    let slots =
        (0..SLOT_KEYS.len()).map(|slot| Button::new(Command::Slot(slot), Face::Slot(slot), 3));
    slots.chain([Button::word(Command::StepSet(1), "►")]).collect()
}

/// What a keyboard has shortcuts for, and a finger needs at hand.
pub(super) fn history() -> Vec<Button> {
    vec![Button::word(Command::Undo, "Undo"), Button::word(Command::Redo, "Redo")]
}

/// The settings of the tool in use.
pub(super) fn settings(paint: &Paint) -> Vec<Button> {
    let (tool, brush) = (paint.tool, paint.brush);
    if tool == Tool::Select {
        let commands = [
            ("Cut", Command::Cut),
            ("Copy", Command::Copy),
            ("Paste", Command::Paste),
            ("Flip↔", Command::FlipAcross),
            ("Flip↕", Command::FlipDown),
            ("Done", Command::Deselect),
        ];
        return commands.map(|(word, command)| Button::word(command, word)).into();
    }
    match tool {
        Tool::Pan => return vec![Button::caption("Drag to move about")],
        Tool::Anchor => {
            return vec![Button::caption("Choose the cell that lands on the sprite's position")];
        }
        _ => {}
    }

    let mut buttons = Vec::new();
    if tool != Tool::Erase {
        buttons.push(Button::new(Command::Glyphs, Face::Sample, 5));
        let parts = [("Glyph", Part::Glyph), ("Fg", Part::Fg), ("Bg", Part::Bg)];
        buttons.extend(parts.map(|(word, part)| Button::check(Command::Changes(part), word)));
    }
    if tool.is_freehand() || tool == Tool::Line {
        buttons.push(Button::word(Command::NextSize, format!("Size {}", brush.radius + 1)));
    }
    if matches!(tool, Tool::Box | Tool::Ellipse) {
        buttons.push(Button::check(Command::Filled, "Filled"));
    }
    if tool.is_shape() || tool == Tool::Fill {
        buttons.push(Button::check(Command::Halves, "Halves"));
    }
    if tool == Tool::Box && !brush.has_halves {
        buttons.push(Button::word(Command::NextLines, brush.lines.label()));
    }
    if tool == Tool::Type {
        buttons.push(Button::check(Command::Inserting, "Insert"));
    }
    buttons
}

/// Where the artist is, with what matters most first.
pub(super) fn whereabouts(paint: &Paint, device: Device, has_panel: bool) -> Vec<Button> {
    let (picture, place) = (paint.picture(), paint.place());
    let mut buttons = Vec::new();
    match device {
        Device::Keyboard => {
            buttons.push(Button::word(Command::Menu(0), format!("{MENU_KEY} menu")))
        }
        Device::Gamepad => buttons.push(Button::word(Command::Menu(0), "Start menu")),
        _ => {}
    }
    if picture.frames() > 1 && !has_panel {
        let words = format!("Frame {}/{}", place.frame + 1, picture.frames());
        buttons.push(Button::word(Command::Menu(FRAME_MENU), words));
    }
    if picture.layers.len() > 1 && !has_panel {
        buttons.push(Button::word(Command::Menu(LAYER_MENU), picture.layer_name(place.layer)));
    }

    let Point { x, y } = paint.hover.map_or(paint.cursor(), cell_of);
    buttons.push(match &paint.selection {
        Some(selection) => Button::caption(format!(
            "{} at {},{}",
            selection.area.size(),
            selection.area.x,
            selection.area.y
        )),
        None => Button::caption(format!("{x},{y}")),
    });
    let size = if picture.is_loose() { "No edges".into() } else { picture.size.to_string() };
    buttons.push(Button::word(Command::Resize, size));
    buttons
}
