//! Plays games at random, at any size, and counts their memory.

mod player;

use glyphic::prelude::*;
use glyphic::{EngineKey, Replay, Result, Shortcut};
use player::{LARGEST, Player};
use std::fmt;

/// Memory is counted after each of this many stretches of a run.
const STRETCHES: usize = 20;

/// Soaks one game, for a seed and a number of ticks.
pub type Soak = fn(u64, u64) -> Report;

macro_rules! subject {
    ($name:literal, $options:path, $new:path) => {
        ($name, |seed, ticks| soak($options(), $new, seed, ticks))
    };
}

/// All that is bundled, by name.
pub const SUBJECTS: &[(&str, Soak)] = &[
    subject!("city", glyphic_city::options, glyphic_city::City::new),
    subject!("forge", glyphic_forge::options, glyphic_forge::Forge::new),
    subject!("paint", glyphic_paint::options, glyphic_paint::Paint::new),
    subject!("flatland", glyphic_flatland::options, glyphic_flatland::Flatland::new),
    subject!("rails", glyphic_rails::options, glyphic_rails::Rails::new),
    subject!("snake", glyphic_snake::options, glyphic_snake::Snake::new),
    subject!("demo", glyphic_demo::options, glyphic_demo::Demo::new),
];

/// How a run went.
#[derive(Debug, Default)]
pub struct Report {
    frames: u64,
    restarts: u64,
    /// The ticks of the longest game between restarts.
    longest: u64,
    /// The most bytes in use in the first half of the run, and in the second.
    peaks: [i64; 2],
}

impl Report {
    /// Whether the second half needed no more memory than the first. The allowance is for what a
    /// player has made, and for a buffer that doubles late.
    pub fn is_flat(&self) -> bool {
        self.peaks[1] - self.peaks[0] <= 256 * 1024
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self { frames, restarts, longest, .. }, [early, late]) =
            (self, self.peaks.map(|bytes| bytes / 1024));
        write!(f, "{early} KiB, then {late} KiB; {frames} frames; ")?;
        write!(f, "{restarts} restarts, and {longest} ticks without one")
    }
}

/// Plays a game at random, and starts it again whenever it ends.
pub fn soak<G: Game>(
    options: Options,
    new: fn(&mut Context) -> Result<G>,
    seed: u64,
    ticks: u64,
) -> Report {
    // Quitting is on a key that is seldom pressed, as the player gives up any key that quits.
    let options = options.with_shortcut(EngineKey::Quit, Shortcut::from(Key::F12));
    let mut rng = Rng::new(seed);
    let mut player = Player::new(rng.fork());
    let (mut report, mut running, mut in_use) = (Report::default(), None, 0);
    for stretch in 0..STRETCHES {
        let counted = allocation_counter::measure(|| {
            for _ in 0..ticks.div_ceil(STRETCHES as u64) {
                let game =
                    running.get_or_insert_with(|| start(&options, new, rng.bits(), player.size()));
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
            let game = running.get_or_insert_with(|| start(&options, new, rng.bits(), LARGEST));
            game.resize(LARGEST).run(1).draw();
            game.resize(player.size());
        });
        in_use += counted.bytes_current;
        let peak = &mut report.peaks[stretch * 2 / STRETCHES];
        *peak = in_use.max(*peak);
    }
    report
}

fn start<G: Game>(
    options: &Options,
    new: fn(&mut Context) -> Result<G>,
    seed: u32,
    size: Size,
) -> Harness<G> {
    let header = format!("glyphic-replay 1\nseed {seed}\nsize {size}");
    let header = Replay::parse(&header).expect("the replay is well formed");
    let mut game = Harness::paused(options.clone(), new, &header).expect("the game starts");
    game.draw();
    game
}
