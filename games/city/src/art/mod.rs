//! The drawings of all that stands in the city.
//!
//! The smallest are typed, as every glyph counts there. Larger ones are sketched in metres, and
//! the engine turns each sketch into glyphs once for every size.

mod drawings;
mod people;
mod street;
mod vehicles;

use crate::look::Hour;
use crate::things::Kind;
use glyphic::prelude::*;
use glyphic::scene::raycast::{Billboard, Wall};

// Drawings use palette entries, which each thing replaces with its own colours.
const INK: Color = Color::indexed(0);
const MAIN: Color = Color::indexed(1);
const SECOND: Color = Color::indexed(2);
const THIRD: Color = Color::indexed(3);
const FOURTH: Color = Color::indexed(4);
/// The entry that shines at night.
pub(crate) const GLOW: Color = Color::indexed(5);
/// For dark glyphs with no background, which must turn light at night.
const OUTLINE: Color = Color::indexed(6);
const CLEAR: Color = Color::TRANSPARENT;

/// The colours for entries 0 to 6.
pub(crate) type Colors = [Color; 7];

/// The places of the billboards in [`MAKERS`].
enum Drawn {
    Man,
    Woman,
    Car,
    Bus,
    Pigeon,
    FlyingPigeon,
    Palm,
    Tree,
    Lamp,
    Bench,
    Stall,
    Fountain,
}

const MAKERS: [fn() -> glyphic::Result<Billboard>; 12] = [
    || people::person(false),
    || people::person(true),
    vehicles::car,
    vehicles::bus,
    people::pigeon,
    people::flying_pigeon,
    street::palm,
    street::tree,
    street::lamp,
    street::bench,
    street::stall,
    street::fountain,
];

pub(crate) struct Art(Vec<Billboard>);

impl Art {
    pub(crate) fn new() -> glyphic::Result<Self> {
        let mut billboards = Vec::new();
        for make in &MAKERS {
            billboards.push(make()?);
        }
        Ok(Self(billboards))
    }

    /// The drawings of a kind of thing, and the colours to give them.
    pub(crate) fn of(&self, kind: Kind, hour: Hour) -> (&Billboard, Colors) {
        const BRIGHT: [u32; 7] =
            [0xD83030, 0x2878D0, 0xF8C020, 0x20A070, 0xF8F0E0, 0xD04898, 0xF07820];
        let pick = |colors: &[u32], number: u8| colors[usize::from(number) % colors.len()];
        let (drawn, [main, second, third, fourth]) = match kind {
            Kind::Person(n) => {
                let legs = pick(&[0x283868, 0x503828, 0x383840], n / 2);
                let skin = pick(&[0xD08858, 0xB87040, 0xE09868, 0xA06038], n / 4);
                let hair = if n % 2 == 0 { 0xF0D078 } else { pick(&[0x483038, 0x703018], n / 8) };
                (
                    if n % 2 == 0 { Drawn::Man } else { Drawn::Woman },
                    [pick(&BRIGHT, n / 2), legs, skin, hair],
                )
            }
            Kind::Car(n) => (Drawn::Car, [pick(&BRIGHT, n), 0xA8D8E8, 0xD8D8D8, 0x181418]),
            Kind::Bus(n) => (Drawn::Bus, [pick(&BRIGHT[..4], n), 0xA8D8E8, 0xF8F0D8, 0x181418]),
            Kind::Pigeon => (Drawn::Pigeon, [0x303858, 0x98A0B8, 0xD06040, 0]),
            Kind::FlyingPigeon => (Drawn::FlyingPigeon, [0x303858, 0xB8C0D0, 0xD06040, 0]),
            Kind::Palm => (Drawn::Palm, [0x206830, 0x98D850, 0x805028, 0xE0B070]),
            Kind::Tree(0) => (Drawn::Tree, [0x7850B0, 0xD0A8F0, 0x604028, 0x583888]),
            Kind::Tree(1) => (Drawn::Tree, [0x388038, 0x98D060, 0x604028, 0x205830]),
            Kind::Tree(_) => (Drawn::Tree, [0xC83878, 0xFFA0C0, 0x604028, 0x286038]),
            Kind::Lamp => (Drawn::Lamp, [0x203030, 0x608078, 0, 0]),
            Kind::Bench => (Drawn::Bench, [0x286848, 0x70B888, 0, 0]),
            Kind::Stall(n) => (Drawn::Stall, [pick(&BRIGHT[..4], n), 0xF8F0E0, 0x885830, 0xF89820]),
            Kind::Fountain => (Drawn::Fountain, [0x788898, 0x2080D8, 0xE0F8FF, 0x404858]),
        };
        let glow = if kind == Kind::Lamp && !hour.lamps_on() { 0xC8D8D0 } else { 0xFFE898 };
        let outline = if hour.is_dark() { 0xD8C0A8 } else { 0x281820 };
        (
            &self.0[drawn as usize],
            [0x281820, main, second, third, fourth, glow, outline].map(Color::hex),
        )
    }
}

