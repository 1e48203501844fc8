//! Trees, lamps, benches, stalls and fountains.

use super::*;
use glyphic::math::hash;
use glyphic::scene::raycast::Facing;
use std::ops::RangeInclusive;

fn sketched(
    [width, height]: [f32; 2],
    rows: RangeInclusive<i32>,
    frames: u32,
    sketch: fn(&mut Pen, u32),
) -> glyphic::Result<Billboard> {
    let sketch = |wall: &mut Wall, frame| sketch(&mut Pen::new(wall), frame);
    Ok(Billboard::new(Metres(height)).with_sketches(
        Facing::Front,
        Metres(width),
        rows,
        frames,
        &sketch,
    )?)
}

/// Colours: leaves, their light edges, the trunk, and its rings.
pub(super) fn palm() -> glyphic::Result<Billboard> {
    let mut palm = sketched([7.6, 13.0], 19..=130, 1, |pen, _| {
        const CROWN: (f32, f32) = (0.3, 10.8);
        let lean = |height: f32| CROWN.0 * (height / CROWN.1) * (height / CROWN.1);
        let half = (0.26 / pen.scale()).max(0.17);
        for height in (0..11).map(|piece| piece as f32) {
            pen.block(lean(height), half, [height, height + 1.0], fill('=', FOURTH, THIRD), CLEAR);
        }
        // Each frond is an arc: how far it reaches, how steeply it starts, and how far it droops.
        for (reach, lift, droop) in
            [(1.5, 5.0, 3.0), (3.2, 3.6, 3.3), (3.2, 0.9, 2.6), (1.7, -1.0, 1.9)]
        {
            for side in [-1.0, 1.0] {
                let spine = |t: f32, below: f32| {
                    (
                        CROWN.0 + side * reach * t,
                        CROWN.1 + lift * t - droop * t * t - below * (0.3 + 4.0 * t * (1.0 - t)),
                    )
                };
                let leaflet = if side > 0.0 { '\\' } else { '/' };
                for step in 0..6 {
                    let [from, to] = [step, step + 1].map(|step| step as f32 / 6.0);
                    let strip = |depth: f32| {
                        [spine(from, 0.0), spine(to, 0.0), spine(to, depth), spine(from, depth)]
                    };
                    pen.polygon(&strip(0.75), fill(leaflet, MAIN, CLEAR), CLEAR);
                    pen.line(spine(from, 0.0), spine(to, 0.0), MAIN);
                    pen.polygon(&strip(0.4), fill(leaflet, SECOND, MAIN), CLEAR);
                }
            }
        }
        pen.block(CROWN.0, 0.35, [CROWN.1 - 0.5, CROWN.1 - 0.05], fill('@', FOURTH, MAIN), CLEAR);
    })?;
    for (crown, heights) in drawings::PALMS.into_iter().zip([2..4, 4..7, 7..11, 11..19]) {
        let crown = typed(crown)?;
        for height in heights {
            palm = palm
                .with_drawing(Facing::Front, stretched(&crown, crown.height() - 1, height)?.into());
        }
    }
    Ok(palm)
}

/// Colours: leaves, their light edges, the trunk, and leaves in shade.
pub(super) fn tree() -> glyphic::Result<Billboard> {
    sketched([5.0, 6.0], 1..=80, 1, |pen, _| {
        pen.polygon(
            &[(-0.22, 0.0), (-0.14, 3.0), (0.14, 3.0), (0.22, 0.0)],
            fill('|', INK, THIRD),
            CLEAR,
        );
        pen.line((0.0, 0.0), (0.0, 3.0), INK);
        pen.line((0.0, 2.0), (-1.0, 3.3), THIRD);
        pen.line((0.0, 2.2), (1.0, 3.3), THIRD);
        let boughs = [
            (-1.3, 3.9, FOURTH),
            (1.3, 3.9, FOURTH),
            (0.0, 3.9, FOURTH),
            (0.9, 4.7, MAIN),
            (-0.9, 4.7, MAIN),
            (0.0, 5.1, MAIN),
        ];
        for ((x, y, shade), bough) in boughs.into_iter().zip(0..) {
            pen.oval(
                (x, y),
                (1.0, 0.7),
                fill('%', if shade == MAIN { SECOND } else { MAIN }, shade),
                CLEAR,
            );
            // Leaves all over it and a little past it, so that its edge is made of letters.
            for leaf in 0..(pen.scale() * pen.scale() * 7.0) as i32 + 2 {
                let luck = hash(leaf, bough);
                let place = vec2((luck & 255) as f32, (luck >> 8 & 255) as f32) / 128.0 - 1.0;
                let ink = if place.length_squared() > 0.6 || shade != MAIN { MAIN } else { SECOND };
                if place.length_squared() < 1.0 {
                    let glyph = ['&', '@', '*', '&', '8', '%'][(luck >> 16) as usize % 6];
                    pen.put((x + place.x * 1.25, y + place.y * 0.9), fill(glyph, ink, CLEAR));
                }
            }
        }
    })
}

