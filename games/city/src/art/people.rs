//! People and pigeons. People's colours are clothes, trousers, skin, and hair or hat.

use super::*;
use glyphic::scene::raycast::Facing;

/// For each size: the head, the body, and the legs in two steps of a walk.
type Figure = [&'static str; 4];

const MEN: [Figure; 7] = [
    ["", "", "i1", "i1"],
    ["o4\n", "", "AA", "HA"],
    [" o  C \n", "/#\\1A1\n", "/ \\2 2", " |  2 "],
    ["_n_444\n \"  C \n", "/#\\1A1\n", "/ \\2 2", " |\\ 22"],
    [" _n_  4D4 \n (\")  CCC \n", "/|:|\\1AAA1\n' #  3BBB \n", " / \\  2 2 ", " | |  2 2 "],
    [
        " _M_  4D4 \n (\")  CCC \n",
        "/\\v/\\1AAA1\n'|:|'3AAA3\n",
        " | |  BBB \n_| |_0B B0",
        " | |  BBB \n_| ' 0B 2 ",
    ],
    [
        " __M__  44D44 \n  (\")    CCC  \n",
        " /\\v/\\  AAAAA \n/|.:.|\\1AAAAA1\n' === '3 BBB 3\n",
        "  | |    B B  \n _| |_  0B B0 ",
        "  | |    B B  \n _| '   0B 2  ",
    ],
];

const WOMEN: [Figure; 7] = [
    ["", "", "i1", "i1"],
    ["o4\n", "", "AA", "AA"],
    [" o  C \n", "/V\\3A3\n", "/_\\AAA", "/_\\AAA"],
    ["(\")4C4\n", "/V\\3A3\n/_\\AAA\n", "' '3 3", " '  3 "],
    [" .-.  444 \n (\")  DCD \n", " /V\\  3A3 \n /_\\  AAA \n", " ! !  3 3 ", "  !!   33 "],
    [
        " .-.  444 \n (\")  DCD \n",
        "/\\V/\\3AAA3\n /:\\  AAA \n/_:_\\AAAAA\n",
        " ! !  3 3 ",
        "  !!   33 ",
    ],
    [
        "  .-.    444  \n  (\")    DCD  \n",
        " /\\V/\\  3AAA3 \n ')=('  3AAA3 \n /.:.\\  AAAAA \n/_:_:_\\1AAAAA1\n",
        "  ! !    3 3  ",
        "   !!     33  ",
    ],
];

pub(super) fn person(in_dress: bool) -> glyphic::Result<Billboard> {
    let mut person = Billboard::new(Metres(1.75));
    for facing in [Facing::Front, Facing::Back, Facing::Side] {
        for [head, body, step, stride] in if in_dress { WOMEN } else { MEN } {
            let head = match facing {
                Facing::Back => head.replace('"', " ").replace('C', "D"),
                Facing::Side => head.replace("(\")", "( >"),
                _ => head.into(),
            };
            let frames = [step, stride].map(|legs| [&head, body, legs].concat());
            person = person.with_drawing(facing, typed_frames(&[&frames[0], &frames[1]])?);
        }
        for rows in if in_dress { crowd::TALL_WOMEN } else { crowd::TALL_MEN } {
            for extra in 0..3 {
                person = person.with_drawing(facing, walking(rows, extra, facing)?);
            }
        }
        let sketch = |wall: &mut Wall, frame| figure(&mut Pen::new(wall), in_dress, facing, frame);
        person = person.with_sketches(facing, Metres(0.9), 18..=60, 4, &sketch)?;
    }
    Ok(person)
}

/// A typed figure that lifts each foot in turn, made taller by `extra` rows of leg or skirt.
fn walking(drawing: &str, extra: usize, facing: Facing) -> glyphic::Result<Sprite> {
    let mut rows: Vec<_> =
        drawing.lines().skip(1).map(|row| String::from(&row[..row.len() - 1])).collect();
    let (height, width) = (rows.len(), rows[0].len() / 2);
    for row in &mut rows[..height / 3] {
        *row = match facing {
            Facing::Back => row.replace(['o', 'u'], "'").replace('C', "D"),
            Facing::Side => row.replace("o.o)", "  o>").replace("o o)", "  o>"),
            _ => continue,
        };
    }
    for _ in 0..extra {
        rows.insert(height * 3 / 4 - 1, rows[height * 3 / 4 - 1].clone());
    }
    let standing = typed(&rows.join("\n"))?;
    let (middle, feet) = (width as i32 / 2, standing.height() - 1);
    let lifting = |side: i32| {
        let mut figure = standing.clone();
        for x in (1..=middle).map(|x| middle + x * side) {
            let foot = standing.get((x, feet)).unwrap_or_default();
            figure.set((x, feet), if foot.is_transparent() { foot } else { foot.with_glyph('"') });
        }
        figure
    };
    let frames = [standing.clone(), lifting(-1), standing.clone(), lifting(1)];
    Ok(Sprite::from_frames(frames)?.with_frame_millis([200]))
}

fn figure(pen: &mut Pen, in_dress: bool, facing: Facing, frame: u32) {
    let swing = [0.0, 1.0, 0.0, -1.0][frame as usize];
    let (side, broad) = if facing == Facing::Side { (1.0, 0.13) } else { (0.0, 0.2) };
    let lines = if pen.scale() > 7.0 { INK } else { CLEAR };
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
    let chest = [(-broad, 1.36), (broad, 1.36), (broad * 0.8, 0.85), (-broad * 0.8, 0.85)];
    pen.polygon(&chest, fill(if in_dress { ' ' } else { ':' }, INK, MAIN), lines);
    if in_dress {
        pen.polygon(
            &[(-0.14, 1.0), (0.14, 1.0), (0.36, 0.35), (-0.36, 0.35)],
            fill('*', GLOW, MAIN),
            INK,
        );
    }
    for arm in [-1.0, 1.0] {
        let shoulder = arm * (broad + 0.03) * (1.0 - side);
        let hand = shoulder * 1.4 - arm * swing * 0.22 * side;
        let sleeve = [
            (shoulder - 0.05, 1.33),
            (shoulder + 0.05, 1.33),
            (hand + 0.05, 0.9),
            (hand - 0.05, 0.9),
        ];
        pen.polygon(&sleeve, plain(if in_dress { THIRD } else { MAIN }), CLEAR);
        pen.line((shoulder, 1.33), (hand, 0.9), INK);
        pen.block(hand, 0.05, [0.78, 0.9], fill('\'', INK, THIRD), CLEAR);
    }
    head(pen, in_dress, facing);
}

fn head(pen: &mut Pen, long_hair: bool, facing: Facing) {
    if long_hair {
        pen.oval(
            (if facing == Facing::Side { -0.04 } else { 0.0 }, 1.52),
            (0.2, 0.23),
            fill(')', INK, FOURTH),
            CLEAR,
        );
    }
    let face = if facing == Facing::Back { fill('"', INK, FOURTH) } else { plain(THIRD) };
    pen.oval((0.0, 1.49), (0.14, 0.15), face, CLEAR);
    let eye = fill(if pen.scale() > 12.0 { 'o' } else { '\'' }, INK, CLEAR);
    match facing {
        Facing::Front if pen.scale() < 6.0 => pen.put((0.0, 1.48), fill('"', INK, CLEAR)),
        Facing::Front => {
            pen.put((0.0, 1.41), fill(if pen.scale() > 12.0 { 'u' } else { '_' }, INK, CLEAR));
            [-0.06, 0.06].into_iter().for_each(|x| pen.put((x, 1.51), eye));
        }
        Facing::Side => {
            pen.put((0.05, 1.51), eye);
            pen.put((0.17, 1.48), fill('>', THIRD, CLEAR));
        }
        _ => {}
    }
    if !long_hair {
        pen.block(0.0, 0.13, [1.6, 1.75], fill('=', INK, FOURTH), CLEAR);
        let brim = (0.5 / pen.scale()).max(0.025);
        pen.block(0.0, 0.3, [1.63 - brim, 1.63 + brim], fill('▄', FOURTH, CLEAR), CLEAR);
        pen.block(0.0, 0.13, [1.63 - brim, 1.63 + brim], fill('=', INK, FOURTH), CLEAR);
    }
}

pub(super) fn pigeon() -> glyphic::Result<Billboard> {
    let small = typed_frames(&["~o>113", "~o>113", "~o>113", "~o,113"])?;
    let large = typed_frames(&[
        " __(o> 11BB3\n<_,_) 1BBBB ",
        " __(o> 11BB3\n<_,_) 1BBBB ",
        " ___   111  \n<_,_o,1BBBB3",
    ])?;
    Ok(Billboard::new(Metres(0.25))
        .with_drawing(Facing::Side, small)
        .with_drawing(Facing::Side, large))
}

pub(super) fn flying_pigeon() -> glyphic::Result<Billboard> {
    let small = typed_frames(&["\\v/111", "-v-111", "/v\\111"])?.with_frame_millis([80]);
    let large = typed_frames(&[
        "\\\\ //11 11\n \\o/  1B1 ",
        "          \n==o==11B11",
        " /o\\  1B1 \n// \\\\11 11",
    ])?;
    let pigeon = Billboard::new(Metres(0.3)).with_drawing(Facing::Front, small);
    Ok(pigeon.with_drawing(Facing::Front, large.with_frame_millis([80])))
}
