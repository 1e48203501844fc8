//! The level editor.

mod command;
mod draw;
mod recovery;
mod sheet;
mod work;

use crate::sounds;
use crate::view::THEME;
use crate::walk::Walk;
use command::{COLORS, Command};
use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Segment};
use glyphic::ui::{Hint, Hints};
use glyphic::{Document, DocumentEvent, EngineKey, Error, Shortcut, limits};
use recovery::Recovery;
use sheet::Sheet;
use std::fmt::Display;
use std::ops::Range;
use work::{Change, Work};

/// As a file's name, it stands for standard output.
const STDOUT: &str = "-";
const UNTITLED: &str = "untitled.level";

/// How the editor is shown.
pub fn editor_options() -> Options {
    Options::new("Flatland editor")
        .with_positional(
            "level",
            "The .level file, new or old; or -, to print the level on leaving",
        )
        .with_shortcut(EngineKey::Suspend, Shortcut::NONE)
}

enum Mode {
    Editing,
    Playing(Walk),
    Helping,
}

/// The level editor.
pub struct Editor {
    /// With no name, the level goes to standard output.
    document: Document<Work>,
    /// A recovery file that was brought back, and isn't saved yet.
    recovered: Option<Recovery>,
    sheet: Sheet,
    mode: Mode,
    /// The first end of the wall that is being drawn.
    anchor: Option<Vec2>,
    /// Where a click would land.
    target: Vec2,
    color: usize,
    is_straight: bool,
    is_chained: bool,
    message: (String, Color),
    hints: Hints,
}

impl Editor {
    /// Opens the file that the argument `level` names, or starts a new level if there is none yet.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let name = ctx.arg("level").ok_or_else(|| Error::new("name a level to edit"))?.to_owned();
        let mut document = if name == STDOUT {
            Document::unnamed(ctx, UNTITLED, Work::default())
        } else {
            Document::open(ctx, &name, Work::default())?
        };
        document.edit().is_open = true;

