//! The part of the level that is on screen, and the cursor on it.

use crate::plan::Plan;
use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Segment};

/// The fewest and the most columns in a metre. Zooming goes by powers of two, so that the grid
/// falls on whole cells.
const SCALES: (f32, f32) = (1.0 / 64.0, 64.0);
const USUAL_SCALE: f32 = 4.0;
/// How near, in columns, a wall or its end must be for the cursor to catch it.
const CATCH: f32 = 1.5;
const PAN_STEP: Vec2 = vec2(8.0, 4.0);
const DRAG: Action = Action::new(&[Key::MouseMiddle, Key::MouseRight]);

pub(super) struct Sheet {
    /// In metres, before snapping.
    pub(super) cursor: Vec2,
    pub(super) snaps: bool,
    center: Vec2,
    scale: f32,
    pointer: Option<Point>,
}

/// The sheet lies between the title and the tools above, and a message and the hints below.
pub(super) fn area(screen: Size) -> Rect {
    Rect::from(screen).inset(0, 2)
}

impl Sheet {
    pub(super) fn new(ctx: &Context, level: &Level) -> Self {
        let cursor = level.start().position();
        let mut sheet =
            Self { cursor, snaps: true, center: cursor, scale: USUAL_SCALE, pointer: None };
        sheet.fit(ctx, level);
        sheet
    }

    pub(super) fn plan(&self, screen: Size, cell_aspect: f32) -> Plan {
        Plan::new(self.center, self.scale, area(screen).size(), cell_aspect)
    }

    /// Metres between the points of the grid.
    pub(super) fn grid(&self) -> f32 {
        (USUAL_SCALE / self.scale).min(1.0).max(2.0 / self.scale)
    }

    pub(super) fn fit(&mut self, ctx: &Context, level: &Level) {
        let [low, high] = level.bounds();
        let most = Plan::fitting([low, high], area(ctx.size()).size(), ctx.cell_aspect());
        self.scale = if level.walls().is_empty() { USUAL_SCALE } else { 2.0 * USUAL_SCALE };
        while self.scale > most && self.scale > SCALES.0 {
            self.scale /= 2.0;
        }
        self.center = rounded((low + high) * 0.5, 2.0 / self.scale);
    }

    /// Zooms about the cursor.
    pub(super) fn zoom(&mut self, factor: f32) {
        let scale = (self.scale * factor).clamp(SCALES.0, SCALES.1);
        let center = self.cursor + (self.center - self.cursor) * self.scale / scale;
        (self.center, self.scale) = (rounded(center, 2.0 / scale), scale);
    }

    /// Moves the cursor and the view, by pointer and by keys.
    pub(super) fn update(&mut self, ctx: &Context) {
        let (input, area) = (ctx.input(), area(ctx.size()));
        let cell = self.plan(ctx.size(), ctx.cell_aspect()).scale.recip();
        let steps = |keys: [Action; 4]| {
            let [left, right, up, down] = keys.map(|key| f32::from(input.repeated(key)));
            vec2(right - left, down - up)
        };
        let pan = steps([Key::J, Key::L, Key::I, Key::K].map(Action::from)) * PAN_STEP * cell;
        (self.center, self.cursor) = (self.center + pan, self.cursor + pan);
        if input.held(DRAG) && !input.pressed(DRAG) {
            self.center -= input.motion() * cell;
        }

        let plan = self.plan(ctx.size(), ctx.cell_aspect());
        let moved = std::mem::replace(&mut self.pointer, input.pointer()) != self.pointer;
        if let Some(at) = self.pointer.filter(|&at| area.contains(at))
            && (moved || input.pressed(Key::MouseLeft))
        {
            self.cursor = plan.to_world(Vec2::from(at - area.origin()) + 0.5);
        }
        let arrows = [
            (Action::LEFT, Key::A),
            (Action::RIGHT, Key::D),
            (Action::UP, Key::W),
            (Action::DOWN, Key::S),
        ];
        let step = steps(arrows.map(|(action, letter)| action.without(letter)));
        if step != Vec2::ZERO {
            self.cursor = if self.snaps {
                rounded(self.cursor, self.grid()) + step * self.grid()
            } else {
                self.cursor + step * cell
            };
            // The view follows a cursor that leaves it.
            let (at, last) = (
                plan.to_cells(self.cursor).floor(),
                vec2(area.width as f32, area.height as f32) - 1.0,
            );
            self.center += (at - at.min(last).max(Vec2::ZERO)) * cell;
        }
        (self.center, self.cursor) = (within_reach(self.center), within_reach(self.cursor));
        if input.wheel() != 0 {
            self.zoom(if input.wheel() < 0 { 2.0 } else { 0.5 });
        }
    }

    /// The place that a click means: a wall's end, a point of the grid or a whole centimetre.
    pub(super) fn snapped(&self, level: &Level) -> Vec2 {
        if !self.snaps {
            return (self.cursor * 100.0).round() / 100.0;
        }
        let end = self.caught(level.walls().iter().flat_map(Segment::ends), CATCH);
        end.map_or(within_reach(rounded(self.cursor, self.grid())), |(_, end)| end)
    }

    /// The index of the wall under the cursor.
    pub(super) fn wall(&self, level: &Level) -> Option<usize> {
        let places = level.walls().iter().map(|wall| wall.nearest(self.cursor));
        self.caught(places, CATCH * 2.0).map(|(index, _)| index)
    }

    fn caught(&self, places: impl Iterator<Item = Vec2>, columns: f32) -> Option<(usize, Vec2)> {
        let distance = |place: &(usize, Vec2)| place.1.distance(self.cursor) * self.scale;
        let near = places.enumerate().filter(|place| distance(place) < columns);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

fn rounded(place: Vec2, step: f32) -> Vec2 {
    (place / step).round() * step
}

fn within_reach(place: Vec2) -> Vec2 {
    place.clamp(Vec2::splat(-Level::REACH.0), Vec2::splat(Level::REACH.0))
}
