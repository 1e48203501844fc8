//! The colours and attributes that ANSI art draws with.

use super::Encoding;
use crate::colors::swap_order;
use glyphic_core::{Cell, Color};

const FG: usize = 0;
const BG: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Foreground and background among the 16, in VGA order, before bold and blink brighten them.
    basic: [u8; 2],
    /// From SGR 38 and 48, which bold and blink leave alone.
    extended: [Option<Color>; 2],
    /// From PabloDraw's `t`, which bold and blink clear.
    pablo: [Option<Color>; 2],
    bold: bool,
    blink: bool,
    underline: bool,
    inverse: bool,
    hidden: bool,
}

impl Pen {
    pub(super) const DEFAULT: Self = Self {
        basic: [7, 0],
        extended: [None; 2],
        pablo: [None; 2],
        bold: false,
        blink: false,
        underline: false,
        inverse: false,
        hidden: false,
    };

    /// A space in this pen.
    pub(super) fn cell(&self, ice: bool) -> Cell {
        let [mut fg, mut bg] = self.basic;
        let mut exact = [FG, BG].map(|side| self.pablo[side].or(self.extended[side]));
        if self.inverse {
            (fg, bg) = (bg, fg);
            exact.reverse();
        }
        let fg = exact[FG].unwrap_or(Color::indexed(fg | u8::from(self.bold) << 3));
        let bg = exact[BG].unwrap_or(Color::indexed(bg | u8::from(self.blink && ice) << 3));
        let fg = if self.hidden { bg } else { fg };
        Cell::new(' ', fg, bg).with_blink(self.blink && !ice).with_underline(self.underline)
    }

    /// The background, whether or not it is inverted.
    pub(super) fn paper(&self, ice: bool) -> Color {
        Self { inverse: false, ..*self }.cell(ice).bg()
    }

    /// Follows `ESC [ ... m`.
    pub(super) fn select(&mut self, mut codes: &[i32], encoding: Encoding) {
        let mut previous = None;
        while let Some(&code) = codes.split_off_first() {
            match code {
                0 => *self = Self::DEFAULT,
                1 => (self.bold, self.pablo[FG]) = (true, None),
                // A PC's colour screen has no underline, so art for it never shows one.
                4 => self.underline = encoding == Encoding::Utf8,
                5 | 6 => (self.blink, self.pablo[BG]) = (true, None),
                7 => self.inverse = true,
                8 => self.hidden = encoding == Encoding::Utf8,
                22 => self.bold = false,
                24 => self.underline = false,
                25 => self.blink = false,
                27 => self.inverse = false,
                28 => self.hidden = false,
                39 => self.set_basic(FG, 7),
                49 => self.set_basic(BG, 0),
                38 => self.set_extended(FG, extended_color(&mut codes), previous),
                48 => self.set_extended(BG, extended_color(&mut codes), previous),
                58 => drop(extended_color(&mut codes)),
                _ => {
                    if let Some((side, index)) = basic_color(code) {
                        self.set_basic(side, index);
                    }
                }
            }
            previous = basic_color(code);
        }
    }

    /// Follows `ESC [ ... t`.
    pub(super) fn select_pablo(&mut self, numbers: &[i32]) {
        match *numbers {
            [0, red, green, blue] => self.pablo[BG] = Some(rgb(red, green, blue)),
            [1, red, green, blue] => self.pablo[FG] = Some(rgb(red, green, blue)),
            _ => {}
        }
    }

    fn set_basic(&mut self, side: usize, index: u8) {
        (self.basic[side], self.extended[side], self.pablo[side]) = (index, None, None);
    }

    /// A colour that only spells out the basic one just before it stays a palette index.
    fn set_extended(&mut self, side: usize, color: Option<Color>, previous: Option<(usize, u8)>) {
        let Some(color) = color else { return };
        let basic = previous.filter(|&(of, _)| of == side).map(|(_, index)| Color::indexed(index));
        self.extended[side] =
            basic.filter(|basic| basic.to_rgb() == color.to_rgb()).or(Some(color));
        self.pablo[side] = None;
    }
}

/// The side and VGA index that an SGR code sets.
fn basic_color(code: i32) -> Option<(usize, u8)> {
    let (side, index) = match code {
        30..=37 => (FG, code - 30),
        40..=47 => (BG, code - 40),
        90..=97 => (FG, code - 82),
        100..=107 => (BG, code - 92),
        _ => return None,
    };
    Some((side, swap_order(index as u8)))
}

/// Takes the numbers that follow SGR 38 or 48.
fn extended_color(codes: &mut &[i32]) -> Option<Color> {
    let (color, rest): (_, &[i32]) = match **codes {
        [5, index @ 0..16, ref rest @ ..] => (Some(Color::indexed(swap_order(index as u8))), rest),
        [5, index, ref rest @ ..] => (u8::try_from(index).ok().map(Color::indexed), rest),
        [2, red, green, blue, ref rest @ ..] => (Some(rgb(red, green, blue)), rest),
        _ => (None, &[]),
    };
    *codes = rest;
    color
}

fn rgb(red: i32, green: i32, blue: i32) -> Color {
    let [red, green, blue] = [red, green, blue].map(|channel| channel.min(255) as u8);
    Color::rgb(red, green, blue)
}
