//! Vectors, and functions that give the same bits on every platform.
//!
//! `f32::sin` and its kin call the system's maths library, whose last bit varies. A game that
//! uses these instead replays identically in a terminal and in a browser. Angles are in radians.

pub use glam::{Affine2, Affine3, Quat, Vec2, Vec3, vec2, vec3};
pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, atanf as atan, cosf as cos, expf as exp,
    logf as ln, powf as pow, sinf as sin, tanf as tan,
};
pub use std::f32::consts::{PI, TAU};

/// The value a fraction `t` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Well-mixed bits for a pair of numbers: randomness with no state, for use in `draw`.
///
/// ```
/// # use glyphic_core::math::hash;
/// let has_star = |x, y| hash(x, y) % 40 == 0;
/// assert_eq!(has_star(3, 4), has_star(3, 4));
/// ```
#[inline]
pub const fn hash(x: i32, y: i32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = (bits ^ (bits >> 16) ^ 0x68E3_1DA4).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    bits ^ (bits >> 16)
}