/// What fills each palette entry where there are no colours. Only people are solid, and nothing
/// that stands in the street is filled like a wall.
pub(crate) fn shades(kind: Kind, rows_a_metre: f32) -> &'static str {
    match kind {
        // Their heads are one cell.
        Kind::Person(_) if rows_a_metre < 2.0 => " ██☻",
        Kind::Person(_) => " ██ ▄",
        Kind::Tree(_) => " ♣ ║♣",
        Kind::Palm => "   ║",
        Kind::Car(_) | Kind::Bus(_) => " ▓",
        Kind::Fountain => " ▓≈",
        Kind::Lamp => " ║",
        _ => "",
    }
}

/// A drawing typed as rows: the glyphs, a space, their colours, and a bar that ends the row.
///
/// `0` is an outline, and `1` to `5` are glyphs in that palette entry.
/// `A` to `E` are dark glyphs on entries 1 to 5, and
/// `a` to `e` are glyphs in entry 2 on the same.
fn typed(drawing: &str) -> glyphic::Result<Grid> {
    let rows = || drawing.lines().filter(|row| !row.is_empty());
    let width = rows().next().map_or(0, |row| row.len() / 2 - 1);
    let mut grid = Grid::new((width as i32, rows().count() as i32))?;
    for (row, cells) in rows().zip(grid.cells_mut().chunks_mut(width)) {
        for ((glyph, color), cell) in row.bytes().zip(row.bytes().skip(width + 1)).zip(cells) {
            let (fg, bg) = match color {
                b'0' => (OUTLINE, CLEAR),
                b'1'..=b'5' => (Color::indexed(color - b'0'), CLEAR),
                b'A'..=b'E' => (INK, Color::indexed(color - b'A' + 1)),
                b'a'..=b'e' => (SECOND, Color::indexed(color - b'a' + 1)),
                _ => continue,
            };
            *cell = Cell::new(glyph.into(), fg, bg);
        }
    }
    Ok(grid)
}

/// An animation of typed drawings, at five frames a second.
fn typed_frames(frames: &[&str]) -> glyphic::Result<Sprite> {
    let mut grids = Vec::new();
    for frame in frames {
        grids.push(typed(frame)?);
    }
    Ok(Sprite::from_frames(grids)?.with_frame_millis([200]))
}

/// A drawing made `height` rows high by repeating one of its rows.
fn stretched(drawing: &Grid, row: i32, height: i32) -> glyphic::Result<Grid> {
    let (extra, width) = (height - drawing.height(), drawing.width());
    let mut cells = Vec::new();
    for y in 0..height {
        cells.extend_from_slice(
            &drawing.cells()[(y.min(row).max(y - extra) * width) as usize..][..width as usize],
        );
    }
    Ok(Grid::from_cells((width, height), cells)?)
}

/// Redraws a part of a drawing.
fn retouch(drawing: &mut Grid, area: Rect, change: &dyn Fn(Point, Cell) -> Cell) {
    drawing.shade(area, change);
}

/// Sketches on a wall in metres from its middle.
struct Pen<'a, 'w> {
    wall: &'a mut Wall<'w>,
    middle: f32,
}

impl<'a, 'w> Pen<'a, 'w> {
    fn new(wall: &'a mut Wall<'w>) -> Self {
        Self { middle: wall.width().0 * 0.5, wall }
    }

    /// The rows that a metre spans.
    fn scale(&self) -> f32 {
        self.wall.scale()
    }

    fn at(&self, (x, y): (f32, f32)) -> Vec2 {
        vec2(self.middle + x, y)
    }

    fn put(&mut self, at: (f32, f32), cell: Cell) {
        self.wall.put(self.at(at), cell);
    }

    fn line(&mut self, from: (f32, f32), to: (f32, f32), ink: Color) {
        self.wall.line(self.at(from), self.at(to), ink);
    }

    fn polygon(&mut self, corners: &[(f32, f32)], cell: Cell, ink: Color) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.at(corner)).collect();
        self.wall.polygon(&corners, cell, ink);
    }

    /// A box around `x`, from one height to another.
    fn block(&mut self, x: f32, half: f32, [low, high]: [f32; 2], cell: Cell, ink: Color) {
        self.wall.frame(self.middle + x - half..self.middle + x + half, low..high, cell, ink);
    }

    fn oval(&mut self, (x, y): (f32, f32), (half, tall): (f32, f32), cell: Cell, ink: Color) {
        self.wall.oval(
            self.middle + x - half..self.middle + x + half,
            y - tall..y + tall,
            cell,
            ink,
        );
    }
}

/// A fill of one glyph.
const fn fill(glyph: char, fg: Color, bg: Color) -> Cell {
    Cell::new(glyph, fg, bg)
}

/// A fill with no glyph.
const fn plain(color: Color) -> Cell {
    Cell::new(' ', color, color)
}
