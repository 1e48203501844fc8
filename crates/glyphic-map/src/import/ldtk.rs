//! LDtk's `.ldtk` projects.

use super::{MapFile, Marker, Properties, Stamp, TileCount, companion, fault, text};
use crate::{Map, MapError};
use glyphic_core::math::{Vec2, vec2};
use ldtk2::serde_json::{self, Value};
use ldtk2::{Definitions, EntityInstance, FieldInstance, LayerInstance, Ldtk, Level};
use std::collections::BTreeMap;

impl MapFile {
    /// Reads every level of an LDtk 1.5 project, in order. `files` are the names and bytes of its
    /// levels (`.ldtkl`), if it keeps them apart; images aren't needed.
    ///
    /// An IntGrid layer gives its values, and any other its topmost tiles. Markers are measured in
    /// the tiles of their own layer.
    pub fn from_ldtk(bytes: &[u8], files: &[(&str, &[u8])]) -> Result<Vec<Self>, MapError> {
        let project = Ldtk::from_str(text(bytes)?).map_err(|cause| {
            fault(format_args!("the file is not a whole project from LDtk 1.5: {cause}"))
        })?;
        let in_worlds = project.worlds.iter().flat_map(|world| &world.levels);
        let (mut levels, mut count) = (Vec::new(), TileCount::default());

        for level in project.levels.iter().chain(in_worlds) {
            if let (Some(path), None) = (&level.external_rel_path, &level.layer_instances) {
                let apart = serde_json::from_str(text(companion(files, path)?)?);
                let apart = apart.map_err(|cause| fault(format_args!("{path}: {cause}")))?;
                levels.push(read_level(&apart, &project.defs, &mut count)?);
            } else {
                levels.push(read_level(level, &project.defs, &mut count)?);
            }
        }
        Ok(levels)
    }
}

fn read_level(
    level: &Level,
    defs: &Definitions,
    count: &mut TileCount,
) -> Result<MapFile, MapError> {
    let (name, properties) = (level.identifier.clone(), properties(&level.field_instances));
    let mut file = MapFile { name, properties, ..MapFile::default() };

    // LDtk lists the top layer first.
    for layer in level.layer_instances.iter().flatten().rev() {
        if layer.grid_size <= 0 {
            return Err(fault(format_args!("the tiles of {:?} have no size", layer.identifier)));
        }
        match layer.layer_instance_type.as_str() {
            "Entities" => {
                file.markers.extend(layer.entity_instances.iter().map(|one| marker(one, layer)))
            }
            "IntGrid" => file.layers.push((layer.identifier.clone(), values(layer, defs, count)?)),
            _ => file.layers.push((layer.identifier.clone(), tiles(layer, defs, count)?)),
        }
    }
    Ok(file)
}

fn values(
    layer: &LayerInstance,
    defs: &Definitions,
    count: &mut TileCount,
) -> Result<Map<Option<Stamp>>, MapError> {
    let size = count.add(layer.c_wid, layer.c_hei)?;
    let definition = defs.layers.iter().find(|definition| definition.uid == layer.layer_def_uid);
    let mut known = BTreeMap::new();
    for named in definition.iter().flat_map(|definition| &definition.int_grid_values) {
        let class = named.identifier.as_deref().unwrap_or_default();
        known.insert(named.value, Stamp::new(named.value as u32, class, ""));
    }

    let mut stamp =
        |value: i64| known.entry(value).or_insert_with(|| Stamp::new(value as u32, "", "")).clone();
    let stamps = layer.int_grid_csv.iter().map(|&value| (value > 0).then(|| stamp(value)));
    Map::from_tiles(size, stamps.collect())
        .map_err(|cause| fault(format_args!("{}: {cause}", layer.identifier)))
}

fn tiles(
    layer: &LayerInstance,
    defs: &Definitions,
    count: &mut TileCount,
) -> Result<Map<Option<Stamp>>, MapError> {
    let mut map = Map::filled(count.add(layer.c_wid, layer.c_hei)?, None)?;
    let tileset = defs.tilesets.iter().find(|tileset| Some(tileset.uid) == layer.tileset_def_uid);
    let tileset = tileset.map_or("", |tileset| &tileset.identifier);

    let mut known = BTreeMap::new();
    for tile in layer.auto_layer_tiles.iter().chain(&layer.grid_tiles) {
        let stamp = known.entry(tile.t).or_insert_with(|| Stamp::new(tile.t as u32, "", tileset));
        map.set(pixels(&tile.px) / layer.grid_size as f32, Some(stamp.clone()));
    }
    Ok(map)
}

fn marker(entity: &EntityInstance, layer: &LayerInstance) -> Marker {
    let size = pixels(&[entity.width, entity.height]);
    let pivot = entity.pivot.first_chunk().map_or(Vec2::ZERO, |&[x, y]| vec2(x as f32, y as f32));
    let offset = pixels(&[layer.px_total_offset_x, layer.px_total_offset_y]);
    Marker {
        name: entity.iid.clone(),
        class: entity.identifier.clone(),
        position: (pixels(&entity.px) - size * pivot + offset) / layer.grid_size as f32,
        size: size / layer.grid_size as f32,
        properties: properties(&entity.field_instances),
    }
}

fn pixels(pair: &[i64]) -> Vec2 {
    pair.first_chunk().map_or(Vec2::ZERO, |&[x, y]| vec2(x as f32, y as f32))
}

fn properties(fields: &[FieldInstance]) -> Properties {
    let mut all = Properties::new();
    for field in fields {
        add_property(
            &mut all,
            field.identifier.clone(),
            field.value.as_ref().unwrap_or(&Value::Null),
        );
    }
    all
}

/// The members of a point or an array are named `outer.cx` and `outer.0`.
fn add_property(all: &mut Properties, name: String, value: &Value) {
    match value {
        Value::Null => {}
        Value::Array(items) => {
            for (number, item) in items.iter().enumerate() {
                add_property(all, format!("{name}.{number}"), item);
            }
        }
        Value::Object(members) => {
            for (member, value) in members {
                add_property(all, format!("{name}.{member}"), value);
            }
        }
        plain => {
            all.insert(name, plain.as_str().map_or_else(|| plain.to_string(), String::from));
        }
    }
}
