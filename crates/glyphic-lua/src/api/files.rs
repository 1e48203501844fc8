//! Files: those in the game's folder, and those that the player gives it.

use super::table::bindings;
use crate::convert::{Bytes, Name};
use crate::vm::{Call, Fault, Outcome};
use glyphic::{Context, limits};
use glyphic_core::text;
use std::fmt::Display;

/// A file in the game's folder.
pub(super) fn read(call: &Call, name: &str) -> Outcome<Vec<u8>> {
    let bytes = call.surroundings().read(name)?;
    call.add_to_recipe(&bytes);
    Ok(bytes)
}

/// Reads a file in the game's folder by some format. An error names the file.
pub(super) fn parse<T, E: Display>(
    call: &Call,
    name: &str,
    format: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Outcome<T> {
    format(&read(call, name)?).map_err(|error| Fault::new(format_args!("{name}: {error}")))
}

/// A text file, with no byte-order mark and with plain line ends.
pub(super) fn read_text(call: &Call, name: &str) -> Outcome<String> {
    parse(call, name, |bytes| {
        text::decode(bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n"))
    })
}

bindings! {
    ASSETS: assets => c"";

    /// The text of a file in the game's folder, with `\n` for every kind of line end.
    fn read_text(name: &str, call: &Call) -> String { read_text(call, name)? }
    /// The bytes of a file in the game's folder.
    fn read_bytes(name: &str, call: &Call) -> Bytes<Vec<u8>> { Bytes(read(call, name)?) }
}

bindings! {
    FILES: Context => c"Context";

    /// Reads a file that the player has given, or else one in the game's folder. If it can't, it
    /// gives `nil` and the reason.
    fn read_file(this: &mut Context, name: &str, call: &Call)
        -> (Option<Bytes<Vec<u8>>>, Option<String>)
    {
        let surroundings = call.surroundings();
        let bytes =
            if surroundings.is_given(name) { this.read_file(name) } else { surroundings.read(name) };
        match bytes {
            Ok(bytes) => (Some(Bytes(bytes)), None),
            Err(error) => (None, Some(error.to_string())),
        }
    }
    /// Asks the player whether to save a file, once this tick is over. The name is one that they
    /// have given, or a plain name for the current folder. In a browser it is a download.
    fn save_file(this: &Context, name: Name, bytes: &[u8], call: &Call) {
        if bytes.len() > limits::FILE_BYTES {
            return Err(Fault::new(format_args!("a file has at most {} bytes", limits::FILE_BYTES)));
        }
        call.surroundings().ask_to_save(name.0, bytes)?
    }
    /// Asks the player for a file, which arrives as `offered_file`. A browser shows its chooser.
    /// Other hosts offer `suggestion`, which is then looked for in the game's folder.
    fn ask_for_file(this: &mut Context, suggestion: Name, call: &Call) {
        call.surroundings().note_suggestion(&suggestion.0)?;
        this.ask_for_file(&suggestion.0)
    }
    /// Has a file that the player gave offered again whenever it changes on disk.
    fn watch_file(this: &mut Context, name: &str, call: &Call) {
        if !call.surroundings().is_given(name) {
            return Err(Fault::new(format_args!("the player hasn't given {name} to this game")));
        }
        this.watch_file(name)
    }
    fn offered_file(this: &Context) -> Option<String>;
}
