//! `ctx`: the time, the input, and a game's options.

use super::table::bindings;
use crate::convert::{Name, Words, values};
use crate::vm::{Call, Fault, Outcome, Take, Value, kind};
use glyphic::math::Vec2;
use glyphic::{
    Action, Context, Device, EngineKey, Input, Key, Options, Point, Shortcut, Size, Stick,
};

/// Each call copies all the options so far, which must stay small.
const MOST_OPTIONS: u32 = 256;

/// The `ctx` or the `Rng` that a binding returns, named for the reference.
pub(super) type SameContext<'a> = Value<'a>;
pub(super) type SharedRng<'a> = Value<'a>;

/// [`Options`], and the parts of them that the command must know.
#[derive(Clone)]
pub(crate) struct Wishes {
    pub(crate) options: Options,
    pub(crate) title: String,
    pub(crate) id: Option<String>,
    pub(crate) arguments: Vec<String>,
    pub(crate) is_room: bool,
    count: u32,
}

kind!(Context, c"Context");
values! {
    Wishes, c"Options", |wishes| wishes.count as usize * 1024;
    Shortcut, c"Shortcut";
}

impl<'a> Take<'a> for &'a mut Context {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow_mut(call.next())
    }
}

impl<'a> Take<'a> for &'a Context {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow(call.next())
    }
}

impl<'a> Take<'a> for &'a Input {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.take().map(Context::input)
    }
}

impl Wishes {
    pub(crate) fn new(title: String) -> Self {
        let options = Options::new(&title);
        Self { options, title, id: None, arguments: Vec::new(), is_room: false, count: 0 }
    }

    fn with(self, change: impl FnOnce(Options) -> Options) -> Outcome<Self> {
        if self.count >= MOST_OPTIONS {
            return Err(Fault::new(format_args!("a game has at most {MOST_OPTIONS} options")));
        }
        Ok(Self { options: change(self.options), count: self.count + 1, ..self })
    }

    fn with_argument(mut self, name: &str, add: impl FnOnce(Options) -> Options) -> Outcome<Self> {
        let name = name.trim_start_matches('-');
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        if name.is_empty() || !name.chars().all(is_plain) {
            return Err(Fault::new("an argument's name is letters, digits and dashes"));
        }
        self.arguments.push(name.into());
        self.with(add)
    }
}

/// Words that the command line's help shows, and a window's title, must hold no escape codes.
fn printable(words: Name) -> String {
    words.0.replace(char::is_control, "?")
}

bindings! {
    CONTEXT: Context => c"Context";

    /// The input, which is `ctx` itself: `ctx:held("up")` is `ctx:input():held("up")`.
    fn input(this: SameContext) -> SameContext { this }
    /// The sound, which is `ctx` itself.
    fn audio(this: SameContext) -> SameContext { this }
    [quick] fn tick(this: &Context, call: &Call) -> u64 { call.surroundings().moment(this).0 }
    [quick] fn time(this: &Context, call: &Call) -> f64 {
        call.surroundings().moment(this).0 as f64 / f64::from(glyphic::TICKS_PER_SECOND)
    }
    [quick] fn size(this: &Context, call: &Call) -> Size { call.surroundings().moment(this).1 }
    fn cell_aspect(this: &Context) -> f32;
    fn player(this: &Context) -> u32;
    fn player_name(this: &Context) -> &str;
    fn seed(this: &Context) -> u64;
    /// Random numbers from the seed. `math.random` takes from the same stream.
    fn rng(this: &Context, call: &Call) -> SharedRng { call.anchored("rng") }
    /// The value of one of the game's own flags. A switch that was given has `""`.
    fn arg(this: &Context, name: &str) -> Option<&str>;
    fn args(this: &Context, name: &str) -> Vec<&str> { this.args(name).collect() }
    fn quit(this: &mut Context, call: &Call) {
        if !call.surroundings().is_rehearsing.get() {
            this.quit();
        }
    }
    fn print_on_exit(this: &mut Context, text: Words);
    fn set_pointer_lock(this: &mut Context, locked: bool);
    fn ask_for_text(this: &mut Context, caret: Point);
}

