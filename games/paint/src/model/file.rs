//! Between a picture and the art formats.

use super::{Credit, Layer, Picture, Sheet};
use glyphic::art::{Art, Format, Sauce};
use glyphic::prelude::*;
use glyphic::{Error, Font, Result};
use std::rc::Rc;

pub(crate) const USUAL_NAME: &str = "drawing.sprite";
pub(crate) const CLASSIC_SIZE: Size = Size::new(80, 25);
/// An ANSI file that moves its cursor to a place more often than this is taken for an animation.
const MOST_JUMPS: usize = 3;

/// What a drawing knows of the file that it came from.
pub(crate) struct Origin {
    name: String,
    /// The font, the comments and the rest of the credit, which every save carries along. Unless
    /// it is a sprite, its cells are the file's too.
    art: Art,
    /// The format that the artist means it for.
    pub(super) format: Option<Format>,
    /// Whether the file holds more than the editor could write back.
    pub(crate) is_borrowed: bool,
}

impl Origin {
    pub(crate) fn blank(name: &str) -> Self {
        Self::opened(name, Grid::default().into())
    }

    pub(super) fn opened(name: &str, mut art: Art) -> Self {
        let format = Format::for_writing(name).ok();
        if format == Some(Format::Sprite) {
            art = art.with_sprite(Grid::default().into());
        }
        Self { name: name.into(), art, format, is_borrowed: false }
    }

    pub(super) fn borrowed(name: &str, art: Art) -> Self {
        let art = art.with_sprite(Grid::default().into());
        // No other format holds a font.
        let format = (art.font() != Font::vga()).then_some(Format::XBin);
        Self { name: name.into(), art, format, is_borrowed: true }
    }

    /// For the file that is saved in place of a borrowed one.
    pub(crate) fn new_extension(&self) -> &'static str {
        if self.format == Some(Format::XBin) { "xb" } else { "sprite" }
    }

    pub(crate) fn font(&self) -> Font {
        self.art.font()
    }

    pub(crate) fn warnings(&self) -> &[String] {
        self.art.warnings()
    }

    pub(crate) fn is_plain_text(&self) -> bool {
        self.format == Some(Format::Text)
    }

    /// The file, and what it fails to hold.
    pub(super) fn write(&self, name: &str, picture: &Picture) -> Result<(Vec<u8>, Vec<String>)> {
        let format = Format::for_writing(name)?;
        let is_own = name == self.name;
        let refusal =
            |why| Err(Error::in_file(name, format_args!("{why}, so give this another name")));
        if is_own && self.is_borrowed {
            return refusal("it holds more than the editor can write back");
        }

        // Whoever chose such a format knows that its paper is black, and that it ends with its ink.
        let is_on_black =
            self.format == Some(format) && !matches!(format, Format::Sprite | Format::RexPaint);
        let art = self.to_art(picture, is_on_black)?;
        let mut file = Vec::new();
        let mut losses = format.write(&mut file, &art)?;
        losses.retain(|loss| !(is_on_black && loss.starts_with("the size")));

        if is_own && !losses.is_empty() && self.is_harmed_by(&art, &art::read(name, &file)?) {
            return refusal("with these changes its format would spoil cells that it has now");
        }
        Ok((file, losses))
    }

    /// Whether a cell that the artist left as the file had it would read back as another.
    fn is_harmed_by(&self, meant: &Art, kept: &Art) -> bool {
        let look = |art: &Art, at| {
            let cell = art.sprite().frame(0).get(at).unwrap_or_default().over(Cell::BLANK);
            let ink = (cell.glyph() > ' ')
                .then(|| (cell.glyph(), art.palette().hex(cell.fg()), cell.blinks()));
            (ink, art.palette().hex(cell.bg()))
        };
        let mut points = Rect::from(self.art.sprite().size()).points();
        points.any(|at| look(&self.art, at) == look(meant, at) && look(meant, at) != look(kept, at))
    }

    fn to_art(&self, picture: &Picture, mut needs_paper: bool) -> Result<Art> {
        let area = picture.extent();
        let mut layers = Vec::new();
        for layer in &picture.layers {
            let frames = layer.sheets.iter().map(|sheet| sheet.to_grid(area));
            let mut frames = frames.collect::<Result<Vec<_>, _>>()?;
            if !layer.is_hidden && std::mem::take(&mut needs_paper) {
                for cell in frames.iter_mut().flat_map(Grid::cells_mut) {
                    *cell = cell.over(Cell::BLANK);
                }
            }
            layers.push(art::Layer::new(&layer.name, frames).with_hidden(layer.is_hidden));
        }

        let sprite = Sprite::from_frames(layers[0].frames().iter().cloned())?
            .with_frame_millis(&picture.millis)
            .with_anchor(picture.anchor.map_or(Point::ZERO, |anchor| anchor - area.origin()));
        let mut art = self.art.clone().with_sprite(sprite).with_palette((*picture.palette).clone());
        if layers.len() > 1 || layers[0].is_hidden() || !layers[0].name().is_empty() {
            art = art.with_layers(layers)?;
        }
        if picture.credit != credit_of(&art) {
            let Credit { names: [title, author, group], date, comments } = &picture.credit;
            let sauce = art.sauce().cloned().unwrap_or_default().with_names(title, author, group);
            art = art.with_sauce(sauce.with_date(*date).with_comments(comments));
        }
        Ok(art)
    }
}

