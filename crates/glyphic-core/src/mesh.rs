//! Shapes made of straight edges.

use crate::Color;
use crate::math::{self, Affine3, TAU, Vec3, vec3};

/// One straight line of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edge {
    ends: [Vec3; 2],
    color: Color,
}

impl Edge {
    /// Its two ends.
    #[inline]
    pub fn ends(&self) -> [Vec3; 2] {
        self.ends
    }

    /// Its colour. A transparent edge takes the colour that its mesh is drawn in.
    #[inline]
    pub fn color(&self) -> Color {
        self.color
    }
}

/// A wireframe shape, in metres, with z up. Small meshes add up to larger ones.
///
/// ```
/// # use glyphic_core::{Color, Mesh};
/// let walls = Mesh::cuboid((0.0, 0.0, 0.0), (4.0, 4.0, 3.0));
/// let gable = Mesh::path([(0.0, 0.0, 3.0), (0.0, 2.0, 5.0), (0.0, 4.0, 3.0)]);
/// let door = Mesh::cuboid((0.0, 1.5, 0.0), (0.0, 2.5, 2.0));
/// let house = walls.with(gable.with_color(Color::RED)).with_details(door);
/// assert_eq!((house.edges().len(), house.details().len()), (14, 4));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mesh {
    edges: Vec<Edge>,
    details: Vec<Edge>,
    bounds: Option<[Vec3; 2]>,
}

impl Mesh {
    /// A mesh with no edges.
    pub fn new() -> Self {
        Self::default()
    }

    /// Separate edges, each from its two ends. One with an end that isn't finite is left out.
    pub fn lines<P: Into<Vec3>>(lines: impl IntoIterator<Item = [P; 2]>) -> Self {
        let edge = |ends: [P; 2]| Edge { ends: ends.map(P::into), color: Color::TRANSPARENT };
        Self { edges: lines.into_iter().map(edge).collect(), ..Self::new() }.measured()
    }

    /// A line through points.
    pub fn path(points: impl IntoIterator<Item: Into<Vec3>>) -> Self {
        let mut last = None;
        Self::lines(
            points.into_iter().map(Into::into).filter_map(|to| Some([last.replace(to)?, to])),
        )
    }

    /// A line through points and back to the first.
    pub fn polygon(points: impl IntoIterator<Item: Into<Vec3>>) -> Self {
        let mut points = points.into_iter().map(Into::<Vec3>::into).peekable();
        let first = points.peek().copied();
        Self::path(points.chain(first))
    }

    /// A regular polygon that lies on the ground around the origin.
    pub fn ring(radius: f32, sides: u16) -> Self {
        let angles = (0..sides).map(|corner| f32::from(corner) * TAU / f32::from(sides));
        Self::polygon(angles.map(|angle| vec3(math::cos(angle), math::sin(angle), 0.0) * radius))
    }

    /// A box between two opposite corners. A flat one is a rectangle.
    pub fn cuboid(from: impl Into<Vec3>, to: impl Into<Vec3>) -> Self {
        let sides = [from.into(), to.into()];
        let corner = |n: usize| vec3(sides[n & 1].x, sides[n >> 1 & 1].y, sides[n >> 2].z);
        let flat = sides[0].cmpeq(sides[1]).bitmask() as usize;
        let pairs = (0..8).flat_map(|n| [1, 2, 4].map(|axis| [n, n | axis]));
        Self::lines(pairs.filter(|[a, b]| a != b && b & flat == 0).map(|pair| pair.map(corner)))
    }

    /// This mesh and another.
    #[must_use]
    pub fn with(mut self, other: Self) -> Self {
        self.edges.extend(other.edges);
        self.details.extend(other.details);
        self.bounds = other.bounds.into_iter().flatten().fold(self.bounds, widened);
        self
    }

    /// This mesh, and another whose edges are drawn only from nearby.
    #[must_use]
    pub fn with_details(self, mut other: Self) -> Self {
        other.details.append(&mut other.edges);
        self.with(other)
    }

    /// The same mesh with a colour for each edge that has none yet.
    #[must_use]
    pub fn with_color(mut self, color: Color) -> Self {
        for edge in self.all_mut() {
            edge.color = edge.color.or(color);
        }
        self
    }

    /// The same mesh moved, turned or scaled.
    #[must_use]
    pub fn transformed(mut self, transform: Affine3) -> Self {
        for edge in self.all_mut() {
            edge.ends = edge.ends.map(|p| transform.transform_point3(p));
        }
        self.measured()
    }

    /// The same mesh, moved and scaled to just fit a sphere of this radius around the origin.
    #[must_use]
    pub fn fitted(mut self, radius: f32) -> Self {
        let Some([low, high]) = self.bounds else { return self };
        // Halving first, and measuring in the longest side, keeps huge and tiny models in range.
        let (center, unit) = (low * 0.5 + high * 0.5, (high * 0.5 - low * 0.5).max_element());
        let local = |point: Vec3| (point - center) / unit;
        let ends = self.all_mut().flat_map(|edge| edge.ends);
        let scale = radius / ends.map(|end| local(end).length()).fold(1.0, f32::max);
        for edge in self.all_mut() {
            edge.ends = edge.ends.map(|end| local(end) * scale);
        }
        self.measured()
    }

    /// Its edges, other than the details.
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The edges that are drawn only from nearby.
    #[inline]
    pub fn details(&self) -> &[Edge] {
        &self.details
    }

    /// The lowest and the highest corner of the box that holds it, unless it is empty.
    #[inline]
    pub fn bounds(&self) -> Option<[Vec3; 2]> {
        self.bounds
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Edge> {
        self.edges.iter_mut().chain(&mut self.details)
    }

    fn measured(mut self) -> Self {
        for edges in [&mut self.edges, &mut self.details] {
            edges.retain(|edge| edge.ends.iter().all(|end| end.is_finite()));
        }
        self.bounds = self.all_mut().flat_map(|edge| edge.ends).fold(None, widened);
        self
    }
}

/// Many meshes as one.
impl FromIterator<Mesh> for Mesh {
    fn from_iter<I: IntoIterator<Item = Mesh>>(meshes: I) -> Self {
        meshes.into_iter().fold(Self::new(), Self::with)
    }
}

pub(crate) fn widened(bounds: Option<[Vec3; 2]>, point: Vec3) -> Option<[Vec3; 2]> {
    let [low, high] = bounds.unwrap_or([point; 2]);
    Some([low.min(point), high.max(point)])
}
