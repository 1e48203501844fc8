//! One person's screen.

mod lobby;
mod race;

use crate::Cycles;
use crate::layout::{COLORS, FLOOR};
use crate::person::NAME_FIELD;
use glyphic::prelude::*;
use glyphic::ui::{Theme, window};

const NIGHT: Color = Color::hex(0x050914);
const GRID: Color = Color::hex(0x16284A);
const WALL: Color = Color::hex(0x2878C8);
const TEXT: Color = Color::hex(0xC8DCF0);
const DIM: Color = Color::hex(0x7088A8);
const THEME: Theme = Theme::new(TEXT, Color::hex(0x0C1830), COLORS[0]);

pub(crate) fn draw(room: &Cycles, frame: &mut Frame) {
    let Some(me) = room.person(frame.player()) else { return };
    frame.set_theme(THEME);
    frame.clear(NIGHT);
    frame.border(FLOOR.inset(-1, -1), Border::DOUBLE, WALL);

    match &room.contest {
        Some(contest) => race::draw(room, contest, me, frame),
        None => lobby::draw(room, me, frame),
    }
    if let Some(way) = me.last_way {
        let place = (FLOOR.right() - 4, FLOOR.bottom());
        frame.print(place, format_args!(" {} ", arrow(way)), TEXT);
    }

    match &me.renaming {
        Some(field) => {
            window(frame, NAME_FIELD.inset(-3, -2), "Your name");
            field.draw(frame, NAME_FIELD);
        }
        None => me.hints.draw(frame),
    }
}

fn arrow(way: Point) -> char {
    match way {
        Point::UP => '↑',
        Point::DOWN => '↓',
        Point::LEFT => '←',
        _ => '→',
    }
}
