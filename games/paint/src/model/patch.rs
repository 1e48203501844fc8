//! What turns one picture into another, as bytes. Undo steps and unsaved work are both patches.
//!
//! A patch is [`VERSION`] and then numbers in LEB128: whether it sets out from nothing, the length
//! of a head that is left out if nothing but cells changed, that head, and each sheet that differs.
//! A sheet is its layer, its frame, the old sheet that it comes from, and runs of equal cells.
//! People's unsaved work holds this, so a change to it needs a new version.

use super::{Credit, Layer, Picture, Place, Sheet};
use glyphic::prelude::*;
use glyphic::{Palette, limits};
use std::collections::BTreeMap;
use std::rc::Rc;

const VERSION: &[u8] = b"P1";
/// Unsaved work may start with this, a file's name and its bytes, before a patch.
const SOURCE_VERSION: &[u8] = b"S1";
/// Runs give their place as if every row were this long.
const STRIDE: u32 = limits::COLUMNS as u32;
/// A colour is 0 if it is transparent, and else counts from one of these.
const FIRST_INDEXED: u32 = 1;
const FIRST_RGB: u32 = FIRST_INDEXED + 256;
/// Below a glyph: blink, underline, left half and right half.
const FLAG_BITS: u32 = 4;

/// A file that is never saved over. Unsaved work carries it, for its font and its comments.
pub(super) struct Source {
    pub(super) name: String,
    pub(super) file: Vec<u8>,
}

impl Source {
    pub(super) fn before(&self, patch: &[u8]) -> Vec<u8> {
        let mut out = Writer(SOURCE_VERSION.into());
        out.bytes(self.name.as_bytes());
        out.bytes(&self.file);
        out.0.extend(patch);
        out.0
    }

    /// The source that some changes start with, and the patch after it.
    pub(super) fn split_off(changes: &[u8]) -> Option<(Self, &[u8])> {
        let mut rest = Reader(changes.strip_prefix(SOURCE_VERSION)?);
        let source = Self { name: rest.text()?, file: rest.bytes()?.into() };
        Some((source, rest.0))
    }
}

/// The patch from `old`, or from nothing, to `new`. There is none if they are the same.
pub(super) fn between(old: Option<&Picture>, new: &Picture) -> Option<Vec<u8>> {
    let mut head = write_head(new);
    if old.is_some_and(|old| write_head(old) == head) {
        head.clear();
    }
    let mut out = Writer(VERSION.into());
    out.number(old.is_none().into());
    out.bytes(&head);
    let length_with_no_sheets = out.0.len();

    // A sheet that has only moved, as to another frame, is found by its identity.
    let old_sheets: Vec<_> =
        old.iter().flat_map(|old| &old.layers).flat_map(|layer| &layer.sheets).collect();
    let homes: BTreeMap<_, _> = old_sheets.iter().map(|sheet| sheet.identity()).zip(0..).collect();
    for place in places(new) {
        let (sheet, usual) = (new.sheet(place), old.and_then(|old| index_in(old, place)));
        let has_stayed =
            usual.is_some_and(|index| old_sheets[index].identity() == sheet.identity());
        if has_stayed {
            continue;
        }

        let source = homes.get(&sheet.identity()).copied().or(usual);
        let runs = write_runs(source.map_or(&Sheet::default(), |index| old_sheets[index]), sheet);
        if !runs.is_empty() || source != usual {
            for number in [place.layer, place.frame, source.map_or(0, |index| index + 1)] {
                out.number(number as u32);
            }
            out.bytes(&runs);
        }
    }
    (!head.is_empty() || out.0.len() > length_with_no_sheets).then_some(out.0)
}

