//! A picture with its history: what the document holds.

use super::file::{self, Origin};
use super::patch::{self, Source};
use super::{Picture, Place};
use glyphic::art::{Art, Format};
use glyphic::prelude::*;
use glyphic::{Content, Error, History, Result};

/// Where the artist is working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    pub(crate) place: Place,
    /// Its y counts half rows.
    pub(crate) cursor: Point,
}

/// The patches that undo and redo a change, and where it was made.
struct Step {
    back: Box<[u8]>,
    forth: Box<[u8]>,
    focus: Focus,
}

/// Tools change the picture freely. [`commit`](Self::commit) finds what they did and makes one
/// step of it, so no change can escape undo.
pub(crate) struct Drawing {
    picture: Picture,
    /// The picture at the last commit, and the part of it that is saved.
    settled: Picture,
    extent: Rect,
    is_settled: bool,
    history: History<Step>,
    /// What the document's file and the changes given to it add up to, if that is known.
    kept: Option<Picture>,
    /// Whether reading the file gives the picture as it was saved, cell for cell.
    is_file_exact: bool,
    pub(crate) origin: Origin,
    /// Until the drawing has a file of its own.
    source: Option<Source>,
}

impl Drawing {
    pub(crate) fn new(picture: Picture, origin: Origin) -> Self {
        Self {
            settled: picture.clone(),
            extent: picture.extent(),
            picture,
            is_settled: true,
            history: History::new(),
            kept: None,
            is_file_exact: false,
            origin,
            source: None,
        }
    }

    /// A new drawing for a file of this name.
    pub(crate) fn blank(name: &str) -> Self {
        Self::new(file::blank_picture(name), Origin::blank(name))
    }

    /// Art that must never be saved over the file that it was made from.
    pub(crate) fn borrowed(name: &str, art: Art) -> Self {
        Self::new(file::to_picture(&art), Origin::borrowed(name, art))
    }

    pub(crate) fn picture(&self) -> &Picture {
        &self.picture
    }

    pub(crate) fn picture_mut(&mut self) -> &mut Picture {
        self.is_settled = false;
        &mut self.picture
    }

    pub(crate) fn settled(&self) -> &Picture {
        &self.settled
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub(crate) fn extent(&self) -> Rect {
        self.extent
    }

    /// Drops what was done since the last commit.
    pub(crate) fn revert(&mut self) {
        (self.picture, self.is_settled) = (self.settled.clone(), true);
    }

    /// Makes one step of all that was done since the last, unless no file could hold the result.
    pub(crate) fn commit(&mut self, focus: Focus) -> Result {
        if let Err(error) = self.picture.check() {
            self.revert();
            return Err(error);
        }
        if let Some(forth) = patch::between(Some(&self.settled), &self.picture) {
            let back = patch::between(Some(&self.picture), &self.settled).unwrap_or_default();
            let bytes = back.len() + forth.len();
            self.history.push(Step { back: back.into(), forth: forth.into(), focus }, bytes);
        }
        self.settle();
        Ok(())
    }

    /// Takes the last step back, and tells where that was.
    pub(crate) fn undo(&mut self) -> Option<Focus> {
        let mut result = None;
        self.history
            .undo(|step| result = patch::apply(&self.settled, &step.back).zip(Some(step.focus)));
        self.arrive(result)
    }

    pub(crate) fn redo(&mut self) -> Option<Focus> {
        let mut result = None;
        self.history
            .redo(|step| result = patch::apply(&self.settled, &step.forth).zip(Some(step.focus)));
        self.arrive(result)
    }

    /// Learns the name that it was just saved under.
    pub(crate) fn follow_name(&mut self, name: &str) {
        self.origin.format = Format::for_writing(name).ok();
        self.is_file_exact = self.origin.format == Some(Format::Sprite)
            && !self.settled.is_loose()
            && *self.settled.palette == *glyphic::Palette::VGA;
        self.kept = self.is_file_exact.then(|| self.settled.clone());
    }

    /// Takes the edges away from a drawing that was just opened, with no step to undo.
    pub(crate) fn loosen(&mut self, view: Size) {
        self.picture.loosen(view);
        self.settle();
        (self.kept, self.is_file_exact) = (None, false);
    }

    fn arrive(&mut self, result: Option<(Picture, Focus)>) -> Option<Focus> {
        let focus;
        (self.picture, focus) = result?;
        self.settle();
        Some(focus)
    }

    fn settle(&mut self) {
        (self.settled, self.extent) = (self.picture.clone(), self.picture.extent());
        self.is_settled = true;
    }
}

impl Content for Drawing {
    fn read(&mut self, file: &[u8]) -> Result {
        self.read_as("", file)
    }

    fn write(&self) -> Result<Vec<u8>> {
        Ok(self.origin.write(file::USUAL_NAME, &self.picture)?.0)
    }

    fn read_as(&mut self, name: &str, bytes: &[u8]) -> Result {
        let name = if name.is_empty() { file::USUAL_NAME } else { name };
        if bytes.is_empty() {
            *self = Self::blank(name);
            return Ok(());
        }

        let art = art::read(name, bytes)?;
        if !file::can_write_back(name, bytes, &art) {
            *self = Self::borrowed(name, art);
            self.source = Some(Source { name: name.into(), file: bytes.into() });
            return Ok(());
        }
        *self = Self::new(file::to_picture(&art), Origin::opened(name, art));
        (self.kept, self.is_file_exact) = (Some(self.picture.clone()), true);
        Ok(())
    }

    fn write_as(&self, name: &str) -> Result<(Vec<u8>, Vec<String>)> {
        self.origin.write(name, &self.picture)
    }

    fn own_extension(&self) -> Option<&str> {
        Some("sprite")
    }

    fn saved(&mut self) {
        self.history.set_saved(self.is_settled);
        self.source = None;
        (self.kept, self.is_file_exact) = (None, false);
    }

    fn is_unchanged(&self) -> bool {
        self.is_settled && self.history.is_saved()
    }

    fn take_changes(&mut self) -> Option<Vec<u8>> {
        let mut changes = patch::between(self.kept.as_ref(), &self.picture).unwrap_or_default();
        if let (None, Some(source)) = (&self.kept, &self.source) {
            changes = source.before(&changes);
        }

        // With nothing unsaved, the document drops its changes and sets out from the file again.
        let is_known = self.is_file_exact || !self.is_unchanged();
        self.kept = is_known.then(|| self.picture.clone());
        Some(changes)
    }

    fn apply_changes(&mut self, mut changes: &[u8]) -> Result {
        if let Some((source, patch)) = Source::split_off(changes) {
            self.read_as(&source.name, &source.file)?;
            changes = patch;
        }

        if !changes.is_empty() {
            let picture = patch::apply(&self.picture, changes);
            self.picture = picture.ok_or_else(|| Error::new("it is damaged"))?;
            self.settle();
            self.kept = Some(self.picture.clone());
        }
        self.history.set_saved(false);
        Ok(())
    }
}
