//! What moves by itself: creatures and floating logs.

use glyphic::map::{Block, Body, Map};
use glyphic::prelude::*;

/// Tiles a second.
const WALK_SPEED: f32 = 1.8;
/// The ticks of a round trip.
const LOG_TICKS: u32 = 360;
const WASP_TICKS: u32 = 180;
const PIKE_TICKS: u32 = 180;
/// How far these go from home, in tiles.
const WASP_RANGE: f32 = 1.6;
const PIKE_HEIGHT: f32 = 4.5;
/// The share of its round that a pike spends in the air.
const PIKE_LEAP: f32 = 0.42;
const LOG_SIZE: Vec2 = vec2(3.0, 0.5);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Species {
    Beetle,
    Hedgehog,
    Wasp,
    Pike,
}

impl Species {
    pub(crate) const LETTERS: [(char, Self); 4] =
        [('b', Self::Beetle), ('h', Self::Hedgehog), ('w', Self::Wasp), ('p', Self::Pike)];

    /// Whether it can be jumped on.
    pub(crate) fn is_soft(self) -> bool {
        matches!(self, Self::Beetle | Self::Wasp)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Creature {
    pub(crate) species: Species,
    pub(crate) body: Body,
    home: Vec2,
}

impl Creature {
    pub(crate) fn new(species: Species, home: Point) -> Self {
        let mut body = Body::standing(home, (0.8, 0.7));
        body.velocity.x = -WALK_SPEED;
        Self { species, body, home: body.position }
    }

    pub(crate) fn update(&mut self, map: &Map, ticks: u32) {
        // Neighbours are out of step with each other.
        let ticks = ticks + 23 * self.home.x as u32;
        match self.species {
            Species::Beetle | Species::Hedgehog => self.walk(map),
            Species::Wasp => {
                let swing = 2.0 * there_and_back(ticks, WASP_TICKS) - 1.0;
                self.body.position.y = self.home.y + WASP_RANGE * swing;
            }
            Species::Pike => {
                let leap = (share(ticks, PIKE_TICKS) / PIKE_LEAP).min(1.0);
                self.body.position.y = self.home.y - PIKE_HEIGHT * 4.0 * leap * (1.0 - leap);
                // Only for the picture, which shows it head first.
                self.body.velocity.y = if leap < 1.0 { leap - 0.5 } else { -1.0 };
            }
        }
    }

    /// Turns back at an edge or at anything in its way, so a lantern is a safe place.
    fn walk(&mut self, map: &Map) {
        let ahead =
            Point::from(self.body.center() + vec2(self.body.velocity.x.signum() / 2.0, 0.0));
        let has_floor = matches!(map.get(ahead + Point::DOWN), Some('#' | '='));
        if !map.is(ahead, '.') || !has_floor {
            self.body.velocity.x *= -1.0;
        }
        self.body.step(|_| Block::Open);
    }
}

/// The two ends of a log's way.
#[derive(Clone, Copy)]
pub(crate) struct Log {
    from: Vec2,
    to: Vec2,
}

impl Log {
    /// A log starts on each `o`, and goes along the `-` or `|` that lead from it.
    pub(crate) fn find_all(map: &Map) -> Vec<Self> {
        let ways = [(Point::LEFT, '-'), (Point::RIGHT, '-'), (Point::UP, '|'), (Point::DOWN, '|')];
        let corner = |tile: Point| Vec2::from(tile) + vec2(0.5 - LOG_SIZE.x / 2.0, 0.0);
        let follow = |start: Point| {
            let mut end = start;
            for (step, mark) in ways {
                while map.is(end + step, mark) && (end - start).signum() != -step {
                    end += step;
                }
            }
            Self { from: corner(start), to: corner(end) }
        };
        map.find('o').map(follow).collect()
    }

    pub(crate) fn body(&self) -> Body {
        Body::new(self.from, LOG_SIZE)
    }

    pub(crate) fn carry(&self, log: &mut Body, ticks: u32) {
        let goal = self.from.lerp(self.to, there_and_back(ticks, LOG_TICKS));
        log.velocity = (goal - log.position) / DT;
        log.step(|_| Block::Open);
    }
}

fn share(ticks: u32, round: u32) -> f32 {
    (ticks % round) as f32 / round as f32
}

/// From 0 to 1 and back, slowing at the ends.
fn there_and_back(ticks: u32, round: u32) -> f32 {
    0.5 - 0.5 * math::cos(math::TAU * share(ticks, round))
}
