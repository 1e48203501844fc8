//! The cathedral.

use super::facades::{Facade, LAMPLIGHT, SHADOW};
use glyphic::prelude::*;

const GOLD: Color = Color::hex(0xF0B030);

impl Facade<'_, '_> {
    pub(super) fn bell_tower(&mut self) {
        let (middle, top) = (self.width * 0.5, self.height);
        self.stonework();
        if self.scale > 0.7 {
            self.wall.arch(middle - 0.8..middle + 0.8, 3.6..6.2, self.pane('#'), self.line());
        }
        self.clock(middle, 8.8);
        self.wall.set_glow(self.lamps_on);
        let belfry = if self.lamps_on { Color::hex(0x602818) } else { SHADOW };
        self.wall.arch(middle - 1.7..middle + 1.7, 13.0..17.0, belfry, Color::TRANSPARENT);
        self.bell(middle, 14.0);
        self.floodlight();
        self.corners();
        if self.textured && self.detail > 0.7 {
            let corner = self.paint.mix(self.trim, 0.5);
            for x in [0.0, self.width - 0.65] {
                self.wall.pattern(x..x + 0.65, 0.0..top, &["]", "["], (self.trim, corner));
            }
        }
        let tiles = (Color::hex(0x90E0D0), Color::hex(0x207880));
        let tiles = if self.lamps_on { (tiles.0.scaled(1.2), tiles.1.scaled(1.3)) } else { tiles };
        self.wall.roof(Metres(9.0), &["/\\", "\\/"], tiles, Color::hex(0x104050));
        for height in [12.2, top - 0.2] {
            self.cornice(height);
        }
    }

    pub(super) fn cathedral_front(&mut self) {
        let (middle, top) = (self.width * 0.5, self.height);
        self.stonework();
        self.wall.shape(
            0.0..self.width,
            |t| top - 0.5..top + 4.0 * (1.0 - t.abs()),
            self.body,
            self.line(),
        );
        if self.textured && self.scale > 1.2 {
            self.wall.pattern(middle - 2.4..middle + 2.4, top..top + 1.6, &["_/\\_"], self.faint);
        }
        self.wall.put((middle, top + 2.2), ('*', self.trim));
        self.cross(middle, top + 4.0);
        self.cornice(12.2);
        if self.textured && self.scale > 1.2 {
            for x in [1.0, self.width - 1.0] {
                self.wall.frame(
                    x - 0.5..x + 0.5,
                    0.0..top - 0.8,
                    ('|', self.faint, self.paint),
                    self.ink,
                );
            }
            self.wall.arch(
                middle - 2.8..middle + 2.8,
                0.0..6.2,
                ('%', self.trim, self.paint),
                self.ink,
            );
        }
        self.trim = Color::hex(0x683018);
        self.door(middle - 2.0..middle + 2.0, 5.3);
        self.rose_window(middle, 9.2);
    }

    pub(super) fn nave(&mut self) {
        self.stonework();
        for (_, x) in self.bays() {
            self.wall.arch(x - 0.7..x + 0.7, 5.0..9.0, self.pane('#'), self.ink);
        }
        self.corners();
        self.tiled_roof(5.0);
    }

    fn stonework(&mut self) {
        if self.lamps_on {
            (self.paint, self.ink, self.faint) =
                (Color::hex(0xC89058), Color::hex(0x502818), Color::hex(0x9C6838));
            self.choose_body();
        }
        self.floodlight();
        self.wall.fill(self.body);
        if self.textured {
            self.wall.bricks(0.0..self.width, 0.0..self.height, 0.55, self.faint);
        }
    }

    fn floodlight(&mut self) {
        self.wall.set_glow(self.lamps_on);
    }

    fn pane(&self, glyph: char) -> Cell {
        let glass = if self.lamps_on { LAMPLIGHT } else { Color::hex(0x304878) };
        Cell::new(glyph, Color::hex(0x8098C0), glass)
    }

    /// A small typed drawing, centred on a place. A side seen too slantwise goes without.
    fn stamp(&mut self, (x, y): (f32, f32), rows: &[&str], style: (Color, Color)) {
        let metres_a_column = 2.0 / self.wall.span(x - 1.0..x + 1.0);
        for (row, below) in rows.iter().zip(0..).filter(|_| metres_a_column * self.scale < 0.9) {
            let half = row.chars().count() as f32 * metres_a_column * 0.55;
            let up = ((rows.len() - 1) as f32 * 0.5 - below as f32) / self.scale;
            self.wall.text(x - half..x + half, y + up, row, style);
        }
    }

    fn cornice(&mut self, height: f32) {
        let half = (0.5 / self.scale).max(0.2);
        self.wall.rect(0.0..self.width, height - half..height + half, ('=', self.paint, self.trim));
    }

    fn clock(&mut self, x: f32, y: f32) {
        if self.scale < 1.5 {
            let face: &[&str] = if self.scale < 0.9 { &["(L)"] } else { &[".-.", "( L )", "'-'"] };
            return self.stamp((x, y), face, (SHADOW, Color::WHITE));
        }
        self.wall.oval(x - 1.5..x + 1.5, y - 1.5..y + 1.5, Color::WHITE, SHADOW);
        self.wall.line((x, y), (x, y + 1.1), SHADOW);
        self.wall.line((x, y), (x + 0.9, y), SHADOW);
        self.wall.put((x, y), ('o', SHADOW));
    }

    fn bell(&mut self, x: f32, y: f32) {
        if self.scale < 2.6 {
            let rows: &[&str] = match self.scale {
                ..0.8 => &["A"],
                ..1.5 => &["A", "/_\\"],
                _ => &[".^.", "| |", "/___\\", "o"],
            };
            return self.stamp((x, y + 1.0), rows, (SHADOW, GOLD));
        }
        let outline = [(-1.0, 0.0), (-0.55, 0.7), (-0.4, 1.7), (0.4, 1.7), (0.55, 0.7), (1.0, 0.0)];
        self.wall.polygon(
            &outline.map(|(right, up)| vec2(x + right, y + up)),
            GOLD,
            Color::hex(0x885010),
        );
        self.wall.put((x, y - 0.4), ('o', GOLD));
    }

    fn rose_window(&mut self, x: f32, y: f32) {
        let (glass, lead) = (Color::hex(0x3848A0), Color::hex(0xF8D070));
        if self.scale < 1.2 {
            let petals: &[&str] =
                if self.scale < 0.7 { &["(*)"] } else { &[".\\|/.", "(-=*=-)", "'/|\\'"] };
            self.stamp((x, y), petals, (lead, glass));
            return self.wall.put((x, y), ('*', lead, Color::hex(0xC03048)));
        }
        self.wall.oval(x - 2.1..x + 2.1, y - 2.1..y + 2.1, ('*', lead, glass), self.ink);
        self.wall.oval(
            x - 1.1..x + 1.1,
            y - 1.1..y + 1.1,
            ('%', lead, Color::hex(0xC03048)),
            Color::TRANSPARENT,
        );
        self.wall.put((x, y), ('@', lead, Color::hex(0xC03048)));
    }

    fn cross(&mut self, x: f32, foot: f32) {
        let iron = if self.lamps_on { GOLD } else { SHADOW };
        let rows: &[&str] =
            if self.scale > 1.2 { &["║", "══╬══", "║", "║"] } else { &["┼"] };
        self.stamp(
            (x, foot + rows.len() as f32 * 0.5 / self.scale),
            rows,
            (iron, Color::TRANSPARENT),
        );
    }
}
