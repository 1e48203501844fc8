//! The field and the cycles on it, for one round.

use glyphic::map::Map;
use glyphic::prelude::*;
use std::collections::VecDeque;

pub(crate) const SEATS: usize = 8;
/// In squares, of which a cell holds two.
pub(crate) const FIELD: Size = Size::new(62, 40);
/// No two face each other, so nobody is hit head-on before they have found themselves.
const STARTS: [(Point, Point); SEATS] = [
    (Point::new(6, 14), Point::RIGHT),
    (Point::new(55, 25), Point::LEFT),
    (Point::new(6, 34), Point::RIGHT),
    (Point::new(55, 5), Point::LEFT),
    (Point::new(6, 4), Point::RIGHT),
    (Point::new(55, 35), Point::LEFT),
    (Point::new(6, 24), Point::RIGHT),
    (Point::new(55, 15), Point::LEFT),
];
/// Two quick turns make a U-turn, and more would feel like lag.
const MOST_WAITING_TURNS: usize = 2;
/// The steps for which a wreck's trail still stands.
pub(crate) const FADE_STEPS: u32 = 12;

pub(crate) struct Arena {
    /// The seat whose trail is on each square.
    pub(crate) trails: Map<Option<usize>>,
    pub(crate) cycles: [Cycle; SEATS],
    pub(crate) steps: u32,
}

pub(crate) struct Cycle {
    /// From the start to the head.
    pub(crate) trail: Vec<Point>,
    pub(crate) heading: Point,
    turns: VecDeque<Point>,
    /// The step at which it crashed.
    pub(crate) crashed_at: Option<u32>,
}

impl Cycle {
    pub(crate) fn head(&self) -> Point {
        self.trail[self.trail.len() - 1]
    }

    pub(crate) fn is_riding(&self) -> bool {
        self.crashed_at.is_none()
    }

    /// Where it will be going once its waiting turns are made.
    pub(crate) fn last_heading(&self) -> Point {
        self.turns.back().copied().unwrap_or(self.heading)
    }

    /// Tells whether that is a turn that it can make.
    pub(crate) fn steer(&mut self, way: Point) -> bool {
        let last = self.last_heading();
        let can_turn = way != last && way != -last && self.turns.len() < MOST_WAITING_TURNS;
        if can_turn {
            self.turns.push_back(way);
        }
        can_turn
    }
}

pub(crate) fn left_of(way: Point) -> Point {
    Point::new(way.y, -way.x)
}

impl Arena {
    pub(crate) fn new() -> Self {
        let mut trails = Map::filled(FIELD, None).expect("a field within the limits");
        for (seat, (start, _)) in STARTS.into_iter().enumerate() {
            trails[start] = Some(seat);
        }
        let cycles = STARTS.map(|(start, heading)| Cycle {
            trail: vec![start],
            heading,
            turns: VecDeque::new(),
            crashed_at: None,
        });
        Self { trails, cycles, steps: 0 }
    }

    pub(crate) fn is_free(&self, square: Point) -> bool {
        self.trails.get(square) == Some(&None)
    }

    pub(crate) fn riding(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|&seat| self.cycles[seat].is_riding())
    }

    /// Moves every cycle by a square at once, and gives the seats of those that crashed.
    pub(crate) fn step(&mut self) -> Vec<usize> {
        self.steps += 1;
        self.clear_wrecks();

        let mut moves = Vec::new();
        for (seat, cycle) in self.cycles.iter_mut().enumerate() {
            if cycle.is_riding() {
                cycle.heading = cycle.turns.pop_front().unwrap_or(cycle.heading);
                moves.push((seat, cycle.head() + cycle.heading));
            }
        }

        let mut crashed = Vec::new();
        for &(seat, square) in &moves {
            let is_contested = moves.iter().any(|other| other.0 != seat && other.1 == square);
            if is_contested || !self.is_free(square) {
                self.cycles[seat].crashed_at = Some(self.steps);
                crashed.push(seat);
            } else {
                self.trails[square] = Some(seat);
                self.cycles[seat].trail.push(square);
            }
        }
        crashed
    }

    fn clear_wrecks(&mut self) {
        for cycle in &self.cycles {
            if cycle.crashed_at.is_some_and(|step| step + FADE_STEPS == self.steps) {
                for &square in &cycle.trail {
                    self.trails[square] = None;
                }
            }
        }
    }
}
