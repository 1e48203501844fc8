//! Which bindings a game can reach, going by the words in its scripts.

use crate::api::{BASICS, EXTRAS, Group, Signature};
use crate::pieces::{Piece, pieces};
use crate::types::lua_type;
use std::collections::{BTreeSet, HashMap};

/// For a game that builds the names of calls from parts.
const ASK_FOR_EVERYTHING: &str = "-- glyphic: everything";
/// The files that the small runtime can read.
const PLAIN_EXTENSIONS: [&str; 5] = ["lua", "map", "song", "sprite", "txt"];
/// A script has these without naming them.
const GIVEN_CLASSES: [&str; 10] =
    ["", "math", "private", "Context", "Frame", "Cell", "Point", "Vec3", "Size", "Rect"];
/// What a word brings that no signature shows.
const IMPLIED: [(&str, &[&str]); 4] = [
    ("Materials", &["Wall", "Spot"]),
    ("MapFile", &["Stamp"]),
    ("store_game", &["write_object", "describe"]),
    ("load_game", &["read_object"]),
];
/// What the engine's own scripts call in any page.
const OWN_CALLS: [&str; 7] =
    ["compile", "held", "exists", "fail", "fail_on_name", "look_at_clock", "print"];

/// What of the runtime a game's page must have.
pub struct Needs {
    /// Whether the small runtime won't do.
    pub everything: bool,
    /// Each binding's id, and whether the game can reach it.
    pub bindings: HashMap<u64, bool>,
}

type Words = BTreeSet<String>;

impl Needs {
    /// Of a game with these files, by name.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let (mut words, mut has_other_files, mut wants_all) = (Words::new(), false, false);
        for (name, bytes) in files {
            let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
            has_other_files |= !PLAIN_EXTENSIONS.contains(&extension.as_str());
            // It reads only plain text, with no escape codes.
            has_other_files |= extension == "txt" && bytes.contains(&0x1B);
            if extension == "lua" {
                let text = String::from_utf8_lossy(bytes);
                wants_all |= text.contains(ASK_FOR_EVERYTHING);
                words.extend(words_in(&text));
            }
        }

        let reached = reach(words);
        let ids = |groups: &'static [&Group]| {
            groups.iter().flat_map(|group| group.functions).map(|one| one.id)
        };
        let public = EXTRAS.iter().filter(|group| group.classes != [c"private"]);
        let reaches_extras =
            public.flat_map(|group| group.functions).any(|one| reached.contains(&one.id));
        Self {
            everything: wants_all || has_other_files || reaches_extras,
            bindings: ids(BASICS)
                .chain(ids(EXTRAS))
                .map(|id| (id, wants_all || reached.contains(&id)))
                .collect(),
        }
    }
}

fn names_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|glyph: char| !glyph.is_ascii_alphanumeric() && glyph != '_').map(String::from)
}

/// The names in a script. A string may name a method, but a class only if it is code for `load`.
fn words_in(script: &str) -> Vec<String> {
    let (mut code, mut strings) = (String::new(), String::new());
    for piece in pieces(script) {
        let (all, text) = match piece {
            Piece::Code(text) => (&mut code, text),
            Piece::Literal(text) => (&mut strings, text),
        };
        all.push_str(text);
        all.push(' ');
    }

    let has_load = names_in(&code.replace(":load", " ")).any(|name| name == "load");
    let quoted =
        names_in(&strings).filter(|name| has_load || !name.starts_with(char::is_uppercase));
    names_in(&code).chain(quoted).collect()
}

/// The ids of the bindings that are named, of classes that are named or that such a binding gives.
fn reach(mut words: Words) -> BTreeSet<u64> {
    // A saved game may hold an object of any class.
    let has_any_class = words.contains("load_game");
    words.extend(GIVEN_CLASSES.map(String::from));
    let mut reached = BTreeSet::new();

    loop {
        let known = (words.len(), reached.len());
        for (word, brought) in IMPLIED {
            if words.contains(word) {
                words.extend(brought.iter().map(|word| word.to_string()));
            }
        }
        for group in BASICS.iter().chain(EXTRAS) {
            let is_named = |class: &str| class.split('.').all(|part| words.contains(part));
            if has_any_class || group.classes.iter().any(|class| class.to_str().is_ok_and(is_named))
            {
                reach_in(group, &mut words, &mut reached);
            }
        }
        if known == (words.len(), reached.len()) {
            return reached;
        }
    }
}

fn reach_in(group: &Group, words: &mut Words, reached: &mut BTreeSet<u64>) {
    let signatures = &group.signatures[group.constants.len()..];
    for (binding, signature) in group.functions.iter().zip(signatures) {
        let is_own = group.classes == [c"private"] && OWN_CALLS.contains(&binding.name);
        let is_wanted = is_own || binding.name.starts_with("__") || words.contains(binding.name);
        if is_wanted && reached.insert(binding.id) {
            words.extend(classes_given_by(signature));
        }
    }
}

/// Those in its results, and in the functions that it calls back.
fn classes_given_by(signature: &Signature) -> Vec<String> {
    let mut types = lua_type(signature.result, false);
    for (_, rust) in signature.parameters.unwrap_or_default() {
        let lua = lua_type(rust, false);
        if lua.contains("fun(") || lua == "Materials" {
            types = format!("{types},{lua}");
        }
    }
    names_in(&types).filter(|word| word.starts_with(char::is_uppercase)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaches(script: &str, class: &std::ffi::CStr, name: &str) -> bool {
        let needs = Needs::of([("main.lua", script.as_bytes())]);
        let groups = BASICS.iter().chain(EXTRAS).filter(|group| group.classes.contains(&class));
        let binding = groups.flat_map(|group| group.functions).find(|binding| binding.name == name);
        needs.bindings[&binding.unwrap().id]
    }

    #[test]
    fn a_binding_stays_if_it_is_named_and_its_class_can_be_had() {
        assert!(reaches(
            "Caves.new():generate(9, 9):to_map(1, 2):sight():sees()",
            c"Sight",
            "sees"
        ));
        assert!(!reaches("Caves.new():generate(9, 9):to_map(1, 2):sight()", c"Sight", "sees"));
        assert!(!reaches("function draw(frame) end Timer.new(1)", c"Menu", "draw"));
        assert!(reaches("raycast.Scene.new():draw() wall:bricks()", c"Wall", "bricks"));
        assert!(reaches("ctx:load_game('a').timer:remaining()", c"Timer", "remaining"));
        assert!(reaches("-- glyphic: everything", c"Menu", "draw"));
    }

    #[test]
    fn the_small_runtime_does_unless_a_call_or_a_file_is_beyond_it() {
        let needs_all = |name, text: &str| Needs::of([(name, text.as_bytes())]).everything;
        assert!(!needs_all("main.lua", r#"Map.read("a.txt") Menu.new("Level " .. 2)"#));
        assert!(!needs_all(
            "main.lua",
            "-- A new Light.\n--[[\nLevel]] x = [=[]] Level]=] .. '\\' Level'"
        ));
        assert!(needs_all("main.lua", "x = '--' .. t[1] - 1, Level.new()"));
        assert!(needs_all("main.lua", "load('Level.new()')"));
        assert!(needs_all("main.lua", "ctx:store_game('a', {})"));
        assert!(needs_all("logo.ANS", ""));
    }
}
