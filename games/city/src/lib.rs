//! A warm South American city to walk in, and an errand to run before the fiesta.

mod art;
mod errand;
mod fireworks;
mod hosts;
mod hud;
mod life;
mod look;
mod map;
mod plan;
mod sounds;
mod things;
mod view;

pub use plan::Plan;

use art::Art;
use errand::{SMALL_TALK, STAGES, Speech};
use glyphic::prelude::*;
use glyphic::scene::raycast::Walker;
use glyphic::scene::tiles::Routes;
use glyphic::ui::Hints;
use hosts::HOSTS;
use life::{ALIVE_WITHIN, Pigeon};
use look::Hour;
use things::Kind;

const TALK: Action = Action::CONFIRM.with(Key::E);
const MAP: Action = Action::new(&[Key::M, Key::PadNorth]);
const VIEW: Action = Action::new(&[Key::V, Key::PadWest]);
const TIME: Action = Action::new(&[Key::T, Key::PadSelect]);
/// How near someone must be to talk to, in metres.
const EARSHOT: f32 = 4.0;
/// Metres from one footstep to the next.
const STRIDE: f32 = 1.4;
/// A little upward, as there is more to see above the horizon than below it.
const PITCH: f32 = 0.2;

/// The city's title, flags and touch controls.
pub fn options() -> Options {
    Options::new("Glyphic City")
        .with_adaptive_resolution()
        .with_touch_stick()
        .with_touch_button("Talk", Key::E)
        .with_touch_button("Run", Key::Shift)
        .with_flag("time", "WHEN", "Start at day, afternoon (the default), dusk or night")
        .with_flag("blocks", "N", "Blocks along a side of the city: an odd number from 9 to 63")
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Street,
    Minimap,
    Split,
}

/// The game.
pub struct City {
    plan: Plan,
    art: Art,
    pigeons: Vec<Pigeon>,
    player: Walker,
    /// The player's latest step, and the metres walked since they last stood still.
    stride: Vec2,
    walked: f32,
    /// How far the eye looks down, to keep a speaker clear of their words.
    nod: f32,
    third_person: bool,
    layout: Layout,
    hints: Hints,
    /// Seconds of play, without pauses.
    time: f32,
    hour: Hour,
    /// The hour that the light is changing toward, and by how much in a second.
    coming_hour: (Hour, f32),
    /// An index into [`STAGES`], or past them once the errand is run.
    stage: usize,
    routes: Routes,
    speech: Option<Speech>,
    /// The time at which the errand ended.
    ended: Option<f32>,
}

