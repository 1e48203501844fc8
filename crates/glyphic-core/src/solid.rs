//! Shapes made of triangles.

use crate::math::{self, Affine3, PI, TAU, Vec2, Vec3, vec2, vec3};
use crate::{Color, Image};

/// One face of a [`Solid`]. It is seen from both sides.
#[derive(Clone, Debug, PartialEq)]
pub struct Triangle {
    corners: [Vec3; 3],
    normals: [Vec3; 3],
    uvs: [Vec2; 3],
    color: Color,
    texture: Option<Image>,
}

impl Triangle {
    /// A flat triangle with no colour of its own.
    pub fn new(corners: [impl Into<Vec3>; 3]) -> Self {
        let corners @ [a, b, c] = corners.map(Into::into);
        let normal = shrunk(b - a).cross(shrunk(c - a)).normalize_or_zero();
        let uvs = [Vec2::ZERO, Vec2::X, Vec2::Y];
        Self { corners, normals: [normal; 3], uvs, color: Color::TRANSPARENT, texture: None }
    }

    /// The same with the way that the surface faces at each corner, which shades it as if curved.
    /// A normal with no length changes nothing.
    #[must_use]
    pub fn with_normals(mut self, normals: [Vec3; 3]) -> Self {
        for (own, given) in self.normals.iter_mut().zip(normals) {
            *own = given.try_normalize().unwrap_or(*own);
        }
        self
    }

    /// The same with each corner's place in the texture: 0,0 is its top left and 1,1 its bottom
    /// right, and past those it repeats.
    #[must_use]
    pub fn with_uvs(self, uvs: [Vec2; 3]) -> Self {
        Self { uvs, ..self }
    }

    /// The same with a colour, which tints its texture.
    #[must_use]
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same with a texture, whose clear pixels are holes.
    #[must_use]
    pub fn with_texture(self, texture: &Image) -> Self {
        Self { texture: Some(texture.clone()).filter(|it| it.size().area() > 0), ..self }
    }

    /// Its corners.
    #[inline]
    pub fn corners(&self) -> [Vec3; 3] {
        self.corners
    }

    /// The way that it faces at each corner.
    #[inline]
    pub fn normals(&self) -> [Vec3; 3] {
        self.normals
    }

    /// Each corner's place in the texture.
    #[inline]
    pub fn uvs(&self) -> [Vec2; 3] {
        self.uvs
    }

    /// Its colour. A transparent one takes the colour that its solid is drawn in.
    #[inline]
    pub fn color(&self) -> Color {
        self.color
    }

    /// Its texture.
    #[inline]
    pub fn texture(&self) -> Option<&Image> {
        self.texture.as_ref()
    }
}

/// A shape with surfaces, in metres, with z up. Small solids add up to larger ones, and
/// [triangles](Triangle) collect into one.
///
/// ```
/// # use glyphic_core::{Color, Solid, math::*};
/// let walls = Solid::cuboid((-1.0, -1.0, 0.0), (1.0, 1.0, 2.0));
/// let roof = Solid::cone(1.8, 1.5, 4).transformed(Affine3::from_translation(Vec3::Z * 2.0));
/// let hut = walls.with(roof.with_color(Color::RED));
/// assert_eq!(hut.bounds().map(|[_, high]| high.z), Some(3.5));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solid {
    triangles: Vec<Triangle>,
    bounds: Option<[Vec3; 2]>,
}

impl Solid {
    /// A solid with no triangles.
    pub fn new() -> Self {
        Self::default()
    }

    /// A face with four corners, in order around it. A texture's top left lies at the first, and
    /// its top right at the second.
    pub fn quad(corners: [impl Into<Vec3>; 4]) -> Self {
        let corners = corners.map(Into::<Vec3>::into);
        let uvs = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let half = |picks: [usize; 3]| {
            Triangle::new(picks.map(|n| corners[n])).with_uvs(picks.map(|n| uvs[n]))
        };
        [half([0, 1, 2]), half([0, 2, 3])].into_iter().collect()
    }

    /// A box between two opposite corners. A texture covers each side, upright.
    pub fn cuboid(from: impl Into<Vec3>, to: impl Into<Vec3>) -> Self {
        const SIDES: [[usize; 4]; 6] =
            [[4, 6, 2, 0], [6, 7, 3, 2], [7, 5, 1, 3], [5, 4, 0, 1], [4, 5, 7, 6], [2, 3, 1, 0]];
        let (from, to) = (from.into(), to.into());
        let ends = [from.min(to), from.max(to)];
        let corner = |n: usize| vec3(ends[n & 1].x, ends[n >> 1 & 1].y, ends[n >> 2].z);
        SIDES.into_iter().map(|side| Self::quad(side.map(corner))).collect()
    }

