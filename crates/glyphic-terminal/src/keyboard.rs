//! Held keys, from a terminal that may report only presses.
//!
//! Such a terminal sends a key once, again after about half a second, and then some 30 times a
//! second, for the last key only. Until the repeats come, a tap can't be told from a hold.

use crate::report::Stroke;
use glyphic_core::{Action, InputEvent, Key};

/// Seconds for which a fresh press counts in full.
const SURE: f64 = 0.1;
/// Longer than the usual waits for a first repeat, of which X11's 660 ms is the longest.
const FIRST_REPEAT: f64 = 0.7;
/// Longer than the gap between repeats.
const NEXT_REPEAT: f64 = 0.13;
/// Seconds for which a direction stays held after another key has stopped its repeats: a jump.
const CARRY: f64 = 0.5;
/// No finger lets go of a key sooner than this many seconds after pressing it.
const QUICKEST_FINGER: f64 = 0.025;

/// What is known of the terminal's releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
enum Releases {
    /// None has come. Some terminals claim to send them and don't.
    #[default]
    Unseen,
    /// They come, but may be made up: ConPTY can add one to each press and each repeat.
    Seen,
    /// One came a while after its press.
    Proven,
}

#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    releases: Releases,
    last_press: Option<(Key, f64)>,
    inferred: Option<Inferred>,
    /// A direction that another key interrupted, and when.
    carried: Option<(Key, f64)>,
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
    /// Whether it came in a form that a release would follow.
    awaits_release: bool,
}

impl Keyboard {
    pub(crate) fn stroke(
        &mut self,
        key: Key,
        stroke: Stroke,
        now: f64,
        send: &mut impl FnMut(InputEvent),
    ) {
        match (stroke, self.releases) {
            (Stroke::Release, _) => self.release(key, now, send),
            (Stroke::Pair, Releases::Proven) => {
                send(InputEvent::Down(key));
                send(InputEvent::Up(key));
            }
            (Stroke::Pair, _) => {
                self.releases = Releases::Seen;
                self.infer(key, stroke, now, send);
            }
            (Stroke::Bare, _) | (_, Releases::Unseen) => self.infer(key, stroke, now, send),
            (Stroke::Press, _) => {
                if let Some(held) = self.inferred.take() {
                    send(InputEvent::Up(held.key));
                }
                send(InputEvent::Down(key));
            }
            (Stroke::Repeat, _) => {}
        }
        if stroke == Stroke::Press {
            self.last_press = Some((key, now));
        }
    }

    /// Lets go of keys whose time is up, and tells whether the latest was one.
    pub(crate) fn expire(&mut self, now: f64, send: &mut impl FnMut(InputEvent)) -> bool {
        if let Some((key, _)) = self.carried.take_if(|(_, since)| now - *since > CARRY) {
            send(InputEvent::Up(key));
        }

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

    /// Every key has come up.
    pub(crate) fn forget(&mut self) {
        *self = Self { releases: self.releases, ..Self::default() };
    }

    fn release(&mut self, key: Key, now: f64, send: &mut impl FnMut(InputEvent)) {
        // From here on their releases will be reported.
        if let Some(held) = self.inferred.take_if(|held| held.awaits_release) {
            send(InputEvent::Down(held.key));
            self.carried = None;
        }
        send(InputEvent::Up(key));

        let was_held = |(pressed, at): (Key, f64)| pressed == key && now - at >= QUICKEST_FINGER;
        if self.last_press.is_some_and(was_held) {
            self.releases = Releases::Proven;
        } else if self.releases == Releases::Unseen {
            self.releases = Releases::Seen;
        }
    }

    fn infer(&mut self, key: Key, stroke: Stroke, now: f64, send: &mut impl FnMut(InputEvent)) {
        let before = self.inferred.take();
        let again = before.as_ref().filter(|held| held.key == key);
        let quick = again.is_some_and(|held| now - held.last_seen < NEXT_REPEAT);
        let is_repeat =
            again.is_some_and(|held| stroke == Stroke::Repeat || (quick && held.paused));
        let mut paused = is_repeat || (again.is_some() && !quick);

        if let Some((carried, _)) = self.carried.take_if(|_| is_direction(key)) {
            send(InputEvent::Up(carried));
            paused |= carried == key;
        }
        if let Some(held) = before.filter(|_| !is_repeat) {
            if held.repeating && is_direction(held.key) && !is_direction(key) {
                self.carried = Some((held.key, now));
            } else {
                send(InputEvent::Up(held.key));
            }
        }

        send(InputEvent::Down(key));
        self.inferred = Some(Inferred {
            key,
            last_seen: now,
            paused,
            repeating: quick || is_repeat,
            unsure: false,
            awaits_release: matches!(stroke, Stroke::Press | Stroke::Repeat),
        });
    }
}

fn is_direction(key: Key) -> bool {
    let directions = [Action::UP, Action::DOWN, Action::LEFT, Action::RIGHT];
    directions.into_iter().any(|direction| direction.with(key) == direction)
}
