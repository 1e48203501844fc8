//! What each command does, and how it stands in the menus.

use super::{PASTE_TICKS, Paint};
use crate::command::{Command, LAYER_MENU, MENUS};
use crate::model::Focus;
use crate::popup::{ColorPicker, GlyphPicker, Leaving, Popup, Purpose};
use crate::tools::{Brush, Part, Tool};
use glyphic::prelude::*;
use glyphic::ui::MenuBar;
use glyphic::{Error, Font, Result};

/// The sizes that one button goes round.
const QUICK_SIZES: i32 = 3;
/// The colours that keys step through: these many, and for a background none as well.
const BASIC_COLORS: i32 = 16;
const TOOL_ROUND: [Tool; 10] = [
    Tool::Brush,
    Tool::Half,
    Tool::Shade,
    Tool::Line,
    Tool::Box,
    Tool::Ellipse,
    Tool::Fill,
    Tool::Select,
    Tool::Pick,
    Tool::Erase,
];

impl Paint {
    /// The right button on a swatch sets the background.
    pub(super) fn press_button(
        &mut self,
        ctx: &mut Context,
        command: Command,
        is_right: bool,
    ) -> Result {
        match command {
            Command::Swatch(color) if is_right => self.brush.bg = color,
            _ if is_right => {}
            command => return self.obey(ctx, command),
        }
        Ok(())
    }

    pub(crate) fn obey(&mut self, ctx: &mut Context, command: Command) -> Result {
        self.notice = None;
        if self.adjust_ink(command) || self.adjust_view(ctx, command) {
            return Ok(());
        }

        (self.stroke, self.playing_since) = (None, None);
        self.commit()?;
        if !self.is_enabled(command) {
            return Err(Error::new(refusal(command)));
        }
        if self.edit_selection(ctx, command)? {
            return self.commit();
        }

        // What floats has been committed where it is, and now stays there.
        if let Some(selection) = &mut self.selection {
            selection.float = None;
        }
        self.obey_other(ctx, command)?;
        self.commit()
    }

    fn obey_other(&mut self, ctx: &mut Context, command: Command) -> Result {
        match command {
            Command::New => return self.leave(ctx, Leaving::New),
            Command::Open => self.ask_for_file(ctx, Purpose::Open),
            Command::ImportPicture => self.ask_for_file(ctx, Purpose::Picture),
            Command::ImportFont => self.ask_for_file(ctx, Purpose::Font),
            Command::Save => _ = self.document.save(ctx),
            Command::Quit if self.document.quit_requested(ctx) => ctx.quit(),
            Command::Undo => {
                let focus = self.document.edit().undo();
                self.go_to(focus.ok_or_else(|| Error::new("Nothing to undo"))?);
            }
            Command::Redo => {
                let focus = self.document.edit().redo();
                self.go_to(focus.ok_or_else(|| Error::new("Nothing to redo"))?);
            }
            Command::Paste => {
                self.deaf_until = ctx.tick() + PASTE_TICKS;
                self.paste();
            }
            Command::Clear => self.use_tool(Tool::Erase),
            Command::Use(tool) => self.use_tool(tool),
            Command::NextTool => {
                let next =
                    TOOL_ROUND.iter().position(|&tool| tool == self.tool).map_or(0, |at| at + 1);
                self.use_tool(TOOL_ROUND[next % TOOL_ROUND.len()]);
            }
            Command::Slot(slot) => return self.take_glyph(self.sets.current()[slot]),
            Command::Glyphs => self.popup = Some(Popup::Glyph(GlyphPicker::new(self.brush.glyph))),
            Command::Colors | Command::Aim(_) => {
                self.popup = Some(Popup::Color(Box::new(ColorPicker::new(
                    self.aim,
                    self.brush.color(self.aim),
                ))));
            }
            Command::PickHere => self.pick(self.cursor()),
            _ => {
                self.prompt(ctx, command);
                self.restructure(command);
            }
        }
        Ok(())
    }

