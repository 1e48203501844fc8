//! The parts that need nothing but the stock font.

use crate::lettering::Lettering;
use glyphic::Palette;
use glyphic::prelude::*;

/// The palette entries that the parts fill with their own colours.
const RAMP_START: u8 = 16;
const RAMP_LENGTH: u8 = 64;

/// Fills the ramp with a loop through some colours.
fn set_ramp(palette: &mut Palette, stops: &[u32]) {
    for step in 0..RAMP_LENGTH {
        let place = f32::from(step) / f32::from(RAMP_LENGTH) * stops.len() as f32;
        let [from, to] =
            [0, 1].map(|next| Color::hex(stops[(place as usize + next) % stops.len()]));
        palette.set(RAMP_START + step, from.mix(to, place.fract()));
    }
}

fn ramp(step: i32) -> Color {
    Color::indexed(RAMP_START + step.rem_euclid(RAMP_LENGTH.into()) as u8)
}

/// A screenful of random bytes, written as on a PC, that thins out to stars around the logo.
pub(crate) fn static_to_logo(frame: &mut Frame, lettering: &Lettering, time: f32) {
    let mut video_memory = [0; 80 * 24 * 2];
    let tick = (time * 20.0) as i32;
    for (byte, address) in video_memory.iter_mut().zip(0..) {
        *byte = math::hash(address, tick) as u8;
    }
    frame.write_cp437(frame.bounds(), &video_memory);

    let settled = |at: Point| (math::hash(at.x, -at.y) % 1000) as f32 / 400.0 + 1.2 < time;
    frame.shade(frame.bounds(), |at, cell| {
        let speed = 2 + math::hash(at.y, 7) % 12;
        let is_star =
            math::hash(at.x + (time * speed as f32 * 2.0) as i32, at.y).is_multiple_of(24);
        let star = if speed > 8 {
            ('∙', Color::WHITE, Color::BLACK)
        } else {
            ('·', Color::LIGHT_BLUE, Color::BLACK)
        };
        if !settled(at) {
            cell
        } else if is_star {
            star.into()
        } else {
            Cell::BLANK
        }
    });
    // The logo opens from the middle outward.
    let reach = ((time - 2.0) * 30.0).clamp(0.0, 40.0) as i32;
    lettering.logo(&mut frame.region((40 - reach, 0, 2 * reach, 24)), Point::new(reach, 10));
    let motto = "characters on a grid, and nothing else";
    let typed = (((time - 3.8) * 24.0) as usize).min(motto.len());
    frame.print((21, 17), &motto[..typed], (Color::LIGHT_CYAN, Color::BLACK));
}

pub(crate) fn attribute_chart(frame: &mut Frame, _: &Lettering, time: f32) {
    let mut chart = frame.panel((3, 1, 74, 22), Border::DOUBLE, Color::LIGHT_GREY);
    chart.print_centered(0, "background in the high nibble, foreground in the low", Color::WHITE);
    for nibble in 0..16 {
        chart.print((6 + nibble * 4, 2), format_args!("_{nibble:X}"), Color::LIGHT_GREY);
        chart.print((2, 3 + nibble), format_args!("{nibble:X}_"), Color::LIGHT_GREY);
    }
    for attribute in 0..=255_u8 {
        let (column, row) = (i32::from(attribute & 15), i32::from(attribute >> 4));
        // A wave crosses the chart and turns each label into shades.
        let front = time * 14.0 % 45.0 - (column + row) as f32;
        let hex = |nibble: i32| b"0123456789ABCDEF"[nibble as usize];
        let bytes = match front {
            0.0..6.0 => [[0xB0, 0xB1, 0xB2, 0xB2, 0xB1, 0xB0][front as usize]; 4],
            _ => [b' ', hex(row), hex(column), b' '],
        };
        for (byte, x) in bytes.into_iter().zip(5 + column * 4..) {
            chart.set((x, 3 + row), Cell::from_cp437(byte, attribute));
        }
    }
}

