//! The temperatures that an element has.

use glyphic_core::{Point, Rect};

pub(super) enum Warmth {
    None,
    Fixed { temperature: f32, flow: f32 },
    Varying(Box<HeatMap>),
}

/// Temperatures by their place from the anchor, so that every display of an element shares them.
#[derive(Default)]
pub(super) struct HeatMap {
    pub(super) area: Rect,
    pub(super) temperatures: Vec<f32>,
}

impl HeatMap {
    pub(super) fn index(&self, offset: Point) -> Option<usize> {
        let Point { x, y } = offset - self.area.origin();
        self.area.contains(offset).then(|| (y * self.area.width + x) as usize)
    }

    pub(super) fn get(&self, offset: Point) -> f32 {
        self.index(offset).map_or(0.0, |index| self.temperatures[index])
    }
}
