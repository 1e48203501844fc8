//! A level whose changes can be undone.

use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Segment, Viewer};
use std::ops::Range;

pub(super) enum Change {
    /// Replaces some walls with others.
    Walls(Range<usize>, Vec<Segment>),
    Start(Viewer),
    Goal(Option<Vec2>),
    Whole(Level),
}

pub(super) struct History {
    level: Level,
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl History {
    pub(super) fn new(level: Level) -> Self {
        Self { level, undo: Vec::new(), redo: Vec::new() }
    }

    pub(super) fn level(&self) -> &Level {
        &self.level
    }

    pub(super) fn change(&mut self, change: Change) {
        self.undo.push(apply(&mut self.level, change));
        self.redo.clear();
    }

    /// Tells whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.undo.pop().map(|change| self.redo.push(apply(&mut self.level, change))).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.redo.pop().map(|change| self.undo.push(apply(&mut self.level, change))).is_some()
    }
}

/// Makes a change, and gives the one that takes it back.
fn apply(level: &mut Level, change: Change) -> Change {
    let (start, goal) = (level.start(), level.goal());
    match change {
        Change::Walls(old, new) => {
            let range = old.start..old.start + new.len();
            Change::Walls(range, level.walls_mut().splice(old, new).collect())
        }
        Change::Start(new) => {
            level.set_start(new);
            Change::Start(start)
        }
        Change::Goal(new) => {
            level.set_goal(new);
            Change::Goal(goal)
        }
        Change::Whole(new) => Change::Whole(std::mem::replace(level, new)),
    }
}
