//! The editor's state, and one tick of it.

mod files;
mod first_release;
mod obey;
mod pen;
mod prompts;
mod screen;
mod selection;
mod structure;
mod typing;

use crate::command::Command;
use crate::model::{Drawing, Focus, Picture, Place};
use crate::popup::{GlyphSets, Leaving, Popup, Purpose};
use crate::tools::{Brush, Painter, Part, Tool, cell_of};
use first_release::FirstRelease;
use glyphic::art::{Art, BannerFont};
use glyphic::prelude::*;
use glyphic::ui::{MenuBar, Tooltip};
use glyphic::{Document, Result};
use pen::Stroke;
use screen::{Layout, Viewport};
use selection::Selection;

/// How long a notice shows.
const NOTICE_TICKS: u64 = 5 * glyphic::TICKS_PER_SECOND as u64;
/// A page pastes the system's text too at Ctrl+V, within this many ticks.
const PASTE_TICKS: u64 = 6;

/// Makes art of a file that the editor can't read by itself, or gives `None` for any other file.
pub type Importer = fn(&mut Context, &str) -> Option<Result<Art>>;

/// The editor.
pub struct Paint {
    pub(crate) document: Document<Drawing>,
    pub(crate) focus: Focus,
    pub(crate) tool: Tool,
    /// What the eyedropper, the anchor and a paste give way to.
    tool_before: Tool,
    pub(crate) brush: Brush,
    /// The colour that a swatch sets.
    pub(crate) aim: Part,
    pub(crate) sets: GlyphSets,
    pub(crate) is_inserting: bool,
    /// The column that Enter goes back to.
    margin: i32,

    stroke: Option<Stroke>,
    pub(crate) selection: Option<Selection>,
    clipboard: Option<Grid>,
    /// The tick before which typed text is only the echo of a paste.
    deaf_until: u64,
    /// Those that were loaded come first, and the built-in ones when they are first needed.
    fonts: Vec<(String, BannerFont)>,

    pub(crate) layout: Layout,
    pub(crate) viewport: Viewport,
    /// Whether whole cells, and half blocks, are drawn on zoomed.
    zooms: [bool; 2],
    pub(crate) has_panel: bool,
    pub(crate) has_onion: bool,
    has_own_font: bool,
    /// The tick at which the animation began to play.
    pub(crate) playing_since: Option<u64>,
    /// The spot under the mouse.
    pub(crate) hover: Option<Point>,
    /// Whether the cursor was last moved by keys.
    pub(crate) shows_cursor: bool,

    pub(crate) menus: MenuBar<Command>,
    pub(crate) popup: Option<Popup>,
    pub(crate) tooltip: Tooltip,
    /// Words, and the tick at which they go.
    pub(crate) notice: Option<(String, u64)>,

    importer: Importer,
    /// What the file that was asked for is for.
    purpose: Option<Purpose>,
    /// What waits for a save.
    after_saving: Option<Leaving>,
    /// Whether the drawing came from where the first release kept it, which has it still.
    is_rescued: bool,
    first_release: Option<FirstRelease>,
}

impl Paint {
    /// Sets the editor up, with the file that was named if there is one.
    pub fn new(ctx: &mut Context) -> Result<Self> {
        Self::with_importer(ctx, |_, _| None)
    }

    /// The same, for a program that can open more kinds of file.
    pub fn with_importer(ctx: &mut Context, importer: Importer) -> Result<Self> {
        let (document, is_rescued) = files::first_document(ctx, importer)?;
        let mut paint = Self {
            document,
            focus: Focus::default(),
            tool: Tool::Brush,
            tool_before: Tool::Brush,
            brush: Brush::FIRST,
            aim: Part::Fg,
            sets: GlyphSets::new(),
            is_inserting: false,
            margin: 0,
            stroke: None,
            selection: None,
            clipboard: None,
            deaf_until: 0,
            fonts: Vec::new(),
            layout: Layout::default(),
            viewport: Viewport::default(),
            zooms: [false, true],
            has_panel: true,
            has_onion: false,
            has_own_font: false,
            playing_since: None,
            hover: None,
            shows_cursor: false,
            menus: MenuBar::new(),
            popup: None,
            tooltip: Tooltip::new(),
            notice: None,
            importer,
            purpose: None,
            after_saving: None,
            is_rescued,
            first_release: None,
        };
        if ctx.replays_first_release() {
            paint.first_release = Some(FirstRelease::new(&mut paint, ctx.size()));
        }
        // People draw for hours, to music of their own.
        ctx.audio().set_muted(true);
        paint.menus = paint.build_menus();
        paint.greet_document(ctx);
        paint.arrange(ctx);
        Ok(paint)
    }

    pub(crate) fn picture(&self) -> &Picture {
        self.document.content().picture()
    }

    pub(crate) fn picture_mut(&mut self) -> &mut Picture {
        self.document.edit().picture_mut()
    }

    pub(crate) fn place(&self) -> Place {
        self.focus.place
    }

    /// The cursor's cell.
    pub(crate) fn cursor(&self) -> Point {
        cell_of(self.focus.cursor)
    }

