//! Ride endless wireframe rails: switch tracks to dodge the barriers and collect the gems.

mod backdrop;
mod hud;
mod line;
mod shapes;
mod track;
mod view;

pub use line::Item;

use glyphic::Timer;
use glyphic::prelude::*;
use glyphic::scene::wire::Lines;
use glyphic::ui::Hints;
use line::Line;
use shapes::Shapes;
use track::{SECTION, TRACKS, track_offset};

const LIVES: i32 = 3;
/// Metres a second at the start, the most that it grows to, and what each second adds.
const FIRST_PACE: f32 = 16.0;
const TOP_PACE: f32 = 46.0;
const PACE_GAIN: f32 = 0.3;
const GEM_POINTS: u32 = 50;
/// Sections that are empty at the start of a ride.
const RUN_UP: i32 = 6;
const BEST_KEY: &str = "best";
/// For this long a crash shakes the picture.
const SHAKE_SECONDS: f32 = 0.82;

const PAUSE: Action = Action::new(&[Key::P, Key::PadStart]);
const OVERLAY: Action = Action::new(&[Key::O, Key::PadSelect]);
const LINES: Action = Action::new(&[Key::L, Key::PadNorth]);
const MENU: Action = Action::new(&[Key::F1, Key::PadWest]);
const STAGE_KEYS: [Key; 5] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5];

const RUMBLE: Sound = Sound::new(90.0, 1.0, Wave::Noise, 0.12);
const CLACK: Sound = Sound::new(700.0, 0.04, Wave::Noise, 0.1);
const SWERVE: Sound = Sound::new(1200.0, 0.14, Wave::Noise, 0.16).with_slide(3600.0);
const WHISTLE: Sound = Sound::new(587.0, 0.6, Wave::Triangle, 0.25).with_second_note(740.0, 0.18);
const CLICK: Sound = Sound::new(880.0, 0.04, Wave::Square, 0.1);

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Rails")
        .with_touch_button("Right", Key::Right)
        .with_touch_button("Left", Key::Left)
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Riding,
    /// With no menu over it, so that the stages can be compared on a still picture.
    Paused,
    Wrecked,
}

/// The game.
pub struct Rails {
    shapes: Shapes,
    theme: Song,
    line: Line,
    phase: Phase,
    /// Metres into the section, and to the right of the middle.
    along: f32,
    across: f32,
    /// The track that the cart is on, or is moving to.
    track: i32,
    /// Metres a second: now, and without the player's push or brake.
    speed: f32,
    pace: f32,
    first_section: i32,
    /// The track on which the item of this section was hit.
    struck: Option<i32>,
    shake: Timer,
    lives: i32,
    score: u32,
    best: u32,
    is_record: bool,
    seconds: f32,
    lines: Lines,
    stages: [bool; STAGE_KEYS.len()],
    shows_overlay: bool,
    hints: Hints,
}

