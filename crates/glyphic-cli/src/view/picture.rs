//! The art being shown, and where its animation stands.

use super::PAUSE;
use super::modem::Modem;
use super::shelf::{Entry, is_banner_font};
use crate::{convert, model, photo, source};
use glyphic::art::Playback;
use glyphic::art::{BannerFont, Encoding, Sauce};
use glyphic::picture::{self, Dither, Glyphs, Matcher};
use glyphic::prelude::*;
use glyphic::{Font, Glyph, Result, TICKS_PER_SECOND, View};
use std::cell::OnceCell;
use std::collections::BTreeSet;

const CHEQUERS: [Color; 2] = [Color::hex(0x1C1C1C), Color::hex(0x262626)];

/// How files are turned into cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    pub(super) width: Option<i32>,
    pub(super) ice: bool,
    pub(super) encoding: Option<Encoding>,
    pub(super) sauce_spacing: bool,
    pub(super) sauce_aspect: bool,
    pub(super) by_modem: bool,
    pub(super) glyphs: Glyphs,
    pub(super) is_wire: bool,
    /// What an image or a model is fitted to, unless it has a width.
    pub(super) room: Size,
}

/// An image's file, to be matched again for a screen with few colours. Only a frame knows those.
struct ImageFile {
    bytes: Vec<u8>,
    reading: Reading,
    reduced: OnceCell<Option<Sprite>>,
}

impl ImageFile {
    fn matched(&self, name: &str, colors: ColorDepth) -> Result<Sprite> {
        let Reading { width, glyphs, room, .. } = self.reading;
        let matcher = Matcher::new(glyphs).with_colors(colors).with_dither(Dither::Diffusion);
        photo::read(name, &self.bytes, &matcher, |pixels| match width {
            Some(columns) => picture::size_for_width(pixels, columns),
            None => picture::fit(pixels, room),
        })
    }
}

pub(super) struct Picture {
    pub(super) sprite: Sprite,
    pub(super) sauce: Option<Sauce>,
    /// Its font, unless that is VGA.
    pub(super) font: Option<Font>,
    pub(super) warning: Option<String>,
    pub(super) frame: usize,
    pub(super) paused: bool,
    /// Whether a modem could send it.
    pub(super) is_stream: bool,
    /// While it is still arriving.
    pub(super) modem: Option<Modem>,
    image_file: Option<ImageFile>,
    /// How long the frame has been shown, in thousandths of a tick.
    shown_for: u64,
}

impl Picture {
    pub(super) fn load(ctx: &mut Context, file: &Entry, options: Reading) -> Result<Self> {
        let (name, bytes) = (file.name.as_str(), file.read(ctx)?);
        let read_options = convert::read_options(options.width, options.ice, options.encoding);
        let playback = Playback::new(name, &bytes, read_options).ok();
        let is_stream = playback.is_some();
        let playback = playback.filter(|_| options.by_modem);

        let mut image_file = None;
        let art = if photo::is_photo(name) {
            let image =
                image_file.insert(ImageFile { bytes, reading: options, reduced: OnceCell::new() });
            image.matched(name, ColorDepth::True)?.into()
        } else if is_banner_font(name) {
            specimen(&bytes).map_err(|error| error.in_file(name))?.into()
        } else if model::is_model(name) {
            let model = art::model::read(name, &bytes, |path| file.read_beside(ctx, path))?;
            let size = options.width.map_or(options.room, |width| Size::new(width, width / 2));
            model::still(&model.fitted(1.0), size, options.glyphs, options.is_wire)?.into()
        } else {
            source::check_kind(name)?;
            match art::read_with(name, &bytes, read_options) {
                // An animation may end by clearing the screen.
                Err(_) if playback.is_some() => Grid::default().into(),
                art => convert::as_asked(art?, options.sauce_spacing, options.sauce_aspect),
            }
        };
        let missing = art.missing_font().map(|font| format!("no font {font}"));
        Ok(Self {
            sauce: art.sauce().cloned(),
            font: Some(art.font())
                .filter(|font| *font != Font::vga())
                .map(|font| legible(font, art.sprite())),
            warning: art.warnings().first().cloned().or(missing),
            is_stream,
            modem: playback.map(|playback| Modem::new(playback, art.sprite().size())),
            sprite: art.into(),
            image_file,
            frame: 0,
            paused: false,
            shown_for: 0,
        })
    }

