//! Replays: a seed and all that the game was told, as text. `docs/replays.md` has the format.

mod parse;
mod tape;
mod words;
mod write;

pub use parse::{LAST_TICK, parse_size};
pub(crate) use tape::Tape;

use crate::FileError;
use crate::drafts::Orphan;
use crate::start::Start;
use glyphic_core::math::Vec2;
use glyphic_core::{ColorDepth, InputEvent, Key, Size, text};

const MAGIC: &str = "glyphic-replay";
const VERSION: u32 = 1;

/// Something that a host tells a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key, the pointer or a stick.
    Input(InputEvent),
    /// The grid has a new size.
    Resize(Size),
    /// Cells have a new shape, in pixels.
    Cell(Size),
    /// Another number of colours reaches the player.
    Colors(ColorDepth),
    /// A file was chosen, dropped or changed.
    Offer(String),
    /// A player of this name came into the room.
    Join(String),
    /// The window's close button was pressed.
    Quit,
    /// The game has to end, or the player has left the room.
    Interrupt,
}

impl Event {
    /// Whether only a person who means to play would send it.
    pub(crate) fn is_deliberate(&self) -> bool {
        match self {
            Self::Input(InputEvent::Down(Key::Ctrl | Key::Alt | Key::Shift)) => false,
            Self::Input(InputEvent::Down(_) | InputEvent::Text(_)) | Self::Offer(_) => true,
            _ => false,
        }
    }

    /// The event as it would be read back from a replay, which holds fractions in thousandths
    /// and no huge number.
    pub(crate) fn rounded(self) -> Self {
        let round = |value: Vec2| value.map(|part| from_thousandths(thousandths(part)));
        let limit = |whole: i32| whole.clamp(-MOST_WHOLE, MOST_WHOLE);
        match self {
            Self::Input(InputEvent::Move(to)) => {
                InputEvent::Move((limit(to.x), limit(to.y)).into()).into()
            }
            Self::Input(InputEvent::Wheel(notches)) => InputEvent::Wheel(limit(notches)).into(),
            Self::Input(InputEvent::Motion(by)) => InputEvent::Motion(round(by)).into(),
            Self::Input(InputEvent::Stick(stick, lean)) => {
                InputEvent::Stick(stick, round(lean)).into()
            }
            other => other,
        }
    }
}

impl From<InputEvent> for Event {
    fn from(event: InputEvent) -> Self {
        Self::Input(event)
    }
}

/// The farthest that the pointer or the wheel goes: past any grid, yet so far from the end of an
/// `i32` that a game's sums don't overflow.
const MOST_WHOLE: i32 = 100_000;

/// Within this range, thousandths survive the trip through an `f32`.
const MOST_THOUSANDTHS: i32 = 4_000_000;

fn thousandths(value: f32) -> i32 {
    ((f64::from(value) * 1000.0).round() as i32).clamp(-MOST_THOUSANDTHS, MOST_THOUSANDTHS)
}

fn from_thousandths(thousandths: i32) -> f32 {
    thousandths as f32 / 1000.0
}

/// Something that a game asks of the outside world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    ReadFile,
    SaveFile,
    Load,
    Store,
    Forget,
    /// What unsaved work there is.
    Drafts,
    /// One piece of it.
    Draft,
    /// Whether this run's own is being kept.
    Keep,
}

impl Request {
    const ALL: [Self; 8] = [
        Self::ReadFile,
        Self::SaveFile,
        Self::Load,
        Self::Store,
        Self::Forget,
        Self::Drafts,
        Self::Draft,
        Self::Keep,
    ];

    fn verb(self) -> &'static str {
        ["read", "write", "load", "store", "forget", "drafts", "draft", "keep"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Timed {
    tick: u64,
    player: u32,
    event: Event,
}

/// What the outside world said to a request.
#[derive(Clone, Debug, PartialEq)]
struct Answer {
    tick: u64,
    request: Request,
    name: String,
    result: Result<Vec<u8>, FileError>,
}

/// A recorded or typed run of a game.
///
/// ```
/// let replay = glyphic_game::Replay::parse("glyphic-replay 1\n0 down w\n90 up w")?;
/// assert_eq!(replay.ticks(), 91);
/// # Ok::<(), glyphic_game::ReplayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    seed: Option<u64>,
    size: Option<Size>,
    cell: Option<Size>,
    colors: Option<ColorDepth>,
    hints_from: Option<u64>,
    name: Option<String>,
    args: Vec<(String, String)>,
    events: Vec<Timed>,
    answers: Vec<Answer>,
    ticks: u64,
}

impl Replay {
    /// Reads a replay's text.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, ReplayError> {
        let text = text::decode(file.as_ref())
            .map_err(|error| ReplayError { line: error.line(), cause: error.to_string() })?;
        parse::replay(text)
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The tick from which hint lines and pause menus heed its input. The first release had none,
    /// and its recordings are known by a whole header that doesn't speak of them.
    fn hints_from(&self) -> u64 {
        let is_whole = self.seed.is_some()
            && self.size.is_some()
            && self.cell.is_some()
            && self.colors.is_some();
        self.hints_from.unwrap_or(if is_whole { self.ticks } else { 0 }).min(self.ticks)
    }

    /// Replaces what the replay's header gives.
    pub(crate) fn fill_in(&self, start: &mut Start) {
        start.seed = self.seed.unwrap_or(0);
        start.size = self.size.unwrap_or(start.size);
        start.cell = self.cell.unwrap_or(start.cell);
        start.colors = self.colors.unwrap_or(start.colors);
        if let Some(name) = &self.name {
            start.name.clone_from(name);
        }

        let is_outranked = |name: &str| start.args.iter().any(|arg| arg.0 == name);
        let own: Vec<_> = self.args.iter().filter(|arg| !is_outranked(&arg.0)).cloned().collect();
        start.args.splice(..0, own);
    }
}

/// All that a replay gives a game that may be a file's name.
pub fn names_in(replay: &Replay) -> Vec<String> {
    let mut names: Vec<_> = replay.args.iter().map(|arg| arg.1.clone()).collect();
    for timed in &replay.events {
        if let Event::Offer(name) = &timed.event {
            names.push(name.clone());
        }
    }
    for answer in &replay.answers {
        if let (Request::Drafts, Ok(lines)) = (answer.request, &answer.result) {
            let lines = String::from_utf8_lossy(lines);
            names.extend(lines.lines().filter_map(Orphan::parse).map(|orphan| orphan.file));
        }
    }
    names
}

/// A line of a replay that can't be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReplayError {
    line: usize,
    cause: String,
}

impl ReplayError {
    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}
