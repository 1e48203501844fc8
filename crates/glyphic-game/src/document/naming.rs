//! Names for the files that stand beside a document's own.

use crate::{Context, Error, Result};

const MOST_NUMBERED_NAMES: u32 = 999;

/// A name like this one that no file has: `hero-2.sprite`.
pub(super) fn free_name(ctx: &mut Context, name: &str, suffix: &str) -> Result<String> {
    let (stem, extension) = split_extension(name);
    for number in 1..=MOST_NUMBERED_NAMES {
        let number = if number == 1 { String::new() } else { format!("-{number}") };
        let free = format!("{stem}{suffix}{number}{extension}");
        if ctx.read_file(&free).is_err_and(|error| error.is_not_found()) {
            return Ok(free);
        }
    }
    Err(Error::in_file(name, "there is no free name beside it"))
}

/// The extension has its dot, and may be empty.
pub(super) fn split_extension(name: &str) -> (&str, &str) {
    let dot = name.rfind('.').filter(|&dot| !name[dot..].contains(['/', '\\']));
    name.split_at(dot.unwrap_or(name.len()))
}
