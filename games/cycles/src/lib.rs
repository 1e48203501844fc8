//! Light cycles for up to eight: the program to read for a game with rooms.

mod arena;
mod bot;
mod contest;
mod layout;
mod person;
mod scores;
mod view;

use contest::{Contest, Stage};
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;
use person::Person;
use scores::Table;

/// Eight ride, and four more can watch and wait for a seat.
const MOST_PEOPLE: u32 = 12;
/// How long those who are ready wait for the others.
const PATIENCE_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A room, on a grid that fits a terminal and a phone.
pub fn options() -> Options {
    Options::new("Cycles").with_players(MOST_PEOPLE).with_size(layout::SCREEN).with_touch_stick()
}

/// One room.
pub struct Cycles {
    people: Vec<Person>,
    /// With none, the room is in its lobby.
    contest: Option<Contest>,
    patience: u32,
    table: Table,
}

impl Cycles {
    /// An empty lobby.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        ctx.audio().play_song(&Song::parse(include_str!("theme.song"))?);
        let table = Table::load(ctx);
        Ok(Self { people: Vec::new(), contest: None, patience: PATIENCE_TICKS, table })
    }

    fn person(&self, player: u32) -> Option<&Person> {
        self.people.iter().find(|person| person.player == player)
    }

    fn wait_in_lobby(&mut self) {
        let ready = self.people.iter().filter(|person| person.ready_since.is_some()).count();
        self.patience = if ready == 0 { PATIENCE_TICKS } else { self.patience - 1 };
        if ready == self.people.len() || self.patience == 0 {
            (self.contest, self.patience) = (Some(Contest::new()), PATIENCE_TICKS);
        }
    }

    fn seat_the_ready(&mut self) {
        let Some(contest) = &mut self.contest else { return };
        let mut ready: Vec<_> =
            self.people.iter_mut().filter(|person| person.ready_since.is_some()).collect();
        ready.sort_by_key(|person| person.ready_since);
        for person in ready {
            if contest.offer_seat(person.player) {
                person.ready_since = None;
            }
        }
    }

    fn record_scores(&mut self, ctx: &mut Context) {
        let riders = self.contest.iter().flat_map(|contest| contest.riders);
        let scores: Vec<_> = riders
            .filter_map(|rider| Some((rider.points, self.person(rider.player?)?.name.clone())))
            .collect();
        self.table.enter(ctx, &scores);
    }
}

impl Game for Cycles {
    fn joined(&mut self, ctx: &mut Context) {
        self.people.push(Person::new(ctx));
    }

    fn update_player(&mut self, ctx: &mut Context) {
        let player = ctx.player();
        let cycle = self.contest.as_mut().and_then(|contest| {
            let seat = contest.seat_of(player)?;
            Some(&mut contest.arena.cycles[seat])
        });
        if let Some(person) = self.people.iter_mut().find(|person| person.player == player) {
            person.update(ctx, cycle);
        }
    }

    fn left(&mut self, ctx: &mut Context) {
        self.record_scores(ctx);
        self.people.retain(|person| person.player != ctx.player());
        if let Some(contest) = &mut self.contest
            && let Some(seat) = contest.seat_of(ctx.player())
        {
            contest.riders[seat].player = None;
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        // One person alone can pause, and in company only all together.
        if self.people.iter().all(|person| person.is_paused) {
            return;
        }
        if self.contest.is_none() {
            self.wait_in_lobby();
        }
        self.seat_the_ready();

        let Some(contest) = &mut self.contest else { return };
        let before = contest.stage;
        contest.update(ctx);
        let is_deserted = contest.riders.iter().all(|rider| rider.player.is_none());
        if contest.stage == Stage::Over || is_deserted {
            (self.contest, self.table) = (None, Table::load(ctx));
        } else if (before, contest.stage) == (Stage::Race, Stage::Result) {
            self.record_scores(ctx);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}
