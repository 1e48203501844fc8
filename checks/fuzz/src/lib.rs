//! What every target asks of a parser.

use std::fmt::Display;

/// What was read, if anything. A refusal must be a short line that is safe to show in a terminal.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| {
        let fits = (1..400).contains(&message.chars().count());
        assert!(fits && !message.contains(char::is_control), "{message:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}
