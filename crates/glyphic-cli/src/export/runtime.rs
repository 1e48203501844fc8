//! The scripts and the wasm that play games in Lua, in a small form and one that has everything.

use glyphic::Result;

/// The command that `cargo xtask dist` makes has both.
#[cfg(lua_pages)]
pub(super) fn bound(everything: bool) -> Result<Vec<u8>> {
    const SMALL: &[u8] = include_bytes!(concat!(env!("GLYPHIC_LUA_PAGES"), "/lua-small/runtime"));
    const EVERYTHING: &[u8] =
        include_bytes!(concat!(env!("GLYPHIC_LUA_PAGES"), "/lua-everything/runtime"));
    Ok(if everything { EVERYTHING } else { SMALL }.into())
}

#[cfg(not(lua_pages))]
pub(super) use built::bound;

/// Any other has cargo build it, in the user's cache.
#[cfg(not(lua_pages))]
mod built {
    use super::Result;
    use crate::engine::lua_dependency;
    use crate::export::{Args, build, page};
    use glyphic::Error;
    use std::fs;
    use std::hash::{DefaultHasher, Hash, Hasher};
    use std::io::Write;
    use std::path::{Path, PathBuf};

    /// The bindings are many, and most run once a tick.
    const SETTINGS: &str = "[workspace]

[profile.glyphic-web]
inherits = 'release'
package.glyphic-art.opt-level = 'z'
package.glyphic-lua.opt-level = 'z'
package.glyphic-map.opt-level = 'z'
";
    const MAIN: &str = "fn main() {\n    let _ = glyphic_lua::play_in_page();\n}\n";

    pub(in crate::export) fn bound(everything: bool) -> Result<Vec<u8>> {
        let name = if everything { "lua-everything" } else { "lua-small" };
        let usual = || Some(dirs::cache_dir()?.join("glyphic"));
        let cache = std::env::var_os("GLYPHIC_CACHE").map(PathBuf::from).or_else(usual);
        let folder = cache.ok_or_else(|| Error::new("name a folder in GLYPHIC_CACHE"))?.join(name);
        write_package(&folder, name, everything)
            .map_err(|error| Error::in_file(folder.display(), error))?;

        let args =
            Args { folder: folder.clone(), example: None, bin: None, output: PathBuf::new() };
        let wasm = build::Target::find(&args)?.build()?;
        let mut hasher = DefaultHasher::new();
        (fs::read(&wasm)?, fs::metadata(std::env::current_exe()?)?.modified()?).hash(&mut hasher);
        let (kept, marked) = (folder.join("runtime"), folder.join("runtime.hash"));
        let mark = format!("{:x}", hasher.finish());
        if fs::read_to_string(&marked).is_ok_and(|old| old == mark)
            && let Ok(bound) = fs::read(&kept)
        {
            return Ok(bound);
        }

        let bound = page::bind(&wasm)?;
        glyphic_host::write_atomically(&kept, |file| file.write_all(&bound))?;
        fs::write(marked, mark)?;
        Ok(bound)
    }

    fn write_package(folder: &Path, name: &str, everything: bool) -> Result {
        let (source, lock) = lua_dependency();
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[dependencies]\n\
             glyphic-lua = {{ {source}, default-features = {everything} }}\n\n{SETTINGS}"
        );
        if fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|old| old == manifest) {
            return Ok(());
        }

        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join("src").join("main.rs"), MAIN)?;
        // The versions that this command was built with are known to work.
        fs::write(
            folder.join("Cargo.lock"),
            lock.and_then(|lock| fs::read(lock).ok()).unwrap_or_default(),
        )?;
        Ok(fs::write(folder.join("Cargo.toml"), manifest)?)
    }
}
