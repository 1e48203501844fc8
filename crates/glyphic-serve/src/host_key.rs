//! The key by which ssh clients know this server.

use glyphic_game::{Error, Result};
use ring::rand::SystemRandom;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// A key that can't be read is never replaced, as every player would be warned of an impostor.
pub(crate) fn load_or_make(folder: &Path) -> Result<PrivateKey> {
    let path = folder.join("host-key");
    let load = || -> Result<PrivateKey> {
        if !path.exists() {
            make(folder, &path)?;
        }
        Ok(PrivateKey::from_openssh(fs::read(&path)?)?)
    };
    load().map_err(|error| Error::in_file(path.display(), error))
}

fn make(folder: &Path, path: &Path) -> Result {
    let seed = ring::rand::generate(&SystemRandom::new());
    let seed = seed.map_err(|_| Error::new("the system gave no random numbers"))?.expose();
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));

    // Only its owner can read a temporary file.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        // Another server may have been quicker, and then both use its key.
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
            Err(failure.error.into())
        }
        _ => Ok(()),
    }
}
