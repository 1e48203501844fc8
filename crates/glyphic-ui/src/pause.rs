//! The menu that stops a game.

use crate::keys::Keys;
use crate::{Cue, Hint, Menu, UiContext};
use glyphic_core::{Action, Draw, Effect, Frame, Key};

/// How far the game behind the menu fades toward the paper.
const DIMMING: f32 = 0.45;

/// Stops the game at Escape or the gamepad's Start, and when it loses the focus. It offers to go
/// on, to turn the sound off and to quit, and items of your own.
///
/// For a finger, give it to [`Hints::with_pause`](crate::Hints::with_pause), which then runs it.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut pause = PauseMenu::new().with(Hint::new(Key::R, "restart"));
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if pause.update(ctx) { return; }
/// if ctx.input().pressed(Key::R) { /* restart */ }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PauseMenu {
    key: Action,
    resume_key: Action,
    pauses_old_replays: bool,
    hints: Vec<Hint>,
    /// While it is open.
    menu: Option<Menu<Choice>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Choice {
    /// Goes on, and presses these keys for the game.
    Resume(Keys),
    /// It is this item of the menu.
    Sound(usize),
    Quit,
}

impl PauseMenu {
    /// A pause menu that is shut.
    pub fn new() -> Self {
        Self {
            key: [Key::Escape, Key::PadStart].into(),
            resume_key: Action::default(),
            pauses_old_replays: false,
            hints: Vec::new(),
            menu: None,
        }
    }

    /// Adds an item. Choosing it shuts the menu and presses its key for the game. A
    /// [note](Hint::note) is only shown.
    #[must_use]
    pub fn with(mut self, hint: Hint) -> Self {
        self.hints.push(hint);
        self
    }

    /// Opens and shuts it with other keys.
    #[must_use]
    pub fn with_key(mut self, action: impl Into<Action>) -> Self {
        self.key = action.into();
        self
    }

    /// Shuts it with these keys too.
    #[must_use]
    pub fn with_resume_key(mut self, action: impl Into<Action>) -> Self {
        self.resume_key = action.into();
        self
    }

    /// A recording from 0.1.0 passes it by. With this, such a recording is paused by its key, until
    /// that, a resume key or [`Action::CONFIRM`]: for a game that had a pause like that of its own.
    #[must_use]
    pub fn pausing_old_replays(mut self) -> Self {
        self.pauses_old_replays = true;
        self
    }

    /// The entry for a hint line that opens it.
    pub fn hint(&self) -> Hint {
        Hint::new(self.key, "pause")
    }

    /// Whether the game is paused.
    pub fn is_open(&self) -> bool {
        self.menu.is_some()
    }

    /// Opens, follows the player and shuts. Call it after [`Hints::update`](crate::Hints::update)
    /// and before the game's own rules. Tells whether the game is paused.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> bool {
        if ctx.replays_first_release() {
            return self.pauses_old_replays && self.update_as_first_release(ctx);
        }

        let input = ctx.input_mut();
        let Some(menu) = &mut self.menu else {
            if input.pressed(self.key) || input.lost_focus() {
                input.consume_all();
                self.open(ctx);
            }
            return self.is_open();
        };

        let resumes = input.pressed(self.key) || input.pressed(self.resume_key);
        let choice = if resumes { Some(Choice::Resume(Keys::default())) } else { menu.update(ctx) };
        ctx.input_mut().consume_all();
        match choice {
            Some(Choice::Resume(keys)) => {
                keys.simulate(ctx, true);
                self.menu = None;
            }
            Some(Choice::Sound(index)) => {
                ctx.cue(Cue::SwitchSound);
                menu.set_detail(index, sound_setting(ctx));
            }
            Some(Choice::Quit) => ctx.cue(Cue::Quit),
            None => {}
        }
        self.is_open()
    }

    /// If it is open, dims the picture and draws the menu.
    pub fn draw(&self, frame: &mut Frame) {
        if let Some(menu) = &self.menu {
            frame.effect(frame.bounds(), Effect::Fade(frame.theme().paper(), DIMMING));
            menu.draw(frame);
        }
    }

    fn open(&mut self, ctx: &dyn UiContext) {
        let device = ctx.shown_device();
        let resume = Choice::Resume(Keys::default());
        let mut menu = Menu::new("Paused").with("Resume", resume.clone()).with_key(self.key);
        let hints = self.hints.iter().filter(|hint| hint.applies(device));
        let (items, notes): (Vec<_>, Vec<_>) = hints.partition(|hint| hint.keys.can_be_pressed());

        for hint in &items {
            menu = hint.add_to(menu, Choice::Resume(hint.keys.clone()));
        }
        menu = menu.with("Sound", Choice::Sound(items.len() + 1)).with_detail(sound_setting(ctx));
        menu = menu.with("Quit", Choice::Quit).with_key(Key::Q);
        for hint in notes {
            menu = hint.add_to(menu, resume.clone());
        }
        self.menu = Some(menu.with_cancel(resume));
    }

    /// The first release's pause had no items: it only went on, or quit.
    fn update_as_first_release(&mut self, ctx: &mut dyn UiContext) -> bool {
        let input = ctx.input_mut();
        if self.is_open() == input.pressed(self.key) {
            self.menu = None;
            return false;
        }

        let resumes = input.pressed(Action::CONFIRM) || input.pressed(self.resume_key);
        if input.pressed(Key::Q) {
            ctx.cue(Cue::Quit);
        }
        if resumes {
            self.menu = None;
        } else if !self.is_open() {
            self.open(ctx);
        }
        true
    }
}

fn sound_setting(ctx: &dyn UiContext) -> &'static str {
    if ctx.is_sound_on() { "on" } else { "off" }
}

impl Default for PauseMenu {
    fn default() -> Self {
        Self::new()
    }
}
