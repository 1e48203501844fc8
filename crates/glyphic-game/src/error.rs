//! Errors that a game returns, and errors that it is given.

use std::fmt::{self, Debug, Display};
use std::sync::Arc;

type Source = dyn std::error::Error + Send + Sync;

/// What `main` and a game's set-up return.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Any failure, as a message for the player. `?` turns other errors into it, and keeps them as its
/// [`source`](Self::source). Two are equal if they say the same.
#[derive(Clone)]
pub struct Error {
    message: String,
    is_usage: bool,
    source: Option<Arc<Source>>,
}

impl Error {
    /// An error that says `message`.
    pub fn new(message: impl Display) -> Self {
        Self { message: printable(&message.to_string()), is_usage: false, source: None }
    }

    /// A wrong value for one of the game's own arguments. It ends the process with status 2.
    pub fn usage(message: impl Display) -> Self {
        Self { is_usage: true, ..Self::new(message) }
    }

    /// Whether it was made by [`usage`](Self::usage).
    pub fn is_usage(&self) -> bool {
        self.is_usage
    }

    /// An error that names the file that caused it: `maze.level: line 3: ...`.
    pub fn in_file(name: impl Display, cause: impl Display) -> Self {
        Self::new(format_args!("{name}: {cause}"))
    }

    /// The same error, which also names the file that caused it, and keeps its source.
    #[must_use]
    pub fn with_file(self, name: impl Display) -> Self {
        Self { message: Self::in_file(name, self.message).message, ..self }
    }

    /// The error that it was made from, if any.
    ///
    /// ```
    /// let error = glyphic_game::Error::from("ten".parse::<u32>().unwrap_err()).with_file("score.txt");
    /// assert!(error.source().is_some_and(|source| source.is::<std::num::ParseIntError>()));
    /// ```
    pub fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.source.as_deref()?)
    }
}

impl<E: std::error::Error + Send + Sync + 'static> From<E> for Error {
    fn from(error: E) -> Self {
        let said = Self::new(&error);
        Self { source: Some(Arc::new(error)), ..said }
    }
}

impl From<Error> for Box<dyn std::error::Error + Send + Sync> {
    fn from(error: Error) -> Self {
        Box::new(Standard(error))
    }
}

/// An [`Error`] can't be a standard one itself, or `?` couldn't turn all of those into it.
#[derive(Debug)]
struct Standard(Error);

impl std::error::Error for Standard {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source()
    }
}

impl Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message && self.is_usage == other.is_usage
    }
}

impl Eq for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The plain message, because this is what a failed `main` prints.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Text with `?` for each control character but the line break and the tab, safe to print on a
/// terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "?")
}

/// Why a file or a saved value could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", printable(name), printable(cause.as_deref().unwrap_or("not found")))]
pub struct FileError {
    pub(crate) name: String,
    pub(crate) cause: Option<String>,
}

impl FileError {
    /// There is nothing called `name`.
    pub fn not_found(name: &str) -> Self {
        Self { name: name.into(), cause: None }
    }

    /// `name` could not be read or written.
    pub fn new(name: &str, cause: impl Display) -> Self {
        Self { name: name.into(), cause: Some(cause.to_string()) }
    }

    /// Whether the cause is only that nothing has that name yet.
    pub fn is_not_found(&self) -> bool {
        self.cause.is_none()
    }
}
