//! What a document asks, and what each answer does.

use super::naming::free_name;
use super::{Content, Document};
use crate::drafts::Orphan;
use crate::{Context, Error};
use glyphic_core::{Action, Align, Color, Draw, Frame, Key, Rect, Size, Style};
use glyphic_ui::{Dialog, Hints, TextField, banner, window};

const WARNING: Style = Style::new(Color::WHITE, Color::RED);
const NAME_WINDOW: Size = Size::new(64, 7);
/// As long as a path can be.
const LONGEST_NAME: usize = 4096;

pub(super) enum Question {
    Leave,
    /// Whether to bring an orphan back, by its place in the list.
    Restore(usize),
    Discard(usize),
    NotRestored(Error),
    /// The file holds something that the document hasn't seen, with this fingerprint.
    Replace {
        name: String,
        found: u64,
    },
    NotSaved(Error),
    /// The new `file` can't hold everything. `found` is the fingerprint of the one it replaces.
    Lose {
        name: String,
        found: Option<u64>,
        file: Vec<u8>,
        losses: Vec<String>,
    },
}

#[derive(Clone)]
pub(super) enum Answer {
    Back,
    SaveAndLeave,
    Leave,
    Restore(usize),
    AskToDiscard(usize),
    Discard(usize),
    Offer(usize),
    KeepBoth(String),
    Replace { name: String, found: u64 },
    WriteAnyway { name: String, found: Option<u64>, file: Vec<u8> },
    AskForName,
    SaveAs(String),
}

pub(super) enum Asking {
    Choice(Box<Dialog<Answer>>),
    Name(TextField),
}

/// A phone's keyboard and a typed replay give a letter with no key.
fn typed_answer(ctx: &Context) -> Option<Answer> {
    match ctx.input().text() {
        "y" | "Y" => Some(Answer::SaveAndLeave),
        "n" | "N" => Some(Answer::Leave),
        _ => None,
    }
}

impl<T: Content> Document<T> {
    pub(super) fn ask(&mut self, question: Question) {
        self.asks_to_leave = matches!(question, Question::Leave);
        let dialog = match question {
            Question::Leave => Dialog::new("", format_args!("Save {} before you go?", self.name))
                .with("Save", Answer::SaveAndLeave)
                .with_key(Key::Y)
                .with("Discard", Answer::Leave)
                .with_key([Key::N, Key::PadWest])
                .with("Go back", Answer::Back),
            Question::Restore(index) => {
                let text = format!("There is {}.", describe(&self.orphans[index]));
                let later = if index + 1 < self.orphans.len() { "Next" } else { "Not now" };
                Dialog::new("Unsaved work", text)
                    .with("Restore", Answer::Restore(index))
                    .with_key(Key::R)
                    .with("Discard", Answer::AskToDiscard(index))
                    .with(later, Answer::Offer(index + 1))
            }
            Question::Discard(index) => {
                let text =
                    format!("Delete the {}? This can't be undone.", describe(&self.orphans[index]));
                Dialog::new("Unsaved work", text)
                    .with("Keep it", Answer::Offer(index))
                    .with("Delete it", Answer::Discard(index))
            }
            Question::NotRestored(error) => {
                let text = format!("The unsaved work can't be brought back whole: {error}");
                Dialog::new("Unsaved work", text).with("OK", Answer::Back)
            }
            Question::Replace { name, found } => {
                let is_own = self.is_named && name == self.name;
                let news =
                    if is_own { "has been changed by something else" } else { "exists already" };
                Dialog::new("Not saved yet", format_args!("{name} {news}."))
                    .with("Keep both", Answer::KeepBoth(name.clone()))
                    .with("Replace it", Answer::Replace { name, found })
                    .with("Go back", Answer::Back)
            }
            Question::Lose { name, found, file, losses } => {
                let text = format!("{name} can't hold:\n- {}", losses.join("\n- "));
                let mut dialog = Dialog::new("Something would be lost", text);
                if let Some(extension) = self.content.own_extension().filter(|_| !self.is_exporting)
                {
                    let whole = Answer::SaveAs(self.in_own_format(&name));
                    dialog = dialog.with(format_args!("Save as .{extension}"), whole);
                }
                dialog
                    .with("Save anyway", Answer::WriteAnyway { name, found, file })
                    .with("Go back", Answer::Back)
            }
            Question::NotSaved(error) => Dialog::new("Not saved", error)
                .with("Save as...", Answer::AskForName)
                .with("Go back", Answer::Back),
        };
        self.asking = Some(Asking::Choice(Box::new(dialog.with_cancel(Answer::Back))));
    }

