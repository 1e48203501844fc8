//! One tick of a stage: motion, behaviours, then the pointer's focus and hold.

use super::{Event, Id, Pointer, Stage};
use glyphic_core::{Input, Rect};
use std::mem;

/// A longer step is cut to this, which bounds the work of emitters and heat.
const LONGEST_STEP: f32 = 1.0;

impl<T> Stage<T> {
    /// Advances by `seconds`, at most one. `area` is the screen's size, or the rectangle of it that
    /// the stage is drawn in.
    ///
    /// An element that is added meanwhile gets its first [`Event::Tick`] in the next update.
    pub fn update(&mut self, input: &Input, area: impl Into<Rect>, seconds: f32) {
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_STEP) } else { 0.0 };
        self.events.clear();
        self.pointer.update(input, area.into(), seconds);
        self.tick_elements(seconds);
        self.follow_pointer();
    }

    /// The pointer, as of the last update.
    pub fn pointer(&self) -> &Pointer {
        &self.pointer
    }

    /// The pointer, to place it or to make it let go.
    pub fn pointer_mut(&mut self) -> &mut Pointer {
        &mut self.pointer
    }

    /// The element that is held, or else the topmost under the pointer.
    pub fn focused(&self) -> Option<Id> {
        self.focused
    }

    /// The element that the pointer pressed and has not yet released.
    pub fn held(&self) -> Option<Id> {
        self.held
    }

    /// The focus and hold events of the last update, in order.
    pub fn events(&self) -> &[(Id, Event)] {
        &self.events
    }

    fn tick_elements(&mut self, seconds: f32) {
        for slot in 0..self.slots.len() {
            if let Some((id, element)) = &mut self.slots[slot]
                && !element.advance(seconds)
            {
                let id = *id;
                self.remove(id);
            }
        }
        self.forget_removed();
        self.tell(Event::Tick(seconds), |_| true);
    }

    fn follow_pointer(&mut self) {
        if self.pointer.released() {
            let dropped = self.held.take();
            self.announce(dropped, Event::HoldEnd);
        }
        let focused = self.held.or_else(|| Some(self.hit(self.pointer.position()?)?.id));
        if focused != self.focused {
            let left = mem::replace(&mut self.focused, focused);
            self.announce(left, Event::FocusOut);
            self.announce(self.focused, Event::FocusIn);
        }
        if self.pointer.pressed() {
            self.held = self.focused;
            self.announce(self.held, Event::HoldStart);
        }
    }

    fn announce(&mut self, id: Option<Id>, event: Event) {
        if let Some(id) = id {
            self.events.push((id, event));
            self.tell(event, |other| other == id);
        }
    }

    /// The behaviours leave the stage while they run, so that they can have the whole of it. Those
    /// of removed elements are dropped on the way.
    fn tell(&mut self, event: Event, concerns: impl Fn(Id) -> bool) {
        let mut behaviours = mem::take(&mut self.behaviours);
        behaviours.append(&mut self.joining);
        behaviours.retain_mut(|(id, behaviour)| {
            if !concerns(*id) {
                return true;
            }
            let alive = self.get(*id).is_some();
            if alive {
                behaviour.act(self, *id, event);
            }
            alive
        });
        self.behaviours = behaviours;
    }
}
