//! The tiles, dot by dot. Places are dots of the world.

use super::{TILE, chance, put_in_the_open};
use crate::world::World;
use glyphic::map::Viewport;
use glyphic::prelude::*;

const BARK: Color = Color::hex(0x986038);
const THORN: Color = Color::hex(0xF04868);
const STONE: Color = Color::hex(0xC8B098);
const THORNS: [&[u8]; 4] = [b"....", b".t..", b".t.t", b"ssss"];

/// The colour of a dot. `backdrop` gives what is behind any dot of its column.
pub(super) fn color(
    world: &World,
    dot: Point,
    time: f32,
    backdrop: impl Fn(i32) -> Color,
) -> Color {
    let tile = Point::new(dot.x.div_euclid(TILE), dot.y.div_euclid(TILE));
    let within = dot - tile * TILE;
    let color = match world.tile(tile) {
        '#' => earth(world, tile, within),
        '=' => branch(world, dot, within),
        '%' => cracked_stone(dot, within, world.wear(tile)),
        '^' => match THORNS[within.y as usize][within.x as usize] {
            b't' => THORN,
            b's' => THORN.scaled(0.5),
            _ => Color::TRANSPARENT,
        },
        '~' => water(world, dot, time, &backdrop),
        _ => Color::TRANSPARENT,
    };
    if color.is_transparent() { backdrop(dot.y) } else { color }
}

fn earth(world: &World, tile: Point, within: Point) -> Color {
    let (land, dot) = (world.land, tile * TILE + within);
    let is_open = |step: Point| !matches!(world.tile(tile + step), '#' | '~');
    let is_side =
        (within.x == 0 && is_open(Point::LEFT)) || (within.x == TILE - 1 && is_open(Point::RIGHT));

    if is_open(Point::UP) {
        let turf = 1 + (math::hash(dot.x, tile.y) % 3).min(1) as i32 + i32::from(is_side);
        match within.y {
            0 => return land.grass.scaled(1.2),
            y if y < turf => return land.grass.scaled(0.75),
            y if y == turf => return land.soil.scaled(0.7),
            _ => {}
        }
    }
    if is_open(Point::DOWN) && within.y >= TILE - 2 {
        let is_gap = within.y == TILE - 1 && (is_side || chance(dot.x, dot.y) < 0.5);
        return if is_gap { Color::TRANSPARENT } else { land.soil.scaled(1.35) };
    }

    // Stones lie in staggered courses, and the earth darkens away from the air.
    let course = dot.y.div_euclid(2);
    let stone = chance((dot.x + 2 * course).div_euclid(3), course);
    let depth = (1..=3).take_while(|&tiles| !is_open(Point::UP * tiles)).count() as f32;
    let depth = (depth + within.y as f32 / TILE as f32).min(3.0);
    let grain = if stone > 0.86 { 1.3 } else { 0.92 + 0.12 * stone };
    land.soil.scaled(if is_side { 1.35 } else { grain * (1.1 - 0.17 * depth) })
}

fn branch(world: &World, dot: Point, within: Point) -> Color {
    match within.y {
        0 if chance(dot.x.div_euclid(2), dot.y) < 0.45 => world.land.grass.scaled(1.2),
        0 => BARK.scaled(1.25),
        1 => BARK.scaled(0.7),
        2 if chance(dot.x, dot.y) < 0.25 => world.land.grass.scaled(0.7),
        _ => Color::TRANSPARENT,
    }
}

/// It falls apart from below as it wears.
fn cracked_stone(dot: Point, within: Point, wear: f32) -> Color {
    let strength = 1.0 - within.y as f32 * 0.28 * (0.6 + chance(dot.x, dot.y));
    if wear >= strength || within.y == TILE - 1 {
        return Color::TRANSPARENT;
    }
    let is_crack = (within.x + within.y) % TILE == TILE - 1;
    STONE.scaled(if is_crack { 0.45 } else { 1.0 - 0.18 * within.y as f32 })
}

/// It mirrors the sky.
fn water(world: &World, dot: Point, time: f32, backdrop: impl Fn(i32) -> Color) -> Color {
    let surface = (world.map.height() - 2) * TILE;
    let depth = dot.y - surface;
    let wave = math::sin(0.45 * dot.x as f32 + 2.2 * time + 1.9 * depth as f32);
    if depth == 0 {
        return world.land.water.mix(world.land.sky[0], 0.5).mix(Color::WHITE, 0.22 + 0.15 * wave);
    }

    let mirrored = backdrop(surface - 3 * depth + (1.5 * wave) as i32);
    let water = world.land.water.scaled(1.15 - 0.03 * depth.min(20) as f32);
    water.mix(mirrored, 0.5 - 0.02 * depth as f32)
}

/// With 16 colours or none, glyphs on black have to tell it all.
pub(super) fn draw_plainly(frame: &mut Frame, world: &World, view: &Viewport) {
    for at in view.tiles().points() {
        let (drawing, color) = match world.tile(at) {
            '#' if world.tile(at + Point::UP) == '#' => ("▒▒▒▒\n▒▒▒▒", Color::BROWN),
            '#' => ("▓▓▓▓\n▒▒▒▒", Color::GREEN),
            '=' => ("════", Color::BROWN),
            '%' if world.wear(at) == 0.0 => ("▞▚▞▚", Color::LIGHT_GREY),
            '%' if world.wear(at) < 1.0 => ("░░░░", Color::LIGHT_GREY),
            '^' => ("\n▲▲▲▲", Color::LIGHT_RED),
            '~' => ("≈≈≈≈\n ~ ~", Color::LIGHT_BLUE),
            _ => continue,
        };
        frame.print(view.to_screen(at), drawing, color);
    }
}

/// Grass and flowers that sway.
pub(super) fn draw_tufts(frame: &mut Frame, world: &World, view: &Viewport, time: f32) {
    const PETALS: [Color; 3] = [Color::hex(0xFFE070), Color::hex(0xFF90B8), Color::hex(0xB8E0FF)];
    let is_turf = |at: Point| world.tile(at) == '#' && world.tile(at + Point::UP) == '.';

    for tile in view.tiles().points().filter(|&at| is_turf(at)) {
        for x in 0..TILE {
            let along = tile.x * TILE + x;
            let (luck, grass) = (math::hash(along, tile.y), world.land.grass.scaled(1.25));
            let is_bent = math::sin(1.6 * time + 0.2 * along as f32) > 0.6;
            let (glyph, color) = match luck % 16 {
                0 => ('♣', PETALS[(luck >> 8) as usize % PETALS.len()]),
                1 | 2 => (if is_bent { '/' } else { '│' }, grass),
                3..=6 => (if is_bent { ',' } else { '╷' }, grass),
                _ => continue,
            };
            put_in_the_open(frame, Point::from(view.to_screen(tile)) + (x, -1), glyph, color, 1.0);
        }
    }
}
