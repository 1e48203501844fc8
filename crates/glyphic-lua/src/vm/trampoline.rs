//! The one C function through which scripts call every binding.

use super::fault::Cause;
use super::{Call, Fault, Machine, Outcome, Type, Value, object, trace};
use mlua_sys as ffi;
use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Far more than any binding pushes.
const STACK_ROOM: c_int = 128;
/// How deep a recipe looks into tables, and at how many of their values.
const RECIPE_DEPTH: u32 = 4;
const RECIPE_VALUES: u32 = 1 << 20;

/// It counts the parameters that it has read, and gives the number of its results.
type Run = fn(&Call, &Cell<usize>) -> Outcome<usize>;

/// A function for scripts. An export finds it in the wasm by `id`, and clears the `run` that
/// follows if the game has no use for it.
#[repr(C)]
pub(crate) struct Binding {
    pub(crate) id: u64,
    pub(crate) run: Option<Run>,
    pub(crate) name: &'static str,
    /// Their names, each with a space after it.
    pub(crate) parameters: &'static str,
    /// Whether it always takes well under a microsecond, and so needs no look at the clock.
    pub(crate) is_quick: bool,
}

impl Binding {
    pub(crate) fn is_method(&self) -> bool {
        self.parameters.starts_with("this ")
    }
}

impl Call {
    /// A binding as a function. Its errors name the class.
    pub(crate) fn function(&self, class: &'static CStr, binding: &'static Binding) -> Value<'_> {
        // SAFETY: The closure takes both pointers off the stack, and only reads through them.
        self.pushed(|state| unsafe {
            ffi::lua_pushlightuserdata(state, std::ptr::from_ref(binding).cast_mut().cast());
            ffi::lua_pushlightuserdata(state, class.as_ptr().cast_mut().cast());
            ffi::lua_pushcclosure(state, trampoline, 2);
        })
    }

    /// The `__gc` of objects.
    pub(crate) fn finalizer(&self) -> Value<'_> {
        // SAFETY: One value is left.
        self.pushed(|state| unsafe { ffi::lua_pushcfunction(state, object::finalize) })
    }

    /// Gives a binding's result, and tells how many values that is.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn results(&self, result: impl super::Give) -> Outcome<usize> {
        let below = self.top();
        result.give(self)?;
        Ok((self.top() - below) as usize)
    }

    /// Makes what the running binding has read a part of the stamp of all that it makes.
    pub(crate) fn add_to_recipe(&self, bytes: &[u8]) {
        let recipe = &self.machine().recipe;
        recipe.set(recipe.get().map(|so_far| hash_of((so_far, bytes))));
    }
}

unsafe extern "C-unwind" fn trampoline(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls this as the closure that `Call::function` made. Nothing is left to drop
    // when the error is raised.
    unsafe {
        match run(state) {
            Some(results) => results,
            None => ffi::lua_error(state),
        }
    }
}

/// Gives the number of results, or else leaves an error on the stack.
#[inline]
unsafe fn run(state: *mut ffi::lua_State) -> Option<c_int> {
    // SAFETY: As for the trampoline.
    let (machine, binding) = unsafe {
        let binding = ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Binding>();
        (Machine::of(state), &*binding)
    };
    let (outer_recipe, parameter) = (machine.recipe.get(), Cell::new(0));

    // SAFETY: The state is alive. This comes first, since the allocator may still refuse.
    let has_room = unsafe { ffi::lua_checkstack(state, STACK_ROOM) } != 0;
    machine.budget.is_script_running.set(false);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        if !has_room {
            return Err(Fault::new("stack overflow"));
        }
        if !binding.is_quick && machine.is_late() {
            return Err(Fault::new("out of time"));
        }

        // SAFETY: The whole stack of this function is its arguments.
        let call = unsafe { Call::new(state, machine, 0, ffi::lua_gettop(state)) };
        // A file that is read during play is stamped too, so that its changes can be told.
        if outer_recipe.is_some() || (!binding.is_quick && binding.name == "read") {
            // SAFETY: As for the trampoline.
            machine.recipe.set(Some(recipe(&call, unsafe { class_of(state) }, binding)));
        }
        let results = binding.run.map_or(Ok(0), |run| run(&call, &parameter));
        call.take_failure()?;
        call.check_memory().and(results)
    }));
    machine.recipe.set(outer_recipe);

    let results = match outcome {
        Ok(Ok(results)) => Some(results as c_int),
        failed => {
            let fault = failed.ok().and_then(Result::err);
            let fault = fault.unwrap_or_else(|| Fault::new("the engine failed"));
            // SAFETY: As for the trampoline, and the call is gone.
            unsafe { leave_error(state, binding, parameter.get(), fault) };
            None
        }
    };
    machine.budget.is_script_running.set(true);
    results
}

