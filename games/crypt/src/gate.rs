//! The crypt's gate: the title, and the two endings.

use crate::effects::play_song;
use crate::facade::{Facade, Hour};
use crate::rules::{DEPTHS, Fate, Run};
use crate::{BEST, Choice, SAVE, THEME};
use glyphic::prelude::*;
use glyphic::ui::{Dialog, Hint, Hints, Menu, Text, markup, measure};

#[derive(Clone, Copy)]
enum Pick {
    Continue,
    Descend,
    Title,
    Quit,
}

pub(crate) struct Gate {
    facade: Facade,
    words: Text,
    menu: Menu<Pick>,
    has_save: bool,
    question: Option<Dialog<bool>>,
    hints: Hints,
}

impl Gate {
    pub(crate) fn title(ctx: &mut Context) -> Self {
        // Only a look: the run's random numbers are put back when it is continued.
        let rng = ctx.rng().clone();
        let saved = load(ctx);
        *ctx.rng() = rng;

        let mut menu = Menu::new("");
        if let Some(run) = &saved {
            menu = menu.with("Continue", Pick::Continue);
            menu = menu.with_detail(format_args!("floor {}", run.depth + 1));
        }
        menu = menu.with("Descend", Pick::Descend).with("Quit", Pick::Quit);

        let is_unreadable = saved.is_none() && ctx.load::<String>(SAVE).is_ok();
        let words = match ctx.load::<u32>(BEST) {
            _ if is_unreadable => Text::new("The saved run could not be read."),
            Ok(best) => Text::new(markup!("One torch. One life. Best score: [#ffd840]{}[/]", best)),
            Err(_) => Text::new("One torch. One life. Five floors down."),
        };
        Self { has_save: saved.is_some(), ..Self::new(Hour::Night, words, menu, ctx) }
    }

    pub(crate) fn ending(run: &Run, ctx: &mut Context) -> Self {
        let place = DEPTHS[run.depth].name;
        let (hour, how) = match run.fate {
            Some(Fate::Crowned) => {
                (Hour::Dawn, Text::new("You carry the crown out. The dead sleep at last."))
            }
            Some(Fate::SlainBy(it)) => {
                (Hour::Death, Text::new(markup!("The {} slew you in {}.", it, place)))
            }
            _ => (Hour::Death, Text::new(markup!("Your own fire took you in {}.", place))),
        };
        let best = ctx.store_best(BEST, run.score());
        let words = Text::new(markup!(
            "{}\nScore [#ffd840]{}[/] · Best {} · {} slain · {} turns",
            how,
            run.score(),
            best,
            run.kills,
            run.turns
        ));
        let menu =
            Menu::new("").with("To the title", Pick::Title).with("Descend again", Pick::Descend);
        Self::new(hour, words, menu, ctx)
    }

    fn new(hour: Hour, words: Text, menu: Menu<Pick>, ctx: &mut Context) -> Self {
        let song =
            if hour == Hour::Dawn { include_str!("dawn.song") } else { include_str!("gate.song") };
        play_song(song, ctx);

        let choose = Hint::new([Key::Enter, Key::PadSouth], "choose");
        Self {
            facade: Facade::new(hour),
            words,
            menu: menu.with_position((0.5, 0.92)),
            has_save: false,
            question: None,
            hints: Hints::new([choose]).floating(),
        }
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) -> Option<Choice> {
        self.facade.update(ctx);
        self.hints.update(ctx);
        if let Some(question) = &mut self.question {
            let starts = question.update(ctx)?;
            self.question = None;
            return starts.then(|| Choice::Play(Box::new(Run::new(ctx.rng()))));
        }

        match self.menu.update(ctx)? {
            // Another copy of the game may have ended the run meanwhile.
            Pick::Continue => return Some(load(ctx).map_or(Choice::Title, Choice::Play)),
            Pick::Descend if self.has_save => {
                let question = Dialog::new("Descend", "This ends the run that you have saved.");
                self.question = Some(
                    question.with("Keep it", false).with("Start anew", true).with_cancel(false),
                );
            }
            Pick::Descend => return Some(Choice::Play(Box::new(Run::new(ctx.rng())))),
            Pick::Title => return Some(Choice::Title),
            Pick::Quit => ctx.quit(),
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let row = self.facade.draw(frame);
        let area = Rect::new(0, row, frame.width(), frame.height());
        let rows = measure(&self.words, area.width).height;
        frame.effect((0, row, area.width, rows), Effect::Fade(Color::BLACK, 0.7));
        frame.print_wrapped(area, &self.words, Align::Center, THEME.text());

        match &self.question {
            Some(question) => question.draw(frame),
            None => self.menu.draw(frame),
        }
        self.hints.draw(frame);
    }
}

fn load(ctx: &mut Context) -> Option<Box<Run>> {
    ctx.load_game::<Box<Run>>(SAVE).ok().filter(|run| run.is_playable())
}
