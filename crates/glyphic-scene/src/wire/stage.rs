//! The steps that drop lines, and what each one left.

use glyphic_core::Frame;

/// A step that drops lines before they are drawn. Each has a [switch](super::Scene::with_stage).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Drops a whole mesh whose box is out of sight. It never changes the picture.
    Bounds,
    /// Drops the detail edges that are past the detail range.
    Detail,
    /// Cuts lines at the near plane. When it is off, a line that passes the camera vanishes whole.
    Near,
    /// Cuts lines at the draw distance.
    Distance,
    /// Drops lines that are wholly to one side of the view. It never changes the picture.
    View,
}

impl Stage {
    /// Every stage, in the order in which they run.
    pub const ALL: &'static [Self] =
        &[Self::Bounds, Self::Detail, Self::Near, Self::Distance, Self::View];
    pub(super) const COUNT: usize = Self::ALL.len();

    /// What it is called, such as `near clip`.
    pub const fn name(self) -> &'static str {
        ["mesh bounds", "detail", "near clip", "distance", "view cull"][self as usize]
    }
}

/// How many lines went into one picture, and how many were left after each [`Stage`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    given: u64,
    dropped: [u64; Stage::COUNT],
}

impl Counts {
    /// The lines that were painted.
    pub fn given(&self) -> u64 {
        self.given
    }

    /// The lines left after a stage.
    pub fn after(&self, stage: Stage) -> u64 {
        self.given - self.dropped[..=stage as usize].iter().sum::<u64>()
    }

    /// The lines left after all the stages, which are projected and drawn.
    pub fn drawn(&self) -> u64 {
        self.after(Stage::View)
    }

    #[inline]
    pub(super) fn give(&mut self, lines: usize) {
        self.given += lines as u64;
    }

    #[inline]
    pub(super) fn drop(&mut self, stage: Stage, lines: usize) {
        self.dropped[stage as usize] += lines as u64;
    }

    pub(super) fn report(&self, frame: &mut Frame) {
        frame.count("lines", self.given);
        for &stage in Stage::ALL.iter() {
            frame.count(stage.name(), self.after(stage));
        }
    }
}
