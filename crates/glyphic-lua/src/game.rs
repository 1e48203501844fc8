//! A [`Game`] that calls a script.

use crate::api::Wishes;
use crate::consent::Consent;
use crate::home::Home;
use crate::report::Report;
use crate::session::Session;
use glyphic::{Color, Context, Draw, Error, Frame, Game, Key, Options, Rng, TICKS_PER_SECOND};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const RESTART: Key = Key::F5;
const TICKS_BETWEEN_LOOKS: u64 = 3;
const SLOW_SECONDS: f64 = 0.1;
const PRINT_SHOWN_TICKS: u64 = 4 * TICKS_PER_SECOND as u64;
/// Within this, a second Ctrl+C ends a game that refused the first.
const INSISTING_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

/// A game in Lua that is yet to start.
#[derive(Clone)]
pub struct Script {
    home: Rc<dyn Home>,
    main: String,
    wishes: Wishes,
}

/// A game in Lua that is being played.
pub struct LuaGame {
    script: Script,
    session: Session,
    /// Whether the top level and `setup` ran to their end.
    is_set_up: bool,
    /// An error in the running code, which stops the game.
    stopped_by: RefCell<Option<Report>>,
    /// Not if the game is not set up, or `draw` is an endless loop.
    can_draw: Cell<bool>,
    /// An error in the files, while the last good code runs on.
    refused: Option<Report>,
    consent: Option<Consent>,
    /// A player, and the tick.
    quit_refused: Option<(u32, u64)>,
    /// The players that this run of the script has been told of.
    players: Vec<u32>,
    wants_restart: bool,
    printed_at: Option<u64>,
}

impl Script {
    /// Finds the options of the script `main` in a home. `name` is its title, unless it has its own.
    pub fn open(home: Rc<dyn Home>, main: &str, name: &str) -> Self {
        let text = home.read(main).unwrap_or_default();
        // Running the top level is the only way to know, so it is spared where it can't be of use.
        let may_have_options = String::from_utf8_lossy(&text).contains("options");
        let read = || Session::new(home.clone(), main, Rng::new(0)).read_options();
        let wishes = may_have_options.then(read).flatten();
        Self { wishes: wishes.unwrap_or_else(|| Wishes::new(name.into())), home, main: main.into() }
    }

    /// The game's title.
    pub fn title(&self) -> &str {
        &self.wishes.title
    }

    /// What the game wants its saves kept under.
    pub fn id(&self) -> &str {
        self.wishes.id.as_deref().unwrap_or(&self.wishes.title)
    }

    /// The game's options. Its id is not among them: the host decides whose saves it may have.
    pub fn options(&self) -> Options {
        self.wishes.options.clone()
    }

    /// Sets the game up. An error in the script doesn't fail this, but shows in the game.
    pub fn start(&self, ctx: &mut Context) -> glyphic::Result<LuaGame> {
        let rng = ctx.rng().clone();
        // A restart gets other numbers.
        *ctx.rng() = ctx.rng().fork();
        let session = Session::new(self.home.clone(), &self.main, rng);
        session.surroundings().is_room.set(self.wishes.is_room);
        for name in &self.wishes.arguments {
            for value in ctx.args(name) {
                session.surroundings().give(value);
            }
        }

        let outcome = session.set_up(ctx);
        self.home.report(outcome.as_ref().err());
        Ok(LuaGame {
            script: self.clone(),
            session,
            is_set_up: outcome.is_ok(),
            can_draw: outcome.is_ok().into(),
            stopped_by: outcome.err().into(),
            refused: None,
            consent: None,
            quit_refused: None,
            players: Vec::new(),
            wants_restart: false,
            printed_at: None,
        })
    }
}

impl LuaGame {
    fn restart(&mut self, ctx: &mut Context) {
        ctx.audio().stop_song();
        ctx.set_pointer_lock(false);
        if let Ok(game) = self.script.start(ctx) {
            *self = game;
        }
    }

    fn reload(&mut self, ctx: &mut Context) {
        if !self.is_set_up || !cfg!(feature = "everything") {
            return self.restart(ctx);
        }
        #[cfg(feature = "everything")]
        {
            self.refused = self.session.reload(ctx).err();
        }
        self.script.home.report(self.refused.as_ref());
        if self.refused.is_none() {
            self.stopped_by.take();
            self.can_draw.set(true);
            self.call("reloaded", ctx);
        }
    }

