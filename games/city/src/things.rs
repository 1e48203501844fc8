//! The kinds of thing that stand in the city, and the path of one that moves.

use glyphic::prelude::*;

/// What something is. The number picks its colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Person(u8),
    Car(u8),
    Bus(u8),
    Pigeon,
    FlyingPigeon,
    Palm,
    Tree(u8),
    Lamp,
    Bench,
    Stall(u8),
    Fountain,
}

impl Kind {
    /// The radius of the ground that it takes, in metres.
    pub(crate) fn radius(self) -> f32 {
        match self {
            Self::Fountain => 2.9,
            Self::Car(_) | Self::Bus(_) => 1.3,
            Self::Bench | Self::Stall(_) => 0.8,
            Self::Person(_) | Self::Palm | Self::Tree(_) => 0.3,
            Self::Lamp => 0.1,
            Self::Pigeon | Self::FlyingPigeon => 0.0,
        }
    }

    /// Whether a route must go around its tile.
    pub(crate) fn fills_its_tile(self) -> bool {
        matches!(self, Self::Fountain | Self::Bench | Self::Stall(_))
    }

    pub(crate) fn is_vehicle(self) -> bool {
        matches!(self, Self::Car(_) | Self::Bus(_))
    }
}

/// Someone or something that goes round and round a rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub(crate) kind: Kind,
    pub(crate) position: Vec2,
    pub(crate) heading: Vec2,
    /// Metres along the path, clockwise from its first corner.
    pub(crate) travelled: f32,
    path: [Vec2; 2],
    /// Negative for anticlockwise.
    pub(crate) speed: f32,
}

impl Mover {
    /// `start` is in laps.
    pub(crate) fn new(kind: Kind, path: [Vec2; 2], start: f32, speed: f32) -> Self {
        let mut mover =
            Self { kind, position: path[0], heading: Vec2::X, travelled: 0.0, path, speed };
        mover.advance(start.fract() * (path[1] - path[0]).element_sum() * 2.0);
        mover
    }

    pub(crate) fn advance(&mut self, metres: f32) {
        let ([low, high], size) = (self.path, self.path[1] - self.path[0]);
        let half = size.element_sum();
        self.travelled += metres;
        if !(0.0..half * 2.0).contains(&self.travelled) {
            self.travelled -= (half * 2.0).copysign(metres);
        }
        let (corner, sign, rest) = if self.travelled < half {
            (low, 1.0, self.travelled)
        } else {
            (high, -1.0, self.travelled - half)
        };
        self.position = corner + vec2(rest.min(size.x), (rest - size.x).max(0.0)) * sign;
        self.heading = if rest < size.x { Vec2::X } else { Vec2::Y } * sign * self.speed.signum();
    }

    /// Whether it should wait for something at a place.
    pub(crate) fn is_held_by(&self, place: Vec2, length: f32, width: f32) -> bool {
        let to = place - self.position;
        (0.1..length).contains(&to.dot(self.heading)) && to.perp_dot(self.heading).abs() < width
    }
}
