//! The lasting layer, with its undo history.

use crate::changes::Changes;
use glyphic::prelude::*;
use glyphic::{Content, Error, History, Result, SizeError};
use std::collections::BTreeMap;

/// Room for the largest screen.
const LEAST_SIZE: Size = Size::new(500, 200);
/// A file of more cells takes too long to write every second, so its changes are kept instead.
const MOST_CELLS_KEPT_WHOLE: usize = 4_000;

/// The cells that a stroke replaced. Swapping them back in undoes it, and again redoes it.
type Stroke = Vec<(Point, Cell)>;

pub(crate) struct Drawing {
    canvas: Grid,
    /// A sprite is opened in the middle of a view of this size.
    pub(crate) view: Size,
    /// What was opened, and where its top left is on the canvas. Its first frame is the one painted.
    opened: Option<(Sprite, Point)>,
    /// Its text, for the comments.
    source: Vec<u8>,
    /// Where the top left of the file is on the canvas. A save crops the drawing anew.
    file_origin: Point,
    /// What the stroke in progress has replaced, by y and x.
    stroke: BTreeMap<(i32, i32), Cell>,
    history: History<Stroke>,
    /// For a large drawing, the cells that have changed since its changes were last taken.
    changed: Option<Vec<Point>>,
}

impl Drawing {
    pub(crate) fn blank(view: Size) -> Result<Self, SizeError> {
        Ok(Self::on(Grid::new(LEAST_SIZE)?, view))
    }

    fn on(canvas: Grid, view: Size) -> Self {
        Self {
            canvas,
            view,
            opened: None,
            source: Vec::new(),
            file_origin: Point::ZERO,
            stroke: BTreeMap::new(),
            history: History::new(),
            changed: None,
        }
    }

    pub(crate) fn canvas(&self) -> &Grid {
        &self.canvas
    }

    pub(crate) fn is_mid_stroke(&self) -> bool {
        !self.stroke.is_empty()
    }

    pub(crate) fn paint(&mut self, at: Point, cell: Cell) {
        if let Some(old) = self.canvas.get(at).filter(|&old| old != cell) {
            self.stroke.entry((at.y, at.x)).or_insert(old);
            self.canvas.set(at, cell);
            if let Some(changed) = &mut self.changed {
                changed.push(at);
            }
        }
    }

    pub(crate) fn end_stroke(&mut self) {
        if self.is_mid_stroke() {
            let replaced = std::mem::take(&mut self.stroke).into_iter();
            let stroke: Stroke = replaced.map(|((y, x), cell)| (Point::new(x, y), cell)).collect();
            let bytes = size_of_val(&stroke[..]);
            self.history.push(stroke, bytes);
        }
    }

    /// Tells whether there was a stroke to undo.
    pub(crate) fn undo(&mut self) -> bool {
        self.end_stroke();
        self.history.undo(|stroke| swap(&mut self.canvas, stroke, &mut self.changed))
    }

    /// Tells whether there was a stroke to redo.
    pub(crate) fn redo(&mut self) -> bool {
        self.end_stroke();
        self.history.redo(|stroke| swap(&mut self.canvas, stroke, &mut self.changed))
    }

    /// Puts what was opened on a canvas.
    fn place(&mut self, sprite: Sprite, origin: Point, mut canvas: Grid) {
        let first = sprite.frame(0);
        let area = Rect::at(origin, sprite.size());
        canvas.shade(area, |at, blank| first.get(at - origin).unwrap_or(blank));
        (self.canvas, self.opened, self.file_origin) = (canvas, Some((sprite, origin)), origin);
    }

    /// The ink, and the margins of a sprite that was opened.
    fn area(&self) -> Rect {
        let mut area =
            self.opened.as_ref().map(|(sprite, origin)| Rect::at(*origin, sprite.size()));
        for (row, y) in self.canvas.rows().zip(0..) {
            let is_inked = |cell: &Cell| !cell.is_transparent();
            if let (Some(left), Some(right)) =
                (row.iter().position(is_inked), row.iter().rposition(is_inked))
            {
                let ink = Rect::new(left as i32, y, (right - left + 1) as i32, 1);
                area = Some(area.map_or(ink, |area| union(area, ink)));
            }
        }
        area.unwrap_or(Rect::new(0, 0, 1, 1))
    }

