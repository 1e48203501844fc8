//! The score, the hints, and the table of what each stage saves.

use crate::shapes::{GOLD, RED};
use crate::{LINES, LIVES, OVERLAY, PAUSE, Phase, Rails, STAGE_KEYS};
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;
use glyphic::scene::wire::{Counts, Stage};
use glyphic::ui::{Bar, Hint, Hints, Theme, notice};

const BAR: Color = Color::hex(0x140C2C);
const THEME: Theme = Theme::new(Color::WHITE, BAR, GOLD).with_border(Border::DOUBLE);
const BAR_CELLS: i32 = 10;
const SIGN_ROWS: i32 = 7;

pub(crate) fn hints(phase: Phase) -> impl Iterator<Item = Hint> {
    let is_riding = phase == Phase::Riding;
    let switch = Hint::note("track").with_name(Device::Keyboard, "←→");
    let line = [
        Hint::new(Action::CONFIRM.without(Key::Space), "ride").when(!is_riding),
        switch.with_name(Device::Gamepad, "←→").when(is_riding),
        Hint::new(Action::UP, "faster").when(is_riding),
        Hint::new(Action::DOWN, "slower").when(is_riding),
        Hint::new(PAUSE, "pause").when(is_riding),
        Hint::new(OVERLAY, "overlay"),
        Hint::new(LINES, "lines"),
        Hint::sound(),
        Hint::new(Key::Escape, "quit"),
    ];
    let stages = STAGE_KEYS.into_iter().zip(Stage::ALL);
    line.into_iter().chain(stages.map(|(key, stage)| Hint::new(key, stage.name()).in_menu()))
}

/// Counts the frames in each second of ticks. A game has no clock, but its ticks keep time.
#[derive(Default)]
struct FrameRate {
    second: u64,
    frames: u32,
    last: Option<u32>,
}

impl FrameRate {
    fn count(&mut self, tick: u64) -> Option<u32> {
        let second = tick / u64::from(TICKS_PER_SECOND);
        if second != self.second {
            let is_whole = second == self.second + 1 && self.frames > 0;
            *self = Self { second, frames: 0, last: is_whole.then_some(self.frames) };
        }
        self.frames += 1;
        self.last
    }
}

impl Rails {
    pub(crate) fn draw_hud(&self, frame: &mut Frame, counts: Counts) {
        let width = frame.width();
        frame.set_theme(THEME);
        frame.fill((0, 0, width, 1), BAR);
        for life in 0..LIVES {
            frame.put(
                (1 + life * 2, 0),
                if life < self.lives { ('♥', RED) } else { ('·', Color::LIGHT_GREY) },
            );
        }
        frame.print((8, 0), format_args!("SCORE {}", self.score()), GOLD);
        frame.print((22, 0), format_args!("{:3.0} km/h", self.speed * 3.6), Color::LIGHT_CYAN);
        frame.print(((width - 13).max(32), 0), format_args!("BEST {}", self.best), Color::WHITE);

        let rate = frame.with_scratch(|frame, rate: &mut FrameRate| rate.count(frame.tick()));
        if self.shows_overlay {
            self.draw_overlay(frame, counts, rate);
        }
        self.draw_sign(frame);
        self.hints.draw(frame);
    }

    fn draw_sign(&self, frame: &mut Frame) {
        let (title, text) = match self.phase {
            Phase::Waiting => ("R A I L S", "Dodge the barriers. Collect the gems."),
            Phase::Wrecked if self.is_record => ("WRECKED", "That is your best score yet!"),
            Phase::Wrecked => ("WRECKED", "Look ahead for the free track."),
            Phase::Paused => ("PAUSED", "The stages can be switched meanwhile."),
            Phase::Riding => return,
        };
        let picture = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
        let (place, _) = if self.shows_overlay {
            picture.split_bottom(SIGN_ROWS)
        } else {
            picture.split_top(1).1.split_top(SIGN_ROWS)
        };
        notice(frame, place, title, text);
    }

    fn draw_overlay(&self, frame: &mut Frame, counts: Counts, rate: Option<u32>) {
        let area = Rect::new(0, 1, 36, 9);
        frame.panel(area, Border::SINGLE, (Color::DARK_GREY, BAR));
        let mut panel = frame.region(area.inset(1, 1));
        let bar = |panel: &mut Frame, y, lines: u64, color| {
            let bar = Bar::new(lines as f64, counts.given() as f64).with_color(color);
            bar.draw(panel, (24, y, BAR_CELLS, 1), "");
        };

        panel.print((0, 0), format_args!("  lines given     {:5}", counts.given()), Color::WHITE);
        bar(&mut panel, 0, counts.given(), Color::WHITE);
        for ((&stage, on), y) in Stage::ALL.iter().zip(self.stages).zip(1..) {
            let (state, color) =
                if on { ("on", Color::LIGHT_GREEN) } else { ("OFF", Color::LIGHT_RED) };
            let left = counts.after(stage);
            panel.print((0, y), format_args!("{y} {:12}{state:4}{left:5}", stage.name()), color);
            bar(&mut panel, y, left, color);
        }
        panel.print((2, 6), "frames a second     -", Color::LIGHT_CYAN);
        if let Some(rate) = rate {
            panel.print((18, 6), format_args!("{rate:5}"), Color::LIGHT_CYAN);
        }
    }
}
