//! Heat, hammer and quench a sword.

mod blade;
mod drawings;
mod hud;
mod room;
mod smithy;
mod sounds;

use blade::{Blade, Grade, QUENCHING_HEAT, WORKING_HEAT};
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu};
use room::Room;
use smithy::Smithy;

const RESTART: Action = Action::new(&[Key::R, Key::PadNorth]);
const PAUSE: Action = Action::new(&[Key::P, Key::PadStart]);
/// A blade with less shape or heat than this only gets wet.
const LEAST_SHAPE: f32 = 0.5;
const LEAST_QUENCHING_HEAT: f32 = 0.2;
/// The heat that the player is advised to reach, which leaves time to hammer.
const SOAKING_HEAT: f32 = 0.68;
/// The glyphs in the water that make a quench: about half of the blade.
const LEAST_WET_GLYPHS: usize = 18;
/// The steam clears for this long before the grade shows.
const VERDICT_SECONDS: f32 = 1.2;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Forge")
}

fn hints() -> Hints {
    let keys = |label, name| Hint::note(label).with_name(Device::Keyboard, name);
    let hints = Hints::new([
        Hint::drag("carry"),
        keys("move", "Arrows").with_name(Device::Gamepad, "Stick"),
        keys("grip", "Space").with_name(Device::Gamepad, "(A)"),
        Hint::new(RESTART, "new sword"),
        keys("quit", "Esc"),
    ]);
    hints.with_pause(PauseMenu::new().with_key(PAUSE))
}

/// The game.
pub struct Forge {
    smithy: Smithy,
    blade: Blade,
    /// The blade's heat when it was last out of the water.
    dry_heat: f32,
    /// Whether the blade has been well heated since it was last too cold to work.
    soaked: bool,
    /// The grade, and the time from which it shows.
    verdict: Option<(Grade, f32)>,
    best: u32,
    time: f32,
    hints: Hints,
}

impl Forge {
    /// Sets the game up.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let mut smithy = Smithy::new(ctx.size(), ctx.rng().fork())?;
        // The fire is already burning when the player comes in.
        for _ in 0..40 {
            smithy.stage.update(&Input::default(), ctx.size(), DT);
        }
        let best = ctx.load("best").unwrap_or(0);
        Ok(Self {
            smithy,
            blade: Blade::default(),
            dry_heat: 0.0,
            soaked: false,
            verdict: None,
            best,
            time: 0.0,
            hints: hints(),
        })
    }

    /// The temperature of each column of the blade, from its point: 0 is cold and 1 white hot.
    pub fn temperatures(&self) -> Vec<f32> {
        let sword = self.smithy.stage.get(self.smithy.sword);
        (0..blade::LENGTH).filter_map(|column| Some(blade::column_heat(sword?, column))).collect()
    }

    fn heat(&self) -> f32 {
        self.smithy.stage.get(self.smithy.sword).map_or(0.0, blade::heat)
    }

    fn shown_grade(&self) -> Option<Grade> {
        self.verdict.filter(|&(_, from)| self.time >= from).map(|(grade, _)| grade)
    }

    fn grip(&mut self, ctx: &mut Context) {
        let stage = &mut self.smithy.stage;
        if stage.pointer().pressed() {
            ctx.play(sounds::GRIP);
        }
        // Tongs that Space shut on nothing would need a second press before they could try again.
        if stage.held().is_none() && !ctx.input().held([Key::MouseLeft, Key::PadSouth]) {
            stage.pointer_mut().let_go();
        }
    }

    fn strike(&mut self, ctx: &mut Context, at: Point) {
        let smithy = &mut self.smithy;
        let on_blade = smithy.hammer_meets(smithy.sword, "blade");
        let workable = on_blade && smithy.sword_is_on_anvil() && self.verdict.is_none();
        match smithy.stage.get_mut(smithy.sword).filter(|_| workable) {
            None if on_blade => ctx.play(sounds::CLATTER),
            None => sounds::ring(ctx, 1320.0),
            Some(sword) => {
                if !self.blade.strike(sword, at.x - sword.position().x) {
                    return ctx.play(sounds::THUD);
                }
                self.blade.show_on(sword, &smithy.art);
                let sparks = 20 + (blade::heat(sword) * 50.0) as u32;
                smithy.throw_sparks(at, sparks);
                sounds::ring(ctx, 780.0 + 260.0 * self.blade.shape());
            }
        }
    }

    fn quench(&mut self, ctx: &mut Context) {
        let boiling = self.smithy.raise_steam();
        if boiling > 0.5 {
            ctx.audio().keep_playing(1, sounds::HISS.with_volume((boiling / 30.0).min(0.4)));
        }
        let wet = self.smithy.wet_glyphs().count();
        if wet == 0 {
            self.dry_heat = self.heat();
        }
        let ready = self.blade.shape() >= LEAST_SHAPE && self.dry_heat >= LEAST_QUENCHING_HEAT;
        if wet >= LEAST_WET_GLYPHS && ready && self.verdict.is_none() {
            let grade = self.blade.grade(self.dry_heat);
            self.verdict = Some((grade, self.time + VERDICT_SECONDS));
            if grade.score() > self.best {
                self.best = ctx.store_best("best", grade.score());
            }
        }
    }

    fn advice(&self) -> &'static str {
        let (smithy, heat) = (&self.smithy, self.heat());
        let (has_sword, has_hammer) = (smithy.holds(smithy.sword), smithy.holds(smithy.hammer));
        let shaped = self.blade.shape() >= 1.0;
        let hot = heat >= WORKING_HEAT && (self.soaked || shaped || !has_sword);
        match () {
            () if !smithy.room.fits => "The forge needs 80x24, or 60x38 upright",
            () if self.shown_grade().is_some() => "Take a new sword, to forge another",
            () if self.verdict.is_some() => "Hsssss...",
            () if !hot && has_hammer => "Cold steel only dents. Heat the sword first",
            () if !hot && has_sword => {
                "Hold the whole blade in the flames until it glows bright orange"
            }
            () if !hot => "Take the sword by its handle and carry it to the fire",
            () if shaped && heat > *QUENCHING_HEAT.end() => {
                "Well shaped! Let it cool to orange, then quench it in the trough"
            }
            () if shaped => "Now! Take the sword and plunge it into the trough",
            () if has_sword || !smithy.sword_is_on_anvil() => "Lay the hot blade on the anvil",
            () if has_hammer => "Swing the hammer up and down, all along the blade",
            () => "Take the hammer while the steel is hot",
        }
    }
}

