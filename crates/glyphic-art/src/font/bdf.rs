//! The Glyph Bitmap Distribution Format of X11.

use super::Builder;
use crate::{Error, ErrorKind};
use glyphic_core::{Font, Glyph, Point, Rect, Size, cp437, text};

/// A line's number, its first word and the rest.
type Line<'a> = (usize, &'a str, &'a str);

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text::lines(text).map(|(number, line)| {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (number, word, rest.trim_start())
    });
    lines.filter(|(_, word, _)| !word.is_empty() && !word.eq_ignore_ascii_case("COMMENT"))
}

pub(super) fn is_bdf(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, word, _)| word.eq_ignore_ascii_case("STARTFONT"))
}

/// Reads a BDF font that is encoded in Unicode, Latin-1 or CP437.
///
/// A cell is the font's bounding box. In a font that also has double-width glyphs, it is as wide
/// as the `M`, and those glyphs are left out.
pub fn read_bdf(file: impl AsRef<[u8]>) -> Result<Font, Error> {
    // Comments in old fonts are Latin-1.
    let text = &text::decode_lossy(file.as_ref())?;
    if !is_bdf(text) {
        return Err(Error::foreign("this is not a BDF font: it doesn't start with STARTFONT"));
    }
    let mut lines = lines(text);
    let (number, _, bounds) = find(&mut lines.clone(), "FONTBOUNDINGBOX")
        .ok_or_else(|| Error::invalid("the font has no FONTBOUNDINGBOX"))?;
    let mut cell = bounding_box(bounds).map_err(|error| error.at_line(number))?;
    if let Some(width) = width_of_m(lines.clone()).filter(|&width| width <= cell.width / 2) {
        (cell.x, cell.width) = (0, width);
    }
    let to_char = encoding(lines.clone())?;
    let mut font = Builder::new(cell.size()).map_err(|error| error.at_line(number))?;

    let (mut glyph, mut bounds) = (None, cell);
    while let Some((number, word, rest)) = lines.next() {
        let at_line = |error: Error| error.at_line(number);
        match word.to_ascii_uppercase().as_str() {
            "STARTCHAR" => (glyph, bounds) = (None, cell),
            "ENCODING" => glyph = to_char(numbers::<1>(rest).map_err(at_line)?[0]),
            "BBX" => bounds = bounding_box(rest).map_err(at_line)?,
            "BITMAP" => {
                let rows = bitmap(&mut lines, bounds.size())?;
                if let Some(glyph) = glyph.filter(|_| bounds.width < cell.width * 2) {
                    font.add(glyph, &place(&rows, bounds, cell)?)?;
                }
            }
            "ENDFONT" => return font.finish(),
            _ => {}
        }
    }
    Err(ErrorKind::Truncated("its glyphs").into())
}

fn find<'a>(lines: &mut impl Iterator<Item = Line<'a>>, keyword: &str) -> Option<Line<'a>> {
    lines.find(|(_, word, _)| word.eq_ignore_ascii_case(keyword))
}

fn width_of_m<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Option<i32> {
    while find(&mut lines, "ENCODING")?.2 != "77" {}
    let [width] = numbers(find(&mut lines, "DWIDTH")?.2).ok()?;
    (width > 0).then_some(width)
}

fn encoding<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<fn(i32) -> Option<char>, Error> {
    let property =
        |name| find(&mut lines.clone(), name).map_or("", |line| line.2.trim_matches('"'));
    let charset = format!("{}-{}", property("CHARSET_REGISTRY"), property("CHARSET_ENCODING"));
    match charset.to_ascii_lowercase().as_str() {
        name if name.contains("437") || name.contains("fontspecific") => {
            Ok(|code| u8::try_from(code).ok().map(cp437::to_char))
        }
        name if ["iso10646", "iso646", "unicode", "-"].iter().any(|&set| name.starts_with(set))
            || name == "iso8859-1" =>
        {
            Ok(|code| char::from_u32(code.try_into().ok()?))
        }
        _ => Err(Error::expected("a supported encoding (ISO10646, ISO8859-1 or CP437)", &charset)),
    }
}

fn numbers<const N: usize>(text: &str) -> Result<[i32; N], Error> {
    let mut words = text.split_whitespace();
    let mut numbers = [0; N];
    for number in &mut numbers {
        let word = words.next().unwrap_or_default();
        *number = word.parse().map_err(|_| Error::expected("a whole number", word))?;
    }
    Ok(numbers)
}

/// A box given from the baseline up, as a rectangle whose y runs down.
fn bounding_box(text: &str) -> Result<Rect, Error> {
    match numbers(text)? {
        [width @ 0..=9999, height @ 0..=9999, x @ -9999..=9999, y @ -9999..=9999] => {
            Ok(Rect::new(x, -y - height, width, height))
        }
        _ => Err(Error::expected("a bounding box of a usable size", text)),
    }
}

/// A glyph's rows of hex digits, up to its ENDCHAR.
fn bitmap<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    size: Size,
) -> Result<Vec<&'a str>, Error> {
    let mut rows = Vec::new();
    for (number, word, _) in lines {
        if word.eq_ignore_ascii_case("ENDCHAR") {
            if size.width == 0 || rows.len() >= size.height as usize {
                return Ok(rows);
            }
            return Err(
                Error::invalid("the glyph has fewer rows than its BBX says").at_line(number)
            );
        }

        if !word.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(Error::expected("a row of hex digits", word).at_line(number));
        }
        rows.push(word);
    }
    Err(ErrorKind::Truncated("a glyph").into())
}

fn place(rows: &[&str], bounds: Rect, cell: Rect) -> Result<Glyph, Error> {
    let ink = |at: Point| {
        let digit = *rows.get(at.y as usize)?.as_bytes().get(at.x as usize / 4)?;
        Some(char::from(digit).to_digit(16)? & 8 >> (at.x % 4) != 0)
    };
    Ok(Glyph::from_fn(cell.size(), |at| {
        let at = at + cell.origin();
        bounds.contains(at) && ink(at - bounds.origin()) == Some(true)
    })?)
}
