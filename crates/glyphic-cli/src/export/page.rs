//! Packs a game's wasm and the page's scripts into one file.

use super::gzip::gzip;
use super::letters::Letters;
use super::squeeze::squeeze;
use glyphic::{Error, Result};
use glyphic_host::html;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// A browser takes most of a second for as many.
const MOST_SQUEEZED_BYTES: usize = 700_000;

/// `name` is a cargo target's. It is the title until the game has started and set its own.
pub(super) fn assemble(name: &str, wasm: &Path, letters: &Letters) -> Result<String> {
    let bound = bind(wasm)?;
    Ok(html::packed(name, &pack(&bound)?, letters.licenses(&bound)))
}

/// The page's scripts, and after them the wasm, which starts with the first NUL.
pub(super) fn bind(wasm: &Path) -> Result<Vec<u8>> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen
        .no_modules(true)
        .and_then(Bindgen::generate_output)
        .map_err(|error| Error::new(format_args!("{error:#}")))?;
    if !bound.js().contains("glyphicPage") {
        return Err(Error::new("this program doesn't call glyphic::run"));
    }

    // The glue has no use for its own address, and finding it throws in a frame that has none.
    let glue = bound.js().replace("new URL(document.currentScript.src, location.href)", "''");
    let scripts = html::scripts_for_wasm(&glue);
    Ok([scripts.into_bytes(), bound.wasm_mut().emit_wasm()].concat())
}

/// Squeezes what a page can unpack in a moment, and only gzips what is larger.
fn pack(bound: &[u8]) -> Result<Vec<u8>> {
    if bound.len() > MOST_SQUEEZED_BYTES {
        return gzip(bound);
    }
    gzip(&[html::script_for_squeezed().into_bytes(), squeeze(bound)?].concat())
}
