//! An editor's file, and the work that is not in it yet.

mod content;
mod draft;
mod keeping;
mod naming;
mod questions;
mod saving;

pub use content::Content;

use crate::drafts::Orphan;
use crate::{Context, Error, Result};
use draft::{Draft, Record};
use glyphic_core::Frame;
use questions::{Asking, Question};

/// An editor's file, guarded so that no slip or kill loses any work.
///
/// It keeps unsaved work as it changes, and offers it at the next start. It asks before leaving,
/// and before replacing what another program wrote. It shows those questions, and its failures,
/// by itself.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_game::*;
/// struct Notes(Document<String>);
///
/// impl Game for Notes {
///     fn update(&mut self, ctx: &mut Context) {
///         if self.0.update(ctx) {
///             return;
///         }
///         if !ctx.input().text().is_empty() {
///             self.0.edit().push_str(ctx.input().text());
///         }
///         if ctx.input().pressed(Key::Enter) {
///             self.0.save(ctx);
///         }
///     }
///     fn draw(&self, frame: &mut Frame) {
///         frame.print((0, 0), self.0.content(), Color::WHITE);
///         self.0.draw(frame);
///     }
///     fn quit_requested(&mut self, ctx: &mut Context) -> bool {
///         self.0.quit_requested(ctx)
///     }
///     fn interrupted(&mut self, ctx: &mut Context) {
///         self.0.interrupted(ctx);
///     }
/// }
///
/// let open = |ctx: &mut Context| Ok(Notes(Document::open(ctx, "notes.txt", String::new())?));
/// let mut notes = Harness::new("Notes", open)?;
/// notes.type_text("milk").run(1).restart(open)?.run(1);
/// assert!(notes.text().contains("unsaved work"));
/// assert!(notes.tap(Key::Enter).text().starts_with("milk"));
/// # Ok::<(), Error>(())
/// ```
pub struct Document<T> {
    content: T,
    name: String,
    /// Whether the name was chosen, and is not only a suggestion.
    is_named: bool,
    /// Whether the suggestion follows a file that it was made from.
    is_disowned: bool,
    /// The fingerprint of what the file held when it was last read or written.
    known: Option<u64>,
    /// What the content's changes set out from.
    base: Record,
    state: State,
    draft: Draft,
    /// Whether it was edited since the draft was written.
    is_ahead_of_draft: bool,
    /// The tick before which the draft is not written again.
    next_keep: u64,
    is_looking_for_orphans: bool,
    orphans: Vec<Orphan>,
    asking: Option<Asking>,
    asks_to_leave: bool,
    quits_once_saved: bool,
    /// Whether the save in hand writes a copy, and leaves the document as it is.
    is_exporting: bool,
    event: Option<DocumentEvent>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Saved,
    Edited,
    /// No undo leads back to the file from here.
    Restored,
}

/// Something that has happened to a [`Document`], which an editor may want to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DocumentEvent {
    /// It was saved, under its [name](Document::name), which may be new.
    Saved,
    /// A copy was [exported](Document::export).
    Exported,
    /// Its content is now some unsaved work from an earlier run.
    Restored,
}

impl<T: Content> Document<T> {
    /// Reads a file into `content`. If there is no such file yet, `content` stays as it is.
    pub fn open(ctx: &mut Context, name: &str, content: T) -> Result<Self> {
        let mut document = Self::unnamed(ctx, name, content);
        document.is_named = true;
        match ctx.read_file(name) {
            Err(error) if error.is_not_found() => {}
            file => document.read(name, &file?)?,
        }
        Ok(document)
    }

    /// A document with no file yet. It is saved as `suggestion`, with a number if that is taken,
    /// and is offered the unsaved work of every file.
    pub fn unnamed(ctx: &mut Context, suggestion: &str, content: T) -> Self {
        Self {
            content,
            name: suggestion.into(),
            is_named: false,
            is_disowned: false,
            known: None,
            base: Record::new(&[]),
            state: State::Saved,
            draft: Draft::new(ctx),
            is_ahead_of_draft: false,
            next_keep: 0,
            is_looking_for_orphans: true,
            orphans: Vec::new(),
            asking: None,
            asks_to_leave: false,
            quits_once_saved: false,
            is_exporting: false,
            event: None,
        }
    }

