//! What each depth is like, and how its floor is made.

use super::Species::{self, Archer, Bat, Ghoul, Imp, Lich, Rat, Robber, Skeleton, Wraith};
use super::{Floor, Item, Tile};
use glyphic::map::{Bsp, Caves, Layout, Map, Moves, Noise, Rooms};
use glyphic::prelude::*;

const SIZE: Size = Size::new(46, 30);
/// No monster starts fewer steps than this from the hero.
const SAFE_STEPS: f32 = 9.0;
/// Noise above the first makes a patch, and under the second a pool of lava.
const PATCHES: f32 = 0.56;
const POOLS: f32 = 0.5;
/// What lies on every floor, and what three more things are drawn from, by weight.
const SURE_FINDS: [Item; 2] = [Item::Potion, Item::Knife];
const FINDS: [(Item, u32); 5] =
    [(Item::Firebomb, 4), (Item::Frost, 3), (Item::Blink, 2), (Item::Chart, 1), (Item::Potion, 1)];
const HEAPS_OF_GOLD: usize = 5;

pub(crate) struct Depth {
    pub(crate) name: &'static str,
    pub(crate) mood: &'static str,
    pub(crate) stone: Color,
    pub(crate) plan: Plan,
    /// What covers the floor in patches, what is strewn on it, and what lights it.
    patch: Tile,
    litter: Tile,
    lamp: Tile,
    monsters: &'static [(Species, usize)],
    /// The better weapon or armour that lies here.
    gear: &'static [Item],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plan {
    Rooms,
    Halls,
    Caves,
    Forges,
    Throne,
}

pub(crate) static DEPTHS: [Depth; 5] = [
    Depth {
        name: "the Ossuary",
        mood: "Something gnaws in the dark.",
        stone: Color::hex(0xC0A888),
        plan: Plan::Rooms,
        patch: Tile::Moss,
        litter: Tile::Bones,
        lamp: Tile::Brazier,
        monsters: &[(Rat, 6), (Bat, 3), (Skeleton, 3)],
        gear: &[Item::Weapon(1)],
    },
    Depth {
        name: "the Drowned Vaults",
        mood: "Water drips.",
        stone: Color::hex(0x88A8B8),
        plan: Plan::Halls,
        patch: Tile::Water,
        litter: Tile::Moss,
        lamp: Tile::Crystal,
        monsters: &[(Rat, 3), (Skeleton, 5), (Archer, 4), (Ghoul, 1), (Robber, 1)],
        gear: &[Item::Armor(1)],
    },
    Depth {
        name: "the Glowing Hollows",
        mood: "The air is thick with spores.",
        stone: Color::hex(0x98A080),
        plan: Plan::Caves,
        patch: Tile::Moss,
        litter: Tile::Fungus,
        lamp: Tile::Crystal,
        monsters: &[(Bat, 5), (Ghoul, 5), (Archer, 3), (Robber, 1)],
        gear: &[Item::Weapon(2), Item::Armor(2)],
    },
    Depth {
        name: "the Ember Halls",
        mood: "The stones are hot.",
        stone: Color::hex(0xB08880),
        plan: Plan::Forges,
        patch: Tile::Floor,
        litter: Tile::Bones,
        lamp: Tile::Brazier,
        monsters: &[(Imp, 6), (Wraith, 4), (Ghoul, 2), (Skeleton, 2)],
        gear: &[Item::Weapon(3), Item::Armor(3)],
    },
    Depth {
        name: "the Throne",
        mood: "It has been waiting.",
        stone: Color::hex(0xA098C8),
        plan: Plan::Throne,
        patch: Tile::Floor,
        litter: Tile::Floor,
        lamp: Tile::Crystal,
        monsters: &[],
        gear: &[],
    },
];

