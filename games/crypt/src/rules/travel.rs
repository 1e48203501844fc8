//! Finding the hero's way: to a tile, to a fight, or to what is left to explore.

use super::{Mood, Run, Tile};
use glyphic::map::{Distances, Moves};
use glyphic::prelude::*;

impl Run {
    /// The ways to the nearest of some tiles. What hasn't been seen is taken to be open, and dear.
    pub(crate) fn ways_to(&self, goals: impl IntoIterator<Item = Point>) -> Distances {
        const UNKNOWN: u8 = 3;
        let floor = &self.floor;
        let mut ways = Distances::new(floor.map.size(), Moves::Four);
        ways.search(goals, |at| {
            if floor.sight.remembers(at) { floor.tile(at).is_open().into() } else { UNKNOWN }
        });
        ways
    }

    pub(crate) fn step_toward(&self, goals: impl IntoIterator<Item = Point>) -> Option<Point> {
        self.ways_to(goals).step_from(self.hero.at)
    }

    /// The next step toward a monster that is in view or was seen asleep, or else what is
    /// unseen or lying about, or else the stairs.
    pub(crate) fn step_to_explore(&self) -> Option<Point> {
        let floor = &self.floor;
        let foes = self.foes().into_iter().map(|monster| monster.at);
        let sleepers = floor.monsters.iter().filter(|it| it.was_seen && it.mood == Mood::Asleep);
        let unseen = floor.map.bounds().points().filter(|&at| !floor.sight.remembers(at));
        let items = floor.items.iter().map(|&(at, _)| at).filter(|&at| at != self.hero.at);

        // One search for both, or the hero could pace for ever where a sleeper goes out of view.
        self.step_toward(foes.chain(sleepers.map(|monster| monster.at)))
            .or_else(|| self.step_toward(unseen.chain(items)))
            .or_else(|| self.step_toward(floor.map.find(Tile::Stairs)))
    }
}
