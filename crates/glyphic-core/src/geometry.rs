//! Places and areas, in cells. Arithmetic saturates, so that no coordinate can cause a panic.

use crate::math::Vec2;
use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

/// A cell's place: `x` grows to the right and `y` downward, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The top left cell.
    pub const ZERO: Self = Self::new(0, 0);

    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

/// The cell that holds the position.
impl From<Vec2> for Point {
    #[inline]
    fn from(position: Vec2) -> Self {
        Self::new(position.x.floor() as i32, position.y.floor() as i32)
    }
}

/// The cell's top left corner.
impl From<Point> for Vec2 {
    #[inline]
    fn from(point: Point) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

impl<P: Into<Point>> Add<P> for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl<P: Into<Point>> Sub<P> for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl<P: Into<Point>> AddAssign<P> for Point {
    fn add_assign(&mut self, other: P) {
        *self = *self + other;
    }
}

impl<P: Into<Point>> SubAssign<P> for Point {
    fn sub_assign(&mut self, other: P) {
        *self = *self - other;
    }
}

/// A width and a height. It prints as `80x24`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The extent along x.
    pub width: i32,
    /// The extent along y.
    pub height: i32,
}

impl Size {
    /// A size of `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Width times height, or 0 if either is negative.
    pub fn area(self) -> usize {
        (self.width.max(0) as usize).saturating_mul(self.height.max(0) as usize)
    }

    /// The middle cell.
    pub const fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }
}

impl From<(i32, i32)> for Size {
    fn from((width, height): (i32, i32)) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells. Calls that take one also take `(x, y, width, height)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// A rectangle with its top left cell at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle from its top left cell and its size.
    pub fn at(origin: impl Into<Point>, size: impl Into<Size>) -> Self {
        let (origin, size) = (origin.into(), size.into());
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// The top left cell.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The column just past the last.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The row just past the last.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The middle cell.
    pub fn center(self) -> Point {
        self.origin() + self.size().center()
    }

    /// Whether it holds no cell.
    pub const fn is_empty(self) -> bool {
        self.right() <= self.x || self.bottom() <= self.y
    }

    /// Whether it holds the cell.
    #[inline]
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// The cells that both hold. The result is empty if there are none.
    #[must_use]
    pub fn intersect(self, other: impl Into<Rect>) -> Self {
        let other = other.into();
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x).max(0);
        let height = self.bottom().min(other.bottom()).saturating_sub(y).max(0);
        Self::new(x, y, width, height)
    }

    /// The same rectangle, moved.
    #[must_use]
    pub fn offset(self, by: impl Into<Point>) -> Self {
        Self::at(self.origin() + by, self.size())
    }

    /// The rectangle less `x` columns on each side and `y` rows at the top and bottom.
    #[must_use]
    pub fn inset(self, x: i32, y: i32) -> Self {
        let less = |length: i32, by: i32| length.saturating_sub(by.saturating_mul(2)).max(0);
        Self::at(self.origin() + (x, y), (less(self.width, x), less(self.height, y)))
    }

    /// A rectangle of `size` in the middle of this one.
    #[must_use]
    pub fn centered(self, size: impl Into<Size>) -> Self {
        let size = size.into();
        let spare = Point::new(self.width, self.height) - (size.width, size.height);
        Self::at(self.origin() + (spare.x / 2, spare.y / 2), size)
    }

    /// Its cells, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> + use<> {
        let rows = if self.is_empty() { 0..0 } else { self.y..self.bottom() };
        rows.flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }

    /// The cells of the line from `from` to `to`, ends included, that lie in this rectangle.
    ///
    /// It takes no more steps than the rectangle's longer side, however far away the ends are.
    pub fn line_points(self, from: Point, to: Point) -> impl Iterator<Item = Point> + use<> {
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let turn = move |p: Point| if steep { Point::new(p.y, p.x) } else { p };
        let (a, b) = (turn(from), turn(to));
        let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
        let first = a.x.max(turn(self.origin()).x);
        let last = b.x.min(turn(Point::new(self.right(), self.bottom())).x);
        let (run, rise) = (i64::from(a.x.abs_diff(b.x).max(1)), i64::from(b.y) - i64::from(a.y));
        // The product can pass 64 bits; the remainder that is carried from here on cannot.
        let start = i128::from(first.abs_diff(a.x)) * i128::from(rise) + i128::from(run / 2);
        let mut y = i64::from(a.y).wrapping_add(start.div_euclid(run.into()) as i64);
        let mut rest = start.rem_euclid(run.into()) as i64;
        (first..=last).filter_map(move |x| {
            let point = turn(Point::new(x, y as i32));
            rest += rise;
            let carry = i64::from(rest >= run) - i64::from(rest < 0);
            (y, rest) = (y + carry, rest - carry * run);
            self.contains(point).then_some(point)
        })
    }
}

impl From<(i32, i32, i32, i32)> for Rect {
    fn from((x, y, width, height): (i32, i32, i32, i32)) -> Self {
        Self { x, y, width, height }
    }
}

/// A rectangle of that size at the top left.
impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }
}
