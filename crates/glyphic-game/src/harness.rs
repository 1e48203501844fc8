//! Runs a game in a test.

use crate::drafts::{Drafts, MemoryDrafts};
use crate::options::settings;
use crate::outside::{Memory, Outside, Saves, SavesByName};
use crate::replay::Event;
use crate::runner::{Launch, Runner};
use crate::start::Start;
use crate::{Context, FileError, Game, Options, Replay, Result};
use glyphic_core::{InputEvent, Key, Point, Screen, Size};
use glyphic_synth::Mixer;

const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_A_TICK: usize = 2 * (SAMPLE_RATE / crate::TICKS_PER_SECOND) as usize;

/// A game on the engine's own loop, with no screen, no waiting and no disk.
///
/// Unless a replay says otherwise, the seed is 0 and the grid is 80x24. Files and saves live in
/// memory.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_game::*;
/// struct Counter(u32);
///
/// impl Game for Counter {
///     fn update(&mut self, ctx: &mut Context) {
///         self.0 += u32::from(ctx.input().pressed(Key::Space));
///     }
///     fn draw(&self, frame: &mut Frame) {
///         frame.print((0, 0), format_args!("count {}", self.0), Color::WHITE);
///     }
/// }
///
/// let mut game = Harness::new("Counter", |_| Ok(Counter(0)))?;
/// game.tap(Key::Space).tap(Key::Space);
/// assert!(game.text().starts_with("count 2"));
/// # Ok::<(), Error>(())
/// ```
pub struct Harness<G> {
    runner: Runner<G>,
    options: Options,
    disk: Disk,
    mixer: Mixer,
}

impl<G: Game> Harness<G> {
    /// Sets a game up, with the same arguments as `glyphic::run`.
    pub fn new(
        options: impl Into<Options>,
        setup: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        Self::launch(options.into(), Launch::default(), setup)
    }

    /// Sets a game up as a replay's header says, and plays the replay to its end. A header alone
    /// is the way to choose a seed, a size or the game's arguments.
    pub fn from_replay(
        options: impl Into<Options>,
        setup: impl FnOnce(&mut Context) -> Result<G>,
        replay: &Replay,
    ) -> Result<Self> {
        let mut harness = Self::paused(options, setup, replay)?;
        harness.run(replay.ticks());
        Ok(harness)
    }

    /// As [`from_replay`](Self::from_replay), but stops before the first tick, so that
    /// [`run`](Self::run) can step through the replay. Until that ends, other input is ignored.
    pub fn paused(
        options: impl Into<Options>,
        setup: impl FnOnce(&mut Context) -> Result<G>,
        replay: &Replay,
    ) -> Result<Self> {
        let launch = Launch { replay: Some(replay.clone()), ..Launch::default() };
        Self::launch(options.into(), launch, setup)
    }

    /// Kills the game with no warning, and starts it again with the same seed, size and arguments.
    /// Its files, saves and unsaved work are as it left them.
    pub fn restart(&mut self, setup: impl FnOnce(&mut Context) -> Result<G>) -> Result<&mut Self> {
        let Start { seed, size, args, .. } = self.context().state.clone();
        let launch = Launch { seed: Some(seed), args, ..Launch::default() };
        self.disk.drafts.orphan_all();
        let host = Start { size, ..Start::default() };
        self.runner = self.disk.start(self.options.clone(), launch, host, setup)?;
        Ok(self)
    }