/// A sprite is as large as its ink, and other art starts as large as a classic screen.
pub(super) fn blank_picture(name: &str) -> Picture {
    match Format::for_writing(name) {
        Ok(Format::Sprite) | Err(_) => Picture::loose(),
        Ok(_) => Picture::blank(CLASSIC_SIZE),
    }
}

pub(super) fn to_picture(art: &Art) -> Picture {
    let sprite = art.sprite();
    let frames = sprite.frames().len();
    let mut layers = Vec::new();
    for layer in art.layers() {
        let sheets = layer.frames().iter().map(Sheet::from_grid).collect();
        layers.push(Layer { name: layer.name().into(), is_hidden: layer.is_hidden(), sheets });
    }
    if layers.is_empty() {
        layers.push(Layer {
            sheets: sprite.frames().map(Sheet::from_grid).collect(),
            ..Layer::blank(0)
        });
    }

    let canvas =
        if sprite.size().area() == 0 { Picture::loose() } else { Picture::blank(sprite.size()) };
    Picture {
        layers,
        millis: (0..frames).map(|frame| sprite.frame_millis(frame)).collect(),
        anchor: Some(sprite.anchor()).filter(|&anchor| anchor != Point::ZERO),
        credit: credit_of(art),
        palette: Rc::new(art.palette().clone()),
        ..canvas
    }
}

fn credit_of(art: &Art) -> Credit {
    let credit = |sauce: &Sauce| Credit {
        names: [sauce.title(), sauce.author(), sauce.group()].map(String::from),
        date: sauce.date(),
        comments: sauce.comments().into(),
    };
    art.sauce().map(credit).unwrap_or_default()
}

/// Whether a save with no changes would leave the file with all that it holds.
pub(super) fn can_write_back(name: &str, bytes: &[u8], art: &Art) -> bool {
    match Format::for_writing(name) {
        Ok(Format::Sprite) => true,
        Ok(Format::Ansi | Format::Utf8Ansi | Format::Text) if is_animated(bytes) => false,
        Ok(format) => {
            art.warnings().is_empty()
                && format.write(std::io::sink(), art).is_ok_and(|lost| lost.is_empty())
        }
        Err(_) => false,
    }
}

/// An animation draws over itself, and only its end is read.
fn is_animated(ansi: &[u8]) -> bool {
    let sequences = ansi.split(|&byte| byte == 0x1B).filter_map(|rest| rest.strip_prefix(b"["));
    let commands = sequences.filter_map(|rest| rest.iter().find(|byte| byte.is_ascii_alphabetic()));
    commands.filter(|command| b"HfJ".contains(command)).count() > MOST_JUMPS
}
