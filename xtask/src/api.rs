//! The public API, beside the release's.

use crate::shell::{command, root, run, target_folder};
use anyhow::{Context, Result, ensure};
use public_api::PublicItem;
use public_api::tokens::Token;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

const RELEASED: &str = "checks/e2e/released/api.txt";
/// Of these, only what `glyphic` passes on is public.
const INNER_CRATES: [&str; 3] = ["glyphic_core", "glyphic_game", "glyphic_synth"];
/// These are no part of it.
const PRIVATE_CRATES: [&str; 6] = [
    "glyphic-cli",
    "glyphic-host",
    "glyphic-lua",
    "glyphic-present",
    "glyphic-serve",
    "glyphic-terminal",
];
/// Implemented by the compiler, and of no use to a program that names them.
const NOISE: [&str; 6] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];

/// Each item's line, and the line of the item that it is a part of.
type Api = BTreeMap<String, String>;

/// Fails on a break that the changelog's upgrade steps don't name.
pub(crate) fn check() -> Result<()> {
    let released = fs::read_to_string(root().join(RELEASED))?;
    let changelog = fs::read_to_string(root().join("CHANGELOG.md"))?;
    let unnamed = unnamed_breaks(&released, &list(root())?, &changelog);
    ensure!(
        unnamed.is_empty(),
        "these break programs for the release. Undo them, or name each under Upgrading in \
         CHANGELOG.md:\n{}",
        unnamed.join("\n")
    );
    Ok(())
}

/// Makes a checkout's API the one that later ones are held to.
pub(crate) fn release(checkout: &Path) -> Result<()> {
    let lines: String = list(checkout)?.into_keys().map(|line| line + "\n").collect();
    Ok(fs::write(root().join(RELEASED), lines)?)
}

fn unnamed_breaks(released: &str, now: &Api, changelog: &str) -> Vec<String> {
    let steps =
        changelog.split("\n#").find(|part| part.trim_start_matches('#').starts_with(" Upgrading"));
    let is_named =
        |line: &str| steps.is_some_and(|steps| steps.contains(&format!("`{}`", name(line))));
    let was_released = |line: &str| released.lines().any(|old| old == line);

    let gone = released.lines().filter(|line| !now.contains_key(*line) && !has_moved(line, now));
    // A `match` on an enum that is not `non_exhaustive` has to list every variant.
    let variants = now.iter().filter(|(line, parent)| {
        let is_variant = !line.starts_with("impl");
        is_variant && parent.starts_with("pub enum") && was_released(parent) && !was_released(line)
    });
    let breaks = gone.map(|line| ("gone or changed", line));
    let breaks = breaks.chain(variants.map(|(line, _)| ("a new variant", line.as_str())));
    breaks
        .filter(|(_, line)| !is_named(line))
        .map(|(what, line)| format!("`{}`, {what}: {line}", name(line)))
        .collect()
}

/// Whether an item is now defined elsewhere, and is passed on under its old path.
fn has_moved(line: &str, now: &Api) -> bool {
    let mut passed_on = now.keys().filter_map(|line| line.strip_prefix("pub use "));
    passed_on.any(|path| {
        let Some((before, after)) = line.split_once(path) else { return false };
        let ending = format!("::{}{after}", path.rsplit("::").next().unwrap_or(path));
        now.keys().any(|new| new.starts_with(&format!("{before}glyphic")) && new.ends_with(&ending))
    })
}

/// What the changelog calls an item: `Type::method`, `module::function` or `Type`.
fn name(line: &str) -> String {
    let line =
        line.split_once(" for ").filter(|_| line.starts_with("impl")).map_or(line, |parts| parts.1);
    let line = line.find("glyphic").map_or(line.trim_start_matches("impl "), |at| &line[at..]);
    let end =
        line.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').unwrap_or(line.len());
    let mut parts = line[..end].trim_end_matches(':').rsplit("::");
    let last = parts.next().unwrap_or_default();
    match parts.next().filter(|parent| !parent.starts_with("glyphic")) {
        Some(parent) => format!("{parent}::{last}"),
        None => last.into(),
    }
}