    /// Tells whether the script's function returned `false`.
    fn call(&self, name: &str, ctx: &mut Context) -> bool {
        if self.stopped_by.borrow().is_some() {
            return false;
        }
        self.session.call(name, ctx).map_err(|report| self.stop(report)).unwrap_or(false)
    }

    fn stop(&self, report: Report) {
        let mut stopped_by = self.stopped_by.borrow_mut();
        if stopped_by.is_none() {
            self.script.home.report(Some(&report));
            *stopped_by = Some(report);
        }
    }

    fn ask_to_save(&mut self, ctx: &mut Context) {
        let Some(request) = self.session.surroundings().save_request.take() else { return };
        let is_taken = self.script.home.would_replace(&request.name);
        self.consent = Some(Consent::ask(request, is_taken, ctx.tick()));
    }

    /// What a script draws before its error stays in sight, unless it takes long to get there.
    fn draw_script(&self, frame: &mut Frame) {
        let started = self.script.home.now();
        if let Err(report) = self.session.draw(frame) {
            self.can_draw.set(self.script.home.now() - started < SLOW_SECONDS);
            self.stop(report);
        }
    }

    fn draw_printed(&self, frame: &mut Frame) {
        if self.printed_at.is_some_and(|tick| frame.tick() < tick + PRINT_SHOWN_TICKS) {
            for (line, y) in self.session.surroundings().printed.borrow().iter().zip(0..) {
                let line = line.replace(['\t', '\n'], "  ");
                let x = (frame.width() - glyphic::text_width(&line)).max(0);
                frame.print((x, y), line, (Color::LIGHT_CYAN, Color::BLACK));
            }
        }
    }
}

impl Game for LuaGame {
    fn update(&mut self, ctx: &mut Context) {
        let home = &self.script.home;
        let is_live = home.is_live();
        if ctx.input().pressed(RESTART) || self.wants_restart {
            return self.restart(ctx);
        }
        if is_live && ctx.tick().is_multiple_of(TICKS_BETWEEN_LOOKS) && home.has_changed() {
            self.reload(ctx);
        }

        self.session.surroundings().note_offer(ctx.offered_file().as_deref());
        if let Some(consent) = &mut self.consent {
            if consent.update(ctx) {
                self.consent = None;
            }
            return;
        }
        self.call("update", ctx);
        self.ask_to_save(ctx);
        if is_live && self.session.surroundings().has_printed.take() {
            self.printed_at = Some(ctx.tick());
        }
    }

    fn draw(&self, frame: &mut Frame) {
        // A script could lay a picture over the engine's question.
        if self.can_draw.get() && self.consent.is_none() {
            self.draw_script(frame);
        }
        self.draw_printed(frame);
        if let Some(consent) = &self.consent {
            consent.draw(frame);
        }

        let is_live = self.script.home.is_live();
        if let Some(report) = &self.refused {
            report.draw(frame, "The last good code is still loaded. F5 restarts.");
        } else if let Some(report) = &*self.stopped_by.borrow() {
            report.draw(
                frame,
                if is_live { "Mend it to go on. F5 restarts." } else { "F5 restarts." },
            );
        }
    }

    fn joined(&mut self, ctx: &mut Context) {
        self.players.push(ctx.player());
        self.call("joined", ctx);
    }

    fn update_player(&mut self, ctx: &mut Context) {
        // On a server, one player must not restart the game of all.
        let may_restart = self.script.home.is_live() || self.stopped_by.borrow().is_some();
        self.wants_restart |= may_restart && ctx.input().pressed(RESTART);

        if !self.players.contains(&ctx.player()) {
            self.joined(ctx);
        }
        self.session.surroundings().note_offer(ctx.offered_file().as_deref());
        self.call("update_player", ctx);
    }

    fn left(&mut self, ctx: &mut Context) {
        if let Some(index) = self.players.iter().position(|&player| player == ctx.player()) {
            self.players.remove(index);
            self.call("left", ctx);
        }
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        let is_again =
            |(player, tick)| player == ctx.player() && ctx.tick() < tick + INSISTING_TICKS;
        if self.quit_refused.is_some_and(is_again) || self.consent.is_some() {
            if !self.script.wishes.is_room {
                self.interrupted(ctx);
            }
            return true;
        }

        let refuses = self.call("quit_requested", ctx);
        self.quit_refused = refuses.then(|| (ctx.player(), ctx.tick()));
        !refuses
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.call("interrupted", ctx);
    }

    fn failure(&self) -> Option<Error> {
        self.stopped_by.borrow().as_ref().map(Error::new)
    }
}
