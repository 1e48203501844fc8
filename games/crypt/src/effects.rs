//! What the run's events look and sound like, and the light. None of it is saved, and none of it
//! changes the run.

use crate::rules::{DEPTHS, Event, Item, Run, Tile};
use glyphic::map::{Camera2d, Lamp, Lighting, Noise, Viewport};
use glyphic::prelude::*;
use glyphic::{Burst, Ease, Particles, Timer};

/// What is remembered but unlit shows in this.
const AMBIENT: Color = Color::hex(0x485080);
const FLICKER: Noise = Noise::new(3).with_scale(3.0).with_octaves(1);
/// Flames change this seldom, so that a terminal isn't repainted in every frame.
const TICKS_TO_A_FLICKER: u64 = 5;
const BLOOD: Color = Color::hex(0xFF4848);
const GOLD: Color = Color::hex(0xFFD840);
const UP: f32 = -math::PI / 2.0;

pub(crate) const EMBER: Burst = Burst::new(1)
    .with_glyphs(&['*', '∙', '·', '·'])
    .with_colors(Color::hex(0xFFE090), Color::hex(0xC03010))
    .with_direction(UP, 1.0)
    .with_speed(9.0)
    .with_gravity(-6.0)
    .with_seconds(1.4);
const SPLASH: Burst =
    Burst::new(7).with_glyphs(&['•', '∙', '·']).with_speed(20.0).with_seconds(0.35);
const BLAST: Burst =
    Burst::new(70).with_glyphs(&['█', '▓', '▒', '░', '*', '·']).with_speed(30.0).with_drag(4.0);
const RISING: Burst = Burst::new(22).with_speed(14.0).with_gravity(-30.0).with_seconds(0.9);

pub(crate) struct Effects {
    pub(crate) camera: Camera2d,
    pub(crate) light: Lighting,
    /// Runs while a new floor fades in under its name.
    pub(crate) arrival: Timer,
    particles: Particles,
    flashes: Vec<(Lamp, Timer)>,
    marks: Vec<Mark>,
}

/// Text that goes from one position to another: a missile, or a number that floats up.
struct Mark {
    text: String,
    color: Color,
    way: [Vec2; 2],
    life: Timer,
}

impl Effects {
    /// For the start of a floor.
    pub(crate) fn new(run: &Run, ctx: &mut Context) -> Self {
        let is_last = run.depth == DEPTHS.len() - 1;
        let song = if is_last { include_str!("throne.song") } else { include_str!("below.song") };
        play_song(song, ctx);

        let mut camera = Camera2d::new().with_lag(0.08).with_slack((1.0, 0.5));
        camera.jump_to(run.hero.at.center());
        let mut effects = Self {
            camera,
            light: Lighting::new(run.floor.map.size()).with_ambient(AMBIENT),
            arrival: Timer::new(2.2),
            particles: Particles::new(),
            flashes: Vec::new(),
            marks: Vec::new(),
        };
        effects.shine(run, ctx.tick());
        effects
    }

    /// Takes the run's events, and plays a tick. `tile` is a tile's size in cells.
    pub(crate) fn update(&mut self, run: &mut Run, tile: Size, ctx: &mut Context) {
        let cells = |at: Point| at.center() * vec2(tile.width as f32, tile.height as f32);
        for (event, at) in std::mem::take(&mut run.events) {
            if event == Event::Descended {
                *self = Self::new(run, ctx);
            }
            if run.floor.sight.sees(at) {
                let side = (at.x - run.hero.at.x) as f32;
                ctx.play(sound(event).with_pan(side / 10.0));
                self.show(event, at);
                if let Some(burst) = burst(event) {
                    self.particles.emit(cells(at), burst);
                }
            }
        }

        for &at in run.floor.sight.tiles() {
            let ticks_to_an_ember = match run.floor.tile(at) {
                Tile::Brazier => 25,
                Tile::Lava => 400,
                _ => continue,
            };
            if math::hash(at.x + 99 * at.y, ctx.tick() as i32).is_multiple_of(ticks_to_an_ember) {
                self.particles.emit(cells(at) - Vec2::Y, EMBER);
            }
        }

        self.particles.update();
        self.arrival.update();
        self.flashes.retain_mut(|(_, life)| !life.update());
        self.marks.retain_mut(|mark| !mark.life.update());
        self.camera.follow(run.hero.at.center());
        self.shine(run, ctx.tick());
    }

    /// The particles, which go under the figures.
    pub(crate) fn draw_particles(&self, frame: &mut Frame, view: &Viewport) {
        self.particles.draw(frame, view.to_screen(Vec2::ZERO));
    }

    pub(crate) fn draw_marks(&self, frame: &mut Frame, view: &Viewport) {
        for Mark { text, color, way: [from, to], life } in &self.marks {
            let at = view.to_screen(from.lerp(*to, Ease::Out.at(life.progress())));
            frame.print(at - vec2(glyphic::text_width(text) as f32 / 2.0, 0.0), text, *color);
        }
    }

    fn shine(&mut self, run: &Run, tick: u64) {
        let time = (tick / TICKS_TO_A_FLICKER % 10_000) as f32;
        let flicker = |at: Point| 1.1 + 0.5 * FLICKER.at((time, (7 * at.x + at.y) as f32));
        let flashes = self.flashes.iter();
        let flashes = flashes.map(|(lamp, life)| lamp.with_strength(2.5 * (1.0 - life.progress())));

        let lamps = run.floor.lamps(run.hero.at, flicker).into_iter().chain(flashes);
        self.light.shine_for(&run.floor.sight, lamps, |at| run.floor.tile(at).is_clear());
    }