    /// Opens another file in place of this one. It refuses while there is unsaved work.
    pub fn switch_to(&mut self, ctx: &mut Context, name: &str) -> Result {
        if !self.is_saved() {
            return Err(Error::new("Save this before you open another file"));
        }
        self.read(name, &ctx.read_file(name)?)?;
        self.mark_saved(ctx);
        (self.name, self.is_named) = (name.into(), true);
        (self.is_looking_for_orphans, self.asking) = (true, None);
        Ok(())
    }

    /// Lets go of the file that was just opened, which the content can't write back whole. It is
    /// then as if [unnamed](Self::unnamed), but its unsaved work goes by the suggested name, and its
    /// [changes](Content::take_changes) set out from an empty file.
    pub fn disown(&mut self, suggestion: &str) {
        (self.name, self.is_named, self.is_disowned) = (suggestion.into(), false, true);
        (self.known, self.base) = (None, Record::new(&[]));
    }

    /// What it holds.
    pub fn content(&self) -> &T {
        &self.content
    }

    /// What it holds, to change. Calling this counts as a change.
    pub fn edit(&mut self) -> &mut T {
        if self.state == State::Saved {
            self.state = State::Edited;
        }
        self.is_ahead_of_draft = true;
        &mut self.content
    }

    /// Its file's name, or the suggestion if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it has a file of its own.
    pub fn is_named(&self) -> bool {
        self.is_named
    }

    /// Whether nothing would be lost by leaving.
    pub fn is_saved(&self) -> bool {
        match self.state {
            State::Saved => true,
            State::Edited => self.content.is_unchanged(),
            State::Restored => false,
        }
    }

    /// Takes the work to be safe elsewhere, and so neither keeps it nor asks about it.
    pub fn mark_saved(&mut self, ctx: &mut Context) {
        (self.state, self.is_ahead_of_draft, self.next_keep) = (State::Saved, false, 0);
        self.draft.remove(ctx);
    }

    /// What has happened to it since the last call.
    pub fn take_event(&mut self) -> Option<DocumentEvent> {
        self.event.take()
    }

    /// Call this first in every tick. It returns `true` if a question has the input, which the
    /// editor should then leave alone.
    pub fn update(&mut self, ctx: &mut Context) -> bool {
        self.keep_if_due(ctx);
        if self.is_looking_for_orphans
            && self.asking.is_none()
            && let Some(orphans) = draft::orphans(ctx, self.own_name())
        {
            (self.orphans, self.is_looking_for_orphans) = (orphans, false);
            self.offer(0);
            // A key that was meant for the editor is no answer.
            return self.asking.is_some();
        }
        self.hear_answer(ctx)
    }

    /// Call this last: it draws any question, and a warning while unsaved work can't be kept.
    pub fn draw(&self, frame: &mut Frame) {
        if let Some(trouble) = self.trouble() {
            questions::draw_warning(frame, trouble);
        }
        if let Some(asking) = &self.asking {
            asking.draw(frame);
        }
    }

    /// For [`Game::quit_requested`](crate::Game::quit_requested), and the editor's own way out.
    /// With unsaved work it returns `false`, asks, and quits by itself if the answer says so.
    pub fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.keep(ctx);
        if !self.is_saved() {
            (self.quits_once_saved, self.is_exporting) = (false, false);
            self.ask(Question::Leave);
        }
        self.is_saved()
    }

    fn read(&mut self, name: &str, file: &[u8]) -> Result {
        // A reader that is told the name may have put it in already.
        self.content.read_as(name, file).map_err(|error| {
            let has_name =
                error.to_string().starts_with(&Error::new(format_args!("{name}:")).to_string());
            if has_name { error } else { Error::in_file(name, error) }
        })?;
        self.base = Record::new(file);
        self.known = Some(self.base.print);
        Ok(())
    }

    /// Empty if it has none.
    fn own_name(&self) -> &str {
        if self.is_named || self.is_disowned { &self.name } else { "" }
    }
}