bindings! {
    INPUT: Input => c"Context";

    [quick] fn pressed(this: &Input, action: Action) -> bool;
    [quick] fn held(this: &Input, action: Action) -> bool;
    [quick] fn released(this: &Input, action: Action) -> bool;
    [quick] fn repeated(this: &Input, action: Action) -> bool;
    fn pressed_letter(this: &Input, letter: Key) -> bool;
    fn pressed_keys(this: &Input) -> Vec<Key> { this.pressed_keys().collect() }
    fn strength(this: &Input, action: Action) -> f32;
    fn axis(this: &Input, negative: Action, positive: Action) -> f32;
    fn direction(this: &Input) -> Vec2;
    fn step(this: &Input) -> Option<Point>;
    fn stick(this: &Input, stick: Stick) -> Vec2;
    fn text(this: &Input) -> &str;
    fn pointer(this: &Input) -> Option<Point>;
    fn motion(this: &Input) -> Vec2;
    fn drag(this: &Input) -> Vec2;
    fn wheel(this: &Input) -> i32;
    fn lost_focus(this: &Input) -> bool;
    fn device(this: &Input) -> Device;
}

bindings! {
    ACTION: Action => c"Action";

    const UP: Action = Action::UP;
    const DOWN: Action = Action::DOWN;
    const LEFT: Action = Action::LEFT;
    const RIGHT: Action = Action::RIGHT;
    const CONFIRM: Action = Action::CONFIRM;
    const CANCEL: Action = Action::CANCEL;

    fn new(keys: Action) -> Action { keys }
    fn with(this: Action, key: Key) -> Action;
    fn without(this: Action, key: Key) -> Action;
    /// Its keys.
    fn keys(this: Action) -> Vec<Key> { this.keys().collect() }
}

bindings! {
    KEY: Key => c"Key";

    fn from_name(name: &str) -> Option<Key>;
    fn from_char(typed: char) -> Option<Key>;
    fn device(key: Key) -> Device;
}

bindings! {
    OPTIONS: Options => c"Options";

    /// A game called `title`. Put it in the global `options`, at the top level of the main script.
    fn new(title: Name) -> Wishes { Wishes::new(printable(title)) }
    fn with_size(this: Wishes, size: Size) -> Wishes {
        glyphic::limits::check(size)?;
        this.with(|options| options.with_size(size))?
    }
    /// Makes the game a room for up to `most` players, from 1 to 64. The script's `joined`,
    /// `update_player` and `left` then get each player's own `ctx`.
    fn with_players(this: Wishes, most: u32) -> Wishes {
        Wishes { is_room: true, ..this.with(|options| options.with_players(most))? }
    }
    fn with_touch_stick(this: Wishes) -> Wishes { this.with(Options::with_touch_stick)? }
    fn with_touch_button(this: Wishes, label: Name, key: Key) -> Wishes {
        this.with(|options| options.with_touch_button(label.0, key))?
    }
    fn with_flag(this: Wishes, name: Name, value: Name, help: Name) -> Wishes {
        this.with_argument(&name.0, |options| {
            options.with_flag(&name.0, &printable(value), &printable(help))
        })?
    }
    /// Takes `--name` with no value. If it is given, `ctx:arg(name)` is `""`.
    fn with_switch(this: Wishes, name: Name, help: Name) -> Wishes {
        this.with_argument(&name.0, |options| options.with_switch(&name.0, &printable(help)))?
    }
    fn with_positional(this: Wishes, name: Name, help: Name) -> Wishes {
        this.with_argument(&name.0, |options| options.with_positional(&name.0, &printable(help)))?
    }
    /// Moves one of the engine's keys to a key or a `Shortcut`, or frees it with `nil`.
    fn with_shortcut(this: Wishes, what: EngineKey, shortcut: Value, call: &Call) -> Wishes {
        let shortcut = if shortcut.holds::<Shortcut>() {
            call.read(shortcut)?
        } else {
            call.read::<Option<Key>>(shortcut)?.map_or(Shortcut::NONE, Shortcut::from)
        };
        if shortcut == Shortcut::ctrl(Key::C) || shortcut == Key::C.into() {
            return Err(Fault::new("Ctrl+C is kept for quitting"));
        }
        this.with(|options| options.with_shortcut(what, shortcut))?
    }
    fn with_id(this: Wishes, id: Name) -> Wishes { Wishes { id: Some(id.0), ..this } }
}

#[cfg(feature = "everything")]
bindings! {
    OPTIONS_WITH_FONTS: Options => c"Options";

    fn with_adaptive_resolution(this: Wishes) -> Wishes {
        this.with(Options::with_adaptive_resolution)?
    }
}

bindings! {
    SHORTCUT: Shortcut => c"Shortcut";

    fn ctrl(key: Key) -> Shortcut;
    fn alt(key: Key) -> Shortcut;
}
