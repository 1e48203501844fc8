//! Houses, shops and towers.

use super::{Look, paler};
use crate::plan::{Building, TILE};
use glyphic::math::hash;
use glyphic::prelude::*;
use glyphic::scene::raycast::Wall;
use std::ops::Range;

pub(super) const LAMPLIGHT: Color = Color::hex(0xFFC858);
pub(super) const SHADOW: Color = Color::hex(0x38242C);
const PLASTER: [&str; 4] = [". :  .' ,  .", " ,  . : .  '", "' .  ,  : . ", "  : ' .  , ."];
const ADOBE: [&str; 3] = ["~-  .  ~~-   ", "   ~~-   .  -", " .    -~   ~ "];

/// One side of a building, with the colours that it is drawn in.
pub(super) struct Facade<'a, 'w> {
    pub(super) wall: &'a mut Wall<'w>,
    pub(super) width: f32,
    pub(super) height: f32,
    /// Rows to a metre.
    pub(super) scale: f32,
    pub(super) paint: Color,
    pub(super) trim: Color,
    /// For outlines, and for texture that should stand out less.
    pub(super) ink: Color,
    pub(super) faint: Color,
    pub(super) lamps_on: bool,
    luck: u32,
    /// Without colour, plain walls are left blank so that the lines on them read.
    pub(super) textured: bool,
    colored: bool,
}

impl<'a, 'w> Facade<'a, 'w> {
    pub(super) fn new(wall: &'a mut Wall<'w>, building: Building, look: &Look) -> Self {
        let own = building.paint;
        let (paint, ink, faint) = match look.hour.is_dark() {
            true => (own.scaled(0.6), own.scaled(1.8), own.scaled(1.25)),
            false => (own, own.mix(SHADOW, 0.78), own.mix(SHADOW, 0.36)),
        };
        Self {
            width: wall.width().0,
            height: wall.height().0,
            scale: wall.scale(),
            paint,
            trim: building.trim,
            ink,
            faint,
            lamps_on: look.hour.lamps_on(),
            luck: building.luck,
            textured: look.colors > ColorDepth::Ansi16,
            colored: look.colors > ColorDepth::None,
            wall,
        }
    }

    pub(super) fn house(&mut self) {
        self.plastered();
        self.wall.rect(0.0..self.width, 0.0..0.9, self.paint.mix(self.trim, 0.55));
        if self.scale > 1.0 {
            self.wall.pattern(
                0.0..self.width,
                0.0..0.9,
                &["_|__", "___|"],
                self.paint.mix(self.trim, 0.1),
            );
        }
        let door = (self.luck >> 4 & 1) as i32;
        for (bay, x) in self.bays() {
            match bay == door {
                true => self.door(x - 0.7..x + 0.7, 2.6),
                false => self.window(x - 0.7..x + 0.7, 1.3..3.0, bay),
            }
            if self.height > 6.0 {
                self.balcony(x, 4.1, bay + 8);
            }
        }
        if self.luck & 6 == 0 {
            self.bougainvillea();
        }
        self.wall.outline(self.ink);
        self.tiled_roof(3.4);
    }

    pub(super) fn shop(&mut self, name: &str) {
        self.plastered();
        for (bay, x) in self.bays() {
            self.arcade(x, bay);
            self.balcony(x, 5.5, bay);
        }
        self.wall.outline(self.ink);
        if self.luck & 1 == 0 {
            self.tiled_roof(3.8);
        } else {
            let (middle, top) = (self.width * 0.5, self.height);
            self.wall.pattern(0.0..self.width, top..top + 0.8, &["I"], (self.ink, self.paint));
            self.wall.line((0.0, top + 0.9), (self.width, top + 0.9), self.ink);
            self.wall.shape(
                middle - 2.6..middle + 2.6,
                |t| top..top + 0.8 + 1.5 * (1.0 - t * t) * (1.0 - t * t),
                (if self.textured { ':' } else { ' ' }, self.faint, self.paint),
                self.ink,
            );
            self.wall.put((middle, top + 1.1), ('*', self.ink));
        }
        self.sign(name, 4.4);
    }

