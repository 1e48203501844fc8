//! Plays one replay and records another, as a game runs.

use super::{Answer, Event, Replay, Request, Timed, write};
use crate::FileError;
use crate::start::Start;
use std::collections::VecDeque;
use std::fmt;

#[derive(Debug, Default)]
pub(crate) struct Tape {
    events: VecDeque<Timed>,
    answers: VecDeque<Answer>,
    /// The tick at which the replay has ended.
    end: u64,
    hints_from: u64,
    recording: Option<String>,
}

impl Tape {
    /// Plays a replay, with its tick 0 at `now`.
    pub(crate) fn play(&mut self, replay: Replay, now: u64) {
        self.hints_from = replay.hints_from() + now;
        self.events = replay.events.into();
        for timed in &mut self.events {
            timed.tick += now;
        }
        self.answers = replay.answers.into();
        for answer in &mut self.answers {
            answer.tick += now;
        }
        self.end = replay.ticks + now;
    }

    pub(crate) fn is_playing(&self, tick: u64) -> bool {
        tick < self.end
    }

    pub(crate) fn plays_without_hints(&self, tick: u64) -> bool {
        tick < self.hints_from
    }

    /// An event that is due, and the player whose it is.
    pub(crate) fn next_event(&mut self, tick: u64) -> Option<(u32, Event)> {
        self.events.front().filter(|timed| timed.tick <= tick)?;
        self.events.pop_front().map(|timed| (timed.player, timed.event))
    }

    pub(crate) fn start_recording(&mut self, start: &Start) {
        self.recording = Some(String::new());
        let hints_from = self.hints_from;
        self.record(|out| write::header(out, start, hints_from));
    }

    pub(crate) fn record_event(&mut self, tick: u64, player: u32, event: &Event) {
        self.record(|out| write::event(out, tick, player, event));
    }

    /// What was recorded since the last call, and then the line that ends it at `ticks`.
    pub(crate) fn take_recording(&mut self, ticks: u64) -> Option<String> {
        self.recording.as_mut().map(|lines| format!("{}{ticks} end\n", std::mem::take(lines)))
    }

    /// What the replay says that the outside world answered. So a recorded run needs none of its
    /// files.
    pub(crate) fn take_answer(
        &mut self,
        tick: u64,
        request: Request,
        name: &str,
    ) -> Option<Result<Vec<u8>, FileError>> {
        let mut due = self.answers.iter().take_while(|answer| answer.tick <= tick);
        let index = due.position(|answer| answer.request == request && answer.name == name)?;
        self.answers.remove(index).map(|answer| answer.result)
    }

    /// An answer that is left over must not stand in for the player's own save.
    pub(crate) fn drop_answers(&mut self) {
        self.answers.clear();
    }

    pub(crate) fn record_answer(
        &mut self,
        tick: u64,
        request: Request,
        name: &str,
        result: Result<&[u8], &FileError>,
    ) {
        self.record(|out| write::answer(out, tick, request, name, result));
    }

    fn record(&mut self, write: impl FnOnce(&mut String) -> fmt::Result) {
        // Writing to a String can't fail.
        let _ = self.recording.as_mut().map(write);
    }
}
