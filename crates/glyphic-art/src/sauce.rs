//! SAUCE, the record at the end of an art file that credits its artist.

use glyphic_core::{Font, Size, cp437};
use std::fmt;

const RECORD: usize = 128;
const COMMENT: usize = 64;
const COMMENTS_MARK: &[u8] = b"COMNT";
/// DOS's end-of-file byte, which hides the record from `TYPE`.
pub(crate) const END_OF_FILE: u8 = 0x1A;

const CHARACTER: u8 = 1;
const BINARY_TEXT: u8 = 5;
const XBIN: u8 = 6;
const LAST_TYPE: u8 = 8;
/// Kinds of `CHARACTER`, after ASCII, ANSI and ANSI animation.
const PCBOARD: u8 = 4;
const TUNDRA: u8 = 8;

/// A picture's credit. It prints as `Title by Author / Group`, without the parts that it lacks.
///
/// Its texts hold no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sauce {
    title: String,
    author: String,
    group: String,
    date: Option<(u16, u8, u8)>,
    comments: Vec<String>,
    font_name: String,
    width: u16,
    /// Bit 0 is iCE; the rest ask for letter spacing and an aspect ratio.
    flags: u8,
}

/// What a record says of the data before it.
pub(crate) enum Content<'a> {
    Ansi { ice: bool, font_name: &'a str },
    XBin,
}

impl Sauce {
    /// A credit. A `.sprite` keeps all of it; a SAUCE record keeps 35 characters of the title and
    /// 20 of each name, in CP437.
    pub fn new(title: &str, author: &str, group: &str) -> Self {
        Self::default().with_names(title, author, group)
    }

    /// The same record with another title, artist and group.
    #[must_use]
    pub fn with_names(self, title: &str, author: &str, group: &str) -> Self {
        let [title, author, group] = [title, author, group].map(one_line);
        Self { title, author, group, ..self }
    }

    /// The same credit with a year, month and day. One that no calendar has counts as none.
    #[must_use]
    pub fn with_date(self, date: Option<(u16, u8, u8)>) -> Self {
        Self { date: date.filter(|date| matches!(date, (..=9999, 1..=12, 1..=31))), ..self }
    }

    /// The same credit with these lines of comment. A SAUCE record keeps 255, of 64 characters.
    #[must_use]
    pub fn with_comments(self, lines: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self { comments: lines.into_iter().map(|line| one_line(line.as_ref())).collect(), ..self }
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The artist, which may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The artist's group, which may be empty.
    pub fn group(&self) -> &str {
        &self.group
    }

    /// The year, month and day.
    pub fn date(&self) -> Option<(u16, u8, u8)> {
        self.date
    }

    /// The lines of comment.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// The font that the picture was drawn for, such as `IBM VGA`, which may be empty.
    pub fn font_name(&self) -> &str {
        &self.font_name
    }

    pub(crate) fn built_in_font(&self) -> Option<fn() -> Font> {
        match self.font_name.to_ascii_uppercase().trim_end_matches(" 437") {
            "IBM VGA" => Some(Font::vga),
            "IBM VGA50" => Some(Font::vga50),
            _ if self.is_amiga() => Some(crate::amiga::amiga),
            _ => None,
        }
    }

    pub(crate) fn is_amiga(&self) -> bool {
        self.font_name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("Amiga"))
    }

    pub(crate) fn asks_for_nine_pixels(&self) -> bool {
        self.flags >> 1 & 3 == 2
    }

    pub(crate) fn asks_for_stretching(&self) -> bool {
        self.flags >> 3 & 3 == 1
    }

    pub(crate) fn width(&self) -> Option<i32> {
        (self.width > 0).then_some(self.width.into())
    }

    pub(crate) fn ice(&self) -> bool {
        self.flags & 1 != 0
    }

