//! The boxes, buttons and labels that the widgets are made of.

use crate::keys::Name;
use glyphic_core::{
    Align, Color, ColorDepth, Device, Draw, Frame, Point, Rect, Size, Style, Theme, measure,
};
use std::fmt::Display;

/// The columns of text in a box, beyond which it reads badly.
pub(crate) const READING_WIDTH: i32 = 52;
/// What a box's frame and margin take on each side.
pub(crate) const MARGIN: i32 = 3;
/// A screen with this many rows can spare three for what a finger must hit.
const TALL_SCREEN: i32 = 32;
const CLOSE: &str = " x ";

/// Draws an empty box in the frame's theme, with a shadow and a title, and gives the area inside.
pub fn window(frame: &mut Frame, area: impl Into<Rect>, title: impl Display) -> Rect {
    let (area, theme) = (area.into(), frame.theme());
    frame.drop_shadow(area);
    frame.panel(area, theme.border(), (theme.dim(), theme.paper()));

    let room = area.split_top(1).0.inset(2, 0);
    let length = width_of(&title);
    if length > 0 {
        let place = room.centered((length.saturating_add(2).min(room.width), 1));
        frame.fill(place, (' ', theme.text(), theme.paper()));
        label(frame, place.inset(1, 0), title, theme.accent());
    }
    area.inset(1, 1)
}

/// Draws a box of centred text in the middle of `area`, no larger than it must be: a title card, or
/// "Game over". It takes no input. Gives the box.
pub fn notice(
    frame: &mut Frame,
    area: impl Into<Rect>,
    title: impl Display,
    text: impl Display,
) -> Rect {
    let area = area.into();
    let size = measure(&text, (area.width - 2 * MARGIN).min(READING_WIDTH));
    let width = size.width.max(width_of(&title)).saturating_add(2 * MARGIN).min(area.width);
    let padding = i32::from(size.height.saturating_add(4) <= area.height);
    let height = size.height.saturating_add(2 + 2 * padding).min(area.height);

    let place = area.centered((width, height));
    window(frame, place, title);
    frame.print_wrapped(
        place.inset(MARGIN, 1 + padding),
        text,
        Align::Center,
        frame.theme().text(),
    );
    place
}

/// Draws a message across the bottom of `area`, in as many rows as it needs: a warning, or "Saved".
pub fn banner(
    frame: &mut Frame,
    area: impl Into<Rect>,
    text: impl Display,
    align: Align,
    style: impl Into<Style>,
) {
    let (area, style) = (area.into(), style.into());
    let place = area.split_bottom(measure(&text, area.width - 2).height).0;
    frame.fill(place, style.cell(' '));
    frame.print_wrapped(place.inset(1, 0), text, align, style);
}

/// The mark on a box that shuts it. A tap anywhere outside the box does too.
pub(crate) fn draw_close(frame: &mut Frame, area: Rect) {
    if matches!(frame.device(), Device::Touch | Device::Mouse) {
        frame.print((area.right() - 4, area.y), CLOSE, frame.theme().text());
    }
}

pub(crate) fn closes(area: Rect, at: Point) -> bool {
    !area.contains(at) || (at.y == area.y && at.x >= area.right() - 5)
}

/// The cells of the longest line.
pub(crate) fn width_of(text: impl Display) -> i32 {
    measure(text, i32::MAX).width
}

/// The cells that a key's name takes in front of a label.
pub(crate) fn name_width(name: Option<Name>) -> i32 {
    name.map(width_of).filter(|&width| width > 0).map_or(0, |width| width + 1)
}

/// The rows of a button that sets its own size.
pub(crate) fn button_rows(screen: Size, device: Device) -> i32 {
    if device == Device::Touch && screen.height >= TALL_SCREEN { 3 } else { 1 }
}

/// Prints one line, which ends in a mark if it is too long.
pub(crate) fn label(frame: &mut Frame, area: Rect, text: impl Display, style: impl Into<Style>) {
    let style = style.into();
    let mut line = frame.view(area.split_top(1).0);
    line.print((0, 0), &text, style);
    if width_of(&text) > area.width {
        line.put((area.width - 1, 0), style.cell('»'));
    }
}

/// The row of an area that holds its text.
pub(crate) fn middle_row(area: Rect) -> Rect {
    Rect::new(area.x, area.y + (area.height - 1) / 2, area.width, area.height.min(1))
}

/// Colours an area. One of three rows gets half a row of air above and below.
pub(crate) fn slab(frame: &mut Frame, area: Rect, color: Color) {
    if area.height < 3 || frame.colors() == ColorDepth::None {
        return frame.fill(middle_row(area), color);
    }
    frame.fill(area.inset(0, 1), color);
    frame.fill(area.split_top(1).0, ('▄', color));
    frame.fill(area.split_bottom(1).0, ('▀', color));
}

/// Makes what is printed in a row stand out. Its own colours might not show on the accent.
pub(crate) fn light_up(frame: &mut Frame, row: Rect, theme: Theme) {
    frame.shade(row, |_, cell| cell.with_fg(theme.paper()).with_bg(theme.accent()));
}

/// Draws a key's name and a label as a button. Marks at its ends tell what colours can't.
pub(crate) fn button(
    frame: &mut Frame,
    area: Rect,
    name: Option<Name>,
    text: &dyn Display,
    lit: bool,
) {
    let (theme, row) = (frame.theme(), middle_row(area));
    slab(frame, area, if lit { theme.accent() } else { theme.raised() });

    let width = name_width(name).saturating_add(width_of(text)).min(row.width - 2);
    let (key, words) = row.centered((width, 1)).split_left(name_width(name));
    if let Some(name) = name {
        label(frame, key, name, theme.accent());
    }
    label(frame, words, text, theme.text());

    if frame.colors() <= ColorDepth::Ansi16 {
        let [left, right] = if lit { ['►', '◄'] } else { ['[', ']'] };
        frame.fill(row.split_left(1).0, (left, theme.dim()));
        frame.fill(row.split_right(1).0, (right, theme.dim()));
    }
    if lit {
        light_up(frame, row, theme);
    }
}
