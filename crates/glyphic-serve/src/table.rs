//! The loop of one game, for the one player or the many that it has.

use crate::belongings::{Cloakroom, Surroundings};
use crate::remote::Remote;
use crate::server::{CLOSING, Server};
use crate::visit::{Arrival, FAILED, Farewell, Pulse};
use glyphic_game::hosting::{Event, FIRST_PLAYER, Launch, Start, printable};
use glyphic_game::{Error, Result};
use glyphic_host::{Recorder, Runner};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant, SystemTime};

/// Short enough to note down and type.
const SEEDS: u64 = 1_000_000_000;

/// How newcomers reach a game.
pub(crate) struct Entrance {
    pub(crate) number: u64,
    pub(crate) arrivals: Receiver<Arrival>,
    /// The places that are taken or promised.
    pub(crate) taken: Arc<AtomicUsize>,
    pub(crate) pulse: Pulse,
}

struct Table<'a> {
    server: &'a Server,
    entrance: &'a Entrance,
    runner: Runner,
    cloakroom: Cloakroom,
    seats: Vec<Seat>,
    recorder: Option<Recorder>,
    started: Instant,
}

struct Seat {
    player: u32,
    remote: Box<dyn Remote>,
    link: Arrival,
}

/// Plays one tick with nobody there, so that a broken game is found before a player finds it.
pub(crate) fn rehearse(server: &Arc<Server>) -> Result {
    let outside = Surroundings::new(server.clone(), Cloakroom::default(), false);
    let mut runner = start(server, Start::default(), outside)?;
    runner.tick();
    runner.draw();
    runner.check()
}

pub(crate) fn run(server: &Arc<Server>, entrance: &Entrance, first: Arrival) {
    let number = entrance.number;
    let played = caught(|| {
        let mut table = Table::open(server, entrance, first)?;
        let played = caught(|| table.play());
        table.close();
        played
    });
    // The players are told no more than that it failed, as an error may quote the server's files.
    if let Err(error) = played {
        server.log.line(format_args!("game {number} failed: {error}"));
    }
}

fn caught(work: impl FnOnce() -> Result) -> Result {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::new("it panicked")))
}

fn start(server: &Server, host: Start, outside: Surroundings) -> Result<Runner> {
    let launch = Launch {
        seed: Some(server.flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % SEEDS)),
        args: server.args.clone(),
        record: server.flags.record.is_some(),
        ..Launch::default()
    };
    Runner::new(&server.settings, launch, host, Box::new(outside), &server.setup)
}

impl<'a> Table<'a> {
    fn open(server: &'a Arc<Server>, entrance: &'a Entrance, first: Arrival) -> Result<Self> {
        let cloakroom = Cloakroom::default();
        cloakroom.check_in(FIRST_PLAYER, &first.visitor);
        let remote = first.visitor.client.remote(&server.settings);
        let host = Start { name: first.visitor.name.clone(), ..remote.start() };
        let runner =
            start(server, host, Surroundings::new(server.clone(), cloakroom.clone(), true))?;

        let recorder = server.flags.record.as_ref().map(|folder| {
            let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
            let name = format!("{}-{}.replay", time.replace(':', ""), entrance.number);
            Recorder::new(folder.join(name))
        });
        let (seats, started) = (Vec::new(), Instant::now());
        let mut table = Self { server, entrance, runner, cloakroom, seats, recorder, started };
        table.seat(Seat { player: FIRST_PLAYER, remote, link: first });
        Ok(table)
    }

    fn play(&mut self) -> Result {
        while !self.seats.is_empty() {
            self.admit();
            let now = self.now();
            self.listen(now);

            let ticks = self.runner.advance(now);
            if self.server.is_closing() {
                self.runner.interrupt();
            }
            self.runner.check()?;
            self.see_off();
            self.show(ticks, now)?;
            self.record(false);

            std::thread::sleep(Duration::from_secs_f64(self.runner.wait(self.now())));
        }
        Ok(())
    }

    fn close(&mut self) {
        self.record(true);
        for seat in self.seats.drain(..) {
            let _ = seat.link.farewell.send(Farewell::because(FAILED));
        }
        let (number, ticks) = (self.entrance.number, self.runner.context().tick());
        self.server
            .log
            .line(format_args!("game {number} ended: {ticks} ticks in {:.2} s", self.now()));
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn admit(&mut self) {
        self.entrance.pulse.beat();
        for link in self.entrance.arrivals.try_iter() {
            let remote = link.visitor.client.remote(&self.server.settings);
            let start = Start { name: link.visitor.name.clone(), ..remote.start() };
            if let Some(player) = self.runner.join(start) {
                self.cloakroom.check_in(player, &link.visitor);
                self.seat(Seat { player, remote, link });
            }
        }
    }

    fn seat(&mut self, seat: Seat) {
        let (visitor, number) = (&seat.link.visitor, self.entrance.number);
        self.server.log.line(format_args!("join {visitor}: game {number}, player {}", seat.player));
        self.seats.push(seat);
    }

    fn listen(&mut self, now: f64) {
        for seat in &mut self.seats {
            seat.link.pulse.beat();
            self.runner.select(seat.player);
            let has_gone = loop {
                match seat.link.inputs.try_recv() {
                    Ok(input) => seat.remote.hear(input, &mut self.runner, now),
                    Err(error) => break error == TryRecvError::Disconnected,
                }
            };

            seat.remote.before_tick(&mut self.runner, now);
            if has_gone {
                self.runner.send(Event::Interrupt);
            }
        }
    }

    fn see_off(&mut self) {
        for seat in std::mem::take(&mut self.seats) {
            self.runner.select(seat.player);
            if !self.runner.is_finished() {
                self.seats.push(seat);
                continue;
            }

            let cause = self.server.is_closing().then(|| CLOSING.into());
            let last_words = printable(self.runner.last_words());
            let _ = seat.link.farewell.send(Farewell { cause, last_words });
            self.cloakroom.check_out(seat.player);
            self.entrance.taken.fetch_sub(1, Ordering::Relaxed);
        }
        self.runner.clear_seats();
    }

    fn show(&mut self, ticks: u32, now: f64) -> Result {
        if ticks == 0 {
            return Ok(());
        }
        for seat in &mut self.seats {
            self.runner.select(seat.player);
            seat.remote.after_ticks(&mut self.runner, ticks);
            // A client that is behind skips this frame.
            let Ok(place) = seat.link.frames.try_reserve() else { continue };

            let began = Instant::now();
            let download = self.cloakroom.take_download(seat.player);
            let frame = seat.remote.frame(&mut self.runner, download);
            // A script's error is drawn with its source, which is not for visitors.
            self.runner.check()?;
            self.runner.frame_shown(now, began.elapsed().as_secs_f64(), frame.changed_cells);
            if !frame.bytes.is_empty() {
                place.send(frame.bytes);
            }
        }
        Ok(())
    }

    fn record(&mut self, is_last: bool) {
        let tick = self.runner.context().tick();
        if let (Some(recorder), Some(lines)) = (&mut self.recorder, self.runner.recording())
            && let Some(failure) = recorder.add(&lines, tick, is_last)
        {
            self.server.log.line(failure);
        }
    }
}