    /// The ink, cropped. A sprite that was opened keeps its margins, anchor and other frames.
    fn to_sprite(&self) -> Result<Sprite, SizeError> {
        let area = self.area();
        let cut = |grid: &Grid, from: Point| {
            let cells = area.points().map(|at| grid.get(at - from).unwrap_or_default());
            Grid::from_cells(area.size(), cells.collect())
        };
        let first = cut(&self.canvas, Point::ZERO)?;
        let Some((sprite, origin)) = &self.opened else { return Ok(Sprite::new(first)) };
        let count = sprite.frames().len();
        let cells = area.size().area().saturating_mul(count);
        if cells > glyphic::limits::CELLS {
            return Err(SizeError::Cells(cells));
        }
        let later = sprite.frames().skip(1).map(|frame| cut(frame, *origin));
        let frames: Result<Vec<_>, _> = [Ok(first)].into_iter().chain(later).collect();
        let millis: Vec<_> = (0..count).map(|index| sprite.frame_millis(index)).collect();
        let anchor = sprite.anchor() + (*origin - area.origin());
        Ok(Sprite::from_frames(frames?)?.with_frame_millis(millis).with_anchor(anchor))
    }
}

impl Content for Drawing {
    fn read(&mut self, file: &[u8]) -> Result {
        if file.is_empty() {
            *self = Self::blank(self.view)?;
            return Ok(());
        }
        let sprite = art::sprite::read(file)?;
        let size = sprite.size();
        let middle = Rect::from(self.view).centered(size);
        let origin = Point::new(middle.x.max(0), middle.y.max(0));
        let needed = Size::new(origin.x + size.width, origin.y + size.height);
        let roomy = (needed.width.max(LEAST_SIZE.width), needed.height.max(LEAST_SIZE.height));
        let canvas = Grid::new(roomy).or_else(|_| Grid::new(needed))?;

        // Every frame grows with the one that is painted.
        let is_small = size.area() <= MOST_CELLS_KEPT_WHOLE
            && sprite.frames().len() == 1
            && canvas.size() == LEAST_SIZE;
        *self = Self::on(Grid::default(), self.view);
        (self.source, self.changed) = (file.into(), (!is_small).then(Vec::new));
        self.place(sprite, origin, canvas);
        Ok(())
    }

    fn write(&self) -> Result<Vec<u8>> {
        Ok(art::sprite::rewrite(&self.source, &self.to_sprite()?).into())
    }

    fn saved(&mut self) {
        self.end_stroke();
        self.history.set_saved(true);
        self.take_changes();
        self.file_origin = self.area().origin();
    }

    fn is_unchanged(&self) -> bool {
        !self.is_mid_stroke() && self.history.is_saved()
    }

    fn take_changes(&mut self) -> Option<Vec<u8>> {
        let changed = self.changed.as_mut()?.drain(..);
        let cells = changed.filter_map(|at| Some((at, self.canvas.get(at)?))).collect();
        Some(Changes { origin: self.file_origin, canvas: self.canvas.size(), cells }.to_bytes())
    }

    fn apply_changes(&mut self, changes: &[u8]) -> Result {
        let changes = Changes::from_bytes(changes).ok_or_else(|| Error::new("it is damaged"))?;
        // It was painted on another screen, or after a save.
        if (changes.origin, changes.canvas) != (self.file_origin, self.canvas.size()) {
            let canvas = Grid::new(changes.canvas)?;
            if !canvas.bounds().contains(changes.origin) {
                return Err(Error::new("it is damaged"));
            }
            if let Some((sprite, _)) = self.opened.take() {
                self.place(sprite, changes.origin, canvas);
            }
        }
        for (at, cell) in changes.cells {
            self.canvas.set(at, cell);
        }
        self.changed = Some(Vec::new());
        Ok(())
    }
}

fn swap(canvas: &mut Grid, stroke: &mut Stroke, changed: &mut Option<Vec<Point>>) {
    for (at, cell) in stroke.iter_mut() {
        let replaced = canvas.get(*at).unwrap_or_default();
        canvas.set(*at, std::mem::replace(cell, replaced));
    }
    if let Some(changed) = changed {
        changed.extend(stroke.iter().map(|&(at, _)| at));
    }
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
