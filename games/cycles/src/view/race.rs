//! A match: the field, the riders' points, and the signs between rounds.

use super::{DIM, GRID, NIGHT, TEXT};
use crate::arena::{Arena, FADE_STEPS, SEATS};
use crate::contest::{Contest, ROUNDS, Stage};
use crate::layout::{COLORS, FLOOR, cell_of};
use crate::person::Person;
use crate::{Cycles, bot};
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;
use glyphic::ui::{notice, window};

const GRID_SPACING: Size = Size::new(6, 3);
/// The squares behind a cycle that still glow.
const GLOW_SQUARES: usize = 5;
const BADGE_WIDTH: i32 = 8;
const PODIUM: Size = Size::new(32, SEATS as i32 + 4);

pub(super) fn draw(room: &Cycles, contest: &Contest, me: &Person, frame: &mut Frame) {
    let my_seat = contest.seat_of(me.player);
    draw_field(&contest.arena, frame);
    draw_sparks(contest, frame);
    draw_badges(room, contest, my_seat, frame);
    draw_status(room, contest, me, frame);

    match contest.stage {
        Stage::Countdown => {
            draw_name_tags(room, contest, my_seat, frame);
            let seconds = contest.ticks_left.div_ceil(TICKS_PER_SECOND);
            frame.print_centered(FLOOR.center().y, format_args!("»  {seconds}  «"), Color::WHITE);
        }
        Stage::Race => {}
        Stage::Result => {
            let words = match contest.arena.riding().next() {
                None => "Nobody is left".into(),
                winner if winner == my_seat => "You win the round".into(),
                Some(winner) => format!("{} wins the round", name(room, contest, winner)),
            };
            notice(frame, FLOOR, format_args!("Round {}", contest.round), words);
        }
        Stage::Podium | Stage::Over => draw_podium(room, contest, my_seat, frame),
    }
}

fn name<'a>(room: &'a Cycles, contest: &Contest, seat: usize) -> &'a str {
    let person = contest.riders[seat].player.and_then(|player| room.person(player));
    person.map_or(bot::NAMES[seat], |person| &person.name)
}

fn draw_field(arena: &Arena, frame: &mut Frame) {
    let depth = frame.colors();
    frame.view(FLOOR).shade(FLOOR.size(), |at, _| {
        let [upper, lower] =
            [0, 1].map(|half| color_at(arena, Point::new(at.x, 2 * at.y + half), depth));
        let is_crossing = at.x % GRID_SPACING.width == 3 && at.y % GRID_SPACING.height == 1;
        let floor = if is_crossing && depth != ColorDepth::None { '+' } else { ' ' };
        Cell::from_halves(upper, lower).over(Cell::new(floor, GRID, NIGHT))
    });
}

fn color_at(arena: &Arena, square: Point, depth: ColorDepth) -> Color {
    let Some(seat) = arena.trails[square] else { return Color::TRANSPARENT };
    // Two colours in a cell would lose the lower square.
    if depth == ColorDepth::None {
        return Color::WHITE;
    }

    let cycle = &arena.cycles[seat];
    if let Some(step) = cycle.crashed_at {
        let faded = (arena.steps - step) as f32 / FADE_STEPS as f32;
        return COLORS[seat].mix(GRID, 0.4 + 0.4 * faded);
    }
    let behind = cycle.trail.iter().rev().take(GLOW_SQUARES).position(|&part| part == square);
    behind.map_or(COLORS[seat], |behind| {
        Color::WHITE.mix(COLORS[seat], behind as f32 / GLOW_SQUARES as f32)
    })
}

/// They never hide a trail.
fn draw_sparks(contest: &Contest, frame: &mut Frame) {
    for (at, spark) in contest.sparks.iter() {
        let is_floor = frame.get(at).is_some_and(|cell| cell.fg() == GRID);
        if is_floor && FLOOR.contains(at) {
            frame.put(at, spark);
        }
    }
}

fn draw_badges(room: &Cycles, contest: &Contest, my_seat: Option<usize>, frame: &mut Frame) {
    for (seat, rider) in contest.riders.iter().enumerate() {
        let color = if contest.arena.cycles[seat].is_riding() { COLORS[seat] } else { DIM };
        let style = if Some(seat) == my_seat { (NIGHT, color) } else { (color, NIGHT) };
        let mut badge = frame.view((seat as i32 * BADGE_WIDTH, 0, BADGE_WIDTH - 1, 1));
        badge.clear(style.1);
        badge.print((0, 0), format_args!("{} {}", rider.points, name(room, contest, seat)), style);
    }
}

fn draw_status(room: &Cycles, contest: &Contest, me: &Person, frame: &mut Frame) {
    let y = FLOOR.bottom();
    frame.print((3, y), format_args!(" Round {} of {ROUNDS} ", contest.round), TEXT);

    let watching =
        room.people.iter().filter(|person| contest.seat_of(person.player).is_none()).count();
    match contest.seat_of(me.player) {
        None if me.ready_since.is_some() => {
            frame.print_centered(y, " You get the next free seat ", COLORS[2]);
        }
        None => frame.print_centered(y, " You are watching ", COLORS[3]),
        Some(seat) if !contest.arena.cycles[seat].is_riding() => {
            frame.print_centered(y, " You crashed ", COLORS[1]);
        }
        Some(_) if watching > 0 => {
            frame.print_centered(y, format_args!(" {watching} watching "), DIM)
        }
        Some(_) => {}
    }
}

fn draw_name_tags(room: &Cycles, contest: &Contest, my_seat: Option<usize>, frame: &mut Frame) {
    for (seat, cycle) in contest.arena.cycles.iter().enumerate() {
        let (head, faces_right) = (cell_of(cycle.head()), cycle.heading == Point::RIGHT);
        frame.put(head + cycle.heading, (if faces_right { '►' } else { '◄' }, COLORS[seat]));

        let (words, style) = if Some(seat) == my_seat {
            (" YOU ", (NIGHT, COLORS[seat]))
        } else {
            (name(room, contest, seat), (COLORS[seat], NIGHT))
        };
        let x = if faces_right { head.x + 3 } else { head.x - 2 - glyphic::text_width(words) };
        frame.print((x, head.y), words, style);
    }
}

fn draw_podium(room: &Cycles, contest: &Contest, my_seat: Option<usize>, frame: &mut Frame) {
    let inside = window(frame, FLOOR.centered(PODIUM), "The match");
    let mut list = frame.view(inside.inset(1, 1));
    for (seat, y) in contest.standings().into_iter().zip(0..) {
        let mark = if Some(seat) == my_seat { '►' } else { ' ' };
        list.print((0, y), format_args!("{mark} {}", name(room, contest, seat)), COLORS[seat]);
        list.print((list.width() - 4, y), format_args!("{:>3}", contest.riders[seat].points), TEXT);
    }
}
