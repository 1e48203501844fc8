//! Loading scripts, and calling their functions.

use super::fault::Cause;
use super::object::out_of_memory;
use super::{Call, Fault, Give, Outcome, Take, Type, Value, trace};
use mlua_sys as ffi;
use std::ffi::{CString, c_int};

/// A function of a script's.
#[derive(Clone, Copy)]
pub(crate) struct Function<'a>(Value<'a>);

impl<'a> Function<'a> {
    pub(crate) fn of(value: Value<'a>) -> Option<Self> {
        (value.type_of() == Type::Function).then_some(Self(value))
    }

    pub(crate) fn value(self) -> Value<'a> {
        self.0
    }
}

impl Call {
    /// Compiles text. `name` is as Lua takes it: `@` and a file's name, or `=` and anything else.
    pub(crate) fn compile(&self, name: &str, text: &str) -> Outcome<Function<'_>> {
        let name = CString::new(name)?;
        let mut status = ffi::LUA_OK;
        let chunk = self.pushed(|state| {
            // SAFETY: Loading catches its own errors, and leaves a function or a message.
            status = self.as_script(|| unsafe {
                let start = text.as_ptr().cast();
                ffi::luaL_loadbufferx(state, start, text.len(), name.as_ptr(), c"t".as_ptr())
            });
        });
        if status == ffi::LUA_OK { Ok(Function(chunk)) } else { Err(raised(status, chunk)) }
    }

    /// The same, with a table of globals of its own.
    pub(crate) fn compile_in(
        &self,
        name: &str,
        text: &str,
        globals: Value,
    ) -> Outcome<Function<'_>> {
        let chunk = self.compile(name, text)?;
        self.copy(globals);
        // SAFETY: A chunk has one upvalue, which takes the copy off the stack.
        unsafe { ffi::lua_setupvalue(self.state, chunk.0.index, 1) };
        Ok(chunk)
    }

    /// Calls a function, and has `read` read its results.
    pub(crate) fn invoke<T>(
        &self,
        function: Function,
        arguments: impl Give,
        read: impl FnOnce(&Call) -> Outcome<T>,
    ) -> Outcome<T> {
        self.scope(|call| {
            let handler = call.push_callee(function);
            arguments.give(call)?;
            call.run_callee(handler)?;
            call.scope_above(handler, read)
        })
    }

    /// Calls a function for a closure that can't fail. The first error is kept for when the binding
    /// ends, and from then on there is only `None`.
    pub(crate) fn consult<T>(
        &self,
        function: Function,
        arguments: impl Give,
        read: impl FnOnce(&Call) -> Outcome<T>,
    ) -> Option<T> {
        if self.has_failed() {
            return None;
        }
        self.invoke(function, arguments, read).map_err(|fault| self.fail_later(fault)).ok()
    }

    /// The same, for a result that borrows nothing.
    pub(crate) fn ask<T: for<'a> Take<'a>>(
        &self,
        function: Function,
        arguments: impl Give,
    ) -> Option<T> {
        self.consult(function, arguments, |results| results.take())
    }

    /// The same, for no result.
    pub(crate) fn tell(&self, function: Function, arguments: impl Give) {
        self.consult(function, arguments, |_| Ok(()));
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failure.borrow().is_some()
    }

    /// Fails with the error that was kept, if there is one.
    pub(crate) fn take_failure(&self) -> Outcome {
        self.failure.take().map_or(Ok(()), Err)
    }

    pub(crate) fn fail_later(&self, fault: Fault) {
        let fault = match *fault.0 {
            Cause::Wanted { what, found } => {
                Fault::new(format_args!("the function should give {what}, and gave {found}"))
            }
            cause => Fault::from_cause(cause),
        };
        self.failure.borrow_mut().get_or_insert(fault);
    }

    /// Gives the place of the message handler, which lies under the function.
    fn push_callee(&self, function: Function) -> c_int {
        // SAFETY: One value is left.
        let handler = self.pushed(|state| unsafe { ffi::lua_pushcfunction(state, trace::handler) });
        self.copy(function.0);
        handler.index
    }

    fn run_callee(&self, handler: c_int) -> Outcome {
        let count = self.top() - handler - 1;
        // SAFETY: No `Value` names the function or its arguments, which the results replace.
        let status = self
            .as_script(|| unsafe { ffi::lua_pcall(self.state, count, ffi::LUA_MULTRET, handler) });
        if status == ffi::LUA_OK {
            return Ok(());
        }
        Err(raised(status, Value { call: self, index: self.top() }))
    }

    fn as_script(&self, run: impl FnOnce() -> c_int) -> c_int {
        let is_running = &self.machine().budget.is_script_running;
        is_running.set(true);
        let status = run();
        is_running.set(false);
        status
    }
}

fn raised(status: c_int, error: Value) -> Fault {
    let message = match error.bytes() {
        _ if status == ffi::LUA_ERRMEM => out_of_memory().message(),
        Some(bytes) => String::from_utf8_lossy(bytes).into_owned(),
        None => format!("the error is {}", error.describe()),
    };
    Fault::from_cause(Cause::Raised(message))
}
