//! One walk through a level, in the game or in the editor.

use crate::sounds;
use glyphic::Stick;
use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Viewer};
use glyphic::ui::Hint;

const RADIUS: Metres = Metres(0.3);
const GOAL_REACH: f32 = 0.8;
/// Metres and radians a second.
const SPEED: f32 = 3.6;
const TURN_SPEED: f32 = 2.2;
const STRIDE: f32 = 1.2;
const RISE_SECONDS: f32 = 0.45;
const VIEW: Action = Action::new(&[Key::V, Key::PadNorth]);
const STAND: Action = Action::new(&[Key::Space, Key::PadWest]);

/// Which of the two pictures are shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Both,
    Eye,
    Above,
}

pub(crate) struct Walk {
    pub(crate) viewer: Viewer,
    pub(crate) layout: Layout,
    /// How far the level has stood up into 3D, from 0 to 1.
    pub(crate) risen: f32,
    pub(crate) has_arrived: bool,
    is_standing: bool,
    is_blocked: bool,
    since_step: f32,
    ticks: u32,
}

impl Walk {
    pub(crate) fn new(level: &Level) -> Self {
        Self {
            viewer: level.start(),
            layout: Layout::Both,
            risen: 0.0,
            has_arrived: false,
            is_standing: false,
            is_blocked: false,
            since_step: 0.0,
            ticks: 0,
        }
    }

    /// Goes to a level's start, and keeps the way of looking at it.
    pub(crate) fn restart(&mut self, level: &Level) {
        (self.viewer, self.has_arrived, self.ticks) = (level.start(), false, 0);
    }

    pub(crate) fn hints(&self) -> impl Iterator<Item = Hint> + use<> {
        let walk = Hint::new(Action::UP, "walk").with_name(Device::Keyboard, "↑↓");
        let hints = [
            walk.with_name(Device::Gamepad, "Stick"),
            Hint::drag("turn").with_name(Device::Keyboard, "←→").with_name(Device::Gamepad, "←→"),
            Hint::new(VIEW, "view"),
            Hint::new(STAND, "3D"),
            Hint::note("sidestep").with_name(Device::Keyboard, "A D"),
        ];
        let is_walking = !self.has_arrived;
        hints.into_iter().filter(move |_| is_walking)
    }

    pub(crate) fn seconds(&self) -> f32 {
        self.ticks as f32 * DT
    }

    pub(crate) fn update(&mut self, ctx: &mut Context, level: &Level) {
        self.choose_view(ctx);
        if self.has_arrived {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        self.steer(ctx, level);
        let Some(goal) = level.goal() else { return };
        let (position, ahead) = (self.viewer.position(), self.viewer.forward());
        let to_goal = goal - position;
        if to_goal.length() < GOAL_REACH && !level.blocks(position, goal) {
            self.has_arrived = true;
            sounds::fanfare(ctx);
        } else if self.ticks % 90 == 1 {
            ctx.play(sounds::BEACON.heard_at(to_goal.dot(ahead.perp()), to_goal.dot(ahead), 40.0));
        }
    }

    fn choose_view(&mut self, ctx: &mut Context) {
        if ctx.input().pressed(VIEW) {
            self.layout = match self.layout {
                Layout::Both => Layout::Eye,
                Layout::Eye => Layout::Above,
                Layout::Above => Layout::Both,
            };
            ctx.play(sounds::SWITCH);
        }
        if ctx.input().pressed(STAND) {
            self.is_standing = !self.is_standing || self.layout == Layout::Above;
            if self.layout == Layout::Above {
                self.layout = Layout::Both;
            }
            ctx.play(if self.is_standing { sounds::RISE } else { sounds::FALL });
        }
        let rise = if self.is_standing { DT } else { -2.0 * DT } / RISE_SECONDS;
        self.risen = (self.risen + rise).clamp(0.0, 1.0);
    }

    fn steer(&mut self, ctx: &mut Context, level: &Level) {
        let input = ctx.input();
        let keys = input.axis(Action::LEFT.without(Key::A), Action::RIGHT.without(Key::D));
        let turn = (keys + input.stick(Stick::Right).x) * TURN_SPEED * DT
            + input.drag().x * 3.0 / ctx.size().width.max(20) as f32;
        self.viewer = self.viewer.with_angle(self.viewer.angle() + turn);

        let (from, ahead) = (self.viewer.position(), self.viewer.forward());
        let wish = ahead * input.axis(Action::DOWN, Action::UP)
            + ahead.perp() * input.axis(Key::A, Key::D);
        let wish = wish.clamp_length_max(1.0) * SPEED * DT;
        self.viewer = self.viewer.with_position(level.slide(from, wish, RADIUS));

        let moved = self.viewer.position().distance(from);
        let was_blocked = std::mem::replace(&mut self.is_blocked, moved < wish.length() * 0.5);
        self.since_step += moved;
        if self.is_blocked && !was_blocked {
            ctx.play(sounds::BUMP);
        } else if self.since_step > STRIDE {
            self.since_step = 0.0;
            ctx.play(sounds::STEP);
        }
    }
}
