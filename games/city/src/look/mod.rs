//! What the city's materials look like.

mod cathedral;
mod facades;
mod ground;
mod sky;

pub(crate) use sky::Hour;

use crate::plan::{Building, Design, Surface};
use glyphic::prelude::*;
use glyphic::scene::raycast::{Materials, Spot, Wall};

/// The city's materials at one moment.
pub(crate) struct Look<'a> {
    pub(crate) buildings: &'a [Building],
    pub(crate) hour: Hour,
    pub(crate) time: f32,
    pub(crate) colors: ColorDepth,
    paving: ground::Paving,
}

impl<'a> Look<'a> {
    pub(crate) fn new(
        buildings: &'a [Building],
        hour: Hour,
        time: f32,
        colors: ColorDepth,
    ) -> Self {
        Self { buildings, hour, time, colors, paving: ground::Paving::new(hour, colors) }
    }
}

impl Materials<Surface> for Look<'_> {
    fn wall(&self, surface: Surface, wall: &mut Wall) {
        let Surface::Building(index) = surface else { return };
        let building = self.buildings[usize::from(index)];
        let mut facade = facades::Facade::new(wall, building, self);
        match building.design {
            Design::House => facade.house(),
            Design::Shop(name) => facade.shop(name),
            Design::Tower => facade.tower(),
            Design::BellTower => facade.bell_tower(),
            Design::CathedralFront => facade.cathedral_front(),
            Design::Nave => facade.nave(),
        }
    }

    #[inline]
    fn ground(&self, surface: Surface, spot: &Spot) -> Cell {
        self.paving.cell(surface, spot)
    }

    fn backdrop(&self, wall: &mut Wall) {
        sky::backdrop(wall, self);
    }
}

/// A colour with white mixed in.
#[inline(never)]
fn paler(color: Color, amount: f32) -> Color {
    color.mix(Color::WHITE, amount)
}
