//! Colours, styles and cells.

use super::names::{COLOR_NAMES, EffectName};
use super::{objects, suggestion};
use crate::vm::{Call, Fault, Give, Outcome, Take, Type, Value};
use glyphic::map::Square;
use glyphic::{Cell, Color, Effect, Style};

/// A colour that a script computes is a number, so that it costs no memory and can be saved. These
/// lie above `0xFFFFFF`, so that a bare `0xFF8800` is known for the slip that it is.
const RGB: i64 = 1 << 24;
const TRANSPARENT: i64 = 2 << 24;
const USUAL_INK: Color = Color::LIGHT_GREY;
/// A glyph and two colours.
const CELL_PARTS: usize = 3;

objects! {
    Cell, c"Cell";
    Style, c"Style";
    Square, c"Square";
}

#[inline]
pub(crate) fn color_of(value: Value) -> Option<Color> {
    if let Some(number) = value.number() {
        return match number as i64 {
            _ if number < 0.0 => None,
            index @ 0..=255 => Some(Color::indexed(index as u8)),
            rgb @ RGB..TRANSPARENT => Some(Color::hex(rgb as u32)),
            TRANSPARENT => Some(Color::TRANSPARENT),
            _ => None,
        };
    }
    let name = value.text()?;
    Color::from_name(name).or_else(|| (name == "transparent").then_some(Color::TRANSPARENT))
}

pub(crate) fn number_of_color(color: Color) -> i64 {
    let [red, green, blue] = color.to_rgb();
    match color.index() {
        Some(index) => index.into(),
        None if color.is_transparent() => TRANSPARENT,
        None => RGB | i64::from(u32::from_be_bytes([0, red, green, blue])),
    }
}

#[cold]
fn not_a_color(what: &str, value: Value) -> Fault {
    let fault = Fault::wanted(what, value);
    match value.text() {
        Some(name) => match suggestion(name, &mut COLOR_NAMES.iter().copied()) {
            Some(advice) => fault.with_advice(advice),
            None => fault.with_advice("use a name such as \"light-red\", or \"#rrggbb\""),
        },
        None if value.type_of() == Type::Number => {
            fault.with_advice("the palette goes from 0 to 255, and Color.hex takes 0xRRGGBB")
        }
        None => fault,
    }
}

impl Take<'_> for Color {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        color_of(value).ok_or_else(|| not_a_color("a colour", value))
    }
}

impl Give for Color {
    fn give(self, call: &Call) -> Outcome {
        number_of_color(self).give(call)
    }
}

/// A foreground and a background, either of which may be left out.
struct Colors(Style);

impl Take<'_> for Colors {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let (fg, bg): (Option<Color>, Option<Color>) = (call.take()?, call.take()?);
        Ok(Self(Style::new(fg.unwrap_or(USUAL_INK), bg.unwrap_or(Color::TRANSPARENT))))
    }
}

impl Take<'_> for Style {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let first = if call.has_more() { call.peek().type_of() } else { Type::Nil };
        match first {
            Type::Object => call.borrow(call.next()).copied(),
            Type::Table => Ok(call.unpack::<Colors>(call.next(), 2)?.0),
            _ => Ok(Colors::take(call)?.0),
        }
    }
}

/// A glyph and its style, or a colour alone, which fills the cell.
struct Parts(Cell);

impl Take<'_> for Parts {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let first = call.next();
        let glyph = match first.bytes() {
            Some(&[ascii]) if ascii.is_ascii() => Some(ascii.into()),
            _ => first.text().and_then(|text| text.parse().ok()),
        };
        match glyph {
            Some(glyph) => Ok(Self(Style::take(call)?.cell(glyph))),
            None if call.has_more() && !call.peek().is_nil() => {
                let glyph = call.read::<char>(first)?;
                Ok(Self(Style::take(call)?.cell(glyph)))
            }
            None => match color_of(first) {
                Some(color) => Ok(Self(color.into())),
                None => Err(not_a_color("one character or a colour", first)),
            },
        }
    }
}

impl Take<'_> for Cell {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        match call.peek().type_of() {
            Type::Object => call.borrow(call.next()).copied(),
            Type::Table => Ok(call.unpack::<Parts>(call.next(), CELL_PARTS)?.0),
            _ => Ok(Parts::take(call)?.0),
        }
    }
}

/// As a cell's parts, but with one glyph or two.
struct SquareParts(Square);

impl Take<'_> for SquareParts {
    fn take(call: &Call) -> Outcome<Self> {
        let mut glyphs = call.peek().text().unwrap_or_default().chars();
        let (Some(left), Some(right), None) = (glyphs.next(), glyphs.next(), glyphs.next()) else {
            return Ok(Self(Cell::take(call)?.into()));
        };
        call.skip();
        let style = Style::take(call)?;
        Ok(Self(Square::new(style.cell(left), style.cell(right))))
    }
}

impl Take<'_> for Square {
    fn take(call: &Call) -> Outcome<Self> {
        let first = call.peek();
        match first.type_of() {
            _ if !first.is_true() => Ok(Self::TRANSPARENT),
            Type::Object if first.holds::<Self>() => call.borrow(call.next()).copied(),
            Type::Table => Ok(call.unpack::<SquareParts>(call.next(), CELL_PARTS)?.0),
            _ => Ok(SquareParts::take(call)?.0),
        }
    }
}

/// A name, and what that effect takes.
impl Take<'_> for Effect {
    fn take(call: &Call) -> Outcome<Self> {
        Ok(match EffectName::take(call)?.0 {
            Self::Tint(_) => Self::Tint(call.take()?),
            Self::Fade(..) => Self::Fade(call.take()?, call.take()?),
            plain => plain,
        })
    }
}
