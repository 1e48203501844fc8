//! The time of day, and the mountains, clouds, sun and stars.

use super::{Look, paler};
use glyphic::math::hash;
use glyphic::prelude::*;
use glyphic::scene::raycast::{Light, Wall};

/// The time of day: an index into [`Hour::NAMES`], or a value between two.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Hour(pub(crate) f32);

/// For each named hour: the sun, the ambient light, the zenith, the horizon, the haze, the clouds,
/// the mountains and the middle of the sky.
const COLORS: [[u32; 8]; 4] = [
    [0x383020, 0xD4D4DC, 0x2870D0, 0xC0E4F8, 0xB8D0E0, 0xFFFFFF, 0x6888B8, 0x70B4EC],
    [0x403410, 0xDCC4BC, 0x3870C8, 0xFFCC78, 0xECBC9C, 0xFFF0D8, 0x9070A8, 0xC0B4D8],
    [0x703818, 0x907498, 0x202060, 0xFFA048, 0xA86070, 0xF8A0A0, 0x584078, 0xB85880],
    [0x101828, 0x6068A0, 0x040414, 0x303068, 0x1C2048, 0x384078, 0x141838, 0x101438],
];

impl Hour {
    pub(crate) const NAMES: [&str; 4] = ["day", "afternoon", "dusk", "night"];
    pub(crate) const AFTERNOON: Self = Self(1.0);
    pub(crate) const NIGHT: Self = Self(3.0);

    /// Whether lamps and windows are lit.
    pub(crate) fn lamps_on(self) -> bool {
        self.0 > 1.6
    }

    /// Whether it is so dark that lines are drawn light on dark.
    pub(crate) fn is_dark(self) -> bool {
        self.0 > 2.5
    }

    pub(crate) fn light(self, colors: ColorDepth) -> Light {
        // Sixteen colours have no pastels, and would show this sky as grey.
        let [zenith, middle, horizon] = match colors {
            ColorDepth::Ansi16 if !self.lamps_on() => {
                [Color::LIGHT_BLUE, Color::LIGHT_BLUE, Color::LIGHT_CYAN]
            }
            // A red sky would run into the roofs.
            ColorDepth::Ansi16 if !self.is_dark() => [Color::BLUE, Color::BLUE, Color::LIGHT_BLUE],
            _ => [2, 7, 3].map(|which| self.color(which)),
        };
        let height = (0.9 - self.0 * 0.4).max(0.25);
        Light::default()
            .with_sun(vec3(-0.85, 0.4, height), self.color(0))
            .with_ambient(self.color(1))
            .with_sky(zenith, middle, horizon)
            .with_fog(self.color(4), Metres(260.0))
    }

    #[inline(never)]
    fn color(self, which: usize) -> Color {
        let earlier = (self.0 as usize).min(2);
        let [from, to] = [earlier, earlier + 1].map(|hour| Color::hex(COLORS[hour][which]));
        from.mix(to, self.0 - earlier as f32)
    }
}

/// The backdrop's width, in metres.
const SIDE: f32 = 2000.0;

pub(super) fn backdrop(wall: &mut Wall, look: &Look) {
    // Sides are counted to the right from the east, so that the mountains join up.
    let normal = wall.normal();
    let side = if normal.x != 0.0 { 1.0 + normal.x } else { 2.0 + normal.y } as i32;
    if look.hour.0 > 2.2 {
        stars(wall, side, look.time);
    }
    if look.hour.is_dark() && side == 0 {
        wall.oval(
            1440.0..1540.0,
            480.0..580.0,
            (':', Color::hex(0xC8C8B0), Color::hex(0xF8F4D8)),
            Color::hex(0xA0A8C8),
        );
    } else if !look.hour.is_dark() && side == 2 {
        let (height, sun) = (700.0 - look.hour.0 * 280.0, Color::hex(0xFFF4B0));
        wall.oval(
            860.0..1000.0,
            height..height + 140.0,
            ('#', Color::hex(0xFFD860), sun),
            Color::hex(0xFFB040),
        );
    }
    for index in 0..3 {
        cloud(wall, hash(side, index), index, look);
    }
    // With no colours, their outline would tangle with the roofs.
    if look.colors > ColorDepth::None {
        mountains(wall, side, look);
    }
}

fn stars(wall: &mut Wall, side: i32, time: f32) {
    for star in 0..110 {
        let luck = hash(side, star + 100);
        let twinkle = hash(star, (time * 1.5) as i32 + star).is_multiple_of(9);
        let glyph = if twinkle { '+' } else { ['.', '.', '·', '*'][luck as usize & 3] };
        let place = ((luck >> 4 & 2047) as f32, 150.0 + (luck >> 16 & 1023) as f32);
        wall.put(place, (glyph, Color::hex(0xC8D0FF)));
    }
}

fn cloud(wall: &mut Wall, luck: u32, index: i32, look: &Look) {
    let width = 240.0 + (luck & 127) as f32;
    // It drifts to and fro within its own third of the side.
    let drift = ((look.time * 2.0 + (luck >> 8 & 255) as f32) % 500.0 - 250.0).abs();
    let left = index as f32 * 660.0 + drift;
    // The middle one is high, to keep the sky between the cathedral's towers clear.
    let base = if index == 1 { 720.0 } else { 480.0 } + (luck >> 16 & 127) as f32;
    let body = look.hour.color(5);
    let puffs = |t: f32| {
        let puff = |middle: f32, radius: f32| {
            (radius * radius - (t - middle) * (t - middle)).max(0.0).sqrt()
        };
        base..base
            + puff(-0.68, 0.32).max(puff(-0.12, 0.5)).max(puff(0.55, 0.45) * 0.75) * width * 0.4
    };
    let lining = if look.hour.is_dark() { Color::hex(0x6870A8) } else { paler(body, 0.6) };
    wall.shape(left..left + width, puffs, Cell::TRANSPARENT, lining);
    wall.pattern(
        left + width * 0.2..left + width * 0.8,
        base + 8.0..base + width * 0.12,
        &["~  ~~   ", "  ~   ~~"],
        body,
    );
}

fn mountains(wall: &mut Wall, side: i32, look: &Look) {
    const PEAKS: i32 = 10;
    let height = |t: f32| {
        let place = (t + 1.0) * 0.5 * PEAKS as f32;
        let node = |node: i32| {
            let node = (side * PEAKS + node) % (4 * PEAKS);
            90.0 + (node & 1) as f32 * 80.0 + (hash(node, 7) & 127) as f32 * 0.8
        };
        glyphic::math::lerp(
            node(place as i32),
            node(place as i32 + 1),
            place - (place as i32) as f32,
        )
    };
    let rock = look.hour.color(6);
    let (snow, ink) = (rock.mix(look.hour.color(5), 0.75), paler(rock, 0.35));
    let scree = if look.colors > ColorDepth::Ansi16 { '^' } else { ' ' };
    wall.shape(0.0..SIDE, |t| 0.0..height(t), (scree, paler(rock, 0.15), rock), ink);
    wall.shape(
        0.0..SIDE,
        |t| height(t).min(320.0 - height(t) * 0.6)..height(t),
        ('^', rock, snow),
        Color::TRANSPARENT,
    );
}
