//! Houses, shops and towers.

use super::{Look, paler};
use crate::plan::{Building, TILE};
use glyphic::math::hash;
use glyphic::prelude::*;
use glyphic::scene::raycast::Wall;
use std::ops::Range;

pub(super) const LAMPLIGHT: Color = Color::hex(0xFFC858);
pub(super) const SHADOW: Color = Color::hex(0x38242C);
/// At this much `detail` textures begin to show, and at twice as much they show in full.
const TEXTURE_FROM: f32 = 0.9;
/// The columns that a bay needs for its windows to be more than confetti.
const LEGIBLE_BAY: f32 = 3.0;
const PLASTER: [&str; 4] = [". :  .' ,  .", " ,  . : .  '", "' .  ,  : . ", "  : ' .  , ."];
const ADOBE: [&str; 3] = ["~-  .  ~~-   ", "   ~~-   .  -", " .    -~   ~ "];

/// One side of a building, with the colours that it is drawn in.
pub(super) struct Facade<'a, 'w> {
    pub(super) wall: &'a mut Wall<'w>,
    pub(super) width: f32,
    pub(super) height: f32,
    /// Rows to a metre.
    pub(super) scale: f32,
    /// The same, or less for a wall that is seen so slantwise that its details would crowd.
    pub(super) detail: f32,
    /// What a bare stretch of it is drawn with.
    pub(super) body: Cell,
    pub(super) paint: Color,
    pub(super) trim: Color,
    /// For outlines, and for texture that should stand out less.
    pub(super) ink: Color,
    pub(super) faint: Color,
    pub(super) lamps_on: bool,
    luck: u32,
    /// With few colours, a wall is an even shade, so that it is told from the sky and the ground,
    /// and what stands before it reads.
    pub(super) textured: bool,
    pub(super) colored: bool,
}

impl<'a, 'w> Facade<'a, 'w> {
    pub(super) fn new(wall: &'a mut Wall<'w>, building: Building, look: &Look) -> Self {
        let own = building.paint;
        let (paint, ink, faint) = if look.hour.is_dark() {
            (own.scaled(0.6), own.scaled(1.8), own.scaled(1.25))
        } else {
            (own, own.mix(SHADOW, 0.78), own.mix(SHADOW, 0.36))
        };
        let (width, scale) = (wall.width().0, wall.scale());
        let detail = scale.min(wall.span(0.0..width) / width * 0.75);

        // Lines and textures fade with distance, so that none pops up.
        let textured = look.colors > ColorDepth::Ansi16;
        let (ink, faint) = if textured {
            (paint.mix(ink, 0.2 + detail * 0.6), paint.mix(faint, detail / TEXTURE_FROM - 1.0))
        } else {
            (ink, faint)
        };
        let mut facade = Self {
            width,
            height: wall.height().0,
            scale,
            detail,
            body: Cell::TRANSPARENT,
            paint,
            trim: building.trim,
            ink,
            faint,
            lamps_on: look.hour.lamps_on(),
            luck: building.luck,
            textured,
            colored: look.colors > ColorDepth::None,
            wall,
        };
        facade.choose_body();
        facade
    }

    pub(super) fn choose_body(&mut self) {
        // With no colours, the two sides of a corner differ, and the lightest shade is left for
        // the far towers.
        let is_sunny_side = self.wall.normal().x != 0.0;
        let shade = if is_sunny_side { '▓' } else { '▒' };
        let glyph = if self.colored { '░' } else { shade };
        self.body = if self.textured {
            self.paint.into()
        } else {
            Cell::new(glyph, self.faint, self.paint)
        };
    }

    pub(super) fn house(&mut self) {
        self.plastered();
        if self.colored {
            self.wall.rect(0.0..self.width, 0.0..0.9, self.paint.mix(self.trim, 0.55));
        }
        if self.textured && self.detail > 1.5 {
            self.wall.pattern(
                0.0..self.width,
                0.0..0.9,
                &["_|__", "___|"],
                self.paint.mix(self.trim, 0.1),
            );
        }
        let door = (self.luck >> 4 & 1) as i32;
        for (bay, x) in self.bays() {
            if bay == door {
                self.door(x - 0.7..x + 0.7, 2.6);
            } else {
                self.window(x - 0.7..x + 0.7, 1.3..3.0, bay);
            }
            if self.height > 6.0 {
                self.balcony(x, 4.1, bay + 8);
            }
        }
        if self.luck & 6 == 0 && self.textured && self.detail > 1.0 {
            self.bougainvillea();
        }
        self.corners();
        self.tiled_roof(3.4);
    }