    /// A file's data and its record. The record's own FileSize is too often wrong to be used.
    pub(crate) fn split(file: &[u8]) -> (&[u8], Option<Self>) {
        // No text has a byte as low as a data type, so the word alone is not taken for a record.
        let is_record =
            |record: &[u8; RECORD]| record.starts_with(b"SAUCE") && record[94] <= LAST_TYPE;
        let Some((mut data, record)) = file.split_last_chunk().filter(|(_, end)| is_record(end))
        else {
            return (file, None);
        };
        let block = COMMENTS_MARK.len() + usize::from(record[104]) * COMMENT;
        let mut comments = Vec::new();
        if let Some(start) = data.len().checked_sub(block).filter(|_| record[104] > 0)
            && let Some(lines) = data[start..].strip_prefix(COMMENTS_MARK)
        {
            comments = lines.chunks(COMMENT).map(decode).collect();
            data = &data[..start];
        }
        // Only text kinds give these fields this meaning.
        let (width, flags, font_name) = match (record[94], record[95]) {
            (CHARACTER, 0..=2 | PCBOARD | TUNDRA) => {
                (u16::from_le_bytes([record[96], record[97]]), record[105], &record[106..])
            }
            (BINARY_TEXT, half) => (u16::from(half) * 2, record[105], &record[106..]),
            _ => (0, 0, &[][..]),
        };
        let [title, author, group, font_name] =
            [&record[7..42], &record[42..62], &record[62..82], font_name].map(decode);
        let date = date(&record[82..90]);
        (data, Some(Self { title, author, group, date, comments, font_name, width, flags }))
    }

    /// Ends a file with this record.
    pub(crate) fn append(&self, file: &mut Vec<u8>, size: Size, content: Content) {
        let data_length = file.len() as u32;
        file.push(END_OF_FILE);
        let comments = &self.comments[..self.comments.len().min(u8::MAX.into())];
        if !comments.is_empty() {
            file.extend(COMMENTS_MARK);
            file.extend(comments.iter().flat_map(|line| encode(line, COMMENT)));
        }
        let (kind, flags, font_name) = match content {
            Content::Ansi { ice, font_name } => {
                ([CHARACTER, 1], self.flags & !1 | u8::from(ice), font_name)
            }
            Content::XBin => ([XBIN, 0], 0, ""),
        };
        let (year, month, day) = self.date.unwrap_or_default();
        let end = file.len() + RECORD;
        file.extend(b"SAUCE00");
        file.extend(
            [encode(&self.title, 35), encode(&self.author, 20), encode(&self.group, 20)].concat(),
        );
        file.extend(format!("{year:04}{month:02}{day:02}").bytes());
        file.extend(data_length.to_le_bytes());
        file.extend(kind);
        file.extend([size.width as u16, size.height as u16, 0, 0].map(u16::to_le_bytes).concat());
        file.extend([comments.len() as u8, flags]);
        file.extend(encode(font_name, 22).trim_ascii_end());
        file.resize(end, 0);
    }
}

impl fmt::Display for Sauce {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = [self.author(), self.group()].into_iter().filter(|name| !name.is_empty());
        let names = names.collect::<Vec<_>>().join(" / ");
        match (self.title.as_str(), names.as_str()) {
            (title, "") => f.write_str(title),
            ("", names) => write!(f, "by {names}"),
            (title, names) => write!(f, "{title} by {names}"),
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim_end_matches(' ').into()
}

fn decode(field: &[u8]) -> String {
    let bytes = field.iter().take_while(|&&byte| byte != 0);
    bytes.map(|&byte| cp437::to_char(byte)).collect::<String>().trim_end_matches(' ').into()
}

fn encode(text: &str, length: usize) -> Vec<u8> {
    let bytes = text.chars().map(|glyph| cp437::from_char(glyph).unwrap_or(b'?'));
    bytes.chain(std::iter::repeat(b' ')).take(length).collect()
}

fn date(field: &[u8]) -> Option<(u16, u8, u8)> {
    // Some editors pad the month and day with spaces.
    let number: u32 = str::from_utf8(field).ok()?.replace(' ', "0").parse().ok()?;
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some((
        year as u16,
        month as u8,
        day as u8,
    ))
}
