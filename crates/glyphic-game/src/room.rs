//! A game for several players. Each has a seat, and so has the room itself, for `setup` and `update`.
//!
//! The runner holds one of the seats, and a host speaks to that player alone. What all seats share,
//! such as the random numbers and the replay, moves with the runner from seat to seat.

use crate::Game;
use crate::replay::Event;
use crate::seat::{Presence, Seat};
use crate::start::{EVERYONE, FIRST_PLAYER, Start};
use glyphic_synth::Command;

/// As a trait, the room's code is linked only into a game that has players.
pub(crate) trait Seating {
    /// Before the game's `setup`.
    fn open(&mut self, held: &mut Seat);
    /// After it.
    fn welcome(&mut self, held: &mut Seat, game: &mut dyn Game);
    fn tick(&mut self, held: &mut Seat, game: &mut dyn Game);
    /// Has everyone leave in the next tick.
    fn close(&mut self, held: &mut Seat);
    fn is_over(&self) -> bool;
    fn as_room(&mut self) -> &mut Room;
}

pub(crate) struct Room {
    most_players: usize,
    /// All but the seat that the runner holds.
    seats: Vec<Seat>,
    last_player: u32,
    /// The song and the volumes, for those who join later.
    lasting_sounds: Vec<Command>,
    is_over: bool,
}

pub(crate) fn new(most_players: usize) -> Box<dyn Seating> {
    Box::new(Room {
        most_players,
        seats: Vec::new(),
        last_player: FIRST_PLAYER,
        lasting_sounds: Vec::new(),
        is_over: false,
    })
}

impl Seating for Room {
    fn open(&mut self, held: &mut Seat) {
        held.ctx.is_in_room = true;
        self.seats.push(held.beside(EVERYONE, String::new()));
        self.select(held, EVERYONE);
    }

    fn welcome(&mut self, held: &mut Seat, game: &mut dyn Game) {
        self.broadcast(held);
        self.select(held, FIRST_PLAYER);
        game.joined(&mut held.ctx);
    }

    fn tick(&mut self, held: &mut Seat, game: &mut dyn Game) {
        let (shown, is_replaying) = (held.ctx.player, held.is_replaying());
        self.deal_replay(held);
        for player in self.players(held) {
            self.select(held, player);
            take_turn(held, game);
        }

        self.select(held, EVERYONE);
        if !self.players(held).is_empty() {
            game.update(&mut held.ctx);
            self.broadcast(held);
        }
        if held.ctx.quitting || self.players(held).is_empty() {
            self.end(held, game);
        }
        held.ctx.tick += 1;

        // A replay goes on from the screen of whoever has been there longest.
        let players = self.players(held);
        let follows_another = is_replaying && !players.contains(&shown);
        self.select(held, players.first().copied().filter(|_| follows_another).unwrap_or(shown));
    }

    fn close(&mut self, held: &mut Seat) {
        if held.is_replaying() {
            held.ctx.quit();
            self.is_over = true;
        }
        for seat in self.seats.iter_mut().chain([held]) {
            seat.queue.push(Event::Interrupt);
        }
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn as_room(&mut self) -> &mut Room {
        self
    }
}

impl Room {
    /// Has the runner hold this player's seat. Tells whether there is one.
    pub(crate) fn select(&mut self, held: &mut Seat, player: u32) -> bool {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.ctx.player == player) {
            held.ctx.hand_over(&mut seat.ctx);
            std::mem::swap(held, seat);
        }
        held.ctx.player == player
    }

    /// Seats a player for the next tick, unless the room is full or over.
    pub(crate) fn join(&mut self, held: &mut Seat, start: Start) -> Option<u32> {
        let player = self.last_player.checked_add(1)?;
        let seat = self.add_seat(held, player, start.name)?;
        let size = seat.fixed_size.unwrap_or(start.size);
        seat.queue.extend([
            Event::Resize(size),
            Event::Cell(start.cell),
            Event::Colors(start.colors),
        ]);
        Some(player)
    }

    /// Frees the seats of those who have left.
    pub(crate) fn clear_seats(&mut self, held: &mut Seat) {
        if let Some(&player) = self.players(held).first().filter(|_| !is_taken(held)) {
            self.select(held, player);
        }
        self.seats.retain(|seat| seat.presence != Presence::Gone);
    }

    /// Those who haven't left, in the order of their numbers.
    fn players(&self, held: &Seat) -> Vec<u32> {
        let seats = self.seats.iter().chain([held]);
        let mut players = Vec::new();
        for player in seats.filter(|seat| is_taken(seat)).map(|seat| seat.ctx.player) {
            players.insert(players.partition_point(|&other| other < player), player);
        }
        players
    }

    fn add_seat(&mut self, held: &Seat, player: u32, name: String) -> Option<&mut Seat> {
        let is_full = self.players(held).len() >= self.most_players;
        if self.is_over || is_full || player <= self.last_player {
            return None;
        }

        // A newcomer starts from the room's size and colours, whoever's seat is held.
        let own = self.seats.iter().find(|seat| seat.ctx.player == EVERYONE)?;
        let mut seat = own.beside(player, name.clone());
        seat.presence = Presence::Arriving;
        seat.queue.push(Event::Join(name));
        for command in &self.lasting_sounds {
            seat.ctx.audio.pass_on(command.clone());
        }

        self.last_player = player;
        self.seats.push(seat);
        self.seats.last_mut()
    }

    fn deal_replay(&mut self, held: &mut Seat) {
        while let Some((player, event)) = held.ctx.tape.next_event(held.ctx.tick) {
            if let Event::Join(name) = event {
                self.seats.retain(|seat| seat.presence != Presence::Gone);
                self.add_seat(held, player, name);
                continue;
            }
            let mut seats = self.seats.iter_mut().chain([&mut *held]);
            if let Some(seat) = seats.find(|seat| seat.ctx.player == player && is_taken(seat)) {
                seat.queue.push(event);
            }
        }
    }

    /// Everyone hears what the room's own seat plays.
    fn broadcast(&mut self, own: &mut Seat) {
        for command in own.ctx.audio.drain() {
            for seat in &mut self.seats {
                seat.ctx.audio.pass_on(command.clone());
            }
            if command.is_lasting() {
                self.lasting_sounds.retain(|earlier| !command.replaces(earlier));
                self.lasting_sounds.push(command);
            }
        }
    }

    fn end(&mut self, held: &mut Seat, game: &mut dyn Game) {
        for player in self.players(held) {
            self.select(held, player);
            held.ctx.quit();
            see_off(held, game);
        }

        self.select(held, EVERYONE);
        game.interrupted(&mut held.ctx);
        for seat in &mut self.seats {
            seat.ctx.last_words.push_str(&held.ctx.last_words);
        }
        self.is_over = true;
    }
}

fn is_taken(seat: &Seat) -> bool {
    seat.ctx.player != EVERYONE && seat.presence != Presence::Gone
}

fn take_turn(seat: &mut Seat, game: &mut dyn Game) {
    seat.begin_tick(game);
    if seat.presence == Presence::Arriving && !seat.ctx.quitting {
        seat.presence = Presence::Present;
        game.joined(&mut seat.ctx);
    }
    if !seat.ctx.quitting {
        game.update_player(&mut seat.ctx);
    }
    seat.end_tick(game);

    if seat.ctx.quitting {
        see_off(seat, game);
    }
}

fn see_off(seat: &mut Seat, game: &mut dyn Game) {
    if seat.presence == Presence::Present {
        // This is the last that the game can draw for them, which `--out` shows.
        seat.draw(game);
        game.left(&mut seat.ctx);
    }
    seat.presence = Presence::Gone;
}
