//! Whose turn it is.

use std::collections::VecDeque;

/// A queue of turns, for actors of different speeds. Time is in any unit that the game likes, and
/// actors that are due together go in the order that they were added.
///
/// ```
/// # use glyphic_core::Turns;
/// let mut turns = Turns::new();
/// turns.add("knight", 10);
/// turns.add("bat", 4);
///
/// let mut order = Vec::new();
/// while let Some(actor) = turns.pop().filter(|_| order.len() < 4) {
///     order.push(actor);
///     turns.add(actor, if actor == "bat" { 4 } else { 10 });
/// }
/// assert_eq!(order, ["bat", "bat", "knight", "bat"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turns<T> {
    now: u64,
    /// By the time that each is due.
    waiting: VecDeque<(u64, T)>,
}

impl<T> Turns<T> {
    /// An empty queue, at time 0.
    pub const fn new() -> Self {
        Self { now: 0, waiting: VecDeque::new() }
    }

    /// Gives an actor one turn, `delay` from now.
    pub fn add(&mut self, actor: T, delay: u32) {
        let due = self.now.saturating_add(delay.into());
        let place = self.waiting.partition_point(|&(other, _)| other <= due);
        self.waiting.insert(place, (due, actor));
    }

    /// Takes out the actor whose turn is next, and moves time on to it. Add the actor again for
    /// another turn.
    pub fn pop(&mut self) -> Option<T> {
        let (due, actor) = self.waiting.pop_front()?;
        self.now = due;
        Some(actor)
    }

    /// The actor whose turn is next.
    pub fn peek(&self) -> Option<&T> {
        self.iter().next()
    }

    /// Takes out every turn of an actor, as when it dies.
    pub fn remove(&mut self, actor: &T)
    where
        T: PartialEq,
    {
        self.waiting.retain(|(_, other)| other != actor);
    }

    /// The time of the last turn that was taken out.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The actors in the order of their turns.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        self.waiting.iter().map(|(_, actor)| actor)
    }
}

impl<T> Default for Turns<T> {
    fn default() -> Self {
        Self::new()
    }
}
