//! Someone in the room, and all that only their own keys change.

use crate::arena::{Cycle, left_of};
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu, TextField};

pub(crate) const NAME_FIELD: Rect = Rect::new(23, 12, 18, 1);
const NAME_CHARACTERS: usize = 16;
const NAME_KEY: &str = "name";
const RIDE: Action = Action::CONFIRM;
const RENAME: Action = Action::new(&[Key::N, Key::PadNorth]);
const WAYS: [(Action, Point); 4] = [
    (Action::UP, Point::UP),
    (Action::DOWN, Point::DOWN),
    (Action::LEFT, Point::LEFT),
    (Action::RIGHT, Point::RIGHT),
];
const TURN: Sound = Sound::new(520.0, 0.04, Wave::Square, 0.08).with_slide(780.0);
const READY: Sound = Sound::new(440.0, 0.16, Wave::Triangle, 0.25).with_second_note(660.0, 0.06);
const ENGINE: Sound = Sound::new(82.0, 1.0, Wave::Saw, 0.04);

pub(crate) struct Person {
    pub(crate) player: u32,
    pub(crate) name: String,
    /// The tick at which they asked to ride. Seats go to those who asked first.
    pub(crate) ready_since: Option<u64>,
    /// The way that they last pressed. It shows at once, though a cycle turns only as it steps.
    pub(crate) last_way: Option<Point>,
    pub(crate) renaming: Option<TextField>,
    pub(crate) is_paused: bool,
    pub(crate) hints: Hints,
}

impl Person {
    pub(crate) fn new(ctx: &mut Context) -> Self {
        let mut person = Self {
            player: ctx.player(),
            name: ctx.load(NAME_KEY).unwrap_or_else(|_| ctx.player_name().into()),
            ready_since: None,
            last_way: None,
            renaming: None,
            is_paused: false,
            hints: Hints::default().with_pause(PauseMenu::new()),
        };
        person.set_hints(false);
        person
    }

    /// `cycle` is theirs, if they have a seat in the match.
    pub(crate) fn update(&mut self, ctx: &mut Context, cycle: Option<&mut Cycle>) {
        if self.renaming.is_some() && cycle.is_none() {
            return self.rename(ctx);
        }
        self.renaming = None;
        self.set_hints(cycle.is_some());
        self.is_paused = self.hints.update(ctx);
        if self.is_paused {
            return;
        }

        let pressed = WAYS.into_iter().filter(|way| ctx.input().pressed(way.0));
        let mut ways: Vec<_> = pressed.map(|way| way.1).collect();
        ways.extend(cycle.as_deref().and_then(|cycle| tapped_way(ctx, cycle)));
        self.last_way = ways.last().copied().or(self.last_way);
        match cycle {
            Some(cycle) if cycle.is_riding() => ride(ctx, cycle, &ways),
            Some(_) => {}
            None => self.wait(ctx),
        }
    }

    fn set_hints(&mut self, has_seat: bool) {
        let is_ready = self.ready_since.is_some();
        self.hints.set([
            Hint::direction("steer").when(has_seat),
            Hint::note("turn").with_name(Device::Touch, "Tap a side:").when(has_seat),
            Hint::new(RIDE, if is_ready { "only watch" } else { "ride" })
                .with_name(Device::Keyboard, "Enter")
                .when(!has_seat),
            Hint::new(RENAME, "name").when(!has_seat),
            Hint::sound(),
        ]);
    }

    fn wait(&mut self, ctx: &mut Context) {
        if ctx.input().pressed(RIDE) {
            self.ready_since = self.ready_since.is_none().then(|| ctx.tick());
            ctx.play(READY);
        } else if ctx.input().pressed(RENAME) {
            let field = TextField::new().with_limit(NAME_CHARACTERS);
            self.renaming = Some(field.with_placeholder(&self.name));
        }
    }

    fn rename(&mut self, ctx: &mut Context) {
        let Some(field) = &mut self.renaming else { return };
        let is_entered = field.update(ctx, NAME_FIELD);
        let taps_outside = ctx.input().pressed(Key::MouseLeft)
            && ctx.input().pointer().is_some_and(|at| !NAME_FIELD.contains(at));
        if (is_entered || taps_outside) && !field.text().trim().is_empty() {
            self.name = field.text().trim().into();
            // If it can't be kept, it still holds for this visit.
            let _ = ctx.store(NAME_KEY, &self.name);
        }
        if is_entered || taps_outside || ctx.input().pressed(Action::CANCEL) {
            self.renaming = None;
        }
    }
}

/// A tap on the screen's left half is a left turn.
fn tapped_way(ctx: &Context, cycle: &Cycle) -> Option<Point> {
    let tap = ctx.input().pointer().filter(|_| ctx.input().pressed(Key::MouseLeft))?;
    let left = left_of(cycle.last_heading());
    Some(if tap.x < ctx.size().center().x { left } else { -left })
}

fn ride(ctx: &mut Context, cycle: &mut Cycle, ways: &[Point]) {
    for &way in ways {
        if cycle.steer(way) {
            ctx.play(TURN);
        }
    }
    if cycle.trail.len() > 1 {
        ctx.audio().keep_playing(0, ENGINE);
    }
}