    fn show(&mut self, event: Event, at: Point) {
        match event {
            Event::Missed => self.float("miss", Color::LIGHT_GREY, at),
            Event::Woke => self.float("!", GOLD, at),
            Event::Struck(damage) => self.float(damage, Color::WHITE, at),
            Event::Wounded(damage) => {
                self.float(-damage, BLOOD, at);
                self.flash(at, 2.0, Color::hex(0x800000));
                self.camera.shake(0.2 + 0.04 * damage as f32, 0.18);
            }
            Event::Threw(item, from) => self.fly(from, at, item.color()),
            Event::Shot(species, from) => self.fly(from, at, species.kind().color),
            Event::Used(Item::Knife) => {}
            Event::Used(item) => {
                self.flash(at, 5.0, item.color());
                self.camera.shake(if item == Item::Firebomb { 0.8 } else { 0.0 }, 0.35);
            }
            Event::Took(Item::Gold(coins)) => self.float(format_args!("+{coins}"), GOLD, at),
            Event::Took(Item::Crown) => self.flash(at, 14.0, Color::WHITE),
            Event::Leveled => {
                self.float("level up", GOLD, at);
                self.flash(at, 5.0, GOLD);
            }
            _ => {}
        }
    }

    fn float(&mut self, text: impl ToString, color: Color, at: Point) {
        let way = [0.8, 2.0].map(|height| at.center() - vec2(0.0, height));
        self.marks.retain(|mark| mark.way != way);
        self.marks.push(Mark { text: text.to_string(), color, way, life: Timer::new(0.7) });
    }

    fn fly(&mut self, from: Point, to: Point, color: Color) {
        let way = [from.center(), to.center()];
        self.marks.push(Mark { text: "◆".into(), color, way, life: Timer::new(0.22) });
    }

    fn flash(&mut self, at: Point, radius: f32, color: Color) {
        self.flashes.push((Lamp::new(at, radius, color), Timer::new(0.1 * radius)));
    }
}

pub(crate) fn play_song(song: &str, ctx: &mut Context) {
    ctx.audio().play_song(&Song::parse(song).expect("the songs are well formed"));
}

fn burst(event: Event) -> Option<Burst> {
    let fading = |burst: Burst, color: Color| burst.with_colors(color, color.scaled(0.4));
    Some(match event {
        Event::Stepped(Tile::Water) => fading(SPLASH, Color::hex(0x80C0FF)),
        Event::Struck(_) => fading(SPLASH, Color::hex(0xFFE8B0)),
        Event::Wounded(_) => fading(SPLASH, BLOOD),
        Event::Slew(species) => fading(Burst::new(18), species.kind().color),
        Event::Raised => fading(RISING, Color::hex(0xF060F0)),
        Event::Used(Item::Firebomb) => {
            BLAST.with_colors(Color::hex(0xFFF0A0), Color::hex(0xC02000))
        }
        Event::Used(Item::Frost) => fading(Burst::new(70).with_speed(36.0), Item::Frost.color()),
        Event::Used(Item::Knife) | Event::Took(Item::Gold(_) | Item::Knife) => return None,
        Event::Used(item) | Event::Took(item) => fading(RISING, item.color()),
        Event::Leveled => fading(RISING, GOLD),
        _ => return None,
    })
}

fn sound(event: Event) -> Sound {
    use Wave::{Noise, Saw, Sine, Square, Triangle};
    match event {
        Event::Stepped(Tile::Water) => Sound::new(1400.0, 0.12, Noise, 0.08).with_slide(3000.0),
        Event::Stepped(Tile::Door) => {
            Sound::new(90.0, 0.25, Saw, 0.12).with_slide(150.0).with_vibrato(3.0, 40.0)
        }
        Event::Stepped(_) => Sound::new(260.0, 0.04, Noise, 0.08),
        Event::Missed | Event::Threw(..) => Sound::new(3000.0, 0.12, Noise, 0.12).with_slide(900.0),
        Event::Struck(_) => Sound::HIT,
        Event::Wounded(_) => Sound::new(170.0, 0.18, Square, 0.2).with_slide(60.0).with_delay(0.07),
        Event::Slew(_) => Sound::new(700.0, 0.35, Noise, 0.25).with_slide(80.0),
        Event::Woke => Sound::new(370.0, 0.14, Square, 0.07).with_second_note(523.0, 0.05),
        Event::Raised => Sound::new(70.0, 0.7, Saw, 0.2).with_slide(220.0).with_vibrato(1.0, 9.0),
        Event::Shot(..) => Sound::new(1200.0, 0.15, Saw, 0.1).with_slide(300.0),
        Event::Used(Item::Knife) => Sound::new(2400.0, 0.08, Triangle, 0.12).with_delay(0.1),
        Event::Used(Item::Firebomb) => Sound::EXPLOSION,
        Event::Used(Item::Frost) => Sound::new(3200.0, 0.6, Sine, 0.16).with_vibrato(5.0, 28.0),
        Event::Used(_) => {
            Sound::new(300.0, 0.45, Sine, 0.28).with_slide(900.0).with_vibrato(2.0, 16.0)
        }
        Event::Took(Item::Gold(_)) => Sound::COIN.with_volume(0.12),
        Event::Leveled | Event::Took(Item::Crown) => {
            Sound::new(587.0, 1.0, Triangle, 0.3).with_second_note(880.0, 0.15)
        }
        Event::Took(_) => Sound::new(440.0, 0.18, Triangle, 0.25).with_second_note(660.0, 0.06),
        Event::Descended => Sound::new(220.0, 1.0, Triangle, 0.3).with_slide(45.0),
    }
}
