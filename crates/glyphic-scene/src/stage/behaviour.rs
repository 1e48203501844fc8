//! Ready-made things for elements to do.

use super::{Behaviour, Element, Event, Id, MAIN, Stage};
use glyphic_core::{Point, Rng};

/// Past this, a rate is surely a mistake, and would stall the game.
const MOST_EMITTED_A_SECOND: f32 = 10_000.0;

/// Shows a display while the element has the focus, and [`MAIN`] afterward.
#[derive(Clone, Copy, Debug)]
pub struct ShowOnFocus(&'static str);

impl ShowOnFocus {
    /// Shows the display of this name.
    pub const fn new(display: &'static str) -> Self {
        Self(display)
    }
}

impl<T> Behaviour<T> for ShowOnFocus {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        match (event, stage.get_mut(id)) {
            (Event::FocusIn, Some(element)) => element.show(self.0),
            (Event::FocusOut, Some(element)) => element.show(MAIN),
            _ => {}
        }
    }
}

/// Drag and drop: a press raises the element, and the glyph that was grabbed stays under the
/// pointer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drag {
    grabbed: Point,
}

impl Drag {
    /// The behaviour.
    pub const fn new() -> Self {
        Self { grabbed: Point::ZERO }
    }
}

impl<T> Behaviour<T> for Drag {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        if stage.held() != Some(id) {
            return;
        }
        let (Some(pointer), Some(element)) = (stage.pointer().position(), stage.get_mut(id)) else {
            return;
        };
        match event {
            Event::HoldStart => {
                self.grabbed = pointer - element.position();
                stage.raise(id);
            }
            Event::Tick(_) => element.set_position(pointer - self.grabbed),
            _ => {}
        }
    }
}

/// Makes the element a cursor: intangible, in the top layer, with its anchor on the pointer.
#[derive(Clone, Copy, Debug, Default)]
pub struct FollowPointer {
    pressed_display: Option<&'static str>,
}

impl FollowPointer {
    /// The behaviour.
    pub const fn new() -> Self {
        Self { pressed_display: None }
    }

    /// The same, showing this display while the pointer is down and [`MAIN`] otherwise.
    #[must_use]
    pub const fn with_pressed_display(mut self, display: &'static str) -> Self {
        self.pressed_display = Some(display);
        self
    }
}

impl<T> Behaviour<T> for FollowPointer {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        if event == Event::Added {
            stage.set_layer(id, i32::MAX);
        }
        let (pointer, held) = (stage.pointer().position(), stage.pointer().held());
        let Some(element) = stage.get_mut(id) else { return };
        element.tangible = false;
        element.set_position(pointer.unwrap_or(element.position()));
        if let Some(pressed) = self.pressed_display {
            element.show(if held { pressed } else { MAIN });
        }
    }
}

/// Gives off short-lived elements: flames, smoke, drips.
pub struct Emit<F> {
    per_second: f32,
    due: f32,
    rng: Rng,
    make: F,
}

impl<F> Emit<F> {
    /// Adds what `make` gives, up to 10,000 times a second.
    ///
    /// Each new element is intangible, and its position counts from the emitter's. Give it a
    /// [lifetime](Element::with_lifetime).
    pub fn new<T>(per_second: f32, rng: Rng, make: F) -> Self
    where
        F: FnMut(&mut Rng) -> Element<T>,
    {
        let per_second = if per_second > 0.0 { per_second.min(MOST_EMITTED_A_SECOND) } else { 0.0 };
        Self { per_second, due: 0.0, rng, make }
    }
}

impl<T, F: FnMut(&mut Rng) -> Element<T>> Behaviour<T> for Emit<F> {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        let (Event::Tick(seconds), Some(emitter)) = (event, stage.get(id)) else { return };
        let origin = emitter.position();
        self.due += self.per_second * seconds.clamp(0.0, 1.0);
        while self.due >= 1.0 {
            self.due -= 1.0;
            let element = (self.make)(&mut self.rng);
            let position = origin + element.position();
            stage.add(element.at(position).intangible());
        }
    }
}
