//! People and pigeons. People's colours are clothes, trousers, skin, and hair or hat.

use super::*;
use glyphic::scene::raycast::Facing;

/// From this many rows on, people are sketched.
const SKETCHED: i32 = 18;

pub(super) fn person(in_dress: bool) -> glyphic::Result<Billboard> {
    let mut person = Billboard::new(Metres(1.75));
    for facing in [Facing::Front, Facing::Back, Facing::Side] {
        let mut next = SKETCHED;
        for drawing in if in_dress { drawings::WOMEN } else { drawings::MEN }.into_iter().rev() {
            let figure = turned(typed(drawing)?, in_dress, facing);
            // Longer legs or skirts fill the gaps between the typed sizes.
            for height in figure.height()..next {
                let taller = stretched(&figure, figure.height() * 3 / 4 - 1, height)?;
                person = person.with_drawing(facing, walking(&taller)?);
            }
            next = figure.height();
        }
        let sketch = |wall: &mut Wall, frame| figure(&mut Pen::new(wall), in_dress, facing, frame);
        person = person.with_sketches(facing, Metres(0.9), SKETCHED..=60, 4, &sketch)?;
    }
    Ok(person)
}

/// A typed figure with its head turned.
fn turned(mut figure: Grid, long_hair: bool, facing: Facing) -> Grid {
    let (middle, rows) = (figure.width() / 2, (figure.height() + 1) / 3);
    retouch(&mut figure, Rect::new(0, 0, middle * 2 + 1, rows), &|at, cell| match (
        facing,
        cell.glyph(),
    ) {
        _ if cell.bg() != THIRD || rows < 2 => cell,
        (Facing::Back, _) if long_hair => fill('|', INK, FOURTH),
        (Facing::Back, 'o' | '.' | '"' | '=' | ' ') => cell.with_glyph('▓'),
        (Facing::Side, 'o' | '.') if at.x <= middle => cell.with_glyph(' '),
        (Facing::Side, ')') => cell.with_glyph('>'),
        _ => cell,
    });
    figure
}

/// A figure that lifts each foot in turn.
fn walking(standing: &Grid) -> glyphic::Result<Sprite> {
    let (middle, feet) = (standing.width() / 2, standing.height() - 1);
    let lifting = |from: i32| {
        let mut figure = standing.clone();
        retouch(&mut figure, Rect::new(from, feet, middle, 1), &|_, foot| match foot.glyph() {
            _ if !foot.bg().is_transparent() => foot,
            '/' | '\\' => foot.with_glyph('|'),
            _ => foot.with_glyph('"'),
        });
        figure
    };
    let frames = vec![standing.clone(), lifting(0), standing.clone(), lifting(middle + 1)];
    Ok(Sprite::from_frames(frames)?.with_frame_millis([200]))
}

fn figure(pen: &mut Pen, in_dress: bool, facing: Facing, frame: u32) {
    let swing = [0.0, 1.0, 0.0, -1.0][frame as usize];
    let (side, broad) = if facing == Facing::Side { (1.0, 0.13) } else { (0.0, 0.2) };

    for leg in [-1.0_f32, 1.0] {
        let hip = leg * 0.1 * (1.0 - side);
        let (foot, lift) =
            (hip + leg * swing * 0.24 * side, (leg * swing).max(0.0) * 0.12 * (1.0 - side));
        let (cloth, half) = if in_dress { (THIRD, 0.055) } else { (SECOND, 0.075) };
        let corners =
            [(hip - half, 0.9), (hip + half, 0.9), (foot + half, lift), (foot - half, lift)];
        pen.polygon(&corners, fill('|', INK, cloth), CLEAR);
        pen.block(foot + side * 0.04, 0.09, [lift, lift + 0.09], fill('_', FOURTH, INK), CLEAR);
    }
    head(pen, in_dress, facing);
    let chest = [(-broad, 1.3), (broad, 1.3), (broad * 0.8, 0.85), (-broad * 0.8, 0.85)];
    pen.polygon(&chest, fill(if in_dress { '.' } else { ':' }, INK, MAIN), CLEAR);
    let (middle, row) = (pen.middle, 1.0 / pen.scale());
    if in_dress {
        pen.polygon(&[(-0.14, 1.0), (0.14, 1.0), (0.36, 0.35), (-0.36, 0.35)], plain(MAIN), CLEAR);
        pen.wall.pattern(middle - 0.17..middle + 0.17, 0.5..0.9, &["* . ", ". * "], GLOW);
        pen.wall.pattern(middle - 0.33..middle + 0.33, 0.35..0.35 + row, &["\\/"], GLOW);
    }
    let waist = if in_dress { 1.0 } else { 0.85 };
    pen.block(0.0, broad * 0.75, [waist, waist + row], fill('=', GLOW, SECOND), CLEAR);
    if facing == Facing::Front {
        pen.wall.text(middle - row..middle + row, 1.3 - row * 0.5, "\\_/", (INK, THIRD));
        for y in [1.12, 1.02] {
            pen.put((0.0, y), fill('o', GLOW, MAIN));
        }
    }
    for arm in [-1.0, 1.0] {
        let shoulder = arm * (broad + 0.03) * (1.0 - side);
        let hand = shoulder * 1.4 - arm * swing * 0.22 * side;
        let sleeve = [
            (shoulder - 0.05, 1.28),
            (shoulder + 0.05, 1.28),
            (hand + 0.05, 0.9),
            (hand - 0.05, 0.9),
        ];
        pen.polygon(&sleeve, plain(if in_dress { THIRD } else { MAIN }), CLEAR);
        pen.line((shoulder, 1.28), (hand, 0.9), INK);
        pen.block(hand, 0.05, [0.78, 0.9], fill('\'', INK, THIRD), CLEAR);
    }
}

