//! One player's place at a game: what they send, and what they see.

use crate::replay::Event;
use crate::shortcut::{Modifiers, Shortcuts};
use crate::status::Status;
use crate::{Context, EngineKey, Game};
use glyphic_core::{InputEvent, Screen, Size};

const WATCH_EVERY: u64 = 15;

pub(crate) struct Seat {
    pub(crate) ctx: Context,
    pub(crate) screen: Screen,
    pub(crate) status: Status,
    pub(crate) queue: Vec<Event>,
    /// Keys that only the host can act on.
    pub(crate) requests: Vec<EngineKey>,
    pub(crate) fixed_size: Option<Size>,
    /// The grid that would fill the host's screen, and a cell's shape there.
    pub(crate) space: Option<(Size, Size)>,
    pub(crate) text_was_read: bool,
    pub(crate) presence: Presence,
    shortcuts: Shortcuts,
    game_modifiers: Modifiers,
    /// These differ from the game's while a replay plays.
    player_modifiers: Modifiers,
}

/// What a room's game has been told of a player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    Arriving,
    Present,
    Gone,
}

impl Seat {
    /// Another seat at the same game.
    pub(crate) fn beside(&self, player: u32, name: String) -> Self {
        let ctx = self.ctx.for_player(player, name);
        let screen = Screen::new(self.ctx.size()).expect("this seat's screen has that size");
        Self::new(ctx, screen, self.shortcuts.clone(), self.fixed_size)
    }

    pub(crate) fn new(
        ctx: Context,
        screen: Screen,
        shortcuts: Shortcuts,
        fixed_size: Option<Size>,
    ) -> Self {
        Self {
            ctx,
            screen,
            status: Status::default(),
            queue: Vec::new(),
            requests: Vec::new(),
            fixed_size,
            space: None,
            text_was_read: false,
            presence: Presence::Present,
            shortcuts,
            game_modifiers: Modifiers::default(),
            player_modifiers: Modifiers::default(),
        }
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.ctx.tape.is_playing(self.ctx.tick)
    }

    pub(crate) fn send(&mut self, event: Event, game: &mut dyn Game) {
        let engine_key = shortcut(&self.shortcuts, &mut self.player_modifiers, &event);
        if !self.is_replaying() {
            if engine_key.is_none() && event.is_deliberate() && self.ctx.outside.take_over() {
                self.ctx.tape.drop_answers();
            }
            return self.queue.push(event);
        }
        match (engine_key, event) {
            (Some(EngineKey::Quit), _) | (_, Event::Quit | Event::Interrupt) => self.ctx.quit(),
            (Some(key), _) => self.engine_key(key, game),
            _ => {}
        }
    }

    /// Takes in all that has happened since the last tick.
    pub(crate) fn begin_tick(&mut self, game: &mut dyn Game) {
        self.ctx.caret = None;
        self.gather_events();

        let mut queue = std::mem::take(&mut self.queue);
        for event in queue.drain(..) {
            self.apply(event, game);
        }
        self.queue = queue;
    }

    pub(crate) fn end_tick(&mut self, game: &mut dyn Game) {
        if std::mem::take(&mut self.ctx.asks_to_quit) {
            self.engine_key(EngineKey::Quit, game);
        }
        self.ctx.shown_device = self.ctx.input.device();
        self.text_was_read = self.ctx.input.text_was_read();
        self.ctx.input.end_tick();
        self.ctx.offered = None;
    }

    pub(crate) fn draw(&mut self, game: &dyn Game) {
        // A room's game knows nothing of such a player.
        if self.presence != Presence::Present {
            return;
        }
        self.screen.set_cell_aspect(self.ctx.cell_aspect());
        self.screen.set_colors(self.ctx.state.colors);
        self.screen.set_tick(self.ctx.tick);
        self.screen.set_device(self.ctx.shown_device);
        self.screen.set_player(self.ctx.player);
        game.draw(&mut self.screen.frame());
        self.status.draw(&mut self.screen, self.ctx.tick);
    }

    fn gather_events(&mut self) {
        let (replaying, ctx) = (self.is_replaying(), &mut self.ctx);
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
        if let Some((size, cell)) = self.space {
            let size = self.fixed_size.unwrap_or(size);
            self.queue.extend((size != ctx.state.size).then_some(Event::Resize(size)));
            self.queue.extend((cell != ctx.state.cell).then_some(Event::Cell(cell)));
        }
    }

    fn apply(&mut self, event: Event, game: &mut dyn Game) {
        if self.ctx.quitting {
            return;
        }
        self.ctx.tape.record_event(self.ctx.tick, self.ctx.player, &event);
        if let Some(key) = shortcut(&self.shortcuts, &mut self.game_modifiers, &event) {
            // A replay has no business with the player's folder, shell or desktop.
            let stays_in_game = matches!(key, EngineKey::Quit | EngineKey::Stats | EngineKey::Mute);
            if stays_in_game || !self.is_replaying() {
                self.engine_key(key, game);
            }
            return;
        }

        match event {
            Event::Input(event) => self.ctx.input.apply(event),
            Event::Resize(size) => self.resize(size),
            Event::Cell(cell) => self.ctx.state.cell = cell,
            Event::Colors(colors) => self.ctx.state.colors = colors,
            Event::Offer(name) => self.ctx.offered = Some(name),
            Event::Join(_) => {}
            Event::Quit => self.engine_key(EngineKey::Quit, game),
            Event::Interrupt => {
                // A room goes on without this player.
                if !self.ctx.is_in_room {
                    game.interrupted(&mut self.ctx);
                }
                self.ctx.quit();
            }
        }
    }

    fn resize(&mut self, size: Size) {
        if self.screen.resize(size).is_ok() {
            self.ctx.state.size = size;
        }
    }

    fn engine_key(&mut self, key: EngineKey, game: &mut dyn Game) {
        match key {
            EngineKey::Quit => {
                let is_unknown = self.presence != Presence::Present;
                self.ctx.quitting |= is_unknown || game.quit_requested(&mut self.ctx);
            }
            EngineKey::Stats => self.status.show_stats ^= true,
            EngineKey::Mute => {
                let muted = !self.ctx.audio.is_muted();
                self.ctx.audio.set_muted(muted);
                let notice = if muted { "Sound off" } else { "Sound on" };
                self.status.notify(notice.into(), self.ctx.tick);
            }
            _ if self.requests.contains(&key) => {}
            _ => self.requests.push(key),
        }
    }
}

fn shortcut(shortcuts: &Shortcuts, held: &mut Modifiers, event: &Event) -> Option<EngineKey> {
    match *event {
        Event::Input(InputEvent::Down(key)) => shortcuts.watch(held, key, true),
        Event::Input(InputEvent::Up(key)) => shortcuts.watch(held, key, false),
        Event::Input(InputEvent::Blur) => {
            *held = Modifiers::default();
            None
        }
        _ => None,
    }
}
