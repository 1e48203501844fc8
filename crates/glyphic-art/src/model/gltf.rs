//! glTF 2.0: the still meshes of its scene, with their base colours.

mod data;

use super::builder::{Builder, Corner, Material, Place, color};
use crate::Error;
use data::{Data, index};
use glyphic_core::math::{self, Vec2, Vec3};
use glyphic_core::{Image, limits};
use serde_json::Value;

/// Three axes, and then a translation.
type Transform = [Place; 4];

const IDENTITY: Transform = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]];
/// Required extensions that change only the shading, or what is read anyway.
const HARMLESS: [&str; 4] =
    ["KHR_materials_", "KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp"];
/// The most values that are read from buffers. One mesh may be placed by many nodes.
const MOST_VALUES: usize = limits::EDGES * 64;

pub(super) fn read(file: &[u8], builder: &mut Builder) -> Result<(), Error> {
    let (json, binary) = data::split(file)?;
    let root: Value = serde_json::from_slice(json)
        .map_err(|error| Error::foreign(format!("this is not glTF: {error}")))?;
    if !root["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
        return Err(Error::foreign("this is not glTF 2.0"));
    }
    let mut required = list(&root["extensionsRequired"]).iter().filter_map(Value::as_str);
    if let Some(name) = required.find(|name| !HARMLESS.iter().any(|it| name.starts_with(it))) {
        return Err(Error::foreign(format!("the model needs {name}: export it without that")));
    }
    let data = Data::load(&root, binary, MOST_VALUES, builder)?;

    let nodes = list(&root["nodes"]);
    let scene = &root["scenes"][index(&root["scene"]).unwrap_or(0)];
    let mut waiting: Vec<_> = list(&scene["nodes"]).iter().map(|node| (node, IDENTITY)).collect();
    let mut is_placed = vec![false; nodes.len()];
    while let Some((number, parent)) = waiting.pop() {
        let number = index(number).filter(|&number| is_placed.get(number) == Some(&false));
        let number =
            number.ok_or_else(|| Error::invalid("a node is missing, or is placed twice"))?;
        is_placed[number] = true;

        let (node, local) = (&nodes[number], transform_of(&nodes[number]));
        let [x, y, z] = [0, 1, 2].map(|axis| turned(&parent, local[axis]));
        let transform = [x, y, z, moved(&parent, local[3])];
        for primitive in list(&data.item("meshes", &node["mesh"])["primitives"]) {
            add_primitive(primitive, &transform, &data, builder)?;
        }
        waiting.extend(list(&node["children"]).iter().map(|child| (child, transform)));
    }
    Ok(())
}

