//! The engine's public calls and their docs, read from its source. The `unreachable_pub` lint makes
//! every `pub` there a public one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::{Attribute, Expr, ExprLit, ImplItem, Item, Lit, Meta, TraitItem, Type, Visibility};

/// These hold nothing that a game calls.
const HOSTS_AND_TOOLS: [&str; 7] = [
    "glyphic-cli",
    "glyphic-host",
    "glyphic-lua",
    "glyphic-present",
    "glyphic-ratatui",
    "glyphic-serve",
    "glyphic-terminal",
];
/// Several modules have types of these names.
const AMBIGUOUS: [&str; 3] = ["Painter", "Scene", "Stage"];
/// Their functions go by the module's name.
const MODULES: [&str; 4] = ["cp437", "limits", "math", "text"];

const REWORDED: [(&str, &str); 8] = [
    ("`None`", "`nil`"),
    ("markup!", "markup"),
    ("`Input.", "`ctx:"),
    ("`Draw.", "`frame:"),
    ("`Context.", "`ctx:"),
    ("-PI / 2.0", "-math.pi / 2"),
    ("`[250]`", "`{250}`"),
    ("`to_string`", "`tostring`"),
];

#[derive(Default)]
pub(super) struct RustApi {
    /// Such as `Timer::new`, `wire::Scene::draw`, `art::ansi::read` and `wrap`.
    pub(super) calls: BTreeSet<String>,
    /// The first paragraph for each call, constant and type.
    pub(super) docs: BTreeMap<String, String>,
}

pub(super) fn read(checkout: &Path) -> RustApi {
    let mut api = RustApi::default();
    for entry in fs::read_dir(checkout.join("crates")).unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        if !HOSTS_AND_TOOLS.contains(&name) {
            api.read_path(&folder.join("src"), name, None);
        }
    }
    api
}

impl RustApi {
    fn read_path(&mut self, path: &Path, package: &str, module: Option<&str>) {
        if path.is_dir() {
            for entry in fs::read_dir(path).unwrap() {
                let path = entry.unwrap().path();
                self.read_path(&path, package, module.or(path.file_stem().unwrap().to_str()));
            }
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            for item in syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items {
                self.read_item(&item, package, module.unwrap());
            }
        }
    }

    fn read_item(&mut self, item: &Item, package: &str, module: &str) {
        let qualified = |name: String| {
            if AMBIGUOUS.contains(&&*name) { format!("{module}::{name}") } else { name }
        };
        let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));

        match item {
            Item::Fn(function) if is_public(&function.vis) => {
                let path = match (package, module) {
                    ("glyphic-art", "format") => "art::".into(),
                    ("glyphic-picture", _) => "picture::".into(),
                    ("glyphic-art", _) => format!("art::{module}::"),
                    _ if MODULES.contains(&module) => format!("{module}::"),
                    _ => String::new(),
                };
                self.add_call(format!("{path}{}", function.sig.ident), &function.attrs);
            }
            Item::Const(item) => self.add_docs(item.ident.to_string(), &item.attrs),
            Item::Struct(item) if is_public(&item.vis) => {
                self.add_docs(qualified(item.ident.to_string()), &item.attrs);
            }
            Item::Enum(item) if is_public(&item.vis) => {
                self.add_docs(qualified(item.ident.to_string()), &item.attrs);
            }
            Item::Trait(item) if is_public(&item.vis) => {
                for member in &item.items {
                    if let TraitItem::Fn(function) = member {
                        self.add_call(
                            format!("{}::{}", item.ident, function.sig.ident),
                            &function.attrs,
                        );
                    }
                }
            }
            Item::Impl(item) if item.trait_.is_none() => {
                let Type::Path(path) = &*item.self_ty else { return };
                let owner = qualified(path.path.segments.last().unwrap().ident.to_string());
                for member in &item.items {
                    match member {
                        ImplItem::Fn(function) if is_public(&function.vis) => {
                            self.add_call(
                                format!("{owner}::{}", function.sig.ident),
                                &function.attrs,
                            );
                        }
                        ImplItem::Const(item) => {
                            self.add_docs(format!("{owner}::{}", item.ident), &item.attrs);
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn add_call(&mut self, name: String, attributes: &[Attribute]) {
        let is_hidden = |attribute: &Attribute| matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("doc"));
        if !attributes.iter().any(is_hidden) {
            self.calls.insert(name.clone());
            self.add_docs(name, attributes);
        }
    }

    fn add_docs(&mut self, name: String, attributes: &[Attribute]) {
        let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
            _ => None,
        };
        let lines =
            attributes.iter().filter(|attribute| attribute.path().is_ident("doc")).filter_map(line);
        let paragraph: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        self.docs.insert(name, in_luas_words(&paragraph.join(" ")));
    }
}

/// Drops rustdoc's links, and writes paths and `None` as Lua does.
fn in_luas_words(docs: &str) -> String {
    let mut plain = String::new();
    let mut rest = docs;
    while let Some((before, after)) = rest.split_once('[') {
        plain += before;
        let is_in_code = plain.matches('`').count() % 2 == 1;
        let Some((label, after)) = after.split_once(']').filter(|_| !is_in_code) else {
            plain.push('[');
            rest = after;
            continue;
        };
        plain += label;
        rest = after
            .strip_prefix('(')
            .and_then(|target| target.split_once(')'))
            .map_or(after, |parts| parts.1);
    }
    plain = (plain + rest).replace("::", ".");
    for (rust, lua) in REWORDED {
        plain = plain.replace(rust, lua);
    }
    plain
}
