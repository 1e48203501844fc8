//! Seeded random numbers.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use std::ops::{Range, RangeInclusive};

/// Random numbers that a seed fixes, on every platform and in every release.
///
/// ```
/// # use glyphic_core::Rng;
/// let mut rng = Rng::new(7);
/// let die = rng.range(1..=6);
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

    /// A value in a range such as `0..10` or `1..=6`. An empty range gives its start.
    #[inline]
    pub fn range<T: RandomValue>(&mut self, range: impl RandomRange<T>) -> T {
        range.choose(self.bits())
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

    /// One of the items, each as likely as its weight, unless no weight is above 0.
    ///
    /// ```
    /// # use glyphic_core::Rng;
    /// let loot = [("gold", 9), ("crown", 1), ("nothing", 0)];
    /// let found = Rng::new(7).pick_weighted(&loot, |item| item.1);
    /// assert!(found.is_some_and(|item| item.0 != "nothing"));
    /// ```
    pub fn pick_weighted<'a, T, W: Into<f64>>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> W,
    ) -> Option<&'a T> {
        let weighed = items.iter().map(|item| (item, weight(item).into()));
        let likely = weighed.filter(|&(_, weight)| weight > 0.0);
        let total: f64 = likely.clone().map(|(_, weight)| weight).sum();
        let mut left = total * f64::from(self.bits()) / (f64::from(u32::MAX) + 1.0);

        let mut chosen = None;
        for (item, weight) in likely {
            chosen = Some(item);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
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

/// A range that [`Rng::range`] takes: `a..b` or `a..=b`.
pub trait RandomRange<T>: sealed::Choose<T> {}

mod sealed {
    pub trait Between: Sized {
        fn between(range: std::ops::Range<Self>, bits: u32) -> Self;
        fn through(range: std::ops::RangeInclusive<Self>, bits: u32) -> Self;
    }

    pub trait Choose<T> {
        fn choose(self, bits: u32) -> T;
    }
}

impl<T: RandomValue> RandomRange<T> for Range<T> {}
impl<T: RandomValue> sealed::Choose<T> for Range<T> {
    #[inline]
    fn choose(self, bits: u32) -> T {
        T::between(self, bits)
    }
}

impl<T: RandomValue> RandomRange<T> for RangeInclusive<T> {}
impl<T: RandomValue> sealed::Choose<T> for RangeInclusive<T> {
    #[inline]
    fn choose(self, bits: u32) -> T {
        T::through(self, bits)
    }
}

impl RandomValue for f32 {}
impl sealed::Between for f32 {
    #[inline]
    fn between(range: Range<f32>, bits: u32) -> f32 {
        let value = range.start + (range.end - range.start) * ((bits >> 8) as f32 / 16_777_216.0);
        if range.contains(&value) { value } else { range.start }
    }

    #[inline]
    fn through(range: RangeInclusive<f32>, bits: u32) -> f32 {
        Self::between(*range.start()..*range.end(), bits)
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

            #[inline]
            fn through(range: RangeInclusive<Self>, bits: u32) -> Self {
                let (start, end) = range.into_inner();
                let span = if start > end { 0 } else { end.abs_diff(start) as u128 + 1 };
                start.wrapping_add(((span * u128::from(bits)) >> 32) as Self)
            }
        }
    )*};
}
random_integers!(i32, u8, u32, usize);
