//! Draws a screen that stands still less often. The game's ticks go on as ever.

/// A screen is still after this many frames with no change and no input.
const FRAMES_TO_SETTLE: u32 = 30;
/// It is then drawn at one tick in this many, so a change that no input caused is two late at most.
const TICKS_A_STILL_FRAME: u32 = 3;

#[derive(Default)]
pub(super) struct Stillness {
    same_frames: u32,
    ticks_since_frame: u32,
}

impl Stillness {
    /// Something happened that may change the screen.
    pub(super) fn disturb(&mut self) {
        self.same_frames = 0;
    }

    /// Whether to draw, now that so many more ticks have run.
    pub(super) fn wants_frame(&mut self, ticks: u32) -> bool {
        self.ticks_since_frame = self.ticks_since_frame.saturating_add(ticks);
        let is_still = self.same_frames >= FRAMES_TO_SETTLE;
        ticks > 0 && (!is_still || self.ticks_since_frame >= TICKS_A_STILL_FRAME)
    }

    pub(super) fn frame_shown(&mut self, changed_cells: usize) {
        self.ticks_since_frame = 0;
        self.same_frames = if changed_cells == 0 { self.same_frames.saturating_add(1) } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_in(ticks: u32, stillness: &mut Stillness, changed_cells: usize) -> u32 {
        let mut frames = 0;
        for _ in 0..ticks {
            if stillness.wants_frame(1) {
                stillness.frame_shown(changed_cells);
                frames += 1;
            }
        }
        frames
    }

    #[test]
    fn only_a_still_screen_skips_frames() {
        let mut stillness = Stillness::default();
        assert_eq!(frames_in(60, &mut stillness, 0), 30 + 10);
        assert_eq!(frames_in(60, &mut stillness, 1), 58);

        frames_in(60, &mut stillness, 0);
        stillness.disturb();
        assert_eq!(frames_in(30, &mut stillness, 0), 30);
    }
}
