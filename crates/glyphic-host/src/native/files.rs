//! Reading within the limit, and writing whole or not at all.

use super::paths::resolve;
use glyphic_core::{Font, limits};
use glyphic_game::{Error, FileError, Result};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// Reads a file, unless it is past the limit of 64 MiB.
pub fn read_limited(path: impl AsRef<Path>) -> Result<Vec<u8>, FileError> {
    let limit = limits::FILE_BYTES as u64;
    let too_large =
        || io::Error::other(format!("the file is past the limit of {} MiB", limit >> 20));
    let read = |file: File| {
        let length = file.metadata()?.len();
        if length > limit {
            return Err(too_large());
        }
        // A pipe or a device tells no length.
        let mut bytes = Vec::with_capacity(length as usize);
        if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            Err(too_large())
        } else {
            Ok(bytes)
        }
    };
    let name = || path.as_ref().to_string_lossy();
    File::open(&path).and_then(read).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => FileError::not_found(&name()),
        _ => FileError::new(&name(), error),
    })
}

/// Writes a file through a temporary one beside it, so that a failure or a kill leaves the old
/// file as it was.
pub fn write_atomically<E: Display>(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), FileError> {
    let failed = |cause: &dyn Display| FileError::new(&path.as_ref().to_string_lossy(), cause);
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).map_err(|error| failed(&error))?;
        out.flush().map_err(|error| failed(&error))
    };
    // Renaming over a link or a device would replace it, rather than write to it.
    if path.as_ref().exists() && !path.as_ref().is_file() {
        return fill(&File::create(&path).map_err(|error| failed(&error))?);
    }
    let target = resolve(&path);
    let temporary = temporary_beside(&target).map_err(|error| failed(&error))?;
    fill(temporary.as_file())?;
    temporary.as_file().sync_data().map_err(|error| failed(&error))?;
    temporary.persist(&target).map(drop).map_err(|error| failed(&error.error))
}

/// Makes a file's new contents outlast a power cut, where a folder can be synced.
pub(super) fn sync_folder_of(path: impl AsRef<Path>) {
    if let Some(Ok(folder)) = resolve(path).parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Finds out now, rather than after an hour's play, that a file can't be written.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let checked = match path {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ if path.exists() && !path.is_file() => Ok(()),
        _ => temporary_beside(&resolve(path)).map(drop),
    };
    checked.map_err(|error| FileError::new(&path.to_string_lossy(), error))
}

fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let permissions = fs::metadata(target).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder =
        target.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    // Opened by hand, the file gets the usual permissions rather than a temporary file's private
    // ones, and errors don't name it.
    let temporary = tempfile::Builder::new()
        .prefix(".glyphic-")
        .make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| temporary.as_file().set_permissions(permissions))?;
    Ok(temporary)
}

/// The font that `--font` names: a built-in one, or a file.
pub fn load_font(name: impl AsRef<Path>) -> Result<Font> {
    let shown = name.as_ref().to_string_lossy();
    if let Some(font) = Font::named(&shown) {
        return Ok(font);
    }
    match read_limited(&name) {
        Err(error) if error.is_not_found() => {
            let names = Font::names().collect::<Vec<_>>().join(", ");
            Err(Error::in_file(
                shown,
                format_args!("no such font file; the built-in fonts are {names}"),
            ))
        }
        bytes => Ok(glyphic_art::font::read(&shown, &bytes?)?),
    }
}