    pub(super) fn tower(&mut self) {
        let (width, height) = (self.width, self.height);
        self.wall.fill(self.paint);
        if self.scale < 0.3 && !self.colored {
            return self.wall.outline(self.ink);
        } else if self.scale < 0.75 {
            let storeys: &[&str] = if self.scale > 0.4 { &["[#] ", "____"] } else { &["## "] };
            self.wall.pattern(
                0.6..width - 0.6,
                0.0..height - 1.5,
                storeys,
                self.trim.mix(self.ink, 0.5),
            );
            if self.lamps_on {
                self.wall.set_glow(true);
                let lit: &[&str] = match storeys.len() {
                    1 => &[
                        "##    ##       ",
                        "   ##       ## ",
                        "      ## ##    ",
                        "##          ",
                        "   ## ##    ## ",
                    ],
                    _ => &[
                        "###     ###         ",
                        "",
                        "    ###         ### ",
                        "",
                        "        ### ### ",
                        "",
                    ],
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
        self.wall.outline(self.ink);
        let middle = width * 0.5;
        self.wall.frame(middle - 3.5..middle + 3.5, height..height + 2.5, self.paint, self.ink);
        if self.luck & 1 == 0 {
            self.wall.line((middle, height + 2.5), (middle, height + 7.0), self.ink);
            self.wall.set_glow(true);
            self.wall.put((middle, height + 6.9), ('*', Color::hex(0xFF5040)));
        }
    }

    /// The visible bays: the number of each, and its middle.
    pub(super) fn bays(&self) -> impl Iterator<Item = (i32, f32)> + use<> {
        let (seen, heights) = self.wall.visible();
        // Bays of under two columns would be confetti.
        let legible = heights.start < self.height
            && self.wall.span(0.0..self.width) * TILE > self.width * 1.8;
        let end = if legible { (seen.end.min(self.width - 0.1) / TILE) as i32 + 1 } else { 0 };
        let bays = (seen.start.max(0.0) / TILE) as i32..end;
        bays.map(|bay| (bay, (bay as f32 + 0.5) * TILE))
    }

    fn plastered(&mut self) {
        self.wall.fill(self.paint);
        if self.scale > if self.textured { 1.0 } else { 3.0 } {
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
        let tiles = (Color::hex(0xF09860), Color::hex(0xB04828));
        self.wall.roof(Metres(rise), &["^"], tiles, Color::hex(0x803020));
        let eaves =
            self.height - (0.5 / self.scale).min(0.5)..self.height + (0.5 / self.scale).min(0.5);
        self.wall.pattern(0.0..self.width, eaves, &["u"], (tiles.0, Color::hex(0x883420)));
    }

    fn sign(&mut self, name: &str, height: f32) {
        let (across, rows) = (0.5..self.width - 0.5, (0.5 / self.scale).max(0.45));
        let letters = Color::hex(0xFFF4D0);
        // Signs ignore the shade, so that they always read.
        self.wall.set_glow(true);
        if self.scale > 0.3 {
            let ink =
                if self.scale > 2.8 { letters.mix(self.trim, 0.4) } else { Color::TRANSPARENT };
            self.wall.frame(across.clone(), height - rows..height + rows, self.trim, ink);
        }
        self.wall.text(across, height, name, (letters, self.trim));
    }

    fn arcade(&mut self, x: f32, bay: i32) {
        let inside =
            if self.lamps_on { Color::hex(0x904818) } else { SHADOW.mix(self.paint, 0.15) };
        let lined = self.scale > 0.8 || !self.colored;
        let rim = if lined { paler(self.paint, 0.5) } else { Color::TRANSPARENT };
        self.wall.set_glow(self.lamps_on);
        self.wall.arch(x - 1.35..x + 1.35, 0.0..3.5, inside, rim);
        let luck = hash(self.luck as i32, bay) as usize;
        let goods =
            [&["(@)o", "===="], &["!i|! ", "====="], &["[][|]", "====="], &["*%*&", "\\__/"]]
                [luck & 3];
        let color = Color::hex([0xFFD060, 0xFFA880, 0xC0F098, 0xFFF0D0][luck >> 2 & 3]);
        if self.scale > 0.8 || (self.colored && self.scale > 0.45) {
            self.wall.pattern(x - 0.95..x + 0.95, 0.0..2.1, goods, color);
        }
        if self.scale > 2.5 {
            self.wall.line((x, 2.8), (x, 3.4), self.faint);
            self.wall.text(x - 0.5..x + 0.5, 2.7, "/o\\", LAMPLIGHT);
        }
        self.wall.set_glow(false);
        if self.scale > 2.0 {
            let (stone, pier) = (paler(self.paint, 0.6), x + TILE * 0.5);
            for across in [pier - 0.42..pier, pier - TILE..pier - TILE + 0.42] {
                self.wall.rect(across.clone(), 0.0..2.1, ('|', self.faint, stone));
                self.wall.rect(across, 1.95..2.3, ('=', self.ink, stone));
            }
        }
    }

    pub(super) fn door(&mut self, across: Range<f32>, height: f32) {
        let middle = (across.start + across.end) * 0.5;
        let planks = (':', paler(self.trim, 0.25), self.trim);
        let frame =
            if self.scale * height > 2.5 { Color::hex(0xF8E8C8) } else { Color::TRANSPARENT };
        self.wall.arch(across, 0.0..height, planks, frame);
        if self.scale * height > 5.0 {
            self.wall.line((middle, 0.0), (middle, height - 0.2), frame);
            self.wall.put((middle + 0.25, 1.1), ('o', LAMPLIGHT));
        }
    }

    fn window(&mut self, across: Range<f32>, up: Range<f32>, number: i32) {
        let lit = self.lamps_on && hash(self.luck as i32, number) % 5 < 3;
        let (glass, bars) = match lit {
            true => (LAMPLIGHT, Color::hex(0x985020)),
            false => (Color::hex(0x283850), Color::hex(0xC8D8E0)),
        };
        let (rows, middle) = (self.scale * (up.end - up.start), (up.start + up.end) * 0.5);
        let center = (across.start + across.end) * 0.5;
        if rows > 4.0 {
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
        if rows < 1.0 {
            self.wall.put((center, middle), ('#', if lit { glass } else { self.ink }));
        } else if rows < 4.0 {
            self.wall.rect(across, up, ('+', bars, glass));
        } else {
            self.wall.frame(across.clone(), up.clone(), glass, bars);
            let (inset, gleam) = (0.6 / self.scale, paler(glass, 0.35));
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
        if self.scale > 1.0 {
            let across = x - 1.2..x + 1.2;
            self.wall.rect(across.clone(), floor..floor + 0.85, ('╫', self.ink, self.paint));
            if hash(number, self.luck as i32) & 1 == 0 {
                let pots = floor + 0.85..floor + 0.85 + (1.0 / self.scale).max(0.2);
                self.wall.pattern(across, pots, &["*%*  "], Color::hex(0xE02868));
            }
        }
    }
}
