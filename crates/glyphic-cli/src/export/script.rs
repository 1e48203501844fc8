//! A game in Lua as a page: the ready-made runtime, and the game's files.

use super::gzip::gzip;
use super::letters::Letters;
use super::{runtime, shake};
use crate::game_files;
use base64::Engine;
use glyphic::{Error, Result};
use glyphic_host::html;
use glyphic_lua::Needs;
use serde_json::{Map, json};
use std::path::Path;

const GAME_TAG: &str = r#"<script id="game" type="application/json">"#;

pub(super) fn page(path: &Path) -> Result<String> {
    let (folder, files) = game_files::gather(path)?;
    let names: Vec<_> = files.keys().map(String::as_str).collect();
    eprintln!("{:>12} {}", "Packing", Error::new(names.join(", ")));

    let (mut packed, mut letters) = (Map::new(), Letters::default());
    for (name, bytes) in &files {
        letters.add_file(name, bytes)?;
        packed.insert(name.clone(), base64::prelude::BASE64_STANDARD.encode(gzip(bytes)?).into());
    }
    let game = json!({ "main": folder.main(), "name": folder.name(), "files": packed });

    let needs = Needs::of(files.iter().map(|(name, bytes)| (&**name, &**bytes)));
    let mut bound = runtime::bound(needs.everything)?;
    let wasm = bound.split_off(bound.iter().position(|&byte| byte == 0).unwrap_or(0));
    bound.extend(shake::shake(wasm, &needs.bindings)?);
    let licenses = [letters.licenses(&bound), glyphic_lua::LICENSES].concat();
    let page = html::packed(&folder.name(), &gzip(&bound)?, &licenses);
    letters.add_to(with_game(&page, &game.to_string()))
}

fn with_game(page: &str, json: &str) -> String {
    let element = format!("{GAME_TAG}{}</script>\n<script", json.replace('<', "\\u003c"));
    page.replacen("<script", &element, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_name_stays_text() {
        let page = with_game("<p><script>go()</script>", r#""</script>""#);
        assert_eq!(
            page,
            format!("<p>{GAME_TAG}\"\\u003c/script>\"</script>\n<script>go()</script>")
        );
    }
}
