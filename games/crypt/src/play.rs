//! Turns the player's keys and taps into the hero's commands, and keeps the run saved.

use crate::effects::Effects;
use crate::layout::Layout;
use crate::rules::{Command, Item, Run};
use crate::{BEST, Choice, SAVE};
use glyphic::map::Viewport;
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, Menu, PauseMenu, Tooltip, markup};
use glyphic::{Cooldown, Timer};

const EXPLORE: Action = Action::new(&[Key::X, Key::PadWest]);
const WAIT: Action = Action::new(&[Key::Space, Key::PadSouth]);
const THROW: Action = Action::new(&[Key::F, Key::PadBumperRight]);
const HEAL: Action = Action::new(&[Key::H, Key::PadBumperLeft]);
const PACK: Action = Action::new(&[Key::I, Key::PadNorth]);
const LOOK: Action = Action::new(&[Key::L, Key::PadEast]);
const ZOOM: Action = Action::new(&[Key::V, Key::PadTriggerRight]);
const FIRE: Action = Action::new(&[Key::Enter, Key::PadSouth]);
const NEXT_TARGET: Action = Action::new(&[Key::Tab, Key::PadBumperLeft]);
const LEAVE: Key = Key::T;
const SLOTS: [Key; 6] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6];

pub(crate) enum Mode {
    Walking,
    /// To a tile, or else exploring.
    Travelling(Option<Point>),
    Pack(Menu<Option<Item>>),
    /// With no item, only looking.
    Aiming(Option<Item>, Point),
}

pub(crate) struct Play {
    pub(crate) run: Run,
    pub(crate) mode: Mode,
    pub(crate) effects: Effects,
    pub(crate) is_zoomed_out: bool,
    pub(crate) tooltip: Tooltip,
    pub(crate) hints: Hints,
    pub(crate) pause: PauseMenu,
    /// The pace of travel.
    pace: Cooldown,
    saving: Cooldown,
    saved_turn: Option<u32>,
    has_warned: bool,
    last_breath: Timer,
}

impl Play {
    pub(crate) fn new(run: Run, ctx: &mut Context) -> Self {
        let mut play = Self {
            effects: Effects::new(&run, ctx),
            run,
            mode: Mode::Walking,
            is_zoomed_out: false,
            tooltip: Tooltip::new(),
            hints: Hints::default(),
            pause: PauseMenu::new().with(Hint::new(LEAVE, "save and go to the title")),
            pace: Cooldown::new(0.05),
            saving: Cooldown::new(0.4),
            saved_turn: None,
            has_warned: false,
            last_breath: Timer::new(1.6),
        };
        play.set_hints(ctx);
        play
    }

    pub(crate) fn is_travelling(&self) -> bool {
        matches!(self.mode, Mode::Travelling(_))
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) -> Option<Choice> {
        if self.run.fate.is_none() {
            self.follow_player(ctx);
        } else if self.last_breath.update() {
            return Some(Choice::Ending(Box::new(self.run.clone())));
        }

        let view = self.view(ctx);
        self.effects.update(&mut self.run, view.tile_size(), ctx);
        self.set_hints(ctx);

        // Writing at every step of a walk would make it stutter on a slow disk.
        let leaves = self.run.fate.is_none() && ctx.input().pressed(LEAVE);
        let has_changed = self.saved_turn != Some(self.run.turns);
        self.saving.update();
        if has_changed && (leaves || self.run.fate.is_some() || self.saving.trigger()) {
            self.save(ctx);
        }
        leaves.then_some(Choice::Title)
    }

