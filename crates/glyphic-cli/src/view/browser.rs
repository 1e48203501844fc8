//! The list of files, beside a preview of the one that is selected.

use super::chrome::THEME;
use super::shelf::Entry;
use glyphic::Error;
use glyphic::prelude::*;
use glyphic::ui::{List, measure};

/// A list may always be this wide, if the screen is.
const LEAST_COLUMNS: i32 = 24;
/// For the list's margins and its scroll bar.
const MARGINS: i32 = 4;

pub(super) struct Browser {
    pub(super) list: List,
    columns: i32,
}

impl Browser {
    pub(super) fn new(files: &[Entry], current: usize) -> Self {
        let shared = shared_folder(files);
        let names = files.iter().map(|file| Error::new(&file.name[shared..]).to_string());
        let names: Vec<_> = names.collect();
        let longest = names.iter().map(|name| measure(name, i32::MAX).width).max().unwrap_or(0);
        let mut list = List::new(names);
        list.select(current);
        Self { list, columns: longest + MARGINS }
    }

    /// The list's part of an area, and the rest.
    pub(super) fn split(&self, area: Rect) -> (Rect, Rect) {
        area.split_left(self.columns.min((area.width / 3).max(LEAST_COLUMNS)))
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let area = self.split(area).0;
        frame.fill(area, THEME.paper());
        self.list.draw(frame, area);
    }
}

/// The length of the folder's name that every name starts with.
fn shared_folder(files: &[Entry]) -> usize {
    let first = &files[0].name;
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
    folders
        .find(|folder| files.iter().all(|file| file.name.starts_with(folder)))
        .map_or(0, str::len)
}
