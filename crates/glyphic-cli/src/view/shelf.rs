//! What there is to view: files, the members of art packs, and standard input.

use crate::{has_extension, model, photo};
use glyphic::art::Format;
use glyphic::{Context, Error, Result, limits};
use std::cell::RefCell;
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use zip::ZipArchive;

/// So that naming a home folder is no long wait.
const MOST_FILES: usize = 10_000;
const MOST_LEVELS: usize = 4;

type Pack = Rc<RefCell<ZipArchive<Cursor<Vec<u8>>>>>;

#[derive(Clone)]
pub(super) struct Entry {
    /// Its extension gives the format. A member's name starts with its pack's.
    pub(super) name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk,
    Memory(Rc<[u8]>),
    Packed(Pack, usize),
}

impl Entry {
    pub(super) fn on_disk(name: impl Into<String>) -> Self {
        Self { name: name.into(), place: Place::Disk }
    }

    pub(super) fn in_memory(name: String, bytes: &[u8]) -> Self {
        Self { name, place: Place::Memory(bytes.into()) }
    }

    pub(super) fn is_on_disk(&self) -> bool {
        matches!(self.place, Place::Disk)
    }

    pub(super) fn is_pack(&self) -> bool {
        has_extension(&self.name, "zip")
    }

    pub(super) fn read(&self, ctx: &mut Context) -> Result<Vec<u8>> {
        match &self.place {
            Place::Disk => Ok(ctx.read_file(&self.name)?),
            Place::Memory(bytes) => Ok(bytes.to_vec()),
            Place::Packed(pack, index) => {
                unpack(pack, *index).map_err(|cause| Error::in_file(&self.name, cause))
            }
        }
    }

    /// What a pack holds that can be shown, by name. Nothing is unpacked yet, and never to disk.
    pub(super) fn members(&self, ctx: &mut Context) -> Result<Vec<Self>> {
        let archive = ZipArchive::new(Cursor::new(self.read(ctx)?)).map_err(|error| {
            Error::in_file(&self.name, format_args!("this is not a whole zip archive ({error})"))
        })?;
        let pack = Rc::new(RefCell::new(archive));

        let mut members = Vec::new();
        for index in 0..pack.borrow().len() {
            let archive = pack.borrow();
            let Some(Ok(name)) = archive.name_for_index(index) else { continue };
            if is_shown(&name) && !name.split('/').any(is_hidden) && members.len() < MOST_FILES {
                let place = Place::Packed(pack.clone(), index);
                members.push(Self { name: format!("{}/{name}", self.name), place });
            }
        }
        members.sort_by_cached_key(|member| member.name.to_lowercase());
        if members.is_empty() { Err(nothing_in(&self.name)) } else { Ok(members) }
    }
}

fn unpack(pack: &Pack, index: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = limits::FILE_BYTES as u64;
    // The size that a pack states can't be trusted.
    if pack.borrow_mut().by_index(index)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("it unpacks past the limit of {} MiB", limit >> 20);
        return Err(std::io::Error::other(cause));
    }
    Ok(bytes)
}

pub(super) fn is_banner_font(name: &str) -> bool {
    ["flf", "tdf"].iter().any(|kind| has_extension(name, kind))
}

fn is_shown(name: &str) -> bool {
    Format::for_reading(name).is_ok() || photo::is_photo(name) || is_banner_font(name)
}

/// macOS adds a hidden twin of each file to the packs that it makes.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".."
}

fn nothing_in(name: &str) -> Error {
    Error::in_file(name, "there is no art in it")
}

/// The art, pictures and packs in a folder and the folders below it, or failing those the models.
pub(super) fn files_in(folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    let mut level = vec![PathBuf::from(folder)];
    fs::read_dir(folder).map_err(|error| Error::in_file(folder, error))?;
    for _ in 0..MOST_LEVELS {
        for path in std::mem::take(&mut level).iter().flat_map(|folder| children(folder)) {
            let Some(name) = path.to_str() else { continue };
            let is_wanted = is_shown(name) || has_extension(name, "zip") || model::is_model(name);
            if path.is_dir() && !path.is_symlink() {
                level.push(path);
            } else if is_wanted && path.is_file() {
                files.push(name.to_owned());
            }
            if files.len() == MOST_FILES {
                crate::convert::warn(format!(
                    "{folder}: only {MOST_FILES} of its files are listed"
                ));
                level.clear();
                break;
            }
        }
    }

    if !files.iter().all(model::is_model) {
        files.retain(|name| !model::is_model(name));
    }
    files.sort_by_cached_key(|name| name.to_lowercase());
    if files.is_empty() { Err(nothing_in(folder)) } else { Ok(files) }
}

/// A folder that can't be read has none.
fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !is_hidden(&entry.file_name().to_string_lossy())).map(|it| it.path())
}
