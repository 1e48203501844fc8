//! Opening files, and leaving one drawing for another.

use super::{Importer, Paint};
use crate::model::file::USUAL_NAME;
use crate::model::{Drawing, Focus};
use crate::popup::{Leaving, Popup, Prompt, Purpose};
use glyphic::art::{BannerFont, Format};
use glyphic::picture::{self, Dither, Glyphs, Matcher};
use glyphic::prelude::*;
use glyphic::ui::Dialog;
use glyphic::{Document, DocumentEvent, Error, Font, Result};

/// Where the first release left a drawing that was cut short.
const RESCUE_KEY: &str = "unsaved";
/// By this tick, a failure to keep that drawing anew would be known.
const RESCUE_KEPT_BY_TICK: u64 = 180;
const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const BANNER_FONTS: [&str; 2] = ["flf", "tdf"];
/// For a picture that is opened as a drawing.
const PICTURE_COLUMNS: i32 = 80;

/// The document to start with, and whether it is one that the first release rescued.
pub(super) fn first_document(
    ctx: &mut Context,
    importer: Importer,
) -> Result<(Document<Drawing>, bool)> {
    let names: Vec<String> = ctx.args("file").map(String::from).collect();
    match &names[..] {
        [] => {
            let mut document = Document::unnamed(ctx, USUAL_NAME, Drawing::blank(USUAL_NAME));
            let text = ctx.load::<String>(RESCUE_KEY).unwrap_or_default();
            let is_rescued = !text.is_empty() && document.restore(ctx, text.as_bytes()).is_ok();
            Ok((document, is_rescued))
        }
        [name] => Ok((open(ctx, name, importer)?, false)),
        _ => Err(Error::new("paint opens one file at a time")),
    }
}

fn open(ctx: &mut Context, name: &str, importer: Importer) -> Result<Document<Drawing>> {
    let made =
        if is_among(name, &PICTURES) { Some(read_picture(ctx, name)) } else { importer(ctx, name) };
    if let Some(art) = made {
        let mut document = Document::unnamed(ctx, name, Drawing::borrowed(name, art?));
        document.disown(&with_extension(name, "sprite"));
        return Ok(document);
    }

    Format::for_reading(name)?;
    if Format::for_writing(name).is_err() {
        // It can't be created, so it must be there.
        ctx.read_file(name)?;
    }
    let mut document = Document::open(ctx, name, Drawing::blank(name))?;
    let origin = &document.content().origin;
    if origin.is_borrowed {
        document.disown(&with_extension(name, origin.new_extension()));
    }
    Ok(document)
}

fn read_picture(ctx: &mut Context, name: &str) -> Result<art::Art> {
    let matcher = Matcher::new(Glyphs::Blocks).with_dither(Dither::Diffusion);
    let sprite = art::pixels::read_sprite(&ctx.read_file(name)?, |image| {
        matcher.convert(image, picture::size_for_width(image.size(), PICTURE_COLUMNS))
    });
    Ok(sprite.map_err(|error| error.in_file(name))?.into())
}

fn is_among(name: &str, extensions: &[&str]) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

