//! What happens to elements, and how they answer.

use super::{Id, Stage};

/// Something that happens to an element.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// It was put on the stage.
    Added,
    /// This many seconds passed.
    Tick(f32),
    /// It became the topmost element under the pointer.
    FocusIn,
    /// It ceased to be. A held element keeps the focus.
    FocusOut,
    /// The pointer pressed it.
    HoldStart,
    /// The pointer let go of it, wherever that was, or the game lost the focus.
    HoldEnd,
}

/// How an element answers events. Any closure with the arguments of [`act`](Self::act) is one.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_scene::stage::*;
/// let bubble = Element::new(Sprite::from_text("O", Color::CYAN)?, ()).on(|stage, id, event| {
///     if event == Event::HoldStart {
///         stage.remove(id);
///     }
/// });
/// # Ok::<(), SizeError>(())
/// ```
pub trait Behaviour<T = ()> {
    /// Answers an event of the element `id`. It can add, change and remove any element.
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event);
}

impl<T, F: FnMut(&mut Stage<T>, Id, Event)> Behaviour<T> for F {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        self(stage, id, event);
    }
}
