//! The forms that commands fill in, and what is done with each answer.

use super::Paint;
use super::files::with_extension;
use crate::command::{Command, MENU_KEY};
use crate::model::file::{CLASSIC_SIZE, Origin, USUAL_NAME};
use crate::model::{Credit, Drawing, Picture};
use crate::popup::{Form, Outcome, Popup, Prompt, Purpose};
use glyphic::art::{BannerFont, Format};
use glyphic::picture::{self, Dither, Glyphs, Matcher};
use glyphic::prelude::*;
use glyphic::ui::{Dialog, markup};
use glyphic::{Document, Error, Font, Image, Result, limits};

const SIDES: [&str; 3] = ["top left", "middle", "bottom right"];
const GLYPH_SETS: [&str; 5] = ["blocks", "cp437", "ascii", "sextants", "braille"];
const DEPTHS: [(&str, ColorDepth); 4] = [
    ("24-bit", ColorDepth::True),
    ("256", ColorDepth::Ansi256),
    ("16", ColorDepth::Ansi16),
    ("none", ColorDepth::None),
];
const FORMATS: &str = ".sprite keeps everything. Also .ans .xb .xp .txt .utf8ans, and as copies .png .gif .html .cast";
const LONGEST_FRAME_MILLIS: i32 = 3_600_000;
/// What parts the lines of a comment in one field.
const LINE_MARK: &str = " ¶ ";

impl Paint {
    /// Opens a command's form. Any other command does nothing here.
    pub(super) fn prompt(&mut self, ctx: &Context, command: Command) {
        let (picture, place, name) = (self.picture(), self.place(), self.document.name());
        let (prompt, form) = match command {
            Command::Resize => return self.ask_for_size(Prompt::Resize),
            Command::Banner => return self.ask_for_banner(),
            Command::Help => {
                return self.popup = Some(Popup::Help(Box::new(help(ctx.input().device()))));
            }
            Command::SaveAs => {
                (Prompt::SaveAs, Form::new("Save as").with_text("Name", name).with_note(FORMATS))
            }
            Command::Export => {
                let name = with_extension(name, if picture.frames() > 1 { "gif" } else { "png" });
                (
                    Prompt::Export,
                    Form::new("Export a copy").with_text("Name", name).with_note(FORMATS),
                )
            }
            Command::Credit => (Prompt::Credit, credit_form(&picture.credit)),
            Command::RenameLayer => (
                Prompt::LayerName,
                Form::new("Layer").with_text("Name", picture.layer_name(place.layer)),
            ),
            Command::FrameTime => {
                let form =
                    Form::new("Frame time").with_text("Milliseconds", picture.millis[place.frame]);
                (Prompt::FrameTime, form.with_choice("For", ["this frame", "every frame"]))
            }
            _ => return,
        };
        self.ask(prompt, form);
    }

    pub(super) fn ask_for_size(&mut self, prompt: Prompt) {
        let is_new = matches!(prompt, Prompt::New);
        let has_ink = !self.picture().is_loose() || !self.picture().ink().is_empty();
        let size = if has_ink && !is_new { self.picture().extent().size() } else { CLASSIC_SIZE };

        let form = Form::new(if is_new { "New drawing" } else { "Canvas size" });
        let form = form.with_text("Columns", size.width).with_text("Rows", size.height);
        let form = if is_new {
            form.with_choice("Edges", ["of that size", "none: crop to the ink"])
        } else {
            form.with_choice("Keep the", SIDES)
        };
        self.ask(prompt, form);
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        let (title, note) = match purpose {
            Purpose::Open => ("Open", "Art in any format, or a picture"),
            Purpose::Picture => {
                ("Bring in a picture", "PNG, JPEG, GIF or WebP, or art in any format")
            }
            Purpose::Font => ("Load a banner font", "FIGlet .flf or TheDraw .tdf"),
        };
        let name = self.document.name();
        let folder = name.strip_suffix(self.short_name()).unwrap_or_default();
        self.ask(
            Prompt::Path(purpose),
            Form::new(title).with_start("Path", folder).with_note(note),
        );
    }

    pub(super) fn ask_for_banner(&mut self) {
        let built_in = [("Small", Font::vga50 as fn() -> Font), ("Tall", Font::vga)];
        for (name, font) in built_in {
            if !self.fonts.iter().any(|(known, _)| known == name) {
                self.fonts.push((name.into(), BannerFont::from_font(&font())));
            }
        }
        let names = self.fonts.iter().map(|(name, _)| name);
        let form = Form::new("Banner text").with_text("Text", "").with_choice("Font", names);
        self.ask(Prompt::Banner, form.with_preview());
    }

