//! Colour tags in a format string.

use super::ink::{Ink, InkReader, Piece};
use crate::Color;
use std::fmt::{self, Display, Write};

/// No tag is longer, so a lone `[` costs no search to the end of the text.
const LONGEST_TAG: usize = 40;

/// Text with colour tags, for any call that takes text. It formats as `format_args!` does, and
/// allocates nothing.
///
/// | Tag | Means |
/// |---|---|
/// | `[yellow]`, `[light-red]`, `[#ff8800]` | A foreground |
/// | `[white on red]`, `[on blue]` | A background too, or alone |
/// | `[/]` | Back to the colours before |
/// | `[[` | A `[`. Brackets around anything but a colour are just brackets. |
///
/// Only the literal holds tags. **An argument is never read as markup**, so a player's name is safe
/// in one. For that reason each must be given after the literal: `{name}` alone doesn't compile.
///
/// ```
/// # use glyphic_core::*;
/// let (name, damage) = ("[blue]Bob", 7);
/// let mut grid = Grid::new((30, 1))?;
/// grid.print((0, 0), markup!("{} takes [light-red]{}[/] damage", name, damage), Color::WHITE);
/// assert_eq!(grid.lines(), ["[blue]Bob takes 7 damage"]);
/// assert_eq!(grid.get((16, 0)).map(Cell::fg), Some(Color::LIGHT_RED));
/// # Ok::<(), SizeError>(())
/// ```
///
/// ```compile_fail
/// let name = "[blue]Bob";
/// glyphic_core::markup!("Hello, {name}");
/// ```
#[macro_export]
macro_rules! markup {
    // `concat!` stops the literal from capturing variables, which would not be wrapped.
    ($source:literal $(, $argument:expr)* $(,)?) => {
        $crate::Markup {
            0: ::core::format_args!(::core::concat!($source) $(, $crate::Verbatim(&$argument))*)
        }
    };
}

/// What [`markup!`](crate::markup) makes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Markup<'a>(pub fmt::Arguments<'a>);

/// An argument of [`markup!`](crate::markup).
#[doc(hidden)]
#[derive(Debug)]
pub struct Verbatim<'a, T: ?Sized>(pub &'a T);

impl<T: Display + ?Sized> Display for Verbatim<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Ink::Verbatim.write(f)?;
        self.0.fmt(f)?;
        Ink::EndVerbatim.write(f)
    }
}

impl Display for Markup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut in_argument = false;
        let mut open_tags = 0;
        let mut reader = InkReader::new(|piece: Piece| match piece {
            Piece::Text(text) if in_argument => f.write_str(text),
            Piece::Text(source) => write_tagged(source, &mut open_tags, f),
            Piece::Ink(ink @ (Ink::Verbatim | Ink::EndVerbatim)) => {
                in_argument = ink == Ink::Verbatim;
                Ok(())
            }
            Piece::Ink(ink) => ink.write(f),
        });
        reader.write_fmt(self.0)?;

        // Colours end with the text that began them.
        for _ in 0..open_tags {
            Ink::Pop.write(f)?;
        }
        Ok(())
    }
}

fn write_tagged(mut source: &str, open_tags: &mut usize, out: &mut dyn Write) -> fmt::Result {
    while let Some((before, rest)) = source.split_once('[') {
        out.write_str(before)?;

        let end = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b']');
        let Some((ink, end)) = end.and_then(|end| Some((tag(&rest[..end])?, end))) else {
            out.write_char('[')?;
            source = rest.strip_prefix('[').unwrap_or(rest);
            continue;
        };
        if ink != Ink::Pop {
            *open_tags += 1;
            ink.write(out)?;
        } else if *open_tags > 0 {
            *open_tags -= 1;
            ink.write(out)?;
        }
        source = &rest[end + 1..];
    }
    out.write_str(source)
}

fn tag(words: &str) -> Option<Ink> {
    let color = Color::from_name;
    let is_on = |word: &str| word.eq_ignore_ascii_case("on");
    let mut words = words.split_ascii_whitespace();
    match [words.next(), words.next(), words.next(), words.next()] {
        // `[/red]` is how other markups close a tag.
        [Some(word), None, ..] => match word.strip_prefix('/') {
            Some(name) => (name.is_empty() || color(name).is_some()).then_some(Ink::Pop),
            None => Some(Ink::Push(color(word)?, Color::TRANSPARENT)),
        },
        [Some(on), Some(bg), None, _] if is_on(on) => {
            Some(Ink::Push(Color::TRANSPARENT, color(bg)?))
        }
        [Some(fg), Some(on), Some(bg), None] if is_on(on) => {
            Some(Ink::Push(color(fg)?, color(bg)?))
        }
        _ => None,
    }
}
