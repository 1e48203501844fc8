//! What is filled in rather than drawn in lines: the dusk, the hill of a tunnel, and boards.

use crate::line::Line;
use crate::shapes::TUNNEL_RADIUS;
use glyphic::math::hash;
use glyphic::prelude::*;
use glyphic::scene::Projection;

pub(crate) const GROUND: Color = Color::hex(0x0A0618);
pub(crate) const HAZE: Color = Color::hex(0x34184E);
const ZENITH: Color = Color::hex(0x080626);
const DUSK: Color = Color::hex(0x6A1C64);
const MOUNTAIN: Color = Color::hex(0x22103C);
const ROCK: Color = Color::hex(0x2C2238);
/// The sun's height and radius, as slopes.
const SUN: (f32, f32) = (0.15, 0.125);

/// Fills the frame with the sky, the sun, the mountains and the ground.
pub(crate) fn draw_dusk(frame: &mut Frame, camera: Camera) {
    let (lens, is_rich) = (camera.projection_for(frame), frame.colors() > ColorDepth::Ansi16);
    let bearing = |x: i32| camera.yaw() + (x as f32 + 0.5 - lens.center().x) / lens.scale().x;
    let height = |y: f32| (lens.center().y - y) / lens.scale().y;
    let sky = |up: f32| if is_rich { DUSK.mix(ZENITH, up * 3.2) } else { Color::BLACK };
    for y in 0..frame.height() {
        let (row, up) = (Rect::new(0, y, frame.width(), 1), height(y as f32 + 0.5));
        if up < 0.0 {
            frame.fill(row, if is_rich { HAZE.mix(GROUND, -up * 7.0) } else { Color::BLACK });
            continue;
        }
        let (sky, shift) = (sky(up), (camera.yaw() * lens.scale().x) as i32);
        frame.shade(row, |at, _| {
            let (bearing, ridge) = (bearing(at.x), ridge(bearing(at.x)));
            let [top, bottom] = [0.25, 0.75].map(|down| match height(y as f32 + down) {
                up if up < ridge => {
                    if is_rich {
                        MOUNTAIN
                    } else {
                        Color::BLACK
                    }
                }
                up if vec2(bearing, up - SUN.0).length() < SUN.1 => {
                    Color::hex(0xFF3C78).mix(Color::hex(0xFFD860), (up - SUN.0) / SUN.1 * 0.6 + 0.4)
                }
                _ => sky,
            });
            match (top == bottom, top == sky) {
                (true, true) if up > 0.12 && hash(at.x + shift, y).is_multiple_of(70) => {
                    Cell::new('·', Color::LIGHT_GREY, sky)
                }
                (true, _) => top.into(),
                (false, true) => Cell::new('▄', bottom, top),
                (false, false) => Cell::new('▀', top, bottom),
            }
        });
    }
    if frame.colors() == ColorDepth::None {
        frame.clear(Cell::BLANK);
    }
}

/// How high the mountains stand at a bearing, as a slope. The line heads for a pass.
fn ridge(bearing: f32) -> f32 {
    let peaks = |count: f32, phase: f32| ((bearing * count + phase).rem_euclid(2.0) - 1.0).abs();
    (0.07 * peaks(5.0, 0.9) + 0.035 * peaks(13.0, 0.3)) * (0.7 + bearing.abs().min(0.6) * 1.8)
        + 0.02
}

/// Fills in the hill that the next tunnel runs through, and the dark inside it, with their depths.
pub(crate) fn draw_tunnel(frame: &mut Frame, lens: &Projection, line: Line, range: Metres) {
    let [entry, exit] = line.next_tunnel().map(|section| line.start_of(section) - lens.eye());
    let nearness = ((range.0 * 1.6 - entry.x) / range.0 * 2.0).min(1.0);
    if nearness <= 0.0 || exit.x <= 0.0 {
        return;
    }
    let is_rich = frame.colors() > ColorDepth::Ansi16;
    for at in frame.bounds().points() {
        let ray = lens.ray(Vec2::from(at) + 0.5);
        // Where the ray passes a portal's plane, from the middle of its floor, and how deep.
        let through = |portal: Vec3| {
            let depth = portal.x / ray.x.max(1e-3);
            (vec2(ray.y * depth - portal.y, ray.z * depth - portal.z), depth)
        };
        let is_open = |place: Vec2| place.max(vec2(f32::MIN, 0.0)).length() < TUNNEL_RADIUS;
        let ((front, front_depth), (back, back_depth)) = (through(entry), through(exit));
        let crest =
            24.0 - front.x.abs() * 0.36 + 2.5 * (front.x.rem_euclid(18.0) / 9.0 - 1.0).abs();
        let (color, depth) = match entry.x > 0.0 {
            true if front.y < 0.0 || front.y > crest => continue,
            true if !is_open(front) => {
                (ROCK.scaled(0.8 + (front.y * 0.3).floor() * 0.12), front_depth + 3.0)
            }
            _ if is_open(back) && back.y >= 0.0 => continue,
            _ => (Color::hex(0x030208), back_depth - 4.0),
        };
        let under = frame.get(at).map_or(GROUND, Cell::bg);
        frame.put_at_depth(
            at,
            depth,
            if is_rich { under.mix(color, nearness) } else { Color::BLACK },
        );
    }
}
