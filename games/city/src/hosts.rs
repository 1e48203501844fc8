//! The people whom the errand leads to.

use crate::things::Kind;

/// Someone whom the errand leads to.
pub(crate) struct Host {
    /// "talk to", and their name.
    pub(crate) hint: &'static str,
    /// The sign over their head.
    pub(crate) place: &'static str,
    pub(crate) kind: Kind,
    /// What they say when it is not their turn.
    pub(crate) idle: &'static str,
}

pub(crate) const HOSTS: [Host; 4] = [
    Host {
        hint: "talk to Doña Rosa",
        place: "PLAZA",
        kind: Kind::Person(1),
        idle: "I'll be right here by the fountain, corazón.",
    },
    Host {
        hint: "talk to Don Tito",
        place: "GUITARRAS",
        kind: Kind::Person(2),
        idle: "Six strings, no waiting. Well, a little waiting.",
    },
    Host {
        hint: "talk to Luz",
        place: "PEÑA LUZ",
        kind: Kind::Person(5),
        idle: "Do, re, mi... don't mind me, I'm warming up.",
    },
    Host {
        hint: "talk to Don Beto",
        place: "COHETES",
        kind: Kind::Person(6),
        idle: "No matches near the shop, por favor.",
    },
];

/// The person whom a hint is about.
pub(crate) fn name_in(hint: &str) -> &str {
    hint.trim_start_matches("talk to ")
}
