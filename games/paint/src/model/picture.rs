//! All that an artist can change: layers of frames of cells, and what is said about them.

use super::sheet::{Sheet, is_whole_wide, union};
use glyphic::prelude::*;
use glyphic::{Error, Palette, Result, limits};
use std::rc::Rc;

/// A canvas with no edges has room for the largest screen.
const LOOSE_SIZE: Size = Size::new(500, 200);

/// A copy shares its cells with the original, so it is cheap to keep one.
#[derive(Clone)]
pub(crate) struct Picture {
    pub(crate) size: Size,
    /// On a canvas with no edges, what is saved along with the ink.
    pub(crate) margins: Option<Rect>,
    /// Lowest first, and never empty.
    pub(crate) layers: Vec<Layer>,
    /// How long each frame lasts. It is never empty.
    pub(crate) millis: Vec<u32>,
    /// Unless it is set, it is the top left of what is saved.
    pub(crate) anchor: Option<Point>,
    pub(crate) credit: Credit,
    pub(crate) palette: Rc<Palette>,
}

#[derive(Clone)]
pub(crate) struct Layer {
    pub(crate) name: String,
    pub(crate) is_hidden: bool,
    /// One for each frame.
    pub(crate) sheets: Vec<Sheet>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Credit {
    /// The title, the artist and the group.
    pub(crate) names: [String; 3],
    pub(crate) date: Option<(u16, u8, u8)>,
    pub(crate) comments: Vec<String>,
}

/// Which sheet is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) layer: usize,
    pub(crate) frame: usize,
}

impl Layer {
    pub(crate) fn blank(frames: usize) -> Self {
        Self { name: String::new(), is_hidden: false, sheets: vec![Sheet::default(); frames] }
    }
}

impl Picture {
    pub(crate) fn blank(size: Size) -> Self {
        Self {
            size,
            margins: None,
            layers: vec![Layer::blank(1)],
            millis: vec![Sprite::DEFAULT_FRAME_MILLIS],
            anchor: None,
            credit: Credit::default(),
            palette: Rc::default(),
        }
    }

    /// A canvas with no edges, which is saved cropped to its ink.
    pub(crate) fn loose() -> Self {
        Self { margins: Some(Rect::default()), ..Self::blank(LOOSE_SIZE) }
    }

    pub(crate) fn is_loose(&self) -> bool {
        self.margins.is_some()
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.size.into()
    }

    pub(crate) fn frames(&self) -> usize {
        self.millis.len()
    }

    pub(crate) fn layer_name(&self, index: usize) -> String {
        match self.layers[index].name.as_str() {
            "" => format!("Layer {}", index + 1),
            name => name.into(),
        }
    }

    pub(crate) fn sheet(&self, place: Place) -> &Sheet {
        &self.layers[place.layer].sheets[place.frame]
    }

    pub(crate) fn sheet_mut(&mut self, place: Place) -> &mut Sheet {
        &mut self.layers[place.layer].sheets[place.frame]
    }

    pub(crate) fn sheets_mut(&mut self) -> impl Iterator<Item = &mut Sheet> {
        self.layers.iter_mut().flat_map(|layer| &mut layer.sheets)
    }

    pub(crate) fn get(&self, place: Place, at: Point) -> Cell {
        self.sheet(place).get(at)
    }

    /// It clips to the canvas.
    pub(crate) fn set(&mut self, place: Place, at: Point, cell: Cell) {
        if self.bounds().contains(at) && (at.x + 1 < self.size.width || !is_whole_wide(cell)) {
            self.sheet_mut(place).set(at, cell);
        }
    }

    /// What the layers that show make of a cell.
    pub(crate) fn shown(&self, frame: usize, at: Point) -> Cell {
        let layers = self.layers.iter().filter(|layer| !layer.is_hidden);
        layers.fold(Cell::TRANSPARENT, |under, layer| layer.sheets[frame].get(at).over(under))
    }

    /// The frame that shows so long into the loop.
    pub(crate) fn frame_at(&self, millis: u64) -> usize {
        let mut left = millis % self.millis.iter().map(|&time| u64::from(time)).sum::<u64>();
        for (frame, &time) in self.millis.iter().enumerate() {
            match left.checked_sub(time.into()) {
                Some(rest) => left = rest,
                None => return frame,
            }
        }
        0
    }

    pub(crate) fn ink(&self) -> Rect {
        let sheets = self.layers.iter().flat_map(|layer| &layer.sheets);
        sheets.map(Sheet::ink).fold(Rect::default(), union)
    }

    /// The part that is saved.
    pub(crate) fn extent(&self) -> Rect {
        match self.margins.map(|margins| union(margins, self.ink())) {
            Some(area) if area.is_empty() => Rect::new(0, 0, 1, 1),
            area => area.unwrap_or(self.bounds()),
        }
    }

    /// Makes `area` the canvas. It may reach outside the old one.
    pub(crate) fn crop(&mut self, area: Rect) {
        for sheet in self.sheets_mut() {
            *sheet = sheet.cut(area);
        }
        (self.size, self.margins) = (area.size(), None);
        self.anchor = self.anchor.map(|anchor| anchor - area.origin());
    }

    /// Takes the edges away, with the old canvas in the middle of a view of some size.
    pub(crate) fn loosen(&mut self, view: Size) {
        let middle = Rect::from(view).centered(self.size);
        let old = Rect::at((middle.x.max(0), middle.y.max(0)), self.size);
        let size = (old.right().max(LOOSE_SIZE.width), old.bottom().max(LOOSE_SIZE.height));
        self.anchor.get_or_insert(Point::ZERO);
        self.crop(Rect::at(-old.origin(), size));
        self.margins = Some(old);
    }

    /// Refuses what no file could hold.
    pub(crate) fn check(&self) -> Result {
        if self.layers.len() > art::Layer::LIMIT {
            return Err(Error::new(format_args!("There can be {} layers", art::Layer::LIMIT)));
        }
        limits::check(self.size)?;

        let most = limits::CELLS.min(art::Layer::CELL_LIMIT / self.layers.len());
        let fits = |size: Size| size.area().saturating_mul(self.frames()) <= most;
        if fits(self.size) || fits(self.extent().size()) {
            return Ok(());
        }
        Err(Error::new(format_args!(
            "With these layers, all frames together can have {most} cells"
        )))
    }
}
