//! The frog's home: at dusk for the title, and at sunrise for the ending.

use crate::effects::FIREWORK;
use crate::lands::{DUSK, LANDS, Land, SUNRISE};
use crate::play::clock;
use crate::view::{self, art};
use crate::world::World;
use crate::{Choice, Journey, THEME};
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, Menu};
use glyphic::{Ease, Particles, Timer, Tween};

/// The lettering grows by a dot for every this many rows.
const ROWS_TO_A_SCALE: i32 = 12;
/// Where the frog's family sits, in tiles to its right.
const FAMILY: [f32; 3] = [-2.0, 2.0, 3.75];

pub(crate) struct Pond {
    world: World,
    /// The journey that has ended here, unless this is the title.
    ended: Option<Journey>,
    words: String,
    drop: Tween<f32>,
    particles: Particles,
    next_firework: Timer,
    menu: Menu<Choice>,
    hints: Hints,
}

impl Pond {
    pub(crate) fn title(saved: Option<Journey>, ctx: &mut Context) -> Self {
        let mut menu = Menu::new("");
        if let Some(journey) = saved {
            menu = menu.with("Continue", Choice::Go(journey)).with_detail(journey.land + 1);
        }
        menu = menu.with("Set out", Choice::Go(Journey::default())).with("Quit", Choice::Quit);

        let words = match ctx.load::<usize>("best") {
            Ok(best) => format!("Your best night: {best} of {} fireflies", all_fireflies()),
            Err(_) => "Bring the fireflies home before sunrise".into(),
        };
        Self::new(&DUSK, words, menu, ctx)
    }

    pub(crate) fn ending(journey: Journey, ctx: &mut Context) -> Self {
        ctx.store_best("best", journey.fireflies);
        let Journey { fireflies, tumbles, ticks, .. } = journey;
        let (all, time) = (all_fireflies(), clock(ticks));
        let words = format!("Fireflies {fireflies} of {all} · Tumbles {tumbles} · Time {time}");
        let menu = Menu::new("").with("The end", Choice::Title);
        Self { ended: Some(journey), ..Self::new(&SUNRISE, words, menu, ctx) }
    }

    fn new(land: &'static Land, words: String, menu: Menu<Choice>, ctx: &mut Context) -> Self {
        land.play_song(ctx);
        let choose = Hint::new([Key::Enter, Key::PadSouth], "choose");
        let mut world = World::new(land);
        for (_, is_lit) in &mut world.lanterns {
            *is_lit = true;
        }

        Self {
            world,
            ended: None,
            words,
            drop: Tween::new(-20.0, 0.0, 1.0).with_ease(Ease::Bounce),
            particles: Particles::new(),
            next_firework: Timer::repeating(0.7),
            menu: menu.with_position((0.88, 0.86)),
            hints: Hints::new([choose]).floating(),
        }
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) -> Option<Choice> {
        self.world.update(0.0, &Input::default());
        self.drop.update();
        self.particles.update();
        if self.ended.is_some() && self.next_firework.update() {
            let Size { width, height } = ctx.size();
            let at = Point::new(ctx.rng().range(0..=width), ctx.rng().range(0..=height / 2));
            let color = Color::hsv(ctx.rng().range(0.0..1.0), 0.7, 1.0);
            self.particles.emit(at, FIREWORK.with_colors(Color::WHITE, color));
        }

        // A last jump of the journey must not dismiss its ending.
        if self.ended.is_some() && self.drop.is_running() {
            return None;
        }
        self.hints.update(ctx);
        self.menu.update(ctx)
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let frog = self.world.frog.feet();
        let mut camera = view::camera(&self.world);
        camera.jump_to(frog + vec2(4.0, -3.0));
        let view = camera.view(frame.bounds());
        view::draw(frame, &self.world, &view, &Particles::new());
        if let Some(journey) = self.ended {
            view::draw_welcome(
                frame,
                &view,
                FAMILY.map(|x| frog + vec2(x, 0.0)),
                journey.fireflies,
            );
        }
        self.particles.draw(frame, (0, 0));

        let word = if self.ended.is_some() { art::HOME } else { art::HOP };
        let fitting = frame.width() / (word[0].len() as i32 + 2);
        let scale = fitting.min(frame.height() / ROWS_TO_A_SCALE).clamp(1, 4);
        let top = frame.height() / 8;
        art::letter(frame, word, 2 * top + self.drop.value() as i32, scale);
        let row = top + (word.len() as i32 * scale) / 2 + 2;
        frame.print_centered(
            row,
            format_args!("  {}  ", self.words),
            (THEME.text(), THEME.paper()),
        );

        self.menu.draw(frame);
        self.hints.draw(frame);
    }
}

fn all_fireflies() -> usize {
    LANDS.iter().map(|land| land.level.matches('*').count()).sum()
}
