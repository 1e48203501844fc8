//! What `c/lua.c` takes from Rust in place of the system's C library.

/// A system's own maths differs from the next one's in the last bit.
macro_rules! portable_maths {
    ($($export:ident = $function:ident($($argument:ident),*);)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $export($($argument: f64),*) -> f64 {
            libm::$function($($argument),*)
        }
    )*};
}

portable_maths! {
    glyphic_acos = acos(x);
    glyphic_asin = asin(x);
    glyphic_atan2 = atan2(y, x);
    glyphic_cos = cos(x);
    glyphic_exp = exp(x);
    glyphic_log = log(x);
    glyphic_log2 = log2(x);
    glyphic_log10 = log10(x);
    glyphic_pow = pow(x, y);
    glyphic_sin = sin(x);
    glyphic_tan = tan(x);
}

/// `setjmp` and `longjmp`, as JavaScript's `try` and `throw`.
#[cfg(target_arch = "wasm32")]
mod jumps {
    use std::ffi::c_void;
    use wasm_bindgen::prelude::*;

    type Work = unsafe extern "C" fn(*mut c_void, *mut c_void);

    #[wasm_bindgen(js_namespace = luaPage)]
    extern "C" {
        /// Calls [`lua_work`] with these, and catches what `jump` throws.
        fn attempt(work: usize, state: *mut c_void, data: *mut c_void);
        fn jump();
    }

    /// The caller has a frame of its own, so its return puts the stack pointer right again.
    #[unsafe(no_mangle)]
    extern "C" fn glyphic_try(work: Work, state: *mut c_void, data: *mut c_void) {
        attempt(work as usize, state, data);
    }

    #[unsafe(no_mangle)]
    extern "C" fn glyphic_throw() {
        jump();
    }

    #[wasm_bindgen]
    #[allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]
    pub unsafe fn lua_work(work: usize, state: *mut c_void, data: *mut c_void) {
        // SAFETY: The page passes on what `glyphic_try` was given.
        unsafe { std::mem::transmute::<usize, Work>(work)(state, data) }
    }
}