    pub(super) fn ask_about_picture(&mut self, image: Image) {
        let room = self.viewport.visible().intersect(self.picture().bounds());
        let form = Form::new("Bring in a picture")
            .with_text("Columns", picture::fit(image.size(), room.size()).width.max(1))
            .with_choice("Glyphs", GLYPH_SETS)
            .with_choice("Colours", DEPTHS.map(|depth| depth.0));
        self.ask(Prompt::Picture(image), form);
    }

    fn ask(&mut self, prompt: Prompt, form: Form) {
        self.popup = Some(Popup::Form(Box::new(form), prompt));
    }

    pub(super) fn follow_popup(&mut self, ctx: &mut Context) -> Result {
        self.hover = None;
        let Some(mut popup) = self.popup.take() else { return Ok(()) };
        match &mut popup {
            Popup::Form(form, prompt) => match form.update(ctx) {
                Outcome::Done(()) => {
                    match self.answer(ctx, prompt, form).and_then(|()| self.commit()) {
                        Ok(()) => return Ok(()),
                        Err(error) => form.refuse(error),
                    }
                }
                Outcome::Cancelled => return Ok(()),
                Outcome::Open if matches!(prompt, Prompt::Banner) => {
                    form.show(self.lettering(form).ok())
                }
                Outcome::Open => {}
            },
            Popup::Glyph(picker) => match picker.update(ctx, &mut self.sets) {
                Outcome::Done(glyph) => return self.take_glyph(glyph),
                Outcome::Cancelled => return Ok(()),
                Outcome::Open => {}
            },
            Popup::Color(picker) => {
                if picker.update(ctx, &mut self.brush, &self.document.content().picture().palette) {
                    return Ok(());
                }
            }
            Popup::Help(dialog) => {
                if dialog.update(ctx).is_some() {
                    return Ok(());
                }
            }
            Popup::Leave(dialog, leaving) => match dialog.update(ctx) {
                Some(Some(true)) => {
                    self.after_saving = Some(leaving.clone());
                    self.document.save(ctx);
                    return Ok(());
                }
                Some(Some(false)) => return self.leave_now(ctx, leaving.clone()),
                Some(None) => return Ok(()),
                None => {}
            },
        }
        self.popup = Some(popup);
        Ok(())
    }

    /// After an error the form stays open, and shows it.
    fn answer(&mut self, ctx: &mut Context, prompt: &Prompt, form: &Form) -> Result {
        let place = self.place();
        match prompt {
            Prompt::New => {
                let picture = if form.choice(2) == 0 {
                    Picture::blank(size_in(form)?)
                } else {
                    Picture::loose()
                };
                let drawing = Drawing::new(picture, Origin::blank(USUAL_NAME));
                let document = Document::unnamed(ctx, USUAL_NAME, drawing);
                self.replace_document(ctx, document);
            }
            Prompt::Resize => {
                let (size, old, halves) =
                    (size_in(form)?, self.picture().extent(), form.choice(2) as i32);
                let shift = Point::new(
                    (old.width - size.width) * halves / 2,
                    (old.height - size.height) * halves / 2,
                );
                self.crop(Rect::at(old.origin() + shift, size));
            }
            Prompt::Path(purpose) => self.use_file(ctx, form.needed(0)?, Some(*purpose))?,
            Prompt::SaveAs | Prompt::Export => {
                self.save_under(ctx, form.needed(0)?, matches!(prompt, Prompt::Export))?
            }
            Prompt::Credit => self.picture_mut().credit = credit_in(form, &self.picture().credit)?,
            Prompt::LayerName => {
                self.picture_mut().layers[place.layer].name = form.text(0).trim().into()
            }
            Prompt::FrameTime => {
                let time = form.number(0, LONGEST_FRAME_MILLIS)? as u32;
                let millis = &mut self.picture_mut().millis;
                if form.choice(1) == 0 { millis[place.frame] = time } else { millis.fill(time) }
            }
            Prompt::Banner => {
                self.check_layer_shows()?;
                self.start_floating(self.lettering(form)?, None, Some(self.brush));
            }
            Prompt::Picture(image) => {
                self.check_layer_shows()?;
                let glyphs = Glyphs::from_name(GLYPH_SETS[form.choice(1)]).unwrap_or_default();
                let matcher = Matcher::new(glyphs)
                    .with_colors(DEPTHS[form.choice(2)].1)
                    .with_dither(Dither::Diffusion);
                let size = picture::size_for_width(image.size(), form.number(0, limits::COLUMNS)?);
                self.start_floating(matcher.convert(image, size)?, None, None);
            }
        }
        Ok(())
    }

