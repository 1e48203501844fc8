//! Maps that were drawn in an editor.

#[cfg(feature = "ldtk")]
mod ldtk;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(feature = "tiled")]
mod tmx_check;

use crate::error::printable;
use crate::{Map, MapError};
use glyphic_core::math::Vec2;
use glyphic_core::{Point, Size, SizeError, limits};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

/// Custom properties, with each value as text.
type Properties = BTreeMap<String, String>;

/// A level from Tiled or LDtk: layers of tiles, and markers. It is read from bytes, so
/// `include_bytes!` puts it in a page. This needs the `tiled` or the `ldtk` feature.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapFile {
    name: String,
    layers: Vec<(String, Map<Option<Stamp>>)>,
    markers: Vec<Marker>,
    properties: Properties,
}

impl MapFile {
    /// The name of an LDtk level, or the class of a Tiled map.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names of the layers of tiles, from the bottom up.
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|(name, _)| name.as_str())
    }

    /// The lowest layer of that name, with `None` where nothing was drawn. [`Map::map`] turns it
    /// into the game's own tiles.
    pub fn layer(&self, name: &str) -> Result<&Map<Option<Stamp>>, MapError> {
        let found = self.layers.iter().find(|layer| layer.0 == name);
        found.map(|(_, tiles)| tiles).ok_or_else(|| {
            let names: Vec<&str> = self.layers().collect();
            fault(format_args!("there is no layer {name:?} among {names:?}"))
        })
    }

    /// Tiled's objects or LDtk's entities, from all layers.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// One of the level's custom properties, as text to `parse`.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.get(name).map(String::as_str)
    }
}

/// What was drawn on a tile in an editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp(Arc<StampData>);

#[derive(Debug, PartialEq, Eq)]
struct StampData {
    id: u32,
    class: String,
    tileset: String,
}

impl Stamp {
    fn new(id: u32, class: &str, tileset: &str) -> Self {
        Self(Arc::new(StampData { id, class: class.into(), tileset: tileset.into() }))
    }

    /// Its number in its tileset, from 0, or its value in an LDtk IntGrid, from 1. In a sheet of
    /// code page 437 it is the glyph's byte.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Its class in Tiled, or the name of its IntGrid value. It is empty if it has none.
    pub fn class(&self) -> &str {
        &self.0.class
    }

    /// The name of its tileset. It is empty in an IntGrid.
    pub fn tileset(&self) -> &str {
        &self.0.tileset
    }
}

/// Something that was placed in an editor: a start, a monster or a trigger.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    name: String,
    class: String,
    position: Vec2,
    size: Vec2,
    properties: Properties,
}

impl Marker {
    /// Its name in Tiled, or in LDtk the `iid` by which other entities refer to it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its class in Tiled, or its entity's name in LDtk.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its top left corner, in tiles. Any rotation is left out.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Its width and height, in tiles. Those of a point are 0.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The tile at its middle.
    pub fn tile(&self) -> Point {
        (self.position + self.size / 2.0).into()
    }

    /// One of its custom properties, as text to `parse`.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.get(name).map(String::as_str)
    }
}

/// Holds all the layers of a file together to the limits of one map.
#[derive(Default)]
struct TileCount(usize);

impl TileCount {
    fn add(&mut self, width: i64, height: i64) -> Result<Size, MapError> {
        let side = |tiles: i64| tiles.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let size = Size::new(side(width), side(height));
        self.0 += limits::check(size)?;
        if self.0 > limits::CELLS { Err(SizeError::Cells(self.0).into()) } else { Ok(size) }
    }
}

fn fault(cause: impl Display) -> MapError {
    MapError::File(cause.to_string().chars().map(printable).collect())
}

/// Both editors write UTF-8.
fn text(bytes: &[u8]) -> Result<&str, MapError> {
    if bytes.len() > limits::FILE_BYTES {
        let (length, limit) = (bytes.len(), limits::FILE_BYTES);
        return Err(fault(format_args!("{length} bytes are past the limit of {limit}")));
    }
    let text = str::from_utf8(bytes).map_err(|_| fault("the file is not UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').trim_start())
}

/// The companion file that `path` refers to. Folders are ignored unless they tell two apart.
fn companion<'a>(files: &[(&str, &'a [u8])], path: &str) -> Result<&'a [u8], MapError> {
    let last = |path: &str| path.rsplit(['/', '\\']).next().map(String::from);
    let exact = files.iter().find(|file| file.0 == path);
    let found = exact.or_else(|| files.iter().find(|file| last(file.0) == last(path)));
    found.map(|file| file.1).ok_or_else(|| {
        fault(format_args!(
            "the map needs the file {path:?}: pass its name and bytes along with it"
        ))
    })
}