    pub(super) fn shop(&mut self, name: &str) {
        self.plastered();
        for (bay, x) in self.bays() {
            self.arcade(x, bay);
            self.balcony(x, 5.5, bay);
        }
        self.corners();
        if self.luck & 1 == 0 {
            self.tiled_roof(3.8);
        } else {
            let (middle, top) = (self.width * 0.5, self.height);
            let has_balusters = self.textured && self.detail > 1.0;
            let parapet =
                if has_balusters { ('I', self.ink, self.paint).into() } else { self.body };
            // It overlaps the wall, whose own top may end inside a cell.
            self.wall.rect(0.0..self.width, top - 0.5 / self.scale..top + 0.8, parapet);
            self.wall.shape(
                middle - 2.6..middle + 2.6,
                |t| top..top + 0.8 + 1.5 * (1.0 - t * t) * (1.0 - t * t),
                if self.textured { (':', self.faint, self.paint).into() } else { self.body },
                self.line(),
            );
            if has_balusters {
                self.wall.put((middle, top + 1.1), ('*', self.ink));
            }
        }
        self.sign(name, 4.4);
    }

    pub(super) fn tower(&mut self) {
        let (width, height) = (self.width, self.height);
        if !self.colored && self.scale < 0.75 {
            return self.wall.fill(self.body.with_glyph('░'));
        }

        self.wall.fill(self.body);
        if self.detail < 0.75 {
            let storeys: &[&str] = if self.detail > 0.4 { &["[] ", ""] } else { &[": "] };
            self.wall.pattern(
                0.6..width - 0.6,
                0.0..height - 1.5,
                storeys,
                self.paint.mix(self.trim.mix(SHADOW, 0.5), 0.25 + self.detail),
            );
            if self.lamps_on {
                self.wall.set_glow(true);
                let lit: &[&str] = if storeys.len() == 1 {
                    &[":     :   ", "  :     : ", "    :       : ", ":   :     "]
                } else {
                    &["[]    []       ", "", "   []       [] ", "", "      [] []    ", ""]
                };
                self.wall.pattern(0.6..width - 0.6, 0.0..height - 1.5, lit, LAMPLIGHT);
                self.wall.set_glow(false);
            }
        } else {
            let seen = self.wall.visible().1;
            for storey in
                (seen.start / 3.5).max(0.0) as i32..(seen.end.min(height - 1.0) / 3.5) as i32 + 1
            {
                let floor = storey as f32 * 3.5;
                for (bay, x) in self.bays() {
                    match (storey, bay) {
                        (0, 1) => self.door(x - 1.0..x + 1.0, 2.8),
                        _ => self.window(
                            x - 1.1..x + 1.1,
                            floor + 1.0..floor + 2.9,
                            storey * 8 + bay,
                        ),
                    }
                }
            }
        }
        self.corners();
        let middle = width * 0.5;
        self.wall.rect(middle - 3.5..middle + 3.5, height..height + 2.5, self.body);
        if self.luck & 1 == 0 && self.scale > 0.3 {
            self.wall.line((middle, height + 2.5), (middle, height + 7.0), self.ink);
            self.wall.set_glow(true);
            self.wall.put((middle, height + 6.9), ('*', Color::hex(0xFF5040)));
        }
    }

    /// The visible bays: the number of each, and its middle.
    pub(super) fn bays(&self) -> impl Iterator<Item = (i32, f32)> + use<> {
        let (seen, heights) = self.wall.visible();
        let legible = heights.start < self.height
            && self.wall.span(0.0..self.width) * TILE > self.width * LEGIBLE_BAY;
        let end = if legible { (seen.end.min(self.width - 0.1) / TILE) as i32 + 1 } else { 0 };
        let bays = (seen.start.max(0.0) / TILE) as i32..end;
        bays.map(|bay| (bay, (bay as f32 + 0.5) * TILE))
    }

    /// The ink for a shape's outline. With no colours, a line would be a gap in the wall's shade.
    pub(super) fn line(&self) -> Color {
        if self.colored { self.ink } else { Color::TRANSPARENT }
    }

