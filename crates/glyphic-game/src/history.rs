//! Undo and redo, in bounded memory.

use std::collections::VecDeque;

/// The steps that an editor can undo and redo. The oldest are forgotten once they all take more
/// than 64 MiB, or the [limit](Self::with_limit); the latest is always kept.
///
/// A step is whatever takes one change back. Undoing hands it to a function that applies it, and
/// that leaves in it what would take *that* back, as a swap does.
///
/// ```
/// # use glyphic_game::History;
/// let (mut text, mut history) = (String::from("a"), History::new());
/// history.push(text.clone(), text.len());
/// text.push('b');
/// assert!(history.undo(|step| std::mem::swap(step, &mut text)));
/// assert!(text == "a" && history.is_saved());
/// ```
#[derive(Clone, Debug)]
pub struct History<Step> {
    /// Each step and its bytes, oldest first.
    steps: VecDeque<(Step, usize)>,
    /// How many of them are done. The rest can be redone.
    done: usize,
    /// What `done` was at the last save, if undoing or redoing can get back there.
    saved_at: Option<usize>,
    bytes: usize,
    limit: usize,
}

impl<Step> Default for History<Step> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Step> History<Step> {
    const DEFAULT_LIMIT: usize = 64 << 20;

    /// No steps yet, and nothing to save.
    pub fn new() -> Self {
        let limit = Self::DEFAULT_LIMIT;
        Self { steps: VecDeque::new(), done: 0, saved_at: Some(0), bytes: 0, limit }
    }

    /// The same with another limit, in bytes.
    #[must_use]
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Adds a step, which holds up to `bytes` on the heap, and drops those that could be redone.
    pub fn push(&mut self, step: Step, bytes: usize) {
        for (_, bytes) in self.steps.drain(self.done..) {
            self.bytes -= bytes;
        }
        self.saved_at.take_if(|saved_at| *saved_at > self.done);

        // A growing list has room for up to twice its entries.
        let bytes = bytes.saturating_add(2 * size_of::<(Step, usize)>()).min(self.limit);
        while self.bytes > self.limit - bytes
            && let Some((_, forgotten)) = self.steps.pop_front()
        {
            self.bytes -= forgotten;
            self.saved_at = self.saved_at.and_then(|saved_at| saved_at.checked_sub(1));
        }
        self.steps.push_back((step, bytes));
        self.bytes += bytes;
        self.done = self.steps.len();
    }

    /// Takes the latest step back, and tells whether there was one.
    pub fn undo(&mut self, apply: impl FnOnce(&mut Step)) -> bool {
        let Some(before) = self.done.checked_sub(1) else { return false };
        apply(&mut self.steps[before].0);
        self.done = before;
        true
    }

    /// Does again what was last undone, and tells whether there was anything.
    pub fn redo(&mut self, apply: impl FnOnce(&mut Step)) -> bool {
        let Some((step, _)) = self.steps.get_mut(self.done) else { return false };
        apply(step);
        self.done += 1;
        true
    }

    /// Says whether the work, as it stands, is what its file holds.
    pub fn set_saved(&mut self, saved: bool) {
        self.saved_at = saved.then_some(self.done);
    }

    /// Whether the work stands where it was last [saved](Self::set_saved).
    pub fn is_saved(&self) -> bool {
        self.saved_at == Some(self.done)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_steps_go_first_and_the_latest_always_stays() {
        let (mut history, mut undone) = (History::new().with_limit(3500), Vec::new());
        for step in 0..10 {
            history.push(step, 1000);
        }
        while history.undo(|step| undone.push(*step)) {}
        assert_eq!(undone, [9, 8, 7]);
        assert!(!history.is_saved(), "the saved state was forgotten");

        history.set_saved(true);
        history.push(10, usize::MAX);
        assert!(!history.redo(|_| {}) && history.undo(|step| assert_eq!(*step, 10)));
        assert!(history.is_saved() && !history.undo(|_| {}));
    }
}
