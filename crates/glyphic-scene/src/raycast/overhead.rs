//! The scene from above, with its rays.

use super::Scene;
use crate::Metres;
use crate::tiles::Tile;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Cell, Color, Draw, Frame, Point, Size};

const RAY: Color = Color::hex(0xFF_E070);

/// A map of a [`Scene`] from above, with the camera in its middle and +x to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overhead {
    center: Vec2,
    middle: Vec2,
    /// Columns and rows to a metre.
    scale: Vec2,
}

impl Overhead {
    /// The cell in which a position lies, for a marker.
    pub fn cell_at(&self, position: Vec2) -> Point {
        self.place(position).into()
    }

    /// The position that the middle of a cell shows.
    pub fn position_at(&self, cell: impl Into<Point>) -> Vec2 {
        self.center + (Vec2::from(cell.into()) + 0.5 - self.middle) / self.scale
    }

    fn place(&self, position: Vec2) -> Vec2 {
        self.middle + (position - self.center) * self.scale
    }
}

impl<M: Copy + PartialEq> Scene<'_, M> {
    /// Draws the map from above, at `column` metres to a column, with `legend` giving each tile's
    /// cell. Over it go the camera and the rays that [`draw`](Self::draw) casts for a frame of
    /// the size `view`, each as far as the first wall that hides the ground.
    pub fn draw_overhead(
        &self,
        frame: &mut Frame,
        view: Size,
        column: Metres,
        legend: impl Fn(&Tile<M>) -> Cell,
    ) -> Overhead {
        let (eye, area) = (self.camera.position(), frame.visible());
        let middle = Vec2::from(frame.size().center()) + 0.5;
        let scale = vec2(1.0, frame.cell_aspect()) / column.0;
        let overhead = Overhead { center: eye.truncate(), middle, scale };
        let lens = self.camera.projection(view, frame.cell_aspect());
        let columns = view.width.clamp(0, glyphic_core::limits::COLUMNS);
        let reach = (middle / scale).length().min(self.light.range);
        frame.with_scratch(|frame, Ends(ends): &mut Ends| {
            ends.clear();
            ends.extend((0..columns).map(|x| {
                let ray = lens.ray(vec2(x as f32 + 0.5, 0.0)).truncate();
                let mut crossings = self.map.crossings(eye.truncate(), ray);
                let end = crossings.find(|hit| hit.enter > reach || hit.tile.height().0 >= eye.z);
                (ray, end.map_or(reach, |hit| hit.enter))
            }));
            // Ground that a ray passes over is lit; a few of the rays are drawn as lines.
            frame.shade(area, |at, _| {
                let position = overhead.position_at(at);
                let cell = self.map.get(self.map.tile_at(position)).map_or(Cell::BLANK, &legend);
                let seen = lens.project(position.extend(0.0)).is_some_and(|(place, depth)| {
                    place.x >= 0.0 && ends.get(place.x as usize).is_some_and(|end| depth < end.1)
                });
                let cell = cell.over(Cell::BLANK);
                if seen { cell.with_bg(cell.bg().mix(RAY, 0.3)) } else { cell }
            });
            let drawn = (area.width as usize / 10).clamp(2, 12);
            let sample =
                (0..=drawn).filter_map(|i| ends.get(i * ends.len().saturating_sub(1) / drawn));
            for &(ray, depth) in sample {
                let whole = ray * depth * scale;
                let steps = whole.abs().max_element().min(area.width.max(area.height) as f32);
                let step = whole / whole.abs().max_element();
                for i in 0..steps as i32 {
                    frame.put(middle + step * i as f32, ('·', RAY));
                }
            }
            for &(ray, depth) in ends.iter().filter(|end| end.1 < reach) {
                frame.put(overhead.cell_at(eye.truncate() + ray * depth), ('*', RAY));
            }
        });
        let ahead = self.camera.forward();
        let arrows = if ahead.x.abs() > ahead.y.abs() { ['<', '>'] } else { ['^', 'v'] };
        frame.put(middle, (arrows[usize::from(ahead.x + ahead.y > 0.0)], Color::WHITE, Color::RED));
        overhead
    }
}

/// Each column's ray, and the depth at which it ends.
#[derive(Default)]
struct Ends(Vec<(Vec2, f32)>);
