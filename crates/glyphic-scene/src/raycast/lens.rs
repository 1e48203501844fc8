//! A camera's projection, in the terms of a renderer that works by columns.

use crate::{Camera, Projection};
use glyphic_core::Point;
use glyphic_core::math::{Vec2, Vec3, vec2};

/// Far enough off the screen to be clipped, and near enough to calculate with.
const OFF_SCREEN: f32 = 1e6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub(super) eye: Vec3,
    pub(super) forward: Vec2,
    pub(super) center: Vec2,
    pub(super) scale: Vec2,
}

impl Lens {
    /// The lens for a picture whose top left cell is the frame's cell `origin`.
    pub(super) fn new(projection: &Projection, origin: Point) -> Self {
        let (eye, center, scale) = (projection.eye(), projection.center(), projection.scale());
        let forward = projection.ray(center).truncate();
        Self { eye, forward, center: center - Vec2::from(origin), scale }
    }

    /// Metres to the right for each metre ahead, at a place across the screen.
    #[inline]
    pub(super) fn slope(&self, x: f32) -> f32 {
        (x - self.center.x) / self.scale.x
    }

    /// The way on the ground through a place across the screen. Its tip lies on the camera's
    /// plane, not on a circle, so distances along it are depths and flat walls look flat.
    #[inline]
    pub(super) fn ray(&self, x: f32) -> Vec2 {
        self.forward + self.forward.perp() * self.slope(x)
    }

    /// A direction on the ground as metres to the right and metres ahead.
    #[inline]
    pub(super) fn turn(&self, direction: Vec2) -> Vec2 {
        vec2(direction.dot(self.forward.perp()), direction.dot(self.forward))
    }

    /// A place on the ground as metres to the right and metres ahead.
    #[inline]
    pub(super) fn view(&self, position: Vec2) -> Vec2 {
        self.turn(position - self.eye.truncate())
    }

    /// Where a point that is `height` above a place in [view](Self::view) lands.
    #[inline(never)]
    pub(super) fn screen(&self, view: Vec2, height: f32) -> Vec2 {
        let offset = vec2(view.x, self.eye.z - height) * self.scale / view.y.max(Camera::NEAR.0);
        self.center + offset.max(Vec2::splat(-OFF_SCREEN)).min(Vec2::splat(OFF_SCREEN))
    }
}

/// Where a place along a wall lands across the screen.
#[inline]
pub(super) fn x_of(lens: &Lens, start: Vec2, step: Vec2, along: f32) -> f32 {
    let view = start + step * along;
    if view.y > 1e-4 {
        (lens.center.x + view.x * lens.scale.x / view.y).clamp(-OFF_SCREEN, OFF_SCREEN)
    } else {
        OFF_SCREEN.copysign(-step.y)
    }
}