/// What a patch makes of a picture, unless the patch is damaged.
pub(super) fn apply(old: &Picture, patch: &[u8]) -> Option<Picture> {
    let mut patch = Reader(patch.strip_prefix(VERSION)?);
    let is_from_nothing = patch.number()? != 0;
    let mut new = match patch.bytes()? {
        [] => old.clone(),
        head => read_head(Reader(head))?,
    };
    for place in places(&new) {
        if !is_from_nothing && index_in(old, place).is_some() {
            *new.sheet_mut(place) = old.sheet(place).clone();
        }
    }

    while !patch.0.is_empty() {
        let place = Place { layer: patch.count()?, frame: patch.count()? };
        index_in(&new, place)?;
        let mut sheet = match patch.count()?.checked_sub(1) {
            Some(index) => {
                old.layers.get(index / old.frames())?.sheets[index % old.frames()].clone()
            }
            None => Sheet::default(),
        };
        read_runs(Reader(patch.bytes()?), &mut sheet)?;
        *new.sheet_mut(place) = sheet;
    }
    Some(new)
}

fn places(picture: &Picture) -> impl Iterator<Item = Place> + use<> {
    let frames = picture.frames();
    (0..picture.layers.len())
        .flat_map(move |layer| (0..frames).map(move |frame| Place { layer, frame }))
}

/// A sheet's number among all of a picture's.
fn index_in(picture: &Picture, place: Place) -> Option<usize> {
    let exists = place.layer < picture.layers.len() && place.frame < picture.frames();
    exists.then(|| place.layer * picture.frames() + place.frame)
}

fn write_runs(old: &Sheet, new: &Sheet) -> Vec<u8> {
    let (mut out, mut reached) = (Writer(Vec::new()), 0);
    for y in 0..old.height().max(new.height()) {
        let (before, after) = (old.row(y), new.row(y));
        if std::ptr::eq(before, after) {
            continue;
        }

        let cell_in = |row: &[Cell], x: usize| row.get(x).copied().unwrap_or_default();
        let (mut x, width) = (0, before.len().max(after.len()));
        while x < width {
            let cell = cell_in(after, x);
            if cell == cell_in(before, x) {
                x += 1;
                continue;
            }
            let length = (x..width).take_while(|&x| cell_in(after, x) == cell).count();
            let start = y as u32 * STRIDE + x as u32;
            out.number(start - reached);
            out.number(length as u32);
            out.cell(cell);
            (reached, x) = (start + length as u32, x + length);
        }
    }
    out.0
}

fn read_runs(mut runs: Reader, sheet: &mut Sheet) -> Option<()> {
    let mut reached = 0_u32;
    while !runs.0.is_empty() {
        let (start, length) = (reached.checked_add(runs.number()?)?, runs.number()?);
        let at = Point::new((start % STRIDE) as i32, (start / STRIDE) as i32);
        if at.y >= limits::ROWS || length > STRIDE - at.x as u32 {
            return None;
        }
        sheet.span_mut(at, length as usize).fill(runs.cell()?);
        reached = start + length;
    }
    Some(())
}

fn write_head(picture: &Picture) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    let Credit { names, date, comments } = &picture.credit;
    let has_palette = *picture.palette != *Palette::VGA;
    out.list([picture.size.width, picture.size.height]);
    out.list(picture.margins.iter().flat_map(|area| [area.x, area.y, area.width, area.height]));
    out.list(picture.anchor.iter().flat_map(|at| [at.x, at.y]));
    out.list(picture.millis.iter().map(|&time| time as i32));
    out.list(date.iter().flat_map(|&(year, month, day)| [year.into(), month.into(), day.into()]));
    let entries = (0..=u8::MAX).filter(|_| has_palette);
    out.list(entries.map(|index| picture.palette.hex(Color::indexed(index)) as i32));

    out.list(picture.layers.iter().map(|layer| layer.is_hidden.into()));
    let layer_names = picture.layers.iter().map(|layer| &layer.name);
    for text in layer_names.chain(names).chain(comments) {
        out.bytes(text.as_bytes());
    }
    out.0
}

