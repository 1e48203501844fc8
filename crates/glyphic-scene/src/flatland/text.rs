//! The `.level` format.

use super::{Level, Segment};
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Color, limits};
use std::fmt;

const MAGIC: &str = "glyphic-level";
const VERSION: &str = "1";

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
        let text = String::from_utf8_lossy(file.as_ref());
        let lines = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A').lines();
        let (mut reader, mut line) = (Reader::default(), 0);
        for text in lines.flat_map(|text| text.trim_end_matches('\r').split('\r')) {
            line += 1;
            reader.line(text).map_err(|cause| LevelError { line, cause })?;
        }
        let cause = match reader {
            Reader { has_start: true, level, .. } => return Ok(level),
            Reader { has_version: true, .. } => "the level has no `start X Y ANGLE` line".into(),
            _ => not_a_level(),
        };
        Err(LevelError { line: line.max(1), cause })
    }
}

#[derive(Default)]
struct Reader {
    level: Level,
    has_version: bool,
    has_start: bool,
}

impl Reader {
    fn line(&mut self, text: &str) -> Parsed<()> {
        let (statement, mut comment) = text.split_at(text.find('#').unwrap_or(text.len()));
        let words = &mut statement.split_whitespace();
        if let Some(keyword) = words.next() {
            self.statement(keyword, words, &mut comment)?;
        }
        if let Some(extra) = words.next() {
            return Err(expected("the end of the line, or a colour such as #55ff55", extra));
        }
        if !comment.is_empty() {
            self.level.comments.push(comment.trim_end().into());
        }
        Ok(())
    }

    fn statement<'a>(
        &mut self,
        keyword: &str,
        words: &mut impl Iterator<Item = &'a str>,
        comment: &mut &str,
    ) -> Parsed<()> {
        let (is, level) = (|name: &str| keyword.eq_ignore_ascii_case(name), &mut self.level);
        if !std::mem::replace(&mut self.has_version, true) {
            return match words.next() {
                Some(VERSION) if is(MAGIC) => Ok(()),
                Some(other) if is(MAGIC) => {
                    Err(expected("version 1, which this release reads", other))
                }
                _ => Err(not_a_level()),
            };
        }
        if is("wall") && level.walls.len() < limits::EDGES {
            let wall = Segment::new(place(words)?, place(words)?);
            level.walls.push(wall.with_color(color(comment)?));
        } else if is("wall") {
            return Err(format!("the level is past the limit of {} walls", limits::EDGES));
        } else if is("start") && !self.has_start {
            (level.start, level.degrees, self.has_start) = (place(words)?, number(words)?, true);
        } else if is("goal") && level.goal.is_none() {
            level.goal = Some(place(words)?);
        } else if is("start") || is("goal") {
            return Err(format!("a level has only one `{keyword}`"));
        } else {
            return Err(expected("start, goal or wall", keyword));
        }
        Ok(())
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

/// The level's file. The comments that it was read with are gathered at the top.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        for comment in &self.comments {
            writeln!(f, "{}", comment.replace(char::is_control, " "))?;
        }
        writeln!(f, "start {} {}", Place(self.start), self.degrees + 0.0)?;
        if let Some(goal) = self.goal {
            writeln!(f, "goal {}", Place(goal))?;
        }
        self.walls.iter().try_for_each(|wall| {
            write!(f, "wall {} {}", Place(wall.ends[0]), Place(wall.ends[1]))?;
            match wall.color.to_rgb() {
                _ if wall.color == Segment::PLAIN => writeln!(f),
                [red, green, blue] => writeln!(f, " #{red:02x}{green:02x}{blue:02x}"),
            }
        })
    }
}

struct Place(Vec2);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{} {}", self.0.x + 0.0, self.0.y + 0.0)
    }
}
