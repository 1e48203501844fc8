//! A gauge.

use crate::paint::{self, width_of};
use glyphic_core::{Color, ColorDepth, Draw, Frame, Rect};
use std::fmt::Display;

/// How bright the empty part is beside the full one.
const EMPTY_BRIGHTNESS: f32 = 0.28;
/// On a colour brighter than this, from 0 to 255, dark letters read better than light ones.
const BRIGHT: u8 = 130;

/// A gauge for health, heat or progress. It has no state, so make it where you draw it. For one
/// that glides, give it the value of a [`Tween`](glyphic_core::Tween).
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// # let mut screen = Screen::new((20, 1))?;
/// # let frame = &mut screen.frame();
/// let health = 7;
/// Bar::new(health, 10).with_color(Color::RED).draw(frame, (0, 0, 20, 1), format_args!("HP {health}"));
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    fraction: f32,
    color: Color,
}

impl Bar {
    /// A bar that is `value` out of `most` full. It looks empty only at 0, and full only at `most`.
    pub fn new(value: impl Into<f64>, most: impl Into<f64>) -> Self {
        let fraction = (value.into() / most.into()) as f32;
        let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
        Self { fraction, color: Color::TRANSPARENT }
    }

    /// Gives it a colour other than the theme's accent.
    #[must_use]
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Fills an area with it, to half a cell, under a label that may be empty.
    pub fn draw(&self, frame: &mut Frame, area: impl Into<Rect>, label: impl Display) {
        let (area, theme, label_width) = (area.into(), frame.theme(), width_of(&label));
        let full = self.color.or(theme.accent());
        if frame.colors() <= ColorDepth::Ansi16 {
            // Glyphs have to show the level, so the label can't lie on them.
            let (words, gauge) = area.split_left(label_width + i32::from(label_width > 0));
            paint::label(frame, paint::middle_row(words), label, theme.text());
            frame.fill(gauge, ('░', full));
            return frame.fill(gauge.split_left(self.steps_of(gauge.width)).0, ('█', full));
        }

        let empty = full.scaled(EMPTY_BRIGHTNESS);
        let halves = self.steps_of(area.width.saturating_mul(2));
        let (filled, rest) = area.split_left(halves / 2);
        frame.fill(filled, full);
        frame.fill(rest, empty);
        frame.fill(rest.split_left(halves % 2).0, ('▌', full));

        let words = paint::middle_row(area).centered((label_width.min(area.width), 1));
        paint::label(frame, words, label, Color::WHITE);
        if full.luma() > BRIGHT {
            frame.shade(words.intersect(filled), |_, cell| cell.with_fg(Color::BLACK));
        }
    }

    fn steps_of(self, steps: i32) -> i32 {
        let nearest = (self.fraction * steps as f32).round() as i32;
        if self.fraction > 0.0 && self.fraction < 1.0 {
            nearest.min(steps.saturating_sub(1)).max(1)
        } else {
            nearest
        }
    }
}
