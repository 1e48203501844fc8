//! A stack of screens, and the ways from one to the next.

use crate::UiContext;
use glyphic_core::math::hash;
use glyphic_core::{Cell, Color, ColorDepth, Draw, Effect, Frame, Timer};

const USUAL_SECONDS: f32 = 0.4;
/// The share of the screen over which the edge of a wipe or an iris is ragged.
const RAGGED: f32 = 0.15;

/// How one screen gives way to the next: through black, in two halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Transition {
    /// At once.
    Cut,
    /// The colours darken. Where there are few, it dissolves.
    #[default]
    Fade,
    /// Cells go out one by one.
    Dissolve,
    /// A curtain crosses from the left.
    Wipe,
    /// A ring closes on the middle, and opens again.
    Iris,
}

/// The screens of a game, as a stack of values of yours: a title, a level on top of it, an
/// inventory over that. It is never empty, and the top one is in charge.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// enum Place { Title, Level(u32) }
///
/// let mut screens = Screens::new(Place::Title);
/// # let mut update = |ctx: &mut glyphic_game::Context, frame: &mut Frame| {
/// // In `update`:
/// if screens.update(ctx) { return; }
/// match screens.top_mut() {
///     Place::Title if ctx.input().pressed(Action::CONFIRM) => screens.push(Place::Level(1)),
///     Place::Level(_) if ctx.input().pressed(Action::CANCEL) => screens.pop(),
///     _ => {}
/// }
/// // In `draw`:
/// screens.draw(frame, |frame, place| match place {
///     Place::Title => frame.print_centered(5, "CAVES", Color::YELLOW),
///     Place::Level(number) => frame.print((0, 0), number, Color::WHITE),
/// });
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Screens<S> {
    stack: Vec<Layer<S>>,
    /// What showed before the last change: this many of `stack`, and then `gone`.
    kept: usize,
    gone: Vec<Layer<S>>,
    transition: Transition,
    timer: Timer,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Layer<S> {
    screen: S,
    is_overlay: bool,
}

impl<S> Screens<S> {
    /// A stack of one screen. Changes fade, over 0.4 seconds.
    pub fn new(first: S) -> Self {
        Self {
            stack: vec![Layer { screen: first, is_overlay: false }],
            kept: 0,
            gone: Vec::new(),
            transition: Transition::Fade,
            timer: Timer::stopped(USUAL_SECONDS),
        }
    }

    /// Chooses how screens change, and how long that takes.
    #[must_use]
    pub fn with_transition(mut self, transition: Transition, seconds: f32) -> Self {
        self.set_transition(transition, seconds);
        self
    }

    /// Chooses how screens change from now on.
    pub fn set_transition(&mut self, transition: Transition, seconds: f32) {
        (self.transition, self.timer) = (transition, Timer::stopped(seconds));
    }

    /// The screen in charge.
    pub fn top(&self) -> &S {
        &self.stack[self.stack.len() - 1].screen
    }

    /// The screen in charge, to update.
    pub fn top_mut(&mut self) -> &mut S {
        let last = self.stack.len() - 1;
        &mut self.stack[last].screen
    }

    /// All of the screens, from the bottom.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &S> + ExactSizeIterator {
        self.stack.iter().map(|layer| &layer.screen)
    }

    /// All of the screens, from the bottom, to change.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut S> + ExactSizeIterator {
        self.stack.iter_mut().map(|layer| &mut layer.screen)
    }

    /// Goes to a screen, and keeps this one to come back to.
    pub fn push(&mut self, screen: S) {
        self.change(self.stack.len(), Some(screen));
    }

    /// Lays a screen over this one, which still shows. It comes and goes with no transition.
    pub fn push_over(&mut self, screen: S) {
        self.stack.push(Layer { screen, is_overlay: true });
    }

    /// Goes back to the screen beneath, if there is one.
    pub fn pop(&mut self) {
        let last = self.stack.len() - 1;
        if self.stack[last].is_overlay {
            self.stack.pop();
        } else if last > 0 {
            self.change(last, None);
        }
    }

    /// Goes to a screen in place of the top one.
    pub fn replace(&mut self, screen: S) {
        self.change(self.stack.len() - 1, Some(screen));
    }

    /// Goes to a screen in place of all of them.
    pub fn reset(&mut self, screen: S) {
        self.change(0, Some(screen));
    }

    /// Runs the transition. Tells whether the old screen is still going out, during which the new
    /// one should wait and input is dropped.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> bool {
        self.timer.update();
        if self.is_leaving() {
            ctx.input_mut().consume_all();
        } else {
            self.gone.clear();
        }
        self.is_leaving()
    }

    /// Has `draw_screen` draw each screen that shows, from the bottom, and adds the transition.
    pub fn draw(&self, frame: &mut Frame, mut draw_screen: impl FnMut(&mut Frame, &S)) {
        let layers = if self.is_leaving() {
            self.stack[..self.kept.min(self.stack.len())].iter().chain(&self.gone[..])
        } else {
            self.stack.iter().chain(&[][..])
        };
        let overlays = layers.clone().rev().take_while(|layer| layer.is_overlay).count();
        let hidden = layers.clone().count().saturating_sub(overlays + 1);
        for layer in layers.skip(hidden) {
            draw_screen(frame, &layer.screen);
        }

        if self.timer.is_running() {
            let darkness = 1.0 - (2.0 * self.timer.progress() - 1.0).abs();
            self.transition.draw(frame, darkness, self.is_leaving());
        }
    }

    fn is_leaving(&self) -> bool {
        self.timer.progress() < 0.5
    }

    fn change(&mut self, kept: usize, new: Option<S>) {
        (self.kept, self.gone) = (kept, self.stack.split_off(kept));
        self.stack.extend(new.map(|screen| Layer { screen, is_overlay: false }));
        if self.transition != Transition::Cut {
            self.timer.restart();
        }
    }
}

impl Transition {
    /// Covers a share `darkness` of the picture.
    fn draw(self, frame: &mut Frame, darkness: f32, is_leaving: bool) {
        let (bounds, size) = (frame.bounds(), frame.size());
        if self == Self::Fade && frame.colors() > ColorDepth::Ansi16 {
            return frame.effect(bounds, Effect::Fade(Color::BLACK, darkness));
        }

        frame.shade(bounds, |at, cell| {
            let noise = (hash(at.x, at.y) % 256) as f32 / 256.0;
            let x = (at.x as f32 + 0.5) / size.width as f32;
            let y = (at.y as f32 + 0.5) / size.height as f32;
            let order = match self {
                Self::Wipe if is_leaving => x,
                Self::Wipe => 1.0 - x,
                Self::Iris => 1.0 - (2.0 * ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5))).sqrt(),
                _ => noise,
            };
            let is_covered = order * (1.0 - RAGGED) + noise * RAGGED < darkness;
            if is_covered { Cell::BLANK } else { cell }
        });
    }
}
