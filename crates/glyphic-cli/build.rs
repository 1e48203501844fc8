//! Builds the pages for Lua into the command, where `cargo xtask dist` has made them.

#![allow(clippy::disallowed_methods, reason = "a build script reads its environment")]

fn main() {
    println!("cargo::rerun-if-env-changed=GLYPHIC_LUA_PAGES");
    println!("cargo::rustc-check-cfg=cfg(lua_pages)");
    if std::env::var_os("GLYPHIC_LUA_PAGES").is_some() {
        println!("cargo::rustc-cfg=lua_pages");
    }
}
