//! Draws a world. The land is painted in dots, two to a cell, and glyphs add the fine things.

pub(crate) mod art;
mod ground;
mod sky;

use crate::creatures::Species;
use crate::world::World;
use glyphic::Particles;
use glyphic::map::{Camera2d, Viewport};
use glyphic::prelude::*;
use sky::Sky;

/// A tile's side in dots, and its size in cells.
const TILE: i32 = 4;
pub(crate) const TILE_CELLS: Vec2 = vec2(4.0, 2.0);
/// The tiles that a tall screen may show over and under a level.
const HEADROOM: i32 = 1000;
const FOOTROOM: i32 = 3;
const FIREFLY: Color = Color::hex(0xE8FF70);
const FLAME: Color = Color::hex(0xFFC060);
const PORTAL: Color = Color::hex(0xA0FFE0);

/// Light in the air around a position, out to a radius in tiles.
struct Glow {
    at: Vec2,
    radius: f32,
    color: Color,
}

pub(crate) fn camera(world: &World) -> Camera2d {
    let Size { width, height } = world.map.size();
    let bounds = Rect::new(0, -HEADROOM, width, HEADROOM + height + FOOTROOM);
    Camera2d::new().with_tile_size((TILE, TILE / 2)).with_bounds(bounds)
}

pub(crate) fn draw(frame: &mut Frame, world: &World, view: &Viewport, particles: &Particles) {
    let time = world.ticks as f32 * DT;
    if frame.colors() <= ColorDepth::Ansi16 {
        ground::draw_plainly(frame, world, view);
    } else {
        draw_land(frame, world, view, time);
        ground::draw_tufts(frame, world, view, time);
        draw_motes(frame, world, view, time);
    }
    draw_things(frame, world, view);
    draw_creatures(frame, world, view);
    for &at in &world.fireflies {
        draw_firefly(frame, view, hover(at, time), time);
    }
    particles.draw(frame, view.to_screen(Vec2::ZERO));
    draw_frog(frame, world, view);
}

/// The family jumps for joy, under all the fireflies that came home.
pub(crate) fn draw_welcome(frame: &mut Frame, view: &Viewport, family: [Vec2; 3], flies: usize) {
    let time = frame.time();
    for (index, seat) in family.into_iter().enumerate() {
        let height = math::sin(5.0 * time + 2.0 * index as f32).max(0.0);
        let pose = if height > 0.0 { art::FROGLET_LEAPING } else { art::FROGLET };
        art::stamp(frame, view, pose, seat - vec2(0.0, height), index > 0);
    }

    for index in 0..flies.min(100) {
        let (angle, radius) = (0.6 * time + 2.4 * index as f32, 2.0 + 0.2 * index as f32);
        let around = vec2(math::cos(angle), 0.25 * math::sin(angle)) * radius;
        draw_firefly(frame, view, family[1] + around - vec2(1.0, 2.6), time);
    }
}

fn draw_land(frame: &mut Frame, world: &World, view: &Viewport, time: f32) {
    let origin = Point::from(view.to_screen(Vec2::ZERO) * vec2(1.0, 2.0));
    let (glows, sky) = (glows(world, view, time), Sky::new(world, frame.size(), origin, time));

    for x in 0..frame.width() {
        let column = sky.column(x);
        let color = |y: i32| {
            let dot = Point::new(x, y) - origin;
            let color = ground::color(world, dot, time, |world_y| column.color(world_y + origin.y));
            glowing(color, dot.center() / TILE as f32, &glows)
        };

        for row in 0..frame.height() {
            frame.put((x, row), Cell::from_halves(color(2 * row), color(2 * row + 1)));
            if world.tile(view.to_world((x, row)).into()) == '.' {
                frame.put((x, row), column.star(row));
            }
        }
    }
}

fn glows(world: &World, view: &Viewport, time: f32) -> Vec<Glow> {
    let mut glows = Vec::new();
    for &at in &world.fireflies {
        glows.push(Glow { at: hover(at, time), radius: 1.3, color: FIREFLY });
    }
    for &(at, _) in world.lanterns.iter().filter(|(_, is_lit)| *is_lit) {
        let radius = 3.6 + 0.15 * math::sin(9.0 * time);
        glows.push(Glow { at: (at + Point::UP).center(), radius, color: FLAME });
    }
    if let Some(gate) = world.gate {
        let radius = 3.5 + 0.4 * math::sin(2.0 * time);
        glows.push(Glow { at: gate.center() - vec2(0.0, 0.5), radius, color: PORTAL });
    }

    glows.retain(|glow| view.tiles().inset(-4, -4).contains(glow.at));
    glows
}

fn glowing(mut color: Color, at: Vec2, glows: &[Glow]) -> Color {
    for glow in glows {
        let nearness = 1.0 - glow.at.distance_squared(at) / (glow.radius * glow.radius);
        if nearness > 0.0 {
            color = color.mix(glow.color, 0.42 * nearness * nearness * nearness);
        }
    }
    color
}

