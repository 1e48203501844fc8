//! How maps and their kin are saved. What is loaded is checked, and working memory is left out.
//! These forms are in players' saves, so they never change.

use crate::distances::fifths;
use crate::sight::Seen;
use crate::{Distances, Map, Moves, Pathfinder, Sight};
use glyphic_core::{Point, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map")]
struct SavedMap<Tiles> {
    size: Size,
    tiles: Tiles,
}

impl<T: Serialize> Serialize for Map<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedMap { size: self.size(), tiles: self.tiles() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Map<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedMap { size, tiles } = SavedMap::deserialize(deserializer)?;
        Self::from_tiles(size, tiles).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sight")]
struct SavedSight {
    size: Size,
    /// A `1` for each tile that is remembered, and a `0` for each other.
    remembered: String,
    in_view: Vec<(i32, i32)>,
}

impl Serialize for Sight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digit = |&seen| if seen == Seen::Never { '0' } else { '1' };
        let remembered = self.seen.tiles().iter().map(digit).collect();
        let in_view = self.in_view.iter().map(|at| (at.x, at.y)).collect();
        SavedSight { size: self.seen.size(), remembered, in_view }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedSight { size, remembered, in_view } = SavedSight::deserialize(deserializer)?;
        let seen = |digit| if digit == b'0' { Seen::Never } else { Seen::Before };
        let mut sight = Self::default();
        sight.seen = Map::from_tiles(size, remembered.bytes().map(seen).collect())
            .map_err(D::Error::custom)?;

        for at in in_view {
            let Some(seen @ Seen::Before) = sight.seen.get_mut(at) else {
                return Err(D::Error::custom("a tile in view is not among those seen"));
            };
            *seen = Seen::Now;
            sight.in_view.push(at.into());
        }
        Ok(sight)
    }
}

/// Its size and moves, and the cost of its last route in fifths.
impl Serialize for Pathfinder {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.tiles.size, self.moves, self.spent).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pathfinder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, moves, spent): (Size, _, _) = Deserialize::deserialize(deserializer)?;
        let mut finder = Self::new(size, moves);
        finder.spent = spent;
        Ok(finder)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Distances")]
struct SavedDistances {
    moves: Moves,
    costs: Map<u8>,
    /// In fifths, for each tile that has a cost, row by row.
    totals: Vec<Option<i32>>,
}

impl Serialize for Distances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let costs = Map::within_limits(self.tiles.size, |at| self.cost(at));
        let totals = open_tiles(&costs).map(|at| self.total(at)).collect();
        SavedDistances { moves: self.moves, costs, totals }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Distances {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedDistances { moves, costs, totals } = SavedDistances::deserialize(deserializer)?;
        if open_tiles(&costs).count() != totals.len() {
            return Err(D::Error::custom("the distances don't fit their map"));
        }

        let mut distances = Self::new(costs.size(), moves);
        distances.read_costs(|at| costs[at]);
        distances.spread();
        for (at, total) in open_tiles(&costs).zip(totals) {
            if let Some(total) = total {
                distances.totals[distances.tiles.index(at)] = fifths(total.into());
            }
        }
        Ok(distances)
    }
}

fn open_tiles(costs: &Map<u8>) -> impl Iterator<Item = Point> {
    costs.iter().filter(|(_, cost)| **cost != 0).map(|(at, _)| at)
}
