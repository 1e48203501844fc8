//! A thing on the stage.

use super::warmth::Warmth;
use super::{Behaviour, Event, Id, Stage};
use glyphic_core::math::Vec2;
use glyphic_core::{Cell, Draw, Frame, Grid, Point, Rect, Sprite};
use std::rc::Rc;

/// The name of the display that an element is made with.
pub const MAIN: &str = "main";

/// How an element runs through the frames of its display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Play {
    /// From the first to the last, again and again.
    #[default]
    Loop,
    /// From the first to the last, where it stays.
    Forward,
    /// From the last to the first, where it stays.
    Backward,
}

/// A drawing with a place, named displays, behaviours and the game's own data.
///
/// Sprites are taken as they are or in an [`Rc`]. An element made from an `Rc`, with no further
/// display or behaviour, allocates nothing, which suits sparks.
pub struct Element<T = ()> {
    data: T,
    position: Point,
    /// The part of a cell that it has moved beyond its position.
    travel: Vec2,
    velocity: Vec2,
    acceleration: Vec2,
    seconds_left: f32,
    main: Rc<Sprite>,
    displays: Vec<(&'static str, Rc<Sprite>)>,
    /// An index into `displays`. With none, `main` is shown.
    shown: Option<usize>,
    mask: Option<&'static str>,
    play: Play,
    /// Wider than seconds usually are, so that a loop still runs after days.
    clock: f64,
    pub(super) tangible: bool,
    pub(super) layer: i32,
    pub(super) warmth: Warmth,
    /// They move to the stage when the element is added.
    pub(super) behaviours: Vec<Box<dyn Behaviour<T>>>,
}

impl<T> Element<T> {
    /// An element at the top left that shows `sprite`, as the display called [`MAIN`].
    pub fn new(sprite: impl Into<Rc<Sprite>>, data: T) -> Self {
        Self {
            data,
            position: Point::ZERO,
            travel: Vec2::ZERO,
            velocity: Vec2::ZERO,
            acceleration: Vec2::ZERO,
            seconds_left: f32::INFINITY,
            main: sprite.into(),
            displays: Vec::new(),
            shown: None,
            mask: None,
            play: Play::Loop,
            clock: 0.0,
            tangible: true,
            layer: 0,
            warmth: Warmth::None,
            behaviours: Vec::new(),
        }
    }

    /// The same, with its anchor on this cell.
    #[must_use]
    pub fn at(mut self, position: impl Into<Point>) -> Self {
        self.set_position(position);
        self
    }

    /// The same, in another layer than 0. Higher layers cover lower ones.
    #[must_use]
    pub fn with_layer(mut self, layer: i32) -> Self {
        self.layer = layer;
        self
    }

    /// The same, with one more display.
    #[must_use]
    pub fn with_display(mut self, name: &'static str, sprite: impl Into<Rc<Sprite>>) -> Self {
        self.set_display(name, sprite);
        self
    }

    /// The same, but the pointer hits this display rather than the one that is shown.
    #[must_use]
    pub fn with_mask(mut self, display: &'static str) -> Self {
        self.mask = Some(display);
        self
    }

    /// The same, but the pointer passes through it.
    #[must_use]
    pub fn intangible(mut self) -> Self {
        self.tangible = false;
        self
    }

    /// The same, playing its frames another way than in a loop.
    #[must_use]
    pub fn with_play(mut self, play: Play) -> Self {
        self.play(play);
        self
    }

    /// The same, moving by this many cells a second.
    #[must_use]
    pub fn with_velocity(mut self, velocity: impl Into<Vec2>) -> Self {
        self.set_velocity(velocity);
        self
    }

    /// The same, gaining this much velocity a second.
    #[must_use]
    pub fn with_acceleration(mut self, acceleration: impl Into<Vec2>) -> Self {
        self.acceleration = acceleration.into();
        self
    }

    /// The same, but it is removed after this many seconds.
    #[must_use]
    pub fn with_lifetime(mut self, seconds: f32) -> Self {
        self.seconds_left = seconds;
        self
    }

    /// The same, with one more behaviour. They act in the order given.
    #[must_use]
    pub fn with(mut self, behaviour: impl Behaviour<T> + 'static) -> Self {
        self.behaviours.push(Box::new(behaviour));
        self
    }

    /// As [`with`](Self::with), for a closure, whose argument types can then be left out.
    #[must_use]
    pub fn on(self, behaviour: impl FnMut(&mut Stage<T>, Id, Event) + 'static) -> Self {
        self.with(behaviour)
    }

    /// The game's own data.
    pub fn data(&self) -> &T {
        &self.data
    }

