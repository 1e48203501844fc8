//! Cars and buses. Their colours are paint, glass, chrome and tyres.

use super::*;
use glyphic::scene::raycast::Facing;

const TAIL_LIGHT: Color = Color::hex(0xF02020);
const CAR_SIDES: [&str; 3] = [
    r#"
o==o 4AA4|"#,
    r#"
  _/_|_\__    1BBABB11 |
(_O_____O_> AAdAAAAAdAE|"#,
    r#"
    /__|___\         1BBBABBBB1    |
(___ - |  - ____o AAAAAAAAAAAAAAAAE|
  (@)       (@)     4d4       4d4  |"#,
];
const CAR_ENDS: [&str; 3] = [
    r#"
o=o EAE|"#,
    r#"
/___\ 1BBB1|
o===o EAAAE|"#,
    r#"
 /___\   BBBBB |
(o===o) AEAAAEA|
 U   U   4   4 |"#,
];

pub(super) fn car() -> glyphic::Result<Billboard> {
    let mut car = Billboard::new(Metres(1.5));
    for (side, end) in CAR_SIDES.into_iter().zip(CAR_ENDS) {
        car = car.with_drawing(Facing::Side, typed_frames(&[side])?);
        car = car.with_drawing(Facing::Front, typed_frames(&[end])?);
        let mut back = typed(end)?;
        let whole = back.bounds();
        retouch(&mut back, whole, &|_, cell| {
            if cell.bg() == GLOW { fill('*', GLOW, TAIL_LIGHT) } else { cell }
        });
        car = car.with_drawing(Facing::Back, back.into());
    }
    Ok(car
        .with_sketches(Facing::Side, Metres(4.2), 4..=34, 1, &|wall, _| {
            car_side(&mut Pen::new(wall))
        })?
        .with_sketches(Facing::Front, Metres(1.9), 4..=40, 1, &|wall, _| {
            car_end(&mut Pen::new(wall), true)
        })?
        .with_sketches(Facing::Back, Metres(1.9), 4..=40, 1, &|wall, _| {
            car_end(&mut Pen::new(wall), false)
        })?)
}

fn car_side(pen: &mut Pen) {
    pen.polygon(&[(-1.55, 0.85), (-1.05, 1.45), (0.45, 1.45), (1.05, 0.85)], plain(MAIN), INK);
    pen.polygon(
        &[(-1.25, 0.9), (-0.95, 1.32), (0.38, 1.32), (0.8, 0.9)],
        fill('/', THIRD, SECOND),
        CLEAR,
    );
    pen.polygon(
        &[(-2.05, 0.28), (-2.0, 0.88), (1.4, 0.88), (2.03, 0.75), (2.05, 0.28)],
        plain(MAIN),
        INK,
    );
    pen.line((-0.25, 0.3), (-0.25, 1.4), INK);
    pen.put((0.0, 0.7), fill('-', THIRD, CLEAR));
    pen.block(1.93, 0.13, [0.5, 0.78], fill('D', INK, GLOW), CLEAR);
    wheels(pen, 1.25, 0.36);
}

fn wheels(pen: &mut Pen, apart: f32, radius: f32) {
    for x in [-apart, apart] {
        pen.oval(
            (x, radius),
            (radius * 1.1, radius),
            fill('#', INK, FOURTH),
            if pen.scale() * radius > 1.2 { THIRD } else { CLEAR },
        );
        pen.put((x, radius), fill('@', THIRD, FOURTH));
    }
}

fn car_end(pen: &mut Pen, front: bool) {
    pen.polygon(&[(-0.8, 0.85), (-0.6, 1.45), (0.6, 1.45), (0.8, 0.85)], plain(MAIN), INK);
    pen.polygon(
        &[(-0.66, 0.9), (-0.52, 1.34), (0.52, 1.34), (0.66, 0.9)],
        fill('/', THIRD, SECOND),
        CLEAR,
    );
    pen.block(0.0, 0.9, [0.28, 0.88], plain(MAIN), INK);
    bumper_and_lights(pen, 0.9, front);
}

fn bumper_and_lights(pen: &mut Pen, half: f32, front: bool) {
    let light = if front { fill('O', INK, GLOW) } else { fill('#', GLOW, TAIL_LIGHT) };
    pen.block(
        0.0,
        half * 0.4,
        [0.45, 0.75],
        fill(if front { '#' } else { '-' }, INK, THIRD),
        CLEAR,
    );
    pen.block(0.0, half, [0.26, 0.4], fill('=', INK, THIRD), CLEAR);
    for x in [0.27 - half, half - 0.27] {
        pen.block(x, 0.17, [0.0, 0.27], fill('#', INK, FOURTH), CLEAR);
        pen.block(x, 0.14, [0.5, 0.76], light, CLEAR);
        pen.put((x, 0.6), light);
    }
}

pub(super) fn bus() -> glyphic::Result<Billboard> {
    Ok(Billboard::new(Metres(2.8))
        .with_sketches(Facing::Side, Metres(7.2), 2..=36, 1, &|wall, _| {
            bus_side(&mut Pen::new(wall))
        })?
        .with_sketches(Facing::Front, Metres(2.4), 2..=50, 1, &|wall, _| {
            bus_end(&mut Pen::new(wall), true)
        })?
        .with_sketches(Facing::Back, Metres(2.4), 2..=50, 1, &|wall, _| {
            bus_end(&mut Pen::new(wall), false)
        })?)
}

fn bus_side(pen: &mut Pen) {
    pen.polygon(&[(-3.5, 1.4), (-3.4, 2.7), (2.4, 2.7), (2.7, 1.4)], plain(THIRD), INK);
    pen.polygon(&[(-3.5, 0.4), (-3.5, 1.45), (3.3, 1.45), (3.5, 0.4)], fill('~', THIRD, MAIN), INK);
    for window in 0..5 {
        pen.block(window as f32 * 1.1 - 2.7, 0.4, [1.6, 2.4], fill('/', THIRD, SECOND), CLEAR);
    }
    pen.block(3.3, 0.15, [0.8, 1.2], fill('D', INK, GLOW), CLEAR);
    wheels(pen, 2.2, 0.5);
}

fn bus_end(pen: &mut Pen, front: bool) {
    pen.block(0.0, 1.15, [1.3, 2.7], plain(THIRD), INK);
    pen.block(0.0, 0.9, [1.45, 2.2], fill('/', THIRD, SECOND), CLEAR);
    pen.block(0.0, 1.15, [0.3, 1.3], plain(MAIN), INK);
    pen.wall.text(0.2..2.2, 2.42, "CENTRO", (GLOW, INK));
    bumper_and_lights(pen, 1.15, front);
}
