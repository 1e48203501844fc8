//! A tile map is saved as the side of a tile, and its tiles.

use super::{Tile, TileMap};
use crate::Metres;
use glyphic_map::Map;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl<M: Serialize> Serialize for TileMap<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.tile_size(), &self.tiles).serialize(serializer)
    }
}

impl<'de, M: Copy + Deserialize<'de>> Deserialize<'de> for TileMap<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (tile_size, tiles): (Metres, Map<Tile<M>>) = Deserialize::deserialize(deserializer)?;
        Self::from_tiles(tile_size, tiles).map_err(D::Error::custom)
    }
}