/// A new floor, and where the hero starts on it.
pub(super) fn dig(depth: usize, rng: &mut Rng) -> (Floor, Point) {
    let depth = &DEPTHS[depth];
    let layout = match depth.plan {
        Plan::Rooms => Rooms::new().with_sides(5, 9).generate(SIZE, rng),
        Plan::Halls | Plan::Forges => Bsp::new().with_sides(6, 11).generate(SIZE, rng),
        Plan::Caves => Caves::new().generate(SIZE, rng),
        Plan::Throne => return throne_room(),
    };
    let mut floor = Floor::new(furnish(&layout, depth, rng));

    // A room's corner is never shut in by lava.
    let mut places = layout.floors();
    rng.shuffle(&mut places);
    places.retain(|&at| floor.tile(at).is_open() && floor.tile(at).is_clear());
    let start = layout.rooms().first().map_or(places[0], |room| room.origin());
    let steps = floor.map.distances([start], Moves::Four, |tile| tile.is_open());
    let stairs = steps.farthest().unwrap_or(start);
    floor.map.set(stairs, Tile::Stairs);

    places.retain(|&at| at != stairs && steps.cost_from(at).is_some_and(|steps| steps > 0.0));
    for (item, at) in finds(depth, rng).into_iter().zip(places.iter().rev()) {
        floor.items.push((*at, item));
    }

    places.retain(|&at| steps.cost_from(at) > Some(SAFE_STEPS));
    let monsters = depth.monsters.iter().flat_map(|&(it, count)| std::iter::repeat_n(it, count));
    for (species, at) in monsters.zip(places) {
        floor.spawn(species, at);
    }
    (floor, start)
}

fn finds(depth: &Depth, rng: &mut Rng) -> Vec<Item> {
    let mut finds = [depth.gear, &SURE_FINDS].concat();
    for _ in 0..3 {
        finds.extend(rng.pick_weighted(&FINDS, |find| find.1).map(|find| find.0));
    }
    for _ in 0..HEAPS_OF_GOLD {
        finds.push(Item::Gold(rng.range(5..=30)));
    }
    finds
}

fn furnish(layout: &Layout, depth: &Depth, rng: &mut Rng) -> Map<Tile> {
    let noise = Noise::new(rng.bits()).with_scale(7.0);
    let mut map = layout.to_map(Tile::Floor, Tile::Wall);
    for at in layout.floors() {
        if rng.chance(0.05) {
            map[at] = depth.litter;
        } else if noise.at(at) > PATCHES {
            map[at] = depth.patch;
        }
    }
    for at in layout.doorways() {
        map[at] = if rng.chance(0.6) { Tile::Door } else { Tile::Doorway };
    }

    // What can't be walked on keeps off the walls, so that there is always a way round it.
    let stand = |map: &mut Map<Tile>, at: Point, tile: Tile| {
        if at.neighbors8().iter().all(|&near| map.get(near).is_some_and(|it| it.is_open())) {
            map[at] = tile;
        }
    };
    for &room in layout.rooms() {
        let inner = room.inset(1, 1);
        if depth.plan == Plan::Forges {
            for at in inner.points().filter(|&at| noise.at(at) < POOLS) {
                map[at] = Tile::Lava;
            }
        }

        let (right, bottom) = (inner.right() - 1, inner.bottom() - 1);
        let mut corners =
            [(inner.x, inner.y), (right, inner.y), (inner.x, bottom), (right, bottom)];
        rng.shuffle(&mut corners);
        let count = rng.range(1..=corners.len());
        for (at, tile) in corners.into_iter().zip([depth.lamp, Tile::Tomb].repeat(2)).take(count) {
            stand(&mut map, at.into(), tile);
        }
    }
    if depth.plan == Plan::Caves {
        for at in layout.floors().into_iter().filter(|_| rng.chance(0.025)) {
            stand(&mut map, at, depth.lamp);
        }
    }
    map
}

fn throne_room() -> (Floor, Point) {
    let plan: Map = include_str!("throne.txt").parse().expect("its rows have one length");
    let mut floor = Floor::new(plan.map(|_, letter| match letter {
        '#' => Tile::Wall,
        '+' => Tile::Door,
        '=' | '@' | 'L' => Tile::Carpet,
        '~' => Tile::Water,
        '*' => Tile::Brazier,
        'C' => Tile::Crystal,
        'T' => Tile::Tomb,
        ',' => Tile::Bones,
        _ => Tile::Floor,
    }));

    for (at, letter) in plan.iter() {
        match letter {
            'L' => _ = floor.spawn(Lich, at),
            'w' => _ = floor.spawn(Wraith, at),
            'a' => _ = floor.spawn(Archer, at),
            '!' => floor.items.push((at, Item::Potion)),
            'f' => floor.items.push((at, Item::Firebomb)),
            _ => {}
        }
    }
    (floor, plan.find('@').next().unwrap_or_default())
}
