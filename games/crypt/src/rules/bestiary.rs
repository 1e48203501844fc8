//! The kinds of monster.

use glyphic::Dice;
use glyphic::prelude::*;
use glyphic::ui::colored;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Species {
    Rat,
    Bat,
    Skeleton,
    Robber,
    Archer,
    Ghoul,
    Imp,
    Wraith,
    Lich,
}

#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) color: Color,
    pub(crate) health: i32,
    pub(crate) damage: Dice,
    /// The time that its turn takes. The hero's takes 10.
    pub(super) delay: u32,
    /// How far it shoots, if it does.
    pub(super) range: f32,
    /// Whether it runs when it is badly hurt.
    pub(super) is_timid: bool,
    pub(super) glows: bool,
    pub(super) experience: u32,
}

impl Kind {
    pub(super) fn glow(self) -> Option<(f32, Color)> {
        self.glows.then_some((2.5, self.color))
    }
}

const RAT: Kind = Kind {
    name: "rat",
    about: "It runs when it is hurt.",
    color: Color::hex(0xD8A878),
    health: 6,
    damage: Dice::new(1, 3),
    delay: 10,
    range: 0.0,
    is_timid: true,
    glows: false,
    experience: 2,
};
const SKELETON: Kind = Kind {
    name: "skeleton",
    about: "It knows no fear.",
    color: Color::hex(0xF0F0E0),
    health: 11,
    damage: Dice::new(1, 5),
    is_timid: false,
    experience: 3,
    ..RAT
};

impl Species {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Rat => RAT,
            Self::Skeleton => SKELETON,
            Self::Bat => Kind {
                name: "bat",
                about: "Quick, but it never flies straight.",
                color: Color::hex(0xC090F0),
                health: 4,
                delay: 6,
                ..RAT
            },
            Self::Robber => Kind {
                name: "grave robber",
                about: "It snatches a potion, and runs.",
                color: Color::hex(0xE8A0A0),
                health: 14,
                experience: 4,
                ..RAT
            },
            Self::Archer => Kind {
                name: "bone archer",
                about: "It shoots, and keeps its distance.",
                color: Color::hex(0xA0D0F0),
                health: 9,
                range: 6.0,
                experience: 4,
                ..SKELETON
            },
            Self::Ghoul => Kind {
                name: "ghoul",
                about: "Slow, and very strong.",
                color: Color::hex(0xA0D860),
                health: 26,
                damage: Dice::new(2, 6),
                delay: 15,
                experience: 7,
                ..SKELETON
            },
            Self::Imp => Kind {
                name: "imp",
                about: "It spits fire, and runs when it is hurt.",
                color: Color::hex(0xFF7040),
                health: 15,
                damage: Dice::new(2, 4),
                range: 5.0,
                glows: true,
                experience: 7,
                ..RAT
            },
            Self::Wraith => Kind {
                name: "wraith",
                about: "Faster than you.",
                color: Color::hex(0x70E8F0),
                health: 26,
                damage: Dice::new(2, 5),
                delay: 8,
                glows: true,
                experience: 10,
                ..SKELETON
            },
            Self::Lich => Kind {
                name: "lich",
                about: "It casts from afar, and raises the dead.",
                color: Color::hex(0xF060F0),
                health: 150,
                damage: Dice::new(2, 7),
                range: 7.0,
                glows: true,
                experience: 0,
                ..SKELETON
            },
        }
    }
}

/// Its name, in its colour.
impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", colored(self.kind().name, self.kind().color))
    }
}
