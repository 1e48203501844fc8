//! Where a game's files come from.

use glyphic::FileError;

/// A game's folder, and the little else that a script's host must lend it.
pub trait Home {
    /// Reads a file. The name is relative, has `/` between its parts, and none of them is hidden.
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError>;

    /// Seconds, on any steady clock.
    fn now(&self) -> f64;

    /// Takes a line that the script printed.
    fn print(&self, line: &str);

    /// Whether the files may change while someone plays.
    fn is_live(&self) -> bool {
        false
    }

    /// Whether a file that was asked for has changed since the last `true`. A live home is asked
    /// twenty times a second.
    fn has_changed(&self) -> bool {
        false
    }

    /// Whether saving a file of this name, as the player would type it, replaces one.
    fn would_replace(&self, _name: &str) -> bool {
        false
    }

    /// Hears of the error that the game now shows, or that it is gone.
    fn report(&self, _report: Option<&crate::Report>) {}
}

/// A name as a script typed it, in the form that a [`Home`] takes.
pub(crate) fn plain_name(name: &str) -> Result<String, FileError> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| *part != ".").collect();
    let is_outside = |part: &&str| part.is_empty() || *part == ".." || part.contains([':', '\0']);
    if parts.is_empty() || parts.iter().any(is_outside) {
        return Err(FileError::new(name, "a game reads only the files in its own folder"));
    }
    if parts.iter().any(|part| part.starts_with('.')) {
        return Err(FileError::new(name, "a game can't read hidden files"));
    }
    Ok(parts.join("/"))
}
