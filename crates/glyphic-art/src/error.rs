//! Why a file could not be read or written.

use glyphic_core::text::TextError;
use glyphic_core::{SizeError, limits};
use std::{fmt, io};

/// A cause, with the file's name and the line where they are known.
///
/// It prints as one line, such as ``hero.sprite: line 4: `pink` is not a colour``.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    file: Option<String>,
    line: Option<usize>,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file ends too soon. This holds the part that it ends in.
    #[error("the file is cut short in {0}")]
    Truncated(&'static str),
    /// The file is not of the format that was asked for, or that format is not supported.
    #[error("{}", printable(.0))]
    Foreign(String),
    /// The file breaks its format's rules.
    #[error("{}", printable(.0))]
    Invalid(String),
    /// The picture or a glyph is past the [limits].
    #[error(transparent)]
    Size(SizeError),
    /// The file, or what it unpacks to, is past [`limits::FILE_BYTES`].
    #[error("the data is past the limit of {} MiB", limits::FILE_BYTES >> 20)]
    TooLarge,
    /// The output refused the bytes.
    #[error(transparent)]
    Io(io::Error),
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The line at fault in a text format, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The same error, naming a file.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        Self { file: Some(printable(name)), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn foreign(cause: impl Into<String>) -> Self {
        ErrorKind::Foreign(cause.into()).into()
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        ErrorKind::Invalid(cause.into()).into()
    }

    pub(crate) fn no_picture() -> Self {
        Self::invalid("there is no picture: not one cell is drawn")
    }

    /// Says that some of the user's text is not `what` it should be.
    pub(crate) fn expected(what: &str, found: &str) -> Self {
        let start: String = found.chars().take(40).collect();
        Self::invalid(if found.is_empty() {
            format!("{what} is missing")
        } else {
            format!("`{start}` is not {what}")
        })
    }
}

/// Text with its control characters replaced, so that it cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}: line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, file: None, line: None }
    }
}

impl From<SizeError> for Error {
    fn from(error: SizeError) -> Self {
        ErrorKind::Size(error).into()
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        match error {
            TextError::NotUtf8(line) => {
                Self::foreign(format!("{error} or, if it is CP437 art, name it .ans")).at_line(line)
            }
            _ => Self::foreign(error.to_string()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        ErrorKind::Io(error).into()
    }
}
