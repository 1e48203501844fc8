//! The errand: who wants what, and what they say.

use crate::look::Hour;
use glyphic::math::Vec2;

/// One visit of the errand.
pub(crate) struct Stage {
    /// An index into [`HOSTS`](crate::hosts::HOSTS).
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
