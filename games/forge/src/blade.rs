//! The work done on the sword, and what it is worth.

use crate::drawings::Drawings;
use glyphic::prelude::*;
use glyphic::scene::stage::{Element, MAIN};
use std::ops::RangeInclusive;

/// In columns, from the point, which is the sword's anchor.
pub(crate) const LENGTH: i32 = 20;
/// Steel that is colder than this is dented by a blow, not shaped.
pub(crate) const WORKING_HEAT: f32 = 0.35;
/// The heats at which quenching gives the best temper: red to orange.
pub(crate) const QUENCHING_HEAT: RangeInclusive<f32> = 0.35..=0.7;
/// The blows that finish a column. Each has a frame in the blade's sprite.
const BLOWS: u8 = 3;
/// How many columns a blow shapes on each side of its middle.
const REACH: i32 = 5;

/// The blows that each column has had, and those that fell on cold steel.
#[derive(Clone, Debug, Default)]
pub(crate) struct Blade {
    blows: [u8; LENGTH as usize],
    dents: u32,
}

impl Blade {
    /// How much of the hammering is done, from 0 to 1.
    pub(crate) fn shape(&self) -> f32 {
        let done: f32 = self.blows.iter().copied().map(f32::from).sum();
        done / (f32::from(BLOWS) * LENGTH as f32)
    }

    /// Takes a blow on a column, and tells whether any of the steel under it was hot enough.
    pub(crate) fn strike<T>(&mut self, sword: &Element<T>, middle: i32) -> bool {
        let reached = (middle - REACH).max(0)..(middle + REACH + 1).min(LENGTH);
        let mut shaped = false;
        for column in reached.filter(|&column| column_heat(sword, column) >= WORKING_HEAT) {
            let blows = &mut self.blows[column as usize];
            *blows = BLOWS.min(*blows + 1);
            shaped = true;
        }
        self.dents += u32::from(!shaped);
        shaped
    }

    /// Gives the sword the displays of a blade in this state.
    pub(crate) fn show_on<T>(&self, sword: &mut Element<T>, art: &Drawings) {
        let with_blade = |mut grid: Grid| {
            grid.shade((0, 0, LENGTH, grid.height()), |at, under| {
                let frame = art.blade.frame(self.blows[at.x as usize].into());
                frame.get(at).filter(|cell| !cell.is_transparent()).unwrap_or(under)
            });
            Sprite::new(grid).with_anchor(art.blade.anchor())
        };
        sword.set_display("blade", with_blade(Grid::new(art.blade.size()).unwrap_or_default()));
        sword.set_display(MAIN, with_blade(art.hilt.frame(0).clone()));
        sword.set_display("focus", with_blade(art.hilt.frame(1).clone()));
    }

    /// The grade of this blade if it is quenched at `heat`.
    pub(crate) fn grade(&self, heat: f32) -> Grade {
        let miss = (heat - heat.clamp(*QUENCHING_HEAT.start(), *QUENCHING_HEAT.end())).abs();
        let percent = |share: f32| (share * 100.0 + 0.5) as u32;
        Grade { shape: percent(self.shape()), temper: percent(1.0 - miss * 4.0), dents: self.dents }
    }
}

/// The mean temperature along the blade.
pub(crate) fn heat<T>(sword: &Element<T>) -> f32 {
    (0..LENGTH).map(|column| column_heat(sword, column)).sum::<f32>() / LENGTH as f32
}

pub(crate) fn column_heat<T>(sword: &Element<T>, column: i32) -> f32 {
    sword.temperature_at(sword.position() + (column, 0)).unwrap_or(0.0)
}

/// The verdict on a quenched sword. Shape and temper are percentages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub(crate) shape: u32,
    pub(crate) temper: u32,
    pub(crate) dents: u32,
}

impl Grade {
    pub(crate) fn score(self) -> u32 {
        ((self.shape * 6 + self.temper * 4) / 10).saturating_sub(self.dents.saturating_mul(5))
    }

    pub(crate) fn title(self) -> &'static str {
        match self.score() {
            100.. => "A MASTERWORK",
            85.. => "A KNIGHT'S BLADE",
            70.. => "AN HONEST SWORD",
            50.. => "A BUTTER KNIFE",
            _ => "A FINE POKER",
        }
    }
}
