//! Gradient noise.

use glyphic_core::math::{self, Vec2, vec2};

const MOST_OCTAVES: u32 = 12;
/// Shifts each octave, so that their lattices, where the noise is 0, don't line up.
const OCTAVE_SHIFT: Vec2 = vec2(0.37, 0.61);
/// Slopes of one length, in eight directions that avoid the axes.
const GRADIENTS: [Vec2; 8] = {
    let (long, short) = (0.924, 0.383);
    [
        vec2(long, short),
        vec2(short, long),
        vec2(-short, long),
        vec2(-long, short),
        vec2(-long, -short),
        vec2(-short, -long),
        vec2(short, -long),
        vec2(long, -short),
    ]
};

/// Smooth random values over an endless plane, for hills, moss, clouds and flicker. It has no
/// state, so `draw` can use it, and it is the same on every host.
///
/// ```
/// # use glyphic_map::*;
/// let height = Noise::new(7).with_scale(20.0);
/// let island = Map::from_fn((80, 40), |at| if height.at(at) > 0.5 { '.' } else { '~' })?;
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Noise {
    seed: u32,
    scale: f32,
    octaves: u32,
}

impl Noise {
    /// Noise with hills about 8 tiles wide, and three octaves. Take the seed from `rng.bits()`.
    pub const fn new(seed: u32) -> Self {
        Self { seed, scale: 8.0, octaves: 3 }
    }

    /// Makes the hills about this many tiles wide.
    #[must_use]
    pub const fn with_scale(self, tiles: f32) -> Self {
        Self { scale: tiles, ..self }
    }

    /// Sets the layers of detail, from 1 to 12. Each is half as wide and high as the last.
    #[must_use]
    pub const fn with_octaves(self, octaves: u32) -> Self {
        Self { octaves, ..self }
    }

    /// The value at a tile or a position: from 0 to 1, and mostly near a half.
    pub fn at(&self, position: impl Into<Vec2>) -> f32 {
        let mut position = position.into() / self.scale;
        let (mut sum, mut weight) = (0.0, 1.0);
        for octave in 0..self.octaves.clamp(1, MOST_OCTAVES) {
            position += OCTAVE_SHIFT;
            sum += weight * layer(math::hash(self.seed as i32, octave as i32), position);
            position *= 2.0;
            weight /= 2.0;
        }
        if sum.is_nan() { 0.5 } else { (0.5 + sum * 0.6).clamp(0.0, 1.0) }
    }
}

/// From about -0.7 to 0.7.
fn layer(seed: u32, position: Vec2) -> f32 {
    let corner = position.floor();
    let within = position - corner;
    let slope = |x: i32, y: i32| {
        let column = math::hash(seed as i32, (corner.x as i32).wrapping_add(x));
        let bits = math::hash(column as i32, (corner.y as i32).wrapping_add(y));
        GRADIENTS[bits as usize % GRADIENTS.len()].dot(within - vec2(x as f32, y as f32))
    };

    let blend = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    let row = |y: i32| math::lerp(slope(0, y), slope(1, y), blend.x);
    math::lerp(row(0), row(1), blend.y)
}
