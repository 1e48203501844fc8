//! Seeded random numbers.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use std::ops::Range;

/// Random numbers that a seed fixes, on every platform and in every release.
///
/// ```
/// # use glyphic_core::Rng;
/// let mut rng = Rng::new(7);
/// let die = rng.range(1..7);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rng(Xoshiro128PlusPlus);

impl Rng {
    /// The stream of numbers for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// A separate stream, so that drawing from one doesn't shift the other: one for the level,
    /// say, and one for sparks.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A value from the start of `range` up to but not including its end. An empty range gives
    /// its start.
    #[inline]
    pub fn range<T: RandomValue>(&mut self, range: Range<T>) -> T {
        T::between(range, self.bits())
    }

    /// True with the given probability, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.range(0.0..1.0) < probability
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..last + 1));
        }
    }
}

/// A number that [`Rng::range`] can give: `f32`, `i32`, `u8`, `u32` or `usize`.
pub trait RandomValue: sealed::Between {}

mod sealed {
    pub trait Between: Sized {
        fn between(range: std::ops::Range<Self>, bits: u32) -> Self;
    }
}

impl RandomValue for f32 {}
impl sealed::Between for f32 {
    #[inline]
    fn between(range: Range<f32>, bits: u32) -> f32 {
        let value = range.start + (range.end - range.start) * ((bits >> 8) as f32 / 16_777_216.0);
        if range.contains(&value) { value } else { range.start }
    }
}

macro_rules! random_integers {
    ($($integer:ty),*) => {$(
        impl RandomValue for $integer {}
        impl sealed::Between for $integer {
            #[inline]
            fn between(range: Range<Self>, bits: u32) -> Self {
                let span = if range.is_empty() { 0 } else { range.end.abs_diff(range.start) };
                range.start.wrapping_add(((span as u128 * u128::from(bits)) >> 32) as Self)
            }
        }
    )*};
}
random_integers!(i32, u8, u32, usize);
