//! The one loop. A host gives it events and the time, and takes frames and sound commands.

use crate::context::{FontChoice, Start};
use crate::options::Settings;
use crate::outside::Outside;
use crate::pacer::Pacer;
use crate::replay::{Event, Tape, names_in};
use crate::sandbox::Sandbox;
use crate::shortcut::{Modifiers, Shortcuts};
use crate::status::Status;
use crate::{Context, EngineKey, Game, Replay, Result};
use glyphic_core::{ColorDepth, InputEvent, Point, Screen, Size};
use glyphic_synth::Command;

const WATCH_EVERY: u64 = 15;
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

/// A running game.
pub struct Runner<G> {
    game: G,
    ctx: Context,
    screen: Screen,
    pacer: Pacer,
    status: Status,
    shortcuts: Shortcuts,
    /// For the events that the game gets, and for the player's alone.
    modifiers: [Modifiers; 2],
    queue: Vec<Event>,
    requests: Vec<EngineKey>,
    fixed_size: Option<Size>,
    /// The grid that would fill the host's screen, and a cell's shape there.
    room: Option<(Size, Size)>,
    /// Still set after a panic, so that the recording reaches the tick that caused it.
    mid_tick: bool,
    text_was_read: bool,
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
        let mut ctx = Context::new(start, outside, tape);
        if launch.mute {
            ctx.audio.set_muted(true);
        }
        let mut status = Status::default();
        status.show_stats = launch.stats;
        Ok(Self {
            game: setup(&mut ctx)?,
            ctx,
            screen,
            pacer: Pacer::default(),
            status,
            shortcuts: settings.shortcuts.clone(),
            modifiers: Default::default(),
            queue: Vec::new(),
            requests: Vec::new(),
            fixed_size: launch.size.or(settings.size),
            room: None,
            mid_tick: false,
            text_was_read: false,
        })
    }

    /// Takes an event for the next tick. While a replay plays, only the engine's keys count.
    pub fn send(&mut self, event: impl Into<Event>) {
        let event = event.into().rounded();
        let engine_key = self.shortcut(1, &event);
        if !self.is_replaying() {
            if engine_key.is_none() && event.is_deliberate() && self.ctx.outside.take_over() {
                self.ctx.tape.drop_answers();
            }
            return self.queue.push(event);
        }
        match (engine_key, event) {
            (Some(EngineKey::Quit), _) | (_, Event::Quit | Event::Interrupt) => self.ctx.quit(),
            (Some(key), _) => self.engine_key(key),
            _ => {}
        }
    }

    /// Tells how many cells fill the screen, and their shape. The grid follows unless it is fixed.
    pub fn set_room(&mut self, size: Size, cell: Size) {
        self.room = Some((size, cell));
    }

    /// Whether the grid follows the screen just now.
    pub fn reflows(&self) -> bool {
        self.fixed_size.is_none() && !self.is_replaying()
    }

    /// Runs the ticks that are due at `now`, in seconds on any steady clock, and counts them.
    pub fn advance(&mut self, now: f64) -> u32 {
        let due = self.pacer.due(now);
        (0..due).for_each(|_| self.tick());
        due
    }

    /// The seconds that a host can sleep before the next tick.
    pub fn wait(&self, now: f64) -> f64 {
        self.pacer.wait(now)
    }

    /// Runs one tick, unless the game has ended.
    pub fn tick(&mut self) {
        if self.is_finished() {
            return;
        }
        self.mid_tick = true;
        self.ctx.caret = None;
        self.gather_events();
        let mut queue = std::mem::take(&mut self.queue);
        queue.drain(..).for_each(|event| self.apply(event));
        self.queue = queue;
        if !self.is_finished() {
            self.game.update(&mut self.ctx);
        }
        if std::mem::take(&mut self.ctx.asks_to_quit) {
            self.engine_key(EngineKey::Quit);
        }
        self.ctx.shown_device = self.ctx.input.device();
        self.text_was_read = self.ctx.input.text_was_read();
        self.ctx.input.end_tick();
        self.ctx.offered = None;
        self.ctx.tick += 1;
        self.mid_tick = false;
    }

    /// Ends the game now, giving it its last chance to save.
    pub fn interrupt(&mut self) {
        self.send(Event::Interrupt);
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
        self.screen.set_cell_aspect(self.ctx.cell_aspect());
        self.screen.set_colors(self.ctx.state.colors);
        self.screen.set_tick(self.ctx.tick);
        self.screen.set_device(self.ctx.shown_device);
        self.game.draw(&mut self.screen.frame());
        self.status.draw(&mut self.screen, self.ctx.tick);
        &self.screen
    }

    /// The last frame drawn.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Whether blinking glyphs show in this tick.
    pub fn blink_lit(&self) -> bool {
        (self.ctx.tick / BLINK_TICKS).is_multiple_of(2)
    }

    /// Feeds the statistics: a frame was shown at `now`, after `work` seconds.
    pub fn frame_shown(&mut self, now: f64, work: f64, changed_cells: usize) {
        self.status.frame_shown(now, work, changed_cells);
    }

    /// Shows a line over the game for a moment.
    pub fn notify(&mut self, text: String) {
        self.status.notify(text, self.ctx.tick);
    }

    /// The sound commands since the last call.
    pub fn sound_commands(&mut self) -> impl Iterator<Item = Command> {
        self.ctx.audio.drain()
    }

    /// A key that was pressed and that only the host can act on.
    pub fn take_request(&mut self) -> Option<EngineKey> {
        self.requests.pop()
    }

    /// What the game has done to the font.
    pub fn fonts(&self) -> &FontChoice {
        &self.ctx.fonts
    }

    /// Whether the game wants the pointer locked.
    pub fn wants_pointer_lock(&self) -> bool {
        self.ctx.pointer_locked
    }

    /// Whether the last tick asked for text, or only looked for some.
    pub fn takes_text(&self) -> bool {
        self.text_was_read || self.ctx.caret.is_some()
    }

    /// Where the caret is, if the last tick asked for text.
    pub fn caret(&self) -> Option<Point> {
        self.ctx.caret
    }

    /// Fails if the game [has](Game::failure).
    pub fn check(&self) -> Result {
        self.game.failure().map_or(Ok(()), Err)
    }

    /// Whether the game has ended.
    pub fn is_finished(&self) -> bool {
        self.ctx.quitting
    }

    /// Whether a replay, rather than the player, is in control.
    pub fn is_replaying(&self) -> bool {
        self.ctx.tape.is_playing(self.ctx.tick)
    }

    /// The lines of the replay since the last call, if it is being recorded. The last says `end`.
    pub fn recording(&mut self) -> Option<String> {
        self.ctx.tape.take_recording(self.ctx.tick + u64::from(self.mid_tick))
    }

    /// What the game wants printed when it has ended.
    pub fn last_words(&self) -> &str {
        &self.ctx.last_words
    }

    /// The game and its context.
    pub(crate) fn parts(&mut self) -> (&mut G, &mut Context) {
        (&mut self.game, &mut self.ctx)
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the game sees.
    pub fn context(&self) -> &Context {
        &self.ctx
    }

    fn gather_events(&mut self) {
        let (replaying, ctx) = (self.is_replaying(), &mut self.ctx);
        self.queue.extend(std::iter::from_fn(|| ctx.tape.next_event(ctx.tick)));
        // A recorded replay has this offer already; a typed one expects it.
        let offered = self.queue.iter().any(|event| matches!(event, Event::Offer(_)));
        self.queue.extend(ctx.suggested.take().filter(|_| !offered).map(Event::Offer));
        if replaying {
            return;
        }
        if ctx.tick.is_multiple_of(WATCH_EVERY) {
            self.queue.extend(ctx.outside.changed_file().map(Event::Offer));
        }
        if let Some(reload_assets) = ctx.reload_assets
            && let Some(error) = reload_assets(ctx)
        {
            self.status.notify(error.to_string(), ctx.tick);
        }
        if let Some((size, cell)) = self.room {
            let size = self.fixed_size.unwrap_or(size);
            self.queue.extend((size != ctx.state.size).then_some(Event::Resize(size)));
            self.queue.extend((cell != ctx.state.cell).then_some(Event::Cell(cell)));
        }
    }

    fn apply(&mut self, event: Event) {
        if self.is_finished() {
            return;
        }
        self.ctx.tape.record_event(self.ctx.tick, &event);
        if let Some(key) = self.shortcut(0, &event) {
            // A replay has no business with the player's folder, shell or desktop.
            let stays_in_game = matches!(key, EngineKey::Quit | EngineKey::Stats | EngineKey::Mute);
            if stays_in_game || !self.is_replaying() {
                self.engine_key(key);
            }
            return;
        }
        match event {
            Event::Input(event) => self.ctx.input.apply(event),
            Event::Resize(size) if self.screen.resize(size).is_ok() => self.ctx.state.size = size,
            Event::Resize(_) => {}
            Event::Cell(cell) => self.ctx.state.cell = cell,
            Event::Colors(colors) => self.ctx.state.colors = colors,
            Event::Offer(name) => self.ctx.offered = Some(name),
            Event::Quit => self.engine_key(EngineKey::Quit),
            Event::Interrupt => {
                self.game.interrupted(&mut self.ctx);
                self.ctx.quit();
            }
        }
    }

    fn shortcut(&mut self, stream: usize, event: &Event) -> Option<EngineKey> {
        let held = &mut self.modifiers[stream];
        match *event {
            Event::Input(InputEvent::Down(key)) => self.shortcuts.watch(held, key, true),
            Event::Input(InputEvent::Up(key)) => self.shortcuts.watch(held, key, false),
            Event::Input(InputEvent::Blur) => {
                *held = Modifiers::default();
                None
            }
            _ => None,
        }
    }

    fn engine_key(&mut self, key: EngineKey) {
        match key {
            EngineKey::Quit => self.ctx.quitting |= self.game.quit_requested(&mut self.ctx),
            EngineKey::Stats => self.status.show_stats ^= true,
            EngineKey::Mute => {
                let muted = !self.ctx.audio.is_muted();
                self.ctx.audio.set_muted(muted);
                self.notify(if muted { "Sound off" } else { "Sound on" }.into());
            }
            _ if self.requests.contains(&key) => {}
            _ => self.requests.push(key),
        }
    }
}
