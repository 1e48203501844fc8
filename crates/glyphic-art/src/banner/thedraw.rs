//! TheDraw's `.tdf` files, which hold outline, block and colour fonts.

use super::smush::Layout;
use super::{BannerFont, Letter, spend, uncolored};
use crate::bytes::Bytes;
use crate::{Error, Sauce};
use glyphic_core::{Cell, Color, cp437};
use std::collections::BTreeMap;

pub(super) const MAGIC: &[u8] = b"\x13TheDraw FONTS file\x1A";
const FONT_MARK: [u8; 4] = [0x55, 0xAA, 0x00, 0xFF];
const HEADER: &str = "a font's header";
const LETTERS: &str = "a font's letters";
const NO_LETTER: u16 = 0xFFFF;
/// TheDraw itself stops at 30 by 12.
const LONGEST_SIDE: usize = 255;
/// Ends the row that a letter stands on, where it has a descender.
const BASELINE_MARK: u8 = b'&';
/// What `A` to `N` stand for in an outline font.
const STROKES: [char; 14] = ['═', '─', '│', '║', '╒', '╗', '╓', '┐', '╚', '╛', '└', '╜', '╡', '╟'];

#[derive(Clone, Copy)]
enum Kind {
    Outline,
    Block,
    Color,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<BannerFont>, Error> {
    let mut file = Bytes(Sauce::split(bytes).0);
    file.take(MAGIC.len(), HEADER)?;
    let mut cells_used = 0;
    let mut fonts = vec![font(&mut file, &mut cells_used)?];
    while file.0.first() == Some(&FONT_MARK[0]) {
        fonts.push(font(&mut file, &mut cells_used)?);
    }
    Ok(fonts)
}

fn font(file: &mut Bytes, cells_used: &mut usize) -> Result<BannerFont, Error> {
    if file.array(HEADER)? != FONT_MARK {
        return Err(Error::invalid("a font doesn't start where it should"));
    }
    let [name_length, name @ .., _, _, _, _, kind, spacing] = file.array::<19>(HEADER)?;
    let name = name.iter().take(name_length.into()).take_while(|&&byte| byte != 0);
    let kind = match kind {
        0 => Kind::Outline,
        1 => Kind::Block,
        2 => Kind::Color,
        _ => return Err(Error::invalid(format!("there is no font type {kind}"))),
    };
    let length = u16::from_le_bytes(file.array(HEADER)?);
    let offsets = file.take(('!'..='~').count() * 2, HEADER)?.as_chunks().0;
    let data = file.take(length.into(), LETTERS)?;

    let mut letters = BTreeMap::new();
    for (character, &offset) in ('!'..='~').zip(offsets) {
        let offset = u16::from_le_bytes(offset);
        if offset != NO_LETTER {
            let letter = letter(Bytes(data.get(offset.into()..).unwrap_or_default()), kind)?;
            spend(cells_used, &letter)?;
            letters.insert(character, letter);
        }
    }
    let Some(height) = letters.values().map(|letter| letter.rows.len()).max() else {
        return Err(Error::invalid("a font has no letters"));
    };

    // No font has a space, so it is half as wide as the average letter.
    let average = letters.values().map(|letter| letter.width).sum::<usize>() / letters.len();
    letters.insert(' ', Letter { width: (average / 2).max(1), rows: Vec::new() });
    Ok(BannerFont {
        name: name.map(|&byte| cp437::to_char(byte)).collect::<String>().trim().into(),
        height,
        letters,
        layout: Layout::FULL_WIDTH,
        // The file counts from 1.
        gap: spacing.saturating_sub(1).into(),
        right_to_left: false,
    })
}

fn letter(mut data: Bytes, kind: Kind) -> Result<Letter, Error> {
    // The height that follows the width leaves out descenders.
    let [width, _] = data.array(LETTERS)?;
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        match data.array(LETTERS)? {
            [0] => break,
            [b'\r'] => rows.push(std::mem::take(&mut row)),
            [BASELINE_MARK] if matches!(data.0.first(), Some(0 | b'\r')) => {}
            [byte] => row.push(cell(byte, kind, &mut data)?),
        }
        if row.len().max(rows.len()) > LONGEST_SIDE {
            return Err(Error::invalid(format!("a letter is over {LONGEST_SIDE} cells a side")));
        }
    }
    rows.push(row);
    let letter = Letter::new(rows);
    Ok(Letter { width: letter.width.max(width.into()), ..letter })
}

fn cell(byte: u8, kind: Kind, data: &mut Bytes) -> Result<Cell, Error> {
    Ok(match kind {
        Kind::Outline => {
            let stroke = STROKES.get(usize::from(byte.wrapping_sub(b'A')));
            uncolored(stroke.copied().unwrap_or(' '))
        }
        Kind::Block => uncolored(cp437::to_char(byte)),
        Kind::Color => {
            let [attribute] = data.array(LETTERS)?;
            let cell = crate::colors::pc_cell([byte, attribute], true);
            // Black is the paper that the letters were drawn on.
            if cell.bg() == Color::BLACK { cell.with_bg(Color::TRANSPARENT) } else { cell }
        }
    })
}
