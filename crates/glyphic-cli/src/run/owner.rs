//! Whose saves a game in Lua gets. Any script can claim any title, so the saves of a title belong
//! to the script that first used it, for as long as that script is there.

use serde_json::{Map, Value};
use std::fs;
use std::io::Write;
use std::path::Path;

/// Escaped, this many still make a folder's name.
const ID_BYTES: usize = 64;

/// The id to keep the saves of `script` under. Saves are found by it, so its form can never change.
pub(crate) fn saves_id(wanted: &str, script: &Path) -> String {
    let fits = |(start, glyph): &(usize, char)| start + glyph.len_utf8() <= ID_BYTES;
    let wanted: String = wanted.char_indices().take_while(fits).map(|(_, glyph)| glyph).collect();
    let register = dirs::data_dir().map(|data| data.join("glyphic").join("lua-games.json"));
    let place = register.map_or(0, |register| place_in(&register, &wanted, script));
    format!("lua {} {wanted}", place + 1)
}

/// The register lists, for each id, the scripts that have used it.
fn place_in(register: &Path, id: &str, script: &Path) -> usize {
    let text = fs::read(register).unwrap_or_default();
    let mut all: Map<String, Value> = serde_json::from_slice(&text).unwrap_or_default();
    let mut owners = all.get(id).and_then(Value::as_array).cloned().unwrap_or_default();
    let script = Value::from(script.to_string_lossy());
    if let Some(place) = owners.iter().position(|owner| *owner == script) {
        return place;
    }

    // A script that has gone may be this one, before it was moved.
    let has_gone = |owner: &Value| owner.as_str().is_some_and(|path| !Path::new(path).exists());
    let place = owners.iter().position(has_gone).unwrap_or(owners.len());
    owners.resize(owners.len().max(place + 1), Value::Null);
    owners[place] = script;
    all.insert(id.into(), owners.into());

    // Where this can't be written, neither can saves, and the game is told of that.
    let _ = register.parent().map(fs::create_dir_all);
    let _ =
        glyphic_host::write_atomically(register, |file| writeln!(file, "{:#}", Value::from(all)));
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saves_follow_a_moved_game_and_are_kept_from_one_that_takes_its_title() {
        let folder = tempfile::tempdir().unwrap();
        let [register, mine, moved, theirs] =
            ["register", "mine", "moved", "theirs"].map(|name| folder.path().join(name));
        fs::write(&mine, "").unwrap();
        fs::write(&theirs, "").unwrap();

        assert_eq!(place_in(&register, "Snow", &mine), 0);
        assert_eq!(place_in(&register, "Snow", &theirs), 1);
        fs::rename(&mine, &moved).unwrap();
        assert_eq!(place_in(&register, "Snow", &theirs), 1);
        assert_eq!(place_in(&register, "Snow", &moved), 0);
    }
}