impl Game for Forge {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.size() != self.smithy.room.size {
            self.smithy.arrange(Room::new(ctx.size()));
        }
        if self.hints.update(ctx) {
            return;
        }
        if ctx.input().pressed([Key::Escape, Key::Q]) {
            ctx.quit();
        }

        let graded = self.shown_grade().is_some();
        self.time = ctx.time();
        self.smithy.stage.update(ctx.input(), ctx.size(), DT);
        self.smithy.sparks.update();
        if ctx.input().pressed(RESTART) || graded && self.smithy.stage.pointer().pressed() {
            self.smithy.replace_sword();
            (self.blade, self.verdict) = (Blade::default(), None);
        }
        self.soaked = self.heat() >= if self.soaked { WORKING_HEAT } else { SOAKING_HEAT };
        self.grip(ctx);
        if self.smithy.drop_sword() {
            ctx.play(sounds::CLATTER);
        }
        if let Some(at) = self.smithy.swing_hammer() {
            self.strike(ctx, at);
        }
        self.quench(ctx);
        if let Some(grade) = self.shown_grade().filter(|_| !graded) {
            sounds::fanfare(ctx, grade.score());
        }
        ctx.audio().keep_playing(0, sounds::FIRE);
        if ctx.rng().chance(0.05) {
            ctx.play(sounds::CRACKLE);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let Smithy { stage, room, art, sword, sparks, .. } = &self.smithy;
        let blade = stage.get(*sword).map_or(Point::ZERO, |sword| sword.position());
        room.draw(frame, art, self.time, (blade + (blade::LENGTH / 2, 0), self.heat()));
        stage.draw(frame);
        sparks.draw(frame, (0, 0));

        frame.set_theme(hud::THEME);
        hud::draw_gauges(frame, self.heat(), self.blade.shape(), self.best);
        hud::draw_advice(frame, self.advice());
        if let Some(grade) = self.shown_grade() {
            hud::draw_grade(frame, grade);
        }
        self.hints.draw(frame);
    }
}
