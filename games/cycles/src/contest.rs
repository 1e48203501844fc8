//! A match: five rounds, in which a rider gets a point for each that they outlast.

use crate::arena::{Arena, FIELD, SEATS};
use crate::{bot, layout};
use glyphic::prelude::*;
use glyphic::{Burst, Particles, TICKS_PER_SECOND};

pub(crate) const ROUNDS: u32 = 5;
const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const RESULT_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
const PODIUM_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// The ticks that a step takes at first, and in the end. Every so many steps take one off.
const SLOWEST: u32 = 6;
const FASTEST: u32 = 3;
const STEPS_TO_SPEED_UP: u32 = 100;

const COUNT: Sound = Sound::new(440.0, 0.12, Wave::Square, 0.15);
const GO: Sound = Sound::new(880.0, 0.4, Wave::Square, 0.15);
const SPARKS: Burst =
    Burst::new(28).with_glyphs(&['*', '+', '·']).with_speed(14.0).with_seconds(0.7);

pub(crate) struct Contest {
    pub(crate) riders: [Rider; SEATS],
    pub(crate) round: u32,
    pub(crate) stage: Stage,
    pub(crate) arena: Arena,
    pub(crate) sparks: Particles,
    /// Until the stage ends, or in a race, until the next step.
    pub(crate) ticks_left: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rider {
    /// A seat with no player has a bot.
    pub(crate) player: Option<u32>,
    pub(crate) points: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Countdown,
    Race,
    Result,
    Podium,
    Over,
}

impl Contest {
    pub(crate) fn new() -> Self {
        Self {
            riders: Default::default(),
            round: 1,
            stage: Stage::Countdown,
            arena: Arena::new(),
            sparks: Particles::new(),
            ticks_left: COUNTDOWN_TICKS,
        }
    }

    pub(crate) fn seat_of(&self, player: u32) -> Option<usize> {
        self.riders.iter().position(|rider| rider.player == Some(player))
    }

    /// Gives a player a bot's seat, but not its points, if a round is about to start.
    pub(crate) fn offer_seat(&mut self, player: u32) -> bool {
        let is_early = self.stage == Stage::Countdown && self.ticks_left > TICKS_PER_SECOND;
        let free = self.riders.iter_mut().find(|rider| is_early && rider.player.is_none());
        free.map(|rider| *rider = Rider { player: Some(player), points: 0 }).is_some()
    }

    /// The seats, from the one with the most points.
    pub(crate) fn standings(&self) -> [usize; SEATS] {
        let mut seats = std::array::from_fn(|seat| seat);
        seats.sort_by_key(|&seat| std::cmp::Reverse(self.riders[seat].points));
        seats
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) {
        self.sparks.update();
        if self.stage == Stage::Countdown && self.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            ctx.play(COUNT);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left > 0 {
            return;
        }

        match self.stage {
            Stage::Countdown => {
                self.stage = Stage::Race;
                ctx.play(GO);
            }
            Stage::Race => self.race(ctx),
            Stage::Result if self.round < ROUNDS => {
                *self = Self { riders: self.riders, round: self.round + 1, ..Self::new() };
            }
            Stage::Result => (self.stage, self.ticks_left) = (Stage::Podium, PODIUM_TICKS),
            Stage::Podium | Stage::Over => self.stage = Stage::Over,
        }
    }

    fn race(&mut self, ctx: &mut Context) {
        for seat in 0..SEATS {
            if self.riders[seat].player.is_none() && self.arena.cycles[seat].is_riding() {
                let way = bot::choose(&self.arena, seat, ctx.rng());
                self.arena.cycles[seat].steer(way);
            }
        }

        let crashed = self.arena.step();
        for &seat in &crashed {
            self.explode(ctx, seat);
        }
        for seat in self.arena.riding() {
            self.riders[seat].points += crashed.len() as u32;
        }

        // Nobody wants to watch bots for long.
        let are_all_bots = self.arena.riding().all(|seat| self.riders[seat].player.is_none());
        let pace = SLOWEST.saturating_sub(self.arena.steps / STEPS_TO_SPEED_UP).max(FASTEST);
        self.ticks_left = if are_all_bots { 1 } else { pace };
        if self.arena.riding().count() <= 1 {
            (self.stage, self.ticks_left) = (Stage::Result, RESULT_TICKS);
            ctx.play(Sound::COIN);
        }
    }

    fn explode(&mut self, ctx: &mut Context, seat: usize) {
        let head = self.arena.cycles[seat].head();
        let color = layout::COLORS[seat];
        self.sparks.emit(layout::cell_of(head), SPARKS.with_colors(Color::WHITE, color));

        let pan = 2.0 * head.x as f32 / FIELD.width as f32 - 1.0;
        ctx.play(Sound::EXPLOSION.with_volume(0.4).with_pan(pan));
    }
}
