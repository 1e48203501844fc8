//! Which tiles hang together.

use crate::{Map, Moves};
use glyphic_core::{Point, Size};

/// The tiles that can be walked to from `from`, nearest first, on a map of `size`. There are none
/// if `from` isn't open itself.
pub fn flood(
    size: impl Into<Size>,
    from: impl Into<Point>,
    moves: Moves,
    is_open: impl FnMut(Point) -> bool,
) -> Vec<Point> {
    take_region(&mut Map::within_limits(size.into(), is_open), from.into(), moves)
}

/// The open tiles of a map of `size`, in groups that hang together, largest first.
///
/// ```
/// # use glyphic_map::*;
/// let map: Map = ".#..".parse()?;
/// let found = regions(map.size(), Moves::Four, |at| map[at] == '.');
/// assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
/// # Ok::<(), MapError>(())
/// ```
pub fn regions(
    size: impl Into<Size>,
    moves: Moves,
    is_open: impl FnMut(Point) -> bool,
) -> Vec<Vec<Point>> {
    let mut left = Map::within_limits(size.into(), is_open);
    let found = left.bounds().points().map(|at| take_region(&mut left, at, moves));
    let mut found: Vec<_> = found.filter(|region| !region.is_empty()).collect();
    found.sort_by_key(|region| std::cmp::Reverse(region.len()));
    found
}

/// Closes the region around `from`, and gives its tiles.
fn take_region(open: &mut Map<bool>, from: Point, moves: Moves) -> Vec<Point> {
    // A diagonal that needs both tiles beside it joins nothing that two straight steps don't.
    let moves = if moves == Moves::EightAroundCorners { Moves::Four } else { moves };
    let mut take = |at: Point| open.get_mut(at).is_some_and(std::mem::take);
    let mut region = Vec::from_iter(take(from).then_some(from));

    let mut visited = 0;
    while let Some(&at) = region.get(visited) {
        region.extend(moves.steps().iter().map(|&step| at + step).filter(|&next| take(next)));
        visited += 1;
    }
    region
}

impl<T> Map<T> {
    /// The tiles that can be walked to from `from`. See [`flood`].
    pub fn flood(
        &self,
        from: impl Into<Point>,
        moves: Moves,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Vec<Point> {
        flood(self.size(), from, moves, |at| is_open(&self[at]))
    }

    /// The open tiles, in groups that hang together. See [`regions`].
    pub fn regions(&self, moves: Moves, mut is_open: impl FnMut(&T) -> bool) -> Vec<Vec<Point>> {
        regions(self.size(), moves, |at| is_open(&self[at]))
    }
}
