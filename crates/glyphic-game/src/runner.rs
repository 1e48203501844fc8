//! The one loop. A host gives it events and the time, and takes frames and sound commands.

use crate::context::FontChoice;
use crate::options::Settings;
use crate::outside::Outside;
use crate::pacer::Pacer;
use crate::replay::{Event, Tape, names_in};
use crate::room::Seating;
use crate::sandbox::Sandbox;
use crate::seat::Seat;
use crate::start::{FIRST_PLAYER, Start};
use crate::{Context, EngineKey, Game, Replay, Result};
use glyphic_core::{ColorDepth, InputEvent, Point, Screen, Size};
use glyphic_synth::Command;

/// A VGA card blinks in 32 frames at 70 Hz.
const BLINK_TICKS: u64 = 14;

/// What the player asked for, which outranks the replay, the game and the host.
#[derive(Debug, Default)]
pub struct Launch {
    /// `--seed`.
    pub seed: Option<u64>,
    /// `--size`.
    pub size: Option<Size>,
    /// `--colors`.
    pub colors: Option<ColorDepth>,
    /// The game's own arguments.
    pub args: Vec<(String, String)>,
    /// `--replay`.
    pub replay: Option<Replay>,
    /// Whether the files and saves are only a test's, in memory, so a replay needs no sandbox.
    pub in_memory: bool,
    /// Whether `--record` was given.
    pub record: bool,
    /// `--mute`.
    pub mute: bool,
    /// `--stats`.
    pub stats: bool,
}

/// A running game. In a room, what concerns one player concerns the [selected](Self::select) one.
pub struct Runner<G> {
    game: G,
    seat: Seat,
    room: Option<Box<dyn Seating>>,
    pacer: Pacer,
    /// Still set after a panic, so that the recording reaches the tick that caused it.
    mid_tick: bool,
}

impl<G: Game> Runner<G> {
    /// Sets a game up. `host` has the host's own size, cell, colours and a fresh seed.
    pub fn new(
        settings: &Settings,
        launch: Launch,
        host: Start,
        mut outside: Box<dyn Outside>,
        setup: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        let mut start =
            Start { size: settings.size.unwrap_or(host.size), args: launch.args, ..host };
        let mut tape = Tape::default();
        if let Some(replay) = launch.replay {
            replay.fill_in(&mut start);
            if !launch.in_memory {
                outside = Box::new(Sandbox::new(outside, names_in(&replay)));
            }
            tape.play(replay, 0);
        }
        start.seed = launch.seed.unwrap_or(start.seed);
        start.size = launch.size.unwrap_or(start.size);
        start.colors = launch.colors.unwrap_or(start.colors);
        if launch.record {
            tape.start_recording(&start);
        }

        let screen = Screen::new(start.size)?;
        let (ctx, fixed_size) = (Context::new(start, outside, tape), launch.size.or(settings.size));
        let mut seat = Seat::new(ctx, screen, settings.shortcuts.clone(), fixed_size);
        seat.status.show_stats = launch.stats;
        if launch.mute {
            seat.ctx.audio.set_muted(true);
        }

        let mut room = settings.new_room.map(|new_room| new_room(settings.most_players));
        if let Some(room) = &mut room {
            room.open(&mut seat);
        }
        let mut game = setup(&mut seat.ctx)?;
        if let Some(room) = &mut room {
            room.welcome(&mut seat, &mut game);
        }
        Ok(Self { game, seat, room, pacer: Pacer::default(), mid_tick: false })
    }

    /// Seats another player for the next tick, if this is a room with a place, and gives their number.
    pub fn join(&mut self, start: Start) -> Option<u32> {
        self.room.as_mut()?.as_room().join(&mut self.seat, start)
    }

    /// Turns to a player, and tells whether they have a seat.
    pub fn select(&mut self, player: u32) -> bool {
        match &mut self.room {
            Some(room) if player >= FIRST_PLAYER => room.as_room().select(&mut self.seat, player),
            _ => player == FIRST_PLAYER,
        }
    }

    /// Frees the seats of the players who have left.
    pub fn clear_seats(&mut self) {
        if let Some(room) = &mut self.room {
            room.as_room().clear_seats(&mut self.seat);
        }
    }

    /// Takes an event for the next tick. While a replay plays, only the engine's keys count.
    pub fn send(&mut self, event: impl Into<Event>) {
        self.seat.send(event.into().rounded(), &mut self.game);
    }

    /// Whether events wait for the next tick.
    pub fn has_events(&self) -> bool {
        !self.seat.queue.is_empty()
    }

    /// Tells how many cells fill the screen, and their shape. The grid follows unless it is fixed.
    pub fn set_space(&mut self, size: Size, cell: Size) {
        self.seat.space = Some((size, cell));
    }

    /// Tells the player when a terminal of this size starts to crop the grid.
    pub fn warn_if_cropped(&mut self, terminal: Size) {
        let fixed_grid = (!self.reflows()).then(|| self.seat.ctx.size());
        self.seat.status.follow_terminal(terminal, fixed_grid, self.seat.ctx.tick);
    }

