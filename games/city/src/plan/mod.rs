//! The city as it is generated from a seed: tiles, buildings, and what stands and moves among them.

mod blocks;
mod plaza;
mod streets;

use crate::things::{Kind, Mover};
use glyphic::prelude::*;
use glyphic::scene::tiles::{Routes, Tile, TileMap};

/// The side of a tile: a lane of a road, a pavement, or one bay of a house.
pub(crate) const TILE: f32 = 3.5;
/// The tiles from one street to the next: two of road, a pavement, eight of houses, a pavement.
const PITCH: i32 = 12;
/// The tiles around the outermost road: a row of houses and their pavement.
const MARGIN: i32 = 3;

/// The way that a road runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Axis {
    X,
    Y,
}

/// What a tile is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surface {
    /// An index into [`Plan::buildings`].
    Building(u16),
    Plaza,
    Cobbles,
    Grass,
    /// On each axis, the side that has a kerb: -1, 1, or 0 for neither.
    Pavement(i8, i8),
    Road {
        axis: Axis,
        ring: bool,
    },
    Crossing(Axis),
    Junction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Design {
    House,
    Shop(&'static str),
    Tower,
    BellTower,
    CathedralFront,
    Nave,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Building {
    pub(crate) design: Design,
    pub(crate) paint: Color,
    pub(crate) trim: Color,
    /// Random bits for the smaller choices.
    pub(crate) luck: u32,
}

/// Something that stays where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prop {
    pub(crate) kind: Kind,
    pub(crate) position: Vec2,
}

/// A block with all that is on and around it, so that what is far away can be skipped at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Quarter {
    pub(crate) center: Vec2,
    pub(crate) radius: f32,
    pub(crate) props: Vec<Prop>,
    pub(crate) movers: Vec<Mover>,
}

/// A city before anyone walks in it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) map: TileMap<Surface>,
    pub(crate) buildings: Vec<Building>,
    pub(crate) quarters: Vec<Quarter>,
    /// The corner of the great block that holds the plaza.
    pub(crate) old_town: Point,
    /// Where each person of the errand stands.
    pub(crate) hosts: [Vec2; 4],
    blocks: i32,
    rng: Rng,
}

impl Plan {
    /// The number of blocks along a side of the usual city.
    pub const BLOCKS: i32 = 11;

    /// Generates a city with an odd number of `blocks` along a side, from 9 to 63.
    ///
    /// It fails if someone whom the errand needs cannot be reached on foot.
    pub fn generate(seed: u64, blocks: i32) -> glyphic::Result<Self> {
        if !(9..=63).contains(&blocks) || blocks % 2 == 0 {
            return Err(glyphic::Error::usage("--blocks takes an odd number from 9 to 63"));
        }
        let side = blocks * PITCH + 2 + MARGIN * 2;
        let corner = MARGIN + (blocks / 2 - 1) * PITCH + 3;
        let mut plan = Self {
            map: TileMap::new((side, side), Metres(TILE), Tile::ground(Surface::Junction))?,
            buildings: Vec::new(),
            quarters: Vec::new(),
            old_town: Point::new(corner, corner),
            hosts: [Vec2::ZERO; 4],
            blocks,
            rng: Rng::new(seed),
        };
        plan.lay_streets();
        plan.build_blocks();
        plan.build_old_town();
        plan.check_routes()?;
        Ok(plan)
    }

    /// The size, in tiles.
    pub fn size(&self) -> Size {
        self.map.size()
    }

    /// The number of tiles from the start to each person of the errand, by pavements and crossings.
    pub fn distances(&self) -> [Option<u32>; 4] {
        let routes = self.footpaths_to(self.start());
        self.hosts.map(|host| routes.steps_from(self.map.tile_at(host)))
    }

    /// The ways to a place for someone who keeps off the road and walks around what is in the way.
    pub(crate) fn footpaths_to(&self, goal: Vec2) -> Routes {
        let width = self.map.size().width;
        let mut taken = vec![false; self.map.size().area()];
        for quarter in &self.quarters {
            for prop in quarter.props.iter().filter(|prop| prop.kind.fills_its_tile()) {
                let reach = Vec2::splat(prop.kind.radius());
                let (low, high) = (
                    self.map.tile_at(prop.position - reach),
                    self.map.tile_at(prop.position + reach),
                );
                for y in low.y..=high.y {
                    taken[(y * width + low.x) as usize..=(y * width + high.x) as usize].fill(true);
                }
            }
        }
        self.map.routes_where(self.map.tile_at(goal), |at, tile| {
            let road = matches!(tile.material(), Surface::Road { .. } | Surface::Junction);
            tile.is_open() && !road && !taken[(at.y * width + at.x) as usize]
        })
    }

    fn check_routes(&self) -> glyphic::Result<()> {
        match self.distances().iter().position(Option::is_none) {
            None => Ok(()),
            Some(host) => Err(glyphic::Error::new(format_args!(
                "this seed's city has no way from the plaza to {}",
                crate::hosts::name_in(crate::hosts::HOSTS[host].hint)
            ))),
        }
    }

    /// Puts up a building, with room above it for a roof or a gable.
    fn raise(&mut self, lot: Rect, building: Building, height: f32, crown: f32) {
        let surface = Surface::Building(self.buildings.len() as u16);
        self.buildings.push(building);
        self.map.fill(lot, Tile::wall(Metres(height), surface).with_crown(Metres(crown)));
    }
}

/// A rectangle of tiles as its two corners in metres, grown by `by` metres all round.
fn corners(tiles: Rect, by: f32) -> [Vec2; 2] {
    let far = Point::new(tiles.right(), tiles.bottom());
    [Vec2::from(tiles.origin()) * TILE - by, Vec2::from(far) * TILE + by]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_road_fails_loudly() {
        let mut plan = Plan::generate(0, Plan::BLOCKS).unwrap();
        let gate = Rect::at(plan.old_town + (3, 14), (1, 3));
        plan.map.fill(gate, Tile::wall(Metres(3.0), Surface::Building(0)));
        let message = plan.check_routes().unwrap_err().to_string();
        assert!(message.contains("no way from the plaza to Don Tito"), "{message}");
    }
}