impl City {
    /// Generates the city from the seed, and puts the player in its plaza.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let named =
            |name: &str| Hour::NAMES.iter().position(|hour| hour.eq_ignore_ascii_case(name.trim()));
        let hour = named(ctx.arg("time").unwrap_or("afternoon")).map(|index| Hour(index as f32));
        let hour = hour
            .ok_or_else(|| glyphic::Error::usage("--time takes day, afternoon, dusk or night"))?;
        let blocks =
            ctx.arg("blocks").map_or(Plan::BLOCKS, |blocks| blocks.trim().parse().unwrap_or(0));
        let plan = Plan::generate(ctx.seed(), blocks)?;
        let homes = [plan.start() + vec2(7.6, -1.0), plan.fountain() + vec2(12.0, 1.0)];
        let pigeons = (0..14).map(|number| Pigeon::near(homes[number / 7], ctx.rng())).collect();
        ctx.audio().play_song(&Song::parse(sounds::THEME)?);
        let mut city = Self {
            art: Art::new()?,
            pigeons,
            player: Camera::new(plan.start().extend(1.6), 0.0).with_pitch(PITCH).into(),
            stride: Vec2::X,
            walked: 0.0,
            nod: 0.0,
            third_person: false,
            layout: Layout::Street,
            hints: hud::hint_line(),
            time: 0.0,
            hour,
            coming_hour: (hour, 0.0),
            stage: 0,
            routes: plan.footpaths_to(plan.hosts[0]),
            speech: None,
            ended: None,
            plan,
        };
        city.choose_hints(ctx.input().device());
        Ok(city)
    }

    /// The player's eye.
    pub fn eye(&self) -> Camera {
        self.player.camera()
    }

    /// The next place to head for, and the metres left to walk, until the errand is run.
    pub fn way(&self) -> Option<(Vec2, f32)> {
        let (goal, player, map) = (self.goal()?, self.player.position(), &self.plan.map);
        let here = map.tile_at(player);
        // From the road or beside a bench, the way starts at a tile nearby.
        let around = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        let on_route = around
            .into_iter()
            .find_map(|step| Some((here + step, self.routes.steps_from(here + step)?)));
        Some(match on_route {
            Some((from, steps @ 5..)) => {
                let next =
                    self.routes.path_from(from).next().filter(|_| from == here).unwrap_or(from);
                (map.center_of(next), steps as f32 * plan::TILE)
            }
            _ => (goal, goal.distance(player)),
        })
    }

    /// Where the person whom the errand needs next stands.
    fn goal(&self) -> Option<Vec2> {
        STAGES.get(self.stage).map(|stage| self.plan.hosts[stage.host])
    }

    /// What the person within earshot would say. Those of the errand come first.
    fn listener(&self) -> Option<Speech> {
        let (player, ahead) = (self.player.position(), self.player.camera().forward());
        let near = |&position: &Vec2| {
            position.distance_squared(player) < EARSHOT * EARSHOT
                && (position - player).dot(ahead) > 0.0
        };
        let speech = |from, hint, lines, voice: u8, advances| {
            let pitch =
                if voice.is_multiple_of(2) { 150.0 } else { 300.0 } + f32::from(voice % 16) * 6.0;
            Speech { from, hint, lines, said: 0, pitch, advances }
        };
        if let Some(index) = self.plan.hosts.iter().position(near) {
            let (host, stage) =
                (&HOSTS[index], STAGES.get(self.stage).filter(|stage| stage.host == index));
            let lines = stage.map_or(std::slice::from_ref(&host.idle), |stage| stage.lines);
            let voice = if let Kind::Person(outfit) = host.kind { outfit } else { 0 };
            return (self.ended.is_none() || index > 0)
                .then(|| speech(self.plan.hosts[index], host.hint, lines, voice, stage.is_some()));
        }
        let mut found = None;
        self.plan.each_near(player, 0.0, &mut |kind, position, _| {
            if let Kind::Person(outfit) = kind
                && near(&position)
            {
                let line =
                    std::slice::from_ref(&SMALL_TALK[usize::from(outfit / 2) % SMALL_TALK.len()]);
                found = Some(speech(position, "talk to a neighbour", line, outfit, false));
            }
        });
        found
    }

    fn play(&mut self, ctx: &mut Context) {
        self.switch_views(ctx.input());
        if self.speech.is_some() {
            self.converse(ctx);
        } else {
            self.walk(ctx);
            if ctx.input().pressed(TALK) {
                self.speech = self.listener();
            }
        }
        self.pass_time(ctx);
    }

    fn converse(&mut self, ctx: &mut Context) {
        let Some(speech) = &mut self.speech else { return };
        let eye = self.player.camera();
        let aside = (speech.from - self.player.position()).normalize_or_zero().dot(eye.right());
        self.player = eye.with_yaw(eye.yaw() + aside * 0.08).into();
        let next = speech.lines[0].chars().nth(speech.said);
        if let Some(letter) = next {
            speech.said += 1;
            if speech.said % 4 == 1 && letter != ' ' {
                ctx.play(sounds::blip(speech.pitch, letter));
            }
        }
        match speech.lines {
            _ if !ctx.input().pressed(TALK) => {}
            [line, ..] if next.is_some() => speech.said = line.len(),
            [_, rest @ ..] if !rest.is_empty() => (speech.lines, speech.said) = (rest, 0),
            _ if speech.advances => self.complete_stage(ctx),
            _ => self.speech = None,
        }
    }

    fn complete_stage(&mut self, ctx: &mut Context) {
        let then = STAGES[self.stage].then;
        if then > self.coming_hour.0 {
            self.coming_hour = (then, 0.04);
        }
        (self.speech, self.stage) = (None, self.stage + 1);
        if let Some(goal) = self.goal() {
            self.routes = self.plan.footpaths_to(goal);
            ctx.play(Sound::COIN);
        } else {
            (self.ended, self.coming_hour) = (Some(self.time), (Hour::NIGHT, 1.0));
            self.player = self.player.camera().with_yaw(0.0).with_pitch(PITCH + 0.1).into();
            for stroke in 0..3 {
                ctx.play(sounds::BELL.with_delay(stroke as f32 * 1.1));
            }
        }
    }

    fn walk(&mut self, ctx: &mut Context) {
        let step = self.player.update(ctx.input(), &self.plan.map, ctx.size());
        let player = self.player.position();
        let mut keep_clear = |kind: Kind, position: Vec2| {
            let (away, room) = (self.player.position() - position, kind.radius() + 0.5);
            if away.length_squared() < room * room {
                self.player.step(away.normalize_or(Vec2::X) * room - away, &self.plan.map);
            }
        };
        self.plan.each_near(player, 0.0, &mut |kind, position, _| keep_clear(kind, position));
        for (host, at) in HOSTS.iter().zip(self.plan.hosts) {
            keep_clear(host.kind, at);
        }
        let before = (self.walked / STRIDE + 0.7) as u32;
        (self.stride, self.walked) = if step == Vec2::ZERO {
            (self.player.camera().forward(), 0.0)
        } else {
            (step, self.walked + step.length())
        };
        if (self.walked / STRIDE + 0.7) as u32 > before {
            ctx.play(sounds::footstep(before.is_multiple_of(2)));
        }
    }

    fn switch_views(&mut self, input: &Input) {
        self.third_person ^= input.pressed(VIEW);
        // An AZERTY keyboard has its M in another place.
        if input.pressed_letter(Key::M) || input.pressed(MAP.without(Key::M)) {
            self.layout = [Layout::Minimap, Layout::Split, Layout::Street][self.layout as usize];
        }
        if input.pressed(TIME) {
            self.coming_hour = (Hour(((self.coming_hour.0.0 as u32 + 1) % 4) as f32), 2.0);
        }
    }

    fn pass_time(&mut self, ctx: &mut Context) {
        let (player, (coming, rate)) = (self.player.position(), self.coming_hour);
        // `clamp` could panic here, and its message would add float printing to the page.
        self.hour.0 += (coming.0 - self.hour.0).max(-rate * DT).min(rate * DT);
        if self
            .ended
            .is_some_and(|since| fireworks::bursts(self.time - since, self.time + DT - since))
        {
            ctx.play(self.heard(Sound::EXPLOSION.with_volume(0.25), self.plan.fountain(), 200.0));
        }
        self.time += DT;
        self.nod =
            (self.nod + if self.speech.is_some() { DT } else { -DT } * 0.6).clamp(0.0, PITCH);
        let near =
            self.plan.quarters.iter_mut().filter(|quarter| quarter.is_within(ALIVE_WITHIN, player));
        for quarter in near {
            quarter.update(player);
        }
        for index in 0..self.pigeons.len() {
            if self.pigeons[index].update(player, ctx.rng()) {
                ctx.play(self.heard(sounds::WINGS, self.pigeons[index].position.truncate(), 20.0));
            }
        }
        self.play_surroundings(ctx);
    }
}

impl Game for City {
    fn update(&mut self, ctx: &mut Context) {
        if !self.hints.update(ctx) {
            self.play(ctx);
        }
        self.choose_hints(ctx.input().device());
    }

    fn draw(&self, frame: &mut Frame) {
        self.draw_views(frame);
        self.draw_hud(frame);
    }
}
