//! Finds each player a game: a room that has a place, or else a new one on a thread of its own.

use crate::remote::Client;
use crate::server::{CLOSING, Server};
use crate::table::{self, Entrance};
use crate::visit::{Arrival, Farewell, Heard, Pulse, Visit, Visitor};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

/// As much as a main thread has, which is what games are written on.
const STACK_BYTES: usize = 8 << 20;
/// A room that has been silent for this long gets no newcomers.
const SUSPECT_SILENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Rooms {
    pub(crate) server: Arc<Server>,
    list: Arc<Mutex<List>>,
}

#[derive(Default)]
struct List {
    open: Vec<Room>,
    last_number: u64,
}

struct Room {
    number: u64,
    arrivals: mpsc::Sender<Arrival>,
    taken: Arc<AtomicUsize>,
    pulse: Pulse,
}

impl Rooms {
    pub(crate) fn new(server: Arc<Server>) -> Self {
        Self { server, list: Arc::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.list().open.is_empty()
    }

    /// A whole visit, or its refusal. See [`Visit::run`].
    pub(crate) async fn host(
        &self,
        visitor: Visitor,
        hear: impl AsyncFnMut() -> Heard,
        send: impl AsyncFnMut(Vec<u8>) -> bool,
    ) -> Farewell {
        let is_dumb = matches!(&visitor.client, Client::Terminal(profile, _) if profile.is_dumb);
        let ticket = if is_dumb {
            Err("Your terminal can't move its cursor (TERM=dumb).".into())
        } else {
            self.server.gate.player()
        };
        let _ticket = match ticket {
            Ok(ticket) => ticket,
            Err(cause) => {
                self.server.log.refusal(visitor, &cause);
                return Farewell::because(cause);
            }
        };

        let (visit, arrival) = Visit::begin(visitor);
        self.seat(arrival);
        visit.run(&self.server, hear, send).await
    }

    fn seat(&self, arrival: Arrival) {
        if self.server.is_closing() {
            let _ = arrival.farewell.send(Farewell::because(CLOSING));
            return;
        }

        let mut list = self.list();
        let most = self.server.settings.most_players;
        let has_place = |room: &&Room| {
            room.taken.load(Ordering::Relaxed) < most && room.pulse.silence() < SUSPECT_SILENCE
        };
        if let Some(room) = list.open.iter().find(has_place) {
            room.taken.fetch_add(1, Ordering::Relaxed);
            let _ = room.arrivals.send(arrival);
            return;
        }

        list.last_number += 1;
        let (number, (sender, arrivals)) = (list.last_number, mpsc::channel());
        let (taken, pulse) = (Arc::new(AtomicUsize::new(1)), Pulse::new());
        let entrance = Entrance { number, arrivals, taken: taken.clone(), pulse: pulse.clone() };
        let rooms = self.clone();
        let thread = std::thread::Builder::new().name(format!("game {number}"));
        match thread.stack_size(STACK_BYTES).spawn(move || rooms.run(&entrance, arrival)) {
            Ok(_) => list.open.push(Room { number, arrivals: sender, taken, pulse }),
            Err(error) => self.server.log.line(format_args!("game {number} can't start: {error}")),
        }
    }

    fn run(&self, entrance: &Entrance, first: Arrival) {
        table::run(&self.server, entrance, first);
        self.list().open.retain(|room| room.number != entrance.number);

        // These came as the game was ending.
        for arrival in entrance.arrivals.try_iter() {
            self.seat(arrival);
        }
    }

    fn list(&self) -> MutexGuard<'_, List> {
        self.list.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
