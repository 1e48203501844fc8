//! `docs/lua-reference.md`.

use super::model::{Class, Member};
use crate::convert::ENUMS;

const INTRODUCTION: &str = "# Lua reference

Every call that a script has. [Games in Lua](lua.md) says how they fit together, and
[how a place, a cell and the like are typed](lua.md#arguments). This page is made from the bindings.
";

pub(super) fn write(classes: &[Class], unbound: &[(Vec<&str>, &str)]) -> String {
    let title = |class: &Class| if class.name.is_empty() { "Globals" } else { class.name };
    let mut links: Vec<_> = classes.iter().map(title).collect();
    links.sort_by_key(|name| name.to_ascii_lowercase());
    let link = |name: &&str| format!("[{name}](#{})", name.to_ascii_lowercase().replace('.', ""));
    let mut text =
        format!("{INTRODUCTION}\n{}\n", links.iter().map(link).collect::<Vec<_>>().join(" ·\n"));

    for class in classes {
        text += &format!(
            "\n## {}\n\n{}\n\n| Call | Gives | |\n|---|---|---|\n",
            title(class),
            class.docs
        );
        for member in &class.members {
            text += &row(class, member);
        }
    }

    text += "\n## Names\n\nKeys are [named as in a replay](replays.md#the-replay-format).\n\n| Type | Strings |\n|---|---|\n";
    for (name, values) in ENUMS {
        text += &format!("| `{name}` | `{}` |\n", values.join("` `"));
    }
    text += "\n## Other types\n\n| Type | Is |\n|---|---|\n";
    for alias in
        include_str!("preamble.lua").lines().filter_map(|line| line.strip_prefix("---@alias "))
    {
        if let Some((name, meaning)) =
            alias.split_once(' ').filter(|parts| !parts.0.ends_with("Like"))
        {
            text += &format!("| `{name}` | `{}` |\n", meaning.replace('|', "\\|"));
        }
    }
    text += "\n## What only Rust has\n\n| Calls | In Lua |\n|---|---|\n";
    for (names, reason) in unbound {
        text += &format!("| `{}` | {reason} |\n", names.join("` `"));
    }
    text
}

fn row(class: &Class, member: &Member) -> String {
    let typed = |parameter: &super::model::Parameter| {
        format!("{}: {}", parameter.name, parameter.lua_type.replace("Like", ""))
    };
    let list = |all: &Vec<_>| format!("({})", all.iter().map(typed).collect::<Vec<_>>().join(", "));
    let call = class.path_of(member) + &member.parameters.as_ref().map(list).unwrap_or_default();
    let cells = [format!("`{call}`"), member.results.clone(), member.docs.clone()];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