pub(super) fn with_extension(name: &str, extension: &str) -> String {
    format!("{}.{extension}", name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

pub(crate) fn without_folder(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

impl Paint {
    pub(crate) fn short_name(&self) -> &str {
        without_folder(self.document.name())
    }

    /// A browser shows its chooser. Any other host offers the empty name, which asks for a path.
    pub(super) fn ask_for_file(&mut self, ctx: &mut Context, purpose: Purpose) {
        self.purpose = Some(purpose);
        ctx.ask_for_file("");
    }

    /// Takes a file that was chosen, named or dropped.
    pub(super) fn take_file(&mut self, ctx: &mut Context, name: &str) -> Result {
        (self.stroke, self.selection, self.popup) = (None, None, None);
        self.commit()?;
        let purpose = self.purpose.take();
        if name.is_empty() {
            self.ask_for_path(purpose.unwrap_or(Purpose::Open));
            return Ok(());
        }
        self.use_file(ctx, name, purpose)
    }

    pub(super) fn use_file(
        &mut self,
        ctx: &mut Context,
        name: &str,
        purpose: Option<Purpose>,
    ) -> Result {
        let bytes = ctx.read_file(name)?;
        if purpose == Some(Purpose::Font) || is_among(name, &BANNER_FONTS) {
            let fonts = BannerFont::read_all(&bytes).map_err(|error| error.in_file(name))?;
            let title = |font: &BannerFont| format!("{} {}", without_folder(name), font.name());
            self.fonts
                .splice(0..0, fonts.into_iter().map(|font| (title(&font).trim().into(), font)));
            self.ask_for_banner();
        } else if is_among(name, &PICTURES) && purpose != Some(Purpose::Open) {
            self.ask_about_picture(art::pixels::read(&bytes).map_err(|error| error.in_file(name))?);
        } else if purpose == Some(Purpose::Picture) {
            let art = (self.importer)(ctx, name).unwrap_or_else(|| Ok(art::read(name, &bytes)?))?;
            self.start_floating(Sprite::from(art).frame(0).clone(), None, None);
        } else {
            self.leave(ctx, Leaving::Open(name.into()))?;
        }
        self.commit()
    }

    /// Asks about unsaved work first.
    pub(super) fn leave(&mut self, ctx: &mut Context, leaving: Leaving) -> Result {
        if self.document.is_saved() {
            return self.leave_now(ctx, leaving);
        }
        let dialog = Dialog::new("", format_args!("Save {} first?", self.document.name()))
            .with("Save", Some(true))
            .with_key(Key::Y)
            .with("Discard", Some(false))
            .with_key(Key::N)
            .with("Go back", None)
            .with_cancel(None);
        self.popup = Some(Popup::Leave(Box::new(dialog), leaving));
        Ok(())
    }

    pub(super) fn leave_now(&mut self, ctx: &mut Context, leaving: Leaving) -> Result {
        match leaving {
            Leaving::New => self.ask_for_size(Prompt::New),
            Leaving::Open(name) => {
                let document = open(ctx, &name, self.importer)?;
                self.say(ctx, format_args!("Opened {name}"));
                self.replace_document(ctx, document);
            }
        }
        Ok(())
    }

    pub(super) fn replace_document(&mut self, ctx: &mut Context, document: Document<Drawing>) {
        self.document.mark_saved(ctx);
        self.document = document;
        self.greet_document(ctx);
    }

    /// Starts at the top of a drawing that is new to the editor.
    pub(super) fn greet_document(&mut self, ctx: &mut Context) {
        (self.focus, self.selection, self.stroke) = (Focus::default(), None, None);
        self.focus.place.layer =
            self.picture().layers.iter().rposition(|layer| !layer.is_hidden).unwrap_or(0);
        self.viewport.scroll = Point::ZERO;

        let origin = &self.document.content().origin;
        let font = origin.font();
        let has_own_font = font != Font::vga();
        if std::mem::replace(&mut self.has_own_font, has_own_font) || has_own_font {
            ctx.set_font(font);
        }
        if origin.is_plain_text() {
            (self.brush.glyph, self.brush.fg) = ('#', Color::LIGHT_GREY);
        }
        if origin.is_borrowed {
            let warnings: String =
                origin.warnings().iter().map(|warning| format!(" Note: {warning}.")).collect();
            let name = self.short_name();
            self.say(
                ctx,
                format!("That file can't be written back whole, so a save makes {name}.{warnings}"),
            );
        }
    }

    pub(super) fn follow_document(&mut self, ctx: &mut Context) -> Result {
        match self.document.take_event() {
            Some(DocumentEvent::Saved) => {
                let name = self.document.name().to_owned();
                self.document.edit().follow_name(&name);
                self.say(ctx, format_args!("Saved {name}"));
                if let Some(leaving) = self.after_saving.take() {
                    self.leave_now(ctx, leaving)?;
                }
            }
            Some(DocumentEvent::Exported) => self.say(ctx, "Exported a copy"),
            Some(DocumentEvent::Restored) => {
                self.greet_document(ctx);
                self.say(ctx, "Here is the drawing that you had not saved");
            }
            _ => {}
        }

        let is_kept = ctx.tick() >= RESCUE_KEPT_BY_TICK && self.document.trouble().is_none();
        if self.is_rescued && (is_kept || self.document.is_saved()) {
            self.is_rescued = false;
            // At worst, the drawing is offered once more.
            let _ = ctx.forget(RESCUE_KEY);
        }
        Ok(())
    }
}
