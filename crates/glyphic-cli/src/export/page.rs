//! Packs a game's wasm and the page's scripts into one file.

use super::letters::Letters;
use glyphic::{Error, Result};
use glyphic_host::html;
use libdeflater::{CompressionLvl, Compressor};
use std::num::NonZeroU64;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// Of 12. It is the quickest that searches for the best matches, as zopfli does.
const QUICK_GZIP_LEVEL: i32 = 10;

/// `name` is a cargo target's. It is the title until the game has started and set its own.
pub(super) fn assemble(name: &str, wasm: &Path, letters: &Letters) -> Result<String> {
    let bound = bind(wasm)?;
    Ok(html::packed(name, &gzip(&bound)?, letters.licenses(&bound)))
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

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // One round keeps an export quick.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// For where zopfli would take seconds.
pub(super) fn gzip_quickly(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::new(QUICK_GZIP_LEVEL).unwrap_or_default());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
