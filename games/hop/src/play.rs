//! A land on the screen: the camera, the effects, the score and the pause.

use crate::lands::LANDS;
use crate::view::{self, TILE_CELLS};
use crate::world::{Event, World};
use crate::{Choice, Journey, THEME};
use glyphic::map::Camera2d;
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu, markup};
use glyphic::{Particles, TICKS_PER_SECOND, Timer};

/// The camera looks no lower than this many tiles over the level's foot.
const LOWEST_LOOK: f32 = 5.0;
/// In tiles: how far right of the frog it looks, and how high the frog jumps before it follows.
const LOOK_AHEAD: f32 = 1.5;
const JUMP_ROOM: f32 = 3.5;
/// The share of the way to the frog's height that the camera goes in a tick.
const EYE_EASING: f32 = 0.14;
/// How far from the frog the pointer asks for full speed, in tiles.
const POINTER_REACH: f32 = 1.5;
const GIVE_UP: Key = Key::R;
const LEAVE: Key = Key::T;

pub(crate) struct Play {
    pub(crate) world: World,
    journey: Journey,
    camera: Camera2d,
    /// The height that the camera goes by. A jump doesn't lift it, so the landing stays in view.
    footing: f32,
    eye_level: f32,
    particles: Particles,
    banner: Timer,
    farewell: Timer,
    hints: Hints,
}

impl Play {
    pub(crate) fn new(journey: Journey, ctx: &mut Context) -> Self {
        let world = World::new(&LANDS[journey.land]);
        world.land.play_song(ctx);

        let pause = PauseMenu::new()
            .with(Hint::new(GIVE_UP, "back to the lantern"))
            .with(Hint::new(LEAVE, "to the title"));
        let run = Hint::direction("run").with_name(Device::Mouse, "Hold click");
        let jump = Hint::note("jump")
            .with_name(Device::Keyboard, "Space")
            .with_name(Device::Mouse, "Right click")
            .with_name(Device::Gamepad, "(A)");

        let mut play = Self {
            journey,
            camera: view::camera(&world).with_slack((0.5, 0.0)),
            footing: world.frog.center().y,
            eye_level: eye_level(&world, world.frog.center().y),
            particles: Particles::new(),
            banner: Timer::new(3.5),
            farewell: Timer::stopped(1.3),
            hints: Hints::new([run, jump]).with_pause(pause).floating(),
            world,
        };
        play.follow_frog();
        play
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) -> Option<Choice> {
        if self.hints.update(ctx) {
            return None;
        }
        if ctx.input().pressed_letter(LEAVE) {
            return Some(Choice::Title);
        }

        self.world.update(self.run(ctx), ctx.input());
        if ctx.input().pressed_letter(GIVE_UP) {
            self.world.fall(Event::Hurt);
        }
        self.show_events(ctx);
        self.follow_frog();
        self.particles.update();
        self.banner.update();

        let next = Journey { land: self.journey.land + 1, ..self.so_far() };
        self.farewell.update().then_some(Choice::Go(next))
    }

    /// The keys and the stick steer, and so does the pointer while its button is down.
    fn run(&self, ctx: &Context) -> f32 {
        let input = ctx.input();
        match input.pointer().filter(|_| input.held(Key::MouseLeft)) {
            Some(cell) => {
                let ahead =
                    self.camera.view(ctx.size()).to_world(cell).x - self.world.frog.center().x;
                (ahead / POINTER_REACH).clamp(-1.0, 1.0)
            }
            None => input.axis(Action::LEFT, Action::RIGHT),
        }
    }

    fn show_events(&mut self, ctx: &mut Context) {
        for &(event, at) in &self.world.events {
            ctx.play(event.sound(self.world.caught));
            self.particles.emit(at * TILE_CELLS, event.burst());
            match event {
                Event::Hurt => self.camera.shake(0.5, 0.3),
                Event::Arrived => self.farewell.restart(),
                _ => {}
            }
        }
    }

    fn follow_frog(&mut self) {
        let (frog, height) = (&self.world.frog, self.world.frog.center().y);
        let leeway = if frog.touching().bottom { 0.0 } else { JUMP_ROOM };
        self.footing = self.footing.clamp(height, height + leeway);
        let goal = eye_level(&self.world, self.footing);
        self.eye_level = math::lerp(self.eye_level, goal, EYE_EASING);

        // Rounded as the frog's picture is, so that the two move as one.
        let column = (frog.center().x * TILE_CELLS.x).round();
        self.camera.follow((column / TILE_CELLS.x + LOOK_AHEAD, self.eye_level));
    }

    fn so_far(&self) -> Journey {
        Journey {
            land: self.journey.land,
            fireflies: self.journey.fireflies.saturating_add(self.world.caught),
            tumbles: self.journey.tumbles.saturating_add(self.world.tumbles),
            ticks: self.journey.ticks.saturating_add(self.world.ticks),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (world, view) = (&self.world, self.camera.view(frame.size()));
        view::draw(frame, world, &view, &self.particles);

        let paper = (THEME.text(), THEME.paper());
        let all = world.caught + world.fireflies.len();
        frame.print((1, 0), markup!(" [#e8ff70]☼[/] {}/{} ", world.caught, all), paper);
        let time = format!(" {} ", clock(self.so_far().ticks));
        frame.print((frame.width() - time.len() as i32 - 1, 0), time, paper);

        if self.banner.is_running() {
            let (row, number) = (frame.height() / 6, self.journey.land + 1);
            let name =
                markup!("  [#b8f060]{} of {}[/] · {}  ", number, LANDS.len(), world.land.name);
            frame.print_centered(row, name, paper);
            frame.print_centered(row + 2, format_args!("  {}  ", world.land.advice), paper);
        }
        self.hints.draw(frame);
    }
}

fn eye_level(world: &World, footing: f32) -> f32 {
    (footing - 0.5).min(world.map.height() as f32 - LOWEST_LOOK)
}

/// Minutes and seconds.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
