//! Carrying a `.sprite` file's comments over to its next version.

use super::read::{HIDDEN_LAYER, LAYER, ink, split_row, with_comment};
use super::write::write_credited;
use super::{DEFAULT_INK, credit};
use crate::{Sauce, bytes};
use glyphic_core::{Cell, Sprite, text};
use std::collections::HashMap;

/// Writes a sprite in place of the file that it was read from, and keeps that file's comments
/// and credit.
///
/// If nothing has changed, the lines stay as they were typed. Otherwise each comment stays above or
/// beside the same frame, ink or row, or the nearest thing that is left.
///
/// ```
/// # use glyphic_art::sprite;
/// let old = "glyphic-sprite 1\n# The hero\nink yellow # gold\n|@";
/// let moved = sprite::read(old)?.with_anchor((1, 0));
/// assert!(sprite::rewrite(old, &moved).ends_with("# The hero\nink yellow # gold\n|@\n"));
/// # Ok::<(), glyphic_art::Error>(())
/// ```
pub fn rewrite(old_file: impl AsRef<[u8]>, sprite: &Sprite) -> String {
    let old = text::decode(old_file.as_ref()).unwrap_or_default();
    rewrite_credited(old, sprite, credit::read(old).ok().flatten().as_ref())
}

pub(crate) fn rewrite_credited(old: &str, sprite: &Sprite, sauce: Option<&Sauce>) -> String {
    let credit = credit::write(sauce);
    if !has_comments(old) {
        return write_credited(sprite, &credit);
    }
    if super::read(old).is_ok_and(|same| same == *sprite)
        && credit::read(old).is_ok_and(|same| credit::write(same.as_ref()) == credit)
    {
        return text::lines(old).flat_map(|(_, line)| [line, "\n"]).collect();
    }

    carry_comments(old, &write_credited(sprite, &credit))
}

/// A new file, with the comments of an old one.
pub(super) fn carry_comments(old: &str, new: &str) -> String {
    if !has_comments(old) {
        return new.into();
    }
    let lines: Vec<_> = places(new).collect();
    let mut homes = HashMap::new();
    for (index, line) in lines.iter().enumerate().rev() {
        homes.extend(line.place.map(|place| (place, index)));
    }

    // For each new line, and then for the end: the comments above it, and the one beside it.
    let mut comments = vec![(Vec::new(), None); lines.len() + 1];
    let mut waiting = Vec::new();
    for line in places(old) {
        let Some(place) = line.place else {
            waiting.extend(line.comment.map(|_| line.text));
            continue;
        };
        let mut nearest = std::iter::successors(Some(place), Place::around);
        let home = nearest.find_map(|place| homes.get(&place).copied()).unwrap_or(lines.len());
        let (above, beside) = &mut comments[home];
        above.append(&mut waiting);
        if homes.contains_key(&place) && beside.is_none() {
            *beside = line.comment;
        } else {
            above.extend(line.comment);
        }
    }
    comments[lines.len()].0.append(&mut waiting);

    let mut out = String::new();
    for (index, (above, beside)) in comments.iter().enumerate() {
        out.extend(above.iter().flat_map(|comment| [comment, "\n"]));
        if let Some(line) = lines.get(index) {
            out += line.text;
            out.extend(beside.iter().flat_map(|comment| [" ", comment]));
            out += "\n";
        }
    }
    out
}

pub(crate) fn has_comments(text: &str) -> bool {
    text.contains('#') && places(text).any(|line| line.comment.is_some())
}

/// What a line is about, in terms that outlast a change to the picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Version,
    Credit(&'static str),
    Anchor,
    Size,
    Frame(usize),
    Ink(usize, Cell),
    Alias(usize, Cell),
    /// Its y counts from the anchor.
    Row(usize, Cell, i32),
}

impl Place {
    /// What it is a part of.
    fn around(&self) -> Option<Self> {
        match *self {
            Self::Row(frame, ink, _) | Self::Alias(frame, ink) => Some(Self::Ink(frame, ink)),
            Self::Ink(frame, _) => Some(Self::Frame(frame)),
            Self::Credit(_) => Some(Self::Anchor),
            _ => None,
        }
    }
}

struct Line<'a> {
    text: &'a str,
    /// A blank line or a comment has none.
    place: Option<Place>,
    comment: Option<&'a str>,
}

/// The lines of a file that has been read without an error.
fn places(file: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut frames, mut layer, mut y, mut anchor_y) = (0_usize, DEFAULT_INK, 0_i32, 0);
    text::lines(file).map(move |(_, text)| {
        let line = text.trim_start();
        if line.is_empty() || line.starts_with('#') {
            return Line { text, place: None, comment: Some(line).filter(|line| !line.is_empty()) };
        }
        let frame = frames.saturating_sub(1);
        if let Some((start, _)) = split_row(line) {
            let row = bytes::pair(start).map_or(y, |start| start.1);
            (frames, y) = (frame + 1, row.saturating_add(1));
            let place = Place::Row(frame, layer, row.saturating_sub(anchor_y));
            return Line { text, place: Some(place), comment: None };
        }

        if let Some((word, _)) = credit::split(line) {
            return Line { text, place: Some(Place::Credit(word)), comment: None };
        }

        let (word, value, comment) = with_comment(line);
        let place = match word.as_str() {
            "anchor" => {
                anchor_y = bytes::pair(value).unwrap_or_default().1;
                Place::Anchor
            }
            "size" => Place::Size,
            "frame" => {
                (frames, layer, y) = (frames + 1, DEFAULT_INK, 0);
                Place::Frame(frames - 1)
            }
            "ink" => {
                (layer, y) = (ink(value).unwrap_or(DEFAULT_INK), 0);
                Place::Ink(frame, layer)
            }
            "alias" => Place::Alias(frame, layer),
            // A layer's name is the whole rest of its line.
            LAYER | HIDDEN_LAYER => {
                (layer, y) = (DEFAULT_INK, 0);
                return Line { text, place: Some(Place::Frame(frame)), comment: None };
            }
            _ => Place::Version,
        };
        Line { text, place: Some(place), comment }
    })
}
