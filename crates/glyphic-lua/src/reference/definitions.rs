//! `glyphic.d.lua`, for lua-language-server.

use super::model::{Class, Member, arguments};
use crate::convert::ENUMS;
use glyphic::Key;

/// Their classes hold functions, and their values are strings or numbers.
const ALIASED: [&str; 3] = ["Color", "Ease", "Key"];

pub(super) fn write(classes: &[Class]) -> String {
    let mut text = include_str!("preamble.lua").to_owned();
    let keys: Vec<_> = Key::ALL.iter().map(|key| key.name()).collect();
    for (name, values) in ENUMS.iter().copied().chain([("Key", &keys[..])]) {
        text += &format!("---@alias {name} \"{}\"\n", values.join("\"|\""));
    }

    for class in classes {
        if !["", "math"].contains(&class.name) {
            let suffix = if ALIASED.contains(&class.name) { "Functions" } else { "" };
            text += &format!(
                "\n---{}\n---@class {}{suffix}\n{} = {{}}\n",
                class.docs, class.name, class.name
            );
        }
        for member in &class.members {
            text += &write_member(class, member);
        }
    }
    text
}

fn write_member(class: &Class, member: &Member) -> String {
    let path = class.path_of(member);
    let mut text =
        if member.docs.is_empty() { "\n".into() } else { format!("\n---{}\n", member.docs) };
    let Some(parameters) = &member.parameters else {
        return text + &format!("---@type {}\n{path} = nil\n", member.results);
    };

    let usual = arguments(parameters, 0);
    for (name, lua_type) in &usual {
        text += &format!("---@param {name} {lua_type}\n");
    }
    if !member.results.is_empty() {
        text += &format!("---@return {}\n", member.results);
    }

    let forms = 1 << parameters.iter().filter(|parameter| parameter.parts.is_some()).count();
    for whole in 1..forms {
        let this = member.is_method.then(|| ("self".to_owned(), class.name.to_owned()));
        let typed = this.into_iter().chain(arguments(parameters, whole)).map(|(name, lua_type)| {
            if lua_type.starts_with("fun") {
                format!("{name}: ({lua_type})")
            } else {
                format!("{name}: {lua_type}")
            }
        });
        let results =
            if member.results.is_empty() { String::new() } else { format!(": {}", member.results) };
        text += &format!("---@overload fun({}){results}\n", typed.collect::<Vec<_>>().join(", "));
    }

    let names: Vec<_> = usual.into_iter().map(|argument| argument.0).collect();
    text + &format!("function {path}({}) end\n", names.join(", "))
}
