//! Distances and neighbours on a grid.

use crate::Point;
use crate::math::Vec2;
use std::ops::{Mul, Neg};

impl Point {
    /// One step up.
    pub const UP: Self = Self::new(0, -1);
    /// One step down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One step to the left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// One step to the right.
    pub const RIGHT: Self = Self::new(1, 0);

    /// The position at the middle of this cell or tile. `Vec2::from` gives its top left corner.
    pub fn center(self) -> Vec2 {
        Vec2::from(self) + 0.5
    }

    /// The length of the straight line to another place.
    pub fn distance(self, to: impl Into<Point>) -> f32 {
        Vec2::from(to.into() - self).length()
    }

    /// The steps to another place, going only across sides.
    pub fn manhattan(self, to: impl Into<Point>) -> i32 {
        let apart = to.into() - self;
        apart.x.saturating_abs().saturating_add(apart.y.saturating_abs())
    }

    /// The steps to another place, going diagonally too.
    pub fn chebyshev(self, to: impl Into<Point>) -> i32 {
        let apart = to.into() - self;
        apart.x.saturating_abs().max(apart.y.saturating_abs())
    }

    /// The places to the right, to the left, below and above.
    pub fn neighbors4(self) -> [Self; 4] {
        [Self::RIGHT, Self::LEFT, Self::DOWN, Self::UP].map(|step| self + step)
    }

    /// The [same four](Self::neighbors4), and then those at the corners.
    pub fn neighbors8(self) -> [Self; 8] {
        let [right, left, below, above] = self.neighbors4();
        let (down, up) = (Self::DOWN, Self::UP);
        [right, left, below, above, right + down, left + down, right + up, left + up]
    }

    /// The same direction, with x and y each -1, 0 or 1. `(to - from).signum()` is a step toward
    /// `to`.
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x.saturating_mul(times), self.y.saturating_mul(times))
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}
