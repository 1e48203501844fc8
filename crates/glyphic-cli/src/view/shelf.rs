//! What there is to view: files, the members of art packs, and standard input.

use crate::{has_extension, source};
use glyphic::{Context, Error, Result, limits};
use std::cell::RefCell;
use std::collections::BTreeSet;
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

    /// A file that this one names, such as a model's texture. `name` starts as this one's does.
    pub(super) fn read_beside(&self, ctx: &mut Context, name: &str) -> Option<Vec<u8>> {
        let Place::Packed(pack, index) = &self.place else { return ctx.read_file(name).ok() };
        let found = {
            let archive = pack.borrow();
            let pack_name = self.name.strip_suffix(&*archive.name_for_index(*index)?.ok()?)?;
            archive.index_for_name(name.strip_prefix(pack_name)?)?
        };
        unpack(pack, found).ok()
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
        drop_buffers(&mut members, |member| &member.name);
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
    source::check_kind(name).is_ok() || is_banner_font(name)
}

/// Beside a glTF model, a `.bin` file holds its corners and is no art.
fn drop_buffers<T>(files: &mut Vec<T>, name_of: fn(&T) -> &str) {
    let folder_of = |file: &T| Path::new(name_of(file)).parent().map(Path::to_owned);
    let models = files.iter().filter(|file| has_extension(name_of(file), "gltf"));
    let folders: BTreeSet<_> = models.map(folder_of).collect();
    files.retain(|file| {
        !(has_extension(name_of(file), "bin") && folders.contains(&folder_of(file)))
    });
}

/// macOS adds a hidden twin of each file to the packs that it makes.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".."
}

fn nothing_in(name: &str) -> Error {
    Error::in_file(name, "there is no art in it")
}

/// The art, pictures, models and packs in a folder and the folders below it.
pub(super) fn files_in(folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    let mut level = vec![PathBuf::from(folder)];
    fs::read_dir(folder).map_err(|error| Error::in_file(folder, error))?;
    for _ in 0..MOST_LEVELS {
        for path in std::mem::take(&mut level).iter().flat_map(|folder| children(folder)) {
            let Some(name) = path.to_str() else { continue };
            let is_wanted = is_shown(name) || has_extension(name, "zip");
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

    drop_buffers(&mut files, String::as_str);
    files.sort_by_cached_key(|name| name.to_lowercase());
    if files.is_empty() { Err(nothing_in(folder)) } else { Ok(files) }
}

/// A folder that can't be read has none.
fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !is_hidden(&entry.file_name().to_string_lossy())).map(|it| it.path())
}
