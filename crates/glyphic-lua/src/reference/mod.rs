//! Makes the editor's definitions and the reference page from the bindings, and holds the bindings
//! to the Rust API. `UPDATE=1 cargo test -p glyphic-lua --lib` writes both files again.

#![allow(clippy::disallowed_methods, reason = "these tests read the engine's source")]

mod definitions;
mod model;
mod page;
mod rust_api;

use crate::api::{BASICS, EXTRAS};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn assert_current(path: &str, text: &str) {
    let file = checkout().join(path);
    if std::env::var_os("UPDATE").is_some() {
        fs::write(&file, text).unwrap();
    }
    let is_current = fs::read_to_string(file).is_ok_and(|old| old == text);
    assert!(is_current, "{path} is out of date; run UPDATE=1 cargo test -p glyphic-lua --lib");
}

/// Each Rust call that has no binding, by its name or a pattern that ends in `*`, and why.
fn unbound() -> Vec<(Vec<&'static str>, &'static str)> {
    let lines = include_str!("unbound.txt").lines().filter(|line| !line.starts_with('#'));
    let entry = |line: &'static str| {
        let (names, reason) = line.split_once(" -- ").expect("a line has a reason");
        (names.split_whitespace().collect(), reason)
    };
    lines.filter(|line| !line.is_empty()).map(entry).collect()
}

#[test]
fn the_definitions_and_the_reference_are_current() {
    let classes = model::classes(&rust_api::read(&checkout()));
    assert_current("crates/glyphic-lua/glyphic.d.lua", &definitions::write(&classes));
    assert_current("docs/lua-reference.md", &page::write(&classes, &unbound()));
}

#[test]
fn every_public_call_has_a_binding_or_a_reason_for_having_none() {
    let mut bound = BTreeSet::new();
    for group in BASICS.iter().chain(EXTRAS) {
        bound.extend(group.signatures.iter().map(|signature| model::rust_name(group, signature)));
    }
    let api = rust_api::read(&checkout());
    let lacking: Vec<_> = api.calls.iter().filter(|call| !bound.contains(*call)).collect();
    let patterns: Vec<_> = unbound().into_iter().flat_map(|entry| entry.0).collect();
    let fits = |pattern: &str, call: &str| {
        pattern.strip_suffix('*').map_or(pattern == call, |start| call.starts_with(start))
    };

    let unexplained: Vec<_> =
        lacking.iter().filter(|call| !patterns.iter().any(|pattern| fits(pattern, call))).collect();
    assert!(unexplained.is_empty(), "bind these, or say why not in unbound.txt: {unexplained:?}");
    let stale: Vec<_> =
        patterns.iter().filter(|pattern| !lacking.iter().any(|call| fits(pattern, call))).collect();
    assert!(stale.is_empty(), "these excuse nothing in unbound.txt: {stale:?}");
}
