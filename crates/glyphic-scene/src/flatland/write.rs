//! Writing a `.level` file.

use super::read::{MAGIC, Reader, Statement, VERSION};
use super::{Level, Segment};
use glyphic_core::math::Vec2;
use glyphic_core::text;
use std::collections::BTreeMap;
use std::fmt;

/// The level's file. One that was read with comments keeps its lines as they were typed, but for
/// what has changed; a comment beside something that is gone gets a line of its own.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let typed = match &self.commented_source {
            Some(source) => source.to_string(),
            None => format!("{MAGIC} {VERSION}\nstart 0 0 0"),
        };
        let (mut reader, mut lines) = (Reader::default(), Vec::new());
        for (_, line) in text::lines(&typed) {
            // It has been read once already.
            let (statement, comment) = reader.line(line).map_err(|_| fmt::Error)?;
            lines.push(Line { typed: line, statement, comment });
        }
        let old = reader.level;

        let mut walls = Walls::new(&old.walls, &self.walls);
        let mut old_walls = old.walls.iter();
        for line in &lines {
            match line.statement {
                Statement::Start => {
                    let is_same = (old.start, old.degrees) == (self.start, self.degrees);
                    let (place, degrees) = (Place(self.start), self.degrees + 0.0);
                    line.write(f, is_same, Some(format_args!("start {place} {degrees}")))?;
                    if let (None, Some(goal)) = (old.goal, self.goal) {
                        writeln!(f, "goal {}", Place(goal))?;
                    }
                }
                Statement::Goal => {
                    let goal = self.goal.map(|goal| format!("goal {}", Place(goal)));
                    line.write(f, old.goal == self.goal, goal)?;
                }
                Statement::Wall => {
                    let old = old_walls.next().ok_or(fmt::Error)?;
                    let now = walls.advance_to(old, f)?;
                    // With no colour before it, a comment such as `#facade` would be read as one.
                    let spelt = now.map(|now| Wall(now, !line.comment.is_empty()));
                    line.write(f, now == Some(*old), spelt)?;
                }
                Statement::Other => writeln!(f, "{}", line.typed)?,
            }
        }
        for wall in walls.unwritten {
            writeln!(f, "{}", Wall(*wall, false))?;
        }
        Ok(())
    }
}

struct Line<'a> {
    typed: &'a str,
    statement: Statement,
    comment: &'a str,
}

impl Line<'_> {
    fn write(
        &self,
        f: &mut fmt::Formatter,
        is_same: bool,
        now: Option<impl fmt::Display>,
    ) -> fmt::Result {
        match (now, self.comment) {
            _ if is_same => writeln!(f, "{}", self.typed),
            (Some(now), "") => writeln!(f, "{now}"),
            (Some(now), comment) => writeln!(f, "{now} {comment}"),
            (None, "") => Ok(()),
            (None, comment) => writeln!(f, "{comment}"),
        }
    }
}

/// Pairs the file's walls with the level's, in order. A wall is known by its ends.
struct Walls<'a> {
    unwritten: &'a [Segment],
    /// For each of the file's walls, how many like it are still to come there, and in the level.
    counts: BTreeMap<[u32; 4], (usize, usize)>,
}

impl<'a> Walls<'a> {
    fn new(old: &[Segment], new: &'a [Segment]) -> Self {
        let mut counts = BTreeMap::<_, (usize, usize)>::new();
        for wall in old {
            counts.entry(key(wall)).or_default().0 += 1;
        }
        for wall in new {
            counts.entry(key(wall)).and_modify(|count| count.1 += 1);
        }
        Self { unwritten: new, counts }
    }

    /// Writes the walls that were put in before one of the file's, and gives what that one is now.
    fn advance_to(
        &mut self,
        old: &Segment,
        f: &mut fmt::Formatter,
    ) -> Result<Option<Segment>, fmt::Error> {
        let mut now = None;
        while now.is_none()
            && self.count(old).1 > 0
            && let Some((next, rest)) = self.unwritten.split_first()
        {
            if key(next) == key(old) {
                now = Some(*next);
            } else if self.count(next).0 == 0 {
                writeln!(f, "{}", Wall(*next, false))?;
            } else {
                break;
            }
            self.unwritten = rest;
            self.counts.entry(key(next)).and_modify(|count| count.1 -= 1);
        }
        self.counts.entry(key(old)).and_modify(|count| count.0 -= 1);
        Ok(now)
    }

    fn count(&self, wall: &Segment) -> (usize, usize) {
        self.counts.get(&key(wall)).copied().unwrap_or_default()
    }
}

fn key(wall: &Segment) -> [u32; 4] {
    let [from, to] = wall.ends;
    [from.x, from.y, to.x, to.y].map(f32::to_bits)
}

/// A wall, and whether to spell out even the plain colour.
struct Wall(Segment, bool);

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(wall, always_coloured) = self;
        write!(f, "wall {} {}", Place(wall.ends[0]), Place(wall.ends[1]))?;
        if *always_coloured || wall.color != Segment::PLAIN {
            let [red, green, blue] = wall.color.to_rgb();
            write!(f, " #{red:02x}{green:02x}{blue:02x}")?;
        }
        Ok(())
    }
}

struct Place(Vec2);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{} {}", self.0.x + 0.0, self.0.y + 0.0)
    }
}
