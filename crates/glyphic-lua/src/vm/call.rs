//! A part of Lua's stack: some values to read in turn, and room above them for more.

use super::object::Loans;
use super::{Fault, Machine, Outcome, Type, Value};
use crate::surroundings::Surroundings;
use bumpalo::Bump;
use mlua_sys as ffi;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::{CStr, c_int};

/// What any one function here pushes at most.
const ROOM: c_int = 6;

/// A Rust value that is read from one or more Lua values.
pub(crate) trait Take<'a>: Sized {
    fn take(call: &'a Call) -> Outcome<Self>;
}

/// A Rust value that becomes none, one or several Lua values, and leaves nothing else on the stack.
pub(crate) trait Give {
    fn give(self, call: &Call) -> Outcome;
}

/// The arguments of a binding, the results of a callback, or a scope for temporary values.
pub(crate) struct Call {
    pub(super) state: *mut ffi::lua_State,
    machine: *const Machine,
    next: Cell<c_int>,
    last: Cell<c_int>,
    /// Only the innermost call may push, since leaving a scope pops all that is above its start.
    is_innermost: Cell<bool>,
    pub(super) loans: Loans,
    /// The first error of a callback whose caller can't take one.
    pub(super) failure: RefCell<Option<Fault>>,
    temporaries: OnceCell<Bump>,
}

impl Call {
    /// # Safety
    ///
    /// The values from above `below` up to `last` must be on the stack. Nothing but this call may
    /// use the stack while it lives, and the machine must be the state's.
    #[inline]
    pub(super) unsafe fn new(
        state: *mut ffi::lua_State,
        machine: &Machine,
        below: c_int,
        last: c_int,
    ) -> Self {
        Self {
            state,
            machine,
            next: Cell::new(below + 1),
            last: Cell::new(last),
            is_innermost: Cell::new(true),
            loans: Loans::default(),
            failure: RefCell::new(None),
            temporaries: OnceCell::new(),
        }
    }

    #[inline]
    pub(super) fn machine(&self) -> &Machine {
        // SAFETY: It outlives the state.
        unsafe { &*self.machine }
    }

    pub(crate) fn surroundings(&self) -> &Surroundings {
        &self.machine().surroundings
    }

