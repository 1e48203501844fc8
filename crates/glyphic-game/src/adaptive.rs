//! Chooses a step of the font ladder from how long frames take.

use crate::DT;

const BUDGET: f64 = DT as f64;
/// Cells grow when frames take more than this share of a tick.
const TOO_SLOW: f64 = 0.85;
/// They shrink when frames would then take less than this share. The gap is the hysteresis.
const ROOMY: f64 = 0.5;
/// Seconds of frames that are judged together, and the fewest frames.
const WINDOW: f64 = 0.5;
const FEWEST_FRAMES: u32 = 4;
/// Seconds of steady room before cells shrink.
const COOLDOWN: f64 = 3.0;
/// If cells have to grow again this soon, the estimate was wrong.
const PROBATION: f64 = 10.0;

/// A pure controller for adaptive resolution.
#[derive(Clone, Debug)]
pub struct Adaptive {
    /// Each step's cell area in pixels, finest first.
    areas: Vec<f64>,
    step: usize,
    window_start: Option<f64>,
    frames: u32,
    slow_frames: u32,
    work: f64,
    roomy_since: Option<f64>,
    /// When cells last shrank, and what a frame cost just before.
    shrank: Option<(f64, f64)>,
    /// For each step, a cost that frames must get under before a failed shrink is tried again.
    retry_below: Vec<f64>,
}

impl Adaptive {
    /// Starts at the first of these steps, given as cell areas, finest first.
    pub fn new(areas: Vec<f64>) -> Self {
        Self {
            retry_below: vec![f64::INFINITY; areas.len()],
            areas,
            step: 0,
            window_start: None,
            frames: 0,
            slow_frames: 0,
            work: 0.0,
            roomy_since: None,
            shrank: None,
        }
    }

    /// The step to draw at.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Takes in a frame that ended at `now` after `work` seconds. Tells whether the step changed.
    pub fn observe(&mut self, now: f64, work: f64) -> bool {
        let start = *self.window_start.get_or_insert(now);
        self.frames += 1;
        self.slow_frames += u32::from(work > BUDGET * TOO_SLOW);
        self.work += work;
        if now - start < WINDOW || self.frames < FEWEST_FRAMES {
            return false;
        }
        // Counting slow frames, rather than averaging, keeps one long hiccup from mattering.
        let (slow, cost) = (self.slow_frames * 2 > self.frames, self.work / f64::from(self.frames));
        (self.window_start, self.frames, self.slow_frames, self.work) = (None, 0, 0, 0.0);
        let before = self.step;
        if slow {
            self.grow(now)
        } else {
            self.consider_shrinking(now, cost)
        }
        self.step != before
    }

    fn grow(&mut self, now: f64) {
        self.roomy_since = None;
        if self.step + 1 < self.areas.len() {
            self.step += 1;
            if let Some((_, cost)) = self.shrank.take().filter(|(when, _)| now - when < PROBATION) {
                self.retry_below[self.step] = cost * 0.6;
            }
        }
    }

    fn consider_shrinking(&mut self, now: f64, cost: f64) {
        let Some(finer) = self.step.checked_sub(1) else { return };
        let estimate = cost * self.areas[self.step] / self.areas[finer];
        if estimate > BUDGET * ROOMY || cost >= self.retry_below[self.step] {
            self.roomy_since = None;
        } else if now - *self.roomy_since.get_or_insert(now) >= COOLDOWN {
            (self.step, self.roomy_since, self.shrank) = (finer, None, Some((now, cost)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREAS: [f64; 5] = [128.0, 200.0, 288.0, 392.0, 512.0];

    /// The steps that the controller goes through when a frame takes `millis(time, step)`.
    fn steps(seconds: f64, mut millis: impl FnMut(f64, usize) -> f64) -> Vec<usize> {
        let (mut adaptive, mut now, mut steps) = (Adaptive::new(AREAS.into()), 0.0, vec![0]);
        while now < seconds {
            let work = millis(now, adaptive.step()) / 1000.0;
            now += work.max(BUDGET);
            if adaptive.observe(now, work) {
                steps.push(adaptive.step());
            }
        }
        steps
    }

    #[test]
    fn it_grows_under_load_and_comes_back() {
        let cost =
            |now: f64, step: usize| if now < 20.0 { 30.0 } else { 3.0 } * 128.0 / AREAS[step];
        assert_eq!(steps(60.0, cost), [0, 1, 2, 1, 0]);
    }

    #[test]
    fn no_steady_load_makes_it_turn_back() {
        let mut rng = glyphic_core::Rng::new(1);
        for load in 1..80 {
            let mut noise = || f64::from(rng.range(0.7..1.3));
            let steps = steps(120.0, |_, step| f64::from(load) * noise() * 128.0 / AREAS[step]);
            assert!(steps.is_sorted(), "{load} ms: {steps:?}");
        }
    }

    #[test]
    fn a_cliff_is_tried_only_once_more() {
        assert_eq!(steps(600.0, |_, step| if step == 0 { 25.0 } else { 2.0 }), [0, 1, 0, 1]);
    }

    #[test]
    fn hiccups_change_nothing() {
        assert_eq!(steps(30.0, |now, _| if now % 2.0 < 0.017 { 400.0 } else { 2.0 }), [0]);
    }
}
