//! The meshes. x runs along the line, y to the right and z up.

use crate::line::{GAUGE, SECTION, TRACKS, track_offset};
use glyphic::math::{Affine3, PI};
use glyphic::prelude::*;

pub(crate) const TUNNEL_RADIUS: f32 = 8.5;
pub(crate) const GOLD: Color = Color::hex(0xFFE94A);
pub(crate) const RED: Color = Color::hex(0xFF3048);
/// Half the width, and the height, of the board of a barrier.
pub(crate) const BARRIER: Vec2 = vec2(1.35, 2.3);
const STEEL: Color = Color::hex(0x70F0FF);
const TIMBER: Color = Color::hex(0xA8603A);
const POLE: Color = Color::hex(0xC8B8F0);
const LEAF: Color = Color::hex(0x40F090);

pub(crate) struct Shapes {
    pub(crate) track: Mesh,
    pub(crate) poles: Mesh,
    pub(crate) tunnel: Mesh,
    pub(crate) pine: Mesh,
    pub(crate) house: Mesh,
    pub(crate) water_tower: Mesh,
    pub(crate) gem: Mesh,
    pub(crate) cart: Mesh,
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
            gem: cone(0.55, 4, 0.0, 0.8).with(spokes(0.55, 4, 0.0, -0.8)).with_color(GOLD),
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

/// The rim and the corners of the cart's tub, from the back.
pub(crate) const TUB: [[Vec3; 4]; 2] = [
    [
        vec3(-1.1, -1.05, 1.35),
        vec3(-1.1, 1.05, 1.35),
        vec3(1.1, 1.05, 1.35),
        vec3(1.1, -1.05, 1.35),
    ],
    [vec3(-0.9, -0.8, 0.45), vec3(-0.9, 0.8, 0.45), vec3(0.9, 0.8, 0.45), vec3(0.9, -0.8, 0.45)],
];

fn cart() -> Mesh {
    let [rim, floor] = TUB;
    let back = Mesh::path([rim[0], floor[0], floor[1], rim[1]]);
    let wheel = |y: f32| Mesh::cuboid((-0.9, y - 0.1, 0.0), (-0.9, y + 0.1, 0.45));
    Mesh::polygon(rim).with(back).with(wheel(-GAUGE / 2.0)).with(wheel(GAUGE / 2.0))
}
