//! The hero: walking, fighting, finding things and growing stronger.

use super::{ARMORS, Event, Fate, Item, Mood, Run, Species, Tile, WEAPONS};
use glyphic::Dice;
use glyphic::prelude::*;
use glyphic::ui::{Text, markup};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MISS_CHANCE: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub(crate) at: Point,
    pub(crate) health: i32,
    pub(crate) level: i32,
    /// Since the last level.
    pub(crate) experience: u32,
    pub(crate) gold: u32,
    pub(crate) weapon: usize,
    pub(crate) armor: usize,
    pub(crate) pack: BTreeMap<Item, u32>,
}

impl Hero {
    /// The weapon and the armour, in words.
    pub(crate) fn gear(&self) -> Text {
        let (weapon, armor) = (Item::Weapon(self.weapon), Item::Armor(self.armor));
        let stopped = ARMORS[self.armor].1;
        Text::new(markup!(
            "{}: hits for {}\n{}: stops up to {}",
            weapon,
            self.damage(),
            armor,
            stopped
        ))
    }

    pub(super) fn new(at: Point) -> Self {
        let pack = [(Item::Potion, 1), (Item::Knife, 2), (Item::Firebomb, 1)].into();
        let hero =
            Self { at, health: 0, level: 1, experience: 0, gold: 0, weapon: 0, armor: 0, pack };
        Self { health: hero.most_health(), ..hero }
    }

    pub(crate) fn most_health(&self) -> i32 {
        21 + 5 * self.level
    }

    pub(crate) fn experience_needed(&self) -> u32 {
        4 + 8 * self.level as u32
    }

    pub(super) fn strength(&self) -> i32 {
        self.level / 2
    }

    pub(crate) fn damage(&self) -> Dice {
        WEAPONS[self.weapon].1.plus(self.strength())
    }

    pub(crate) fn count(&self, item: Item) -> u32 {
        self.pack.get(&item).copied().unwrap_or(0)
    }

    /// Takes one out of the pack, and tells whether there was one.
    pub(super) fn spend(&mut self, item: Item) -> bool {
        let count = self.pack.remove(&item).unwrap_or(0);
        if count > 1 {
            self.pack.insert(item, count - 1);
        }
        count > 0
    }

    pub(super) fn heal(&mut self, amount: i32) {
        self.health = (self.health + amount).min(self.most_health());
    }
}

impl Run {
    pub(super) fn step(&mut self, to: Point, rng: &mut Rng) {
        let Some(index) = self.floor.monster_at(to) else { return self.arrive(to) };

        let monster = self.floor.monsters[index];
        let is_helpless = monster.mood == Mood::Asleep || monster.frozen > 0;
        if is_helpless {
            self.log.push(markup!("You catch the {} [#ffd840]off guard[/]!", monster.species));
            self.strike(to, 2 * rng.roll(self.hero.damage()));
        } else if rng.chance(MISS_CHANCE) {
            self.log.push(markup!("You miss the {}.", monster.species));
            self.tell(Event::Missed, to);
        } else {
            self.strike(to, rng.roll(self.hero.damage()));
        }
    }

    pub(super) fn arrive(&mut self, at: Point) {
        self.hero.at = at;
        self.tell(Event::Stepped(self.floor.tile(at)), at);
        self.floor.open_door(at);
        if self.is_on_stairs() {
            self.log.push(markup!("[#90b8ff]Stairs[/] lead down from here."));
        }

        while let Some(index) = self.floor.items.iter().position(|&(place, _)| place == at) {
            let (_, item) = self.floor.items.remove(index);
            self.take(item);
        }
    }

    fn take(&mut self, item: Item) {
        self.tell(Event::Took(item), self.hero.at);
        match item {
            Item::Gold(coins) => {
                self.hero.gold += coins;
                return self.log.push(markup!("You find {} {}.", coins, item));
            }
            Item::Weapon(rank) => {
                self.hero.weapon = rank.clamp(self.hero.weapon, WEAPONS.len() - 1)
            }
            Item::Armor(rank) => self.hero.armor = rank.clamp(self.hero.armor, ARMORS.len() - 1),
            Item::Crown => self.fate = Some(Fate::Crowned),
            _ => *self.hero.pack.entry(item).or_default() += 1,
        }
        if item == Item::Knife {
            self.log.push(markup!("You take the {}.", item));
        } else {
            self.log.push(markup!("You take the {}: it {}.", item, item.about()));
        }
    }

    /// Hurts the monster on a tile, if there is one.
    pub(super) fn strike(&mut self, at: Point, damage: i32) {
        let Some(index) = self.floor.monster_at(at) else { return };
        self.tell(Event::Struck(damage), at);

        let monster = &mut self.floor.monsters[index];
        let was_fleeing = monster.mood == Mood::Fleeing;
        monster.health -= damage;
        monster.wake();
        if monster.health <= 0 {
            self.slay(index);
        } else if monster.mood == Mood::Fleeing && !was_fleeing {
            self.log.push(markup!("You hit the {} for {}. It flees!", monster.species, damage));
        } else {
            self.log.push(markup!("You hit the {} for {}.", monster.species, damage));
        }
    }

    fn slay(&mut self, index: usize) {
        let monster = self.floor.monsters.remove(index);
        let (species, at) = (monster.species, monster.at);
        self.kills += 1;
        self.log.push(markup!("You slay the {}.", species));
        self.tell(Event::Slew(species), at);

        self.floor.items.extend(monster.loot.map(|item| (at, item)));
        if self.floor.tile(at) == Tile::Floor {
            let is_bony = matches!(species, Species::Skeleton | Species::Archer);
            self.floor.map.set(at, if is_bony { Tile::Bones } else { Tile::Blood });
        }
        if species == Species::Lich {
            self.log
                .push(markup!("Its servants fall to dust, and the {} rolls free.", Item::Crown));
            for servant in std::mem::take(&mut self.floor.monsters) {
                self.tell(Event::Slew(servant.species), servant.at);
            }
        }

        self.hero.experience += species.kind().experience;
        if self.hero.experience >= self.hero.experience_needed() {
            self.hero.experience -= self.hero.experience_needed();
            self.hero.level += 1;
            self.hero.heal(self.hero.most_health() / 4);
            self.log.push(markup!("[#90ff90]You reach level {}![/]", self.hero.level));
            self.tell(Event::Leveled, self.hero.at);
        }
    }

    /// Rolls a blow against the hero's armour, and gives what got through. `fate` is theirs if it
    /// kills them.
    pub(super) fn wound(&mut self, dice: Dice, fate: Fate, rng: &mut Rng) -> i32 {
        let damage = (rng.roll(dice) - rng.range(0..=ARMORS[self.hero.armor].1)).max(1);
        self.hero.health = (self.hero.health - damage).max(0);
        self.tell(Event::Wounded(damage), self.hero.at);
        if self.hero.health == 0 {
            self.fate = Some(fate);
        }
        damage
    }
}
