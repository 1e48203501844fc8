//! The meshes and the solids. x runs along the line, y to the right and z up.

use crate::track::{GAUGE, SECTION, TRACKS, track_offset};
use glyphic::Image;
use glyphic::math::{Affine3, PI};
use glyphic::prelude::*;

pub(crate) const TUNNEL_RADIUS: f32 = 8.5;
pub(crate) const GOLD: Color = Color::hex(0xFFE94A);
pub(crate) const RED: Color = Color::hex(0xFF3048);
/// Half the width, and the height, of the board of a barrier.
const BARRIER: Vec2 = vec2(1.35, 2.3);
const STEEL: Color = Color::hex(0x70F0FF);
const TIMBER: Color = Color::hex(0xA8603A);
const POLE: Color = Color::hex(0xC8B8F0);
const COAL: Color = Color::hex(0x585068);
/// Half the size of a wheel of the cart.
const WHEEL: Vec3 = vec3(0.25, 0.12, 0.25);
const LEAF: Color = Color::hex(0x40F090);

pub(crate) struct Shapes {
    pub(crate) track: Mesh,
    pub(crate) poles: Mesh,
    pub(crate) tunnel: Mesh,
    pub(crate) pine: Mesh,
    pub(crate) house: Mesh,
    pub(crate) water_tower: Mesh,
    pub(crate) gem: Solid,
    pub(crate) barrier: Solid,
    pub(crate) cart: Solid,
}

impl Shapes {
    pub(crate) fn new() -> Self {
        Self {
            track: (0..TRACKS)
                .map(|track| at((0.0, track_offset(track), 0.0), self::track()))
                .collect(),
            poles: pole(-6.8).with(pole(6.8)),
            tunnel: tunnel(),
            pine: pine(),
            house: house(),
            water_tower: water_tower(),
            gem: gem(),
            barrier: barrier(),
            cart: cart(),
        }
    }
}

fn at(place: impl Into<Vec3>, mesh: Mesh) -> Mesh {
    mesh.transformed(Affine3::from_translation(place.into()))
}

fn track() -> Mesh {
    let rails = [-GAUGE, GAUGE].map(|y| [(0.0, y / 2.0, 0.0), (SECTION, y / 2.0, 0.0)]);
    let sleepers = (0..4).map(|n| [-1.1, 1.1].map(|y| (n as f32 * SECTION / 4.0, y, -0.15)));
    Mesh::lines(rails).with_color(STEEL).with_details(Mesh::lines(sleepers).with_color(TIMBER))
}

/// A telegraph pole, and its wire as far as the next, two sections on.
fn pole(y: f32) -> Mesh {
    let post =
        Mesh::lines([[(0.0, y, 0.0), (0.0, y, 7.5)], [(0.0, y - 1.0, 6.8), (0.0, y + 1.0, 6.8)]]);
    let brace = Mesh::path([(0.0, y - 0.7, 6.8), (0.0, y, 5.9), (0.0, y + 0.7, 6.8)]);
    let wire =
        (0..=6).map(|n| n as f32 / 6.0).map(|t| (t * 2.0 * SECTION, y, 7.5 - 2.4 * t * (1.0 - t)));
    post.with_details(brace.with(Mesh::path(wire).with_color(POLE.scaled(0.6)))).with_color(POLE)
}

fn tunnel() -> Mesh {
    let arch = |n: i32| {
        let angle = n as f32 * PI / 10.0;
        vec3(0.0, math::cos(angle), math::sin(angle)) * TUNNEL_RADIUS
    };
    let ribs = (0..=10).step_by(2).map(|n| [arch(n), arch(n) + Vec3::X * SECTION]);
    Mesh::path((0..=10).map(arch)).with_details(Mesh::lines(ribs).with_color(TIMBER))
}

fn spokes(radius: f32, sides: u16, base: f32, tip: f32) -> Mesh {
    let ring = Mesh::ring(radius, sides);
    Mesh::lines(ring.edges().iter().map(|edge| [edge.ends()[0] + Vec3::Z * base, Vec3::Z * tip]))
}

fn cone(radius: f32, sides: u16, base: f32, tip: f32) -> Mesh {
    at(Vec3::Z * base, Mesh::ring(radius, sides)).with(spokes(radius, sides, base, tip))
}

