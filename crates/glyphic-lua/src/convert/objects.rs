//! The engine's values as objects.

use crate::vm::{Call, Fault, Give, Kind, Outcome, Take, Value};
use std::marker::PhantomData;

/// What one more item of a menu takes beside its text.
const ITEM_BYTES: usize = 128;

/// Lets bindings return these types, and take references to them.
macro_rules! objects {
    ($($type:ty, $class:literal $(, $heap:expr)?;)*) => {$(
        $crate::vm::kind!($type, $class $(, $heap)?);

        impl<'a> $crate::vm::Take<'a> for &'a $type {
            fn take(call: &'a $crate::vm::Call) -> $crate::vm::Outcome<Self> {
                call.borrow(call.next())
            }
        }

        impl<'a> $crate::vm::Take<'a> for &'a mut $type {
            fn take(call: &'a $crate::vm::Call) -> $crate::vm::Outcome<Self> {
                call.borrow_mut(call.next())
            }
        }

        impl $crate::vm::Give for $type {
            fn give(self, call: &$crate::vm::Call) -> $crate::vm::Outcome {
                call.object(self).charge(|_| call.surroundings().label_bytes.take());
                Ok(())
            }
        }
    )*};
}
pub(crate) use objects;

/// The same, and lets them take copies. So a `with_` call leaves its object as it was.
macro_rules! values {
    ($($type:ty, $class:literal $(, $heap:expr)?;)*) => {$(
        $crate::convert::objects!($type, $class $(, $heap)?;);

        impl $crate::vm::Take<'_> for $type {
            fn take(call: &$crate::vm::Call) -> $crate::vm::Outcome<Self> {
                call.borrow::<Self>(call.next()).cloned()
            }
        }
    )*};
}
pub(crate) use values;

/// An object whose `with_` calls change it and return it, as a menu's do.
pub(crate) struct Builder<'a, T> {
    call: &'a Call,
    pub(crate) value: Value<'a>,
    kind: PhantomData<T>,
}

impl<T: Kind + 'static> Builder<'_, T> {
    /// Makes a change that adds to it.
    pub(crate) fn add(self, change: impl FnOnce(T) -> T) -> Outcome<Self> {
        self.call.remake(self.value, |old| Ok(change(old)))?;
        Ok(self.charged(|kept, taken| kept + taken + ITEM_BYTES))
    }

    /// Makes a change that replaces a part of it, and so may come in every tick.
    pub(crate) fn set(self, change: impl FnOnce(&mut T)) -> Outcome {
        self.call.scope(|call| call.borrow_mut(self.value).map(change))?;
        self.charged(usize::max);
        Ok(())
    }

    fn charged(self, rule: fn(usize, usize) -> usize) -> Self {
        let taken = self.call.surroundings().label_bytes.take();
        if let Some(object) = self.value.object() {
            object.charge(|kept| rule(kept, taken));
        }
        self
    }
}

impl<'a, T: Kind> Take<'a> for Builder<'a, T> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        if !value.holds::<T>() {
            return Err(Fault::wanted(&T::info().described(), value));
        }
        Ok(Self { call, value, kind: PhantomData })
    }
}

impl<T> Give for Builder<'_, T> {
    fn give(self, call: &Call) -> Outcome {
        self.value.give(call)
    }
}
