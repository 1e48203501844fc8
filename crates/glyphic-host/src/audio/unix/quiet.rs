//! Stops Linux's sound libraries from printing over a game that runs in the terminal.

#![allow(unsafe_code, reason = "calls into C libraries that are loaded at run time")]

use std::ffi::{c_char, c_int};
use std::sync::Once;

use libloading::Library;

/// PulseAudio's `pa_log_target`.
#[repr(C)]
struct LogTarget {
    kind: c_int,
    file: *const c_char,
}

const PA_LOG_SYSLOG: c_int = 1;

extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

pub(super) fn silence_libraries() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let target = LogTarget { kind: PA_LOG_SYSLOG, file: std::ptr::null() };
        // SAFETY: each function takes one pointer and returns an int. ALSA's is to a handler
        // with these five arguments and a variadic tail, which on Linux the caller cleans up.
        // PulseAudio's is to a target, which it copies.
        unsafe {
            call("libasound.so.2", b"snd_lib_error_set_handler", ignore as *const ());
            call("libpulse.so.0", b"pa_log_set_target", (&raw const target).cast());
        }
    });
}

/// Calls a function, if its library is installed and has it.
///
/// # Safety
///
/// The function must take `argument` alone and return an int.
unsafe fn call(library: &str, function: &[u8], argument: *const ()) -> Option<c_int> {
    // SAFETY: ALSA and its plug-ins load the same libraries, and the caller vouches for the signature.
    unsafe {
        // Unloading it would undo the setting.
        let library = std::mem::ManuallyDrop::new(Library::new(library).ok()?);
        Some(library.get::<unsafe extern "C" fn(*const ()) -> c_int>(function).ok()?(argument))
    }
}
