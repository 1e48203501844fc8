//! Tiled's `.tmx` files.

use super::{MapFile, Marker, Properties, Stamp, TileCount, companion, fault, text, tmx_check};
use crate::{Map, MapError};
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Point, Rect};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tiled::{ChunkData, Layer, LayerType, ObjectAlignment, ObjectShape, PropertyValue, TileLayer};

/// What the loader is told that the map itself is called.
const OWN_NAME: &str = "<map>";

impl MapFile {
    /// Reads an orthogonal map from Tiled's `.tmx`. `files` are the names and bytes of the tilesets
    /// (`.tsx`) and templates (`.tx`) that it refers to; images aren't needed.
    ///
    /// Groups are flattened. An infinite map is cut to its tiles, whose top left becomes (0, 0).
    pub fn from_tiled(bytes: &[u8], files: &[(&str, &[u8])]) -> Result<Self, MapError> {
        let map = load(bytes, files)?;
        if map.orientation != tiled::Orientation::Orthogonal {
            return Err(fault(format_args!("the map is {}, not orthogonal", map.orientation)));
        }
        if map.tile_width == 0 || map.tile_height == 0 {
            return Err(fault("the map's tiles have no size"));
        }

        let layers = flattened(map.layers(), Vec2::ZERO);
        let bounds = if map.infinite() {
            drawn_bounds(&layers)
        } else {
            TileCount::default().add(map.width.into(), map.height.into())?.into()
        };

        let (name, properties) = (map.user_type.clone(), properties(&map.properties));
        let mut file = Self { name, properties, ..Self::default() };
        let (mut count, mut stamps) = (TileCount::default(), BTreeMap::new());
        for (layer, offset) in layers {
            if let Some(tiles) = layer.as_tile_layer() {
                let size = count.add(bounds.width.into(), bounds.height.into())?;
                let tiles =
                    Map::from_fn(size, |at| stamp(&tiles, at + bounds.origin(), &mut stamps))?;
                file.layers.push((layer.name.clone(), tiles));
            }
            for object in layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
                file.markers.push(marker(&object, offset, bounds.origin()));
            }
        }
        Ok(file)
    }
}

fn load(bytes: &[u8], files: &[(&str, &[u8])]) -> Result<tiled::Map, MapError> {
    // The loader keeps what it has read, so it asks again only while it is still reading that file.
    let asked = RefCell::new(Vec::<PathBuf>::new());
    let read = |path: &Path| {
        let name = path.to_string_lossy();
        let mut asked = asked.borrow_mut();
        if asked.iter().any(|earlier| earlier == path) || asked.len() > 4 * files.len() {
            return Err(fault(format_args!("{name} refers to itself")));
        }
        let bytes = if asked.is_empty() { bytes } else { companion(files, &name)? };
        asked.push(path.into());

        let text = text(bytes)?;
        tmx_check::check(text)?;
        Ok(text.as_bytes())
    };

    tiled::Loader::with_reader(read).load_tmx_map(OWN_NAME).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path, err } => match err.downcast::<MapError>() {
            Ok(error) if path == Path::new(OWN_NAME) => *error,
            Ok(error) => fault(format_args!("{}: {error}", path.display())),
            Err(error) => fault(error),
        },
        other => fault(format_args!("the file is not a whole Tiled map: {other}")),
    })
}

/// Every layer from the bottom up, each with its offset in pixels.
fn flattened<'a>(layers: impl Iterator<Item = Layer<'a>>, offset: Vec2) -> Vec<(Layer<'a>, Vec2)> {
    let mut flat = Vec::new();
    for layer in layers {
        let offset = offset + vec2(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => flat.extend(flattened(group.layers(), offset)),
            _ => flat.push((layer, offset)),
        }
    }
    flat
}

/// The least rectangle that holds every tile of an infinite map.
fn drawn_bounds(layers: &[(Layer, Vec2)]) -> Rect {
    let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let mut corners: Option<(Point, Point)> = None;

    for (layer, _) in layers {
        let Some(TileLayer::Infinite(tiles)) = layer.as_tile_layer() else { continue };
        let chunks =
            tiles.chunk_data().map(|((x, y), _)| Rect::new(x * width, y * height, width, height));
        for at in chunks.flat_map(Rect::points).filter(|at| tiles.get_tile(at.x, at.y).is_some()) {
            let (first, last) = corners.get_or_insert((at, at));
            *first = Point::new(first.x.min(at.x), first.y.min(at.y));
            *last = Point::new(last.x.max(at.x), last.y.max(at.y));
        }
    }
    corners.map_or(Rect::default(), |(first, last)| {
        Rect::at(first, (last.x - first.x + 1, last.y - first.y + 1))
    })
}

fn stamp(layer: &TileLayer, at: Point, known: &mut BTreeMap<(usize, u32), Stamp>) -> Option<Stamp> {
    let tile = layer.get_tile(at.x, at.y)?;
    let stamp = known.entry((tile.tileset_index(), tile.id())).or_insert_with(|| {
        let class = tile.get_tile().map(|tile| tile.user_type.clone()).unwrap_or_default();
        Stamp::new(tile.id(), &class, &tile.get_tileset().name)
    });
    Some(stamp.clone())
}

fn marker(object: &tiled::Object, offset: Vec2, origin: Point) -> Marker {
    let (mut corner, size) = match &object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => (Vec2::ZERO, vec2(*width, *height)),
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
            let points = points.iter().map(|&point| Vec2::from(point));
            let least = points.clone().reduce(Vec2::min).unwrap_or_default();
            (least, points.fold(least, Vec2::max) - least)
        }
        ObjectShape::Point(..) => (Vec2::ZERO, Vec2::ZERO),
    };

    // An object that is a tile takes that tile's class and properties, unless it has its own.
    let (mut class, mut all) = (object.user_type.clone(), Properties::new());
    if let Some(placed) = object.get_tile() {
        corner -= size * anchor(placed.get_tileset().object_alignment);
        if let Some(tile) = placed.get_tile() {
            all = properties(&tile.properties);
            if class.is_empty() {
                class.clone_from(&tile.user_type);
            }
        }
    }
    all.extend(properties(&object.properties));

    let pixels = vec2(object.map().tile_width as f32, object.map().tile_height as f32);
    let position = (vec2(object.x, object.y) + corner + offset) / pixels - Vec2::from(origin);
    Marker { name: object.name.clone(), class, position, size: size / pixels, properties: all }
}

/// Where in a tile object its place lies, as a share of its size.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}

fn properties(found: &tiled::Properties) -> Properties {
    let mut all = Properties::new();
    for (name, value) in found {
        add_property(&mut all, name.clone(), value);
    }
    all
}

/// The members of a class or a list are named `outer.inner` and `outer.0`.
fn add_property(all: &mut Properties, name: String, value: &PropertyValue) {
    let text = match value {
        PropertyValue::BoolValue(value) => value.to_string(),
        PropertyValue::FloatValue(value) => value.to_string(),
        PropertyValue::IntValue(value) => value.to_string(),
        PropertyValue::ObjectValue(id) => id.to_string(),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.clone(),
        PropertyValue::ColorValue(color) => {
            format!("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue)
        }
        PropertyValue::ListValue(items) => {
            for (number, item) in items.iter().enumerate() {
                add_property(all, format!("{name}.{number}"), item);
            }
            return;
        }
        PropertyValue::ClassValue { properties, .. } => {
            for (member, value) in properties {
                add_property(all, format!("{name}.{member}"), value);
            }
            return;
        }
    };
    all.insert(name, text);
}
