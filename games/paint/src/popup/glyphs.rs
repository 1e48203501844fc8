//! The picker for any glyph.

use super::{CHOOSE, GlyphSets, Outcome, arrow, centered, is_dismissed, is_roomy, press};
use crate::command::SLOT_KEYS;
use glyphic::prelude::*;
use glyphic::ui::{TextField, window};
use glyphic::{cp437, glyph_width, glyphs};

const PAGE: i32 = 256;
/// Each page's name and first code point. Code page 437 has an order of its own.
const PAGES: [(&str, Option<u32>); 11] = [
    ("Code page 437", None),
    ("Boxes, blocks and shapes", Some(0x2500)),
    ("Braille", Some(0x2800)),
    ("Sextants and wedges", Some(0x1FB00)),
    ("Symbols", Some(0x2600)),
    ("Arrows", Some(0x2100)),
    ("Mathematics", Some(0x2200)),
    ("Latin", Some(0xA0)),
    ("Greek and Cyrillic", Some(0x370)),
    ("Kana", Some(0x3000)),
    ("Emoji", Some(0x1F300)),
];

pub(crate) struct GlyphPicker {
    page: usize,
    index: i32,
    /// A glyph, or its code point.
    field: TextField,
    /// A phone's keyboard would hide the glyphs, so there the field waits for a tap.
    is_new: bool,
}

struct Layout {
    window: Rect,
    heading: Rect,
    /// The first glyph's place.
    cell: Rect,
    columns: i32,
    field: Rect,
}

impl Layout {
    fn new(screen: Size, device: Device) -> Self {
        let (columns, cell, line) = match screen.width {
            _ if is_roomy(screen, device) => {
                (16, Size::new(((screen.width - 4) / 16).clamp(2, 4), 2), 3)
            }
            ..70 => (16, Size::new(2, 1), 1),
            _ => (32, Size::new(2, 1), 1),
        };
        let rows = PAGE / columns * cell.height;
        let window = centered(screen, columns * cell.width + 4, rows + 2 * line + 6);
        let (heading, rest) = window.inset(2, 1).split_top(line);
        let field = rest.split_top(rows + 2).1.split_top(line).0;
        Self { window, heading, cell: Rect::at(rest.origin() + (0, 1), cell), columns, field }
    }

    fn area_of(&self, index: i32) -> Rect {
        self.cell.offset((
            index % self.columns * self.cell.width,
            index / self.columns * self.cell.height,
        ))
    }
}

impl GlyphPicker {
    pub(crate) fn new(glyph: char) -> Self {
        let mut places =
            (0..PAGES.len()).flat_map(|page| (0..PAGE).map(move |index| (page, index)));
        let (page, index) =
            places.find(|&(page, index)| glyph_at(page, index) == Some(glyph)).unwrap_or((0, 0));
        let field = TextField::new().with_limit(16).with_placeholder("Any other glyph, or U+2603");
        Self { page, index, field, is_new: true }
    }

    /// What was typed, or else what is marked.
    fn glyph(&self) -> Option<char> {
        let text = self.field.text();
        let typed: Vec<_> = glyphs(text).collect();
        let glyph = match typed[..] {
            [] => return glyph_at(self.page, self.index),
            [(_, glyph)] => glyph,
            _ => char::from_u32(
                u32::from_str_radix(text.trim().trim_start_matches(['U', 'u', '+']), 16).ok()?,
            )?,
        };
        (glyph_width(glyph) > 0).then_some(glyph)
    }

