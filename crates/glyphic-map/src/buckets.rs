//! The queue of tiles that a search has yet to visit.

use crate::moves::DEAREST;

/// More than a step can add to a priority, so that the buckets can be a ring.
const RING: usize = 2048;
const _: () = assert!(RING as i32 > DEAREST + DEAREST / u8::MAX as i32);
/// Ends a bucket's list. No entry has this number.
const END: u32 = u32::MAX;

/// A priority queue with a list for each priority (Dial's), which needs no comparisons. What is
/// pushed must be no lower than the lowest, and at most one step's cost higher. Among equals the
/// latest comes first, which sends A* straight for its goal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buckets<T> {
    heads: Vec<u32>,
    /// Each is an item and the next entry of its bucket.
    entries: Vec<(T, u32)>,
    popped: usize,
    lowest: i32,
}

impl<T: Copy> Buckets<T> {
    /// Empties it, and keeps its memory.
    pub(crate) fn start(&mut self, lowest: i32) {
        self.heads.clear();
        self.heads.resize(RING, END);
        self.entries.clear();
        (self.popped, self.lowest) = (0, lowest);
    }

    #[inline]
    pub(crate) fn push(&mut self, priority: i32, item: T) {
        let head = &mut self.heads[priority as usize % RING];
        let next = std::mem::replace(head, self.entries.len() as u32);
        self.entries.push((item, next));
    }

    /// Moves on to the lowest priority that has an item, and gives it, if that is below `limit`.
    /// Otherwise `limit` becomes the lowest.
    #[inline]
    pub(crate) fn lowest_below(&mut self, limit: i32) -> Option<i32> {
        if self.popped < self.entries.len() {
            let has_item = |&priority: &i32| self.heads[priority as usize % RING] != END;
            if let Some(lowest) = (self.lowest..limit).find(has_item) {
                self.lowest = lowest;
                return Some(lowest);
            }
        }
        self.lowest = limit;
        None
    }

    /// An item of the lowest priority, until there are no more of that one.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        let head = &mut self.heads[self.lowest as usize % RING];
        let (item, next) = *self.entries.get(*head as usize)?;
        *head = next;
        self.popped += 1;
        Some(item)
    }
}
