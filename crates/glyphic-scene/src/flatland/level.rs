//! Walls, a start and a goal.

use super::{Segment, Viewer};
use crate::Metres;
use glyphic_core::math::Vec2;
use std::sync::Arc;

/// The most pieces that one move is cut into.
const MOST_STEPS: f32 = 256.0;

/// A world to walk in. [`parse`](Self::parse) reads a `.level` file, and printing writes one.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Level {
    pub(super) start: Vec2,
    /// As the file has it, so that saving never changes it.
    pub(super) degrees: f32,
    pub(super) goal: Option<Vec2>,
    pub(super) walls: Vec<Segment>,
    /// The text that it was read from, if that has comments to keep.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) commented_source: Option<Arc<str>>,
}

/// Comments make no difference.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.degrees, self.goal) == (other.start, other.degrees, other.goal)
            && self.walls == other.walls
    }
}

impl Level {
    /// The farthest from the origin that a file's coordinates may be.
    pub const REACH: Metres = Metres(100_000.0);

    /// A level with no walls and no goal, which starts at the origin.
    pub fn new() -> Self {
        Self::default()
    }

    /// The player's eye at the start.
    pub fn start(&self) -> Viewer {
        Viewer::new(self.start, self.degrees.to_radians())
    }

    /// Starts the player in this eye's place and at its angle, to a hundredth of a degree.
    pub fn set_start(&mut self, start: Viewer) {
        self.start = start.position;
        self.degrees = (start.angle.to_degrees() * 100.0).round() / 100.0;
    }

    /// The place to find.
    pub fn goal(&self) -> Option<Vec2> {
        self.goal
    }

    /// Moves or removes the goal.
    pub fn set_goal(&mut self, goal: Option<Vec2>) {
        self.goal = goal;
    }

    /// The walls.
    pub fn walls(&self) -> &[Segment] {
        &self.walls
    }

    /// The walls, to change.
    pub fn walls_mut(&mut self) -> &mut Vec<Segment> {
        &mut self.walls
    }

    /// The lowest and the highest corner of the box that holds the walls, the start and the goal.
    pub fn bounds(&self) -> [Vec2; 2] {
        let places = self.walls.iter().flat_map(Segment::ends).chain(self.goal);
        places.fold([self.start; 2], |[low, high], place| [low.min(place), high.max(place)])
    }

    /// Where a disc ends up when it moves by a vector and slides along the walls. It never passes
    /// through one, and moves at most 128 times its radius.
    pub fn slide(&self, from: Vec2, by: Vec2, radius: Metres) -> Vec2 {
        let (radius, mut position) = (radius.0.max(0.01), from);
        let by = by.clamp_length_max(radius * 0.5 * MOST_STEPS);
        let steps = (by.length() / (radius * 0.5)).ceil().clamp(0.0, MOST_STEPS);
        for _ in 0..steps as u32 {
            let wish = position + by / steps;
            let pushed = self.pushed_out(self.pushed_out(wish, radius), radius);
            // In a sharp corner, one wall's push can go through the other.
            if !pushed.is_finite() || self.blocks(position, pushed) {
                break;
            }
            position = pushed;
        }
        position
    }

    /// Whether a wall stands between two places.
    pub fn blocks(&self, from: Vec2, to: Vec2) -> bool {
        let sides = |[a, b]: [Vec2; 2], ends: [Vec2; 2]| ends.map(|end| (b - a).perp_dot(end - a));
        self.walls.iter().any(|wall| {
            let ([start, end], [a, b]) =
                (sides(wall.ends, [from, to]), sides([from, to], wall.ends));
            // One who starts on a wall may leave it.
            start != 0.0 && start * end <= 0.0 && a * b <= 0.0
        })
    }

    fn pushed_out(&self, center: Vec2, radius: f32) -> Vec2 {
        self.walls.iter().fold(center, |center, wall| {
            let away = center - wall.nearest(center);
            if away.length_squared() < radius * radius {
                center - away + away.normalize_or_zero() * radius
            } else {
                center
            }
        })
    }
}
