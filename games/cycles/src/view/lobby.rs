//! The lobby: who is here, and the table of scores.

use super::{DIM, GRID, TEXT};
use crate::Cycles;
use crate::arena::SEATS;
use crate::layout::{COLORS, FLOOR};
use crate::person::Person;
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;

const LOGO: [&str; 3] = [
    "█▀▀▀▀ █   █ █▀▀▀▀ █     █▀▀▀▀ █▀▀▀▀",
    "█     ▀▀█▀▀ █     █     █▀▀▀  ▀▀▀▀█",
    "█▄▄▄▄   █   █▄▄▄▄ █▄▄▄▄ █▄▄▄▄ ▄▄▄▄█",
];
const LOGO_TOP: i32 = 3;
const PEOPLE: Rect = Rect::new(3, 7, 30, 13);
const TABLE: Rect = Rect::new(37, 7, 24, 13);
const NAME_WIDTH: i32 = 17;

pub(super) fn draw(room: &Cycles, me: &Person, frame: &mut Frame) {
    draw_logo(frame);
    draw_people(room, me, &mut frame.view(PEOPLE));
    draw_table(room, me, &mut frame.view(TABLE));

    let y = FLOOR.bottom() - 1;
    let seconds = room.patience.div_ceil(TICKS_PER_SECOND);
    let to_ride = match frame.device() {
        Device::Touch => "Tap \"ride\"",
        Device::Gamepad => "Press (A)",
        _ => "Press Enter",
    };
    if me.ready_since.is_some() {
        frame.print_centered(y, format_args!("Waiting {seconds} s for the others"), TEXT);
    } else if room.people.iter().any(|person| person.ready_since.is_some()) {
        frame.print_centered(y, format_args!("{to_ride} to ride in {seconds} s"), COLORS[3]);
    } else {
        frame.print_centered(y, format_args!("{to_ride} to ride"), COLORS[3]);
    }
}

fn draw_logo(frame: &mut Frame) {
    let colors = [Color::WHITE, COLORS[0], COLORS[5]];
    for (row, (line, color)) in LOGO.into_iter().zip(colors).enumerate() {
        frame.print_centered(LOGO_TOP + row as i32, line, color);
    }

    // Two cycles ride in from the walls.
    let (y, reach) = (LOGO_TOP + 1, 10);
    for step in 0..reach {
        let glow = (step + 1) as f32 / reach as f32;
        let (left, right) = if step + 1 == reach { ('►', '◄') } else { ('═', '═') };
        frame.put((FLOOR.x + 1 + step, y), (left, GRID.mix(COLORS[0], glow)));
        frame.put((FLOOR.right() - 2 - step, y), (right, GRID.mix(COLORS[1], glow)));
    }
}

fn heading(list: &mut impl Draw, words: &str) {
    list.fill((0, 0, list.width(), 1), ('─', GRID.mix(DIM, 0.5)));
    list.print((0, 0), format_args!("{words} "), DIM);
}

fn draw_people(room: &Cycles, me: &Person, list: &mut impl Draw) {
    heading(list, "In this room");
    for (person, y) in room.people.iter().zip(1..) {
        let is_me = person.player == me.player;
        if is_me {
            list.put((0, y), ('►', Color::WHITE));
        }
        let color = if is_me { Color::WHITE } else { TEXT };
        list.view((2, y, NAME_WIDTH, 1)).print((0, 0), &person.name, color);
        match person.ready_since {
            Some(_) => list.print((NAME_WIDTH + 3, y), "ready", COLORS[2]),
            None => list.print((NAME_WIDTH + 3, y), "watching", DIM),
        }
    }

    if room.people.len() < SEATS {
        list.print((2, room.people.len() as i32 + 2), "Bots take the empty seats.", DIM);
    }
}

fn draw_table(room: &Cycles, me: &Person, list: &mut impl Draw) {
    heading(list, "Best matches");
    for ((points, name), y) in room.table.0.iter().zip(1..) {
        let color = if *name == me.name { Color::WHITE } else { TEXT };
        list.print((0, y), y, DIM);
        list.view((2, y, NAME_WIDTH, 1)).print((0, 0), name, color);
        list.print((NAME_WIDTH + 3, y), format_args!("{points:>4}"), COLORS[3]);
    }
    if room.table.0.is_empty() {
        list.print_wrapped(
            (0, 2, list.width(), 3),
            "Outlast a rider to win a point. A match has five rounds.",
            Align::Left,
            DIM,
        );
    }
}
