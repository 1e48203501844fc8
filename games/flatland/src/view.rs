//! The screen during a walk.

use crate::plan::{GOAL, GROUND, Plan};
use crate::walk::{Layout, Walk};
use glyphic::prelude::*;
use glyphic::scene::flatland::{Level, Segment, Strip};
use glyphic::ui::{Hints, Theme, notice};

pub(crate) const BAR: Color = Color::hex(0x1C2340);
pub(crate) const THEME: Theme = Theme::new(Color::WHITE, BAR, GOAL).with_border(Border::DOUBLE);
const FRAME: Color = Color::hex(0x6672A8);
const LAMP: Color = Color::hex(0x8A7A48);
/// Columns in a metre on the map. A level that needs fewer scrolls.
const SMALLEST_SCALE: f32 = 1.5;

impl Walk {
    /// Draws all but the left of the top row and the hints, which are the caller's.
    pub(crate) fn draw(&self, frame: &mut Frame, level: &Level) {
        let Size { width, height } = frame.size();
        frame.clear((' ', Color::WHITE, GROUND));
        frame.fill((0, 0, width, 1), BAR);
        if width >= 60 {
            let task = if level.goal().is_some() { "Find the gold ♦" } else { "" };
            frame.print((width - 26, 0), format_args!("{task:15} {:7.1} s", self.seconds()), GOAL);
        }
        let body =
            frame.bounds().split_top(1).1.split_bottom(Hints::rows(frame.size(), frame.device())).1;
        let strip = Rect::new(0, 1, width, (height / 6).clamp(3, 9));
        let below = Rect::new(0, strip.bottom(), width, body.height - strip.height);
        match (self.layout, self.risen > 0.0) {
            (Layout::Above, _) => self.draw_map(&mut frame.region(body), level),
            (Layout::Eye, true) => self.draw_standing(&mut frame.region(body), level),
            (Layout::Eye, false) => self.draw_strip(frame, body.centered(strip.size()), level),
            (Layout::Both, standing) => {
                self.draw_strip(frame, strip, level);
                let mut frame = frame.region(below);
                if standing {
                    self.draw_standing(&mut frame, level);
                    let corner = Rect::new(width - width / 4, 0, width / 4, below.height / 3 + 1);
                    frame.panel(corner, Border::SINGLE, (FRAME, GROUND));
                    self.draw_map(&mut frame.region(corner.inset(1, 1)), level);
                } else {
                    self.draw_map(&mut frame, level);
                }
            }
        }
        if self.has_arrived {
            notice(frame, body, "", format_args!("Found in {:.1} seconds!", self.seconds()));
        }
    }

    fn draw_strip(&self, frame: &mut Frame, area: Rect, level: &Level) {
        frame.border(area, Border::SINGLE, FRAME);
        frame.print(area.origin() + (2, 0), " What you see ", Color::LIGHT_GREY);
        frame.put((area.center().x, area.bottom() - 1), ('┴', Color::WHITE));
        let walls = level.walls().iter().copied().chain(self.gem(level));
        self.viewer.draw(&mut frame.region(area.inset(1, 1)), walls);
    }

    /// The goal, as a square that turns.
    fn gem(&self, level: &Level) -> impl Iterator<Item = Segment> + use<> {
        let arm = self.viewer.with_angle(self.seconds() * 2.0).forward() * 0.4;
        level.goal().into_iter().flat_map(move |goal| {
            [arm, arm.perp(), -arm, -arm.perp()]
                .map(|arm| Segment::new(goal + arm, goal + arm.perp()).with_color(GOAL))
        })
    }

    fn draw_map(&self, frame: &mut Frame, level: &Level) {
        let plan = self.plan(level, frame.size(), frame.cell_aspect());
        self.draw_cone(frame, level, plan);
        for wall in level.walls().iter() {
            plan.wall(frame, wall, Dots::HalfBlock);
        }
        if let Some(goal) = level.goal() {
            plan.goal(frame, goal);
        }
        plan.player(frame, self.viewer);
    }

    /// Shows the whole level if it fits, and else follows the player.
    fn plan(&self, level: &Level, size: Size, aspect: f32) -> Plan {
        let ([low, high], at) = (level.bounds(), self.viewer.position());
        let [low, high] = [low.min(at), high.max(at)];
        match Plan::fitting([low, high], size, aspect) {
            ..SMALLEST_SCALE => Plan::new(at, SMALLEST_SCALE, size, aspect),
            scale => Plan::new(
                (low + high) * 0.5 + vec2(0.0, 0.4 / scale / aspect),
                scale.min(10.0),
                size,
                aspect,
            ),
        }
    }

    /// Lights the ground that the player can see.
    fn draw_cone(&self, frame: &mut Frame, level: &Level, plan: Plan) {
        frame.with_scratch(|frame, strip: &mut Strip| {
            strip.look(&self.viewer, level.walls(), 512);
            if frame.colors() <= ColorDepth::Ansi16 {
                return frame.shade(frame.bounds(), |at, cell| {
                    let lit = strip.shows(plan.to_world(Vec2::from(at) + 0.5));
                    if lit { cell.with_glyph('·').with_fg(Color::YELLOW) } else { cell }
                });
            }
            let mut canvas = frame.canvas(Dots::HalfBlock);
            canvas.shade(canvas.size(), |dot| {
                let place = plan.to_world((Vec2::from(dot) + 0.5) * vec2(1.0, 0.5));
                let dimming = 1.0 - 6.0 / (6.0 + place.distance(self.viewer.position()));
                let steps = (dimming * 16.0).floor() / 16.0;
                if strip.shows(place) { LAMP.mix(GROUND, steps) } else { Color::TRANSPARENT }
            });
        });
    }
}
