//! Where a sprite is in its frames.

use super::mirror::flipped_cell;
use crate::{Draw, Point, Sprite, TICKS_PER_SECOND};
use std::ops::{Bound, Range, RangeBounds};

/// Which of a sprite's frames are playing, for how long they have been, and which way they face.
/// Many can share one sprite.
///
/// ```
/// # use glyphic_core::*;
/// # let frame = |text| Sprite::from_text(text, Color::WHITE).map(|sprite| sprite.frame(0).clone());
/// let hero = Sprite::from_frames([frame("o|")?, frame("o/")?, frame("o>")?])?;
/// let (is_running, faces_left) = (true, true);
///
/// let mut animation = Animation::new();
/// animation.play(if is_running { 1..3 } else { 0..1 });
/// animation.set_flipped(faces_left);
/// animation.update();
///
/// let mut grid = Grid::new((2, 1))?;
/// animation.draw(&mut grid, (0, 0), &hero);
/// assert_eq!(grid.lines(), ["\\o"]);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Animation {
    /// The first frame, and the one past the last.
    frames: (u32, u32),
    loops: bool,
    ticks: u32,
    is_flipped: bool,
}

impl Animation {
    /// Loops through all of the frames.
    pub const fn new() -> Self {
        Self { frames: (0, u32::MAX), loops: true, ticks: 0, is_flipped: false }
    }

    /// Loops through some frames, from their start unless they are playing already. So this can be
    /// called in every tick.
    pub fn play(&mut self, frames: impl RangeBounds<usize>) {
        self.switch_to(frames, true);
    }

    /// As [`play`](Self::play), but stays on the last frame.
    pub fn play_once(&mut self, frames: impl RangeBounds<usize>) {
        self.switch_to(frames, false);
    }

    /// Goes back to the start of the frames that are playing.
    pub fn restart(&mut self) {
        self.ticks = 0;
    }

    /// Counts a tick.
    pub fn update(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Draws the sprite [in a mirror](crate::Grid::flipped), or not. It covers the same cells either
    /// way, so it stays on its box when it turns round.
    pub fn set_flipped(&mut self, flipped: bool) {
        self.is_flipped = flipped;
    }

    /// Whether it is drawn in a mirror.
    pub fn is_flipped(&self) -> bool {
        self.is_flipped
    }

    /// Whether frames that play once have all had their time.
    pub fn is_finished(&self, sprite: &Sprite) -> bool {
        !self.loops && self.millis() >= self.length_millis(sprite)
    }

    /// The index of the sprite's frame that shows now.
    pub fn frame_index(&self, sprite: &Sprite) -> usize {
        let frames = self.frames_in(sprite);
        let mut millis = self.millis();
        if self.loops {
            millis %= self.length_millis(sprite);
        }

        for index in frames.clone() {
            match millis.checked_sub(sprite.frame_millis(index).into()) {
                Some(later) => millis = later,
                None => return index,
            }
        }
        frames.end - 1
    }

    /// Draws the frame that shows now, with the sprite's anchor at `at`.
    pub fn draw(&self, surface: &mut impl Draw, at: impl Into<Point>, sprite: &Sprite) {
        let (grid, place) = (sprite.frame(self.frame_index(sprite)), sprite.bounds_at(at));
        if self.is_flipped {
            surface.view(place).shade(grid.size(), |at, under| flipped_cell(grid, at).over(under));
        } else {
            surface.blit(place.origin(), grid);
        }
    }

    fn switch_to(&mut self, frames: impl RangeBounds<usize>, loops: bool) {
        let first = match frames.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match frames.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        // A save must mean the same where a `usize` has 32 bits.
        let narrow = |index| u32::try_from(index).unwrap_or(u32::MAX);
        let frames = (narrow(first), narrow(end));

        if (frames, loops) != (self.frames, self.loops) {
            *self = Self { frames, loops, ticks: 0, ..*self };
        }
    }

    /// At least one frame, and none that the sprite lacks.
    fn frames_in(&self, sprite: &Sprite) -> Range<usize> {
        let count = sprite.frames().len();
        let first = (self.frames.0 as usize).min(count - 1);
        first..(self.frames.1 as usize).clamp(first + 1, count)
    }

    fn millis(&self) -> u64 {
        u64::from(self.ticks) * 1000 / u64::from(TICKS_PER_SECOND)
    }

    fn length_millis(&self, sprite: &Sprite) -> u64 {
        self.frames_in(sprite).map(|index| u64::from(sprite.frame_millis(index))).sum()
    }
}

impl Default for Animation {
    fn default() -> Self {
        Self::new()
    }
}