fn add_primitive(
    primitive: &Value,
    transform: &Transform,
    data: &Data,
    builder: &mut Builder,
) -> Result<(), Error> {
    let surface = &data.item("materials", &primitive["material"])["pbrMetallicRoughness"];
    let attribute = |name: &str| data.values(&primitive["attributes"][name]);
    let uv_set = index(&surface["baseColorTexture"]["texCoord"]).unwrap_or(0);
    let (places, normals) = (attribute("POSITION")?, attribute("NORMAL")?);
    let (uvs, tints) = (attribute(&format!("TEXCOORD_{uv_set}"))?, attribute("COLOR_0")?);
    let order: Vec<usize> = if primitive["indices"].is_null() {
        (0..places.len()).collect()
    } else {
        data.values(&primitive["indices"])?.iter().map(|value| value[0] as usize).collect()
    };
    if order.iter().any(|&number| number >= places.len()) {
        return Err(Error::invalid("a face names a point that the mesh lacks"));
    }

    // The file's y points up.
    let upright = |[x, y, z]: Place| [x, z, y];
    let axes = [0, 1, 2].map(|axis| narrow(transform[axis]));
    let turn = math::Affine3::from_cols(axes[0], axes[1], axes[2], Vec3::ZERO);
    let turn = glyphic_core::Solid::normal_transform(&turn);
    let corner = |number: usize| {
        let normal =
            normals.get(number).map_or(Vec3::ZERO, |&it| turn.transform_vector3(narrow(it)));
        Corner {
            place: upright(moved(transform, places[number])),
            normal: Vec3::new(normal.x, normal.z, normal.y),
            uv: uvs.get(number).map_or(Vec2::ZERO, |&uv| narrow(uv).truncate()),
        }
    };
    let base = narrow(numbers(&surface["baseColorFactor"], [1.0; 3]));
    let mut material = Material {
        texture: texture(&surface["baseColorTexture"], data, builder),
        ..Material::default()
    };

    let (mode, count) = (index(&primitive["mode"]).unwrap_or(4), order.len());
    let (shapes, pick): (usize, fn(usize) -> [usize; 3]) = match mode {
        1 => (count / 2, |n| [n * 2, n * 2 + 1, 0]),
        2 => (count, |n| [n, n + 1, 0]),
        3 => (count.saturating_sub(1), |n| [n, n + 1, 0]),
        4 => (count / 3, |n| [n * 3, n * 3 + 1, n * 3 + 2]),
        5 => (count.saturating_sub(2), |n| [n, n + 1, n + 2]),
        6 => (count.saturating_sub(2), |n| [0, n + 1, n + 2]),
        _ => {
            builder.warn("its points are left out");
            return Ok(());
        }
    };
    for numbers in (0..shapes).map(|shape| pick(shape).map(|at| order[at % count])) {
        let corners = numbers.map(corner);
        if mode < 4 {
            builder.line(corners[0].place, corners[1].place)?;
            continue;
        }
        if !primitive["material"].is_null() || !tints.is_empty() {
            let tint: Vec3 =
                numbers.iter().map(|&it| tints.get(it).map_or(Vec3::ONE, |&it| narrow(it))).sum();
            // The file's colours are linear light.
            material.color = color((base * tint / 3.0).map(|linear| math::pow(linear, 1.0 / 2.2)));
        }
        builder.face(&corners, &material)?;
    }
    Ok(())
}

fn texture(reference: &Value, data: &Data, builder: &mut Builder) -> Option<Image> {
    let texture = data.item("textures", &reference["index"]);
    let webp = &texture["extensions"]["EXT_texture_webp"]["source"];
    let source = if webp.is_null() { &texture["source"] } else { webp };
    let (number, image) = (index(source)?, data.item("images", source));
    let file = image["uri"].as_str().filter(|uri| !uri.starts_with("data:"));
    let name = file.map_or_else(|| format!("number {number}"), String::from);
    builder.texture(&name, |builder| match image["uri"].as_str() {
        Some(uri) => data::fetch(uri, builder),
        None => data.view(&image["bufferView"]).map(Vec::from),
    })
}

fn transform_of(node: &Value) -> Transform {
    if node["matrix"].is_array() {
        let matrix = numbers(&node["matrix"], [0.0; 16]);
        return [0, 4, 8, 12].map(|first| [matrix[first], matrix[first + 1], matrix[first + 2]]);
    }
    let [x, y, z, w] = numbers(&node["rotation"], [0.0, 0.0, 0.0, 1.0]);
    let axes = [
        [1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + z * w), 2.0 * (x * z - y * w)],
        [2.0 * (x * y - z * w), 1.0 - 2.0 * (x * x + z * z), 2.0 * (y * z + x * w)],
        [2.0 * (x * z + y * w), 2.0 * (y * z - x * w), 1.0 - 2.0 * (x * x + y * y)],
    ];
    let scale = numbers(&node["scale"], [1.0; 3]);
    let [x, y, z] = [0, 1, 2].map(|axis| axes[axis].map(|part| part * scale[axis]));
    [x, y, z, numbers(&node["translation"], [0.0; 3])]
}

fn turned([x, y, z, _]: &Transform, way: Place) -> Place {
    [0, 1, 2].map(|axis| x[axis] * way[0] + y[axis] * way[1] + z[axis] * way[2])
}

fn moved(transform: &Transform, place: Place) -> Place {
    let turned = turned(transform, place);
    [0, 1, 2].map(|axis| turned[axis] + transform[3][axis])
}

fn narrow(place: Place) -> Vec3 {
    place.map(|number| number as f32).into()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn numbers<const N: usize>(value: &Value, defaults: [f64; N]) -> [f64; N] {
    std::array::from_fn(|at| value[at].as_f64().unwrap_or(defaults[at]))
}