    /// The game's own data, to change.
    pub fn data_mut(&mut self) -> &mut T {
        &mut self.data
    }

    /// The cell that its anchor is on.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Puts its anchor on a cell.
    pub fn set_position(&mut self, position: impl Into<Point>) {
        self.position = position.into();
    }

    /// How it moves, in cells a second.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Sets how it moves, in cells a second.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) {
        self.velocity = velocity.into();
    }

    /// Its layer. Change that with [`Stage::set_layer`].
    pub fn layer(&self) -> i32 {
        self.layer
    }

    /// The cells that the shown display spans.
    pub fn bounds(&self) -> Rect {
        self.sprite().bounds_at(self.position)
    }

    /// A display, if it has one of that name.
    pub fn display(&self, name: &str) -> Option<&Sprite> {
        if name == MAIN { Some(&self.main) } else { Some(&self.displays[self.find(name)?].1) }
    }

    /// Adds a display, or replaces the one of that name.
    pub fn set_display(&mut self, name: &'static str, sprite: impl Into<Rc<Sprite>>) {
        match self.find(name) {
            Some(index) => self.displays[index].1 = sprite.into(),
            None if name == MAIN => self.main = sprite.into(),
            None => self.displays.push((name, sprite.into())),
        }
    }

    /// The name of the display that is shown.
    pub fn shown(&self) -> &'static str {
        self.shown.map_or(MAIN, |index| self.displays[index].0)
    }

    /// Shows a display, or [`MAIN`] if it has none of that name. The animation carries on.
    pub fn show(&mut self, name: &str) {
        self.shown = self.find(name);
    }

    /// Starts the animation again.
    pub fn play(&mut self, play: Play) {
        (self.play, self.clock) = (play, 0.0);
    }

    /// Whether the animation has played forward or backward to its end.
    pub fn has_finished(&self) -> bool {
        self.play != Play::Loop && self.millis() >= total_millis(self.sprite())
    }

    /// The opaque cell that a display has at a place on the stage, shown or not.
    pub fn cell_at(&self, display: &str, at: impl Into<Point>) -> Option<Cell> {
        self.cell_of(self.display(display)?, at.into())
    }

    #[inline]
    pub(super) fn sprite(&self) -> &Sprite {
        self.shown.map_or(&self.main, |index| &self.displays[index].1)
    }

    #[inline]
    pub(super) fn mask(&self) -> Option<&Sprite> {
        self.mask.map_or(Some(self.sprite()), |name| self.display(name))
    }

    #[inline]
    pub(super) fn cell_of(&self, sprite: &Sprite, at: Point) -> Option<Cell> {
        let bounds = Some(sprite.bounds_at(self.position)).filter(|bounds| bounds.contains(at))?;
        self.frame_of(sprite).get(at - bounds.origin()).filter(|cell| !cell.is_transparent())
    }

    /// Moves and ages it, and tells whether it lives on.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        self.clock += f64::from(seconds);
        self.velocity += self.acceleration * seconds;
        let travel = self.travel + self.velocity * seconds;
        if travel.is_finite() {
            let whole = Point::new(nearest(travel.x), nearest(travel.y));
            self.position += whole;
            self.travel = (travel - Vec2::from(whole)).clamp(Vec2::NEG_ONE, Vec2::ONE);
        }
        self.seconds_left -= seconds;
        self.seconds_left > 0.0
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let (bounds, grid) = (self.bounds(), self.frame_of(self.sprite()));
        match &self.warmth {
            Warmth::Varying(_) => self.draw_glowing(frame),
            _ => frame.blit(bounds.origin(), grid),
        }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.displays.iter().position(|display| display.0 == name)
    }

    fn millis(&self) -> u64 {
        (self.clock * 1000.0 + 0.5) as u64
    }

    #[inline]
    fn frame_of<'a>(&self, sprite: &'a Sprite) -> &'a Grid {
        if sprite.frames().len() == 1 {
            return sprite.frame(0);
        }
        let total = total_millis(sprite);
        let mut millis = match self.play {
            Play::Loop => self.millis() % total,
            Play::Forward => self.millis().min(total - 1),
            Play::Backward => (total - 1).saturating_sub(self.millis()),
        };
        let mut index = 0;
        while let Some(rest) = millis.checked_sub(sprite.frame_millis(index).into()) {
            (millis, index) = (rest, index + 1);
        }
        sprite.frame(index)
    }
}

fn total_millis(sprite: &Sprite) -> u64 {
    (0..sprite.frames().len()).map(|index| u64::from(sprite.frame_millis(index))).sum()
}

/// `f32::round` is a library call on plain x86-64.
fn nearest(value: f32) -> i32 {
    (value + 0.5_f32.copysign(value)) as i32
}
