//! Wavefront OBJ, with the colours and textures of its MTL files.

use super::builder::{Builder, Corner, Material, color};
use crate::Error;
use crate::obj::{coordinates, each_statement, look_up};
use glyphic_core::math::{Vec2, Vec3, vec2, vec3};
use glyphic_core::{Color, text};
use std::collections::{HashMap, HashSet};

/// A list that faces count into, forward from 1 or back from where they stand.
#[derive(Default)]
struct List<T> {
    items: Vec<T>,
    so_far: usize,
}

impl<T: Copy + Default> List<T> {
    /// A normal or a place in a texture, without which the face can still be drawn.
    fn or_default(&self, word: Option<&str>) -> T {
        let word = word.filter(|word| !word.is_empty() && !self.items.is_empty());
        word.and_then(|word| look_up(word, &self.items, self.so_far).ok()).unwrap_or_default()
    }
}

pub(super) fn read(file: &[u8], builder: &mut Builder) -> Result<(), Error> {
    let text = text::decode_lossy(file)?;
    let (mut points, mut uvs, mut normals) = (List::default(), List::default(), List::default());
    let (mut materials, mut libraries) = (HashMap::new(), HashSet::new());
    // A face may name what comes after it.
    each_statement(&text, |keyword, rest| {
        match keyword {
            "v" => points.items.push(coordinates::<f64>(rest)?),
            "vt" => uvs.items.push(uv(rest)),
            "vn" => normals.items.push(coordinates::<f32>(rest).map_or(Vec3::ZERO, Vec3::from)),
            "mtllib" if libraries.insert(rest.to_owned()) => {
                read_libraries(rest, builder, &mut materials)
            }
            _ => {}
        }
        Ok(())
    })?;

    let (mut material, mut corners) = (Material::default(), Vec::new());
    each_statement(&text, |keyword, rest| {
        match keyword {
            "v" => points.so_far += 1,
            "vt" => uvs.so_far += 1,
            "vn" => normals.so_far += 1,
            "usemtl" => material = materials.get(rest).cloned().unwrap_or_default(),
            "f" | "l" => {
                corners.clear();
                for word in rest.split_whitespace() {
                    let place = look_up(word, &points.items, points.so_far)?;
                    let mut others = word.split('/').skip(1);
                    let (uv, normal) =
                        (uvs.or_default(others.next()), normals.or_default(others.next()));
                    corners.push(Corner { place, normal, uv });
                }
                if corners.len() < 2 {
                    return Err(Error::expected("a point's number", ""));
                } else if keyword == "f" {
                    return builder.face(&corners, &material);
                }
                for ends in corners.windows(2) {
                    builder.line(ends[0].place, ends[1].place)?;
                }
            }
            _ => {}
        }
        Ok(())
    })
}

fn numbers(text: &str) -> impl Iterator<Item = f32> {
    text.split_whitespace().map_while(|word| word.parse().ok())
}

/// The file counts from the bottom of the texture.
fn uv(text: &str) -> Vec2 {
    let mut numbers = numbers(text);
    vec2(numbers.next().unwrap_or(0.0), 1.0 - numbers.next().unwrap_or(0.0))
}

/// Spaces may part several names, or lie within one.
fn read_libraries(names: &str, builder: &mut Builder, materials: &mut HashMap<String, Material>) {
    if let Some(file) = builder.open(names) {
        return read_library(names, &file, builder, materials);
    }
    for name in names.split_whitespace() {
        match builder.open(name) {
            Some(file) => read_library(name, &file, builder, materials),
            None => builder.warn(&format!("the materials of {names} can't be opened")),
        }
    }
}

fn read_library(
    name: &str,
    file: &[u8],
    builder: &mut Builder,
    materials: &mut HashMap<String, Material>,
) {
    let mut current = String::new();
    let read = text::decode_lossy(file).map_err(Error::from).and_then(|text| {
        each_statement(&text, |keyword, rest| {
            if keyword == "newmtl" {
                current = rest.into();
            }
            let material = materials.entry(current.clone()).or_default();
            if keyword == "kd" && material.texture.is_none() {
                let mut numbers = numbers(rest);
                let red = numbers.next().ok_or_else(|| Error::expected("a colour", rest))?;
                material.color =
                    color(vec3(red, numbers.next().unwrap_or(red), numbers.next().unwrap_or(red)));
            } else if keyword == "map_kd"
                && let Some(texture) = builder.texture_file(name, without_options(rest))
            {
                // Exporters leave any `Kd` beside a texture, black included.
                *material = Material { color: Color::WHITE, texture: Some(texture) };
            }
            Ok(())
        })
    });
    if let Err(error) = read {
        builder.warn(&error.in_file(name).to_string());
    }
}

/// The file's name in `-s 1 1 1 -clamp on old wood.png`.
fn without_options(mut text: &str) -> &str {
    let mut is_in_option = false;
    while let Some((word, rest)) = text.split_once(char::is_whitespace) {
        let is_value = word.parse::<f32>().is_ok() || word == "on" || word == "off";
        is_in_option = word.starts_with('-') || is_in_option && is_value;
        if !is_in_option {
            break;
        }
        text = rest.trim_start();
    }
    text
}
