//! Drawings that can be touched: stacked, animated, dragged, heated, and hit to the exact glyph.
//!
//! Places are cells. Call [`Stage::update`] in a game's `update` and [`Stage::draw`] in its `draw`.
//!
//! ```
//! # use glyphic_core::*;
//! # use glyphic_scene::stage::*;
//! let mut stage = Stage::new();
//! let ring = Sprite::from_text("( )", Color::YELLOW)?;
//! let ring = stage.add(Element::new(ring, ()).at((4, 2)).with(Drag::new()));
//! assert_eq!(stage.hit((6, 2)).map(|hit| (hit.id, hit.cell.glyph())), Some((ring, ')')));
//! assert_eq!(stage.hit((5, 2)), None);
//! # Ok::<(), SizeError>(())
//! ```

mod behaviour;
mod element;
mod event;
mod heat;
mod hit;
mod pointer;
mod update;
mod warmth;

pub use behaviour::{Drag, Emit, FollowPointer, ShowOnFocus};
pub use element::{Element, MAIN, Play};
pub use event::{Behaviour, Event};
pub use heat::{Heat, heat_color};
pub use hit::{Hit, Touch};
pub use pointer::Pointer;

use glyphic_core::Frame;

/// Names an element of a [`Stage`]. Once that is removed, it names nothing, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    slot: u32,
    serial: u64,
}

/// Elements in a stack, and the pointer over them. `T` is the game's own data for each.
pub struct Stage<T = ()> {
    slots: Vec<Option<(Id, Element<T>)>>,
    free_slots: Vec<u32>,
    added: u64,
    /// Layers and ids, from the bottom up. Removed ids linger, so that removal takes no search.
    stack: Vec<(i32, Id)>,
    /// In one list, since a list for each element costs a crowded stage a cache miss each.
    behaviours: Vec<(Id, Box<dyn Behaviour<T>>)>,
    /// Those of new elements wait here, since the list may be in use.
    joining: Vec<(Id, Box<dyn Behaviour<T>>)>,
    pointer: Pointer,
    focused: Option<Id>,
    held: Option<Id>,
    events: Vec<(Id, Event)>,
}

impl<T> Default for Stage<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Stage<T> {
    /// An empty stage.
    pub fn new() -> Self {
        Self {
            slots: Vec::new(),
            free_slots: Vec::new(),
            added: 0,
            stack: Vec::new(),
            behaviours: Vec::new(),
            joining: Vec::new(),
            pointer: Pointer::default(),
            focused: None,
            held: None,
            events: Vec::new(),
        }
    }

    /// Puts an element on top of its [layer](Element::with_layer).
    pub fn add(&mut self, mut element: Element<T>) -> Id {
        if self.stack.len() > 2 * self.len() {
            self.forget_removed();
        }
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        self.added += 1;
        let id = Id { slot, serial: self.added };
        self.stack_on(element.layer, id);
        let behaviours = std::mem::take(&mut element.behaviours);
        self.slots[slot as usize] = Some((id, element));
        for mut behaviour in behaviours {
            if self.get(id).is_some() {
                behaviour.act(self, id, Event::Added);
                self.joining.push((id, behaviour));
            }
        }
        id
    }

    /// Takes an element off the stage and ends its behaviours. A behaviour can call it too.
    pub fn remove(&mut self, id: Id) -> Option<Element<T>> {
        let (_, element) = self.slots.get_mut(id.slot as usize)?.take_if(|slot| slot.0 == id)?;
        self.free_slots.push(id.slot);
        self.focused.take_if(|focused| *focused == id);
        self.held.take_if(|held| *held == id);
        Some(element)
    }

    /// Removes every element that `keep` refuses.
    pub fn retain(&mut self, mut keep: impl FnMut(&Element<T>) -> bool) {
        for slot in 0..self.slots.len() {
            if let Some((id, element)) = &self.slots[slot]
                && !keep(element)
            {
                self.remove(*id);
            }
        }
    }

    /// An element, unless it has been removed.
    #[inline]
    pub fn get(&self, id: Id) -> Option<&Element<T>> {
        let (found, element) = self.slots.get(id.slot as usize)?.as_ref()?;
        (*found == id).then_some(element)
    }

    /// An element to change, unless it has been removed.
    #[inline]
    pub fn get_mut(&mut self, id: Id) -> Option<&mut Element<T>> {
        let (found, element) = self.slots.get_mut(id.slot as usize)?.as_mut()?;
        (*found == id).then_some(element)
    }

    /// The elements, from the bottom up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id, &Element<T>)> {
        self.stack.iter().filter_map(|&(_, id)| Some((id, self.get(id)?)))
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free_slots.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Brings an element to the top of its layer.
    pub fn raise(&mut self, id: Id) {
        if let Some(element) = self.get(id) {
            self.set_layer(id, element.layer);
        }
    }

    /// Moves an element to the top of another layer.
    pub fn set_layer(&mut self, id: Id, layer: i32) {
        let Some(element) = self.get_mut(id) else { return };
        element.layer = layer;
        self.stack.retain(|entry| entry.1 != id);
        self.stack_on(layer, id);
    }

    /// Draws the elements over what is on the frame, from the bottom up.
    pub fn draw(&self, frame: &mut Frame) {
        for (_, element) in self.iter() {
            element.draw(frame);
        }
    }

    fn stack_on(&mut self, layer: i32, id: Id) {
        let place = self.stack.partition_point(|entry| entry.0 <= layer);
        self.stack.insert(place, (layer, id));
    }

    fn forget_removed(&mut self) {
        if self.stack.len() > self.len() {
            let mut stack = std::mem::take(&mut self.stack);
            stack.retain(|&(_, id)| self.get(id).is_some());
            self.stack = stack;
        }
    }
}