    /// With no colours, a blank doorway would be one with the street.
    fn opening(&self, color: Color) -> Cell {
        if self.colored { color.into() } else { Cell::new('░', Color::WHITE, color) }
    }

    pub(super) fn corners(&mut self) {
        if self.colored && self.detail > 0.6 {
            self.wall.outline(self.ink);
        } else if !self.colored && self.wall.span(0.0..self.width) > 10.0 {
            self.wall.line((0.0, 0.0), (0.0, self.height), self.ink);
            self.wall.line((0.0, self.height), (self.width, self.height), self.ink);
        }
    }

    fn plastered(&mut self) {
        self.wall.fill(self.body);
        if self.textured && self.detail > TEXTURE_FROM {
            match self.luck >> 8 & 3 {
                0 | 1 => self.wall.bricks(0.0..self.width, 0.0..self.height, 0.22, self.faint),
                2 => self.wall.pattern(0.0..self.width, 0.0..self.height, &ADOBE, self.faint),
                _ => self.wall.pattern(0.0..self.width, 0.0..self.height, &PLASTER, self.faint),
            }
        }
    }

    fn bougainvillea(&mut self) {
        let (top, leaves) = (self.height, Color::hex(0xA82868));
        for (x, drop) in [(0.0, 1.5), (0.8, 0.9), (1.6, 0.6)] {
            self.wall.oval(x..x + 1.1, top - drop..top, leaves, Color::TRANSPARENT);
            self.wall.pattern(
                x..x + 1.1,
                top - drop..top,
                &["*&@ %*", "@ %*& ", "&* *@%"],
                Color::hex(0xFFA8D0),
            );
        }
    }

    pub(super) fn tiled_roof(&mut self, rise: f32) {
        let (clay, shine) = (Color::hex(0xB04828), Color::hex(0xF09860));
        let shine = if self.textured { clay.mix(shine, self.detail * 0.8) } else { shine };
        let (tiles, ridge) =
            if self.colored { ("^", Color::hex(0x803020)) } else { ("≡", Color::TRANSPARENT) };
        self.wall.roof(Metres(rise), &[tiles], (shine, clay), ridge);
        if self.colored && self.detail > 1.2 {
            let half = (0.5 / self.scale).clamp(0.15, 0.5);
            let eaves = self.height - half..self.height + half;
            self.wall.pattern(0.0..self.width, eaves, &["u"], (shine, Color::hex(0x883420)));
        }
    }

    fn sign(&mut self, name: &str, height: f32) {
        let (across, rows) = (0.5..self.width - 0.5, (0.5 / self.scale).max(0.45));
        let letters = Color::hex(0xFFF4D0);
        // Signs ignore the shade, so that they always read.
        self.wall.set_glow(true);
        let is_legible = self.wall.span(across.clone()) + 0.5 >= name.chars().count() as f32;
        if is_legible {
            let ink =
                if self.scale > 2.8 { letters.mix(self.trim, 0.4) } else { Color::TRANSPARENT };
            if self.colored {
                self.wall.frame(across.clone(), height - rows..height + rows, self.trim, ink);
            }
            self.wall.text(across, height, name, (letters, self.trim));
        } else if self.textured {
            self.wall.set_glow(self.lamps_on);
            self.wall.rect(across, height - 0.45..height + 0.45, self.trim);
        }
        self.wall.set_glow(false);
    }

    fn arcade(&mut self, x: f32, bay: i32) {
        let inside =
            if self.lamps_on { Color::hex(0x904818) } else { SHADOW.mix(self.paint, 0.15) };
        let lined = self.textured && self.detail > 1.2;
        let rim = if lined { paler(self.paint, 0.5) } else { Color::TRANSPARENT };
        self.wall.set_glow(self.lamps_on);
        self.wall.arch(x - 1.35..x + 1.35, 0.0..3.5, self.opening(inside), rim);
        let luck = hash(self.luck as i32, bay) as usize;
        let goods =
            [&["(@)o", "===="], &["!i|! ", "====="], &["[][|]", "====="], &["*%*&", "\\__/"]]
                [luck & 3];
        let color = Color::hex([0xFFD060, 0xFFA880, 0xC0F098, 0xFFF0D0][luck >> 2 & 3]);
        if self.detail > if self.textured { 1.0 } else { 2.0 } {
            self.wall.pattern(x - 0.95..x + 0.95, 0.0..2.1, goods, color);
        }
        if self.detail > 2.5 {
            self.wall.line((x, 2.8), (x, 3.4), self.faint);
            self.wall.text(x - 0.5..x + 0.5, 2.7, "/o\\", LAMPLIGHT);
        }
        self.wall.set_glow(false);
        if self.textured && self.detail > 2.0 {
            let (stone, pier) = (paler(self.paint, 0.6), x + TILE * 0.5);
            for across in [pier - 0.42..pier, pier - TILE..pier - TILE + 0.42] {
                self.wall.rect(across.clone(), 0.0..2.1, ('|', self.faint, stone));
                self.wall.rect(across, 1.95..2.3, ('=', self.ink, stone));
            }
        }
    }

