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
use view::{BAR, hints, notice};
use walk::Walk;

const LEVELS: [(&str, &str); 4] = [
    ("The House", include_str!("../levels/house.level")),
    ("The Shell", include_str!("../levels/shell.level")),
    ("The Cave", include_str!("../levels/cave.level")),
    ("The Maze", include_str!("../levels/maze.level")),
];
const NEXT: Action = Action::new(&[Key::N, Key::PadBumperRight]);

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Flatland")
        .with_flag("level", "FILE", "Play this .level file")
        .with_touch_stick()
        .with_touch_button("View", Key::V)
        .with_touch_button("3D", Key::Space)
}

/// The game.
pub struct Flatland {
    /// Never empty.
    levels: Vec<(String, Level)>,
    current: usize,
    walk: Walk,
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
        Ok(Self { walk: Walk::new(&levels[0].1), levels, current: 0 })
    }

    /// Where the player stands.
    pub fn position(&self) -> Vec2 {
        self.walk.viewer.position()
    }
}

impl Game for Flatland {
    fn update(&mut self, ctx: &mut Context) {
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
    }

    fn draw(&self, frame: &mut Frame) {
        let ((name, level), count) = (&self.levels[self.current], self.levels.len());
        self.walk.draw(frame, level);
        frame.print((1, 0), "FLATLAND", (Color::WHITE, BAR));
        frame.print(
            (11, 0),
            format_args!("{}/{count} {name}", self.current + 1),
            Color::LIGHT_CYAN,
        );
        hints(
            frame,
            &[
                "↑↓ walk",
                "←→ turn",
                "V view",
                "Space 3D",
                "A/D sidestep",
                "N next",
                "R again",
                "Q quit",
            ],
        );
        if self.walk.has_arrived {
            let last = self.current + 1 == count;
            let next = if last {
                "That was the last. Enter starts again."
            } else {
                "Enter: the next level"
            };
            notice(frame, format_args!("Found in {:.1} seconds!", self.walk.seconds()), next);
        }
    }
}