fn list(checkout: &Path) -> Result<Api> {
    let mut crates = Vec::new();
    for entry in fs::read_dir(checkout.join("crates"))? {
        crates.push(entry?.file_name().to_string_lossy().into_owned());
    }
    crates.retain(|name| !PRIVATE_CRATES.contains(&name.as_str()));

    let folder = target_folder()?.join("api");
    let packages: String = crates.iter().map(|name| format!(" -p {name}")).collect();
    let features = "--no-default-features --features glyphic/png,glyphic/xp";
    run(command(&format!("cargo doc -q --no-deps --lib {features}{packages}"))
        .current_dir(checkout)
        .env("CARGO_TARGET_DIR", &folder)
        // Rustdoc's JSON is not yet stable.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format json"))?;

    let mut api = Api::new();
    // The facade sorts first, and tells which of the inner crates' items count.
    crates.sort();
    for name in crates.iter().map(|name| name.replace('-', "_")) {
        let json = folder.join("doc").join(&name).with_extension("json");
        let items = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
        let items = items.with_context(|| format!("can't read the API of {name}"))?;
        add_crate(&mut api, &name, items.items().collect());
    }
    Ok(api)
}

fn add_crate(api: &mut Api, crate_name: &str, items: Vec<&PublicItem>) {
    let by_id: HashMap<_, _> = items.iter().map(|item| (item.id(), *item)).collect();
    let parent = |item: &&PublicItem| by_id.get(&item.parent_id()?).copied();
    let is_trait_impl = |line: &str| line.starts_with("impl") && line.contains(" for ");

    for item in items {
        let family: Vec<_> = std::iter::successors(Some(item), parent).map(line_of).collect();
        let (line, above) = (&family[0], family.get(1).cloned().unwrap_or_default());
        let is_noise = is_trait_impl(&above)
            || (line.starts_with("impl") && !is_trait_impl(line))
            || line.contains(" !")
            || NOISE.iter().any(|noise| line.contains(&format!(" {noise} for ")));

        let top = family.iter().rev().nth(1).map(|top| name(top)).unwrap_or_default();
        let is_passed_on = api.contains_key(&format!("pub use glyphic::{top}"));
        if !is_noise && (is_passed_on || !INNER_CRATES.contains(&crate_name)) {
            api.insert(line.clone(), above);
        }
    }
}

/// An item's declaration. Other types in it lose their paths, which are those of private modules.
fn line_of(item: &PublicItem) -> String {
    let tokens: Vec<_> = item.tokens().collect();
    let is_impl = tokens.first().is_some_and(|token| token.text() == "impl");
    let is_path = |token: &Token| {
        token.text() == "::" || !matches!(token, Token::Symbol(_) | Token::Whitespace)
    };
    let own_start =
        tokens.iter().position(|token| token.text().starts_with("glyphic")).unwrap_or(0);
    let own_length = tokens[own_start..].iter().take_while(|token| is_path(token)).count();
    let own_end = if is_impl { 0 } else { own_start + own_length };

    let (mut line, mut index) = (String::new(), 0);
    while let Some(token) = tokens.get(index) {
        let is_module = matches!(token, Token::Identifier(_))
            && tokens.get(index + 1).is_some_and(|next| next.text() == "::");
        if is_module && index >= own_end {
            index += 2;
        } else {
            line += token.text();
            index += 1;
        }
    }
    // A struct with only private fields is the same to a program, named or not.
    line.trim_end_matches("(_)").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_break_passes_only_when_an_upgrade_step_names_it() {
        let kind = "pub enum glyphic_core::Stick";
        let released =
            format!("{kind}\npub fn glyphic_core::Rng::bits(&mut self) -> u32\nimpl Copy for Cell");
        let now = [
            (kind, ""),
            ("pub glyphic_core::Stick::Middle", kind),
            ("pub fn glyphic_core::Rng::bits(&mut self) -> u64", "impl Rng"),
            ("pub fn glyphic_core::Rng::other()", "impl Rng"),
        ];
        let now: Api = now.map(|(line, parent)| (line.into(), parent.into())).into();

        let elsewhere = "\n### Upgrading\n\n### Maps\n`Rng::bits` `Cell` `Stick::Middle`";
        assert_eq!(unnamed_breaks(&released, &now, elsewhere).len(), 3);
        let named = elsewhere.replace("### Maps", "");
        assert_eq!(unnamed_breaks(&released, &now, &named), [""; 0]);
    }

    #[test]
    fn a_type_may_move_if_its_old_path_still_leads_to_it() {
        let released = "pub glyphic_scene::MapError::Empty\npub glyphic_scene::MapError::Ragged";
        let now = ["pub use glyphic_scene::MapError", "pub glyphic_map::MapError::Empty"];
        let now: Api = now.map(|line| (line.into(), String::new())).into();

        let breaks = unnamed_breaks(released, &now, "");
        assert!(breaks.len() == 1 && breaks[0].contains("Ragged"), "{breaks:?}");
    }
}