fn read_head(mut head: Reader) -> Option<Picture> {
    let [width, height] = head.list()?[..] else { return None };
    let mut picture = Picture::blank(Size::new(width, height));
    if let [x, y, width, height] = head.list()?[..] {
        picture.margins = Some(Rect::new(x, y, width, height).intersect(picture.size));
    }
    if let [x, y] = head.list()?[..] {
        picture.anchor = Some(Point::new(x, y));
    }
    picture.millis = head.list()?.into_iter().map(|time| (time as u32).max(1)).collect();
    if let [year, month, day] = head.list()?[..] {
        picture.credit.date = Some((year as u16, month as u8, day as u8));
    }
    for (hex, index) in head.list()?.into_iter().zip(0..=u8::MAX) {
        Rc::make_mut(&mut picture.palette).set(index, Color::hex(hex as u32));
    }

    let hidden = head.list()?;
    let is_possible = (1..=art::Layer::LIMIT).contains(&hidden.len()) && picture.frames() > 0;
    if !is_possible || limits::check(picture.size).ok()? == 0 {
        return None;
    }
    picture.layers.clear();
    for is_hidden in hidden {
        let blank = Layer::blank(picture.frames());
        picture.layers.push(Layer { name: head.text()?, is_hidden: is_hidden != 0, ..blank });
    }
    picture.credit.names = [head.text()?, head.text()?, head.text()?];
    while !head.0.is_empty() {
        picture.credit.comments.push(head.text()?);
    }
    Some(picture)
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend(bytes);
    }

    fn list(&mut self, numbers: impl IntoIterator<Item = i32>) {
        let mut list = Self(Vec::new());
        for number in numbers {
            list.number(number as u32);
        }
        self.bytes(&list.0);
    }

    fn cell(&mut self, cell: Cell) {
        let flags =
            [cell.blinks(), cell.is_underlined(), cell.is_left_half(), cell.is_right_half()];
        self.number(
            flags.into_iter().fold(cell.glyph().into(), |word, flag| word << 1 | u32::from(flag)),
        );
        for color in [cell.fg(), cell.bg()] {
            self.number(match color.index() {
                Some(index) => FIRST_INDEXED + u32::from(index),
                None if color.is_transparent() => 0,
                None => FIRST_RGB + Palette::VGA.hex(color),
            });
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let byte = *self.0.split_off_first()?;
            number |= u32::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn count(&mut self) -> Option<usize> {
        Some(self.number()? as usize)
    }

    fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.count()?;
        self.0.split_off(..length)
    }

    fn text(&mut self) -> Option<String> {
        Some(str::from_utf8(self.bytes()?).ok()?.into())
    }

    fn list(&mut self) -> Option<Vec<i32>> {
        let (mut list, mut numbers) = (Self(self.bytes()?), Vec::new());
        while !list.0.is_empty() {
            numbers.push(list.number()? as i32);
        }
        Some(numbers)
    }

    fn color(&mut self) -> Option<Color> {
        Some(match self.number()? {
            0 => Color::TRANSPARENT,
            number @ FIRST_INDEXED..FIRST_RGB => Color::indexed((number - FIRST_INDEXED) as u8),
            number => Color::hex(number - FIRST_RGB),
        })
    }

    fn cell(&mut self) -> Option<Cell> {
        let word = self.number()?;
        let [blinks, is_underlined, is_left, is_right] =
            [3, 2, 1, 0].map(|bit| word >> bit & 1 != 0);
        let cell = Cell::new(char::from_u32(word >> FLAG_BITS)?, self.color()?, self.color()?)
            .with_blink(blinks)
            .with_underline(is_underlined);
        Some(if is_left || is_right { cell.wide_halves()[usize::from(is_right)] } else { cell })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_patch_is_refused_or_gives_some_picture() {
        let (blank, mut rng) = (Picture::loose(), Rng::new(1));
        let mut picture = Picture::blank(Size::new(9, 4));
        picture.layers.push(Layer::blank(1));
        picture.set(
            Place { layer: 1, frame: 0 },
            Point::new(3, 2),
            ('迷', Color::hex(0x123456)).into(),
        );
        let patch = between(Some(&blank), &picture).unwrap();
        assert_eq!(between(Some(&apply(&blank, &patch).unwrap()), &picture), None);

        for _ in 0..2000 {
            let mut damaged = patch.clone();
            damaged[rng.range(0..patch.len())] = rng.bits() as u8;
            if let Some(other) = apply(&blank, &damaged) {
                assert!(other.layers.iter().all(|layer| layer.sheets.len() == other.frames()));
            }
        }
    }
}