    /// Tells whether it was a command about the brush, which a stroke and a selection outlast.
    fn adjust_ink(&mut self, command: Command) -> bool {
        let brush = &mut self.brush;
        match command {
            Command::Grow(by) => brush.radius = (brush.radius + by).clamp(0, Brush::LARGEST_RADIUS),
            Command::NextSize => brush.radius = (brush.radius + 1) % QUICK_SIZES,
            Command::Filled => brush.is_filled ^= true,
            Command::Halves => brush.has_halves ^= true,
            Command::NextLines => brush.lines = brush.lines.next(),
            Command::Inserting => self.is_inserting ^= true,
            Command::StepSet(by) => self.sets.step(by),
            Command::Aim(part) if part != self.aim => self.aim = part,
            Command::Swatch(color) => brush.set_color(self.aim, color),
            Command::StepColor(part, by) => {
                let count = BASIC_COLORS + i32::from(part == Part::Bg);
                let index =
                    brush.color(part).index().map_or(BASIC_COLORS, i32::from).min(count - 1);
                let next = (index + by).rem_euclid(count);
                let color = if next == BASIC_COLORS {
                    Color::TRANSPARENT
                } else {
                    Color::indexed(next as u8)
                };
                brush.set_color(part, color);
            }
            Command::SwapColors => (brush.fg, brush.bg) = (brush.bg.or(Color::BLACK), brush.fg),
            Command::Blink => brush.blinks ^= true,
            Command::Random => brush.is_random ^= true,
            Command::Rainbow => brush.is_rainbow ^= true,
            Command::Changes(part) => brush.parts[part as usize] ^= true,
            _ => return false,
        }
        true
    }

