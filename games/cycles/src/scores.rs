//! The lasting table: each name's best match, on the whole server.

use glyphic::prelude::*;
use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

const KEY: &str = "table";
const MOST_ROWS: usize = 8;

/// Points and a name, the best first. It is stored as a line for each.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Table(pub(crate) Vec<(u32, String)>);

impl Table {
    pub(crate) fn load(ctx: &mut Context) -> Self {
        ctx.load_shared(KEY).unwrap_or_default()
    }

    /// Other rooms write to it too, so the scores go into the table as it is stored now.
    pub(crate) fn enter(&mut self, ctx: &mut Context, scores: &[(u32, String)]) {
        let entered = self.clone().with(scores);
        if entered != *self {
            let stored =
                ctx.store_shared(KEY, |old: Option<Self>| old.unwrap_or_default().with(scores));
            *self = stored.unwrap_or(entered);
        }
    }

    fn with(mut self, scores: &[(u32, String)]) -> Self {
        for (points, name) in scores {
            let is_beaten = self.0.iter().any(|row| row.1 == *name && row.0 >= *points);
            if *points > 0 && !is_beaten {
                self.0.retain(|row| row.1 != *name);
                self.0.insert(
                    self.0.partition_point(|row| row.0 >= *points),
                    (*points, name.clone()),
                );
            }
        }
        self.0.truncate(MOST_ROWS);
        self
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (points, name) in &self.0 {
            writeln!(f, "{points} {name}")?;
        }
        Ok(())
    }
}

impl FromStr for Table {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let mut rows = Vec::new();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (points, name) = line.split_once(' ').unwrap_or((line, ""));
            rows.push((points.parse()?, name.trim().into()));
        }
        Ok(Self(rows))
    }
}
