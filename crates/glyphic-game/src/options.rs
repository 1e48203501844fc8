//! How a game wants to be shown.

use crate::room::{self, Seating};
use crate::shortcut::Shortcuts;
use crate::{EngineKey, Shortcut};
use glyphic_core::{Font, Key, Size};

const MOST_PLAYERS: u32 = 64;

/// A game's title and wishes. Calls that take options also take a title alone.
///
/// ```
/// # use glyphic_core::Key;
/// # use glyphic_game::Options;
/// let options = Options::new("Lander")
///     .with_size((80, 25))
///     .with_touch_button("Thrust", Key::Space)
///     .with_flag("gravity", "N", "How hard the moon pulls");
/// ```
#[derive(Clone, Debug)]
pub struct Options(Settings);

/// [`Options`], as a host reads them.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// For the window and the page.
    pub title: String,
    /// The name that saves are kept under.
    pub id: String,
    /// A fixed grid, else one that fills the screen.
    pub size: Option<Size>,
    /// The fonts for adaptive resolution. As a pointer, they are linked only if a game opts in.
    pub ladder: Option<fn() -> Vec<Font>>,
    /// Whether touch screens show a stick.
    pub touch_stick: bool,
    /// The buttons that touch screens show.
    pub touch_buttons: Vec<(String, Key)>,
    /// The game's own arguments.
    pub arguments: Vec<Argument>,
    /// How many players share one game.
    pub most_players: usize,
    pub(crate) new_room: Option<fn(usize) -> Box<dyn Seating>>,
    pub(crate) shortcuts: Shortcuts,
}

/// One of a game's own arguments.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Its name, without dashes.
    pub name: String,
    /// What `--help` calls its value. A switch has none.
    pub value: Option<String>,
    /// What `--help` says of it.
    pub help: String,
    /// Whether it is given without its name, any number of times.
    pub positional: bool,
}

/// Opens options for a host.
pub fn settings(options: Options) -> Settings {
    options.0
}

impl Options {
    /// A game called `title`, on a grid that fills the screen.
    pub fn new(title: impl Into<String>) -> Self {
        let title = title.into();
        Self(Settings { id: title.clone(), title, most_players: 1, ..Settings::default() })
    }

    /// Fixes the grid's size. It is centred, and scaled up where there are pixels.
    #[must_use]
    pub fn with_size(mut self, size: impl Into<Size>) -> Self {
        self.0.size = Some(size.into());
        self
    }

    /// Makes the game a room for up to `most` players, from 1 to 64. A server fills each room before
    /// it opens another, and any other host seats one player. See
    /// [`Game::update_player`](crate::Game::update_player).
    #[must_use]
    pub fn with_players(mut self, most: u32) -> Self {
        self.0.most_players = most.clamp(1, MOST_PLAYERS) as usize;
        self.0.new_room = Some(room::new);
        self
    }

    /// Lets a window or page use larger cells, and so fewer, while frames run long.
    #[must_use]
    pub fn with_adaptive_resolution(mut self) -> Self {
        self.0.ladder = Some(|| Font::basic_ladder().collect());
        self
    }

    /// Shows a stick on touch screens. It acts as a gamepad's left stick.
    #[must_use]
    pub fn with_touch_stick(mut self) -> Self {
        self.0.touch_stick = true;
        self
    }

    /// Shows a button on touch screens that acts as `key`. The first is at the right edge.
    #[must_use]
    pub fn with_touch_button(mut self, label: impl Into<String>, key: Key) -> Self {
        self.0.touch_buttons.push((label.into(), key));
        self
    }

    /// Takes `--name VALUE`, or `#name=VALUE` in a page's address. Read it with
    /// [`Context::arg`](crate::Context::arg).
    #[must_use]
    pub fn with_flag(self, name: &str, value: &str, help: &str) -> Self {
        self.with_argument(name, Some(value), help, false)
    }

    /// Takes `--name` with no value. If it is given, [`Context::arg`](crate::Context::arg) is
    /// `Some("")`.
    #[must_use]
    pub fn with_switch(self, name: &str, help: &str) -> Self {
        self.with_argument(name, None, help, false)
    }

    /// Takes any number of arguments that have no flag, such as files. Read them with
    /// [`Context::args`](crate::Context::args). A game has at most one such list.
    #[must_use]
    pub fn with_positional(mut self, name: &str, help: &str) -> Self {
        self.0.arguments.retain(|argument| !argument.positional);
        self.with_argument(name, Some(&name.to_ascii_uppercase()), help, true)
    }

    /// Moves one of the engine's keys, or frees it with [`Shortcut::NONE`].
    #[must_use]
    pub fn with_shortcut(mut self, what: EngineKey, shortcut: impl Into<Shortcut>) -> Self {
        self.0.shortcuts.bind(what, shortcut.into());
        self
    }

    /// Keeps saves under `id` rather than the title, so that the title is free to change.
    #[must_use]
    pub fn with_id(mut self, id: impl Into<String>) -> Self {
        self.0.id = id.into();
        self
    }

    fn with_argument(
        mut self,
        name: &str,
        value: Option<&str>,
        help: &str,
        positional: bool,
    ) -> Self {
        let (name, value) = (name.trim_start_matches('-').to_owned(), value.map(String::from));
        self.0.arguments.retain(|argument| argument.name != name);
        self.0.arguments.push(Argument { name, value, help: help.into(), positional });
        self
    }
}

impl From<&str> for Options {
    fn from(title: &str) -> Self {
        Self::new(title)
    }
}

impl From<String> for Options {
    fn from(title: String) -> Self {
        Self::new(title)
    }
}
