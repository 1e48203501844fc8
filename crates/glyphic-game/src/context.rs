//! All that a game can see and ask for.

use crate::outside::{Nowhere, Outside};
use crate::replay::Tape;
use crate::start::{EVERYONE, FIRST_PLAYER, Start};
use crate::{DT, Error};
use glyphic_core::{Device, Font, Glyph, Input, Point, Rng, Size};
use glyphic_synth::{Audio, Sound};
use std::fmt::Display;
use std::mem::swap;

/// What a game has done to the font.
#[derive(Debug, Default)]
pub struct FontChoice {
    /// The game's own font.
    pub font: Option<Font>,
    /// Counts the changes to `font`.
    pub font_version: u64,
    /// Counts the changes to the single glyphs.
    pub glyphs_version: u64,
    glyphs: Vec<(char, Glyph)>,
}

impl FontChoice {
    /// Puts the game's single glyphs into a font.
    pub fn add_glyphs_to(&self, font: &mut Font) {
        for (glyph, picture) in &self.glyphs {
            font.set_glyph(*glyph, picture);
        }
    }
}

type Reload = Box<dyn Fn(Vec<u8>) -> crate::Result>;

/// An asset that is read again when its file changes.
pub(crate) struct Watched {
    pub(crate) path: &'static str,
    pub(crate) reload: Reload,
    /// Why the file as it stands can't be read.
    pub(crate) error: Option<Error>,
}

/// The player's input, the time, random numbers, sound, and the way to the outside world.
///
/// Whatever a game learns here is recorded in a replay, so the same replay always gives the same
/// game.
pub struct Context {
    pub(crate) input: Input,
    pub(crate) tick: u64,
    pub(crate) player: u32,
    pub(crate) is_in_room: bool,
    /// Whether saves go to the values that all players share.
    pub(crate) is_sharing: bool,
    /// Kept up to date as the size, cell and colours change.
    pub(crate) state: Start,
    pub(crate) audio: Audio,
    pub(crate) fonts: FontChoice,
    pub(crate) outside: Box<dyn Outside>,
    pub(crate) tape: Tape,
    pub(crate) offered: Option<String>,
    /// A file to offer in the next tick, on a host with no chooser.
    pub(crate) suggested: Option<String>,
    pub(crate) pointer_locked: bool,
    pub(crate) caret: Option<Point>,
    /// The device as the last tick left it, which is the one that frames show.
    pub(crate) shown_device: Device,
    /// A menu's Quit was chosen, which the game may refuse as it may Ctrl+C.
    pub(crate) asks_to_quit: bool,
    pub(crate) quitting: bool,
    pub(crate) last_words: String,
    /// The keys of the saved values that could not be read.
    pub(crate) unread: Vec<String>,
    pub(crate) drafts_begun: u32,
    pub(crate) assets: Vec<Watched>,
    /// As a pointer, reloading is linked only into a debug build of a game that has assets.
    pub(crate) reload_assets: Option<fn(&mut Self) -> Option<Error>>,
    rng: Rng,
}

impl Context {
    pub(crate) fn new(state: Start, mut outside: Box<dyn Outside>, tape: Tape) -> Self {
        outside.turn_to(FIRST_PLAYER, &state.name);
        Self {
            input: Input::default(),
            tick: 0,
            player: FIRST_PLAYER,
            is_in_room: false,
            is_sharing: false,
            rng: Rng::new(state.seed),
            state,
            audio: Audio::default(),
            fonts: FontChoice::default(),
            outside,
            tape,
            offered: None,
            suggested: None,
            pointer_locked: false,
            caret: None,
            shown_device: Device::default(),
            asks_to_quit: false,
            quitting: false,
            last_words: String::new(),
            unread: Vec::new(),
            drafts_begun: 0,
            assets: Vec::new(),
            reload_assets: None,
        }
    }

    /// Another player's context in the same room. It is of use only after a `hand_over`.
    pub(crate) fn for_player(&self, player: u32, name: String) -> Self {
        let state = Start { name, ..self.state.clone() };
        let fresh = Self::new(state, Box::<Nowhere>::default(), Tape::default());
        Self { player, is_in_room: true, is_sharing: player == EVERYONE, ..fresh }
    }

