//! `glyphic play` with no name: the bundled games, each running behind the list.

use crate::program::{GAMES, Program};
use clap::ArgMatches;
use glyphic::prelude::*;
use std::process::Command;
use std::rc::Rc;

const PANEL: Size = Size::new(62, GAMES.len() as i32 + 4);
const TEXT: Style = Style::new(Color::hex(0xD8D0C0), Color::hex(0x181420));
const SELECTED: Style = Style::new(Color::hex(0x181420), Color::hex(0xFFD866));
const BLIP: Sound = Sound::new(660.0, 0.05, Wave::Square, 0.15);

type Choice = Rc<std::cell::Cell<Option<&'static Program>>>;

pub(crate) fn options() -> Options {
    Options::new("Glyphic")
}

pub(crate) fn run(flags: &ArgMatches) -> glyphic::Result {
    let choice = Choice::default();
    glyphic_host::run_matches(
        options(),
        glyphic_host::setup(|_| Ok(Menu::new(choice.clone()))),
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

struct Menu {
    selected: usize,
    preview: Option<Harness<Box<dyn Game>>>,
    backdrop: Grid,
    choice: Choice,
}

impl Menu {
    fn new(choice: Choice) -> Self {
        Self { selected: 0, preview: None, backdrop: Grid::default(), choice }
    }

    fn run_preview(&mut self, size: Size) {
        let game = &GAMES[self.selected];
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

fn panel(size: Size) -> Rect {
    Rect::at(
        ((size.width - PANEL.width).max(0) / 2, (size.height - PANEL.height - 1).max(0)),
        PANEL,
    )
}

impl Game for Menu {
    fn update(&mut self, ctx: &mut Context) {
        let (input, list) = (ctx.input(), panel(ctx.size()).inset(1, 2));
        let pointed = input.pointer().filter(|&at| list.contains(at)).map(|at| at.y - list.y);
        let clicked = pointed.is_some() && input.pressed(Key::MouseLeft);
        let step = i32::from(input.repeated(Action::DOWN)) - i32::from(input.repeated(Action::UP))
            + input.wheel().signum();
        let row = pointed
            .filter(|_| clicked || input.motion() != Vec2::ZERO)
            .unwrap_or(self.selected as i32 + step);
        let (chosen, cancelled) =
            (clicked || input.pressed(Action::CONFIRM), input.pressed(Action::CANCEL));

        let row = row.rem_euclid(GAMES.len() as i32) as usize;
        if row != self.selected {
            (self.selected, self.preview) = (row, None);
            ctx.play(BLIP);
        }
        if chosen || cancelled {
            self.choice.set(chosen.then(|| &GAMES[row]));
            ctx.quit();
        }
        self.run_preview(ctx.size());
    }

    fn draw(&self, frame: &mut Frame) {
        frame.blit((0, 0), &self.backdrop);
        let area = panel(frame.size());
        frame.drop_shadow(area);
        let mut list = frame.panel(area, Border::DOUBLE, TEXT);
        for (index, game) in GAMES.iter().enumerate() {
            let (mark, style) =
                if index == self.selected { ('►', SELECTED) } else { (' ', TEXT) };
            list.print(
                (0, 1 + index as i32),
                format_args!(" {mark} {:<10}{:<50}", game.name, game.about),
                style,
            );
        }
        let mut edge = frame.view(area);
        edge.print_centered(0, " G L Y P H I C ", TEXT);
        edge.print_centered(area.height - 1, " ↑↓ choose · Enter play · Esc quit ", TEXT);
    }
}