    pub(crate) fn update(&mut self, ctx: &mut Context, sets: &mut GlyphSets) -> Outcome<char> {
        let input = ctx.input();
        let layout = Layout::new(ctx.size(), input.device());
        if std::mem::take(&mut self.is_new) {
            self.field.set_focused(matches!(input.device(), Device::Keyboard | Device::Mouse));
        }
        if is_dismissed(input, layout.window) {
            return Outcome::Cancelled;
        }

        let turn = match press(input).filter(|&at| layout.heading.contains(at)) {
            Some(at) if at.x < layout.heading.center().x => -1,
            Some(_) => 1,
            None if input.repeated([Key::PageUp, Key::PadBumperLeft]) => -1,
            None => {
                i32::from(input.repeated([Key::PageDown, Key::Tab, Key::PadBumperRight]))
                    + input.wheel().signum()
            }
        };
        self.page = (self.page as i32 + turn).rem_euclid(PAGES.len() as i32) as usize;

        let step = arrow(input);
        let pointer = input
            .pointer()
            .filter(|_| input.motion() != Vec2::ZERO || input.pressed(Key::MouseLeft));
        let pointed =
            pointer.and_then(|at| (0..PAGE).find(|&index| layout.area_of(index).contains(at)));
        let is_clicked = pointed.is_some() && input.pressed(Key::MouseLeft);
        self.index =
            pointed.unwrap_or(self.index + step.x + step.y * layout.columns).rem_euclid(PAGE);
        if is_clicked || step != Point::ZERO {
            self.field.set_text("");
        }

        let (is_chosen, slot) = (
            is_clicked || input.pressed(CHOOSE),
            SLOT_KEYS.iter().position(|&key| input.pressed(key)),
        );
        self.field.update(ctx, layout.field);
        match (self.glyph(), slot) {
            (Some(glyph), _) if is_chosen => return Outcome::Done(glyph),
            (Some(glyph), Some(slot)) => sets.assign(slot, glyph),
            _ => {}
        }
        Outcome::Open
    }

    pub(crate) fn draw(&self, frame: &mut Frame, sets: &GlyphSets) {
        let (layout, theme) = (Layout::new(frame.size(), frame.device()), frame.theme());
        window(frame, layout.window, "Glyph");
        let has_keys = matches!(frame.device(), Device::Keyboard | Device::Mouse);
        let [back, on] =
            if has_keys && layout.columns > 16 { ["◄ PgUp", "PgDn ►"] } else { ["◄", "►"] };
        let (mut heading, y) = (frame.view(layout.heading), layout.heading.height / 2);
        heading.print_centered(y, PAGES[self.page].0, theme.text());
        heading.print((0, y), back, theme.accent());
        heading.print((layout.heading.width - on.chars().count() as i32, y), on, theme.accent());

        for index in 0..PAGE {
            let area = layout.area_of(index);
            let is_marked = index == self.index && self.field.text().is_empty();
            let (fg, bg) = if is_marked {
                (theme.paper(), theme.accent())
            } else {
                (theme.text(), theme.paper())
            };
            frame.fill(area, bg);
            if let Some(glyph) = glyph_at(self.page, index) {
                frame.put(area.origin() + ((area.width - 1) / 2, 0), (glyph, fg, bg));
            }
        }

        let (about, field) = layout.field.split_right(13);
        self.field.draw(frame, field);
        if let Some(glyph) = self.glyph() {
            let at = about.origin() + (2, about.height / 2);
            frame.print(at, format_args!("{glyph} U+{:04X}", u32::from(glyph)), theme.text());
        }
        if has_keys {
            let set: String = sets.current().iter().flat_map(|&glyph| [glyph, ' ']).collect();
            let row = Rect::new(layout.field.x, layout.field.bottom() + 1, layout.field.width, 1);
            frame.view(row).print(
                (0, 0),
                format_args!("F1 to F10 put it in the set:  {set}"),
                theme.dim(),
            );
        }
    }
}

fn glyph_at(page: usize, index: i32) -> Option<char> {
    let glyph = match PAGES[page].1 {
        Some(first) => char::from_u32(first + index as u32)?,
        None => cp437::to_char(index as u8).max(' '),
    };
    (glyph_width(glyph) > 0).then_some(glyph)
}
