//! The boundary with Lua's C API, and the only `unsafe` code in this crate.
//!
//! Lua raises an error by jumping over the frames below it, which Rust's must never be among. So:
//!
//! - Rust calls only the raw accessors, which run no script, and calls scripts only by `lua_pcall`.
//! - The allocator refuses nothing while Rust is in charge, so no push fails.
//! - A binding returns its error, and the trampoline raises it once nothing is left to drop.
//!
//! A [`Value`] is a place on Lua's stack. A [`Call`] only ever adds to the stack, so the value, and
//! all that it lends, lives as long as the call does.

#![allow(unsafe_code, reason = "this is the boundary with C")]

mod budget;
mod call;
mod fault;
mod function;
mod object;
mod platform;
mod trace;
mod trampoline;
mod value;

pub(crate) use budget::MEMORY_BYTES;
pub(crate) use call::{Call, Give, Take};
pub(crate) use fault::{Fault, Outcome};
pub(crate) use function::Function;
pub(crate) use object::{Info, Kind, Lender, kind};
pub(crate) use trampoline::Binding;
pub(crate) use value::{Type, Value};

use crate::report::Place;
use crate::surroundings::Surroundings;
use budget::Budget;
use mlua_sys as ffi;
use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::ptr::NonNull;

/// Scripts' own objects are numbered from here, however many the engine has made.
const FIRST_SERIAL: u32 = 1 << 8;

/// What every call can reach. Lua holds its address as the allocator's data.
#[repr(C)]
pub(crate) struct Machine {
    /// It comes first, since `c/lua.c` reads its start.
    budget: Budget,
    /// Where the last error arose.
    trace: RefCell<Vec<Place>>,
    /// An error that is on its way out of a callback, and whose real place `trace` has.
    rethrown: Cell<Option<String>>,
    /// While a game is set up for live reload, a hash of the running call and its arguments.
    recipe: Cell<Option<u64>>,
    pub(crate) surroundings: Surroundings,
}

/// A Lua state.
pub(crate) struct Vm {
    state: *mut ffi::lua_State,
    machine: NonNull<Machine>,
    is_entered: Cell<bool>,
}

impl Vm {
    /// A state that has Lua's harmless libraries. The registry's `debug` has that library.
    pub(crate) fn new(surroundings: Surroundings) -> Self {
        let machine = NonNull::from(Box::leak(Box::new(Machine {
            budget: Budget::new(),
            trace: RefCell::default(),
            rethrown: Cell::new(None),
            recipe: Cell::new(None),
            surroundings,
        })));
        let libraries: [(&CStr, ffi::lua_CFunction); 6] = [
            (c"_G", ffi::luaopen_base),
            (c"coroutine", ffi::luaopen_coroutine),
            (c"math", ffi::luaopen_math),
            (c"string", ffi::luaopen_string),
            (c"table", ffi::luaopen_table),
            (c"utf8", ffi::luaopen_utf8),
        ];

        // SAFETY: The machine outlives the state. The allocator refuses nothing yet, so the state
        // exists and no library fails to open.
        let state = unsafe {
            let state = ffi::lua_newstate(budget::allocate, machine.as_ptr().cast());
            for (name, open) in libraries {
                ffi::luaL_requiref(state, name.as_ptr(), open, 1);
            }
            #[cfg(feature = "everything")]
            {
                ffi::luaopen_debug(state);
                ffi::lua_setfield(state, ffi::LUA_REGISTRYINDEX, c"debug".as_ptr());
            }
            ffi::lua_settop(state, 0);
            state
        };
        Self { state, machine, is_entered: Cell::new(false) }
    }

    pub(crate) fn machine(&self) -> &Machine {
        // SAFETY: It is freed only when this is dropped.
        unsafe { self.machine.as_ref() }
    }

    /// Works with the state. Scripts that `work` runs get this many seconds in all.
    pub(crate) fn enter<T>(
        &self,
        seconds: f64,
        work: impl FnOnce(&Call) -> Outcome<T>,
    ) -> Outcome<T> {
        assert!(!self.is_entered.replace(true), "a state has one stack");
        let machine = self.machine();
        machine.budget.start(seconds, machine.surroundings.home.now());
        machine.trace.borrow_mut().clear();
        machine.rethrown.set(None);

        // SAFETY: Nothing else is using the stack, which is emptied once the call is gone.
        let outcome = unsafe {
            let outcome = work(&Call::new(self.state, machine, 0, 0));
            ffi::lua_settop(self.state, 0);
            outcome
        };
        self.is_entered.set(false);
        if machine.budget.is_late() {
            return Err(Fault::new(format_args!(
                "this ran for more than {} seconds; is a loop endless?",
                seconds as u32
            )));
        }
        outcome
    }

    /// Starts to number objects, once the engine has made its own.
    pub(crate) fn start_numbering(&self) {
        self.machine().budget.number_from(FIRST_SERIAL);
    }

    /// Numbers the objects that `work` makes apart from the rest. A host may skip that work, and
    /// the numbers decide the order of `pairs`.
    pub(crate) fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        let budget = &self.machine().budget;
        let resume_at = budget.number_from(1 << 31);
        let result = work();
        budget.number_from(resume_at);
        result
    }

    /// The calls that led to the last error, innermost first.
    pub(crate) fn take_trace(&self) -> Vec<Place> {
        self.machine().trace.take()
    }

    pub(crate) fn bytes_in_use(&self) -> usize {
        self.machine().budget.bytes()
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        // SAFETY: No call is left, as each borrows this. Closing still uses the machine.
        unsafe {
            ffi::lua_close(self.state);
            drop(Box::from_raw(self.machine.as_ptr()));
        }
    }
}

impl Machine {
    /// # Safety
    ///
    /// The state must be a [`Vm`]'s, which must outlive `'a`.
    unsafe fn of<'a>(state: *mut ffi::lua_State) -> &'a Self {
        let mut data = std::ptr::null_mut();
        // SAFETY: `Vm::new` made the machine the allocator's data.
        unsafe {
            ffi::lua_getallocf(state, &mut data);
            &*data.cast()
        }
    }

    /// Turns on or off the stamping of objects with what they were made from.
    pub(crate) fn set_stamping(&self, on: bool) {
        self.recipe.set(on.then_some(0));
    }
}