impl Rails {
    /// Sets the game up.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        Ok(Self {
            shapes: Shapes::new(),
            theme: Song::parse(include_str!("theme.song"))?,
            line: Line { seed: ctx.rng().bits() as i32, section: 0 },
            phase: Phase::Waiting,
            along: 0.0,
            across: 0.0,
            track: TRACKS / 2,
            speed: FIRST_PACE,
            pace: FIRST_PACE,
            first_section: i32::MAX,
            struck: None,
            shake: Timer::stopped(SHAKE_SECONDS),
            lives: LIVES,
            score: 0,
            best: ctx.load(BEST_KEY).unwrap_or(0),
            is_record: false,
            seconds: 0.0,
            lines: Lines::Braille,
            stages: [true; STAGE_KEYS.len()],
            shows_overlay: false,
            hints: Hints::new(hud::hints(Phase::Waiting)).with_menu_key(MENU),
        })
    }

    /// The points of this ride.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The track that the cart is on or is moving to, from 0 at the left.
    pub fn track(&self) -> i32 {
        self.track
    }

    /// What stands on a track, some sections ahead of the cart's.
    pub fn item(&self, ahead: i32, track: i32) -> Option<Item> {
        let section = self.line.section + ahead;
        let is_there = section >= self.first_section && (ahead != 0 || self.struck != Some(track));
        self.line.item(section, track).filter(|_| is_there)
    }

    fn start(&mut self, ctx: &mut Context) {
        if self.phase != Phase::Paused {
            (self.pace, self.lives, self.score, self.is_record) = (FIRST_PACE, LIVES, 0, false);
            self.first_section = self.line.section + RUN_UP;
            ctx.play(WHISTLE);
        }
        self.phase = Phase::Riding;
        ctx.audio().play_song(&self.theme);
    }

    fn steer(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        let tap = input.pointer().filter(|_| input.pressed(Key::MouseLeft));
        let tap = tap.map_or(0, |at| if at.x < ctx.size().width / 2 { -1 } else { 1 });
        let keys = i32::from(input.pressed(Action::RIGHT)) - i32::from(input.pressed(Action::LEFT));
        let track = (self.track + keys + tap).clamp(0, TRACKS - 1);
        if track != self.track {
            ctx.play(SWERVE.with_pan((track - self.track) as f32 * 0.6));
            self.track = track;
        }
        self.pace = (self.pace + PACE_GAIN * DT).min(TOP_PACE);
    }

    fn roll(&mut self, ctx: &mut Context) {
        let push = ctx.input().axis(Action::DOWN, Action::UP);
        let wish = if self.phase == Phase::Wrecked { 0.0 } else { self.pace * (1.0 + push * 0.35) };
        self.speed = math::lerp(self.speed, wish, if wish == 0.0 { 0.12 } else { 0.03 });
        self.across = math::lerp(self.across, track_offset(self.track), 0.22);
        self.along += self.speed * DT;
        self.seconds = (self.seconds + DT) % (100.0 * math::TAU);
        self.shake.update();
        let echo = if Line::is_tunnel(self.line.section) { 2.0 } else { 1.0 };
        let rumble =
            RUMBLE.with_frequency(60.0 + self.speed * 4.0).with_volume(self.speed * 0.003 * echo);
        ctx.audio().keep_playing(0, rumble);
        if self.along >= SECTION {
            (self.along, self.line.section, self.struck) =
                (self.along - SECTION, self.line.section + 1, None);
            ctx.play(CLACK);
            ctx.play(CLACK.with_delay(2.0 / self.speed));
            if self.phase == Phase::Riding {
                self.enter_section(ctx);
            }
        }
    }

    fn enter_section(&mut self, ctx: &mut Context) {
        // Speed pays: a section is worth more the faster it is ridden.
        self.score = self.score.saturating_add((self.speed * 0.5) as u32);
        let gap = |track: i32| (track_offset(track) - self.across).abs();
        let track = (0..TRACKS).min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(self.track);
        match self.item(0, track) {
            Some(Item::Gem) => {
                self.score = self.score.saturating_add(GEM_POINTS);
                ctx.play(Sound::COIN);
            }
            Some(Item::Barrier) => self.crash(ctx),
            None => return,
        }
        self.struck = Some(track);
    }

    fn crash(&mut self, ctx: &mut Context) {
        (self.lives, self.speed) = (self.lives - 1, self.speed * 0.4);
        self.shake.restart();
        ctx.play(if self.lives > 0 { Sound::HIT } else { Sound::EXPLOSION });
        if self.lives == 0 {
            self.phase = Phase::Wrecked;
            self.keep_best(ctx);
            ctx.audio().stop_song();
        }
    }

    fn keep_best(&mut self, ctx: &mut Context) {
        // Another copy of the game may have done better meanwhile.
        self.best = self.best.max(ctx.load(BEST_KEY).unwrap_or(0));
        if self.score > self.best {
            (self.best, self.is_record) = (ctx.store_best(BEST_KEY, self.score), true);
        }
    }

    fn switch_displays(&mut self, ctx: &mut Context) {
        let (input, before) = (ctx.input(), (self.stages, self.shows_overlay, self.lines));
        for (on, key) in self.stages.iter_mut().zip(STAGE_KEYS) {
            *on ^= input.pressed(key);
        }
        self.shows_overlay ^= input.pressed(OVERLAY);
        self.shows_overlay |= input.pressed(STAGE_KEYS);
        if input.pressed(LINES) {
            self.lines = self.lines.next();
        }
        if before != (self.stages, self.shows_overlay, self.lines) {
            ctx.play(CLICK);
        }
    }
}

impl Game for Rails {
    fn update(&mut self, ctx: &mut Context) {
        let is_in_menu = self.hints.update(ctx);
        self.switch_displays(ctx);
        let input = ctx.input();
        let pause = input.pressed(PAUSE);
        let go = pause || input.pressed(Action::CONFIRM.with(Key::MouseLeft));
        match self.phase {
            _ if input.pressed([Key::Q, Key::Escape]) => {
                self.keep_best(ctx);
                ctx.quit();
            }
            Phase::Riding if pause || is_in_menu || input.lost_focus() => {
                self.phase = Phase::Paused;
                ctx.audio().stop_song();
            }
            Phase::Riding => self.steer(ctx),
            // A tap that was meant to dodge must not start the next ride.
            Phase::Wrecked if self.shake.is_running() => {}
            Phase::Waiting if input.pressed([Key::Left, Key::Right]) => self.start(ctx),
            _ if go => self.start(ctx),
            _ => {}
        }
        if self.phase != Phase::Paused {
            self.roll(ctx);
        }
        self.hints.set(hud::hints(self.phase));
    }

    fn draw(&self, frame: &mut Frame) {
        let counts = self.draw_ride(frame);
        self.draw_hud(frame, counts);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.keep_best(ctx);
        true
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.keep_best(ctx);
    }
}
