//! A picture with what its file says about it.

use crate::{Encoding, Layer, Sauce, colors, layer, old_screen};
use glyphic_core::{Draw, Font, Grid, Palette, SizeError, Sprite};

/// A sprite with the palette, font and credit that came in its file.
///
/// It converts [into](Into) a [`Sprite`], which keeps its colours under the default palette.
#[derive(Clone, Debug)]
pub struct Art {
    sprite: Sprite,
    pub(crate) layers: Vec<Layer>,
    palette: Palette,
    font: Option<Font>,
    pub(crate) sauce: Option<Sauce>,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) warnings: Vec<String>,
    /// The `.sprite` text that it was read from, if that has comments to keep.
    pub(crate) commented_source: Option<String>,
    /// What its file held and it doesn't, so that writing it loses that too.
    pub(crate) left_out: Vec<String>,
}

impl Art {
    /// The cells. Their indexed colours belong to [`palette`](Self::palette).
    pub fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    /// The layers that the [sprite](Self::sprite) is made of, lowest first, or none if it is flat.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The same art drawn on these layers, lowest first. It keeps its size, times and anchor.
    pub fn with_layers(self, layers: Vec<Layer>) -> Result<Self, SizeError> {
        Ok(Self { sprite: layer::flatten(&layers, &self.sprite)?, layers, ..self })
    }

    /// The file's palette, or the default.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The font to draw it in: the file's own, or the built-in one that SAUCE names, or VGA.
    pub fn font(&self) -> Font {
        let built_in = self.sauce.as_ref().and_then(Sauce::built_in_font);
        self.font.clone().unwrap_or_else(built_in.unwrap_or(Font::vga))
    }

    /// The font that SAUCE asks for, if [`font`](Self::font) has to give VGA in its place.
    pub fn missing_font(&self) -> Option<&str> {
        let sauce = self.sauce.as_ref().filter(|_| self.font.is_none())?;
        Some(sauce.font_name()).filter(|name| !name.is_empty() && sauce.built_in_font().is_none())
    }

    /// The credit.
    pub fn sauce(&self) -> Option<&Sauce> {
        self.sauce.as_ref()
    }

    /// The encoding that ANSI art was read in.
    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// What was odd about the file, though not enough to refuse it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Other cells with the same palette, font, credit and comments, as an editor saves them.
    #[must_use]
    pub fn with_sprite(self, sprite: Sprite) -> Self {
        Self { sprite, layers: Vec::new(), ..self }
    }

    /// The same art with another palette.
    #[must_use]
    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// The same art in another font.
    #[must_use]
    pub fn with_font(self, font: Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The same art in cells 9 pixels wide, as VGA showed them, if its SAUCE record asks for that.
    #[must_use]
    pub fn with_sauce_spacing(self) -> Self {
        let is_asked = self.sauce.as_ref().is_some_and(Sauce::asks_for_nine_pixels);
        if is_asked {
            Self { font: Some(old_screen::nine_wide(&self.font())), ..self }
        } else {
            self
        }
    }

    /// The same art in cells as tall as an old screen made them, if its SAUCE record asks for that.
    /// Apply [the spacing](Self::with_sauce_spacing) first.
    #[must_use]
    pub fn with_sauce_aspect(self) -> Self {
        let is_asked = self.sauce.as_ref().is_some_and(Sauce::asks_for_stretching);
        if is_asked {
            Self { font: Some(old_screen::stretched(&self.font())), ..self }
        } else {
            self
        }
    }

    /// The same art with another credit.
    #[must_use]
    pub fn with_sauce(self, sauce: Sauce) -> Self {
        Self { sauce: Some(sauce), ..self }
    }

    /// Its font, with stand-ins for what that lacks of the glyphs in these frames.
    #[cfg(feature = "png")]
    pub(crate) fn font_for<'a>(&self, frames: impl IntoIterator<Item = &'a Grid>) -> Font {
        let mut font = self.font();
        for grid in frames {
            font.add_spares(grid.cells());
        }
        font
    }

    /// The frame that formats without animation hold.
    pub(crate) fn still(&self) -> &Grid {
        self.sprite.frame(0)
    }
}

impl From<Sprite> for Art {
    fn from(sprite: Sprite) -> Self {
        Self {
            sprite,
            layers: Vec::new(),
            palette: Palette::default(),
            font: None,
            sauce: None,
            encoding: None,
            warnings: Vec::new(),
            commented_source: None,
            left_out: Vec::new(),
        }
    }
}

impl From<Grid> for Art {
    fn from(grid: Grid) -> Self {
        Sprite::new(grid).into()
    }
}

impl From<Art> for Sprite {
    fn from(Art { sprite, palette, .. }: Art) -> Self {
        if palette == *Palette::VGA {
            return sprite;
        }
        let frames = sprite.frames().cloned().map(|mut grid| {
            grid.shade(grid.bounds(), |_, cell| colors::bake(cell, &palette));
            grid
        });
        let millis: Vec<_> = (0..frames.len()).map(|index| sprite.frame_millis(index)).collect();
        let baked = Self::from_frames(frames).expect("the frames made a sprite before");
        baked.with_anchor(sprite.anchor()).with_frame_millis(millis)
    }
}

/// What an ANSI or BIN file may not say about itself. These win over its SAUCE record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) width: Option<i32>,
    pub(crate) ice: bool,
    pub(crate) encoding: Option<Encoding>,
}

impl ReadOptions {
    /// Options that leave everything to the file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of columns. Less than 1 counts as 1.
    #[must_use]
    pub fn with_width(self, columns: i32) -> Self {
        Self { width: Some(columns.max(1)), ..self }
    }

    /// Turns on iCE colours: blink gives a bright background instead.
    #[must_use]
    pub fn with_ice(self, ice: bool) -> Self {
        Self { ice, ..self }
    }

    /// Reads ANSI art or text in this encoding, and by its rules, whatever the bytes suggest.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// These options, with the record's values where they have none.
    pub(crate) fn or(self, sauce: Option<&Sauce>) -> Self {
        Self {
            width: self.width.or(sauce.and_then(Sauce::width)),
            ice: self.ice || sauce.is_some_and(Sauce::ice),
            ..self
        }
    }
}
