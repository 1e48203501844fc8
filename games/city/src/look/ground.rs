//! Paving, cobbles, grass and roads.

use super::Hour;
use crate::plan::{Axis, Surface, TILE};
use glyphic::prelude::*;
use glyphic::scene::raycast::Spot;

/// The metres from one road to the next, and from the map's edge to the middle of the first.
const BLOCK: f32 = 12.0 * TILE;
const ROAD_MIDDLE: f32 = 4.0 * TILE;
/// The side of the plaza's slabs.
const SLAB: f32 = TILE / 3.0;

const KERB_WIDTH: f32 = 0.3;
/// The metres of ground that a row may span where the kerb still has a colour of its own.
const KERB_SEEN_LENGTH: f32 = 1.2;

/// A blank cell of each kind of ground, in the colours of the hour.
pub(super) struct Paving {
    slabs: [Cell; 2],
    cobbles: Cell,
    grass: Cell,
    pavement: Cell,
    kerb: Cell,
    asphalt: Cell,
    white_line: Cell,
    yellow_line: Cell,
    stripe: Cell,
    is_road_black: bool,
    /// With no colours, the ground is rows of dots, which nothing else is made of.
    is_colored: bool,
}

impl Paving {
    pub(super) fn new(hour: Hour, colors: ColorDepth) -> Self {
        let plain = |fg: u32, bg: u32| Cell::new(' ', Color::hex(fg), Color::hex(bg));
        let stone = |fg: u32, bg: u32| match (hour.is_dark(), colors) {
            // The blue of the night turns this grey.
            (true, ColorDepth::Ansi16) => plain(0x404020, 0xFFF0A0),
            (true, _) => Cell::new(' ', Color::hex(bg).scaled(1.3), Color::hex(bg).scaled(0.6)),
            // A warm stone would come out as brown or red, like the walls.
            (false, ColorDepth::Ansi16) => plain(0x686060, 0xB0B8D0),
            (false, _) => plain(fg, bg),
        };

        // Plain black would pass for the sky.
        let is_road_black = hour.lamps_on() && colors == ColorDepth::Ansi16;

        Self {
            slabs: [stone(0x985830, 0xECC894), stone(0x985830, 0xE0B480)],
            cobbles: stone(0x604030, 0xC0A080),
            grass: plain(0xC0E868, 0x50983C),
            pavement: stone(0x806450, 0xCCB8A0),
            kerb: stone(0x60544C, 0xE8E0D0),
            asphalt: plain(0x9894A4, 0x585460),
            white_line: plain(0xFFFFFF, 0x585460),
            yellow_line: plain(0xFFD840, 0x585460),
            stripe: plain(0xB8B0A8, 0xF0E8D8).with_glyph('='),
            is_road_black,
            is_colored: colors > ColorDepth::None,
        }
    }

    #[inline]
    pub(super) fn cell(&self, surface: Surface, spot: &Spot) -> Cell {
        if !self.is_colored {
            return colorless(surface, spot);
        }

        let with = |cell: Cell, glyph: Option<char>| cell.with_glyph(glyph.unwrap_or(' '));
        let asphalt = || {
            if self.is_road_black {
                return Cell::new('░', Color::hex(0xFFF0A0), Color::BLACK);
            }
            with(self.asphalt, spot.scatter(0.4, &[".", ",", ":", ".", "", "`"]))
        };
        match surface {
            Surface::Plaza => {
                let slab = spot.position() * (1.0 / SLAB);
                let dark = (slab.x as i32 ^ slab.y as i32) & 1 == 1 && spot.length() < SLAB;
                let joint = spot.joints(SLAB);
                with(self.slabs[usize::from(dark)], if dark { joint.or(Some('.')) } else { joint })
            }
            Surface::Cobbles => {
                with(self.cobbles, spot.scatter(0.18, &["(_)", "(__)", "o", "(_)"]))
            }
            Surface::Grass => self.grass.with_glyph(
                spot.scatter(0.2, &["\\|/", "\"", "*", "w", "v", "\\/"]).unwrap_or(','),
            ),
            Surface::Pavement(x, y) => {
                // Far off, a kerb is thinner than a cell, and would come and go.
                if is_on_kerb([x, y], spot) && spot.length() < KERB_SEEN_LENGTH {
                    self.kerb
                } else {
                    with(self.pavement, spot.joints(TILE / 4.0))
                }
            }
            Surface::Road { axis, ring } => {
                let [across, along] = turned(axis, spot.position());
                let to_middle =
                    ROAD_MIDDLE - (across - ((across * (1.0 / BLOCK)) as i32) as f32 * BLOCK);
                match if axis == Axis::X {
                    spot.line_at_y(to_middle)
                } else {
                    spot.line_at_x(to_middle)
                } {
                    Some(glyph) if ring => self.yellow_line.with_glyph(glyph),
                    Some(glyph) if (along * 0.4) as i32 & 1 == 0 => {
                        self.white_line.with_glyph(glyph)
                    }
                    _ => asphalt(),
                }
            }
            Surface::Crossing(axis) => {
                if is_on_stripe(axis, spot) {
                    self.stripe
                } else {
                    self.asphalt
                }
            }
            Surface::Junction | Surface::Building(_) => asphalt(),
        }
    }
}

/// Even fills read as planes, where scattered marks would read as things.
fn colorless(surface: Surface, spot: &Spot) -> Cell {
    let glyph = match surface {
        Surface::Grass => '"',
        Surface::Pavement(..) => ':',
        Surface::Crossing(axis) if is_on_stripe(axis, spot) => '=',
        _ => '.',
    };
    Cell::new(glyph, Color::WHITE, Color::BLACK)
}

/// `sides` tells where the road is, along each axis.
#[inline]
fn is_on_kerb(sides: [i8; 2], spot: &Spot) -> bool {
    let is_past =
        |side: i8, within: f32| (within - TILE * 0.5) * f32::from(side) > TILE * 0.5 - KERB_WIDTH;
    is_past(sides[0], spot.within_tile().x) || is_past(sides[1], spot.within_tile().y)
}

#[inline]
fn is_on_stripe(axis: Axis, spot: &Spot) -> bool {
    let [across, along] = turned(axis, spot.within_tile());
    let is_painted = (across * (6.0 / TILE) + 0.5) as i32 & 1 == 1;
    is_painted && spot.length() < TILE && (0.4..TILE - 0.4).contains(&along)
}

/// A place as metres across a road and metres along it.
#[inline]
fn turned(axis: Axis, place: Vec2) -> [f32; 2] {
    if axis == Axis::X { [place.y, place.x] } else { [place.x, place.y] }
}