fn hover(home: Point, time: f32) -> Vec2 {
    let phase = time * 2.0 + home.x as f32;
    home.center() + vec2(math::sin(phase), math::sin(phase * 1.7)) * 0.2
}

fn draw_firefly(frame: &mut Frame, view: &Viewport, at: Vec2, time: f32) {
    let cell = Point::from(view.to_screen(at));
    let wings = if math::sin(18.0 * time + at.x) > 0.0 { ['`', '´'] } else { ['-', '-'] };
    frame.put(cell + Point::LEFT, (wings[0], Color::WHITE));
    frame.put(cell + Point::RIGHT, (wings[1], Color::WHITE));
    frame.put(cell, ('●', FIREFLY));
}

/// Seeds, leaves, spores or snow.
fn draw_motes(frame: &mut Frame, world: &World, view: &Viewport, time: f32) {
    const CELLS_TO_A_MOTE: usize = 110;
    let (glyph, color, wind) = world.land.motes;
    let screen = vec2(frame.width() as f32, frame.height() as f32);

    for index in 0..(frame.size().area() / CELLS_TO_A_MOTE) as i32 {
        let [x, y, pace] = [1, 2, 3].map(|salt| chance(index, salt));
        let sway = vec2(2.0 * math::sin(time + 9.0 * x), 0.0);
        let drift = wind * time * (0.5 + pace) + sway + view.to_screen(Vec2::ZERO);
        let at = Point::from((vec2(x, y) * screen + drift).rem_euclid(screen));
        put_in_the_open(frame, at, glyph, color, 0.4 + 0.5 * pace);
    }
}

/// A glyph would wipe out the edge in a cell of two unlike dots, so there it is left out.
fn put_in_the_open(frame: &mut Frame, at: Point, glyph: char, color: Color, strength: f32) {
    const UNLIKE: u8 = 14;
    let Some(cell) = frame.get(at) else { return };
    if cell.fg().luma().abs_diff(cell.bg().luma()) < UNLIKE {
        frame.put(at, (glyph, cell.bg().mix(color, strength)));
    }
}

fn draw_things(frame: &mut Frame, world: &World, view: &Viewport) {
    let foot = |tile: Point| tile.center() + vec2(0.0, 0.5);
    for at in view.tiles().inset(-1, -1).points().filter(|&at| world.map.is(at, 'M')) {
        let is_pressed =
            world.frog.feet().distance(foot(at)) < 2.5 && world.frog.velocity.y < -20.0;
        let picture = if is_pressed { art::MUSHROOM_PRESSED } else { art::MUSHROOM };
        art::stamp(frame, view, picture, foot(at), false);
    }
    for &(at, is_lit) in &world.lanterns {
        let picture = if is_lit { art::LANTERN_LIT } else { art::LANTERN };
        art::stamp(frame, view, picture, foot(at), false);
    }
    if let Some(gate) = world.gate {
        art::stamp(frame, view, art::GATE, foot(gate), false);
    }
    for log in &world.logs {
        art::stamp(frame, view, art::LOG, log.feet(), false);
    }
}

fn draw_creatures(frame: &mut Frame, world: &World, view: &Viewport) {
    let beat = (world.ticks / 8 % 2) as usize;
    for creature in &world.creatures {
        let body = &creature.body;
        let picture = match creature.species {
            Species::Beetle => art::BEETLE[beat],
            Species::Hedgehog => art::HEDGEHOG[beat],
            Species::Wasp => art::WASP[(world.ticks / 3 % 2) as usize],
            Species::Pike => art::PIKE[usize::from(body.velocity.y > 0.0)],
        };
        art::stamp(frame, view, picture, body.feet(), body.velocity.x < 0.0);
    }
}

fn draw_frog(frame: &mut Frame, world: &World, view: &Viewport) {
    const BLINK_EVERY: u32 = 200;
    if world.is_tumbling() || world.has_arrived() {
        return;
    }

    let frog = &world.frog;
    let is_mid_hop = frog.velocity.x.abs() > 1.0 && world.ticks % 14 < 7;
    let picture = if !frog.touching().bottom && frog.velocity.y > 0.0 {
        art::FROG_FALLING
    } else if !frog.touching().bottom || is_mid_hop {
        art::FROG_LEAPING
    } else if world.ticks % BLINK_EVERY > BLINK_EVERY - 8 {
        art::FROG_BLINKING
    } else {
        art::FROG
    };
    art::stamp(frame, view, picture, frog.feet(), world.faces_left);
}

/// A number from 0 to 1 that is always the same for a pair.
fn chance(x: i32, y: i32) -> f32 {
    math::hash(x, y) as f32 / u32::MAX as f32
}
