//! Turns a host's clock into ticks.

use crate::TICKS_PER_SECOND;

const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// A host further behind than this many ticks drops the lost time rather than rush through it.
const MOST_TICKS_AT_ONCE: u32 = 8;
/// A pause this long was a hidden tab or a stopped process, and the game goes on where it was.
const PAUSE: f64 = 0.5;
/// A tick may run this early, so that a 60 Hz display's jitter doesn't give 0 ticks and then 2.
const SLACK: f64 = TICK / 4.0;

#[derive(Debug, Default)]
pub(crate) struct Pacer {
    next: Option<f64>,
}

impl Pacer {
    /// How many ticks to run at `now`, in seconds.
    pub(crate) fn due(&mut self, now: f64) -> u32 {
        let next = self.next.filter(|next| (now - next).abs() < PAUSE).unwrap_or(now);
        let due = ((now + SLACK - next) / TICK + 1.0) as u32;
        self.next =
            Some(if due > MOST_TICKS_AT_ONCE { now + TICK } else { next + f64::from(due) * TICK });
        due.min(MOST_TICKS_AT_ONCE)
    }

    /// The seconds from `now` to the next tick.
    pub(crate) fn wait(&self, now: f64) -> f64 {
        self.next.map_or(0.0, |next| (next - now).clamp(0.0, 2.0 * TICK))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_display_gives_sixty_ticks_a_second() {
        for rate in [10, 30, 60, 75, 144, 240] {
            let mut pacer = Pacer::default();
            let ticks: u32 =
                (0..=rate * 10).map(|i| pacer.due(f64::from(i) / f64::from(rate))).sum();
            assert_eq!(ticks, 601, "at {rate} Hz");
        }
    }

    #[test]
    fn a_jittery_sixty_hertz_gives_one_tick_a_frame() {
        let mut pacer = Pacer::default();
        let jitter = |i: i32| f64::from(i * 7 % 5 - 2) * 0.0005;
        assert!((0..600).all(|i| pacer.due(f64::from(i) * TICK + jitter(i)) == 1));
    }

    #[test]
    fn a_stall_is_capped_and_a_pause_is_forgotten() {
        let mut pacer = Pacer::default();
        assert_eq!([0.0, 0.4, 0.4, 60.0, 60.0].map(|now| pacer.due(now)), [1, 8, 0, 1, 0]);
    }
}
