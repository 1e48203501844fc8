//! Wavefront OBJ models.

use crate::Error;
use glyphic_core::math::Vec3;
use glyphic_core::{Mesh, limits, text};
use std::collections::HashSet;
use std::str::FromStr;

/// Reads a model's edges: the outline of each face (`f`) and each polyline (`l`). A shared edge
/// counts once. Everything else in the file is skipped;
/// [`model::read`](crate::model::read) gives the surfaces too.
///
/// The file's y, which points up, becomes z, and the model's front faces +y.
///
/// ```
/// let tile = glyphic_art::obj::read("v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 1 2 3 4")?;
/// assert_eq!(tile.edges().len(), 4);
/// # Ok::<(), glyphic_art::Error>(())
/// ```
pub fn read(file: impl AsRef<[u8]>) -> Result<Mesh, Error> {
    // Names and comments come in any encoding, and neither matters here.
    let text = text::decode_lossy(file.as_ref())?;
    // A face may name a point that comes after it.
    let mut points = Vec::new();
    each_statement(&text, |keyword, rest| {
        if keyword == "v" {
            points.push(Vec3::from(coordinates::<f32>(rest)?));
        }
        Ok(())
    })?;

    let (mut edges, mut points_so_far) = (Edges::default(), 0);
    each_statement(&text, |keyword, rest| {
        points_so_far += usize::from(keyword == "v");
        let corners = rest.split_whitespace().map(|word| look_up(word, &points, points_so_far));
        match keyword {
            "f" | "l" => edges.join(corners, keyword == "f"),
            _ => Ok(()),
        }
    })?;
    if edges.list.is_empty() {
        return Err(Error::foreign("there is no edge: an OBJ model needs `f` or `l` lines"));
    }
    Ok(Mesh::lines(edges.list))
}

#[derive(Default)]
pub(crate) struct Edges {
    pub(crate) list: Vec<[Vec3; 2]>,
    /// By place rather than index, as exporters repeat a point for each face that it is in.
    seen: HashSet<[[u32; 3]; 2]>,
}

impl Edges {
    fn join(
        &mut self,
        mut corners: impl Iterator<Item = Result<Vec3, Error>>,
        closed: bool,
    ) -> Result<(), Error> {
        let mut next = || corners.next().unwrap_or(Err(Error::expected("a point's number", "")));
        let (first, mut last) = (next()?, next()?);
        self.add([first, last])?;
        for corner in corners {
            let corner = corner?;
            self.add([std::mem::replace(&mut last, corner), corner])?;
        }
        if closed { self.add([last, first]) } else { Ok(()) }
    }

    pub(crate) fn add(&mut self, ends: [Vec3; 2]) -> Result<(), Error> {
        // Adding zero turns -0 into 0.
        let [a, b] = ends.map(|end| (end + 0.0).to_array().map(f32::to_bits));
        if a != b && self.seen.insert([a.min(b), a.max(b)]) {
            self.list.push(ends);
        }
        if self.list.len() > limits::EDGES {
            return Err(Error::invalid(format!(
                "the model is past the limit of {} edges",
                limits::EDGES
            )));
        }
        Ok(())
    }
}

/// Visits the statements, with their keywords in lower case. A backslash continues a line.
pub(crate) fn each_statement(
    text: &str,
    mut visit: impl FnMut(&str, &str) -> Result<(), Error>,
) -> Result<(), Error> {
    let lines = text::lines(text.trim_end_matches('\x1A'));
    let mut lines =
        lines.map(|(number, line)| (number, line.split('#').next().unwrap_or(line).trim()));
    let (mut joined, mut lower) = (String::new(), String::new());
    while let Some((number, mut line)) = lines.next() {
        if line.ends_with('\\') {
            joined.clear();
            while let Some(start) = line.strip_suffix('\\') {
                joined.extend([start, " "]);
                line = lines.next().map_or("", |next| next.1);
            }
            joined.push_str(line);
            line = joined.trim();
        }
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        keyword.clone_into(&mut lower);
        lower.make_ascii_lowercase();
        visit(&lower, rest.trim_start()).map_err(|error| error.at_line(number))?;
    }
    Ok(())
}

/// Three numbers, of which the second points up and so comes last.
pub(crate) fn coordinates<T: FromStr + Into<f64> + Copy>(text: &str) -> Result<[T; 3], Error> {
    let mut words = text.split_whitespace();
    let mut next = || {
        let word = words.next().unwrap_or_default();
        let number = word.parse::<T>().ok().filter(|&number| (number.into() as f32).is_finite());
        number.ok_or_else(|| Error::expected("a coordinate such as -1.5", word))
    };
    let (x, up, front) = (next()?, next()?, next()?);
    Ok([x, front, up])
}

/// The point that `7`, `7/2/5` or, counting back, `-1` names.
pub(crate) fn look_up<T: Copy>(word: &str, points: &[T], points_so_far: usize) -> Result<T, Error> {
    let number = word.split('/').next().and_then(|number| number.parse::<i32>().ok());
    let number = number.ok_or_else(|| Error::expected("a point's number", word))?;
    let steps = number.unsigned_abs() as usize;
    let index = if number < 0 { points_so_far.checked_sub(steps) } else { steps.checked_sub(1) };
    index.and_then(|index| points.get(index).copied()).ok_or_else(|| {
        Error::invalid(format!("there is no point {number}: the file has {}, from 1", points.len()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use glyphic_core::math::vec3;

    const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 2 0\nv 0 2 0\n";

    fn edges(rest: &str) -> Result<usize, String> {
        read(format!("{SQUARE}{rest}")).map(|mesh| mesh.edges().len()).map_err(|e| e.to_string())
    }

    #[test]
    fn faces_close_polylines_stay_open_and_shared_edges_count_once() {
        assert_eq!(edges("f 1 2 3 4"), Ok(4));
        assert_eq!(edges("l 1 2 3 4"), Ok(3));
        assert_eq!(edges("f 1/1 2/1/1 3//1\nf -4 -2 -1"), Ok(5));
        assert_eq!(edges("l 1 2\nl 2 5\nv -0 0 0"), Ok(1));
    }

    #[test]
    fn an_untidy_file_reads_as_a_clean_one() {
        let untidy =
            b"\xef\xbb\xbfV 0 0 0\r\n\r\n v\t1. 0 0 # caf\xe9\r\nv 1 .2e1 0\r\nF 1 \\\r\n2 3 ";
        let mesh = read(untidy).unwrap();
        assert_eq!(mesh, read(format!("{SQUARE}f 1 2 3")).unwrap());
        assert_eq!(mesh.bounds(), Some([Vec3::ZERO, vec3(1.0, 0.0, 2.0)]), "y becomes z");
    }

    #[test]
    fn mistakes_name_their_line() {
        let said = |rest| edges(rest).unwrap_err();
        assert_eq!(said("f 1 2 9"), "line 5: there is no point 9: the file has 4, from 1");
        assert_eq!(said("\nv 1,5 0 0"), "line 6: `1,5` is not a coordinate such as -1.5");
        assert!(said("v nan 0 0").starts_with("line 5") && said("l 1").starts_with("line 5"));
        assert!(said("").starts_with("there is no edge"));
    }
}
