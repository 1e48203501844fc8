//! Typing at the cursor. With any other tool, what is typed becomes the brush's glyph.

use super::Paint;
use crate::tools::{Tool, spot_of};
use glyphic::prelude::*;
use glyphic::{Result, glyph_width, glyphs};

impl Paint {
    pub(super) fn take_text(&mut self, ctx: &mut Context) -> Result {
        if self.tool == Tool::Type {
            ctx.ask_for_text(self.viewport.area_of(Rect::at(self.cursor(), (1, 1))).origin());
        }

        // A page sends the letter of a chord as text too. With Ctrl as well, Alt is AltGr.
        let input = ctx.input();
        let is_chord = input.held(Key::Alt) && !input.held(Key::Ctrl) && input.text().is_ascii();
        if is_chord || ctx.tick() < self.deaf_until {
            return Ok(());
        }
        let typed =
            glyphs(input.text()).map(|(_, glyph)| glyph).filter(|&glyph| glyph_width(glyph) > 0);
        if self.tool == Tool::Type {
            return self.type_glyphs(&typed.collect::<Vec<_>>());
        }
        if let Some(glyph) = typed.filter(|&glyph| glyph != ' ').last() {
            self.choose_glyph(glyph);
        }
        Ok(())
    }

    /// A glyph from a function key or the picker.
    pub(super) fn take_glyph(&mut self, glyph: char) -> Result {
        self.choose_glyph(glyph);
        if self.tool == Tool::Type { self.type_glyphs(&[glyph]) } else { Ok(()) }
    }

    /// Follows the keys that mean something else while typing, and tells whether there was one.
    pub(super) fn edit_text(&mut self, input: &Input) -> Result<bool> {
        if self.tool != Tool::Type || self.selection.is_some() || input.held([Key::Ctrl, Key::Alt])
        {
            return Ok(false);
        }

        let (at, place) = (self.cursor(), self.place());
        let to = if input.repeated(Key::Enter) {
            self.start_row_under(at)
        } else if input.repeated(Key::Backspace) && at.x > 0 {
            let width = 1 + i32::from(self.picture().get(place, at + Point::LEFT).is_right_half());
            let to = Point::new((at.x - width).max(0), at.y);
            self.remove_glyph(to, self.is_inserting)?;
            to
        } else if input.repeated(Key::Delete) {
            self.remove_glyph(at, true)?;
            at
        } else if input.pressed(Key::Home) {
            Point::new(0, at.y)
        } else if input.pressed(Key::End) {
            let last =
                self.picture().sheet(place).row(at.y).iter().rposition(|cell| cell.glyph() > ' ');
            Point::new(last.map_or(0, |x| x as i32 + 1), at.y)
        } else {
            return Ok(input.held(Key::Backspace));
        };
        self.finish_typing(to)?;
        Ok(true)
    }

    fn type_glyphs(&mut self, glyphs: &[char]) -> Result {
        if glyphs.is_empty() {
            return Ok(());
        }
        self.check_layer_shows()?;

        let (mut at, place, brush) = (self.cursor(), self.place(), self.brush);
        for &glyph in glyphs {
            let width = glyph_width(glyph) as i32;
            if at.x + width > self.picture().size.width {
                at = self.start_row_under(at);
            }
            let is_inserting = self.is_inserting;
            let picture = self.picture_mut();
            if is_inserting {
                for _ in 0..width {
                    picture.sheet_mut(place).insert_cell(at);
                }
                *picture.sheet_mut(place) = picture.sheet(place).cut(picture.bounds());
            }
            picture.set(place, at, brush.blend(picture.get(place, at), brush.cell(glyph, at)));
            at.x += width;
        }

        let Size { width, height } = self.picture().size;
        if at.x >= width && at.y + 1 < height {
            at = self.start_row_under(at);
        }
        self.finish_typing(at)
    }

    fn remove_glyph(&mut self, at: Point, closes_gap: bool) -> Result {
        self.check_layer_shows()?;
        let place = self.place();
        let picture = self.picture_mut();
        let width = 1 + i32::from(picture.get(place, at).is_left_half());
        picture.set(place, at, Cell::TRANSPARENT);
        if closes_gap {
            for _ in 0..width {
                picture.sheet_mut(place).remove_cell(at);
            }
        }
        Ok(())
    }

    /// The canvas grows to make room for it.
    fn start_row_under(&mut self, at: Point) -> Point {
        if at.y + 1 == self.picture().size.height {
            self.picture_mut().size.height += 1;
        }
        Point::new(self.margin, at.y + 1)
    }

    /// The step is made before the cursor moves, so that undo brings the cursor back.
    fn finish_typing(&mut self, to: Point) -> Result {
        (self.selection, self.notice, self.playing_since) = (None, None, None);
        self.commit()?;
        self.focus.cursor = spot_of(to);
        self.keep_focus_inside();
        self.viewport.reveal(self.cursor());
        Ok(())
    }
}