    /// Whether the grid follows the screen just now.
    pub fn reflows(&self) -> bool {
        self.seat.fixed_size.is_none() && !self.is_replaying()
    }

    /// Runs the ticks that are due at `now`, in seconds on any steady clock, and counts them.
    pub fn advance(&mut self, now: f64) -> u32 {
        let due = self.pacer.due(now);
        for _ in 0..due {
            self.tick();
        }
        due
    }

    /// The seconds that a host can sleep before the next tick.
    pub fn wait(&self, now: f64) -> f64 {
        self.pacer.wait(now)
    }

    /// Runs one tick, unless the game has ended.
    pub fn tick(&mut self) {
        if self.room.as_ref().map_or(self.is_finished(), |room| room.is_over()) {
            return;
        }
        self.mid_tick = true;
        match &mut self.room {
            Some(room) => room.tick(&mut self.seat, &mut self.game),
            None => self.tick_alone(),
        }
        self.mid_tick = false;
    }

    fn tick_alone(&mut self) {
        let seat = &mut self.seat;
        while let Some((player, event)) = seat.ctx.tape.next_event(seat.ctx.tick) {
            if player == FIRST_PLAYER {
                seat.queue.push(event);
            }
        }

        seat.begin_tick(&mut self.game);
        if !seat.ctx.quitting {
            self.game.update(&mut seat.ctx);
        }
        seat.end_tick(&mut self.game);
        seat.ctx.tick += 1;
    }

    /// Ends the game now, for every player, giving it its last chance to save.
    pub fn interrupt(&mut self) {
        match &mut self.room {
            Some(room) => room.close(&mut self.seat),
            None => self.send(Event::Interrupt),
        }
        self.tick();
    }

    /// Runs one tick without the focus, on a host that may now be ended with no warning.
    pub fn hide(&mut self) {
        if !self.is_replaying() {
            self.send(InputEvent::Blur);
            self.tick();
        }
    }

    /// Draws a frame.
    pub fn draw(&mut self) -> &Screen {
        self.seat.draw(&self.game);
        &self.seat.screen
    }

    /// The last frame drawn.
    pub fn screen(&self) -> &Screen {
        &self.seat.screen
    }

    /// Whether blinking glyphs show in this tick.
    pub fn blink_lit(&self) -> bool {
        (self.seat.ctx.tick / BLINK_TICKS).is_multiple_of(2)
    }

    /// Feeds the statistics: a frame was shown at `now`, after `work` seconds.
    pub fn frame_shown(&mut self, now: f64, work: f64, changed_cells: usize) {
        self.seat.status.frame_shown(now, work, changed_cells);
    }

    /// Shows a line over the game for a moment.
    pub fn notify(&mut self, text: String) {
        self.seat.status.notify(text, self.seat.ctx.tick);
    }

    /// The sound commands since the last call.
    pub fn sound_commands(&mut self) -> impl Iterator<Item = Command> {
        self.seat.ctx.audio.drain()
    }

    /// A key that was pressed and that only the host can act on.
    pub fn take_request(&mut self) -> Option<EngineKey> {
        self.seat.requests.pop()
    }

    /// What the game has done to the font.
    pub fn fonts(&self) -> &FontChoice {
        &self.seat.ctx.fonts
    }

    /// Whether the game wants the pointer locked.
    pub fn wants_pointer_lock(&self) -> bool {
        self.seat.ctx.pointer_locked
    }

    /// Whether the last tick asked for text, or only looked for some.
    pub fn takes_text(&self) -> bool {
        self.seat.text_was_read || self.seat.ctx.caret.is_some()
    }

    /// Where the caret is, if the last tick asked for text.
    pub fn caret(&self) -> Option<Point> {
        self.seat.ctx.caret
    }

    /// Fails if the game [has](Game::failure).
    pub fn check(&self) -> Result {
        self.game.failure().map_or(Ok(()), Err)
    }

    /// Whether the game has ended, or in a room, whether the player has left.
    pub fn is_finished(&self) -> bool {
        self.seat.ctx.quitting
    }

    /// Whether a replay, rather than the player, is in control.
    pub fn is_replaying(&self) -> bool {
        self.seat.is_replaying()
    }

    /// The lines of the replay since the last call, if it is being recorded. The last says `end`.
    pub fn recording(&mut self) -> Option<String> {
        self.seat.ctx.tape.take_recording(self.seat.ctx.tick + u64::from(self.mid_tick))
    }

    /// What the game wants printed when it has ended.
    pub fn last_words(&self) -> &str {
        &self.seat.ctx.last_words
    }

    /// The game and its context.
    pub(crate) fn parts(&mut self) -> (&mut G, &mut Context) {
        (&mut self.game, &mut self.seat.ctx)
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the game sees.
    pub fn context(&self) -> &Context {
        &self.seat.ctx
    }
}
