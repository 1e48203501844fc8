//! The points of boxes, ellipses and filled regions.

use glyphic::prelude::*;

/// The rectangle with these two corners inside it.
pub(crate) fn span(a: Point, b: Point) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
}

/// Whether the middle of a point lies in the ellipse that fills `area`.
pub(super) fn is_in_ellipse(area: Rect, at: Point) -> bool {
    let (width, height) = (i64::from(area.width), i64::from(area.height));
    let across = (2 * i64::from(at.x - area.x) + 1 - width) * height;
    let down = (2 * i64::from(at.y - area.y) + 1 - height) * width;
    // A flat ellipse would otherwise fall short of its ends.
    let is_on_axis = across.abs() <= height || down.abs() <= width;
    area.contains(at) && (is_on_axis || across.pow(2) + down.pow(2) <= (width * height).pow(2))
}

/// The points of a shape within `area`, each with whether it is on the shape's edge.
pub(super) fn points(
    area: Rect,
    is_inside: impl Fn(Point) -> bool + Copy,
) -> impl Iterator<Item = (Point, bool)> {
    area.points()
        .filter(move |&at| is_inside(at))
        .map(move |at| (at, !at.neighbors4().into_iter().all(is_inside)))
}

/// The points of `area` that can be reached from `start` through those that belong.
pub(super) fn region(area: Rect, start: Point, belongs: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut is_seen = vec![false; area.size().area()];
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(at) = waiting.pop() {
        if !area.contains(at) {
            continue;
        }
        let index = (at.y - area.y) * area.width + at.x - area.x;
        if !std::mem::replace(&mut is_seen[index as usize], true) && belongs(at) {
            found.push(at);
            // Along a row first, which is how cells lie in memory.
            waiting
                .extend([Point::UP, Point::DOWN, Point::LEFT, Point::RIGHT].map(|step| at + step));
        }
    }
    found
}
