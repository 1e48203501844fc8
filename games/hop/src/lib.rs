//! A platformer: a frog hops home through one night and four lands.
//!
//! [`World`] holds the rules, and knows nothing of screens or sound. `play` adds those to it.

mod creatures;
mod effects;
mod lands;
mod play;
mod pond;
mod view;
mod world;

pub use world::World;

use glyphic::prelude::*;
use glyphic::ui::{Screens, Theme, Transition};
use lands::LANDS;
use play::Play;
use pond::Pond;
use serde::{Deserialize, Serialize};

const THEME: Theme = Theme::new(Color::hex(0xF8ECD8), Color::hex(0x1C1830), Color::hex(0xB8F060));
/// The journey as it was at the start of the latest land.
const SAVE: &str = "journey";

/// The title, and a stick and a button for phones.
pub fn options() -> Options {
    Options::new("Hop").with_touch_stick().with_touch_button("Jump", Key::Space)
}

/// The whole game.
pub struct Hop {
    screens: Screens<Place>,
}

enum Place {
    Pond(Box<Pond>),
    Land(Box<Play>),
}

/// The screen to go to.
#[derive(Clone, Copy)]
enum Choice {
    Go(Journey),
    Title,
    Quit,
}

/// What the frog carries from land to land.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Journey {
    land: usize,
    fireflies: usize,
    tumbles: u32,
    ticks: u32,
}

impl Hop {
    /// Starts at the title.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let screens = Screens::new(title(ctx)).with_transition(Transition::Iris, 0.9);
        Ok(Self { screens })
    }

    /// The land that is being played, if one is.
    pub fn world(&self) -> Option<&World> {
        match self.screens.top() {
            Place::Land(play) => Some(&play.world),
            Place::Pond(_) => None,
        }
    }
}

fn title(ctx: &mut Context) -> Place {
    let saved = ctx.load_data::<Journey>(SAVE).ok();
    let saved = saved.filter(|journey| journey.land < LANDS.len());
    Place::Pond(Box::new(Pond::title(saved, ctx)))
}

/// The journey's next land, or its end. With no storage, it only can't be continued later.
fn go_on(journey: Journey, ctx: &mut Context) -> Place {
    if journey.land == LANDS.len() {
        let _ = ctx.forget(SAVE);
        return Place::Pond(Box::new(Pond::ending(journey, ctx)));
    }

    if journey.land > 0 {
        let _ = ctx.store_data(SAVE, &journey);
    }
    Place::Land(Box::new(Play::new(journey, ctx)))
}

impl Game for Hop {
    fn update(&mut self, ctx: &mut Context) {
        if self.screens.update(ctx) {
            return;
        }

        let choice = match self.screens.top_mut() {
            Place::Pond(pond) => pond.update(ctx),
            Place::Land(play) => play.update(ctx),
        };
        match choice {
            Some(Choice::Go(journey)) => self.screens.replace(go_on(journey, ctx)),
            Some(Choice::Title) => self.screens.replace(title(ctx)),
            Some(Choice::Quit) => ctx.quit(),
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.set_theme(THEME);
        self.screens.draw(frame, |frame, place| match place {
            Place::Pond(pond) => pond.draw(frame),
            Place::Land(play) => play.draw(frame),
        });
    }
}
