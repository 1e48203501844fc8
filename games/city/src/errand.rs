//! The errand: who wants what, and what they say.

use crate::life::Kind;
use crate::look::Hour;
use glyphic::math::Vec2;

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

/// One visit of the errand.
pub(crate) struct Stage {
    /// An index into [`HOSTS`].
    pub(crate) host: usize,
    pub(crate) task: &'static str,
    pub(crate) lines: &'static [&'static str],
    /// The time that it is after the visit.
    pub(crate) then: Hour,
}

pub(crate) static STAGES: [Stage; 5] = [
    Stage {
        host: 0,
        task: "Talk to Doña Rosa",
        lines: &[
            "¡Buenas tardes! The fiesta is tonight, and Luz has broken a string. No guitar, no dancing.",
            "Don Tito sells them. Take the cobbled road behind you, and look for GUITARRAS.",
        ],
        then: Hour::AFTERNOON,
    },
    Stage {
        host: 1,
        task: "Get a string at GUITARRAS",
        lines: &[
            "Again? That girl plays as if the guitar owed her money.",
            "Here, my best. Run it over to the PEÑA before the light goes.",
        ],
        then: Hour(1.5),
    },
    Stage {
        host: 2,
        task: "Take the string to PEÑA LUZ",
        lines: &[
            "¡Mi héroe! A turn, another turn... there. She sings.",
            "Now wake Don Beto at COHETES. Last year he lit the fireworks at breakfast.",
        ],
        then: Hour(2.1),
    },
    Stage {
        host: 3,
        task: "Wake Don Beto at COHETES",
        lines: &[
            "Asleep? I was inspecting my eyelids for sparks.",
            "Tell Doña Rosa to ring the bell, and then look up.",
        ],
        then: Hour::NIGHT,
    },
    Stage {
        host: 0,
        task: "Go back to Doña Rosa",
        lines: &[
            "A guitar, a sky full of powder, and you in time for both. ¡Que empiece la fiesta!",
        ],
        then: Hour::NIGHT,
    },
];

pub(crate) const SMALL_TALK: [&str; 6] = [
    "¡Hola! Are you coming to the fiesta?",
    "The cathedral clock has said three since my wedding.",
    "Cross at the stripes. The drivers are polite, but only just.",
    "Those pigeons have never paid for a crumb.",
    "When the jacarandas flower, even the bus is on time.",
    "Lost? The arrow up there knows the way better than I do.",
];

/// What someone is saying.
pub(crate) struct Speech {
    /// Where the speaker stands.
    pub(crate) from: Vec2,
    pub(crate) hint: &'static str,
    /// The line being said, and those to come.
    pub(crate) lines: &'static [&'static str],
    /// How many of the line's characters have been said.
    pub(crate) said: usize,
    /// The voice, in hertz.
    pub(crate) pitch: f32,
    /// Whether hearing it out completes a stage.
    pub(crate) advances: bool,
}

impl Speech {
    /// The part of the line that has been said.
    pub(crate) fn so_far(&self) -> &'static str {
        let line = self.lines[0];
        line.char_indices().nth(self.said).map_or(line, |(end, _)| &line[..end])
    }
}
