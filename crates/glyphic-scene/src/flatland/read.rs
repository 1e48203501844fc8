//! Reading a `.level` file.

use super::{Level, Segment};
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Color, limits, text};

pub(super) const MAGIC: &str = "glyphic-level";
pub(super) const VERSION: &str = "1";

/// Why a text is not a level. It prints as ``line 3: expected a number, found `ten` ``.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LevelError {
    line: usize,
    cause: String,
}

impl LevelError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

type Parsed<T> = Result<T, String>;

impl Level {
    /// Reads a level's text.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, LevelError> {
        let text = text::decode_lossy(file.as_ref())
            .map_err(|error| LevelError { line: error.line(), cause: error.to_string() })?;
        let text = text.trim_end_matches('\x1A');
        let (mut reader, mut last_line, mut has_comments) = (Reader::default(), 1, false);
        for (line, text) in text::lines(text) {
            let (_, comment) = reader.line(text).map_err(|cause| LevelError { line, cause })?;
            has_comments |= !comment.is_empty();
            last_line = line;
        }
        reader.level.commented_source = has_comments.then(|| text.into());

        let cause = match reader {
            Reader { has_start: true, level, .. } => return Ok(level),
            Reader { has_version: true, .. } => "the level has no `start X Y ANGLE` line".into(),
            _ => not_a_level(),
        };
        Err(LevelError { line: last_line, cause })
    }
}

/// What a line is about.
#[derive(Clone, Copy)]
pub(super) enum Statement {
    Start,
    Goal,
    Wall,
    Other,
}

#[derive(Default)]
pub(super) struct Reader {
    pub(super) level: Level,
    has_version: bool,
    has_start: bool,
}

impl Reader {
    /// Takes a line in, and gives its comment too.
    pub(super) fn line<'a>(&mut self, text: &'a str) -> Parsed<(Statement, &'a str)> {
        let (statement, mut comment) = text.split_at(text.find('#').unwrap_or(text.len()));
        let words = &mut statement.split_whitespace();
        let statement = match words.next() {
            Some(keyword) => self.statement(keyword, words, &mut comment)?,
            None => Statement::Other,
        };
        if let Some(extra) = words.next() {
            return Err(expected("the end of the line, or a colour such as #55ff55", extra));
        }
        Ok((statement, comment.trim_end()))
    }

    fn statement<'a>(
        &mut self,
        keyword: &str,
        words: &mut impl Iterator<Item = &'a str>,
        comment: &mut &str,
    ) -> Parsed<Statement> {
        let (is, level) = (|name: &str| keyword.eq_ignore_ascii_case(name), &mut self.level);
        if !std::mem::replace(&mut self.has_version, true) {
            return match words.next() {
                Some(VERSION) if is(MAGIC) => Ok(Statement::Other),
                Some(other) if is(MAGIC) => {
                    Err(expected("version 1, which this release reads", other))
                }
                _ => Err(not_a_level()),
            };
        }
        if is("wall") && level.walls.len() < limits::EDGES {
            let wall = Segment::new(place(words)?, place(words)?);
            level.walls.push(wall.with_color(color(comment)?));
            Ok(Statement::Wall)
        } else if is("wall") {
            Err(format!("the level is past the limit of {} walls", limits::EDGES))
        } else if is("start") && !self.has_start {
            (level.start, level.degrees, self.has_start) = (place(words)?, number(words)?, true);
            Ok(Statement::Start)
        } else if is("goal") && level.goal.is_none() {
            level.goal = Some(place(words)?);
            Ok(Statement::Goal)
        } else if is("start") || is("goal") {
            Err(format!("a level has only one `{keyword}`"))
        } else {
            Err(expected("start, goal or wall", keyword))
        }
    }
}

fn number<'a>(words: &mut impl Iterator<Item = &'a str>) -> Parsed<f32> {
    let word = words.next().unwrap_or_default();
    match word.parse::<f32>() {
        Ok(number) if number.abs() <= Level::REACH.0 => Ok(number),
        Ok(_) => Err(expected(&format!("a number from -{0} to {0}", Level::REACH.0), word)),
        Err(_) => Err(expected("a number such as 7.5", word)),
    }
}

fn place<'a>(words: &mut impl Iterator<Item = &'a str>) -> Parsed<Vec2> {
    Ok(vec2(number(words)?, number(words)?))
}

/// Takes a wall's colour off the front of what would else be a comment.
fn color(comment: &mut &str) -> Parsed<Color> {
    let Some(after) = comment.strip_prefix('#') else { return Ok(Segment::PLAIN) };
    let (word, rest) = after.split_at(after.find([' ', '\t', '#']).unwrap_or(after.len()));
    let is_hex = word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match (word.len(), u32::from_str_radix(word, 16)) {
        (6, Ok(rgb)) if is_hex => {
            *comment = rest.trim_start();
            if !comment.is_empty() && !comment.starts_with('#') {
                return Err(expected("the end of the line", comment));
            }
            Ok(Color::hex(rgb))
        }
        // Likelier a mistyped colour than a comment.
        (3..=8, _) if is_hex && word.contains(|c: char| c.is_ascii_digit()) => {
            Err(expected("a colour of six hex digits, or `# ` and a comment", comment))
        }
        _ => Ok(Segment::PLAIN),
    }
}

fn not_a_level() -> String {
    format!("not a level: it must start with `{MAGIC} {VERSION}`")
}

fn expected(what: &str, found: &str) -> String {
    let shown = found.chars().take(40).map(|c| if c.is_control() { '?' } else { c });
    match found {
        "" => format!("expected {what}, but the line ends"),
        _ => format!("expected {what}, found `{}`", shown.collect::<String>()),
    }
}
