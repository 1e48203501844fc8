//! Numbers, lists and the like.

use crate::vm::{Call, Fault, Function, Give, Outcome, Take, Type, Value};
use glyphic::limits;
use glyphic::scene::Metres;
use std::fmt::Display;

/// Enough for a list of hints, colours or corners.
const FEW: usize = 1024;

/// A place in a list, which Lua counts from 1 and Rust from 0.
#[derive(Clone, Copy)]
pub(crate) struct Index(pub(crate) usize);

/// A string that need not be text.
pub(crate) struct Bytes<B>(pub(crate) B);

/// A short list.
pub(crate) struct Few<T>(pub(crate) Vec<T>);

/// What is usually several arguments, as one, since others follow it.
pub(crate) struct One<T>(pub(crate) T);

/// All the arguments that are left.
pub(crate) struct Rest<T>(pub(crate) Vec<T>);

impl<'a> Take<'a> for &'a Call {
    fn take(call: &'a Call) -> Outcome<Self> {
        Ok(call)
    }
}

impl<'a> Take<'a> for Value<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        Ok(call.next())
    }
}

impl Give for Value<'_> {
    fn give(self, call: &Call) -> Outcome {
        call.copy(self);
        Ok(())
    }
}

impl<'a> Take<'a> for Function<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        Function::of(value).ok_or_else(|| Fault::wanted("a function", value))
    }
}

impl Take<'_> for bool {
    fn take(call: &Call) -> Outcome<Self> {
        Ok(call.next().is_true())
    }
}

impl Give for bool {
    fn give(self, call: &Call) -> Outcome {
        call.boolean(self);
        Ok(())
    }
}

impl Take<'_> for f64 {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        value.number().ok_or_else(|| Fault::wanted("a number", value))
    }
}

impl Give for f64 {
    fn give(self, call: &Call) -> Outcome {
        call.number(self);
        Ok(())
    }
}

impl Take<'_> for f32 {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        Ok(f64::take(call)? as Self)
    }
}

impl Give for f32 {
    fn give(self, call: &Call) -> Outcome {
        f64::from(self).give(call)
    }
}

impl Take<'_> for Metres {
    fn take(call: &Call) -> Outcome<Self> {
        call.take().map(Self)
    }
}

impl Give for Metres {
    fn give(self, call: &Call) -> Outcome {
        self.0.give(call)
    }
}

/// A fraction is rounded down, as a position is to its cell.
impl Take<'_> for i64 {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        let whole = value.integer().or_else(|| Some(value.number()?.floor() as Self));
        whole.ok_or_else(|| Fault::wanted("a number", value))
    }
}

impl Give for i64 {
    fn give(self, call: &Call) -> Outcome {
        call.integer(self);
        Ok(())
    }
}

/// A number past the type's range counts as the end of it.
macro_rules! narrow_integers {
    ($($type:ty),*) => {$(
        impl Take<'_> for $type {
            #[inline]
            fn take(call: &Call) -> Outcome<Self> {
                Ok(i64::take(call)?.clamp(Self::MIN.into(), Self::MAX.into()) as Self)
            }
        }

        impl Give for $type {
            fn give(self, call: &Call) -> Outcome {
                i64::from(self).give(call)
            }
        }
    )*};
}
narrow_integers!(u8, u16, i32, u32);

/// It has the same range on every host.
impl Take<'_> for usize {
    fn take(call: &Call) -> Outcome<Self> {
        Ok(u32::take(call)? as Self)
    }
}

impl Give for usize {
    fn give(self, call: &Call) -> Outcome {
        (self as i64).give(call)
    }
}

impl Take<'_> for u64 {
    fn take(call: &Call) -> Outcome<Self> {
        Ok(i64::take(call)? as Self)
    }
}

impl Give for u64 {
    fn give(self, call: &Call) -> Outcome {
        (self as i64).give(call)
    }
}

impl Take<'_> for Index {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.peek();
        let index = usize::take(call)?.checked_sub(1);
        index.map(Self).ok_or_else(|| Fault::wanted("a place from 1", value))
    }
}

impl Give for Index {
    fn give(self, call: &Call) -> Outcome {
        (self.0 + 1).give(call)
    }
}

impl<'a> Take<'a> for &'a [u8] {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        value.bytes().ok_or_else(|| Fault::wanted("a string", value))
    }
}

impl<B: AsRef<[u8]>> Give for Bytes<B> {
    fn give(self, call: &Call) -> Outcome {
        call.string(self.0.as_ref());
        Ok(())
    }
}

/// `false` is none too, as `is_lit and color` gives it.
impl<'a, T: Take<'a>> Take<'a> for Option<T> {
    #[inline]
    fn take(call: &'a Call) -> Outcome<Self> {
        if !call.has_more() || !call.peek().is_true() {
            call.skip();
            return Ok(None);
        }
        call.take().map(Some)
    }
}

impl<T: Give> Give for Option<T> {
    fn give(self, call: &Call) -> Outcome {
        match self {
            Some(value) => value.give(call),
            None => {
                call.nil();
                Ok(())
            }
        }
    }
}

/// A failure is raised as an error.
impl<T: Give, E: Display> Give for Result<T, E> {
    fn give(self, call: &Call) -> Outcome {
        self.map_err(Fault::new)?.give(call)
    }
}

impl<'a, T: Take<'a>> Take<'a> for One<T> {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.read(call.next()).map(Self)
    }
}

impl<'a, T: Take<'a>> Take<'a> for Rest<T> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let mut rest = Vec::new();
        while call.has_more() {
            rest.push(call.take()?);
        }
        Ok(Self(rest))
    }
}

impl<T: for<'a> Take<'a>> Take<'_> for Vec<T> {
    fn take(call: &Call) -> Outcome<Self> {
        list_of(call, limits::CELLS)
    }
}

impl<T: for<'a> Take<'a>> Take<'_> for Few<T> {
    fn take(call: &Call) -> Outcome<Self> {
        list_of(call, FEW).map(Self)
    }
}

fn list_of<T: for<'a> Take<'a>>(call: &Call, most: usize) -> Outcome<Vec<T>> {
    let list = call.next();
    if list.type_of() != Type::Table {
        return Err(Fault::wanted("a list", list));
    }
    if list.len() > most {
        return Err(Fault::new(format_args!("the list has more than {most} items")));
    }
    let item = |place| call.scope(|call| call.read(call.item(list, place)));
    (1..=list.len()).map(item).collect()
}

impl<T: Give> Give for Vec<T> {
    fn give(self, call: &Call) -> Outcome {
        let list = call.table();
        for (index, item) in self.into_iter().enumerate() {
            call.set_item(list, index + 1, item)?;
        }
        Ok(())
    }
}

macro_rules! tuples {
    ($(($($part:ident),*))*) => {$(
        impl<$($part: Give),*> Give for ($($part,)*) {
            #[allow(non_snake_case, unused_variables, reason = "the parts are named as their types")]
            fn give(self, call: &Call) -> Outcome {
                let ($($part,)*) = self;
                $($part.give(call)?;)*
                Ok(())
            }
        }
    )*};
}
tuples!(()(A, B)(A, B, C)(A, B, C, D));
