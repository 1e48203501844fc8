//! What every connection and every game shares.

use crate::Flags;
use crate::gate::Gate;
use crate::log::Log;
use glyphic_game::hosting::{Settings, settings};
use glyphic_game::{Context, Error, Game, Options, Result};
use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tokio::sync::watch;

type Setup = Box<dyn Fn(&mut Context) -> Result<Box<dyn Game>> + Send + Sync>;

pub(crate) struct Server {
    pub(crate) settings: Settings,
    pub(crate) setup: Setup,
    pub(crate) args: Vec<(String, String)>,
    pub(crate) flags: Flags,
    /// It holds the host key, and a folder of saves for each game.
    pub(crate) folder: PathBuf,
    pub(crate) log: Log,
    pub(crate) gate: Gate,
    closing: watch::Sender<bool>,
}

impl Server {
    pub(crate) fn new(options: Options, setup: Setup, flags: Flags) -> Result<Self> {
        let args = own_arguments(&options, &flags.own)?;
        let data = glyphic_host::data_folder();
        let folder = data.ok_or_else(|| Error::new("this user has no data folder"))?.join("server");
        for folder in flags.record.iter().chain([&folder]) {
            make_private_folder(folder)?;
        }

        Ok(Self {
            settings: settings(options),
            gate: Gate::new(&flags),
            log: Log::open()?,
            closing: watch::Sender::new(false),
            setup,
            args,
            flags,
            folder,
        })
    }

    pub(crate) fn login_time(&self) -> Duration {
        Duration::from_secs(self.flags.login_seconds as u64)
    }

    pub(crate) fn close(&self) {
        self.closing.send_replace(true);
    }

    pub(crate) fn is_closing(&self) -> bool {
        *self.closing.borrow()
    }

    /// Gives up on a step of logging in when the time is out, or the server closes.
    pub(crate) async fn within_login<T>(
        &self,
        since: tokio::time::Instant,
        step: impl Future<Output = T>,
    ) -> Result<T, String> {
        let mut closing = self.closing.subscribe();
        tokio::select! {
            done = tokio::time::timeout_at(since + self.login_time(), step) => done.map_err(|_| {
                format!("Logging in took longer than the limit of {} s.", self.flags.login_seconds)
            }),
            _ = closing.wait_for(|&closing| closing) => Err(CLOSING.into()),
        }
    }
}

pub(crate) const CLOSING: &str = "The server is shutting down.";

fn own_arguments(options: &Options, words: &[String]) -> Result<Vec<(String, String)>> {
    let settings = settings(options.clone());
    let is_own = |arg: &&clap::Arg| settings.arguments.iter().any(|own| arg.get_id() == &own.name);
    let all = glyphic_host::command(options)?;
    let command = clap::Command::new("serve --").args(all.get_arguments().filter(is_own));
    let matches = command.no_binary_name(true).get_matches_from(words);
    Ok(glyphic_host::own_arguments(&matches, &settings))
}

fn make_private_folder(folder: &Path) -> Result {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| Error::in_file(folder.display(), error))
}
