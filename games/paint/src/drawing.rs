//! The lasting layer, with its undo history.

use glyphic::SizeError;
use glyphic::prelude::*;

/// Room for the largest screen.
const LEAST_SIZE: Size = Size::new(500, 200);

/// The cells that a stroke replaced. Swapping them back in undoes it, and again redoes it.
type Stroke = Vec<(Point, Cell)>;

pub(crate) struct Drawing {
    canvas: Grid,
    /// What was opened, and where its top left is on the canvas. Its first frame is the one painted.
    opened: Option<(Sprite, Point)>,
    stroke: Stroke,
    done: Vec<Stroke>,
    undone: Vec<Stroke>,
    /// How many strokes were done at the last save, if undoing or redoing can get back there.
    saved_at: Option<usize>,
}

impl Drawing {
    /// A blank drawing, or a sprite in the middle of a view of this size.
    pub(crate) fn new(sprite: Option<Sprite>, view: Size) -> Result<Self, SizeError> {
        let size = sprite.as_ref().map_or(Size::default(), Sprite::size);
        let middle = Rect::from(view).centered(size);
        let origin = Point::new(middle.x.max(0), middle.y.max(0));
        let needed = Size::new(origin.x + size.width, origin.y + size.height);
        let roomy = (needed.width.max(LEAST_SIZE.width), needed.height.max(LEAST_SIZE.height));
        let mut canvas = Grid::new(roomy).or_else(|_| Grid::new(needed))?;
        if let Some(sprite) = &sprite {
            let first = sprite.frame(0);
            canvas
                .shade(Rect::at(origin, size), |at, blank| first.get(at - origin).unwrap_or(blank));
        }
        let opened = sprite.map(|sprite| (sprite, origin));
        let (stroke, done, undone) = Default::default();
        Ok(Self { canvas, opened, stroke, done, undone, saved_at: Some(0) })
    }

    pub(crate) fn canvas(&self) -> &Grid {
        &self.canvas
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.stroke.is_empty() && self.saved_at == Some(self.done.len())
    }

    pub(crate) fn set_saved(&mut self, saved: bool) {
        self.end_stroke();
        self.saved_at = saved.then_some(self.done.len());
    }

    pub(crate) fn paint(&mut self, at: Point, cell: Cell) {
        if let Some(old) = self.canvas.get(at).filter(|&old| old != cell) {
            self.stroke.push((at, old));
            self.canvas.set(at, cell);
        }
    }

    pub(crate) fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.saved_at.take_if(|strokes| *strokes > self.done.len());
            self.undone.clear();
            self.done.push(std::mem::take(&mut self.stroke));
        }
    }

    /// Tells whether there was a stroke to undo.
    pub(crate) fn undo(&mut self) -> bool {
        self.end_stroke();
        swap_last(&mut self.canvas, &mut self.done, &mut self.undone)
    }

    /// Tells whether there was a stroke to redo.
    pub(crate) fn redo(&mut self) -> bool {
        self.end_stroke();
        swap_last(&mut self.canvas, &mut self.undone, &mut self.done)
    }

    /// The ink, cropped. A sprite that was opened keeps its margins, anchor and other frames.
    pub(crate) fn to_sprite(&self) -> Result<Sprite, SizeError> {
        let inked = |&at: &Point| self.canvas.get(at).is_some_and(|cell| !cell.is_transparent());
        let ink = self.canvas.bounds().points().filter(inked).map(|at| Rect::at(at, (1, 1)));
        let kept = self.opened.as_ref().map(|(sprite, origin)| Rect::at(*origin, sprite.size()));
        let area = ink.chain(kept).reduce(union).unwrap_or(Rect::new(0, 0, 1, 1));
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

fn swap_last(canvas: &mut Grid, from: &mut Vec<Stroke>, to: &mut Vec<Stroke>) -> bool {
    let Some(mut stroke) = from.pop() else { return false };
    stroke.reverse();
    for (at, cell) in &mut stroke {
        let replaced = canvas.get(*at).unwrap_or_default();
        canvas.set(*at, std::mem::replace(cell, replaced));
    }
    to.push(stroke);
    true
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