    pub(super) fn door(&mut self, across: Range<f32>, height: f32) {
        let middle = (across.start + across.end) * 0.5;
        let planks = Cell::new(':', paler(self.trim, 0.25), self.trim);
        let planks = if self.colored { planks } else { self.opening(self.trim) };
        let frame = if self.colored && self.detail * height > 4.0 {
            Color::hex(0xF8E8C8)
        } else {
            Color::TRANSPARENT
        };
        self.wall.arch(across, 0.0..height, planks, frame);
        if self.detail * height > 5.0 {
            self.wall.line((middle, 0.0), (middle, height - 0.2), Color::hex(0xF8E8C8));
            self.wall.put((middle + 0.25, 1.1), ('o', LAMPLIGHT));
        }
    }

    fn window(&mut self, across: Range<f32>, up: Range<f32>, number: i32) {
        let lit = self.lamps_on && hash(self.luck as i32, number) % 5 < 3;
        let (glass, bars) = if lit {
            (LAMPLIGHT, Color::hex(0x985020))
        } else {
            (Color::hex(0x283850), Color::hex(0xC8D8E0))
        };
        let (rows, middle) = (self.detail * (up.end - up.start), (up.start + up.end) * 0.5);
        let center = (across.start + across.end) * 0.5;
        if rows > 4.0 && self.colored {
            let shutters = ('=', paler(self.trim, 0.35), self.trim);
            self.wall.rect(across.start - 0.45..across.end + 0.45, up.clone(), shutters);
            let (lintel, stone) =
                (up.end..up.end + (1.0 / self.scale).max(0.2), paler(self.paint, 0.6));
            self.wall.pattern(
                across.start - 0.2..across.end + 0.2,
                lintel,
                &["\\|/"],
                (self.faint, stone),
            );
        }
        self.wall.set_glow(lit);
        if !self.colored && rows < 4.0 {
            self.wall.rect(across, up, (if lit { '+' } else { ' ' }, bars, glass));
        } else if rows < 1.5 {
            let glass = if lit { glass } else { self.paint.mix(glass, 0.4 + rows * 0.4) };
            self.wall.rect(across, up, glass);
        } else if rows < 4.0 {
            self.wall.rect(across, up, ('+', bars, glass));
        } else {
            let rim = if self.colored { bars } else { Color::TRANSPARENT };
            self.wall.frame(across.clone(), up.clone(), glass, rim);
            let (inset, gleam) = (0.6 / self.scale, paler(glass, 0.35));
            let gleam = if self.textured { gleam } else { Color::TRANSPARENT };
            self.wall.pattern(
                across.start + inset..across.end - inset,
                up.start + inset..up.end - inset,
                &["//    ", "/    /", "    //", "   // ", "  //  ", " //   "],
                gleam,
            );
            self.wall.line((across.start, middle), (across.end, middle), bars);
            self.wall.line((center, up.start), (center, up.end), bars);
            self.wall.put((center, middle), ('+', bars));
        }
        self.wall.set_glow(false);
    }

    /// A tall window with an iron railing, and flowers if the household keeps them.
    fn balcony(&mut self, x: f32, floor: f32, number: i32) {
        self.window(x - 0.6..x + 0.6, floor + 0.4..floor + 2.3, number);
        if self.detail > if self.textured { 1.2 } else { 2.5 } {
            let across = x - 1.2..x + 1.2;
            self.wall.rect(across.clone(), floor..floor + 0.85, ('╫', self.ink, self.paint));
            if hash(number, self.luck as i32) & 1 == 0 {
                let pots = floor + 0.85..floor + 0.85 + (1.0 / self.scale).max(0.2);
                self.wall.pattern(across, pots, &["*%*  "], Color::hex(0xE02868));
            }
        }
    }
}
