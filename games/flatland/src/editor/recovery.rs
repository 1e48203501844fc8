//! `LEVEL.recovery` files, in which the first release left unsaved work.

use glyphic::prelude::*;
use glyphic::scene::flatland::Level;

const MOST_RECOVERIES: u32 = 100;

pub(super) struct Recovery {
    pub(super) name: String,
    pub(super) file: Vec<u8>,
}

impl Recovery {
    /// The latest one that is not dealt with, and that holds something other than the level.
    pub(super) fn find(ctx: &mut Context, level_name: &str, level: &Level) -> Option<Self> {
        let mut latest = None;
        for number in 1..=MOST_RECOVERIES {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let name = format!("{level_name}.recovery{suffix}");
            let Ok(file) = ctx.read_file(&name) else { break };

            let recovery = Self { name, file };
            let is_news = Level::parse(&recovery.file).is_ok_and(|other| other != *level);
            if is_news && ctx.load::<String>(&recovery.key()).is_err() {
                latest = Some(recovery);
            }
        }
        latest
    }

    /// Its work has been saved. The file is the user's to delete, and isn't offered again.
    pub(super) fn settle(&self, ctx: &mut Context) {
        // At worst it is offered once more.
        let _ = ctx.store(&self.key(), &self.name);
    }

    fn key(&self) -> String {
        let hash = self.file.iter().fold(0, |hash, &byte| math::hash(hash as i32, byte.into()));
        format!("recovered-{hash:08x}")
    }
}
