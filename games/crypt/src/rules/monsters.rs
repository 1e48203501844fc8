//! How monsters sleep, hunt and flee.

use super::{Event, Fate, Item, Run, Species, TURN};
use glyphic::map::{Distances, Moves, line_of_sight};
use glyphic::prelude::*;
use glyphic::ui::markup;
use serde::{Deserialize, Serialize};

/// How far off a monster notices the torch.
const EYESIGHT: f32 = 8.0;
/// The turns for which it follows a hero whom it can't see.
const PATIENCE: u32 = 14;
/// The chances, in each of its turns.
const WAKES: f32 = 0.4;
const MISSES: f32 = 0.2;
const FLUTTERS: f32 = 0.4;
const STUMBLES: f32 = 0.25;
const MENDS: f32 = 0.3;
const BACKS_OFF: f32 = 0.35;
const RAISES: f32 = 0.2;
/// The lich raises no more while this many monsters are on the floor.
const CROWD: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Actor {
    Hero,
    Monster(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mood {
    Asleep,
    Hunting,
    Fleeing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Monster {
    id: u32,
    pub(crate) species: Species,
    pub(crate) at: Point,
    pub(crate) health: i32,
    pub(crate) mood: Mood,
    /// The turns until it thaws.
    pub(crate) frozen: u32,
    patience: u32,
    is_reloading: bool,
    pub(super) loot: Option<Item>,
    pub(super) was_seen: bool,
}

impl Monster {
    pub(super) fn new(id: u32, species: Species, at: Point) -> Self {
        Self {
            id,
            species,
            at,
            health: species.kind().health,
            mood: Mood::Asleep,
            frozen: 0,
            patience: PATIENCE,
            is_reloading: false,
            loot: (species == Species::Lich).then_some(Item::Crown),
            was_seen: false,
        }
    }

    /// It takes notice of the hero, and hunts or flees.
    pub(super) fn wake(&mut self) {
        self.patience = PATIENCE;
        self.mood = if self.is_afraid() { Mood::Fleeing } else { Mood::Hunting };
    }

    fn is_afraid(&self) -> bool {
        let kind = self.species.kind();
        kind.is_timid && (2 * self.health <= kind.health || self.loot.is_some())
    }
}

/// The ways toward the hero and away, which all the monsters share.
struct Ways {
    toward: Distances,
    away: Distances,
}

impl Run {
    /// Plays until it is the hero's turn again.
    pub(super) fn let_monsters_act(&mut self, rng: &mut Rng) {
        let toward = self.floor.map.distances([self.hero.at], Moves::Four, |tile| tile.is_open());
        let mut ways = Ways { away: toward.clone(), toward };
        ways.away.flee();

        self.floor.turns.add(Actor::Hero, TURN);
        while let Some(Actor::Monster(id)) = self.floor.turns.pop() {
            let Some(index) = self.floor.monsters.iter().position(|it| it.id == id) else {
                continue;
            };
            let mut monster = self.floor.monsters[index];
            self.floor.turns.add(Actor::Monster(id), monster.species.kind().delay);
            if self.fate.is_none() {
                self.act(&mut monster, &ways, rng);
                self.floor.monsters[index] = monster;
            }
        }
    }

    fn act(&mut self, monster: &mut Monster, ways: &Ways, rng: &mut Rng) {
        if monster.frozen > 0 {
            monster.frozen -= 1;
            return;
        }

        let sees_hero = monster.at.distance(self.hero.at) <= EYESIGHT
            && line_of_sight(monster.at, self.hero.at, |at| self.floor.tile(at).is_clear());
        monster.patience = if sees_hero { PATIENCE } else { monster.patience.saturating_sub(1) };

        match monster.mood {
            Mood::Asleep if sees_hero && rng.chance(WAKES) => {
                monster.wake();
                self.tell(Event::Woke, monster.at);
            }
            Mood::Asleep => {}
            _ if monster.patience == 0 => monster.mood = Mood::Asleep,
            Mood::Hunting => self.hunt(monster, sees_hero, ways, rng),
            Mood::Fleeing => self.flee(monster, ways, rng),
        }
    }

    fn hunt(&mut self, monster: &mut Monster, sees_hero: bool, ways: &Ways, rng: &mut Rng) {
        let (range, is_beside) = (monster.species.kind().range, self.is_beside(monster));
        let has_shot = sees_hero
            && monster.at.distance(self.hero.at) <= range
            && self.floor.sight.sees(monster.at)
            && self.flight(monster.at).last() == Some(&monster.at);

        if monster.species == Species::Lich && sees_hero && rng.chance(RAISES) {
            self.raise_the_dead(monster);
        } else if monster.species == Species::Bat && rng.chance(FLUTTERS) {
            let mut steps = monster.at.neighbors4();
            rng.shuffle(&mut steps);
            self.walk(monster, steps);
        } else if is_beside {
            let backs_off = range > 0.0 && rng.chance(BACKS_OFF);
            if !(backs_off && self.walk(monster, ways.away.downhill_from(monster.at))) {
                self.attack(monster, "hits", rng);
            }
        } else if has_shot {
            // A shot takes two turns.
            if !monster.is_reloading {
                self.tell(Event::Shot(monster.species, monster.at), self.hero.at);
                self.attack(monster, "shoots", rng);
            }
            monster.is_reloading = !monster.is_reloading;
        } else {
            self.walk(monster, ways.toward.downhill_from(monster.at));
        }
    }

    /// It mends as it runs, and comes back when it is whole. Cornered, it fights.
    fn flee(&mut self, monster: &mut Monster, ways: &Ways, rng: &mut Rng) {
        if monster.health < monster.species.kind().health {
            monster.health += i32::from(rng.chance(MENDS));
        } else if !monster.is_afraid() {
            monster.mood = Mood::Hunting;
        }

        if rng.chance(STUMBLES) {
            return;
        }
        if !self.walk(monster, ways.away.downhill_from(monster.at)) && self.is_beside(monster) {
            self.attack(monster, "turns on", rng);
        }
    }

    fn is_beside(&self, monster: &Monster) -> bool {
        monster.at.manhattan(self.hero.at) == 1
    }

    /// Takes the first of the steps that is free, and tells whether one was.
    fn walk(&mut self, monster: &mut Monster, steps: impl IntoIterator<Item = Point>) -> bool {
        let free = steps.into_iter().find(|&at| self.floor.is_free(at) && at != self.hero.at);
        let Some(to) = free else { return false };
        monster.at = to;
        self.floor.open_door(to);
        true
    }

    fn attack(&mut self, monster: &mut Monster, verb: &str, rng: &mut Rng) {
        let species = monster.species;
        if rng.chance(MISSES) {
            self.log.push(markup!("The {} misses.", species));
            self.tell(Event::Missed, self.hero.at);
        } else if species == Species::Robber
            && monster.loot.is_none()
            && self.hero.spend(Item::Potion)
        {
            (monster.loot, monster.mood) = (Some(Item::Potion), Mood::Fleeing);
            self.log.push(markup!("The {} snatches a {} and runs!", species, Item::Potion));
            self.tell(Event::Woke, monster.at);
        } else {
            let damage = self.wound(species.kind().damage, Fate::SlainBy(species), rng);
            self.log.push(markup!("The {} {} you for [#ff6060]{}[/].", species, verb, damage));
        }
    }

    fn raise_the_dead(&mut self, lich: &Monster) {
        let is_free = |&at: &Point| self.floor.is_free(at) && at != self.hero.at;
        let grave = lich.at.neighbors8().into_iter().rfind(is_free);
        let Some(grave) = grave.filter(|_| self.floor.monsters.len() < CROWD) else { return };

        self.floor.spawn(Species::Skeleton, grave).wake();
        self.log.push(markup!("The {} raises a {}.", lich.species, Species::Skeleton));
        self.tell(Event::Raised, grave);
    }
}
