//! Gathers what a reader finds, in double precision until the model's extent is known.

use super::{Model, folder_of};
use crate::Error;
use crate::error::printable;
use crate::obj::Edges;
use glyphic_core::math::{Vec2, Vec3};
use glyphic_core::{Color, Image, Mesh, Triangle, limits};
use std::collections::HashMap;

/// A model that stands more than this many times its size from the origin is moved there.
const FAR: f64 = 1000.0;
/// A face with more corners is taken to be convex, as finding its ears takes cubic time.
const MOST_CLIPPED: usize = 128;
const MOST_WARNINGS: usize = 8;

pub(super) type Place = [f64; 3];

#[derive(Clone, Copy, Default)]
pub(super) struct Corner {
    pub(super) place: Place,
    /// Zero where the file gives none.
    pub(super) normal: Vec3,
    pub(super) uv: Vec2,
}

#[derive(Clone, Default)]
pub(super) struct Material {
    pub(super) color: Color,
    pub(super) texture: Option<Image>,
}

pub(super) struct Builder<'a> {
    folder: &'a str,
    open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    textures: HashMap<String, Option<Image>>,
    texture_pixels: usize,
    triangles: Vec<([Corner; 3], Material)>,
    lines: Vec<[Place; 2]>,
    warnings: Vec<String>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(folder: &'a str, open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>) -> Self {
        let (triangles, lines, warnings) = Default::default();
        Self {
            folder,
            open,
            textures: HashMap::new(),
            texture_pixels: 0,
            triangles,
            lines,
            warnings,
        }
    }

    pub(super) fn warn(&mut self, warning: &str) {
        let warning = printable(warning);
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// A file that the model names. An absolute path is its author's, so only the last part counts.
    pub(super) fn open(&mut self, name: &str) -> Option<Vec<u8>> {
        let name = name.replace('\\', "/");
        let is_absolute = name.starts_with('/') || name.contains(':');
        let name = if is_absolute { name.rsplit(['/', ':']).next()? } else { &name };
        (self.open)(&format!("{}{name}", self.folder))
    }

    /// A texture that the file `beside` names.
    pub(super) fn texture_file(&mut self, beside: &str, name: &str) -> Option<Image> {
        let path = format!("{}{name}", folder_of(beside)).replace('\\', "/");
        self.texture(&path, |builder| builder.open(&path))
    }

    /// Decodes a texture the first time that its name comes, and warns if it can't.
    pub(super) fn texture(
        &mut self,
        name: &str,
        bytes: impl FnOnce(&mut Self) -> Option<Vec<u8>>,
    ) -> Option<Image> {
        if let Some(known) = self.textures.get(name) {
            return known.clone();
        }
        let image = if self.texture_pixels > limits::PIXELS {
            Err(Error::invalid("the textures are past the limit of pixels"))
        } else {
            bytes(self).ok_or(Error::invalid("it can't be opened")).and_then(|it| decode(&it))
        };
        let image = image
            .map_err(|error| self.warn(&format!("the texture {name} is left out: {error}")))
            .ok();
        self.texture_pixels += image.as_ref().map_or(0, |image| image.size().area());
        self.textures.insert(name.into(), image.clone());
        image
    }

    pub(super) fn line(&mut self, from: Place, to: Place) -> Result<(), Error> {
        self.lines.push([from, to]);
        check_count(self.lines.len() / 3, "edges")
    }

    /// Adds a face and its outline.
    pub(super) fn face(&mut self, corners: &[Corner], material: &Material) -> Result<(), Error> {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from.place, to.place)?;
        }
        if let &[a, b, c] = corners {
            self.triangles.push(([a, b, c], material.clone()));
        } else {
            let mut left = corners.to_vec();
            while left.len() >= 3 {
                let count = left.len();
                let ear = if corners.len() > MOST_CLIPPED { count - 1 } else { find_ear(&left) };
                let triangle = [ear + count - 1, ear, ear + 1].map(|index| left[index % count]);
                self.triangles.push((triangle, material.clone()));
                left.remove(ear);
            }
        }
        check_count(self.triangles.len(), "triangles")
    }

    pub(super) fn finish(mut self) -> Result<Model, Error> {
        let (mut low, mut high) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for place in self.lines.as_flattened() {
            for axis in 0..3 {
                (low[axis], high[axis]) = (low[axis].min(place[axis]), high[axis].max(place[axis]));
            }
        }
        let size = (0..3).map(|axis| high[axis] - low[axis]).fold(0.0, f64::max);
        let origin = if low.iter().any(|low| low.abs() > size * FAR) { low } else { [0.0; 3] };

        let mut edges = Edges::default();
        let mut lines = std::mem::take(&mut self.lines).into_iter();
        if lines.any(|ends| edges.add(ends.map(|end| offset(end, origin))).is_err()) {
            self.warn(&format!("its wireframe keeps only the first {} edges", limits::EDGES));
        }
        let mesh = Mesh::lines(edges.list);
        if mesh.edges().is_empty() {
            return Err(Error::foreign("there is no edge: the model has no faces or lines"));
        }

        let triangle = |(corners, material): ([Corner; 3], Material)| {
            let triangle = Triangle::new(corners.map(|corner| offset(corner.place, origin)))
                .with_normals(corners.map(|corner| corner.normal))
                .with_uvs(corners.map(|corner| corner.uv))
                .with_color(material.color);
            material.texture.iter().fold(triangle, Triangle::with_texture)
        };
        let solid = self.triangles.into_iter().map(triangle).collect();
        Ok(Model { solid, mesh, origin, warnings: self.warnings })
    }
}

fn check_count(count: usize, what: &str) -> Result<(), Error> {
    if count > limits::EDGES {
        return Err(Error::invalid(format!(
            "the model is past the limit of {} {what}",
            limits::EDGES
        )));
    }
    Ok(())
}

/// A colour from red, green and blue of 0 to 1.
pub(super) fn color(channels: Vec3) -> Color {
    let [red, green, blue] = channels.to_array().map(|value| (value * 255.0 + 0.5) as u8);
    Color::rgb(red, green, blue)
}

fn offset(place: Place, origin: Place) -> Vec3 {
    [0, 1, 2].map(|axis| (place[axis] - origin[axis]) as f32).into()
}

/// A corner that can be cut off a polygon, which need not be convex.
fn find_ear(corners: &[Corner]) -> usize {
    let count = corners.len();
    let at = |index: usize| offset(corners[index % count].place, corners[0].place);
    let normal: Vec3 = (0..count).map(|index| at(index).cross(at(index + 1))).sum();
    let turn = |a: Vec3, b: Vec3, c: Vec3| (b - a).cross(c - a).dot(normal);
    let is_ear = |&ear: &usize| {
        let (a, b, c) = (at(ear + count - 1), at(ear), at(ear + 1));
        let holds = |p| turn(a, b, p) > 0.0 && turn(b, c, p) > 0.0 && turn(c, a, p) >= 0.0;
        turn(a, b, c) > 0.0 && !(ear + 2..ear + count - 1).map(at).any(holds)
    };
    (1..count).find(is_ear).unwrap_or(0)
}

#[cfg(feature = "pixels")]
use crate::pixels::read as decode;
#[cfg(all(feature = "png", not(feature = "pixels")))]
use crate::png::read as decode;

#[cfg(not(feature = "png"))]
fn decode(_: &[u8]) -> Result<Image, Error> {
    Err(Error::foreign("textures need the engine's `png` or `pixels` feature"))
}
