//! Text in several colours, and its size.

use super::table::bindings;
use crate::convert::{Label, Rest, Words, objects};
use crate::vm::{Fault, Outcome};
use glyphic::ui::{Text, colored, measure};
use glyphic::{
    Size, Style, TICKS_PER_SECOND, glyph_width, glyphs, is_drawable, limits, text_width, wrap,
};
use std::fmt::{self, Display, Write};

objects! {
    Text, c"Text", |text| text.as_str().len();
}

/// Text whose tags have been read, with a value in the place of each `{}`.
struct Filled<'a> {
    source: Text,
    values: &'a [Label],
}

impl Display for Filled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(Filler { out: f, values: self.values.iter() }, "{}", self.source)
    }
}

struct Filler<'a, W> {
    out: W,
    values: std::slice::Iter<'a, Label>,
}

impl<W: Write> Write for Filler<'_, W> {
    /// Colours travel as particular empty strings, so each piece is passed on as the slice it is.
    fn write_str(&mut self, mut piece: &str) -> fmt::Result {
        while let Some((before, after)) = piece.split_once("{}") {
            self.out.write_str(before)?;
            match self.values.next() {
                Some(value) => write!(self.out, "{value}")?,
                None => self.out.write_str("{}")?,
            }
            piece = after;
        }
        self.out.write_str(piece)
    }
}

fn listed<'a>(parts: impl Iterator<Item = &'a str>) -> Outcome<Vec<&'a str>> {
    let parts: Vec<_> = parts.take(limits::CELLS + 1).collect();
    if parts.len() > limits::CELLS {
        return Err(Fault::new("the text is too long"));
    }
    Ok(parts)
}

bindings! {
    GLOBALS: glyphic => c"";

    const DT: f64 = 1.0 / f64::from(TICKS_PER_SECOND);
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;

    /// Text with colour tags, such as `markup("[red]{}[/] hits you", name)`. Each `{}` takes the
    /// next value, whose own text is never read as tags.
    fn markup(source: Label, values: Rest<Label>) -> Text {
        let (gaps, given) = (source.0.as_str().matches("{}").count(), values.0.len());
        if gaps > given {
            return Err(Fault::new(format_args!("the text has {gaps} of `{{}}`, and {given} values")));
        }
        Text::new(Filled { source: Text::from_markup(source.0.as_str()), values: &values.0 })
    }
    fn colored(text: Label, style: Style) -> Text { Text::new(colored(text, style)) }
    fn measure(text: Words, width: Option<i32>) -> Size { measure(text, width.unwrap_or(i32::MAX)) }
    fn wrap(text: &str, width: i32) -> Vec<&str> { listed(wrap(text, width))? }
    /// A list of the characters of a text, each with its accents. Lua's own `sub` and `#` count bytes.
    fn chars(text: &str) -> Vec<&str> {
        let ends = glyphs(text).skip(1).map(|(start, _)| start).chain([text.len()]);
        let mut start = 0;
        listed(ends.map(|end| &text[std::mem::replace(&mut start, end)..end]).filter(|it| !it.is_empty()))?
    }
    fn text_width(text: Words) -> i32 { text_width(text) }
    fn glyph_width(glyph: char) -> i32 { glyph_width(glyph) }
    fn is_drawable(glyph: char) -> bool { is_drawable(glyph) }
}

bindings! {
    TEXT: Text => c"Text";

    fn new(text: Label) -> Text { text.0 }
    fn from_markup(source: Label) -> Text { Text::from_markup(source.0.as_str()) }
    fn as_str(this: &Text) -> &str;
    fn is_empty(this: &Text) -> bool;
    fn __tostring(this: &Text) -> &str { this.as_str() }
    fn __concat(left: Label, right: Label) -> Text { Text::new(format_args!("{left}{right}")) }
}
