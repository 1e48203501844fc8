//! The things that can be found.

use glyphic::Dice;
use glyphic::prelude::*;
use glyphic::ui::colored;
use serde::{Deserialize, Serialize};
use std::fmt;

/// From the worst to the best: the damage of each weapon, and the most that each armour stops.
pub(crate) const WEAPONS: [(&str, Dice); 4] = [
    ("dagger", Dice::new(1, 4).plus(1)),
    ("short sword", Dice::new(2, 4)),
    ("war axe", Dice::new(2, 6)),
    ("runeblade", Dice::new(3, 5)),
];
pub(crate) const ARMORS: [(&str, i32); 4] =
    [("cloak", 0), ("leather coat", 2), ("mail shirt", 3), ("breastplate", 4)];

/// Something to pick up. The first six go in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Item {
    /// Heals.
    Potion,
    /// Is thrown, and can be picked up again.
    Knife,
    /// Is thrown, and burns all around.
    Firebomb,
    /// Is thrown, and freezes all around.
    Frost,
    /// Takes the hero to a tile in view.
    Blink,
    /// Shows the floor.
    Chart,
    /// This many coins.
    Gold(u32),
    /// A weapon of this rank.
    Weapon(usize),
    /// Armour of this rank.
    Armor(usize),
    /// What the hero came for.
    Crown,
}

impl Item {
    pub(crate) fn is_aimed(self) -> bool {
        matches!(self, Self::Knife | Self::Firebomb | Self::Frost | Self::Blink)
    }

    pub(crate) fn color(self) -> Color {
        Color::hex(match self {
            Self::Potion => 0xFF6080,
            Self::Knife | Self::Armor(_) => 0xC8D8E8,
            Self::Firebomb => 0xFF9830,
            Self::Frost => 0x90E0FF,
            Self::Blink => 0xD090FF,
            Self::Chart => 0xE8D8A0,
            Self::Weapon(_) => 0x90FFD0,
            Self::Gold(_) | Self::Crown => 0xFFD840,
        })
    }

    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Potion => "heals half your health",
            Self::Knife => "can be picked up again",
            Self::Firebomb => "burns all beside it",
            Self::Frost => "freezes monsters near it",
            Self::Blink => "takes you where you aim",
            Self::Chart => "shows this whole floor",
            Self::Gold(_) => "adds to your score",
            Self::Weapon(_) => "hits harder",
            Self::Armor(_) => "softens blows",
            Self::Crown => "ends the curse",
        }
    }
}

/// Its name, in its colour.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match *self {
            Self::Potion => "healing potion",
            Self::Knife => "throwing knife",
            Self::Firebomb => "firebomb",
            Self::Frost => "frost flask",
            Self::Blink => "blink stone",
            Self::Chart => "sexton's chart",
            Self::Gold(_) => "gold",
            Self::Weapon(rank) => WEAPONS.get(rank).map_or("weapon", |weapon| weapon.0),
            Self::Armor(rank) => ARMORS.get(rank).map_or("armour", |armor| armor.0),
            Self::Crown => "crown",
        };
        write!(f, "{}", colored(name, self.color()))
    }
}