    /// Tells whether it was a command that only changes what shows.
    fn adjust_view(&mut self, ctx: &mut Context, command: Command) -> bool {
        match command {
            Command::Zoom => self.zooms[usize::from(self.is_in_halves())] ^= true,
            Command::Panel => self.has_panel ^= true,
            Command::Onion => self.has_onion ^= true,
            Command::Play => self.playing_since = self.playing_since.xor(Some(ctx.tick())),
            Command::OwnFont => {
                self.has_own_font ^= true;
                let own = self.has_own_font.then(|| self.document.content().origin.font());
                ctx.set_font(own.unwrap_or_else(Font::vga));
            }
            Command::Scroll(x, y) => {
                let Size { width, height } = self.viewport.visible().size();
                self.viewport.scroll += (x * (width / 2).max(1), y * (height - 1).max(1));
            }
            Command::Menu(index) => {
                (self.stroke, self.hover) = (None, None);
                self.menus = self.build_menus();
                self.menus.open(index);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        if self.tool.draws() {
            self.tool_before = self.tool;
        }
        if !matches!(tool, Tool::Select | Tool::Pan) {
            self.selection = None;
        }
        (self.tool, self.margin) = (tool, self.cursor().x);
    }

    /// Takes the glyph and the colours that show in a cell.
    pub(super) fn pick(&mut self, at: Point) {
        let cell = self.picture().shown(self.place().frame, at);
        let brush = &mut self.brush;
        if brush.changes(Part::Glyph) && !cell.is_transparent() {
            (brush.glyph, brush.blinks, brush.is_random) = (cell.glyph(), cell.blinks(), false);
        }
        if brush.changes(Part::Fg) && !cell.fg().is_transparent() {
            brush.set_color(Part::Fg, cell.fg());
        }
        if brush.changes(Part::Bg) {
            brush.bg = cell.bg();
        }
    }

    /// Escape undoes the smallest thing in hand, and with nothing in hand it leaves.
    pub(super) fn step_back(&mut self, ctx: &mut Context) -> Result {
        if self.stroke.take().is_some() {
            self.document.edit().revert();
            self.selection = None;
        } else if self.selection.is_some() {
            return self.obey(ctx, Command::Deselect);
        } else if self.playing_since.is_some() {
            self.playing_since = None;
        } else if self.tool != Tool::Brush {
            self.use_tool(Tool::Brush);
        } else if ctx.input().pressed(Key::Escape) {
            return self.obey(ctx, Command::Quit);
        }
        Ok(())
    }

    fn go_to(&mut self, focus: Focus) {
        (self.focus, self.selection) = (focus, None);
        self.keep_focus_inside();
        self.viewport.reveal(self.cursor());
    }

    /// Whether a command's setting is on, or its tool in use.
    pub(crate) fn is_on(&self, command: Command) -> bool {
        let (brush, place) = (self.brush, self.place());
        match command {
            Command::Use(tool) => tool == self.tool,
            Command::Loosen => self.picture().is_loose(),
            Command::Filled => brush.is_filled,
            Command::Halves => brush.has_halves,
            Command::Inserting => self.is_inserting,
            Command::Slot(slot) => !brush.is_random && self.sets.current()[slot] == brush.glyph,
            Command::Aim(part) => part == self.aim,
            Command::Blink => brush.blinks,
            Command::Random => brush.is_random,
            Command::Rainbow => brush.is_rainbow,
            Command::Changes(part) => brush.changes(part),
            Command::HideLayer => self.picture().layers[place.layer].is_hidden,
            Command::GoToLayer(layer) => layer == place.layer,
            Command::GoToFrame(frame) => frame == place.frame,
            Command::Onion => self.has_onion,
            Command::Play => self.playing_since.is_some(),
            Command::Zoom => self.zooms[usize::from(self.is_in_halves())],
            Command::Panel => self.has_panel,
            Command::OwnFont => self.has_own_font,
            _ => false,
        }
    }

    pub(crate) fn is_enabled(&self, command: Command) -> bool {
        let (picture, place) = (self.picture(), self.place());
        let stays_within =
            |index: usize, by: i32, count: usize| (0..count as i32).contains(&(index as i32 + by));
        match command {
            Command::Cut | Command::Copy | Command::FillSelection | Command::Center => {
                self.selection.is_some()
            }
            Command::Paste => self.clipboard.is_some(),
            Command::DeleteRow => picture.size.height > 1,
            Command::DeleteColumn => picture.size.width > 1,
            Command::DeleteLayer => picture.layers.len() > 1,
            Command::MergeLayer => place.layer > 0,
            Command::MoveLayer(by) | Command::StepLayer(by) => {
                stays_within(place.layer, by, picture.layers.len())
            }
            Command::DeleteFrame => picture.frames() > 1,
            Command::MoveFrame(by) => stays_within(place.frame, by, picture.frames()),
            _ => true,
        }
    }

    pub(super) fn build_menus(&self) -> MenuBar<Command> {
        let mut bar = MenuBar::new();
        for (index, (title, groups)) in MENUS.into_iter().enumerate() {
            bar = bar.with_menu(title);
            for (number, group) in groups.iter().enumerate() {
                if number > 0 {
                    bar = bar.with_rule();
                }
                for &(label, command, key) in *group {
                    bar = bar.with(label, command).with_key_name(key);
                    bar = bar
                        .with_checked(self.is_on(command))
                        .with_enabled(self.is_enabled(command));
                }
            }
            if index == LAYER_MENU {
                bar = self.list_layers(bar.with_rule());
            }
        }
        bar
    }

    fn list_layers(&self, mut bar: MenuBar<Command>) -> MenuBar<Command> {
        for (index, layer) in self.picture().layers.iter().enumerate().rev() {
            let note = if layer.is_hidden { " (hidden)" } else { "" };
            let label = self.picture().layer_name(index) + note;
            bar = bar
                .with(label, Command::GoToLayer(index))
                .with_checked(index == self.place().layer);
        }
        bar
    }
}

/// Why a command that is not enabled can't be obeyed.
fn refusal(command: Command) -> &'static str {
    match command {
        Command::Cut | Command::Copy | Command::FillSelection | Command::Center => {
            "Select something first"
        }
        Command::Paste => "Nothing has been copied",
        Command::MergeLayer | Command::MoveLayer(_) | Command::StepLayer(_) => {
            "There is no layer that way"
        }
        Command::MoveFrame(_) => "There is no frame that way",
        _ => "The last one stays",
    }
}
