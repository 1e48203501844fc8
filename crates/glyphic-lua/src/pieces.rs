//! Tells a script's strings from its code, without running it.

/// A part of a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// What stands between strings and comments.
    Code(&'a str),
    /// What a string's quotes or brackets hold, with its escapes as they are typed.
    Literal(&'a str),
}

/// A script's pieces, in order and without its comments. Code, if only empty, stands on both sides
/// of a literal.
pub fn pieces(script: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let (mut code_start, mut at) = (0, 0);
    while let Some(skipped) = script[at..].find(['-', '"', '\'', '[']) {
        at += skipped;
        let (code, rest) = (Piece::Code(&script[code_start..at]), &script[at..]);

        if let Some(comment) = rest.strip_prefix("--") {
            pieces.push(code);
            at += 2 + long_string(comment).or(comment.find('\n')).unwrap_or(comment.len());
        } else if let Some(length) = long_string(rest).or_else(|| quoted_string(rest)) {
            let mark =
                rest.strip_prefix('[').and_then(|rest| rest.find('[')).map_or(1, |at| at + 2);
            pieces.extend([code, Piece::Literal(&rest[mark..length - mark])]);
            at += length;
        } else {
            at += 1;
            continue;
        }
        code_start = at;
    }
    pieces.push(Piece::Code(&script[code_start..]));
    pieces
}

/// The length of the `[==[ ]==]` that a text starts with.
fn long_string(text: &str) -> Option<usize> {
    let after = text.strip_prefix('[')?.trim_start_matches('=').strip_prefix('[')?;
    let closing = text[..text.len() - after.len()].replace('[', "]");
    Some(text.len() - after.len() + after.find(&closing)? + closing.len())
}

fn quoted_string(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|first| ['"', '\''].contains(first))?;
    let mut glyphs = text.char_indices().skip(1);
    while let Some((index, glyph)) = glyphs.next() {
        if glyph == quote {
            return Some(index + 1);
        }
        if glyph == '\\' {
            glyphs.next();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::Piece::{Code, Literal};
    use super::*;

    #[test]
    fn strings_and_comments_of_every_kind_are_told_from_code() {
        let script = "a[1] - 'é\\'' -- it's\n[=[]]]=]--[[\"]] \"open";
        let first = [Code("a[1] - "), Literal("é\\'"), Code(" "), Code("\n"), Literal("]]")];
        assert_eq!(pieces(script), [&first[..], &[Code(""), Code(" \"open")]].concat());
    }
}
