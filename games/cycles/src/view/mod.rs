//! One person's screen.

mod lobby;
mod race;

use crate::Cycles;
use crate::arena::{FIELD, SEATS};
use crate::person::NAME_FIELD;
use glyphic::prelude::*;
use glyphic::ui::{Theme, window};

pub(crate) const SCREEN: Size = Size::new(FIELD.width + 2, FIELD.height / 2 + 4);
/// In cells.
const FLOOR: Rect = Rect::new(1, 2, FIELD.width, FIELD.height / 2);
/// They stay apart in 16 colours.
pub(crate) const COLORS: [Color; SEATS] = [
    Color::hex(0x30E8FF),
    Color::hex(0xFF5048),
    Color::hex(0x58F058),
    Color::hex(0xFFE840),
    Color::hex(0xFF60F0),
    Color::hex(0x6070FF),
    Color::hex(0xC86818),
    Color::hex(0xA8B0B8),
];
const NIGHT: Color = Color::hex(0x050914);
const GRID: Color = Color::hex(0x16284A);
const WALL: Color = Color::hex(0x2878C8);
const TEXT: Color = Color::hex(0xC8DCF0);
const DIM: Color = Color::hex(0x7088A8);
const THEME: Theme = Theme::new(TEXT, Color::hex(0x0C1830), COLORS[0]);

/// The cell of the screen that holds a square of the field.
pub(crate) fn cell_of(square: Point) -> Point {
    FLOOR.origin() + (square.x, square.y / 2)
}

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
