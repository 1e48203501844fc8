//! How a walker steps, and what a step costs.

use glyphic_core::{Point, Size};

/// Costs are counted in fifths, so that a diagonal of 1.4 is whole and ties are exact.
pub(crate) const STRAIGHT: i32 = 5;
const LONG_DIAGONAL: i32 = 7;
/// What the dearest step costs, in fifths.
pub(crate) const DEAREST: i32 = u8::MAX as i32 * LONG_DIAGONAL;

/// The steps across a tile's sides, and then those across its corners. Of equally good steps, the
/// first is taken.
pub(crate) const STEPS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The steps that a walker can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Moves {
    /// Across a tile's four sides.
    #[default]
    Four,
    /// As a king in chess, and as in most roguelikes: a diagonal costs no more, and squeezes past
    /// corners.
    Eight,
    /// As something with a body: a diagonal costs 1.4 times as much, and needs both tiles beside it
    /// to be open.
    EightAroundCorners,
}

impl Moves {
    pub(crate) fn steps(self) -> &'static [(i32, i32)] {
        if self == Self::Four { &STEPS[..4] } else { &STEPS }
    }

    /// What a step onto a tile of cost 1 costs, in fifths.
    #[inline]
    pub(crate) fn length(self, (x, y): (i32, i32)) -> i32 {
        if self == Self::EightAroundCorners && x != 0 && y != 0 { LONG_DIAGONAL } else { STRAIGHT }
    }

    /// Whether the corners beside a step let it pass. `is_open` takes an offset from the start.
    #[inline]
    pub(crate) fn allows(
        self,
        (x, y): (i32, i32),
        mut is_open: impl FnMut((i32, i32)) -> bool,
    ) -> bool {
        self != Self::EightAroundCorners || x == 0 || y == 0 || is_open((x, 0)) && is_open((0, y))
    }

    /// The least that the way between two tiles of one map can cost, in fifths.
    #[inline]
    pub(crate) fn estimate(self, from: Point, to: Point) -> i32 {
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        let diagonal = if self == Self::Four { 2 * STRAIGHT } else { self.length((1, 1)) };
        across.max(down) * STRAIGHT + across.min(down) * (diagonal - STRAIGHT)
    }
}

/// What it costs to step on a tile: a `u8` from 1 to 255, or 0 where there is no way. A `bool`
/// serves too: `true` costs 1 and `false` is no way.
pub trait Cost: sealed::Sealed + Into<u8> {}

impl Cost for u8 {}
impl Cost for bool {}

mod sealed {
    pub trait Sealed {}
    impl Sealed for u8 {}
    impl Sealed for bool {}
}

/// Fifths, as the cost that a game sees.
pub(crate) fn in_tiles(fifths: i32) -> f32 {
    (f64::from(fifths) / f64::from(STRAIGHT)) as f32
}

/// Numbers a map's tiles with a rim around them, so that every tile has all its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rimmed {
    pub(crate) size: Size,
}

impl Rimmed {
    pub(crate) fn count(self) -> usize {
        self.stride() * (self.size.height as usize + 2)
    }

    #[inline]
    pub(crate) fn contains(self, at: Point) -> bool {
        (at.x as u32) < self.size.width as u32 && (at.y as u32) < self.size.height as u32
    }

    /// The number of a tile on the map or its rim.
    #[inline]
    pub(crate) fn index(self, at: Point) -> usize {
        (at.y + 1) as usize * self.stride() + (at.x + 1) as usize
    }

    #[inline]
    pub(crate) fn point(self, index: usize) -> Point {
        let (index, stride) = (index as u32, self.stride() as u32);
        Point::new((index % stride) as i32 - 1, (index / stride) as i32 - 1)
    }

    #[inline]
    pub(crate) fn beside(self, index: usize, (x, y): (i32, i32)) -> usize {
        index.wrapping_add_signed(y as isize * self.stride() as isize + x as isize)
    }

    /// The values of a tile of the map and its neighbours, as three rows of three. One test of the
    /// bounds serves for them all.
    #[inline]
    pub(crate) fn around<T>(self, index: usize, values: &mut [T]) -> [&mut [T]; 3] {
        let stride = self.stride().max(3);
        let block = &mut values[self.beside(index, (-1, -1))..][..2 * stride + 3];
        let (above, rest) = block.split_at_mut(stride);
        let (level, below) = rest.split_at_mut(stride);
        [&mut above[..3], &mut level[..3], below]
    }

    #[inline]
    fn stride(self) -> usize {
        self.size.width as usize + 2
    }
}
