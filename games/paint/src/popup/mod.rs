//! The boxes that open over the editor and take all its input.

mod colors;
mod form;
mod glyphs;
mod purpose;
mod sets;

pub(crate) use colors::ColorPicker;
pub(crate) use form::Form;
pub(crate) use glyphs::GlyphPicker;
pub(crate) use purpose::{Leaving, Prompt, Purpose};
pub(crate) use sets::GlyphSets;

use crate::tools::Brush;
use glyphic::prelude::*;
use glyphic::ui::Dialog;

const PAD_STEPS: [(Key, Key, Point); 4] = [
    (Key::Up, Key::PadUp, Point::UP),
    (Key::Down, Key::PadDown, Point::DOWN),
    (Key::Left, Key::PadLeft, Point::LEFT),
    (Key::Right, Key::PadRight, Point::RIGHT),
];
const CHOOSE: Action = Action::new(&[Key::Enter, Key::PadSouth]);
/// A screen with this many rows can spare some for what a finger must hit.
const TALL_SCREEN: i32 = 44;

pub(crate) enum Popup {
    Form(Box<Form>, Prompt),
    Glyph(GlyphPicker),
    Color(Box<ColorPicker>),
    Help(Box<Dialog<()>>),
    /// It answers whether to save, or nothing to go back.
    Leave(Box<Dialog<Option<bool>>>, Leaving),
}

pub(crate) enum Outcome<T> {
    Open,
    Cancelled,
    Done(T),
}

impl Popup {
    pub(crate) fn draw(&self, frame: &mut Frame, sets: &GlyphSets, brush: Brush) {
        match self {
            Self::Form(form, _) => form.draw(frame),
            Self::Glyph(picker) => picker.draw(frame, sets),
            Self::Color(picker) => picker.draw(frame, brush),
            Self::Help(dialog) => dialog.draw(frame),
            Self::Leave(dialog, _) => dialog.draw(frame),
        }
    }
}

fn is_roomy(screen: Size, device: Device) -> bool {
    device == Device::Touch && screen.height >= TALL_SCREEN
}

/// A box in the middle of the screen, whose top left always shows.
fn centered(screen: Size, width: i32, height: i32) -> Rect {
    let area = Rect::from(screen).centered((width.min(screen.width), height));
    Rect { y: area.y.max(0), ..area }
}

fn press(input: &Input) -> Option<Point> {
    input.pointer().filter(|_| input.pressed(Key::MouseLeft))
}

fn is_dismissed(input: &Input, window: Rect) -> bool {
    input.pressed(Action::CANCEL) || press(input).is_some_and(|at| !window.contains(at))
}

fn arrow(input: &Input) -> Point {
    let step = PAD_STEPS.into_iter().find(|&(key, pad, _)| input.repeated([key, pad]));
    step.map_or(Point::ZERO, |step| step.2)
}