    /// A smooth ball around the origin, with 4 to 512 sides around its equator. A texture wraps it
    /// as a map does a globe.
    pub fn sphere(radius: f32, sides: u16) -> Self {
        let (sides, rings) = (sides.clamp(4, 512), sides.clamp(4, 512) / 2);
        let corner = |side: u16, ring: u16| {
            let uv = vec2(f32::from(side) / f32::from(sides), f32::from(ring) / f32::from(rings));
            let (around, down) = (f32::from(side % sides) / f32::from(sides) * -TAU, uv.y * PI);
            let out = vec2(math::cos(around), math::sin(around)) * math::sin(down);
            (out.extend(math::cos(down)), uv)
        };
        let mut triangles = Vec::new();
        for (x, y) in (0..rings).flat_map(|ring| (0..sides).map(move |side| (side, ring))) {
            for half in [[(x, y), (x + 1, y), (x + 1, y + 1)], [(x, y), (x + 1, y + 1), (x, y + 1)]]
            {
                let corners = half.map(|(side, ring)| corner(side, ring));
                let triangle = Triangle::new(corners.map(|it| it.0 * radius));
                triangles.push(
                    triangle.with_normals(corners.map(|it| it.0)).with_uvs(corners.map(|it| it.1)),
                );
            }
        }
        triangles.into_iter().collect()
    }

    /// A pyramid of so many sides that stands on the ground around the origin.
    pub fn cone(radius: f32, height: f32, sides: u16) -> Self {
        let foot = |side: u16| {
            let angle = f32::from(side % sides) * TAU / f32::from(sides);
            vec3(math::cos(angle), math::sin(angle), 0.0) * radius
        };
        let slice =
            |side| [height, 0.0].map(|z| Triangle::new([foot(side), foot(side + 1), Vec3::Z * z]));
        (0..sides).flat_map(slice).collect()
    }

    /// This solid and another.
    #[must_use]
    pub fn with(mut self, other: Self) -> Self {
        self.extend(other.triangles);
        self
    }

    /// The same solid with a colour for each triangle that has none yet.
    #[must_use]
    pub fn with_color(mut self, color: Color) -> Self {
        for triangle in &mut self.triangles {
            triangle.color = triangle.color.or(color);
        }
        self
    }

    /// The same solid with a texture for each triangle that has none yet.
    #[must_use]
    pub fn with_texture(self, texture: &Image) -> Self {
        let textured =
            |it: Triangle| if it.texture.is_some() { it } else { it.with_texture(texture) };
        self.triangles.into_iter().map(textured).collect()
    }

    /// The same solid moved, turned or scaled.
    #[must_use]
    pub fn transformed(self, transform: Affine3) -> Self {
        let turn = Self::normal_transform(&transform);
        let moved = |triangle: Triangle| Triangle {
            corners: triangle.corners.map(|corner| transform.transform_point3(corner)),
            normals: triangle.normals.map(|it| turn.transform_vector3(it).normalize_or_zero()),
            ..triangle
        };
        self.triangles.into_iter().map(moved).collect()
    }

    /// What a transform does to normals, but for their length.
    #[doc(hidden)]
    pub fn normal_transform(transform: &Affine3) -> Affine3 {
        let axes = transform.matrix3;
        let unit = axes.abs().to_cols_array().into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let [x, y, z] = [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis / unit);
        Affine3::from_cols(y.cross(z), z.cross(x), x.cross(y), Vec3::ZERO)
    }

    /// Its triangles.
    #[inline]
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The lowest and the highest corner of the box that holds it, unless it is empty.
    #[inline]
    pub fn bounds(&self) -> Option<[Vec3; 2]> {
        self.bounds
    }

    fn extend(&mut self, triangles: impl IntoIterator<Item = Triangle>) {
        for triangle in triangles {
            if triangle.corners.iter().all(|corner| corner.is_finite()) {
                self.bounds = triangle.corners.into_iter().fold(self.bounds, crate::mesh::widened);
                self.triangles.push(triangle);
            }
        }
    }
}

/// A triangle with a corner that isn't finite is left out.
impl FromIterator<Triangle> for Solid {
    fn from_iter<I: IntoIterator<Item = Triangle>>(triangles: I) -> Self {
        let mut solid = Self::new();
        solid.extend(triangles);
        solid
    }
}

/// Many solids as one.
impl FromIterator<Solid> for Solid {
    fn from_iter<I: IntoIterator<Item = Solid>>(solids: I) -> Self {
        solids.into_iter().fold(Self::new(), Self::with)
    }
}

/// The same way, at a length whose square is in range.
fn shrunk(way: Vec3) -> Vec3 {
    way / way.abs().max_element()
}
