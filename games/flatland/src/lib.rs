//! Find the way out with one-dimensional eyes, and build levels for others to find theirs.

mod editor;
mod plan;
mod sounds;
mod standing;
mod view;
mod walk;

pub use editor::{Editor, editor_options};

use glyphic::Error;
use glyphic::prelude::*;
use glyphic::scene::flatland::Level;
use glyphic::ui::{Hint, Hints, PauseMenu};
use view::{BAR, THEME};
use walk::Walk;

const LEVELS: [(&str, &str); 4] = [
    ("The House", include_str!("../levels/house.level")),
    ("The Shell", include_str!("../levels/shell.level")),
    ("The Cave", include_str!("../levels/cave.level")),
    ("The Maze", include_str!("../levels/maze.level")),
];
const NEXT: Action = Action::new(&[Key::N, Key::PadBumperRight]);
const PAUSE: Action = Action::new(&[Key::P, Key::PadStart]);

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Flatland")
        .with_flag("level", "FILE", "Play this .level file")
        .with_touch_stick()
        .with_touch_button("Step ►", Key::D)
        .with_touch_button("◄ Step", Key::A)
}

/// The game.
pub struct Flatland {
    /// Never empty.
    levels: Vec<(String, Level)>,
    current: usize,
    walk: Walk,
    hints: Hints,
}

impl Flatland {
    /// Sets the game up, with its own levels or the one that `--level` names.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let named = |name: &str, text: &[u8]| match Level::parse(text) {
            Ok(level) => Ok((name.to_owned(), level)),
            Err(error) => Err(Error::in_file(name, error)),
        };
        let levels = match ctx.arg("level").map(String::from) {
            Some(file) => vec![named(&file, &ctx.read_file(&file)?)?],
            None => LEVELS
                .iter()
                .map(|(name, text)| named(name, text.as_bytes()))
                .collect::<Result<_, _>>()?,
        };
        ctx.audio().play_song(&Song::parse(sounds::THEME)?);

        let pause = PauseMenu::new()
            .with_key(PAUSE)
            .with(Hint::new(Key::R, "start again"))
            .with(Hint::new(NEXT, "next level"));
        let hints = Hints::default().with_pause(pause);
        let mut game = Self { walk: Walk::new(&levels[0].1), levels, current: 0, hints };
        game.choose_hints();
        Ok(game)
    }

    /// Where the player stands.
    pub fn position(&self) -> Vec2 {
        self.walk.viewer.position()
    }

    fn choose_hints(&mut self) {
        let is_last = self.current + 1 == self.levels.len();
        let on = if is_last { "that was the last: start again" } else { "next level" };
        let go_on = Hint::new(Action::CONFIRM.without(Key::Space), on).when(self.walk.has_arrived);
        self.hints.set(self.walk.hints().chain([go_on]));
    }
}

impl Game for Flatland {
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return;
        }

        let input = ctx.input();
        let goes_on = self.walk.has_arrived && input.pressed(Action::CONFIRM.with(Key::MouseLeft));
        let step = usize::from(goes_on || input.pressed(NEXT));
        if input.pressed([Key::Escape, Key::Q]) {
            ctx.quit();
        } else if step > 0 || input.pressed(Key::R) {
            self.current = (self.current + step) % self.levels.len();
            self.walk.restart(&self.levels[self.current].1);
            ctx.play(sounds::SWITCH);
        } else {
            self.walk.update(ctx, &self.levels[self.current].1);
        }
        self.choose_hints();
    }

    fn draw(&self, frame: &mut Frame) {
        let ((name, level), count) = (&self.levels[self.current], self.levels.len());
        frame.set_theme(THEME);
        self.walk.draw(frame, level);
        frame.print((1, 0), "FLATLAND", (Color::WHITE, BAR));
        frame.print(
            (11, 0),
            format_args!("{}/{count} {name}", self.current + 1),
            Color::LIGHT_CYAN,
        );
        self.hints.draw(frame);
    }
}