    /// Tells whether there was a question.
    pub(super) fn hear_answer(&mut self, ctx: &mut Context) -> bool {
        let Some(asking) = &mut self.asking else { return false };
        let typed = if self.asks_to_leave { typed_answer(ctx) } else { None };
        if let Some(answer) = typed.or_else(|| asking.update(ctx)) {
            self.asking = None;
            self.asks_to_leave = false;
            self.obey(ctx, answer);
            self.quits_once_saved &= self.asking.is_some();
        }
        true
    }

    fn obey(&mut self, ctx: &mut Context, answer: Answer) {
        match answer {
            Answer::Back => {}
            Answer::SaveAndLeave => {
                self.quits_once_saved = true;
                self.save(ctx);
            }
            Answer::Leave => {
                self.mark_saved(ctx);
                ctx.quit();
            }
            Answer::Restore(index) => {
                if let Err(error) = self.restore_orphan(ctx, index) {
                    self.ask(Question::NotRestored(error));
                }
            }
            Answer::AskToDiscard(index) => self.ask(Question::Discard(index)),
            Answer::Discard(index) => {
                self.discard_orphan(ctx, index);
                self.offer(index);
            }
            Answer::Offer(index) => self.offer(index),
            Answer::KeepBoth(name) => {
                let free = free_name(ctx, &name, "");
                self.write_or_ask(ctx, free);
            }
            Answer::Replace { name, found } => _ = self.save_over(ctx, name, Some(found), true),
            Answer::WriteAnyway { name, found, file } => self.write_anyway(ctx, name, found, &file),
            Answer::AskForName => {
                let field = TextField::new().with_limit(LONGEST_NAME).with_text(&self.name);
                self.asking = Some(Asking::Name(field));
            }
            Answer::SaveAs(name) if self.is_exporting => _ = self.export(ctx, &name),
            Answer::SaveAs(name) => _ = self.save_as(ctx, &name),
        }
    }
}

impl Asking {
    fn update(&mut self, ctx: &mut Context) -> Option<Answer> {
        let field = match self {
            Self::Choice(dialog) => return dialog.update(ctx),
            Self::Name(field) => field,
        };
        let (window, line) = name_layout(ctx.size());
        let is_entered = field.update(ctx, line);
        let (input, name) = (ctx.input(), field.text().trim());
        let is_outside = input.pointer().is_some_and(|at| !window.contains(at));

        if is_entered && !name.is_empty() {
            Some(Answer::SaveAs(name.into()))
        } else if input.pressed(Action::CANCEL) || (input.pressed(Key::MouseLeft) && is_outside) {
            Some(Answer::Back)
        } else {
            None
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        match self {
            Self::Choice(dialog) => dialog.draw(frame),
            Self::Name(field) => {
                let (area, line) = name_layout(frame.size());
                let style = frame.theme().text();
                window(frame, area, "Save as");
                frame.print(line.origin() - (0, 2), "The file's name or path:", style);
                field.draw(frame, line);
            }
        }
    }
}

/// The window, and the field in it.
fn name_layout(screen: Size) -> (Rect, Rect) {
    let window =
        Rect::from(screen).centered((NAME_WINDOW.width.min(screen.width), NAME_WINDOW.height));
    (window, Rect::new(window.x + 2, window.bottom() - 3, (window.width - 4).max(0), 1))
}

/// It stands above an editor's hints.
pub(super) fn draw_warning(frame: &mut Frame, trouble: &str) {
    let area = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
    let text = format_args!("Save soon: unsaved work can't be kept. Cause: {trouble}");
    banner(frame, area, text, Align::Left, WARNING);
}

fn describe(orphan: &Orphan) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let when = match UNITS.iter().find(|(seconds, _)| orphan.age >= *seconds) {
        Some((seconds, unit)) if orphan.age < 2 * seconds => format!("1 {unit}"),
        Some((seconds, unit)) => format!("{} {unit}s", orphan.age / seconds),
        None => "a moment".into(),
    };
    if orphan.file.is_empty() {
        format!("unsaved work with no name, from {when} ago")
    } else {
        format!("unsaved work on {}, from {when} ago", orphan.file)
    }
}