/// Two outlines that cross, which read as a tree at fewer dots than a cone does.
fn pine() -> Mesh {
    let side = [(0.0, 8.5), (1.3, 5.8), (0.6, 5.8), (2.0, 3.6), (1.1, 3.6), (2.7, 1.4), (0.0, 1.4)];
    let half = |way: Vec3| Mesh::path(side.map(|(out, z)| way * out + Vec3::Z * z));
    let trunk = Mesh::cuboid((0.0, -0.25, 0.0), (0.0, 0.25, 1.4)).with_color(TIMBER);
    let across = half(Vec3::Y).with(half(-Vec3::Y)).with(trunk);
    across.with_details(Mesh::path([(0.0, 0.0, 1.4), (0.0, 0.0, 8.5)])).with_color(LEAF)
}

fn house() -> Mesh {
    let gable = |x| Mesh::path([(x, -3.5, 3.7), (x, 0.0, 7.0), (x, 3.5, 3.7)]);
    let roof = gable(-2.5).with(gable(2.5)).with(Mesh::path([(-2.5, 0.0, 7.0), (2.5, 0.0, 7.0)]));
    let door = Mesh::cuboid((-2.5, -2.0, 0.0), (-2.5, -0.7, 2.6));
    let window = Mesh::cuboid((-2.5, 0.6, 1.4), (-2.5, 2.0, 2.8));
    Mesh::cuboid((-2.5, -3.0, 0.0), (2.5, 3.0, 4.0))
        .with_color(Color::hex(0xFFD0B0))
        .with(roof.with_color(Color::hex(0xFF7090)))
        .with_details(door.with(window).with_color(GOLD))
}

fn water_tower() -> Mesh {
    let legs = Mesh::ring(2.2, 4);
    let feet = || legs.edges().iter().map(|edge| edge.ends());
    let top = |foot: Vec3| foot * 0.7 + Vec3::Z * 7.0;
    let tank = Mesh::ring(2.2, 6);
    let staves = tank.edges().iter().map(|edge| [7.0, 10.0].map(|z| edge.ends()[0] + Vec3::Z * z));
    Mesh::lines(feet().map(|[foot, _]| [foot, top(foot)]).chain(staves))
        .with(at(Vec3::Z * 7.0, tank).with(cone(2.2, 6, 10.0, 11.8)))
        .with_details(Mesh::lines(feet().map(|[foot, next]| [foot, top(next)])))
        .with_color(Color::hex(0x90B0FF))
}

fn gem() -> Solid {
    let halves = Solid::cone(0.65, 0.85, 6).with(Solid::cone(0.65, -0.85, 6));
    halves.transformed(Affine3::from_translation(Vec3::Z * 1.3)).with_color(GOLD)
}

/// A striped board on two legs.
fn barrier() -> Solid {
    const PIXELS: Size = Size::new(48, 30);
    const STRIPE: i32 = 16;
    let pixel = |at: Point| {
        let [red, green, blue] =
            if (at.x + at.y) / STRIPE % 2 == 0 { RED } else { Color::WHITE }.to_rgb();
        [red, green, blue, u8::MAX]
    };
    let rgba: Vec<_> = Rect::from(PIXELS).points().flat_map(pixel).collect();
    let stripes = Image::from_rgba(PIXELS, &rgba).expect("there are four bytes for each pixel");
    let leg = |y: f32| Solid::cuboid((0.0, y - 0.1, 0.0), (0.2, y + 0.1, 0.6));
    let board = Solid::cuboid((0.0, -BARRIER.x, 0.6), (0.2, BARRIER.x, BARRIER.y));
    board.with_texture(&stripes).with(leg(-1.0)).with(leg(1.0))
}

/// An open tub with a heap of coal in it.
fn cart() -> Solid {
    let corners = [vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0)];
    let rim = corners.map(|corner| (corner * vec2(1.1, 1.05)).extend(1.35));
    let floor = corners.map(|corner| (corner * vec2(0.9, 0.8)).extend(0.45));
    let side = |n: usize| Solid::quad([rim[n], rim[(n + 1) % 4], floor[(n + 1) % 4], floor[n]]);
    let coal = Solid::cone(1.0, 0.6, 7).transformed(Affine3::from_translation(Vec3::Z * 1.1));
    let wheel = |corner: Vec2| {
        let middle = (corner * vec2(0.65, GAUGE / 2.0)).extend(0.25);
        Solid::cuboid(middle - WHEEL, middle + WHEEL).with_color(POLE)
    };
    let tub: Solid = (0..4).map(side).chain(corners.map(wheel)).collect();
    tub.with(Solid::quad(floor)).with(coal.with_color(COAL))
}
