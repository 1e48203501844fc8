//! Maps from Tiled and LDtk.

use super::files;
use super::map::LuaMap;
use super::table::bindings;
use crate::convert::{Name, Rest, objects};
use crate::vm::{Call, Fault, Outcome};
use glyphic::Point;
use glyphic::map::{MapError, MapFile, Marker, Stamp};
use glyphic::math::Vec2;
use std::collections::HashMap;

const MOST_FILES: usize = 256;

objects! {
    MapFile, c"MapFile", |file| {
        let layers = file.layers().filter_map(|name| file.layer(name).ok());
        layers.map(|layer| size_of_val(layer.tiles())).sum::<usize>() + size_of_val(file.markers())
    };
    Stamp, c"Stamp";
    Marker, c"Marker";
}

type Reader<T> = fn(&[u8], &[(&str, &[u8])]) -> Result<T, MapError>;

fn read<T>(call: &Call, name: &str, others: &[Name], reader: Reader<T>) -> Outcome<T> {
    let (mut contents, mut bytes) = (Vec::new(), 0);
    for other in others {
        contents.push(files::read(call, &other.0)?);
        bytes += contents.last().map_or(0, Vec::len);
        if contents.len() > MOST_FILES || bytes > glyphic::limits::FILE_BYTES {
            return Err(Fault::new("the files are too many, or too large"));
        }
    }
    let named: Vec<_> =
        others.iter().zip(&contents).map(|(name, file)| (&*name.0, &file[..])).collect();
    files::parse(call, name, |file| reader(file, &named))
}

/// Tiles that are alike share one object.
fn layer<'a>(call: &'a Call, file: &MapFile, name: &str) -> Outcome<LuaMap<'a>> {
    let (layer, stamps, mut slots) = (file.layer(name)?, call.table(), HashMap::new());
    LuaMap::filled_by(call, layer.size(), |call, map, at| {
        let Some(stamp) = &layer[at] else { return Ok(()) };
        let next = slots.len() + 1;
        let slot = *slots.entry((stamp.tileset(), stamp.id())).or_insert(next);
        if slot == next {
            call.set_item(stamps, slot, stamp.clone())?;
        }
        map.set(call, at, call.item(stamps, slot))
    })
}

bindings! {
    MAP_FILE: MapFile => c"MapFile";

    /// Reads a map from Tiled's `.tmx` in the game's folder. The names of its tilesets and templates
    /// come after its own.
    fn from_tiled(name: &str, files: Rest<Name>, call: &Call) -> MapFile {
        read(call, name, &files.0, MapFile::from_tiled)?
    }
    /// Reads every level of an LDtk project in the game's folder. The names of its levels' files, if
    /// it has them, come after its own.
    fn from_ldtk(name: &str, files: Rest<Name>, call: &Call) -> Vec<MapFile> {
        read(call, name, &files.0, MapFile::from_ldtk)?
    }
    fn name(this: &MapFile) -> &str;
    fn layers(this: &MapFile) -> Vec<&str> { this.layers().collect() }
    /// The lowest layer of that name, as a map of stamps, with `nil` where nothing was drawn.
    fn layer(this: &MapFile, name: &str, call: &Call) -> LuaMap { layer(call, this, name)? }
    fn markers(this: &MapFile) -> Vec<Marker> { this.markers().into() }
    fn property(this: &MapFile, name: &str) -> Option<&str>;
}

bindings! {
    STAMP: Stamp => c"Stamp";

    fn id(this: &Stamp) -> u32;
    fn class(this: &Stamp) -> &str;
    fn tileset(this: &Stamp) -> &str;
}

bindings! {
    MARKER: Marker => c"Marker";

    fn name(this: &Marker) -> &str;
    fn class(this: &Marker) -> &str;
    fn position(this: &Marker) -> Vec2;
    fn size(this: &Marker) -> Vec2;
    fn tile(this: &Marker) -> Point;
    fn property(this: &Marker, name: &str) -> Option<&str>;
}
