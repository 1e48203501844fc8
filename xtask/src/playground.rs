//! The playground: an editor beside a running game in Lua, as one offline page.

use crate::shell::{command, output, root};
use crate::{lua, setup, shipping};
use anyhow::Result;
use serde_json::json;
use std::fs;
use std::path::Path;

pub(crate) fn write(glyphic: &Path, page: &Path) -> Result<()> {
    setup::node_modules()?;
    let read = |path: &str| fs::read_to_string(root().join(path));
    let mut examples = Vec::new();
    for (name, path) in lua::examples()? {
        examples.push(json!({ "name": name, "code": fs::read_to_string(path)? }));
    }
    for name in shipping::TEMPLATES {
        let code = read(&format!("crates/glyphic-cli/templates/{name}.lua"))?;
        examples.push(json!({ "name": format!("template: {name}"), "code": code }));
    }
    let data = json!({
        "runtime": fs::read_to_string(lua::write_runtimes(glyphic)?.join("everything.html"))?,
        "definitions": read("crates/glyphic-lua/glyphic.d.lua")?,
        "examples": examples,
    });

    // Each part goes between the others, so that nothing in one is taken for a gap.
    let mut esbuild =
        command("checks/node_modules/.bin/esbuild playground/main.js --bundle --minify");
    let bundle = output(esbuild.env("NODE_PATH", root().join("checks/node_modules")))?;
    let parts = [
        data.to_string().replace('<', "\\u003c"),
        bundle,
        read("checks/node_modules/codemirror/LICENSE")?,
        String::new(),
    ];
    let template = read("playground/page.html")?;
    let html: String =
        template.split("{{}}").zip(parts).map(|(fixed, part)| [fixed, &part].concat()).collect();
    Ok(fs::write(page, html)?)
}
