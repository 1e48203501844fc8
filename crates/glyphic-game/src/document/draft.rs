//! One document's unsaved work, as a host keeps it. `docs/editors.md` has the format.

use crate::drafts::{Orphan, Part};
use crate::replay::Request;
use crate::{Context, Error, FileError, Result};
use std::fmt::Write;

/// Bytes, and a number that tells them from others.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) bytes: Part,
    pub(super) print: u64,
}

impl Record {
    pub(super) fn new(bytes: &[u8]) -> Self {
        Self { print: fingerprint(bytes), bytes: bytes.into() }
    }

    fn add_to(&self, parts: &mut Vec<Part>) {
        let head = format!("\n{} {:016x}\n", self.bytes.len(), self.print);
        parts.extend([head.as_bytes().into(), self.bytes.clone()]);
    }

    /// Takes one off the front, unless a power cut has torn it.
    fn take(rest: &mut &[u8]) -> Option<Self> {
        let mut lines = rest.strip_prefix(b"\n")?.splitn(2, |&byte| byte == b'\n');
        let (length, print) = str::from_utf8(lines.next()?).ok()?.split_once(' ')?;
        let (bytes, after) = lines.next()?.split_at_checked(length.parse().ok()?)?;
        *rest = after;
        Some(Self::new(bytes)).filter(|record| u64::from_str_radix(print, 16) == Ok(record.print))
    }
}

/// 64-bit FNV-1a. Drafts hold it, so it can never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, step)
}

/// What a draft holds.
pub(super) struct Work {
    /// The fingerprint of the file that it set out from, if there was one.
    pub(super) known: Option<u64>,
    pub(super) base: Record,
    pub(super) changes: Vec<Record>,
}

pub(super) struct Draft {
    slot: u32,
    /// The slot, as a replay names it.
    label: String,
    parts: Vec<Part>,
    pub(super) trouble: Option<String>,
}

impl Draft {
    pub(super) fn new(ctx: &mut Context) -> Self {
        ctx.drafts_begun += 1;
        let slot = ctx.drafts_begun;
        Self { slot, label: slot.to_string(), parts: Vec::new(), trouble: None }
    }

    /// Takes an orphan over. One that is damaged has no work.
    pub(super) fn claim(ctx: &mut Context, id: &str) -> Result<(Self, Option<Work>)> {
        let draft = Self::new(ctx);
        let result = ctx.tape.take_answer(ctx.tick, Request::Draft, id).unwrap_or_else(|| {
            let drafts = ctx.outside.drafts().ok_or_else(|| FileError::not_found(id))?;
            drafts.claim(draft.slot, id)
        });
        ctx.tape.record_answer(ctx.tick, Request::Draft, id, result.as_deref());

        let mut rest = &result?[..];
        let mut records = std::iter::from_fn(|| Record::take(&mut rest));
        let (Some(known), Some(base)) = (records.next(), records.next()) else {
            return Ok((draft, None));
        };
        let known = str::from_utf8(&known.bytes).ok();
        let known = known.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        Ok((draft, Some(Work { known, base, changes: records.collect() })))
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.parts.is_empty()
    }

    pub(super) fn begin(&mut self, known: Option<u64>, base: &Record) {
        let known = known.map_or("none".into(), |print| format!("{print:016x}"));
        self.parts.clear();
        self.add(&Record::new(known.as_bytes()));
        self.add(base);
    }

    pub(super) fn add(&mut self, changes: &Record) {
        changes.add_to(&mut self.parts);
    }

    pub(super) fn write(&self, ctx: &mut Context, file: &str) {
        if let Some(drafts) = ctx.outside.drafts().filter(|_| self.is_begun()) {
            drafts.write(self.slot, file, &self.parts);
        }
    }

    /// The content couldn't be written. What the host has of it stays.
    pub(super) fn fail(&mut self, error: Error) {
        self.parts.clear();
        self.trouble = Some(error.to_string());
    }

    pub(super) fn remove(&mut self, ctx: &mut Context) {
        self.parts.clear();
        self.trouble = None;
        if let Some(drafts) = ctx.outside.drafts() {
            drafts.remove(self.slot);
        }
    }

    /// Learns whether the writes succeed. Only a change of that is recorded.
    pub(super) fn check(&mut self, ctx: &mut Context) {
        if !self.is_begun() {
            return;
        }
        let trouble = match ctx.tape.take_answer(ctx.tick, Request::Keep, &self.label) {
            Some(answer) => answer.err().and_then(|error| error.cause),
            None => match ctx.outside.drafts() {
                Some(drafts) if !ctx.tape.is_playing(ctx.tick) => drafts.trouble(self.slot),
                _ => return,
            },
        };
        if trouble != self.trouble {
            let error = trouble.as_ref().map(|cause| FileError::new(&self.label, cause));
            let answer = error.as_ref().map_or(Ok(&[][..]), Err);
            ctx.tape.record_answer(ctx.tick, Request::Keep, &self.label, answer);
            self.trouble = trouble;
        }
    }
}

/// The orphans of a file, or all if it has no name; or nothing while the host is still looking.
pub(super) fn orphans(ctx: &mut Context, file: &str) -> Option<Vec<Orphan>> {
    let orphans = match ctx.tape.take_answer(ctx.tick, Request::Drafts, file) {
        Some(answer) => String::from_utf8_lossy(&answer.unwrap_or_default())
            .lines()
            .filter_map(Orphan::parse)
            .collect(),
        None => match ctx.outside.drafts() {
            Some(drafts) => drafts.orphans(Some(file).filter(|file| !file.is_empty()))?,
            None => Vec::new(),
        },
    };

    let mut lines = String::new();
    for Orphan { id, file, age } in &orphans {
        let _ = writeln!(lines, "{id} {age} {}", file.replace('\n', "\0"));
    }
    if !lines.is_empty() {
        ctx.tape.record_answer(ctx.tick, Request::Drafts, file, Ok(lines.as_bytes()));
    }
    Some(orphans)
}