fn head(pen: &mut Pen, long_hair: bool, facing: Facing) {
    let (middle, row) = (pen.middle, 1.0 / pen.scale());
    let back = if facing == Facing::Side { -0.05 } else { 0.0 };
    if long_hair {
        pen.oval((back, 1.5), (0.21, 0.25), fill(')', INK, FOURTH), CLEAR);
    }
    if long_hair && facing == Facing::Back {
        return;
    }
    pen.block(0.0, 0.06, [1.25, 1.4], plain(THIRD), CLEAR);
    pen.block(-back * 0.6, 0.135, [1.36, 1.63], plain(THIRD), CLEAR);
    let (eyes, mouth) = match (facing, row < 0.06) {
        (Facing::Front, false) => ("(o o)", "\\_/"),
        (Facing::Front, true) => ("( O   O )", "'---'"),
        (Facing::Side, false) => (")  o>", "  _"),
        (Facing::Side, true) => (" )    O >", "   --"),
        _ => ("(▓▓▓)", ""),
    };
    for (text, height) in [(eyes, 1.53), (mouth, 1.53 - row.max(0.11))] {
        let half = text.chars().count() as f32 * row * 0.25;
        pen.wall.text(middle - half..middle + half, height, text, INK);
    }
    if long_hair {
        pen.put((0.15, 1.68), fill('*', GLOW, MAIN));
    } else {
        pen.block(0.0, 0.13, [1.62, 1.75], fill('"', INK, FOURTH), CLEAR);
        pen.block(0.0, 0.3, [1.6, 1.6 + row], fill('=', INK, FOURTH), CLEAR);
    }
}

pub(super) fn pigeon() -> glyphic::Result<Billboard> {
    let small = typed_frames(&["=o> 0B3|", "=o> 0B3|", "=o> 0B3|", "=o, 0B3|"])?;
    let large = typed_frames(&[
        " __(o>  11BB3|\n<_,_)  1BBBB |",
        " __(o>  11BB3|\n<_,_)  1BBBB |",
        " ___    111  |\n<_,_o, 1BBBB3|",
    ])?;
    Ok(Billboard::new(Metres(0.25))
        .with_drawing(Facing::Side, small)
        .with_drawing(Facing::Side, large))
}

pub(super) fn flying_pigeon() -> glyphic::Result<Billboard> {
    let small = typed_frames(&["\\v/ 111|", "-v- 111|", "/v\\ 111|"])?.with_frame_millis([80]);
    let large = typed_frames(&[
        "\\\\ // 11 11|\n \\o/   1B1 |",
        "           |\n==o== 11B11|",
        " /o\\   1B1 |\n// \\\\ 11 11|",
    ])?;
    let pigeon = Billboard::new(Metres(0.3)).with_drawing(Facing::Front, small);
    Ok(pigeon.with_drawing(Facing::Front, large.with_frame_millis([80])))
}
