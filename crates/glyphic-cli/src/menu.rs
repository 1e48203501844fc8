//! `glyphic play` with no name: the bundled games, each running behind the list.

use crate::games::GAMES;
use crate::program::Program;
use clap::ArgMatches;
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, Menu};
use std::process::Command;
use std::rc::Rc;

/// Low on the screen, where it hides least of a game.
const POSITION: Vec2 = vec2(0.5, 0.85);

type Choice = Rc<std::cell::Cell<Option<&'static Program>>>;

pub(crate) fn options() -> Options {
    Options::new("Glyphic")
}

pub(crate) fn run(flags: &ArgMatches) -> glyphic::Result {
    let choice = Choice::default();
    glyphic_host::run_matches(
        options(),
        glyphic_host::setup(|_| Ok(Lobby::new(choice.clone()))),
        flags,
    )?;
    match choice.get() {
        Some(game) if !flags.contains_id("out") && !flags.contains_id("replay") => start(game),
        _ => Ok(()),
    }
}

/// The game gets a process of its own, because a process can open the display only once.
fn start(game: &Program) -> glyphic::Result {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["play", game.name]).args(std::env::args_os().skip(2));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command).into());
    #[cfg(not(unix))]
    std::process::exit(command.status()?.code().unwrap_or(1));
}

struct Lobby {
    /// Of indices into [`GAMES`].
    menu: Menu<usize>,
    hints: Hints,
    preview: Option<Harness<Box<dyn Game>>>,
    backdrop: Grid,
    choice: Choice,
}

impl Lobby {
    fn new(choice: Choice) -> Self {
        let mut menu = Menu::new("G L Y P H I C").with_position(POSITION);
        for (index, game) in GAMES.iter().enumerate() {
            menu = menu.with(format_args!("{:<10}{}", game.name, game.about), index);
        }
        let hints = Hints::new([
            Hint::note("choose").with_name(Device::Keyboard, "↑↓").with_name(Device::Gamepad, "↑↓"),
            Hint::new(Action::CONFIRM.without(Key::Space), "play"),
            Hint::new(Action::CANCEL, "quit"),
        ]);
        Self { menu, hints, preview: None, backdrop: Grid::default(), choice }
    }

    fn selected(&self) -> usize {
        self.menu.selected().copied().unwrap_or(0)
    }

    fn run_preview(&mut self, size: Size) {
        let game = &GAMES[self.selected()];
        self.preview =
            self.preview.take().or_else(|| Harness::new((game.options)(), (game.setup)()).ok());
        let Some(preview) = &mut self.preview else { return };
        if preview.context().size() != size {
            preview.resize(size);
        }
        let screen = preview.run(1).draw();
        let palette = screen.palette();
        self.backdrop.clone_from(screen.grid());
        self.backdrop.shade(size, |_, cell| {
            cell.with_fg(palette.resolve(cell.fg())).with_bg(palette.resolve(cell.bg()))
        });
    }
}

impl Game for Lobby {
    fn update(&mut self, ctx: &mut Context) {
        self.hints.update(ctx);
        let before = self.selected();
        let chosen = self.menu.update(ctx);
        if self.selected() != before {
            self.preview = None;
        }

        if chosen.is_some() || ctx.input().pressed(Action::CANCEL) {
            self.choice.set(chosen.map(|index| &GAMES[index]));
            ctx.quit();
        }
        self.run_preview(ctx.size());
    }

    fn draw(&self, frame: &mut Frame) {
        frame.blit((0, 0), &self.backdrop);
        self.menu.draw(frame);
        self.hints.draw(frame);
    }
}
