//! The rules, which know nothing of screens, keys or sound. Places are tiles.

mod bestiary;
mod digging;
mod floor;
mod hero;
mod items;
mod monsters;
mod throwing;
mod travel;

pub(crate) use bestiary::Species;
pub(crate) use digging::{DEPTHS, Plan};
pub(crate) use floor::{Floor, Tile};
pub(crate) use hero::Hero;
pub use items::Item;
pub(crate) use items::{ARMORS, WEAPONS};
pub(crate) use monsters::{Monster, Mood};

use glyphic::prelude::*;
use glyphic::ui::{Log, markup};
use serde::{Deserialize, Serialize};

/// The time that the hero's turn takes.
const TURN: u32 = 10;
/// A monster within this many tiles stops a walk. A small screen shows that far.
const NEAR: i32 = 8;

/// One life in the crypt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub(crate) hero: Hero,
    /// From 0.
    pub(crate) depth: usize,
    pub(crate) floor: Floor,
    pub(crate) log: Log,
    pub(crate) turns: u32,
    pub(crate) kills: u32,
    pub(crate) fate: Option<Fate>,
    /// What has happened and is yet to be shown.
    #[serde(skip)]
    pub(crate) events: Vec<(Event, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fate {
    SlainBy(Species),
    Burnt,
    Crowned,
}

/// What the hero can do with a turn.
#[derive(Clone, Copy)]
pub(crate) enum Command {
    /// Walks to a tile next to the hero, or attacks what is on it.
    Step(Point),
    /// Takes the stairs, or else lets a turn pass.
    Wait,
    Use(Item, Point),
}

/// Something to see and hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Stepped(Tile),
    Missed,
    Struck(i32),
    Wounded(i32),
    Slew(Species),
    Woke,
    Raised,
    Threw(Item, Point),
    Shot(Species, Point),
    Used(Item),
    Took(Item),
    Leveled,
    Descended,
}

impl Run {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let (floor, start) = digging::dig(0, rng);
        let mut run = Self {
            hero: Hero::new(start),
            depth: 0,
            floor,
            log: Log::new(),
            turns: 0,
            kills: 0,
            fate: None,
            events: Vec::new(),
        };
        run.log.push(markup!("The lich's [#ffd840]crown[/] lies five floors down. Bring it back."));
        run.floor.look_from(start);
        run
    }

    /// The hero's health, and the most that it can be.
    pub fn health(&self) -> (i32, i32) {
        (self.hero.health, self.hero.most_health())
    }

    /// The things in the pack, and how many there are of each.
    pub fn pack(&self) -> impl Iterator<Item = (Item, u32)> {
        self.hero.pack.iter().map(|(&item, &count)| (item, count))
    }

    /// Where the monsters in view are, from the hero, nearest first.
    pub fn threats(&self) -> Vec<Point> {
        self.foes().iter().map(|monster| monster.at - self.hero.at).collect()
    }

    /// Whether a run that was loaded is one that this game could have saved.
    pub(crate) fn is_playable(&self) -> bool {
        self.depth < DEPTHS.len()
            && self.hero.weapon < WEAPONS.len()
            && self.hero.armor < ARMORS.len()
            && self.floor.tile(self.hero.at).is_open()
    }

    pub(crate) fn score(&self) -> u32 {
        let crown = if self.fate == Some(Fate::Crowned) { 1000 } else { 0 };
        self.hero.gold + 10 * self.kills + 100 * self.depth as u32 + crown
    }

    /// The monsters that are in view and near, nearest first.
    pub(crate) fn foes(&self) -> Vec<&Monster> {
        let in_view = |monster: &&Monster| {
            self.floor.sight.sees(monster.at) && monster.at.chebyshev(self.hero.at) <= NEAR
        };
        let mut foes: Vec<_> = self.floor.monsters.iter().filter(in_view).collect();
        foes.sort_by_key(|monster| monster.at.manhattan(self.hero.at));
        foes
    }

    /// Whether a monster in view is awake.
    pub(crate) fn is_in_danger(&self) -> bool {
        self.foes().iter().any(|monster| monster.mood != Mood::Asleep)
    }

    pub(crate) fn is_on_stairs(&self) -> bool {
        self.floor.tile(self.hero.at) == Tile::Stairs
    }

    /// Plays the hero's turn and then the monsters'. A step into a wall takes none.
    pub(crate) fn play(&mut self, command: Command, rng: &mut Rng) {
        if matches!(command, Command::Step(to) if !self.floor.tile(to).is_open()) {
            return;
        }

        self.log.mark_read();
        self.turns += 1;
        match command {
            Command::Step(to) => self.step(to, rng),
            Command::Wait if self.is_on_stairs() => return self.descend(rng),
            Command::Wait => {}
            Command::Use(item, target) => self.use_item(item, target, rng),
        }

        self.floor.look_from(self.hero.at);
        self.let_monsters_act(rng);
        self.floor.look_from(self.hero.at);
    }

    fn descend(&mut self, rng: &mut Rng) {
        self.depth = (self.depth + 1).min(DEPTHS.len() - 1);
        (self.floor, self.hero.at) = digging::dig(self.depth, rng);
        self.floor.look_from(self.hero.at);
        self.hero.heal(self.hero.most_health() / 4);

        let depth = &DEPTHS[self.depth];
        self.log.push(markup!(
            "You rest, and go down to [#ffb850]{}[/]. {}",
            depth.name,
            depth.mood
        ));
        self.tell(Event::Descended, self.hero.at);
    }

    fn tell(&mut self, event: Event, at: Point) {
        self.events.push((event, at));
    }
}

#[cfg(test)]
mod tests;
