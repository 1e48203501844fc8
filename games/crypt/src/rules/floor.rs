//! One floor: its tiles, what is on them, and what the hero has seen.

use super::monsters::Actor;
use super::{Item, Monster, Species};
use glyphic::Turns;
use glyphic::map::{Lamp, Lighting, Map, Sight};
use glyphic::prelude::*;
use serde::{Deserialize, Serialize};

/// How far the hero's torch shines, and how far away a lit tile can be seen.
const TORCH: f32 = 7.5;
const EYESIGHT: i32 = 14;
/// A tile with less light than this is dark.
const GLOOM: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tile {
    Wall,
    Floor,
    Bones,
    Blood,
    Moss,
    Carpet,
    Door,
    Doorway,
    Water,
    Lava,
    Fungus,
    Crystal,
    Brazier,
    Tomb,
    Stairs,
}

impl Tile {
    /// Whether it can be walked on. A door opens by itself.
    pub(crate) fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Lava | Self::Crystal | Self::Brazier | Self::Tomb)
    }

    /// Whether light and shots pass.
    pub(crate) fn is_clear(self) -> bool {
        !matches!(self, Self::Wall | Self::Door)
    }

    /// The radius and colour of its light.
    fn glow(self) -> Option<(f32, Color)> {
        match self {
            Self::Brazier => Some((6.0, Color::hex(0xFF8830))),
            Self::Crystal => Some((6.0, Color::hex(0x8860FF))),
            Self::Fungus => Some((3.5, Color::hex(0x18B888))),
            Self::Lava => Some((3.0, Color::hex(0x601C08))),
            Self::Stairs => Some((3.0, Color::hex(0x70A0FF))),
            _ => None,
        }
    }

    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Wall => "A wall",
            Self::Floor => "Cold stone",
            Self::Bones => "Old bones",
            Self::Blood => "Blood",
            Self::Moss => "Moss",
            Self::Carpet => "A rotting carpet",
            Self::Door => "A shut door",
            Self::Doorway => "An open door",
            Self::Water => "Shallow water, which keeps fire off",
            Self::Lava => "Lava: there is no way across",
            Self::Fungus => "Glowing fungus",
            Self::Crystal => "A humming crystal",
            Self::Brazier => "A brazier",
            Self::Tomb => "A tomb",
            Self::Stairs => "Stairs down",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub(crate) map: Map<Tile>,
    pub(crate) sight: Sight,
    pub(crate) items: Vec<(Point, Item)>,
    pub(crate) monsters: Vec<Monster>,
    pub(super) turns: Turns<Actor>,
    /// How many monsters there have been, which numbers the next.
    spawned: u32,
}

impl Floor {
    pub(super) fn new(map: Map<Tile>) -> Self {
        let (items, monsters) = (Vec::new(), Vec::new());
        Self {
            sight: Sight::new(map.size()),
            map,
            items,
            monsters,
            turns: Turns::new(),
            spawned: 0,
        }
    }

    pub(crate) fn tile(&self, at: Point) -> Tile {
        self.map.get(at).copied().unwrap_or(Tile::Wall)
    }

    pub(crate) fn monster_at(&self, at: Point) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.at == at)
    }

    pub(super) fn is_free(&self, at: Point) -> bool {
        self.tile(at).is_open() && self.monster_at(at).is_none()
    }

    pub(super) fn spawn(&mut self, species: Species, at: Point) -> &mut Monster {
        self.spawned += 1;
        self.turns.add(Actor::Monster(self.spawned), species.kind().delay);

        let index = self.monsters.len();
        self.monsters.push(Monster::new(self.spawned, species, at));
        &mut self.monsters[index]
    }

    pub(super) fn open_door(&mut self, at: Point) {
        if self.tile(at) == Tile::Door {
            self.map.set(at, Tile::Doorway);
        }
    }

    /// All that shines within sight of the hero. `strength` can make each flicker.
    pub(crate) fn lamps(&self, hero: Point, strength: impl Fn(Point) -> f32) -> Vec<Lamp> {
        let near = Rect::at(hero, (1, 1)).inset(-EYESIGHT, -EYESIGHT);
        let tiles = near.points().map(|at| (at, self.tile(at).glow()));
        let monsters = self.monsters.iter().map(|it| (it.at, it.species.kind().glow()));
        let torch = (hero, Some((TORCH, Color::hex(0xFFC070))));

        let lamp = |(at, glow): (Point, Option<(f32, Color)>)| {
            glow.map(|(radius, color)| Lamp::new(at, radius, color).with_strength(strength(at)))
        };
        tiles.chain(monsters).chain([torch]).filter_map(lamp).collect()
    }

    /// Only what is lit comes into view.
    pub(super) fn look_from(&mut self, hero: Point) {
        let is_clear = |at: Point| self.map.get(at).is_some_and(|tile| tile.is_clear());
        let mut light = Lighting::new(self.map.size());
        light.shine(self.lamps(hero, |_| 1.0), is_clear);
        self.sight.look_lit(hero, EYESIGHT, is_clear, |at| light.brightness(at) > GLOOM);

        for monster in &mut self.monsters {
            monster.was_seen |= self.sight.sees(monster.at);
        }
    }
}
