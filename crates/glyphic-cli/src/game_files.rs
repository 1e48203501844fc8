//! The files of a game in Lua that go before the public, in a page or on a server. Nothing else in
//! its folder does.

use glyphic::{Error, Game, Harness, Result};
use glyphic_lua::{Folder, Home, Piece, Script, pieces};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;
use walkdir::WalkDir;

/// In a game's own folder, these are always its own.
const GAME_EXTENSIONS: [&str; 5] = ["lua", "sprite", "song", "level", "map"];
const MOST_DEPTH: usize = 8;
/// A lone script may lie in someone's home folder.
const MOST_FILES_SEEN: usize = 20_000;
const MOST_BYTES: usize = 64 << 20;

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// It fails if the game does in its first frame.
pub(crate) fn gather(path: &Path) -> Result<(Rc<Folder>, Files)> {
    let folder = Rc::new(Folder::open(path)?);
    let script = Script::open(folder.clone(), folder.main(), &folder.name());
    let mut trial = Harness::new(script.options(), |ctx| script.start(ctx))?;
    trial.run(1).draw();
    if let Some(error) = trial.game().failure() {
        return Err(error);
    }

    let files = named_files(&folder)?;
    Ok((folder, files))
}

/// What the game read as it started, and what its scripts may go on to name.
fn named_files(folder: &Folder) -> Result<Files> {
    let mut files = Files::new();
    let mut wanted: BTreeSet<_> = folder.asked_for().into_iter().collect();
    let (candidates, mut literals) = (files_in(folder.root()), BTreeSet::new());

    loop {
        for name in std::mem::take(&mut wanted) {
            let Ok(bytes) = folder.read(&name) else { continue };
            if extension_of(&name) == "lua" {
                literals.extend(literals_in(&String::from_utf8_lossy(&bytes)));
            }
            files.insert(name, bytes);
            if files.values().map(Vec::len).sum::<usize>() > MOST_BYTES {
                let cause =
                    format_args!("the game's files are past the limit of {} MiB", MOST_BYTES >> 20);
                return Err(Error::in_file(folder.root().display(), cause));
            }
        }

        let is_new = |name: &&String| !files.contains_key(*name) && folder.read(name).is_ok();
        let named = candidates.iter().filter(|name| is_named(name, &literals, folder.is_whole()));
        wanted = named.filter(is_new).cloned().collect();
        if wanted.is_empty() {
            return Ok(files);
        }
    }
}

fn files_in(root: &Path) -> Vec<String> {
    let walk =
        WalkDir::new(root).min_depth(1).max_depth(MOST_DEPTH).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let name = |entry: walkdir::DirEntry| {
        let parts: Option<Vec<_>> =
            entry.path().strip_prefix(root).ok()?.iter().map(|part| part.to_str()).collect();
        Some(parts?.join("/"))
    };
    shown
        .take(MOST_FILES_SEEN)
        .flatten()
        .filter(|entry| !entry.file_type().is_dir())
        .filter_map(name)
        .collect()
}

fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |parts| parts.1.to_ascii_lowercase())
}

/// Its strings, with `./` and `\` as the game's folder takes them. A `%`
/// stands where `..` joins something on, as it does in a format.
fn literals_in(script: &str) -> Vec<String> {
    let mut literals = Vec::new();
    for around in pieces(script).windows(3) {
        if let [Piece::Code(before), Piece::Literal(literal), Piece::Code(after)] = around {
            let gap = |is_joined| if is_joined { "%" } else { "" };
            let front = gap(before.trim_end().ends_with(".."));
            let back = gap(after.trim_start().starts_with(".."));
            let literal = literal.trim_start_matches("./").replace("\\\\", "/");
            literals.push(format!("{front}{literal}{back}"));
        }
    }
    literals
}

/// Whether a file is named whole, as a module, or in parts, as by `"level" .. n .. ".txt"`.
fn is_named(name: &str, literals: &BTreeSet<String>, is_own_folder: bool) -> bool {
    let extension = extension_of(name);
    let module = name.strip_suffix(".lua").map(|path| path.trim_end_matches("/init"));
    let is_module = module
        .is_some_and(|path| literals.contains(path) || literals.contains(&path.replace('/', ".")));
    let is_own_kind = is_own_folder && GAME_EXTENSIONS.contains(&&*extension);
    if is_module || is_own_kind || literals.contains(name) {
        return !name.ends_with(".d.lua");
    }

    let ending = format!(".{extension}");
    let ends_it = |literal: &String| literal.contains('%') && literal.ends_with(&ending);
    let starts_it = |literal: &String| match literal.split_once('%') {
        Some((start, _)) => start.len() > 1 && name.starts_with(start),
        None => name.strip_suffix(&ending) == Some(literal),
    };
    literals.iter().any(ends_it) && literals.iter().any(starts_it)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_that_a_script_names_are_packed() {
        let script = r#"-- see "notes.txt"
            require("foes.bat") read_text('./story.txt') ctx:held("down") open [[intro]] -- not "logo.ans"
            local function load(n) return Map.read("levels/" .. n .. ".txt"), ("art%d.ans"):format(n) end"#;
        let literals = literals_in(script).into_iter().collect();
        let packed = |name, is_own_folder| is_named(name, &literals, is_own_folder);

        for name in ["foes/bat.lua", "story.txt", "intro.txt", "levels/2.txt", "art1.ans"] {
            assert!(packed(name, false), "{name}");
        }
        for name in [
            "notes.txt",
            "downloads/a.txt",
            "other.lua",
            "hero.sprite",
            "levels/plan.pdf",
            "logo.ans",
        ] {
            assert!(!packed(name, false), "{name}");
        }
        assert!(packed("hero.sprite", true) && !packed("notes.txt", true));
        assert!(!packed("glyphic.d.lua", true));
    }
}
