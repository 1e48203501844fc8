//! Walking from tile to tile.

use super::{Action, Input};
use crate::Point;

impl Input {
    /// The step to take in this tick, in a game that moves by whole tiles: up, down, left or right,
    /// from the same keys as [`direction`](Self::direction). A held key
    /// [repeats](Self::repeated).
    pub fn step(&self) -> Option<Point> {
        let steps = [
            (Action::UP, Point::UP),
            (Action::DOWN, Point::DOWN),
            (Action::LEFT, Point::LEFT),
            (Action::RIGHT, Point::RIGHT),
        ];
        let (due, _) = steps.into_iter().find(|&(action, _)| self.repeated(action))?;

        // A stick that leans on a slant holds two keys, and means the one that it leans to more.
        let firmest = steps.into_iter().max_by(|a, b| {
            self.strength(a.0).total_cmp(&self.strength(b.0)).then((a.0 == due).cmp(&(b.0 == due)))
        });
        firmest.map(|(_, step)| step)
    }
}
