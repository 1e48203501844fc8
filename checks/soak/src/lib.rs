//! Plays games at random, at any size, and counts their memory.

mod player;

use glyphic::prelude::*;
use glyphic::{EngineKey, Replay, Result, Shortcut};
use glyphic_flatland::{Editor, editor_options};
use player::{LARGEST, Player};
use std::fmt;

/// Memory is counted after each of this many stretches of a run.
const STRETCHES: usize = 20;

/// Growth that means nothing, such as a level that is larger than the last.
const SLACK_BYTES: i64 = 256 * 1024;

/// Something to soak.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// Its name on the command line.
    pub name: &'static str,
    /// Soaks it, for a seed and a number of ticks.
    pub soak: fn(u64, u64) -> Report,
    /// An editor can undo every change, so it has to grow: by this much in a tick, on average.
    pub history_bytes: i64,
}

macro_rules! game {
    ($name:literal, $options:path, $new:path $(, $arguments:literal)?) => {
        Subject {
            name: $name,
            soak: |seed, ticks| soak($options(), $new, concat!($($arguments)?), seed, ticks),
            history_bytes: 0,
        }
    };
}

/// All that is bundled.
pub const SUBJECTS: &[Subject] = &[
    game!("city", glyphic_city::options, glyphic_city::City::new),
    game!("crypt", glyphic_crypt::options, glyphic_crypt::Crypt::new),
    game!("hop", glyphic_hop::options, glyphic_hop::Hop::new),
    game!("cycles", glyphic_cycles::options, glyphic_cycles::Cycles::new),
    game!("forge", glyphic_forge::options, glyphic_forge::Forge::new),
    game!("flatland", glyphic_flatland::options, glyphic_flatland::Flatland::new),
    game!("rails", glyphic_rails::options, glyphic_rails::Rails::new),
    game!("snake", glyphic_snake::options, glyphic_snake::Snake::new),
    game!("demo", glyphic_demo::options, glyphic_demo::Demo::new),
    // One fill or flip can change a whole screen of cells.
    game!("paint", glyphic_paint::options, glyphic_paint::Paint::new).with_history(512),
    game!("editor", editor_options, Editor::new, "arg level a.level").with_history(32),
];

impl Subject {
    const fn with_history(self, history_bytes: i64) -> Self {
        Self { history_bytes, ..self }
    }

    /// Whether a run shows no leak. A leak grows between each count and the next, where a buffer
    /// that is first needed late makes one step.
    pub fn passes(&self, report: &Report) -> bool {
        let history = self.history_bytes * report.ticks as i64;
        let [quarter, half, whole] = report.peaks;
        half - quarter <= SLACK_BYTES + history / 4 || whole - half <= SLACK_BYTES + history / 2
    }
}

/// How a run went.
#[derive(Debug, Default)]
pub struct Report {
    ticks: u64,
    frames: u64,
    restarts: u64,
    /// The ticks of the longest game between restarts.
    longest: u64,
    /// The most bytes in use in the first quarter of the run, its first half, and all of it.
    peaks: [i64; 3],
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self { frames, restarts, longest, .. }, [quarter, half, whole]) =
            (self, self.peaks.map(|bytes| bytes / 1024));
        write!(f, "{quarter}, {half} and {whole} KiB; {frames} frames; ")?;
        write!(f, "{restarts} restarts, and {longest} ticks without one")
    }
}

/// Plays a game at random, and starts it again whenever it ends. `arguments` are lines of a
/// replay's header.
pub fn soak<G: Game>(
    options: Options,
    new: fn(&mut Context) -> Result<G>,
    arguments: &str,
    seed: u64,
    ticks: u64,
) -> Report {
    // Quitting is on a key that is seldom pressed, as the player gives up any key that quits.
    let options = options.with_shortcut(EngineKey::Quit, Shortcut::from(Key::F12));
    let mut rng = Rng::new(seed);
    let mut player = Player::new(rng.fork());
    let (mut report, mut running, mut in_use) = (Report { ticks, ..Report::default() }, None, 0);
    for stretch in 0..STRETCHES {
        let counted = allocation_counter::measure(|| {
            for _ in 0..ticks.div_ceil(STRETCHES as u64) {
                let game = running.get_or_insert_with(|| {
                    start(&options, new, arguments, rng.bits(), player.size())
                });
                if player.play(game) || rng.chance(0.06) {
                    game.draw();
                    report.frames += 1;
                }
                if rng.chance(0.002) {
                    assert!(game.listen(1).iter().all(|sample| sample.abs() <= 1.0));
                }
                report.longest = report.longest.max(game.context().tick());
                if game.has_quit() {
                    player.learn();
                    (running, report.restarts) = (None, report.restarts + 1);
                }
            }
            // Buffers follow the screen's size, so every count is taken at the same one.
            let game =
                running.get_or_insert_with(|| start(&options, new, arguments, rng.bits(), LARGEST));
            game.resize(LARGEST).run(1).draw();
            game.resize(player.size());
        });
        in_use += counted.bytes_current;
        for peak in &mut report.peaks[(stretch * 4 / STRETCHES).min(2)..] {
            *peak = in_use.max(*peak);
        }
    }
    report
}

fn start<G: Game>(
    options: &Options,
    new: fn(&mut Context) -> Result<G>,
    arguments: &str,
    seed: u32,
    size: Size,
) -> Harness<G> {
    let header = format!("glyphic-replay 1\nseed {seed}\nsize {size}\n{arguments}");
    let header = Replay::parse(&header).expect("the replay is well formed");
    let mut game = Harness::paused(options.clone(), new, &header).expect("the game starts");
    game.draw();
    game
}
