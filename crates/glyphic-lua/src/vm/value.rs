//! Reading a value on Lua's stack.

use super::Call;
use mlua_sys as ffi;
use std::ffi::{CStr, c_int};

/// Enough of a string to know it by.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Nil,
    Boolean,
    Number,
    String,
    Table,
    Function,
    Object,
    Coroutine,
}

/// A place on the stack, which holds the same value for as long as its call lasts.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) call: &'a Call,
    /// From the bottom.
    pub(super) index: c_int,
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn type_of(self) -> Type {
        // SAFETY: Here and below, the index is valid and the accessor raises no error.
        match unsafe { ffi::lua_type(self.call.state, self.index) } {
            ffi::LUA_TBOOLEAN => Type::Boolean,
            ffi::LUA_TNUMBER => Type::Number,
            ffi::LUA_TSTRING => Type::String,
            ffi::LUA_TTABLE => Type::Table,
            ffi::LUA_TFUNCTION => Type::Function,
            ffi::LUA_TUSERDATA => Type::Object,
            ffi::LUA_TTHREAD => Type::Coroutine,
            _ => Type::Nil,
        }
    }

    #[inline]
    pub(crate) fn is_nil(self) -> bool {
        self.type_of() == Type::Nil
    }

    /// Whether it is neither `nil` nor `false`.
    pub(crate) fn is_true(self) -> bool {
        // SAFETY: As above.
        unsafe { ffi::lua_toboolean(self.call.state, self.index) != 0 }
    }

    /// A string of digits is not one.
    #[inline]
    pub(crate) fn number(self) -> Option<f64> {
        // SAFETY: As above.
        (self.type_of() == Type::Number)
            .then(|| unsafe { ffi::lua_tonumber(self.call.state, self.index) })
    }

    /// A float is not one, even with nothing after its point.
    #[inline]
    pub(crate) fn integer(self) -> Option<i64> {
        let (state, index) = (self.call.state, self.index);
        // SAFETY: As above.
        unsafe { (ffi::lua_isinteger(state, index) != 0).then(|| ffi::lua_tointeger(state, index)) }
    }

    #[inline]
    pub(crate) fn bytes(self) -> Option<&'a [u8]> {
        if self.type_of() != Type::String {
            return None;
        }
        let mut length = 0;
        // SAFETY: A string never moves or changes, and the stack keeps this one alive.
        unsafe {
            let start = ffi::lua_tolstring(self.call.state, self.index, &mut length);
            Some(std::slice::from_raw_parts(start.cast(), length))
        }
    }

    #[inline]
    pub(crate) fn text(self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }

    /// A number, as `tostring` gives it.
    pub(crate) fn digits(self) -> Option<String> {
        self.number()?;
        let (state, mut length) = (self.call.state, 0);
        self.call.make_room();
        // SAFETY: It is the copy that turns into a string, and that is read before it is popped.
        unsafe {
            ffi::lua_pushvalue(state, self.index);
            let start = ffi::lua_tolstring(state, -1, &mut length);
            let bytes = std::slice::from_raw_parts(start.cast(), length);
            let digits = String::from_utf8_lossy(bytes).into_owned();
            ffi::lua_pop(state, 1);
            Some(digits)
        }
    }

    /// The length of a list or a string.
    pub(crate) fn len(self) -> usize {
        if !matches!(self.type_of(), Type::Table | Type::String) {
            return 0;
        }
        // SAFETY: As above.
        unsafe { ffi::lua_rawlen(self.call.state, self.index) }
    }

    /// Whether they are the same value, whatever a metatable says.
    pub(crate) fn is(self, other: Value) -> bool {
        assert!(self.call.state == other.call.state);
        // SAFETY: As above.
        unsafe { ffi::lua_rawequal(self.call.state, self.index, other.index) != 0 }
    }

    /// A table's number under a name, or else at a place in its list.
    pub(crate) fn number_at(self, name: &CStr, place: i64) -> Option<f64> {
        if self.type_of() != Type::Table {
            return None;
        }
        let state = self.call.state;
        self.call.make_room();
        // SAFETY: It is a table, and what is pushed is popped.
        unsafe {
            ffi::lua_pushstring(state, name.as_ptr());
            let mut found = ffi::lua_rawget(state, self.index);
            if found == ffi::LUA_TNIL {
                ffi::lua_pop(state, 1);
                found = ffi::lua_rawgeti(state, self.index, place);
            }
            let number = (found == ffi::LUA_TNUMBER).then(|| ffi::lua_tonumber(state, -1));
            ffi::lua_pop(state, 1);
            number
        }
    }

    /// What an error calls it.
    pub(crate) fn describe(self) -> String {
        match self.type_of() {
            Type::Nil => "nil".into(),
            Type::Boolean => self.is_true().to_string(),
            Type::Number => self.digits().unwrap_or_default(),
            Type::String => {
                let bytes = self.bytes().unwrap_or_default();
                let start = String::from_utf8_lossy(&bytes[..bytes.len().min(QUOTED_CHARACTERS)]);
                let rest = if bytes.len() > QUOTED_CHARACTERS { "..." } else { "" };
                format!("\"{start}{rest}\"")
            }
            Type::Table => "a table".into(),
            Type::Function => "a function".into(),
            Type::Coroutine => "a coroutine".into(),
            Type::Object => {
                self.object().map(|object| object.info().described()).unwrap_or_default()
            }
        }
    }
}
