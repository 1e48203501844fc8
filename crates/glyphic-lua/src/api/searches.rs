//! The searches behind several bindings. They take a `dyn` cost, so that a page has each only once.

use glyphic::Point;
use glyphic::map::{Distances, Pathfinder};

pub(super) fn route(
    pathfinder: &mut Pathfinder,
    from: Point,
    to: Point,
    cost: &mut dyn FnMut(Point) -> u8,
) -> Option<Vec<Point>> {
    pathfinder.route(from, to, cost).map(<[Point]>::to_vec)
}

pub(super) fn search(
    distances: &mut Distances,
    goals: Vec<(Point, f32)>,
    cost: &mut dyn FnMut(Point) -> u8,
) {
    distances.search_weighted(goals, cost);
}
