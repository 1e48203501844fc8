//! The old town: the plaza, the cathedral and the one road out. Its layout is the same for every
//! seed, so that the opening view always is a good one.

use super::blocks::lots;
use super::{Design, Plan, Prop, Surface, TILE};
use crate::things::{Kind, Mover};
use glyphic::prelude::*;
use glyphic::scene::tiles::Tile;

// In tiles from the old town's corner.
const CUTS_X: [i32; 12] = [0, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 32];
const CUTS_Y: [i32; 12] = [0, 3, 6, 9, 12, 14, 17, 19, 22, 25, 28, 32];
const PLAZA: Rect = Rect::new(8, 9, 15, 13);
const ROAD_OUT: Rect = Rect::new(0, 14, 8, 3);
const LAWNS: [Rect; 4] = [
    Rect::new(10, 11, 4, 2),
    Rect::new(17, 11, 3, 2),
    Rect::new(10, 19, 4, 2),
    Rect::new(17, 19, 3, 2),
];
const STONE: [u32; 2] = [0xF8E4B8, 0xB86838];

// In metres from the fountain, with the cathedral toward +x.
const START: Vec2 = vec2(-15.0, 3.6);
const PROPS: [(Kind, f32, f32); 21] = [
    (Kind::Fountain, 0.0, 0.0),
    (Kind::Palm, 8.0, -11.6),
    (Kind::Palm, 12.0, 17.8),
    (Kind::Palm, 5.0, 18.4),
    (Kind::Palm, -9.0, -12.0),
    (Kind::Palm, -9.0, 14.0),
    (Kind::Palm, -16.0, -12.0),
    (Kind::Palm, -16.0, 14.0),
    (Kind::Tree(0), -22.5, -15.0),
    (Kind::Tree(0), -22.5, 15.0),
    (Kind::Lamp, -2.5, 11.0),
    (Kind::Lamp, -5.5, -7.0),
    (Kind::Lamp, 16.0, -9.6),
    (Kind::Lamp, 16.0, 9.6),
    (Kind::Lamp, -19.0, -6.5),
    (Kind::Lamp, -19.0, 10.0),
    (Kind::Bench, -1.5, 12.6),
    (Kind::Bench, -5.0, -9.0),
    (Kind::Bench, -12.0, -8.0),
    (Kind::Bench, -13.0, 11.5),
    (Kind::Stall(0), -6.0, 18.5),
];

impl Plan {
    /// The middle of the plaza.
    pub(crate) fn fountain(&self) -> Vec2 {
        (Vec2::from(self.old_town) + 15.5) * TILE
    }

    /// Where the player starts.
    pub(crate) fn start(&self) -> Vec2 {
        self.fountain() + START
    }

    pub(super) fn build_old_town(&mut self) {
        let (corner, fountain) = (self.old_town, self.fountain());
        let mut quarter = self.surround(Rect::at(corner, (32, 32)));
        let mouth = corner.y as f32 * TILE + 14.0 * TILE..(corner.y + 17) as f32 * TILE;
        quarter
            .props
            .retain(|prop| prop.position.x > fountain.x || !mouth.contains(&prop.position.y));
        for lot in lots(&CUTS_X, &CUTS_Y) {
            let touches = |area: Rect| !lot.intersect(area.inset(-1, -1)).is_empty();
            if touches(PLAZA) || self.rng.chance(0.25) {
                self.build_any_shop(lot.offset(corner))
            } else {
                self.build_house(lot.offset(corner))
            }
        }
        self.build_shop(Rect::new(23, 19, 3, 3).offset(corner), "PANADERÍA", 1);
        self.build_shop(Rect::new(23, 9, 3, 3).offset(corner), "CAFÉ SOL", 2);
        self.map.fill(PLAZA.offset(corner), Tile::ground(Surface::Plaza));
        self.map.fill(ROAD_OUT.offset(corner), Tile::ground(Surface::Cobbles));
        for lawn in LAWNS {
            self.map.fill(lawn.offset(corner), Tile::ground(Surface::Grass));
        }
        self.build_cathedral();

        let props = PROPS.map(|(kind, x, y)| Prop { kind, position: fountain + vec2(x, y) });
        quarter.props.extend(props);
        self.hosts[0] = fountain + vec2(-6.0, 5.1);
        // Two who are in the opening view, and a crowd that may be.
        for (outfit, start, reach) in [(8, 0.96, 4.4), (13, 0.66, 8.0)] {
            let outfit = outfit + 2 * self.rng.range(0..100_u8);
            quarter.movers.push(Mover::new(
                Kind::Person(outfit),
                [fountain - reach, fountain + reach],
                start,
                0.8,
            ));
        }
        for index in 0..13 {
            let reach = vec2(self.rng.range(17.5..21.0), [6.4, 17.0, 21.0, 20.0, 16.3][index % 5]);
            let stroller = self.stroller([fountain - reach, fountain + reach], index % 2 == 0);
            if stroller.position.distance(self.start()) > 10.0 {
                quarter.movers.push(stroller);
            }
        }
        self.quarters.push(quarter);
    }

    fn build_cathedral(&mut self) {
        let parts = [
            (Design::Nave, Rect::new(24, 12, 5, 7), 11.0, 5.0),
            (Design::CathedralFront, Rect::new(22, 14, 2, 3), 12.5, 7.5),
            (Design::BellTower, Rect::new(22, 12, 2, 2), 18.0, 9.0),
            (Design::BellTower, Rect::new(22, 17, 2, 2), 18.0, 9.0),
        ];
        for (design, lot, height, crown) in parts {
            let building = self.painted(design, STONE);
            self.raise(lot.offset(self.old_town), building, height, crown);
        }
    }
}
