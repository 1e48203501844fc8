//! The lands: their levels, colours and songs.
//!
//! | In a level | Is |
//! |---|---|
//! | `#` `=` `%` | Ground; a branch to jump up through; a cracked stone |
//! | `~` `^` `M` | Water; thorns; a springy mushroom |
//! | `o`, then `-` or `\|` | A log, and its way |
//! | `@` `L` `G` `*` | The frog; a lantern; the gate; a firefly |
//! | `b` `h` `w` `p` | A beetle; a hedgehog; a wasp; a pike |

use glyphic::prelude::*;

pub(crate) struct Land {
    pub(crate) name: &'static str,
    pub(crate) advice: &'static str,
    pub(crate) level: &'static str,
    song: &'static str,
    /// From the horizon up.
    pub(crate) sky: [Color; 3],
    /// The sun or the moon: its colour, and its height as a share of the sky's.
    pub(crate) disc: Option<(Color, f32)>,
    pub(crate) skyline: Skyline,
    /// The nearest hills. Those behind them fade into the sky.
    pub(crate) hills: Color,
    pub(crate) grass: Color,
    pub(crate) soil: Color,
    pub(crate) water: Color,
    /// What drifts in the air, and how many cells it goes in a second.
    pub(crate) motes: (char, Color, Vec2),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Skyline {
    Hills,
    Pines,
    Cave,
    Peaks,
}

impl Land {
    pub(crate) fn play_song(&self, ctx: &mut Context) {
        ctx.audio().play_song(&Song::parse(self.song).expect("the songs are well formed"));
    }
}

const MARSH: Land = Land {
    name: "Sunset Marsh",
    advice: "Land on beetles. Keep out of the pike's water.",
    level: include_str!("marsh.txt"),
    song: include_str!("marsh.song"),
    sky: [Color::hex(0xFFB868), Color::hex(0xD85878), Color::hex(0x383070)],
    disc: Some((Color::hex(0xFFF0B8), 0.42)),
    skyline: Skyline::Hills,
    hills: Color::hex(0x482858),
    grass: Color::hex(0x58A040),
    soil: Color::hex(0x50302C),
    water: Color::hex(0x203868),
    motes: ('·', Color::hex(0xFFE0B0), vec2(-2.0, -0.4)),
};

const WOOD: Land = Land {
    name: "Moonlit Wood",
    advice: "Mushrooms are springy. Hedgehogs are not.",
    level: include_str!("wood.txt"),
    song: include_str!("wood.song"),
    sky: [Color::hex(0x5890B0), Color::hex(0x284878), Color::hex(0x0C1030)],
    disc: Some((Color::hex(0xE8F4FF), 0.72)),
    skyline: Skyline::Pines,
    hills: Color::hex(0x102438),
    grass: Color::hex(0x389878),
    soil: Color::hex(0x383040),
    water: Color::hex(0x102850),
    motes: (',', Color::hex(0x78B888), vec2(-4.0, 1.6)),
};

const CAVES: Land = Land {
    name: "Glimmer Caves",
    advice: "Cracked stones don't hold for long.",
    level: include_str!("caves.txt"),
    song: include_str!("caves.song"),
    sky: [Color::hex(0x287888), Color::hex(0x282860), Color::hex(0x140C28)],
    disc: None,
    skyline: Skyline::Cave,
    hills: Color::hex(0x140E2C),
    grass: Color::hex(0xB070E0),
    soil: Color::hex(0x403060),
    water: Color::hex(0x108890),
    motes: ('∙', Color::hex(0x70F0E0), vec2(0.5, -1.2)),
};

const PEAKS: Land = Land {
    name: "Daybreak Peaks",
    advice: "Home is just over the top.",
    level: include_str!("peaks.txt"),
    song: include_str!("peaks.song"),
    sky: [Color::hex(0xFFC8A8), Color::hex(0x9880C0), Color::hex(0x283878)],
    disc: Some((Color::hex(0xFFF8E0), 0.36)),
    skyline: Skyline::Peaks,
    hills: Color::hex(0x484C88),
    grass: Color::hex(0xE0ECFF),
    soil: Color::hex(0x383858),
    water: Color::hex(0x2860A0),
    motes: ('•', Color::WHITE, vec2(-7.0, 3.0)),
};

pub(crate) static LANDS: [Land; 4] = [MARSH, WOOD, CAVES, PEAKS];

const POND: Land =
    Land { level: include_str!("pond.txt"), song: include_str!("pond.song"), ..MARSH };
pub(crate) static DUSK: Land = POND;
pub(crate) static SUNRISE: Land = Land {
    sky: [Color::hex(0xFFE8A0), Color::hex(0x78B8D8), Color::hex(0x3060B8)],
    hills: Color::hex(0x286868),
    water: Color::hex(0x2070A8),
    ..POND
};
