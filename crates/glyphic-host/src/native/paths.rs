//! Telling when two names mean one file.

use std::fs;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Where a name leads, through any links, whether or not a file is there yet.
pub fn resolve(path: impl AsRef<Path>) -> PathBuf {
    let mut path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
    if let Ok(real) = fs::canonicalize(&path) {
        return real;
    }
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    match (path.parent().map(fs::canonicalize), path.file_name()) {
        (Some(Ok(folder)), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// Whether writing to one name would replace the file that the other means.
pub fn is_same_file(a: impl AsRef<Path>, b: impl AsRef<Path>) -> bool {
    let (a, b) = (a.as_ref(), b.as_ref());
    if a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false) {
        return true;
    }
    // A device or a pipe is written to, and never replaced.
    (a.is_file() || !a.exists()) && resolve(a) == resolve(b)
}

/// Whether replacing this file would destroy anything.
pub fn holds_something(path: impl AsRef<Path>) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}
