//! The API as scripts see it: classes, and their members with docs.

use super::rust_api::RustApi;
use crate::api::{BASICS, EXTRAS, Group, Signature};
use crate::types::{lua_type, spread};

/// What has no Rust type of its name to take its docs from.
#[rustfmt::skip]
const CLASS_DOCS: &[(&str, &str)] = &[
    ("", "Functions and constants that belong to no class."),
    ("math", "What the engine adds to Lua's `math`, and changes in it."),
    ("art", "Art files of every format that `glyphic view` opens."),
    ("picture", "Images in any format, and sizes in cells that keep their proportions."),
    ("cp437", "The PC's code page 437."),
    ("Affine3", "A move, a turn or a stretch, or several in a row."),
    ("Color", "A name such as `\"light-red\"`, `\"#rrggbb\"`, a palette index, or what these calls give."),
    ("Frame", "The picture being drawn, or a part of it. Every call clips, and every frame starts blank."),
    ("Key", "A key, a mouse button or a gamepad button, by its name: `\"w\"`, `\"page-up\"`, `\"mouse-left\"`."),
    ("Map", "A rectangle of tiles, which may be any values. Its places count from 0."),
    ("MapFile", "A level from Tiled or LDtk: layers of tiles, and markers."),
    ("Point", "A table of `x` and `y`, as `vec2(x, y)` makes. It adds, subtracts, multiplies and divides, and `==` compares it."),
    ("Rect", "A table of `x`, `y`, `width` and `height`."),
    ("Size", "A table of `width` and `height`."),
    ("Stage", "Elements in a stack, and the pointer over them."),
    ("Style", "How text is drawn. Two colours in a row do as well, unless it should blink or be underlined."),
    ("Vec3", "A table of `x`, `y` and `z`, as `vec3(x, y, z)` makes, with the operators of a `Point`."),
    ("Body", "A box that moves against tiles: a table with a `position` and a `velocity`, in tiles."),
];
const PRIVATE: [&str; 2] = ["private", "BodyState"];

pub(super) struct Class {
    /// The globals' is empty.
    pub(super) name: &'static str,
    pub(super) docs: String,
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    pub(super) name: &'static str,
    pub(super) docs: String,
    pub(super) is_method: bool,
    /// A constant has `None`.
    pub(super) parameters: Option<Vec<Parameter>>,
    /// Empty for none.
    pub(super) results: String,
}

pub(super) struct Parameter {
    pub(super) name: &'static str,
    pub(super) lua_type: String,
    /// The arguments that it may be typed as in a row.
    pub(super) parts: Option<&'static [(&'static str, &'static str)]>,
}

/// The Rust call that a binding mirrors, if there is one of this name.
pub(super) fn rust_name(group: &Group, signature: &Signature) -> String {
    if group.classes == [c""] {
        return signature.name.into();
    }
    let owner = group.mirrors.split('<').next().unwrap().replace(' ', "");
    format!("{owner}::{}", signature.name)
}

pub(super) fn classes(api: &RustApi) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for group in BASICS.iter().chain(EXTRAS) {
        for name in group.classes.iter().map(|class| class.to_str().unwrap()) {
            if PRIVATE.contains(&name) {
                continue;
            }
            if !classes.iter().any(|class| class.name == name) {
                classes.push(Class { name, docs: class_docs(api, name), members: Vec::new() });
            }
            let class = classes.iter_mut().find(|class| class.name == name).unwrap();
            let shown =
                group.signatures.iter().filter(|signature| !signature.name.starts_with("__"));
            class.members.extend(shown.map(|signature| member(api, group, signature)));
        }
    }
    classes
}

fn class_docs(api: &RustApi, name: &str) -> String {
    let own = CLASS_DOCS.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
    let docs = own.or_else(|| api.docs.get(&name.replace('.', "::")).cloned());
    docs.unwrap_or_else(|| panic!("the class {name} has no docs"))
}

fn member(api: &RustApi, group: &Group, signature: &Signature) -> Member {
    let (rust_name, own) = (rust_name(group, signature), signature.docs.concat());
    let docs =
        if own.is_empty() { api.docs.get(&rust_name).cloned() } else { Some(own.trim().into()) };
    let is_constant = signature.parameters.is_none();
    assert!(docs.is_some() || is_constant, "{rust_name} has no docs, in Rust or at its binding");

    let parameter = |&(name, rust): &(&'static str, &str)| Parameter {
        name: if rust.starts_with("Rest") { "..." } else { name },
        lua_type: lua_type(rust, true),
        parts: spread(rust),
    };
    let is_argument = |parameter: &&(&str, &str)| !["this", "call"].contains(&parameter.0);
    Member {
        name: signature.name,
        docs: docs.unwrap_or_default(),
        is_method: signature
            .parameters
            .and_then(<[_]>::first)
            .is_some_and(|first| first.0 == "this"),
        parameters: signature
            .parameters
            .map(|all| all.iter().filter(is_argument).map(parameter).collect()),
        results: lua_type(signature.result, false),
    }
}

impl Class {
    /// A member's name as a script types it.
    pub(super) fn path_of(&self, member: &Member) -> String {
        let joint = if member.is_method { ":" } else { "." };
        if self.name.is_empty() {
            member.name.into()
        } else {
            format!("{}{joint}{}", self.name, member.name)
        }
    }
}

/// A function's names and types. Those parameters whose bits are set in `whole` are one table each.
pub(super) fn arguments(parameters: &[Parameter], whole: usize) -> Vec<(String, String)> {
    let spreadable: Vec<_> = parameters.iter().filter_map(|parameter| parameter.parts).collect();
    let names = spreadable.iter().copied().flatten().map(|part| part.0);
    let names: Vec<_> = names
        .chain(parameters.iter().filter(|one| one.parts.is_none()).map(|one| one.name))
        .collect();
    let is_shared = |name: &str| names.iter().filter(|other| **other == name).count() > 1;

    let (mut arguments, mut bit) = (Vec::new(), 1);
    for parameter in parameters {
        match parameter.parts.filter(|_| whole & bit == 0) {
            Some(parts) => {
                let is_prefixed = parts.iter().any(|part| is_shared(part.0));
                let prefix =
                    if is_prefixed { format!("{}_", parameter.name) } else { String::new() };
                arguments.extend(
                    parts.iter().map(|part| (format!("{prefix}{}", part.0), part.1.into())),
                );
            }
            None => arguments.push((parameter.name.into(), parameter.lua_type.clone())),
        }
        bit <<= u8::from(parameter.parts.is_some());
    }
    arguments
}
