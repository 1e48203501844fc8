//! A roguelike: five floors by torchlight, for the lich's crown.
//!
//! [`Run`] holds the rules, and is all that is saved. `play` turns input into its commands, and
//! `view` and `effects` show what came of them.

mod effects;
mod facade;
mod gate;
mod layout;
mod play;
mod rules;
mod view;

pub use rules::{Item, Run};

use gate::Gate;
use glyphic::prelude::*;
use glyphic::ui::{Screens, Theme, Transition};
use play::Play;

const THEME: Theme = Theme::new(Color::hex(0xE8DCC8), Color::hex(0x14101C), Color::hex(0xFFB850));
/// The names that a run in progress and the best score are kept under.
const SAVE: &str = "run";
const BEST: &str = "best";

/// The title, and a stick and a button for phones.
pub fn options() -> Options {
    Options::new("Crypt").with_touch_stick().with_touch_button("Explore", Key::X)
}

/// The whole game.
pub struct Crypt {
    screens: Screens<Place>,
}

/// The screen to go to.
enum Choice {
    Play(Box<Run>),
    Ending(Box<Run>),
    Title,
}

enum Place {
    Gate(Box<Gate>),
    Below(Box<Play>),
}

impl Crypt {
    /// Starts at the title.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let title = Place::Gate(Box::new(Gate::title(ctx)));
        Ok(Self { screens: Screens::new(title).with_transition(Transition::Fade, 0.7) })
    }

    /// The run that is being played, if one is.
    pub fn run(&self) -> Option<&Run> {
        match self.screens.top() {
            Place::Below(play) => Some(&play.run),
            Place::Gate(_) => None,
        }
    }

    /// Whether the hero is walking by themselves.
    pub fn is_travelling(&self) -> bool {
        matches!(self.screens.top(), Place::Below(play) if play.is_travelling())
    }
}

impl Game for Crypt {
    fn update(&mut self, ctx: &mut Context) {
        if self.screens.update(ctx) {
            return;
        }

        let choice = match self.screens.top_mut() {
            Place::Gate(gate) => gate.update(ctx),
            Place::Below(play) => play.update(ctx),
        };
        let next = match choice {
            Some(Choice::Play(run)) => Place::Below(Box::new(Play::new(*run, ctx))),
            Some(Choice::Ending(run)) => Place::Gate(Box::new(Gate::ending(&run, ctx))),
            Some(Choice::Title) => Place::Gate(Box::new(Gate::title(ctx))),
            None => return,
        };
        self.screens.replace(next);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.set_theme(THEME);
        self.screens.draw(frame, |frame, place| match place {
            Place::Gate(gate) => gate.draw(frame),
            Place::Below(play) => view::draw(frame, play),
        });
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.interrupted(ctx);
        true
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        if let Place::Below(play) = self.screens.top_mut() {
            play.save(ctx);
        }
    }
}
