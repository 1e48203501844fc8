//! Packs a game's wasm and the page's scripts into one file.

use super::letters::Letters;
use glyphic::{Error, Result};
use libdeflater::{CompressionLvl, Compressor};
use std::num::NonZeroU64;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// They share one scope, and each uses only those before it.
const SCRIPTS: &[&str] = &[
    include_str!("../../web/drafts.js"),
    include_str!("../../web/files.js"),
    include_str!("../../web/view.js"),
    include_str!("../../web/keyboard.js"),
    include_str!("../../web/pointer.js"),
    include_str!("../../web/gamepad.js"),
    include_str!("../../web/sound.js"),
    include_str!("../../web/touch.js"),
    include_str!("../../web/glyphs.js"),
    include_str!("../../web/page.js"),
];
/// What HTML would change or end the script at, and what would upset a terminal. `loader.js` has
/// the same list.
const NOT_DIGITS: &[u8; 12] = b"\0\x05\x07\x08\n\r\x0e\x0f\x1a\x1b<\x7f";
/// Of 12. It is the quickest that searches for the best matches, as zopfli does.
const QUICK_GZIP_LEVEL: i32 = 10;

/// `name` is a cargo target's. It is the title until the game has started and set its own.
pub(super) fn assemble(name: &str, wasm: &Path, letters: &Letters) -> Result<String> {
    let bound = bind(wasm)?;
    Ok(wrap(name, &gzip(&bound)?, letters.licenses(&bound)))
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
    let mut scripts = vec![glue.as_str()];
    scripts.extend(SCRIPTS);
    if bound.js().contains("luaPage") {
        scripts.push(include_str!("../../web/lua.js"));
    }
    let scripts: String = scripts.into_iter().map(without_comments).collect();
    Ok([scripts.into_bytes(), bound.wasm_mut().emit_wasm()].concat())
}

/// `packed` is what [`bind`] gives, gzipped.
pub(super) fn wrap(name: &str, packed: &[u8], licenses: &str) -> String {
    let title: String =
        name.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect();
    include_str!("../../web/page.html")
        .replace("{{length}}", &packed.len().to_string())
        .replace("{{title}}", &title)
        .replace("{{licenses}}", licenses)
        .replace("{{loader}}", &without_comments(include_str!("../../web/loader.js")))
        .replace("{{payload}}", &base116(packed))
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

/// Drops indentation, and the lines that hold only a comment.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let starts = ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start));
        line == "*" || (starts && line.split_once("*/").is_none_or(|(_, code)| code.is_empty()))
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Seven ASCII characters for six bytes, which makes a page 12% smaller than base64 does.
fn base116(bytes: &[u8]) -> String {
    let digits: Vec<_> = (0..128).filter(|code| !NOT_DIGITS.contains(code)).collect();
    let mut text = String::new();
    for chunk in bytes.chunks(6) {
        let mut number = chunk.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        for _ in 0..7 {
            text.push(digits[(number % digits.len() as u64) as usize].into());
            number /= digits.len() as u64;
        }
    }
    text
}