    /// The next value to read, which past the last is `nil`.
    #[inline]
    pub(crate) fn peek(&self) -> Value<'_> {
        if self.has_more() { Value { call: self, index: self.next.get() } } else { self.nil() }
    }

    #[inline]
    pub(crate) fn next(&self) -> Value<'_> {
        let value = self.peek();
        self.skip();
        value
    }

    #[inline]
    pub(crate) fn skip(&self) {
        self.next.set(self.next.get() + 1);
    }

    #[inline]
    pub(crate) fn has_more(&self) -> bool {
        self.next.get() <= self.last.get()
    }

    #[inline]
    pub(crate) fn take<'a, T: Take<'a>>(&'a self) -> Outcome<T> {
        T::take(self)
    }

    /// Reads a value that is not the next as if it were the only one.
    pub(crate) fn read<'a, T: Take<'a>>(&'a self, value: Value<'a>) -> Outcome<T> {
        self.read_span(value.index, value.index)
    }

    /// Reads the first few items of a list as if they were arguments.
    pub(crate) fn unpack<'a, T: Take<'a>>(&'a self, list: Value, count: usize) -> Outcome<T> {
        let first = self.top() + 1;
        for place in 1..=count {
            self.item(list, place);
        }
        self.read_span(first, self.top())
    }

    /// Gives `work` a call of its own, whose values are gone afterward.
    pub(crate) fn scope<T>(&self, work: impl FnOnce(&Call) -> T) -> T {
        self.scope_above(self.top(), work)
    }

    /// Keeps a value for as long as the call lasts. It is never dropped.
    pub(crate) fn keep<T>(&self, value: T) -> &mut T {
        const { assert!(!std::mem::needs_drop::<T>()) };
        self.temporaries.get_or_init(Bump::new).alloc(value)
    }

    pub(crate) fn nil(&self) -> Value<'_> {
        // SAFETY: Here and below, `pushed` makes room, and one value is left.
        self.pushed(|state| unsafe { ffi::lua_pushnil(state) })
    }

    pub(crate) fn boolean(&self, value: bool) -> Value<'_> {
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_pushboolean(state, value.into()) })
    }

    pub(crate) fn integer(&self, value: i64) -> Value<'_> {
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_pushinteger(state, value) })
    }

    pub(crate) fn number(&self, value: f64) -> Value<'_> {
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_pushnumber(state, value) })
    }

    pub(crate) fn string(&self, bytes: &[u8]) -> Value<'_> {
        // SAFETY: As above. Lua copies the bytes.
        self.pushed(|state| unsafe {
            ffi::lua_pushlstring(state, bytes.as_ptr().cast(), bytes.len());
        })
    }

    pub(crate) fn copy(&self, value: Value) -> Value<'_> {
        let index = self.index_of(value);
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_pushvalue(state, index) })
    }

    pub(crate) fn table(&self) -> Value<'_> {
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_newtable(state) })
    }

    /// A table with room for some fields, and with the methods of a class.
    pub(crate) fn record(&self, class: &CStr, fields: u8) -> Value<'_> {
        // SAFETY: As above. `set_class` pops what it pushes.
        self.pushed(|state| unsafe {
            ffi::lua_createtable(state, 0, fields.into());
            set_class(state, class);
        })
    }

    /// Where the engine keeps values from one call to the next, and each class's metatable.
    pub(crate) fn registry(&self) -> Value<'_> {
        // SAFETY: As above.
        self.pushed(|state| unsafe { ffi::lua_pushvalue(state, ffi::LUA_REGISTRYINDEX) })
    }

    /// A value in the registry.
    pub(crate) fn anchored(&self, name: &str) -> Value<'_> {
        self.field(self.registry(), name)
    }

    /// What a table has under a key. Anything else has `nil`.
    pub(crate) fn get(&self, table: Value, key: Value) -> Value<'_> {
        if table.type_of() != Type::Table {
            return self.nil();
        }
        let (table, key) = (self.index_of(table), self.index_of(key));
        // SAFETY: As above, and it is a table.
        self.pushed(|state| unsafe {
            ffi::lua_pushvalue(state, key);
            ffi::lua_rawget(state, table);
        })
    }

    pub(crate) fn field(&self, table: Value, name: &str) -> Value<'_> {
        self.get(table, self.string(name.as_bytes()))
    }

    /// An item of a list, from 1.
    pub(crate) fn item(&self, list: Value, place: usize) -> Value<'_> {
        if list.type_of() != Type::Table {
            return self.nil();
        }
        let list = self.index_of(list);
        // SAFETY: As above, and it is a table.
        self.pushed(|state| unsafe { _ = ffi::lua_rawgeti(state, list, place as i64) })
    }

    pub(crate) fn set(&self, table: Value, name: &str, value: impl Give) -> Outcome {
        let key = self.top() + 1;
        self.string(name.as_bytes());
        value.give(self)?;
        self.store(table, key)
    }

    pub(crate) fn set_item(&self, list: Value, place: usize, value: impl Give) -> Outcome {
        let key = self.top() + 1;
        self.integer(place as i64);
        value.give(self)?;
        self.store(list, key)
    }

    /// Visits each key and value of a table, which `visit` must not add to.
    pub(crate) fn each_pair(&self, table: Value, visit: &mut dyn FnMut(&Call, Value, Value)) {
        if table.type_of() != Type::Table {
            return;
        }
        let table = self.index_of(table);
        self.scope(|walk| {
            let key = walk.nil().index;
            // SAFETY: The key on top is one that `lua_next` gave, and no `Value` outlives its turn.
            while unsafe { ffi::lua_next(walk.state, table) } != 0 {
                walk.scope_above(key, |call| visit(call, Value { call, index: key }, call.next()));
            }
        });
    }

    /// A Rust value as the one Lua value that it gives.
    pub(crate) fn made(&self, value: impl Give) -> Outcome<Value<'_>> {
        let index = self.top() + 1;
        value.give(self)?;
        assert!(self.top() == index);
        Ok(Value { call: self, index })
    }

    /// Makes a value with its own temporary values, which are then gone.
    pub(crate) fn build(&self, make: impl FnOnce(&Call) -> Outcome<Value<'_>>) -> Outcome {
        let result = self.nil().index;
        self.scope(|call| {
            let made = call.index_of(make(call)?);
            // SAFETY: No `Value` names the place that is replaced.
            unsafe { ffi::lua_copy(call.state, made, result) };
            Ok(())
        })
    }

    #[inline]
    pub(super) fn top(&self) -> c_int {
        // SAFETY: The state is alive.
        unsafe { ffi::lua_gettop(self.state) }
    }

    /// The values above `below` are the new call's to read, and no `Value` may name them.
    pub(super) fn scope_above<T>(&self, below: c_int, work: impl FnOnce(&Call) -> T) -> T {
        assert!(self.is_innermost.replace(false), "a call was used inside its own scope");
        // SAFETY: This call can't push meanwhile. The new one is gone before its values are.
        let result = unsafe {
            let result = work(&Self::new(self.state, self.machine(), below, self.top()));
            ffi::lua_settop(self.state, below);
            result
        };
        self.is_innermost.set(true);
        result
    }

    /// The trampoline has made sure that the stack can grow by far more than a binding needs.
    #[inline]
    pub(super) fn make_room(&self) {
        // SAFETY: The state is alive.
        assert!(unsafe { ffi::lua_checkstack(self.state, ROOM) } != 0, "Lua's stack is full");
    }

    /// Names the one value that `push` leaves.
    #[inline]
    pub(super) fn pushed(&self, push: impl FnOnce(*mut ffi::lua_State)) -> Value<'_> {
        self.prepare_push();
        push(self.state);
        Value { call: self, index: self.top() }
    }

    pub(super) fn index_of(&self, value: Value) -> c_int {
        assert!(value.call.state == self.state, "a value was used in another coroutine");
        value.index
    }

    fn prepare_push(&self) {
        assert!(self.is_innermost.get(), "a call was used inside its own scope");
        self.make_room();
    }

    fn read_span<'a, T: Take<'a>>(&'a self, first: c_int, last: c_int) -> Outcome<T> {
        let resume = (self.next.replace(first), self.last.replace(last));
        let result = T::take(self);
        self.next.set(resume.0);
        self.last.set(resume.1);
        result
    }

    /// Pops a key and the value above it into a table.
    fn store(&self, table: Value, key: c_int) -> Outcome {
        let is_table = table.type_of() == Type::Table;
        // SAFETY: The key is a string or an integer. `Give` keeps no `Value` for what it pushes.
        unsafe {
            ffi::lua_settop(self.state, key + 1);
            if is_table {
                ffi::lua_rawset(self.state, self.index_of(table));
            }
        }
        if !is_table {
            return Err(Fault::wanted("a table", table));
        }
        self.check_memory()
    }
}

/// Gives the table or userdata on top the metatable of a class.
///
/// # Safety
///
/// There must be room for one more value.
pub(super) unsafe fn set_class(state: *mut ffi::lua_State, class: &CStr) {
    // SAFETY: The registry has no metatable, so reading it runs nothing.
    unsafe {
        let found = ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, class.as_ptr());
        assert!(found == ffi::LUA_TTABLE, "every class is installed");
        ffi::lua_setmetatable(state, -2);
    }
}
