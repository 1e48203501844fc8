//! Blocks of houses, shops and towers, and parks.

use super::{Building, Design, MARGIN, PITCH, Plan, Prop, Quarter, Surface, TILE, corners};
use crate::hosts::HOSTS;
use crate::things::Kind;
use glyphic::prelude::*;
use glyphic::scene::tiles::Tile;

/// Limewash for walls, each with a colour for its doors and signs.
pub(super) const PAINTS: [[u32; 2]; 8] = [
    [0xF0B840, 0x9C2C20],
    [0x50B8B0, 0x1C4878],
    [0xE87868, 0x20605C],
    [0xF4E8D0, 0x2858A0],
    [0x78A0E0, 0x8C2838],
    [0xF098A8, 0x583080],
    [0xA8C868, 0x80381C],
    [0xE89048, 0x28603C],
];
const GLASS: [[u32; 2]; 4] =
    [[0x7CA0D8, 0x203868], [0xF0E8E0, 0x484868], [0x68B0C0, 0x184050], [0xD88870, 0x482840]];
const TRADES: [&str; 18] = [
    "LIBROS",
    "FARMACIA",
    "HELADOS",
    "DULCES",
    "FLORES",
    "BODEGA",
    "ZAPATOS",
    "FRUTAS",
    "CORREO",
    "HOTEL",
    "EMPANADAS",
    "CINE",
    "TANGO",
    "RELOJES",
    "BARBERO",
    "QUESOS",
    "RADIO",
    "MATE",
];

impl Plan {
    pub(super) fn build_blocks(&mut self) {
        let middle = self.blocks / 2;
        // The errand's three shops lie on three sides of the old town.
        let flip = if self.rng.chance(0.5) { 1 } else { -1 };
        let shops =
            [(-3, flip), (self.rng.range(-2..0), 3 * flip), (self.rng.range(1..3), 2 * flip)];
        let blocks = self.blocks;
        for at in (0..blocks * blocks).map(|index| Point::new(index % blocks, index / blocks)) {
            let offset = (at.x - middle, at.y - middle);
            let ring = offset.0.abs().max(offset.1.abs());
            if ring <= 1 {
                continue;
            }
            let block = Rect::new(MARGIN + at.x * PITCH + 3, MARGIN + at.y * PITCH + 3, 8, 8);
            let mut quarter = self.surround(block);
            let host = shops.iter().position(|&shop| shop == offset).map(|index| index + 1);
            match self.rng.range(0..12) {
                0 if host.is_none() => self.plant_park(block, &mut quarter),
                1..6 if ring >= 4 => self.build_towers(block),
                _ => self.build_houses(block, host, &mut quarter),
            }
            self.quarters.push(quarter);
        }
        let side = self.map.size().width;
        for along in (0..side).step_by(2) {
            for across in [0, side - 2] {
                self.build_house(Rect::new(along, across, 2, 2));
                self.build_house(Rect::new(across, along, 2, 2));
            }
        }
    }

    fn build_houses(&mut self, block: Rect, host: Option<usize>, quarter: &mut Quarter) {
        let cuts = [[0, 3, 5, 8], [0, 2, 5, 8], [0, 3, 6, 8]];
        let [xs, ys] =
            [(); 2].map(|()| cuts[if host.is_some() { 1 } else { self.rng.range(0..3_usize) }]);
        for lot in lots(&xs, &ys).into_iter().map(|lot| lot.offset(block.origin())) {
            if self.rng.chance(0.4) { self.build_any_shop(lot) } else { self.build_house(lot) }
        }
        if let Some(host) = host {
            // The shop is on the side that looks toward the old town, and no tree hides its sign.
            let north = block.y > self.old_town.y + PITCH;
            let lot = Rect::new(block.x + 2, block.y + if north { 0 } else { 5 }, 3, 3);
            self.build_shop(lot, HOSTS[host].place, host * 2);
            quarter.props.retain(|prop| !matches!(prop.kind, Kind::Tree(_)));
            let door = Point::new(lot.x + 1, if north { block.y - 1 } else { block.bottom() });
            self.hosts[host] = self.map.center_of(door) + vec2(0.0, if north { 1.0 } else { -1.0 });
        } else if self.rng.chance(0.4) {
            let along = (self.rng.range(1..7) as f32 + 0.5) * TILE;
            let position = corners(block, 0.0)[0] + vec2(-0.7, along);
            quarter.props.push(Prop { kind: Kind::Stall(self.rng.range(0..8_u8)), position });
        }
    }

    pub(super) fn build_house(&mut self, lot: Rect) {
        let paint = self.next_paint();
        let height = if self.rng.chance(0.45) { 7.0 } else { 4.2 };
        let building = self.painted(Design::House, PAINTS[paint]);
        self.raise(lot, building, height, 3.4);
    }

    pub(super) fn build_any_shop(&mut self, lot: Rect) {
        // Names go in turn, so that neighbours never share one.
        let (name, paint) = (TRADES[self.buildings.len() % TRADES.len()], self.next_paint());
        self.build_shop(lot, name, paint);
    }

    pub(super) fn build_shop(&mut self, lot: Rect, name: &'static str, paint: usize) {
        let building = self.painted(Design::Shop(name), PAINTS[paint % PAINTS.len()]);
        self.raise(lot, building, 8.6, 3.8);
    }

    fn build_towers(&mut self, block: Rect) {
        for (index, lot) in lots(&[0, 4, 8], &[0, 4, 8]).into_iter().enumerate() {
            let lot = lot.offset(block.origin());
            if index > 0 && self.rng.chance(0.6) {
                self.build_any_shop(lot);
                continue;
            }
            let (glass, storeys) = (GLASS[self.rng.range(0..GLASS.len())], self.rng.range(10..21));
            let building = self.painted(Design::Tower, glass);
            self.raise(lot, building, storeys as f32 * 3.5, 7.0);
        }
    }

    fn plant_park(&mut self, block: Rect, quarter: &mut Quarter) {
        self.map.fill(block, Tile::ground(Surface::Grass));
        self.map.fill(Rect::new(block.x + 3, block.y, 2, 8), Tile::ground(Surface::Cobbles));
        self.map.fill(Rect::new(block.x, block.y + 3, 8, 2), Tile::ground(Surface::Cobbles));
        quarter.props.push(Prop { kind: Kind::Fountain, position: quarter.center });
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::NEG_ONE] {
            let tree = Kind::Tree(self.rng.range(0..3_u8));
            let places = [
                (Kind::Palm, vec2(6.0, 11.0)),
                (tree, vec2(10.5, 7.0)),
                (Kind::Bench, vec2(4.6, 4.6)),
            ];
            let props = places
                .map(|(kind, place)| Prop { kind, position: quarter.center + place * corner });
            quarter.props.extend(props);
        }
    }

    /// Paints go nearly in turn, so that neighbours seldom share one.
    fn next_paint(&mut self) -> usize {
        (self.buildings.len() * 2 + self.rng.range(0..2_usize)) % PAINTS.len()
    }

    pub(super) fn painted(&mut self, design: Design, [paint, trim]: [u32; 2]) -> Building {
        Building { design, paint: Color::hex(paint), trim: Color::hex(trim), luck: self.rng.bits() }
    }
}

/// The rectangles between cuts across and down.
pub(super) fn lots(xs: &[i32], ys: &[i32]) -> Vec<Rect> {
    let mut lots = Vec::new();
    for y in ys.windows(2) {
        lots.extend(xs.windows(2).map(|x| Rect::new(x[0], y[0], x[1] - x[0], y[1] - y[0])));
    }
    lots
}