/// Colours: iron, and its highlights.
pub(super) fn lamp() -> glyphic::Result<Billboard> {
    sketched([1.0, 4.0], 1..=90, 1, |pen, _| {
        let post = (0.26 / pen.scale()).max(0.05);
        let iron =
            if pen.scale() > 4.0 { fill('|', SECOND, MAIN) } else { fill('│', MAIN, CLEAR) };
        pen.block(0.0, post, [0.0, 3.3], iron, CLEAR);
        if pen.scale() < 2.0 {
            return pen.put((0.0, 3.7), fill('*', INK, GLOW));
        }
        pen.polygon(
            &[(-0.24, 0.0), (-0.08, 0.8), (0.08, 0.8), (0.24, 0.0)],
            fill('#', SECOND, MAIN),
            CLEAR,
        );
        pen.polygon(
            &[(-0.14, 3.15), (-0.26, 3.7), (0.26, 3.7), (0.14, 3.15)],
            fill(':', SECOND, GLOW),
            MAIN,
        );
        pen.line((0.0, 3.15), (0.0, 3.7), MAIN);
        pen.polygon(&[(-0.36, 3.68), (0.0, 4.0), (0.36, 3.68)], fill('^', SECOND, MAIN), CLEAR);
        pen.put((0.0, 3.4), fill('*', Color::hex(0xE08020), GLOW));
    })
}

/// Colours: slats, and their highlights.
pub(super) fn bench() -> glyphic::Result<Billboard> {
    sketched([1.9, 0.9], 1..=24, 1, |pen, _| {
        let slat = (0.5 / pen.scale()).max(0.06);
        for x in [-0.7, 0.7] {
            pen.block(x, slat * 0.5, [0.0, 0.85], fill('║', OUTLINE, CLEAR), CLEAR);
        }
        pen.block(0.0, 0.8, [0.62, 0.9], fill('=', SECOND, MAIN), CLEAR);
        pen.block(0.0, 0.93, [0.42 - slat, 0.42 + slat], fill('_', INK, SECOND), CLEAR);
    })
}

/// Colours: the awning's two stripes, wood, and fruit.
pub(super) fn stall() -> glyphic::Result<Billboard> {
    sketched([2.6, 2.6], 1..=48, 1, |pen, _| {
        for x in [-0.95, 0.95] {
            pen.line((x, 0.0), (x, 2.0), OUTLINE);
        }
        pen.block(0.0, 1.0, [0.2, 0.85], fill('#', INK, THIRD), CLEAR);
        pen.block(0.0, 0.85, [0.85, 1.25], fill('O', FOURTH, Color::hex(0x487828)), CLEAR);
        for stripe in 0..7 {
            let [left, right] = [stripe, stripe + 1].map(|edge| edge as f32 / 3.5 - 1.0);
            let corners =
                [(left * 1.28, 1.9), (left * 0.8, 2.6), (right * 0.8, 2.6), (right * 1.28, 1.9)];
            pen.polygon(
                &corners,
                if stripe % 2 == 0 { fill('v', SECOND, MAIN) } else { fill('v', MAIN, SECOND) },
                CLEAR,
            );
        }
    })
}

/// Colours: stone, water, spray, and stone in shade.
pub(super) fn fountain() -> glyphic::Result<Billboard> {
    sketched([5.6, 4.4], 1..=80, 3, |pen, frame| {
        let row = 1.0 / pen.scale();
        let water = |pen: &mut Pen, half: f32, level: f32, depth: f32| {
            let waves = ["~-~~", "~~-~", "-~~~"][frame as usize];
            pen.wall.pattern(
                pen.middle - half..pen.middle + half,
                level..level + depth.max(row),
                &[waves],
                (THIRD, SECOND),
            );
        };
        // Each jet is a parabola: where it starts, how far it goes, how high it leaps, how far it falls.
        for (x, y, reach, leap, fall) in [
            (0.0, 3.1, 1.15, 4.4, 5.2),
            (0.0, 3.1, 0.5, 4.9, 4.8),
            (1.25, 2.1, 0.9, 0.5, 1.7),
            (1.2, 2.0, 0.35, 0.0, 1.1),
        ] {
            let drops = (pen.scale() * 9.0) as i32;
            for drop in 0..drops {
                let t = drop as f32 / drops as f32;
                let glyphs = if t > 0.7 { [':', '¡', ';'] } else { ['°', '*', 'o'] };
                let glyph = glyphs[(drop / 2 + 3 - frame as i32) as usize % 3];
                for side in [-1.0, 1.0] {
                    pen.put(
                        (side * (x + reach * t), y + leap * t - fall * t * t),
                        fill(glyph, SECOND, CLEAR),
                    );
                }
            }
        }
        water(pen, 2.45, 0.6, 0.35);
        pen.block(0.0, (row * 0.26).max(0.22), [0.8, 3.0], fill('H', FOURTH, MAIN), CLEAR);
        for (height, half) in
            [(1.9, 1.25), (2.95, 0.6)].into_iter().take(if row > 0.5 { 1 } else { 2 })
        {
            let (low, foot) = (height - row.max(0.4), half * 0.55);
            pen.polygon(
                &[(-half, height), (half, height), (foot, low), (-foot, low)],
                fill('U', FOURTH, MAIN),
                CLEAR,
            );
            water(pen, half, height, 0.15);
        }
        pen.wall.pattern(0.15..5.45, 0.0..0.6, &["_|__", "___|"], (FOURTH, MAIN));
        if row < 0.4 {
            pen.block(
                0.0,
                2.8,
                [0.6 - row.max(0.15), 0.6],
                fill('=', FOURTH, Color::hex(0xD8E0E8)),
                CLEAR,
            );
        }
    })
}