    /// A file that can't be opened again is only ever a copy.
    fn save_under(&mut self, ctx: &mut Context, name: &str, is_copy: bool) -> Result {
        let has_extension = super::files::without_folder(name).contains('.');
        let name = if has_extension { name.into() } else { format!("{name}.sprite") };
        Format::for_writing(&name)?;
        if is_copy || Format::for_reading(&name).is_err() {
            self.document.export(ctx, &name);
        } else {
            self.document.save_as(ctx, &name);
        }
        Ok(())
    }

    /// The banner that a form asks for, with no margins.
    fn lettering(&self, form: &Form) -> Result<Grid> {
        let (brush, font) = (self.brush, &self.fonts[form.choice(1)].1);
        let sheet = crate::model::Sheet::from_grid(
            font.render(form.needed(0)?, (brush.fg, brush.bg))?.frame(0),
        );
        let mut grid = sheet.to_grid(sheet.ink())?;
        if grid.cells().is_empty() {
            return Err(Error::new("This font has none of those letters"));
        }
        grid.shade(grid.bounds(), |at, cell| {
            if cell.fg() == brush.fg { cell.with_fg(brush.ink(at)) } else { cell }
        });
        Ok(grid)
    }
}

fn size_in(form: &Form) -> Result<Size> {
    let size = Size::new(form.number(0, limits::COLUMNS)?, form.number(1, limits::ROWS)?);
    limits::check(size)?;
    Ok(size)
}

fn credit_form(credit: &Credit) -> Form {
    let date = credit.date.map(|(year, month, day)| format!("{year:04}-{month:02}-{day:02}"));
    Form::new("Credit (SAUCE)")
        .with_text("Title", &credit.names[0])
        .with_text("Artist", &credit.names[1])
        .with_text("Group", &credit.names[2])
        .with_text("Date", date.unwrap_or_default())
        .with_text("Comment", credit.comments.join(LINE_MARK))
}

fn credit_in(form: &Form, old: &Credit) -> Result<Credit> {
    let date = match form.text(3).trim() {
        "" => None,
        text => Some(parse_date(text).ok_or_else(|| Error::new("A date looks like 1996-05-31"))?),
    };
    let comments = match form.text(4) {
        text if text == old.comments.join(LINE_MARK) => old.comments.clone(),
        "" => Vec::new(),
        text => text.split(LINE_MARK).map(String::from).collect(),
    };
    Ok(Credit { names: [0, 1, 2].map(|row| form.text(row).trim().into()), date, comments })
}

fn parse_date(text: &str) -> Option<(u16, u8, u8)> {
    let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    let date = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    art::Sauce::default().with_date(Some(date)).date()
}

fn help(device: Device) -> Dialog<()> {
    match device {
        Device::Touch => Dialog::message(
            "Help",
            markup!(
                "[yellow]Drag[/] to draw, and [yellow]Pan[/] to move about.\n\
                 [yellow]Fg[/] and [yellow]Bg[/] choose what a swatch sets.\n\
                 Drag inside a selection to move it."
            ),
        ),
        Device::Gamepad => Dialog::message(
            "Help",
            markup!(
                "[yellow](A)[/] draws, [yellow](X)[/] undoes and [yellow](Y)[/] takes the next tool.\n[yellow]Start[/] opens the menus."
            ),
        ),
        _ => Dialog::message(
            "Help",
            markup!(
                "[yellow]Drag[/] draws, and the right button erases.\n\
                 [yellow]Alt+click[/] takes the glyph and colours there.\n\
                 [yellow]Right click[/] on a swatch sets the background.\n\
                 [yellow]Any character[/] or [yellow]F1[/] to [yellow]F10[/] chooses the glyph.\n\
                 [yellow]Arrows[/] move the cursor, and select with [yellow]Shift[/].\n\
                 [yellow]Space[/] puts the pen down or up. [yellow]Enter[/] dabs.\n\
                 [yellow]Wheel[/] and the middle button scroll.\n\
                 [yellow]Esc[/] steps back: out of a shape, then a tool.\n\
                 [yellow]{}[/] opens the menus, which list every key.",
                MENU_KEY
            ),
        ),
    }
}
