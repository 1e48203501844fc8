//! The web host's other half: the page and its scripts, which are in `web`.

use glyphic_core::Font;

/// For the player's devices. All scripts share one scope, and each uses only those before it.
const DEVICES: &[&str] = &[
    include_str!("../web/files.js"),
    include_str!("../web/view.js"),
    include_str!("../web/keyboard.js"),
    include_str!("../web/pointer.js"),
    include_str!("../web/gamepad.js"),
    include_str!("../web/touch.js"),
];
const FOR_WASM: &[&str] = &[
    include_str!("../web/drafts.js"),
    include_str!("../web/sound.js"),
    include_str!("../web/glyphs.js"),
    include_str!("../web/page.js"),
];
const MESSAGE: &str = include_str!("../web/message.js");
/// What HTML would change or end the script at, and what would upset a terminal. `loader.js` has
/// the same list.
const NOT_DIGITS: &[u8; 12] = b"\0\x05\x07\x08\n\r\x0e\x0f\x1a\x1b<\x7f";

/// All the scripts of a game that runs in its page. `glue` is wasm-bindgen's.
pub fn scripts_for_wasm(glue: &str) -> String {
    let mut scripts = [&[glue], DEVICES, FOR_WASM].concat();
    if glue.contains("luaPage") {
        scripts.push(include_str!("../web/lua.js"));
    }
    scripts.into_iter().map(without_comments).collect()
}

/// The script that unpacks those, and the wasm, where the export has squeezed them.
pub fn script_for_squeezed() -> String {
    without_comments(include_str!("../web/squeezed.js"))
}

/// The page of such a game. `gzipped` holds its scripts and then its wasm.
pub fn packed(name: &str, gzipped: &[u8], licenses: &str) -> String {
    page(name, &[MESSAGE, include_str!("../web/loader.js")], gzipped, licenses)
}

/// The page of a game that runs on a server.
pub fn served(name: &str) -> String {
    let scripts = [&[MESSAGE], DEVICES, &[include_str!("../web/remote.js")]].concat();
    page(name, &scripts, &[], Font::LICENSES)
}

/// `name` is the title until the game has started and set its own.
fn page(name: &str, scripts: &[&str], payload: &[u8], licenses: &str) -> String {
    let title: String =
        name.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect();
    let scripts: String = scripts.iter().copied().map(without_comments).collect();
    include_str!("../web/page.html")
        .replace("{{length}}", &payload.len().to_string())
        .replace("{{title}}", &title)
        .replace("{{licenses}}", licenses)
        .replace("{{loader}}", &scripts)
        .replace("{{payload}}", &base116(payload))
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
