//! Points, vectors and rectangles, which are plain tables. `lua/vectors.lua` has their operators.

use super::table::bindings;
use crate::vm::{Fault, Outcome};
use glyphic::math::{Vec2, Vec3};
use glyphic::{Point, Rect, Size, limits};

fn at_most_cells(count: usize) -> Outcome {
    if count > limits::CELLS {
        return Err(Fault::new(format_args!("that is more than {} cells", limits::CELLS)));
    }
    Ok(())
}

bindings! {
    POINT: Point => c"Point";

    const ZERO: Point = Point::ZERO;
    const UP: Point = Point::UP;
    const DOWN: Point = Point::DOWN;
    const LEFT: Point = Point::LEFT;
    const RIGHT: Point = Point::RIGHT;

    /// The cell that holds a position. `vec2` keeps fractions.
    [quick] fn new(at: Point) -> Point { at }
    /// A vector one long that points along an angle.
    fn from_angle(angle: f32) -> Vec2 { Vec2::from_angle(angle) }
    [quick] fn distance(this: Vec2, to: Vec2) -> f32 { this.distance(to) }
    [quick] fn manhattan(this: Point, to: Point) -> i32;
    [quick] fn chebyshev(this: Point, to: Point) -> i32;
    fn neighbors4(this: Point) -> Vec<Point> { this.neighbors4().into() }
    fn neighbors8(this: Point) -> Vec<Point> { this.neighbors8().into() }
    fn center(this: Point) -> Vec2;
    fn signum(this: Point) -> Point;
    /// The cell that holds it.
    [quick] fn floor(this: Point) -> Point { this }
    /// The nearest whole place.
    [quick] fn round(this: Vec2) -> Point { this.round().into() }
    /// How long it is.
    [quick] fn length(this: Vec2) -> f32 { this.length() }
    /// The same direction, one long, unless it has no length.
    [quick] fn normalize_or_zero(this: Vec2) -> Vec2 { this.normalize_or_zero() }
    /// The dot product.
    [quick] fn dot(this: Vec2, other: Vec2) -> f32 { this.dot(other) }
    /// The place a fraction `amount` of the way to another.
    [quick] fn lerp(this: Vec2, to: Vec2, amount: f32) -> Vec2 { this.lerp(to, amount) }
    /// The angle that it points along.
    fn to_angle(this: Vec2) -> f32 { this.to_angle() }
    /// The same at a height.
    fn extend(this: Vec2, z: f32) -> Vec3 { this.extend(z) }
}

bindings! {
    VEC3: Vec3 => c"Vec3";

    /// How long it is.
    fn length(this: Vec3) -> f32;
    /// The length of the straight line to another place.
    fn distance(this: Vec3, to: Vec3) -> f32;
    /// The same direction, one long, unless it has no length.
    fn normalize_or_zero(this: Vec3) -> Vec3;
    /// The dot product.
    fn dot(this: Vec3, other: Vec3) -> f32;
    /// The cross product.
    fn cross(this: Vec3, other: Vec3) -> Vec3;
    /// The place a fraction `amount` of the way to another.
    fn lerp(this: Vec3, to: Vec3, amount: f32) -> Vec3;
    /// The place on the ground beneath it.
    fn truncate(this: Vec3) -> Vec2;
}

bindings! {
    SIZE: Size => c"Size";

    fn new(width: i32, height: i32) -> Size;
    fn area(this: Size) -> i64 { i64::from(this.width.max(0)) * i64::from(this.height.max(0)) }
    fn center(this: Size) -> Point;
}

bindings! {
    RECT: Rect => c"Rect";

    fn new(rect: Rect) -> Rect { rect }
    fn at(origin: Point, size: Size) -> Rect;
    fn origin(this: Rect) -> Point;
    fn size(this: Rect) -> Size;
    [quick] fn right(this: Rect) -> i32;
    [quick] fn bottom(this: Rect) -> i32;
    fn center(this: Rect) -> Point;
    fn is_empty(this: Rect) -> bool;
    [quick] fn contains(this: Rect, point: Point) -> bool;
    fn intersect(this: Rect, other: Rect) -> Rect;
    fn offset(this: Rect, by: Point) -> Rect;
    fn inset(this: Rect, x: i32, y: i32) -> Rect;
    fn centered(this: Rect, size: Size) -> Rect;
    fn points(this: Rect) -> Vec<Point> {
        at_most_cells(this.size().area())?;
        this.points().collect()
    }
    fn line_points(this: Rect, from: Point, to: Point) -> Vec<Point> {
        at_most_cells(this.width.max(this.height).max(0) as usize)?;
        this.line_points(from, to).collect()
    }
    fn split_left(this: Rect, width: i32) -> (Rect, Rect);
    fn split_right(this: Rect, width: i32) -> (Rect, Rect);
    fn split_top(this: Rect, height: i32) -> (Rect, Rect);
    fn split_bottom(this: Rect, height: i32) -> (Rect, Rect);
    fn columns(this: Rect, count: u16) -> Vec<Rect> { this.columns(count.into()).collect() }
    fn rows(this: Rect, count: u16) -> Vec<Rect> { this.rows(count.into()).collect() }
}