    pub(crate) fn is_in_halves(&self) -> bool {
        self.brush.is_in_halves(self.tool)
    }

    pub(crate) fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub(crate) fn painter<'a>(&'a mut self, rng: &'a mut Rng, is_rubbing: bool) -> Painter<'a> {
        let place = self.place();
        let before = self.document.content().settled().sheet(place).clone();
        let picture = self.document.edit().picture_mut();
        let clip = picture.bounds();
        Painter {
            picture,
            place,
            before,
            brush: self.brush,
            tool: self.tool,
            is_rubbing,
            clip,
            rng,
        }
    }

    /// Makes one undo step of what was done since the last.
    pub(crate) fn commit(&mut self) -> Result {
        if self.document.content().is_settled() {
            return Ok(());
        }
        let outcome = self.document.edit().commit(self.focus);
        if outcome.is_err() {
            self.selection = None;
        }
        self.keep_focus_inside();
        outcome
    }

    pub(crate) fn say(&mut self, ctx: &Context, words: impl ToString) {
        self.notice = Some((words.to_string(), ctx.tick() + NOTICE_TICKS));
    }

    pub(crate) fn report(&mut self, ctx: &Context, outcome: Result) {
        if let Err(error) = outcome {
            self.say(ctx, error);
        }
    }

    pub(crate) fn choose_glyph(&mut self, glyph: char) {
        (self.brush.glyph, self.brush.is_random) = (glyph, false);
        if self.tool == Tool::Erase {
            self.tool = Tool::Brush;
        }
    }

    fn keep_focus_inside(&mut self) {
        let (Focus { place, cursor }, picture) = (self.focus, self.picture());
        let (layer, frame) =
            (place.layer.min(picture.layers.len() - 1), place.frame.min(picture.frames() - 1));
        let Size { width, height } = picture.size;
        let cursor = Point::new(cursor.x.clamp(0, width - 1), cursor.y.clamp(0, 2 * height - 1));
        self.focus = Focus { place: Place { layer, frame }, cursor };
    }

    /// Fits the buttons and the view to the screen. They never move under a press.
    fn arrange(&mut self, ctx: &Context) {
        let is_pressed = ctx.input().held(Key::MouseLeft);
        let device = if is_pressed { self.layout.device } else { ctx.input().device() };
        self.keep_focus_inside();
        self.layout = Layout::new(self, ctx.size(), device);

        let zoom = 1 + i32::from(self.zooms[usize::from(self.is_in_halves())]);
        let (cursor, canvas) = (self.cursor(), self.picture().size);
        self.viewport.arrange(self.layout.paper, zoom, canvas, cursor);
    }

    /// Gives the input to the first that wants it, from the front to the back.
    fn follow_input(&mut self, ctx: &mut Context) -> Result {
        if let Some(name) = ctx.offered_file() {
            return self.take_file(ctx, &name);
        }
        if let Some(mut old) = self.first_release.take().filter(|_| ctx.replays_first_release()) {
            let outcome = old.update(self, ctx);
            self.first_release = Some(old);
            return outcome;
        }
        if self.popup.is_some() {
            return self.follow_popup(ctx);
        }

        let was_open = self.menus.opened().is_some();
        let chosen =
            self.menus.update(ctx).or(self.menus.opened().filter(|_| !was_open).map(Command::Menu));
        if let Some(command) = chosen {
            return self.obey(ctx, command);
        }
        if was_open {
            return Ok(());
        }

        self.tooltip.update(ctx);
        if let Some((command, is_right)) =
            self.layout.pressed(ctx.input()).filter(|_| self.stroke.is_none())
        {
            return self.press_button(ctx, command, is_right);
        }
        if self.edit_text(ctx.input())? {
            return Ok(());
        }
        if let Some(command) = Command::from_keys(ctx.input()) {
            return self.obey(ctx, command);
        }
        if ctx.input().pressed([Key::Escape, Key::PadEast]) {
            return self.step_back(ctx);
        }
        self.take_text(ctx)?;
        self.follow_pen(ctx)
    }
}

impl Game for Paint {
    fn update(&mut self, ctx: &mut Context) {
        if self.layout.screen != ctx.size() {
            self.arrange(ctx);
        }
        self.notice.take_if(|(_, until)| ctx.tick() >= *until);

        let outcome = if self.document.update(ctx) {
            (self.stroke, self.hover) = (None, None);
            if let Some(old) = &mut self.first_release {
                old.let_go();
            }
            self.commit()
        } else {
            self.after_saving = None;
            self.follow_input(ctx)
        };
        self.report(ctx, outcome);

        let outcome = self.follow_document(ctx);
        self.report(ctx, outcome);
        self.arrange(ctx);
    }

    fn draw(&self, frame: &mut Frame) {
        screen::draw(self, frame);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        // Ctrl+C means both, and whoever has selected something means to copy it.
        if ctx.input().held(Key::Ctrl) && self.selection.is_some() {
            let outcome = self.obey(ctx, Command::Copy);
            self.report(ctx, outcome);
            return false;
        }
        self.document.quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.document.interrupted(ctx);
    }
}