    /// This picture at the frame that an earlier version of it had reached.
    pub(super) fn continuing(self, earlier: Option<&Self>) -> Self {
        let (frame, paused) = earlier.map_or((0, false), |earlier| (earlier.frame, earlier.paused));
        let frame = frame % self.sprite.frames().len();
        Self { frame, paused, ..self }
    }

    pub(super) fn is_animated(&self) -> bool {
        self.sprite.frames().len() > 1
    }

    pub(super) fn moves(&self) -> bool {
        self.is_animated() || self.modem.is_some()
    }

    pub(super) fn size(&self) -> Size {
        self.modem.as_ref().map_or(self.sprite.size(), |modem| modem.reach)
    }

    pub(super) fn play(&mut self, input: &Input) {
        let count = self.sprite.frames().len();
        self.paused = self.moves() && self.paused != input.pressed(PAUSE);
        for (key, step) in [(Key::Comma, count - 1), (Key::Period, 1)] {
            if input.repeated(key) {
                (self.frame, self.paused, self.shown_for) = ((self.frame + step) % count, true, 0);
            }
        }
        if !self.paused {
            self.shown_for += 1000;
            let length =
                |frame| u64::from(self.sprite.frame_millis(frame)) * u64::from(TICKS_PER_SECOND);
            while self.shown_for > length(self.frame) {
                self.shown_for -= length(self.frame);
                self.frame = (self.frame + 1) % count;
            }
        }
    }

    /// Draws it in the middle of a window, or from `scroll` on along a side that doesn't fit.
    pub(super) fn draw(&self, mut window: View, scroll: Point, colors: ColorDepth) {
        let file = self.image_file.as_ref().filter(|_| colors != ColorDepth::True);
        let reduced =
            file.and_then(|it| it.reduced.get_or_init(|| it.matched("", colors).ok()).as_ref());
        let size = self.size();
        let middle = window.bounds().centered(size);
        let corner = Point::new(middle.x.max(0), middle.y.max(0)) - scroll;
        let mut view = window.view(Rect::at(corner, size));
        if let Some(modem) = &self.modem {
            return view.shade(size, |at, _| modem.playback.cell(at));
        }
        view.shade(size, |at, _| CHEQUERS[(at.x / 2 + at.y) as usize % 2].into());
        view.blit((0, 0), reduced.unwrap_or(&self.sprite).frame(self.frame));
    }
}

/// Whether a file becomes cells through the matcher, and so at any size.
pub(super) fn is_matched(name: &str) -> bool {
    photo::is_photo(name) || model::is_model(name)
}

/// Each banner font of a file, showing its own name.
fn specimen(bytes: &[u8]) -> std::result::Result<Grid, art::Error> {
    let (mut samples, mut size) = (Vec::new(), Size::default());
    for font in BannerFont::read_all(bytes)? {
        let text = if font.name().is_empty() { "Glyphic 123" } else { font.name() };
        let sample = font.render(text, Color::LIGHT_GREY)?;
        let (top, Size { width, height }) = (size.height, sample.size());
        size = Size::new(size.width.max(width), top + height + 1);
        glyphic::limits::check(size)?;
        samples.push((top, sample));
    }
    let mut grid = Grid::filled(size, Cell::BLANK)?;
    for (top, sample) in samples {
        grid.blit((0, top), sample.frame(0));
    }
    Ok(grid)
}

/// Art fonts often trade letters for tiles. This gives back to the viewer's own text those that
/// the picture doesn't use.
fn legible(mut font: Font, sprite: &Sprite) -> Font {
    let used: BTreeSet<_> =
        sprite.frames().flat_map(Grid::cells).map(|cell| cell.glyph()).collect();
    let plain = if font.size().height < 12 { Font::vga50() } else { Font::vga() };
    // Stretching would drop or double thin strokes, so the letters are cropped or padded.
    let margin = Point::new(0, (plain.size().height - font.size().height) / 2);
    for glyph in plain.chars().filter(|glyph| !used.contains(glyph)) {
        if let Some(letter) = plain.glyph(glyph)
            && let Ok(fitted) = Glyph::from_fn(font.size(), |at| letter.is_lit(at + margin))
        {
            font.set_glyph(glyph, &fitted);
        }
    }
    font
}
