//! Straight lines that agree with the field of view.

use crate::Map;
use glyphic_core::Point;

/// Whether nothing between two tiles blocks the view. For clear tiles it says just what
/// [`Sight`](crate::Sight) says, so it is the same both ways. `is_clear` is asked only about tiles
/// between the two.
pub fn line_of_sight(
    from: impl Into<Point>,
    to: impl Into<Point>,
    mut is_clear: impl FnMut(Point) -> bool,
) -> bool {
    clear_side(from.into(), to.into(), &mut is_clear).is_some()
}

/// The tiles that a shot crosses after `from`, ending with `to` or with the first that isn't clear.
/// It reaches whatever is in [sight](line_of_sight).
///
/// ```
/// # use glyphic_core::Point;
/// # use glyphic_map::*;
/// let shot = line_of_fire((0, 0), (9, 0), |at| at.x != 2);
/// assert_eq!(shot, [Point::new(1, 0), Point::new(2, 0)]);
/// ```
pub fn line_of_fire(
    from: impl Into<Point>,
    to: impl Into<Point>,
    mut is_clear: impl FnMut(Point) -> bool,
) -> Vec<Point> {
    let (from, to) = (from.into(), to.into());
    let mut shot = Vec::new();
    for at in line(from, to, clear_side(from, to, &mut is_clear).unwrap_or(0)) {
        shot.push(at);
        if at != to && !is_clear(at) {
            break;
        }
    }
    shot
}

/// A line that runs exactly between two tiles can pass on either side, but keeps to that side.
fn clear_side(from: Point, to: Point, is_clear: &mut impl FnMut(Point) -> bool) -> Option<i64> {
    (0..2).find(|&side| line(from, to, side).all(|at| at == to || is_clear(at)))
}

/// The tiles after `from`, up to `to`. A tie is rounded up if `side` is 0, and down if it is 1.
fn line(from: Point, to: Point, side: i64) -> impl Iterator<Item = Point> {
    let length = i64::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)));
    let along = move |from: i32, to: i32, step: i64| {
        let twice = 2 * (i128::from(to) - i128::from(from)) * i128::from(step);
        let offset = (twice + i128::from(length - side)).div_euclid(2 * i128::from(length));
        (i128::from(from) + offset) as i32
    };
    (1..=length).map(move |step| Point::new(along(from.x, to.x, step), along(from.y, to.y, step)))
}

impl<T> Map<T> {
    /// Whether nothing between two tiles blocks the view. See [`line_of_sight`].
    pub fn line_of_sight(
        &self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        mut is_clear: impl FnMut(&T) -> bool,
    ) -> bool {
        line_of_sight(from, to, |at| self.get(at).is_some_and(&mut is_clear))
    }
}