    fn launch(
        options: Options,
        launch: Launch,
        setup: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Self> {
        let disk = Disk::default();
        let runner = disk.start(options.clone(), launch, Start::default(), setup)?;
        Ok(Self { runner, options, disk, mixer: Mixer::new(SAMPLE_RATE) })
    }

    /// Brings another player into a [room](Options::with_players), over one tick, and
    /// [selects](Self::select) them. Players count from 1, and saves go by their names.
    ///
    /// # Panics
    ///
    /// If the game has no place for them.
    #[track_caller]
    pub fn join(&mut self, name: &str) -> &mut Self {
        let player = self.runner.join(Start { name: name.into(), ..Start::default() });
        self.select(player.expect("a room with a free place")).run(1)
    }

    /// Has the selected player leave the room, over one tick.
    pub fn leave(&mut self) -> &mut Self {
        self.runner.send(Event::Interrupt);
        self.run(1)
    }

    /// Turns to one of a room's players. All input, screens, sound and saves are then theirs.
    ///
    /// # Panics
    ///
    /// If there has been no such player.
    #[track_caller]
    pub fn select(&mut self, player: u32) -> &mut Self {
        assert!(self.runner.select(player), "there is no player {player}");
        self
    }

    /// Runs some ticks.
    pub fn run(&mut self, ticks: u64) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick();
            for command in self.runner.sound_commands() {
                self.mixer.apply(command);
            }
        }
        self
    }

    /// Runs some ticks and gives their sound: left and right in turn, at 48 kHz. Effects started
    /// since the last call are heard from the start.
    pub fn listen(&mut self, ticks: u64) -> Vec<f32> {
        let mut samples = vec![0.0; SAMPLES_A_TICK * ticks as usize];
        for tick in samples.chunks_mut(SAMPLES_A_TICK) {
            self.run(1).mixer.render(tick);
        }
        samples
    }

    /// Plays a replay's events from the current tick to their end. Its header is ignored.
    pub fn play(&mut self, replay: &Replay) -> &mut Self {
        let ctx = self.runner.parts().1;
        ctx.tape.play(replay.clone(), ctx.tick);
        self.run(replay.ticks())
    }

    /// Queues any input for the next tick.
    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.runner.send(event);
        self
    }

    /// Queues a key going down.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(InputEvent::Down(key))
    }

    /// Queues a key coming up.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(InputEvent::Up(key))
    }

    /// Queues the pointer moving to a cell.
    pub fn point(&mut self, at: impl Into<Point>) -> &mut Self {
        self.send(InputEvent::Move(at.into()))
    }

    /// Queues a new size for the grid.
    pub fn resize(&mut self, size: impl Into<Size>) -> &mut Self {
        self.runner.send(Event::Resize(size.into()));
        self
    }

    /// Holds a key for some ticks, and runs one more in which it comes up.
    pub fn hold(&mut self, key: Key, ticks: u64) -> &mut Self {
        self.press(key).run(ticks).release(key).run(1)
    }

    /// Presses and releases a key, over two ticks.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key, 1)
    }

    /// Clicks a cell, over two ticks.
    pub fn click(&mut self, at: impl Into<Point>) -> &mut Self {
        self.point(at).tap(Key::MouseLeft)
    }

    /// Clicks the last place where some words show: a button, a hint or a menu's item.
    ///
    /// # Panics
    ///
    /// If they don't show. The message holds the screen.
    #[track_caller]
    pub fn click_on(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        let Some(start) = text.rfind(words) else { panic!("no {words:?} in\n{text}") };
        let before = &text[..start];
        let column = glyphic_core::text_width(before.rsplit('\n').next().unwrap_or_default());
        self.click((column, before.matches('\n').count() as i32))
    }

    /// Types text, in one tick.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for typed in text.chars() {
            self.runner.send(InputEvent::Text(typed));
        }
        self.run(1)
    }

    /// Ends the game as a hang-up would. See [`Game::interrupted`].
    pub fn interrupt(&mut self) -> &mut Self {
        self.runner.interrupt();
        self
    }

    /// Puts a file where the game can read it, and queues it as
    /// [offered](Context::offered_file).
    pub fn offer_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.disk.files.set(name, bytes.as_ref());
        self.runner.send(Event::Offer(name.into()));
        self
    }

    /// Draws a frame.
    pub fn draw(&mut self) -> &Screen {
        self.runner.draw()
    }

    /// Draws a frame and gives its glyphs, a line for each row.
    pub fn text(&mut self) -> String {
        self.draw().grid().to_string()
    }

    /// The game.
    pub fn game(&self) -> &G {
        self.runner.game()
    }

    /// The game, to set a scene for a test.
    pub fn game_mut(&mut self) -> &mut G {
        self.runner.parts().0
    }

    /// The game's context, to read the tick or a saved value.
    pub fn context(&mut self) -> &mut Context {
        self.runner.parts().1
    }

    /// A file that the game saved.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.disk.files.get(name).ok()
    }

    /// What the game wants [printed](Context::print_on_exit) when it ends.
    pub fn printed(&self) -> &str {
        self.runner.last_words()
    }

    /// Where the caret is, if the last tick [asked for text](Context::ask_for_text).
    pub fn caret(&self) -> Option<Point> {
        self.runner.caret()
    }

    /// Whether the game has ended, or in a room, whether the selected player has left.
    pub fn has_quit(&self) -> bool {
        self.runner.is_finished()
    }
}

#[derive(Clone, Default)]
struct Disk {
    files: Memory,
    saves: SavesByName,
    drafts: MemoryDrafts,
}

impl Disk {
    fn start<G: Game>(
        &self,
        options: Options,
        launch: Launch,
        host: Start,
        setup: impl FnOnce(&mut Context) -> Result<G>,
    ) -> Result<Runner<G>> {
        let launch = Launch { in_memory: true, ..launch };
        Runner::new(&settings(options), launch, host, Box::new(self.clone()), setup)
    }
}

impl Outside for Disk {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.files.set(name, bytes);
        Ok(())
    }

    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.saves.chosen
    }

    fn turn_to(&mut self, _player: u32, name: &str) {
        self.saves.choose(name);
    }

    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        Some(&mut self.drafts)
    }
}
