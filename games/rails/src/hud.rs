//! The score, the hints, and the table of what each stage saves.

use crate::shapes::{GOLD, RED};
use crate::{LIVES, Phase, Rails};
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;
use glyphic::scene::wire::{Counts, Stage};

const BAR: Color = Color::hex(0x140C2C);
const BAR_CELLS: u64 = 10;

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
        let Size { width, height } = frame.size();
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
        frame.fill((0, height - 1, width, 1), BAR);
        let hints = "←→ switch track  ↑↓ speed  O overlay  1-5 stages  L lines  P pause  Q quit";
        frame.print((1, height - 1), hints, Color::LIGHT_GREY);

        let rate = frame.with_scratch(|frame, rate: &mut FrameRate| rate.count(frame.tick()));
        if self.shows_overlay {
            self.draw_overlay(frame, counts, rate);
        }
        let (title, text) = match self.phase {
            Phase::Waiting => ("R A I L S", "Dodge the barriers. Collect the gems."),
            Phase::Wrecked if self.is_record => ("WRECKED", "That is your best score yet!"),
            Phase::Wrecked => ("WRECKED", "Look ahead for the free track."),
            Phase::Paused => ("PAUSED", "The stages can be switched meanwhile."),
            Phase::Riding => return,
        };
        let area = frame.bounds().centered((width.min(43), 5));
        let mut panel = frame.panel(
            Rect { y: if self.shows_overlay { height - 6 } else { 2 }, ..area },
            Border::DOUBLE,
            (Color::LIGHT_MAGENTA, BAR),
        );
        panel.print_centered(0, title, GOLD);
        panel.print_centered(1, text, Color::WHITE);
        panel.print_centered(2, "Enter or a tap to ride", Color::LIGHT_CYAN);
    }

    fn draw_overlay(&self, frame: &mut Frame, counts: Counts, rate: Option<u32>) {
        let mut panel = frame.panel((0, 1, 36, 9), Border::SINGLE, (Color::DARK_GREY, BAR));
        panel.print((0, 0), format_args!("  lines given     {:5}", counts.given()), Color::WHITE);
        panel.fill((24, 0, BAR_CELLS as i32, 1), ('■', Color::WHITE));
        for ((&stage, on), y) in Stage::ALL.iter().zip(self.stages).zip(1..) {
            let (state, color) =
                if on { ("on", Color::LIGHT_GREEN) } else { ("OFF", Color::LIGHT_RED) };
            let left = counts.after(stage);
            panel.print((0, y), format_args!("{y} {:12}{state:4}{left:5}", stage.name()), color);
            panel.fill(
                (24, y, (left * BAR_CELLS).div_ceil(counts.given().max(1)) as i32, 1),
                ('■', color),
            );
        }
        panel.print((2, 6), "frames a second     -", Color::LIGHT_CYAN);
        if let Some(rate) = rate {
            panel.print((18, 6), format_args!("{rate:5}"), Color::LIGHT_CYAN);
        }
    }
}