        let level = document.content().level();
        let message = Recovery::find(ctx, document.name(), level)
            .map_or_else(String::new, |found| {
                format!("R brings back the unsaved work in {}", found.name)
            });
        let sheet = Sheet::new(ctx, level);
        Ok(Self {
            document,
            recovered: None,
            target: sheet.cursor,
            sheet,
            mode: Mode::Editing,
            anchor: None,
            color: 0,
            is_straight: false,
            is_chained: false,
            message: (message, Color::YELLOW),
            hints: Hints::new(command::hints(false, 0)).with_menu_key(command::MORE),
        })
    }

    /// The level as it is now, saved or not.
    pub fn level(&self) -> &Level {
        self.document.content().level()
    }

    fn edit(&mut self, ctx: &mut Context) {
        self.sheet.update(ctx);
        self.aim(ctx.input());
        for key in ctx.input().pressed_keys() {
            if let Some(command) = command::of_key(key, ctx.input(), sheet::area(ctx.size())) {
                self.message.0.clear();
                if command.has_a_place() {
                    self.return_to_anchor(ctx.input());
                }
                self.obey(ctx, command);
                self.aim(ctx.input());
            }
        }
    }

    /// A pointer has to leave the sheet to choose a command, so it marks the place with a click first.
    fn return_to_anchor(&mut self, input: &Input) {
        if matches!(input.device(), Device::Mouse | Device::Touch)
            && let Some(anchor) = self.anchor.take()
        {
            self.sheet.cursor = anchor;
            self.aim(input);
        }
    }

    fn choose_hints(&mut self) {
        if let Mode::Playing(walk) = &self.mode {
            let back = Hint::new([Key::Tab, Key::PadEast], "edit");
            self.hints.set([back].into_iter().chain(walk.hints()));
        } else {
            self.hints.set(command::hints(self.anchor.is_some(), self.color));
        }
    }

    fn aim(&mut self, input: &Input) {
        self.target = self.sheet.snapped(self.document.content().level());
        if let Some(anchor) = self.anchor.filter(|_| self.is_straight || input.held(Key::Shift)) {
            let lesser = (self.target - anchor).abs().min_position();
            self.target[lesser] = anchor[lesser];
        }
    }

    fn obey(&mut self, ctx: &mut Context, command: Command) {
        let (level, target) = (self.document.content().level(), self.target);
        let (count, start) = (level.walls().len(), level.start());
        let wall = self.sheet.wall(level).map(|index| (index..index + 1, level.walls()[index]));
        let mut sound = sounds::SWITCH;
        match (command, wall) {
            (Command::Place, _) => sound = self.place(ctx.input().held(Key::Ctrl)),
            (Command::Cancel, _) if self.anchor.is_some() => self.anchor = None,
            (Command::Cancel | Command::Quit, _) if self.quit_requested(ctx) => ctx.quit(),
            (Command::Cancel | Command::Quit, _) => {}
            (Command::Straight, _) => self.is_straight ^= true,
            (Command::Chain, _) => self.is_chained ^= true,
            (Command::Snap, _) => self.sheet.snaps ^= true,
            (Command::Color(index), _) => self.color = index,
            (Command::Paint, Some((range, wall))) => {
                self.document
                    .edit()
                    .change(Change::Walls(range, vec![wall.with_color(COLORS[self.color])]));
            }
            (Command::Erase, Some((range, _))) => sound = self.remove(range),
            (Command::Paint | Command::Erase, None) => sound = self.refuse("Point at a wall first"),
            (Command::RemoveLast, _) => sound = self.remove(count.saturating_sub(1)..count),
            (Command::Clear, _) => sound = self.remove(0..count),
            (Command::Undo, _) if self.document.edit().undo() => self.anchor = None,
            (Command::Redo, _) if self.document.edit().redo() => self.anchor = None,
            (Command::Undo, _) => sound = self.refuse("There is nothing to undo"),
            (Command::Redo, _) => sound = self.refuse("There is nothing to redo"),
            (Command::Start, _) => {
                self.document.edit().change(Change::Start(start.with_position(target)))
            }
            (Command::Face, _) => {
                let to = target - start.position();
                self.document
                    .edit()
                    .change(Change::Start(start.with_angle(math::atan2(to.y, to.x))));
            }
            (Command::Goal, _) => {
                let goal = (self.level().goal() != Some(target)).then_some(target);
                self.document.edit().change(Change::Goal(goal));
            }
            (Command::ZoomIn, _) => self.sheet.zoom(2.0),
            (Command::ZoomOut, _) => self.sheet.zoom(0.5),
            (Command::Fit, _) => self.sheet.fit(ctx, self.document.content().level()),
            (Command::Play, _) => self.mode = Mode::Playing(Walk::new(self.level())),
            (Command::Help, _) => self.mode = Mode::Helping,
            (Command::Save, _) if !self.document.is_named() => {
                self.say("The level is printed when you quit");
            }
            (Command::Save, _) if self.document.save(ctx) => return,
            (Command::Save, _) => sound = sounds::BUMP,
            (Command::Recover, _) => sound = self.recover(ctx),
        }
        ctx.play(sound);
    }

    fn place(&mut self, ctrl: bool) -> Sound {
        let count = self.level().walls().len();
        match self.anchor.take() {
            None => self.anchor = Some(self.target),
            Some(anchor) if anchor == self.target => {}
            Some(_) if count >= limits::EDGES => return self.refuse("A level holds no more walls"),
            Some(anchor) => {
                let wall = Segment::new(anchor, self.target).with_color(COLORS[self.color]);
                self.document.edit().change(Change::Walls(count..count, vec![wall]));
                self.anchor = (ctrl || self.is_chained).then_some(self.target);
                return sounds::BUILD;
            }
        }
        sounds::SWITCH
    }

    fn remove(&mut self, walls: Range<usize>) -> Sound {
        if walls.is_empty() {
            return self.refuse("There is no wall to remove");
        }
        self.say(format_args!("Removed {}. You can undo that.", draw::Walls(walls.len())));
        self.document.edit().change(Change::Walls(walls, Vec::new()));
        self.anchor = None;
        sounds::FALL
    }

    fn recover(&mut self, ctx: &mut Context) -> Sound {
        if self.document.offer_unsaved() {
            return sounds::SWITCH;
        }
        let level = self.document.content().level();
        let Some(found) = Recovery::find(ctx, self.document.name(), level) else {
            return self.refuse("There is no unsaved work to bring back");
        };
        if let Err(error) = self.document.restore(ctx, &found.file) {
            return self.refuse(Error::in_file(found.name, error));
        }
        self.recovered = Some(found);
        sounds::RISE
    }

    fn follow_document(&mut self, ctx: &mut Context) {
        match self.document.take_event() {
            Some(DocumentEvent::Saved) => {
                let walls = draw::Walls(self.level().walls().len());
                self.message =
                    (format!("Saved {walls} in {}", self.document.name()), Color::LIGHT_GREEN);
                ctx.play(sounds::SAVED);
                if let Some(recovered) = self.recovered.take() {
                    recovered.settle(ctx);
                }
            }
            Some(DocumentEvent::Restored) => {
                self.sheet.fit(ctx, self.document.content().level());
                self.aim(ctx.input());
                self.say("Here is the level that you had not saved.");
            }
            _ => {}
        }
    }

    fn say(&mut self, message: impl Display) {
        self.message = (message.to_string(), Color::LIGHT_GREEN);
    }

    fn refuse(&mut self, why: impl Display) -> Sound {
        self.message = (why.to_string(), Color::LIGHT_RED);
        sounds::BUMP
    }
}

impl Game for Editor {
    fn update(&mut self, ctx: &mut Context) {
        if self.document.update(ctx) || self.hints.update(ctx) {
            return self.follow_document(ctx);
        }
        let input = ctx.input();
        let back = Action::CANCEL.with(Key::Tab).with(Key::Q).with(Key::PadSelect);
        let clicks_bar =
            input.pressed(Key::MouseLeft) && input.pointer().is_some_and(|at| at.y == 0);
        match &mut self.mode {
            Mode::Editing => self.edit(ctx),
            Mode::Helping if input.pressed_keys().all(|key| key == Key::Shift) => {}
            Mode::Playing(walk) if !input.pressed(back) && !clicks_bar => {
                walk.update(ctx, self.document.content().level());
            }
            Mode::Helping | Mode::Playing(_) => self.mode = Mode::Editing,
        }
        self.follow_document(ctx);
        self.choose_hints();
    }

    fn draw(&self, frame: &mut Frame) {
        frame.set_theme(THEME);
        self.draw_mode(frame);
        self.hints.draw(frame);
        self.document.draw(frame);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        if !self.document.is_named() {
            ctx.print_on_exit(self.level());
            self.document.mark_saved(ctx);
        }
        self.document.quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.document.interrupted(ctx);
        if !self.document.is_named() {
            ctx.print_on_exit(self.level());
        }
    }
}
