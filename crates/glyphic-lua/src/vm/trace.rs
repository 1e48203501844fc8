//! Where in a script an error arose.

use super::{Call, Machine};
use crate::report::Place;
use mlua_sys as ffi;
use std::ffi::{CStr, c_char, c_int};

/// An endless recursion has hundreds of thousands.
const MOST_LEVELS: c_int = 24;

/// The places in the game's own files, innermost first.
///
/// # Safety
///
/// The state must be alive.
pub(super) unsafe fn places(state: *mut ffi::lua_State) -> Vec<Place> {
    let text = |text: *const c_char| {
        // SAFETY: Lua gives a null, or a C string that lives as long as the function does.
        (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy())
    };
    let mut places = Vec::new();
    for level in 0..MOST_LEVELS {
        // SAFETY: The record is plain data, and these questions allocate nothing.
        let record = unsafe {
            let mut record: ffi::lua_Debug = std::mem::zeroed();
            if ffi::lua_getstack(state, level, &mut record) == 0 {
                break;
            }
            ffi::lua_getinfo(state, c"Sln".as_ptr(), &mut record);
            record
        };
        if let Some(source) = text(record.source)
            && let Some(file) = source.strip_prefix('@')
        {
            let line = record.currentline.max(1) as usize;
            places.push(Place {
                file: file.into(),
                line,
                function: text(record.name).map(Into::into),
            });
        }
    }
    places
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glyphic_note_place(state: *mut ffi::lua_State) {
    // SAFETY: Lua passes its own state.
    unsafe { Machine::of(state).trace.replace(places(state)) };
}

/// The message handler of every call. It leaves the error as it is.
pub(super) unsafe extern "C-unwind" fn handler(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua passes its own state.
    unsafe {
        let machine = Machine::of(state);
        let call = Call::new(state, machine, 0, 1);
        let is_first_sight =
            machine.rethrown.take().is_none_or(|old| call.peek().text() != Some(&old));
        let has_earlier = machine.budget.is_late() && !machine.trace.borrow().is_empty();
        if is_first_sight && !has_earlier {
            glyphic_note_place(state);
        }
    }
    1
}
