//! A level seen from above.

use glyphic::prelude::*;
use glyphic::scene::flatland::{Segment, Viewer};

pub(crate) const GOAL: Color = Color::hex(0xFFEE44);
pub(crate) const GROUND: Color = Color::hex(0x0B0E1A);

/// Maps metres to the cells of an area.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    center: Vec2,
    /// Where `center` lands: the middle of a cell.
    middle: Vec2,
    /// Columns and rows in a metre.
    pub(crate) scale: Vec2,
}

impl Plan {
    pub(crate) fn new(center: Vec2, columns_a_metre: f32, size: Size, cell_aspect: f32) -> Self {
        let scale = vec2(1.0, cell_aspect) * columns_a_metre;
        Self { center, middle: Vec2::from(size.center()) + 0.5, scale }
    }

    /// The most columns in a metre at which a box fits an area, with a margin.
    pub(crate) fn fitting([low, high]: [Vec2; 2], size: Size, cell_aspect: f32) -> f32 {
        let room = vec2(size.width as f32 - 4.0, (size.height as f32 - 2.0) / cell_aspect);
        (room.max(Vec2::ONE) / (high - low).max(Vec2::ONE)).min_element()
    }

    pub(crate) fn to_cells(self, place: Vec2) -> Vec2 {
        self.middle + (place - self.center) * self.scale
    }

    pub(crate) fn to_world(self, cells: Vec2) -> Vec2 {
        self.center + (cells - self.middle) / self.scale
    }

    pub(crate) fn wall(&self, frame: &mut Frame, wall: &Segment, dots: Dots) {
        let per_cell = vec2(dots.per_cell().width as f32, dots.per_cell().height as f32);
        // The middle of a cell is the border between two dots, which rounding must not decide.
        let [from, to] = wall.ends().map(|end| self.to_cells(end) * per_cell - 0.01);
        frame.canvas(dots).line(from, to, wall.color());
    }

    pub(crate) fn player(&self, frame: &mut Frame, viewer: Viewer) {
        let (at, ahead) = (self.to_cells(viewer.position()), viewer.forward());
        let arrow = if ahead.x.abs() >= ahead.y.abs() {
            if ahead.x > 0.0 { '►' } else { '◄' }
        } else {
            if ahead.y > 0.0 { '▼' } else { '▲' }
        };
        frame.put(at, (arrow, Color::WHITE, Color::hex(0xD02850)));
    }

    pub(crate) fn goal(&self, frame: &mut Frame, goal: Vec2) {
        let at = Point::from(self.to_cells(goal));
        frame.print(at - (1, 0), "(♦)", GOAL);
    }
}
