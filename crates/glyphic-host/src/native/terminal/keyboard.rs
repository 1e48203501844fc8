//! Held keys, from a terminal that may report only presses.
//!
//! Such a terminal sends a key once, again after about half a second, and then some 30 times a
//! second, for the last key only. Until the repeats come, a tap can't be told from a hold.

use glyphic_core::{InputEvent, Key};

/// Seconds for which a fresh press counts in full.
const SURE: f64 = 0.1;
/// Longer than the usual waits for a first repeat, of which X11's 660 ms is the longest.
const FIRST_REPEAT: f64 = 0.7;
/// Longer than the gap between repeats.
const NEXT_REPEAT: f64 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    Press,
    Repeat,
    Release,
}

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// Some terminals claim to send releases and don't, so this waits for the first.
    reports_releases: bool,
    inferred: Option<Inferred>,
}

#[derive(Debug)]
struct Inferred {
    key: Key,
    last_seen: f64,
    /// Whether the pause before a first repeat has been seen. Without it, quick strokes are a
    /// burst of typing, and each is a press.
    paused: bool,
    repeating: bool,
    unsure: bool,
}

impl Keyboard {
    pub(super) fn stroke(
        &mut self,
        key: Key,
        stroke: Stroke,
        now: f64,
        send: &mut impl FnMut(InputEvent),
    ) {
        if stroke == Stroke::Release && !std::mem::replace(&mut self.reports_releases, true) {
            // From here on its release will be reported.
            self.inferred.take().into_iter().for_each(|held| send(InputEvent::Down(held.key)));
        }
        match stroke {
            Stroke::Release => send(InputEvent::Up(key)),
            Stroke::Press if self.reports_releases => send(InputEvent::Down(key)),
            Stroke::Repeat if self.reports_releases => {}
            _ => self.infer(key, stroke, now, send),
        }
    }

    /// Lets go of a key whose repeats have stopped, and tells whether it did.
    pub(super) fn expire(&mut self, now: f64, send: &mut impl FnMut(InputEvent)) -> bool {
        let Some(held) = &mut self.inferred else { return false };
        let silence = now - held.last_seen;
        if silence > if held.repeating { NEXT_REPEAT } else { FIRST_REPEAT } {
            send(InputEvent::Up(held.key));
            self.inferred = None;
        } else if silence > SURE && !held.repeating && !std::mem::replace(&mut held.unsure, true) {
            send(InputEvent::Unsure(held.key));
        }
        self.inferred.is_none()
    }

    fn infer(&mut self, key: Key, stroke: Stroke, now: f64, send: &mut impl FnMut(InputEvent)) {
        let before = self.inferred.take();
        let again = before.as_ref().filter(|held| held.key == key);
        let quick = again.is_some_and(|held| now - held.last_seen < NEXT_REPEAT);
        let is_repeat =
            again.is_some_and(|held| stroke == Stroke::Repeat || (quick && held.paused));
        let paused = is_repeat || (again.is_some() && !quick);
        if let Some(held) = before.filter(|_| !is_repeat) {
            send(InputEvent::Up(held.key));
        }
        send(InputEvent::Down(key));
        self.inferred = Some(Inferred {
            key,
            last_seen: now,
            paused,
            repeating: quick || is_repeat,
            unsure: false,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glyphic_core::Input;

    /// Plays strokes of W at the given ticks. Gives the presses, and the strength in each tick.
    fn play(strokes: &[(u32, Stroke)]) -> (usize, Vec<f32>) {
        let (mut keyboard, mut input, mut presses) = (Keyboard::default(), Input::default(), 0);
        let strengths = (0..180).map(|tick| {
            let (now, mut send) = (f64::from(tick) / 60.0, |event| input.apply(event));
            for &(_, stroke) in strokes.iter().filter(|stroke| stroke.0 == tick) {
                keyboard.stroke(Key::W, stroke, now, &mut send);
            }
            keyboard.expire(now, &mut send);
            presses += usize::from(input.pressed(Key::W));
            let strength = input.strength(Key::W);
            input.end_tick();
            strength
        });
        let strengths = strengths.collect();
        (presses, strengths)
    }

    fn presses(ticks: impl IntoIterator<Item = u32>) -> Vec<(u32, Stroke)> {
        ticks.into_iter().map(|tick| (tick, Stroke::Press)).collect()
    }

    #[test]
    fn a_tap_is_a_small_step() {
        let (presses, strengths) = play(&presses([0]));
        assert_eq!(presses, 1);
        assert!(strengths.iter().sum::<f32>() < 15.0, "under a quarter of a second's walk");
    }

    #[test]
    fn a_hold_never_stops_and_ends_soon() {
        let (presses, strengths) = play(&presses([0].into_iter().chain((40..120).step_by(2))));
        assert_eq!(presses, 2, "the first repeat can't be told from a second tap");
        assert!(strengths[..40].iter().all(|&strength| strength > 0.0));
        assert_eq!(strengths[40..120], [1.0; 80]);
        assert_eq!(strengths[127..], [0.0; 53]);
    }

    #[test]
    fn every_tap_counts_slow_or_in_a_burst() {
        assert_eq!(play(&presses([0, 15, 30, 45])).0, 4);
        assert_eq!(play(&presses([0, 1, 2, 3])).0, 4);
    }

    #[test]
    fn releases_are_believed_once_one_has_come() {
        let strokes = [
            (0, Stroke::Press),
            (3, Stroke::Release),
            (10, Stroke::Press),
            (50, Stroke::Repeat),
            (150, Stroke::Release),
        ];
        let (presses, strengths) = play(&strokes);
        assert_eq!((presses, strengths.iter().sum::<f32>()), (2, 143.0));
    }
}