/// No cell's colour index ever changes here: the palette turns under them.
pub(crate) fn tunnel(frame: &mut Frame, _: &Lettering, time: f32) {
    const GLYPHS: [char; 10] = ['·', ':', '+', '*', '#', '@', '#', '*', '+', ':'];
    set_ramp(frame.palette_mut(), &[0x100030, 0x6010A0, 0xFF3070, 0xFFD040, 0x20C0C0, 0x1030A0]);
    frame.palette_mut().cycle(RAMP_START..=RAMP_START + RAMP_LENGTH - 1, (time * -24.0) as i32);
    let aspect = frame.cell_aspect();
    frame.shade(frame.bounds(), |at, _| {
        let offset = (Vec2::from(at) - vec2(39.5, 11.5)) * vec2(aspect, 1.0);
        let (depth, turn) =
            (math::ln(offset.length()) * 30.0, math::atan2(offset.y, offset.x) / math::TAU);
        let glyph =
            GLYPHS[((turn * 50.0 + depth * 0.25 + time * 12.0 + 100.0) as usize) % GLYPHS.len()];
        let step = (turn * 64.0 - depth).floor() as i32;
        Cell::new(glyph, ramp(step + 14), ramp(step))
    });
}

pub(crate) fn plasma(frame: &mut Frame, lettering: &Lettering, time: f32) {
    set_ramp(
        frame.palette_mut(),
        &[0x140838, 0x1848C0, 0x18B0C0, 0x1848C0, 0x501890, 0xD03080, 0x501890],
    );
    let wave = |x: f32, y: f32| {
        let ripple = (vec2(x, y) - vec2(40.0 + 30.0 * math::sin(time * 0.7), 24.0)).length();
        math::sin(x * 0.09 + time)
            + math::sin(y * 0.14 - time * 1.3)
            + math::sin(ripple * 0.13 - time * 2.0)
    };
    let step = |at: Point| (wave(at.x as f32, at.y as f32) * 13.0 + time * 10.0).floor() as i32;
    if frame.colors() == ColorDepth::None {
        let shade = |at: Point| {
            [' ', '.', ':', '░', ':', '.']
                [(step(Point::new(at.x, at.y * 2)) / 4).rem_euclid(6) as usize]
        };
        frame.shade(frame.bounds(), |at, cell| cell.with_glyph(shade(at)));
    } else {
        let mut canvas = frame.canvas(Dots::HalfBlock);
        canvas.shade(canvas.size(), |at| ramp(step(at)));
    }
    lettering.logo(frame, Point::new(40 + (math::sin(time * 1.6) * 7.0).round() as i32, 6));
    lettering.scroller(frame, 16, time);
}

pub(crate) fn windows(frame: &mut Frame, _: &Lettering, time: f32) {
    const WINDOWS: [(&str, &str, Border, Align, Color, Color); 3] = [
        (
            " ASCII ",
            "Text wraps at its spaces, and keeps to the left of its box.",
            Border::ASCII,
            Align::Left,
            Color::BLACK,
            Color::LIGHT_GREY,
        ),
        (
            " Single ",
            "Each window throws a shadow on whatever lies under it.",
            Border::SINGLE,
            Align::Center,
            Color::WHITE,
            Color::RED,
        ),
        (
            " Double ",
            "A shadow is a shader: a function run over a box of cells.",
            Border::DOUBLE,
            Align::Right,
            Color::YELLOW,
            Color::BLUE,
        ),
    ];
    frame.clear(('░', Color::LIGHT_CYAN, Color::CYAN));
    let bounce = |travel: f32, room: i32| room - (travel as i32 % (2 * room) - room).abs();
    for ((title, text, border, align, fg, bg), index) in WINDOWS.into_iter().zip([0.0, 1.0, 2.0]) {
        let (x, y) =
            (time * (13.0 + 4.0 * index) + 23.0 * index, time * (7.0 - 1.5 * index) + 11.0 * index);
        let place = Rect::new(bounce(x, 52), bounce(y, 17), 28, 7);
        frame.drop_shadow(place);
        let mut inside = frame.panel(place, border, (fg, bg));
        inside.print_wrapped(inside.bounds().inset(2, 1), text, align, fg);
        frame.view(place).print_centered(0, title, fg);
    }
}
