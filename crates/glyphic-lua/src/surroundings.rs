//! What bindings share beyond the Lua state, and the rules on what a script may reach.

use crate::home::{Home, plain_name};
use crate::rehearsal::FirstSetup;
use glyphic::{Context, FileError, Size};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

const MOST_NAMES: usize = 1024;
/// In one call of `update` or `draw`.
const MOST_REQUESTS: u32 = 4096;
const PRINTED_LINES_SHOWN: usize = 5;
const PRINTED_LINE_BYTES: usize = 4096;

/// What a script asked for and can't have.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Refusal(String);

/// A file that a script wants to save, and that the player is yet to agree to.
pub(crate) struct SaveRequest {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Surroundings {
    pub(crate) home: Rc<dyn Home>,
    /// Live reload is setting the game up a second time, which the player must not notice.
    pub(crate) is_rehearsing: Cell<bool>,
    pub(crate) is_room: Cell<bool>,
    pub(crate) first_setup: RefCell<FirstSetup>,
    /// The memory of what a binding has taken in, for the object that keeps it to be charged with.
    pub(crate) label_bytes: Cell<usize>,
    /// Sounds and overlays, which the host queues outside the limit on memory.
    pub(crate) requests: Cell<u32>,
    pub(crate) save_request: RefCell<Option<SaveRequest>>,
    /// The last few lines, for a live game to show.
    pub(crate) printed: RefCell<VecDeque<String>>,
    pub(crate) has_printed: Cell<bool>,
    /// The files that the player has named, chosen or dropped.
    given: RefCell<Vec<String>>,
    /// Some hosts offer a game whatever it suggests, which is no gift of the player's.
    suggested: RefCell<Vec<String>>,
    /// Each script's name and text.
    pub(crate) sources: RefCell<Vec<(String, String)>>,
    names: RefCell<Vec<&'static str>>,
}

impl Surroundings {
    pub(crate) fn new(home: Rc<dyn Home>) -> Self {
        Self {
            home,
            is_rehearsing: Cell::default(),
            is_room: Cell::default(),
            first_setup: RefCell::default(),
            label_bytes: Cell::default(),
            requests: Cell::default(),
            save_request: RefCell::default(),
            printed: RefCell::default(),
            has_printed: Cell::default(),
            given: RefCell::default(),
            suggested: RefCell::default(),
            sources: RefCell::default(),
            names: RefCell::default(),
        }
    }

    /// A file in the game's folder.
    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.home.read(&plain_name(name)?)
    }

    /// The tick and the grid's size, as a script should see them.
    pub(crate) fn moment(&self, ctx: &Context) -> (u64, Size) {
        if self.is_rehearsing.get() {
            self.first_setup.borrow().moment
        } else {
            (ctx.tick(), ctx.size())
        }
    }

    pub(crate) fn give(&self, name: &str) {
        if !self.is_given(name) {
            self.given.borrow_mut().push(name.into());
        }
    }

    pub(crate) fn is_given(&self, name: &str) -> bool {
        self.given.borrow().iter().any(|given| given == name)
    }

    pub(crate) fn note_suggestion(&self, name: &str) -> Result<(), Refusal> {
        let mut suggested = self.suggested.borrow_mut();
        if !suggested.iter().any(|old| old == name) {
            if suggested.len() == MOST_NAMES {
                return Err(Refusal(format!("a game suggests at most {MOST_NAMES} names")));
            }
            suggested.push(name.into());
        }
        Ok(())
    }

    /// Call this in every tick, before the script runs.
    pub(crate) fn note_offer(&self, name: Option<&str>) {
        let is_echo = self.suggested.borrow().iter().any(|old| Some(&**old) == name);
        if let Some(name) = name.filter(|_| !is_echo || cfg!(target_arch = "wasm32")) {
            self.give(name);
        }
    }

    pub(crate) fn ask_to_save(&self, name: String, bytes: &[u8]) -> Result<(), Refusal> {
        // No script runs while the player is asked, and a room can't wait for one of them.
        if self.is_room.get() {
            return Err(Refusal("a game with players can't save files".into()));
        }
        let is_plain = plain_name(&name).is_ok_and(|plain| plain == name && !plain.contains('/'));
        if !is_plain && !self.is_given(&name) {
            return Err(Refusal(
                "a game saves under a plain name, or one that the player gave".into(),
            ));
        }
        if !self.is_rehearsing.get() {
            self.save_request.replace(Some(SaveRequest { name, bytes: bytes.into() }));
        }
        Ok(())
    }

    pub(crate) fn note_source(&self, name: &str, text: &str) {
        let mut sources = self.sources.borrow_mut();
        sources.retain(|source| plain_name(&source.0) != plain_name(name));
        sources.push((name.into(), text.into()));
    }

    pub(crate) fn print(&self, line: &str) {
        if self.is_rehearsing.get() && !self.home.is_live() {
            return;
        }
        let end = (0..=PRINTED_LINE_BYTES.min(line.len())).rfind(|&end| line.is_char_boundary(end));
        let line = &line[..end.unwrap_or(0)];
        self.home.print(line);

        let mut printed = self.printed.borrow_mut();
        if printed.len() == PRINTED_LINES_SHOWN {
            printed.pop_front();
        }
        printed.push_back(line.into());
        self.has_printed.set(true);
    }

    /// A name for a call that keeps it for ever.
    pub(crate) fn intern(&self, name: String) -> Result<&'static str, Refusal> {
        let mut names = self.names.borrow_mut();
        if let Some(known) = names.iter().find(|known| **known == name) {
            return Ok(known);
        }
        if names.len() == MOST_NAMES {
            return Err(Refusal(format!("a game has at most {MOST_NAMES} such names")));
        }
        let kept = name.leak();
        names.push(kept);
        Ok(kept)
    }

    /// Counts a sound or an overlay.
    pub(crate) fn count_request(&self) -> Result<(), Refusal> {
        self.requests.set(self.requests.get() + 1);
        if self.requests.get() > MOST_REQUESTS {
            return Err(Refusal(format!("that is more than {MOST_REQUESTS} at once")));
        }
        Ok(())
    }
}
