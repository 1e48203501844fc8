//! The browser's random numbers, for a game's own dependencies, such as `rand`.
//!
//! getrandom builds for a page only with a feature that some crate must turn on. Its versions 0.3
//! and 0.4 need no more than that. The like feature of 0.2 would add js-sys to every build.

#![allow(unsafe_code, reason = "the macro defines a symbol that getrandom links to")]

getrandom_02::register_custom_getrandom!(fill);

fn fill(bytes: &mut [u8]) -> Result<(), getrandom_02::Error> {
    getrandom::fill(bytes).map_err(|_| getrandom_02::Error::WEB_GET_RANDOM_VALUES)
}
