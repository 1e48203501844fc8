//! Objects that hold scripts' values. Rust keeps a number for each, and Lua's collector the value.

use crate::vm::{Call, Kind, Outcome, Take, Value};

/// Keeps a value with an object, under a number that Rust can hold.
pub(super) fn hold(call: &Call, object: Value, value: Value) -> Outcome<usize> {
    let held = call.held(object);
    let slot = held.len() + 1;
    call.set_item(held, slot, value)?;
    Ok(slot)
}

/// Takes an object that a binding needs both as a value and as what it holds.
pub(super) struct Holder<'a, T> {
    pub(super) object: Value<'a>,
    pub(super) inner: &'a mut T,
}

impl<'a, T: Kind> Take<'a> for Holder<'a, T> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let object = call.next();
        Ok(Self { object, inner: call.borrow_mut(object)? })
    }
}

impl<'a, T> Holder<'a, T> {
    pub(super) fn value(&self, call: &'a Call, slot: usize) -> Value<'a> {
        call.item(call.held(self.object), slot)
    }

    /// A list of the values in some slots.
    pub(super) fn list(
        &self,
        call: &'a Call,
        slots: impl Iterator<Item = usize>,
    ) -> Outcome<ValueList<'a>> {
        let (list, held) = (call.table(), call.held(self.object));
        for (index, slot) in slots.enumerate() {
            call.scope(|call| call.set_item(list, index + 1, call.item(held, slot)))?;
        }
        Ok(list)
    }
}

/// A list of any values.
pub(super) type ValueList<'a> = Value<'a>;