    /// Keeps the run, or only the score of one that has ended.
    pub(crate) fn save(&mut self, ctx: &mut Context) {
        self.saved_turn = Some(self.run.turns);
        let result = if self.run.fate.is_some() {
            ctx.store_best(BEST, self.run.score());
            ctx.forget(SAVE)
        } else {
            ctx.store_game(SAVE, &self.run)
        };
        if let Err(error) = result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.run.log.push(markup!("[#ff6060]This run is not being saved:[/] {}", error));
        }
    }

    fn layout(&self, ctx: &Context) -> Layout {
        Layout::new(ctx.size(), ctx.input().device())
    }

    fn view(&self, ctx: &Context) -> Viewport {
        self.viewport(&self.layout(ctx))
    }

    pub(crate) fn viewport(&self, layout: &Layout) -> Viewport {
        let tile = if layout.is_roomy() && !self.is_zoomed_out { (4, 2) } else { (2, 1) };
        self.effects.camera.with_tile_size(tile).view(layout.map)
    }

    fn follow_player(&mut self, ctx: &mut Context) {
        let can_pause = matches!(self.mode, Mode::Walking | Mode::Travelling(_));
        if !self.pause.is_open() && self.hints.update(ctx) || can_pause && self.pause.update(ctx) {
            return;
        }
        self.pace.update();
        self.tooltip.update(ctx);

        match &mut self.mode {
            Mode::Walking => self.walk(ctx),
            &mut Mode::Travelling(goal) => self.travel(goal, ctx),
            &mut Mode::Aiming(item, cursor) => self.aim(item, cursor, ctx),
            Mode::Pack(menu) => {
                let shut = ctx.input().pressed(PACK).then_some(None);
                let Some(choice) = shut.or_else(|| menu.update(ctx)) else { return };
                self.mode = Mode::Walking;
                if let Some(item) = choice {
                    self.take_out(item, ctx);
                }
            }
        }
    }

    fn walk(&mut self, ctx: &mut Context) {
        let log = self.layout(ctx).log;
        self.run.log.update(ctx, log);
        let (input, hero) = (ctx.input(), self.run.hero.at);

        // A held key waits for a fresh press while there is danger.
        let may_act = input.pressed_keys().next().is_some() || !self.run.is_in_danger();
        if let Some(step) = input.step().filter(|_| may_act) {
            self.run.play(Command::Step(hero + step), ctx.rng());
        } else if input.pressed(WAIT) || input.pressed(FIRE) {
            self.run.play(Command::Wait, ctx.rng());
        } else if input.pressed(EXPLORE) {
            self.set_out(None, ctx);
        } else if input.pressed(THROW) {
            self.take_out(Item::Knife, ctx);
        } else if input.pressed(HEAL) {
            self.take_out(Item::Potion, ctx);
        } else if input.pressed(PACK) {
            self.mode = Mode::Pack(self.pack());
        } else if input.pressed(LOOK) {
            self.mode = Mode::Aiming(None, self.next_target(hero));
        } else if input.pressed(ZOOM) {
            self.is_zoomed_out = !self.is_zoomed_out;
        } else if let Some(tile) = self.pointed(ctx).filter(|_| input.pressed(Key::MouseLeft)) {
            self.tap(tile, ctx);
        }
    }

    fn pointed(&self, ctx: &Context) -> Option<Point> {
        self.view(ctx).tile_at(ctx.input().pointer()?)
    }

    /// A tap on the hero waits, and one on a wall goes to the ground beside it.
    fn tap(&mut self, tile: Point, ctx: &mut Context) {
        let (floor, hero) = (&self.run.floor, self.run.hero.at);
        let may_be_open = |&at: &Point| floor.tile(at).is_open() || !floor.sight.remembers(at);
        let beside = tile.neighbors8().into_iter().filter(|&at| floor.sight.remembers(at));

        if tile == hero {
            self.run.play(Command::Wait, ctx.rng());
        } else if let Some(goal) = [tile].into_iter().chain(beside).find(may_be_open) {
            self.set_out(Some(goal), ctx);
        }
    }

    /// Takes the first step of a walk, which is the only one unless the way is quiet.
    fn set_out(&mut self, goal: Option<Point>, ctx: &mut Context) {
        let is_quiet = self.is_quiet(goal);
        if self.step_to(goal, ctx) {
            self.pace.trigger();
            if is_quiet {
                self.mode = Mode::Travelling(goal);
            }
        } else if goal.is_none() && self.run.is_on_stairs() {
            self.run.play(Command::Wait, ctx.rng());
        }
    }

    fn travel(&mut self, goal: Option<Point>, ctx: &mut Context) {
        if ctx.input().pressed_keys().next().is_some() {
            self.mode = Mode::Walking;
            if !ctx.input().pressed(EXPLORE) {
                self.walk(ctx);
            }
        } else if !self.is_quiet(goal) || self.pace.trigger() && !self.step_to(goal, ctx) {
            self.mode = Mode::Walking;
        }
    }

    /// A walk to a tile goes on past sleepers, where exploring would attack them.
    fn is_quiet(&self, goal: Option<Point>) -> bool {
        if goal.is_some() { !self.run.is_in_danger() } else { self.run.foes().is_empty() }
    }

    /// Tells whether there was a step to take.
    fn step_to(&mut self, goal: Option<Point>, ctx: &mut Context) -> bool {
        let step = match goal {
            Some(_) => self.run.step_toward(goal),
            None => self.run.step_to_explore(),
        };
        let Some(to) = step else { return false };
        self.run.play(Command::Step(to), ctx.rng());
        true
    }

    fn pack(&self) -> Menu<Option<Item>> {
        let mut menu = Menu::new("Pack").with_text(self.run.hero.gear()).with_cancel(None);
        for ((item, count), key) in self.run.pack().zip(SLOTS) {
            menu = menu.with(markup!("{} x{}", item, count), Some(item));
            menu = menu.with_key(key).with_detail(item.about());
        }
        menu.with("Close", None)
    }

    fn take_out(&mut self, item: Item, ctx: &mut Context) {
        let hero = &self.run.hero;
        if hero.count(item) == 0 {
            self.run.log.push(markup!("You have no {}.", item));
        } else if item == Item::Potion && hero.health == hero.most_health() {
            self.run.log.push("You are not hurt.");
        } else if item.is_aimed() {
            let target = if item == Item::Blink { hero.at } else { self.next_target(hero.at) };
            self.mode = Mode::Aiming(Some(item), target);
        } else {
            self.run.play(Command::Use(item, hero.at), ctx.rng());
        }
    }

    /// The monster in view that comes after the one at `cursor`, or else the nearest.
    fn next_target(&self, cursor: Point) -> Point {
        let foes = self.run.foes();
        let next = foes.iter().position(|foe| foe.at == cursor).map_or(0, |index| index + 1);
        foes.get(next).or(foes.first()).map_or(cursor, |foe| foe.at)
    }

    /// A finger's first tap moves the cursor, and its second throws.
    fn aim(&mut self, item: Option<Item>, before: Point, ctx: &mut Context) {
        let (input, view) = (ctx.input(), self.view(ctx));
        let (pointed, clicks) = (self.pointed(ctx), input.pressed(Key::MouseLeft));
        let mut cursor = before;
        if let Some(tile) = pointed.filter(|_| clicks || input.motion() != Vec2::ZERO) {
            cursor = tile;
        } else if input.pressed(NEXT_TARGET) {
            cursor = self.next_target(cursor);
        } else if let Some(step) = input.step().filter(|&it| view.tiles().contains(cursor + it)) {
            cursor += step;
        }

        let is_sure =
            clicks && pointed.is_some() && (cursor == before || input.device() != Device::Touch);
        let fires = is_sure || input.pressed(Action::CONFIRM) || input.pressed(THROW);
        self.mode = Mode::Aiming(item, cursor);
        match item {
            _ if input.pressed(Action::CANCEL.with(Key::MouseRight)) => self.mode = Mode::Walking,
            None if input.pressed(Action::CONFIRM) || input.pressed(LOOK) => {
                self.mode = Mode::Walking
            }
            None => self.tooltip.point_at(view.to_screen(cursor)),
            Some(item) if fires && !self.run.reach(item, cursor).is_empty() => {
                self.mode = Mode::Walking;
                self.run.play(Command::Use(item, cursor), ctx.rng());
            }
            Some(_) if fires => self.run.log.push("Aim somewhere else."),
            Some(_) => {}
        }
    }

    fn set_hints(&mut self, ctx: &Context) {
        let back = Hint::new([Key::Escape, Key::PadEast], "back");
        let next = Hint::new(NEXT_TARGET, "next foe").when(self.run.foes().len() > 1);
        match self.mode {
            Mode::Pack(_) => self.hints.set([back]),
            Mode::Aiming(item, _) => self.hints.set([
                Hint::new(FIRE, if item == Some(Item::Blink) { "blink" } else { "throw" })
                    .when(item.is_some()),
                back,
                next,
                Hint::direction(if item.is_some() { "aim" } else { "look" })
                    .with_name(Device::Mouse, "Point")
                    .with_name(Device::Touch, "Tap"),
            ]),
            Mode::Walking | Mode::Travelling(_) => self.hints.set([
                Hint::direction("move")
                    .with_name(Device::Mouse, "Click")
                    .when(ctx.input().device() != Device::Touch),
                Hint::new(EXPLORE, if self.run.foes().is_empty() { "explore" } else { "fight" }),
                Hint::new(WAIT, if self.run.is_on_stairs() { "descend" } else { "wait" }),
                Hint::new(THROW, "throw"),
                Hint::new(PACK, "pack"),
                Hint::new(HEAL, "heal"),
                Hint::new(LOOK, "look"),
                Hint::new(ZOOM, "zoom").when(self.layout(ctx).is_roomy()),
                self.pause.hint(),
            ]),
        }
    }
}
