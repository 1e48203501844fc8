//! The outside world as a served game gets it: each player's saves, the shared ones, and no files.

use crate::limits;
use crate::remote::{Client, Download};
use crate::server::Server;
use crate::visit::Visitor;
use glyphic_game::FileError;
use glyphic_game::hosting::{EVERYONE, Memory, Outside, Saves};
use glyphic_host::{SaveFolder, file_name};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// What belongs to each player of one game.
#[derive(Clone, Default)]
pub(crate) struct Cloakroom(Rc<RefCell<HashMap<u32, Belongings>>>);

#[derive(Default)]
struct Belongings {
    owner: Option<String>,
    guest_saves: Memory,
    takes_downloads: bool,
    download: Option<Download>,
}

impl Cloakroom {
    pub(crate) fn check_in(&self, player: u32, visitor: &Visitor) {
        let takes_downloads = matches!(visitor.client, Client::Page(_));
        let owner = visitor.owner.clone();
        self.0
            .borrow_mut()
            .insert(player, Belongings { owner, takes_downloads, ..Default::default() });
    }

    pub(crate) fn check_out(&self, player: u32) {
        self.0.borrow_mut().remove(&player);
    }

    pub(crate) fn take_download(&self, player: u32) -> Option<Download> {
        self.0.borrow_mut().get_mut(&player)?.download.take()
    }
}

pub(crate) struct Surroundings {
    server: Arc<Server>,
    cloakroom: Cloakroom,
    player: u32,
    /// That player's, once they are needed.
    saves: Option<Box<dyn Saves>>,
}

impl Surroundings {
    /// The shared values of a game that isn't `lasting` stay in memory.
    pub(crate) fn new(server: Arc<Server>, cloakroom: Cloakroom, lasting: bool) -> Self {
        let everyone = Belongings { owner: lasting.then(|| "shared".into()), ..Default::default() };
        cloakroom.0.borrow_mut().insert(EVERYONE, everyone);
        Self { server, cloakroom, player: EVERYONE, saves: None }
    }

    fn chosen(&mut self) -> &mut dyn Saves {
        let open = || -> Box<dyn Saves> {
            let mut all = self.cloakroom.0.borrow_mut();
            let belongings = all.entry(self.player).or_default();
            let Some(owner) = &belongings.owner else {
                return Box::new(belongings.guest_saves.clone());
            };
            let game = self.server.folder.join(file_name("game", &self.server.settings.id));
            Box::new(SaveFolder::new(Some(game.join(owner))).patient())
        };
        &mut **self.saves.get_or_insert_with(open)
    }

    /// A game may show an error to its player, and this one names the server's folders.
    fn discreet(&self, key: &str, error: FileError) -> FileError {
        if error.is_not_found() {
            return FileError::not_found(key);
        }
        self.server.log.line(format_args!("saves: {error}"));
        FileError::new(key, "the server can't reach its saves")
    }
}

impl Outside for Surroundings {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        Err(FileError::not_found(name))
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let mut all = self.cloakroom.0.borrow_mut();
        let Some(belongings) = all.get_mut(&self.player).filter(|own| own.takes_downloads) else {
            return Err(FileError::new(name, "a server keeps no files"));
        };
        if bytes.len() > limits::DOWNLOAD_BYTES {
            let limit = limits::DOWNLOAD_BYTES >> 20;
            return Err(FileError::new(name, format_args!("a server sends at most {limit} MiB")));
        }
        if belongings.download.is_some() {
            return Err(FileError::new(name, "the last file is still on its way"));
        }
        belongings.download = Some(Download { name: name.into(), bytes: bytes.into() });
        Ok(())
    }

    fn saves(&mut self) -> &mut dyn Saves {
        self
    }

    fn turn_to(&mut self, player: u32, _name: &str) {
        if std::mem::replace(&mut self.player, player) != player {
            self.saves = None;
        }
    }
}

impl Saves for Surroundings {
    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        self.chosen().load(key).map_err(|error| self.discreet(key, error))
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.chosen().store(key, bytes).map_err(|error| self.discreet(key, error))
    }

    fn forget(&mut self, key: &str) -> Result<(), FileError> {
        self.chosen().forget(key).map_err(|error| self.discreet(key, error))
    }

    fn lock(&mut self, locked: bool) {
        self.chosen().lock(locked);
    }
}
