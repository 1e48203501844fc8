//! A level whose changes can be undone.

use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Segment, Viewer};
use glyphic::{Content, History, Result};
use std::ops::Range;

pub(super) enum Change {
    /// Replaces some walls with others.
    Walls(Range<usize>, Vec<Segment>),
    Start(Viewer),
    Goal(Option<Vec2>),
    Whole(Level),
}

#[derive(Default)]
pub(super) struct Work {
    level: Level,
    /// What the file holds.
    saved: Level,
    history: History<Change>,
    /// Once it is, to read is to bring unsaved work back, which can be undone.
    pub(super) is_open: bool,
}

impl Work {
    pub(super) fn level(&self) -> &Level {
        &self.level
    }

    pub(super) fn change(&mut self, mut change: Change) {
        let before = walls_in(&change);
        swap(&mut self.level, &mut change);
        let bytes = before.max(walls_in(&change)) * size_of::<Segment>();
        self.history.push(change, bytes);
    }

    /// Tells whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.history.undo(|change| swap(&mut self.level, change))
    }

    pub(super) fn redo(&mut self) -> bool {
        self.history.redo(|change| swap(&mut self.level, change))
    }
}

impl Content for Work {
    fn read(&mut self, file: &[u8]) -> Result {
        let level = if file.trim_ascii().is_empty() { Level::new() } else { Level::parse(file)? };
        if self.is_open {
            self.change(Change::Whole(level));
        } else {
            (self.saved, self.level) = (level.clone(), level);
        }
        Ok(())
    }

    fn write(&self) -> Result<Vec<u8>> {
        Ok(self.level.to_string().into())
    }

    fn saved(&mut self) {
        self.saved = self.level.clone();
    }

    fn is_unchanged(&self) -> bool {
        self.level == self.saved
    }
}

fn walls_in(change: &Change) -> usize {
    match change {
        Change::Walls(_, walls) => walls.len(),
        Change::Whole(level) => level.walls().len(),
        Change::Start(_) | Change::Goal(_) => 0,
    }
}

/// Makes a change, and turns it into the one that takes it back.
fn swap(level: &mut Level, change: &mut Change) {
    match change {
        Change::Walls(range, walls) => {
            let new = range.start..range.start + walls.len();
            let old = std::mem::replace(range, new);
            *walls = level.walls_mut().splice(old, std::mem::take(walls)).collect();
        }
        Change::Start(start) => {
            let old = level.start();
            level.set_start(std::mem::replace(start, old));
        }
        Change::Goal(goal) => {
            let old = level.goal();
            level.set_goal(std::mem::replace(goal, old));
        }
        Change::Whole(other) => std::mem::swap(level, other),
    }
}
