//! The pyramid of space that the camera sees.

use crate::Projection;
use glyphic_core::Rect;
use glyphic_core::math::{Affine3, Vec2, Vec3, vec2, vec3};

/// Cells by which the pyramid is wider than the screen, so that rounding never culls what shows.
const MARGIN: f32 = 1.0;

#[derive(Debug)]
pub(crate) struct Frustum {
    eye: Vec3,
    forward: Vec2,
    /// The least and the most of x/z and y/z that land on the screen, in view space.
    slopes: [Vec2; 2],
    /// The inward normals of the four sides, in the world.
    sides: [Vec3; 4],
    far: f32,
}

impl Frustum {
    pub(crate) fn new(projection: &Projection, forward: Vec2, area: Rect, far: f32) -> Self {
        let slope = |x: i32, y: i32, margin: f32| {
            let place = vec2(x as f32 + margin, y as f32 - margin);
            (place - projection.center()) / projection.scale() * vec2(1.0, -1.0)
        };
        let (low, high) =
            (slope(area.x, area.bottom(), -MARGIN), slope(area.right(), area.y, MARGIN));
        let (ahead, right) = (forward.extend(0.0), forward.perp().extend(0.0));
        let sides = [
            right - ahead * low.x,
            ahead * high.x - right,
            Vec3::Z - ahead * low.y,
            ahead * high.y - Vec3::Z,
        ];
        Self { eye: projection.eye(), forward, slopes: [low, high], sides, far }
    }

    /// One matrix that takes a mesh's own points to view space.
    pub(crate) fn to_view(&self, transform: &Affine3) -> Affine3 {
        let turn = |v: Vec3| {
            vec3(v.truncate().dot(self.forward.perp()), v.z, v.truncate().dot(self.forward))
        };
        let (axes, origin) = (transform.matrix3, transform.translation - self.eye);
        Affine3::from_cols(turn(axes.x_axis), turn(axes.y_axis), turn(axes.z_axis), turn(origin))
    }

    /// Whether a mesh's box lies wholly outside one of the planes.
    #[inline]
    pub(crate) fn misses_box(&self, [low, high]: [Vec3; 2], transform: &Affine3) -> bool {
        let center = transform.matrix3 * ((low + high) * 0.5) + (transform.translation - self.eye);
        let half = transform.matrix3.abs() * ((high - low) * 0.5);
        let depth = center.truncate().dot(self.forward);
        let reach = half.truncate().dot(self.forward.abs());
        // The slack leaves an edge that lies in the far plane to the exact test.
        depth + reach < 0.0
            || depth - reach > self.far * 1.001
            || self.sides.iter().any(|side| side.dot(center) + side.abs().dot(half) < 0.0)
    }

    /// Whether both ends, in view space, are outside the same side. Ends that are outside
    /// different sides may have the view between them.
    #[inline]
    pub(crate) fn misses_line(&self, a: Vec3, b: Vec3) -> bool {
        let [low, high] = self.slopes;
        let outside = |end: Vec3| {
            let across = end.truncate();
            across.cmplt(low * end.z).bitmask() | across.cmpgt(high * end.z).bitmask() << 2
        };
        outside(a) & outside(b) != 0
    }
}

/// The point at a depth on the line from `near` to `far`, in view space.
#[inline]
pub(crate) fn cut(near: Vec3, far: Vec3, depth: f32) -> Vec3 {
    let share = (f64::from(depth) - f64::from(near.z)) / (f64::from(far.z) - f64::from(near.z));
    let part =
        |from: f32, to: f32| (f64::from(from) * (1.0 - share) + f64::from(to) * share) as f32;
    vec3(part(near.x, far.x), part(near.y, far.y), depth)
}