unsafe fn class_of<'a>(state: *mut ffi::lua_State) -> &'a str {
    // SAFETY: The second upvalue is a static C string.
    let class =
        unsafe { CStr::from_ptr(ffi::lua_touserdata(state, ffi::lua_upvalueindex(2)).cast()) };
    class.to_str().unwrap_or_default()
}

#[cold]
unsafe fn leave_error(
    state: *mut ffi::lua_State,
    binding: &Binding,
    parameter: usize,
    fault: Fault,
) {
    // SAFETY: As for the trampoline.
    let (machine, class, places) =
        unsafe { (Machine::of(state), class_of(state), trace::places(state)) };
    let place = places.first().map(|place| format!("{}:{}: ", place.file, place.line));
    let place = place.unwrap_or_default();
    let joint = if binding.is_method() { ":" } else { "." };
    let joint = if class.is_empty() { "" } else { joint };
    let name = format!("{class}{joint}{}", binding.name);

    let message = match (*fault.0, binding.parameters.split_whitespace().nth(parameter)) {
        (Cause::Raised(message), _) => {
            machine.rethrown.set(Some(message.clone()));
            message
        }
        (Cause::Plain(message), _) if class == "private" => format!("{place}{message}"),
        (Cause::Plain(message), _) => format!("{place}{name}: {message}"),
        (Cause::Wanted { what, found }, Some("this")) => format!(
            "{place}{name} works on {what}, and got {found}; call it with a colon, not a dot"
        ),
        (Cause::Wanted { what, found }, Some(parameter)) => {
            format!("{place}{name} wants {what} for `{parameter}`, and got {found}")
        }
        (Cause::Wanted { what, found }, None) => {
            format!("{place}{name} wants {what}, and got {found}")
        }
    };
    // SAFETY: Nothing refers to the stack any more, and an empty one has room.
    unsafe {
        ffi::lua_settop(state, 0);
        ffi::lua_pushlstring(state, message.as_ptr().cast(), message.len());
    }
}

/// Live reload keeps an object if it would be made by the same calls with the same arguments.
#[cold]
fn recipe(call: &Call, class: &str, binding: &Binding) -> u64 {
    let mut hasher = DefaultHasher::new();
    (class, binding.name).hash(&mut hasher);
    let mut values_left = RECIPE_VALUES;
    for index in 1..=call.top() {
        let argument = Value { call, index };
        // An element is given its new sprites as it stands, and so keeps its place.
        let is_display = class == "Element"
            && argument.object().is_some_and(|object| object.info().name() == "Sprite");
        if !is_display {
            hash_value(call, argument, RECIPE_DEPTH, &mut values_left, &mut hasher);
        }
    }
    hasher.finish()
}

fn hash_value(call: &Call, value: Value, depth: u32, left: &mut u32, hasher: &mut DefaultHasher) {
    *left = left.saturating_sub(1);
    (value.is_true(), value.number().map(f64::to_bits), value.bytes()).hash(hasher);
    value.object().map(|object| object.stamp()).hash(hasher);
    if value.type_of() == Type::Table && depth > 0 && *left > 0 {
        call.each_pair(value, &mut |call, key, value| {
            hash_value(call, key, 0, left, hasher);
            hash_value(call, value, depth - 1, left, hasher);
        });
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