    /// Moves all that a room's players share to the context whose turn it is.
    pub(crate) fn hand_over(&mut self, next: &mut Self) {
        swap(&mut self.rng, &mut next.rng);
        swap(&mut self.tape, &mut next.tape);
        swap(&mut self.fonts, &mut next.fonts);
        swap(&mut self.assets, &mut next.assets);
        swap(&mut self.outside, &mut next.outside);
        next.tick = self.tick;
        next.drafts_begun = self.drafts_begun;
        next.reload_assets = self.reload_assets;
        next.outside.turn_to(next.player, &next.state.name);
    }

    /// The number of the player whose turn it is. Players count from 1, and a
    /// [room](crate::Options::with_players) never gives a number twice. In a room's `setup` and
    /// `update`, which are no player's turn, it is 0.
    pub fn player(&self) -> u32 {
        self.player
    }

    /// What that player is called, in up to 16 characters: the name before the `@` of their ssh
    /// command, or the `#name=` of their page's address. Anyone can take any name.
    pub fn player_name(&self) -> &str {
        &self.state.name
    }

    /// The keys, pointer and sticks in this tick.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// How many ticks came before this one.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The seconds of game time before this tick.
    pub fn time(&self) -> f32 {
        self.tick as f32 * DT
    }

    /// The grid's size, which changes with the screen unless it is
    /// [fixed](crate::Options::with_size).
    pub fn size(&self) -> Size {
        self.state.size
    }

    /// A cell's width divided by its height: about 0.5.
    pub fn cell_aspect(&self) -> f32 {
        self.state.cell.width as f32 / self.state.cell.height as f32
    }

    /// The seed of this run: `--seed`, else a fresh one when playing and 0 when headless.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// Random numbers from the seed.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Plays a sound effect.
    pub fn play(&mut self, sound: Sound) {
        self.audio.play(sound);
    }

    /// Songs, volumes and the rest of the sound.
    pub fn audio(&mut self) -> &mut Audio {
        &mut self.audio
    }

    /// The value of one of the game's [own flags](crate::Options::with_flag).
    pub fn arg(&self, name: &str) -> Option<&str> {
        self.args(name).last()
    }

    /// Every value given for one of the game's own arguments.
    pub fn args(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.state.args.iter().filter(move |arg| arg.0 == name);
        named.map(|arg| arg.1.as_str())
    }

    /// Ends the game after this tick. In a player's turn in a room, only that player leaves.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Sets text for standard output, printed when the game has ended and the screen is restored.
    /// Control characters other than line breaks and tabs come out as `?`.
    pub fn print_on_exit(&mut self, text: impl Display) {
        self.last_words = text.to_string();
    }

    /// Asks to hide the pointer and keep it in the game from the next click on, for looking around
    /// with [`Input::motion`]. Escape frees it. Terminals and phones can't, so let dragging work
    /// too.
    pub fn set_pointer_lock(&mut self, locked: bool) {
        self.pointer_locked = locked;
    }

    /// Says that a text field has the focus in this tick, with its caret in this cell. Call it in
    /// every such tick: a phone shows its keyboard, and an input method opens beside the caret,
    /// until a tick passes with no call. What is typed or pasted arrives as [`Input::text`].
    pub fn ask_for_text(&mut self, caret: impl Into<Point>) {
        self.caret = Some(caret.into());
    }

    /// Draws with this font where there are pixels, unless the player chose one with `--font`. It
    /// drops the glyphs that [`set_glyph`](Self::set_glyph) defined.
    pub fn set_font(&mut self, font: Font) {
        self.fonts.font = Some(font);
        self.reset_glyphs();
    }

    /// Drops the glyphs that [`set_glyph`](Self::set_glyph) defined.
    pub fn reset_glyphs(&mut self) {
        self.fonts.font_version += 1;
        self.fonts.glyphs.clear();
    }

    /// Defines or replaces one glyph, in whatever font is in use. A terminal keeps its own, so
    /// choose a character that looks somewhat like the picture.
    pub fn set_glyph(&mut self, glyph: char, picture: Glyph) {
        match self.fonts.glyphs.iter_mut().find(|entry| entry.0 == glyph) {
            Some(entry) if entry.1 == picture => return,
            Some(entry) => entry.1 = picture,
            None => self.fonts.glyphs.push((glyph, picture)),
        }
        self.fonts.glyphs_version += 1;
    }
}
