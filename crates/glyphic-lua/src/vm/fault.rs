//! Errors on their way to a script, or from one.

use super::Value;
use std::fmt::Display;

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

/// It is boxed to keep every binding's results small.
pub(crate) struct Fault(pub(super) Box<Cause>);

pub(super) enum Cause {
    /// A binding's own complaint, which doesn't yet say where.
    Plain(String),
    /// The same, of the argument that was read last.
    Wanted { what: String, found: String },
    /// What a script raised, whole.
    Raised(String),
}

impl Fault {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::from_cause(Cause::Plain(message.to_string()))
    }

    pub(crate) fn wanted(what: &str, found: Value) -> Self {
        Self::from_cause(Cause::Wanted { what: what.into(), found: found.describe() })
    }

    /// Adds a way out: a spelling, say.
    pub(crate) fn with_advice(mut self, advice: impl Display) -> Self {
        let (Cause::Plain(end) | Cause::Wanted { found: end, .. } | Cause::Raised(end)) =
            &mut *self.0;
        *end += &format!("; {advice}");
        self
    }

    pub(crate) fn message(&self) -> String {
        match &*self.0 {
            Cause::Plain(message) | Cause::Raised(message) => message.clone(),
            Cause::Wanted { what, found } => format!("wanted {what}, and got {found}"),
        }
    }

    pub(super) fn from_cause(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
