//! Using what is in the pack.

use super::{Event, Fate, Item, Run, Tile};
use glyphic::Dice;
use glyphic::map::{line_of_fire, line_of_sight};
use glyphic::prelude::*;
use glyphic::ui::markup;

/// The tiles that a throw can cross.
const RANGE: usize = 8;
const KNIFE: Dice = Dice::new(2, 3);
const FIRE: Dice = Dice::new(3, 6).plus(3);
const FROZEN_TURNS: u32 = 5;

impl Run {
    /// The tiles that a throw crosses. It ends on a monster, or on the last open ground.
    pub(crate) fn flight(&self, target: Point) -> Vec<Point> {
        let floor = &self.floor;
        let passes = |at| floor.tile(at).is_clear() && floor.monster_at(at).is_none();
        let mut flight = line_of_fire(self.hero.at, target, passes);
        flight.truncate(RANGE);
        let can_land = |&at: &Point| floor.tile(at).is_open() && floor.tile(at).is_clear();
        flight.truncate(flight.iter().rposition(can_land).map_or(0, |last| last + 1));
        flight
    }

    /// The tiles that an item would act on, if it were aimed at `target`. There are none where it
    /// can't be used.
    pub(crate) fn reach(&self, item: Item, target: Point) -> Vec<Point> {
        let radius = match item {
            Item::Blink => {
                let can_go = self.floor.sight.sees(target) && self.floor.is_free(target);
                return Vec::from_iter(Some(target).filter(|&at| can_go && at != self.hero.at));
            }
            Item::Firebomb => 1.5,
            Item::Frost => 2.5,
            _ => 0.0,
        };
        let Some(landing) = self.flight(target).pop() else { return Vec::new() };

        let is_clear = |at| self.floor.tile(at).is_clear();
        let is_reached = |&at: &Point| {
            at.distance(landing) <= radius && is_clear(at) && line_of_sight(landing, at, is_clear)
        };
        Rect::at(landing, (1, 1)).inset(-2, -2).points().filter(is_reached).collect()
    }

    pub(super) fn use_item(&mut self, item: Item, target: Point, rng: &mut Rng) {
        if !self.hero.spend(item) {
            return;
        }

        let reached = self.reach(item, target);
        let landing = self.flight(target).pop().unwrap_or(self.hero.at);
        if matches!(item, Item::Knife | Item::Firebomb | Item::Frost) {
            self.tell(Event::Threw(item, self.hero.at), landing);
        }
        self.tell(Event::Used(item), if item == Item::Blink { target } else { landing });

        match item {
            Item::Potion => {
                self.hero.heal(self.hero.most_health() / 2);
                self.log.push("You feel much better.");
            }
            Item::Knife => {
                self.floor.items.push((landing, item));
                self.strike(landing, rng.roll(KNIFE) + self.hero.strength());
            }
            Item::Firebomb => self.burn(&reached, rng),
            Item::Frost => self.freeze(&reached),
            Item::Blink => self.arrive(reached.first().copied().unwrap_or(self.hero.at)),
            Item::Chart => self.read_chart(),
            _ => {}
        }
    }

    fn burn(&mut self, tiles: &[Point], rng: &mut Rng) {
        for &at in tiles {
            if self.floor.tile(at) == Tile::Water {
                continue;
            }
            if at == self.hero.at {
                let damage = self.wound(FIRE, Fate::Burnt, rng);
                self.log.push(markup!("The flames burn you for [#ff6060]{}[/].", damage));
            }
            self.strike(at, rng.roll(FIRE));
        }
    }

    fn freeze(&mut self, tiles: &[Point]) {
        for monster in self.floor.monsters.iter_mut().filter(|it| tiles.contains(&it.at)) {
            monster.frozen = FROZEN_TURNS;
            self.log.push(markup!("The {} freezes.", monster.species));
        }
    }

    fn read_chart(&mut self) {
        for (at, _) in self.floor.map.iter().filter(|(_, tile)| **tile != Tile::Wall) {
            self.floor.sight.reveal(at);
            for near in at.neighbors8() {
                self.floor.sight.reveal(near);
            }
        }
        self.log.push("The whole floor takes shape in your mind.");
    }
}
