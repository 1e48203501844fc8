//! Art files, fonts, pictures and recordings.

use super::callbacks::TestAt;
use super::files::{self, parse};
use super::sound::note_music;
use super::table::bindings;
use crate::convert::{Bytes, Name, objects, place, values};
use crate::vm::{Call, Fault, Outcome, Value};
use glyphic::art::Playback;
use glyphic::art::{self, Art, BannerFont, Encoding, Format, ReadOptions, Sauce};
use glyphic::{
    Audio, Cell, Context, Font, Glyph, Image, Palette, Point, Sample, Size, SizeError, Sprite,
    Style,
};

/// Stereo at 48 kHz, in floats.
const SAMPLE_BYTES_A_SECOND: f32 = 384_000.0;

type SampleObject<'a> = Value<'a>;

values! {
    Art, c"Art", |art| art.sprite().frames().len() * art.sprite().size().area() * size_of::<Cell>();
    BannerFont, c"BannerFont", |font| font.memory();
    Font, c"Font", |font| font.chars().count() * font.size().area() / 8;
    Glyph, c"Glyph", |glyph| glyph.bits().len();
    ReadOptions, c"ReadOptions";
    Sauce, c"Sauce";
}
objects! {
    Playback, c"Playback", |playback| playback.memory();
    Sample, c"Sample";
}

/// A file's bytes, if they are given, or else those of that name in the game's folder.
fn bytes_of(call: &Call, name: &str, bytes: Option<&[u8]>) -> Outcome<Vec<u8>> {
    bytes.map_or_else(|| files::read(call, name), |bytes| Ok(bytes.into()))
}

/// Copies of a recording share its sound, so only one that is read counts against the memory.
fn counted(call: &Call, sample: Sample) -> Sample {
    call.surroundings().label_bytes.set((sample.seconds() * SAMPLE_BYTES_A_SECOND) as usize);
    sample
}

/// A changed copy keeps the first alive, and so counted.
fn derived<'a>(
    call: &'a Call,
    from: Value<'a>,
    change: impl FnOnce(&Sample) -> Sample,
) -> Outcome<Value<'a>> {
    let new = call.object(change(call.borrow(from)?)).value();
    let first = call.field(call.held(from), "first");
    call.set(call.held(new), "first", if first.is_nil() { from } else { first })?;
    Ok(new)
}

bindings! {
    ART_FILES: art => c"art";

    /// Reads art in the format that its name's extension gives: from `bytes`, or with none, from the
    /// game's folder.
    fn read(name: &str, bytes: Option<&[u8]>, call: &Call) -> Art {
        art::read(name, &bytes_of(call, name, bytes)?)?
    }
    /// The same, with a width or iCE colours for ANSI and BIN.
    fn read_with(name: &str, bytes: Option<&[u8]>, options: ReadOptions, call: &Call) -> Art {
        art::read_with(name, &bytes_of(call, name, bytes)?, options)?
    }
    /// The bytes of art in the format that a name's extension gives, and a list of what that format
    /// can't hold.
    fn write(name: &str, art: &Art) -> (Bytes<Vec<u8>>, Vec<String>) {
        let mut bytes = Vec::new();
        let losses = Format::for_writing(name)?.write(&mut bytes, art)?;
        (Bytes(bytes), losses)
    }
}

bindings! {
    ART: Art => c"Art";

    /// A sprite as art, to write.
    fn new(sprite: &Sprite) -> Art { sprite.clone().into() }
    fn sprite(this: &Art) -> Sprite { this.sprite().clone() }
    fn palette(this: &Art) -> Palette { this.palette().clone() }
    fn font(this: &Art) -> Font;
    fn missing_font(this: &Art) -> Option<&str>;
    fn sauce(this: &Art) -> Option<Sauce> { this.sauce().cloned() }
    fn warnings(this: &Art) -> Vec<String> { this.warnings().into() }
    fn with_sprite(this: Art, sprite: &Sprite) -> Art { this.with_sprite(sprite.clone()) }
    fn with_palette(this: Art, palette: &Palette) -> Art { this.with_palette(palette.clone()) }
    fn with_font(this: Art, font: Font) -> Art;
    fn with_sauce(this: Art, sauce: Sauce) -> Art;
    fn with_sauce_spacing(this: Art) -> Art;
    fn with_sauce_aspect(this: Art) -> Art;
    /// The encoding that ANSI art was read in: `"cp437"`, `"latin1"` or `"utf8"`.
    fn encoding(this: &Art) -> Option<&str> { this.encoding().map(Encoding::name) }
}

bindings! {
    READ_OPTIONS: ReadOptions => c"ReadOptions";

    fn new() -> ReadOptions;
    fn with_width(this: ReadOptions, columns: i32) -> ReadOptions;
    fn with_ice(this: ReadOptions, ice: bool) -> ReadOptions;
    /// Reads ANSI art or text as `"cp437"`, `"latin1"` or `"utf8"`, whatever the bytes suggest.
    fn with_encoding(this: ReadOptions, name: &str) -> ReadOptions {
        let wrong = || Fault::new("the encodings are cp437, latin1 and utf8");
        this.with_encoding(Encoding::from_name(name).ok_or_else(wrong)?)
    }
}

bindings! {
    PLAYBACK: Playback => c"Playback";

    /// ANSI art of which nothing has arrived yet: from `bytes`, or with none, from the game's folder.
    fn new(name: &str, bytes: Option<&[u8]>, options: Option<ReadOptions>, call: &Call) -> Playback {
        Playback::new(name, &bytes_of(call, name, bytes)?, options.unwrap_or_default())?
    }
    fn advance(this: &mut Playback, bytes: u32) { this.advance(bytes as usize)? }
    fn is_finished(this: &Playback) -> bool;
    fn size(this: &Playback) -> Size;
    fn cursor(this: &Playback) -> Point;
    fn cell(this: &Playback, at: Point) -> Cell;
}

bindings! {
    SAUCE: Sauce => c"Sauce";

    fn new(title: Name, author: Name, group: Name) -> Sauce { Sauce::new(&title.0, &author.0, &group.0) }
    fn with_names(this: Sauce, title: Name, author: Name, group: Name) -> Sauce {
        this.with_names(&title.0, &author.0, &group.0)
    }
    /// The same credit with a date. One that no calendar has counts as none.
    fn with_date(this: Sauce, year: u16, month: u8, day: u8) -> Sauce { this.with_date(Some((year, month, day))) }
    /// The same credit with the lines of a text as its comments.
    fn with_comments(this: Sauce, text: &str) -> Sauce { this.with_comments(text.lines()) }
    fn title(this: &Sauce) -> &str;
    fn author(this: &Sauce) -> &str;
    fn group(this: &Sauce) -> &str;
    fn date(this: &Sauce) -> Option<(u16, u8, u8)>;
    fn comments(this: &Sauce) -> Vec<String> { this.comments().into() }
    fn font_name(this: &Sauce) -> &str;
    fn __tostring(this: &Sauce) -> String { this.to_string() }
}

bindings! {
    BANNER_FONT: BannerFont => c"BannerFont";

    /// Reads a `.flf` or a `.tdf` in the game's folder. Of several fonts in one file, this is the first.
    fn read(name: &str, call: &Call) -> BannerFont { parse(call, name, BannerFont::read)? }
    /// Reads every font in such a file.
    fn read_all(name: &str, call: &Call) -> Vec<BannerFont> { parse(call, name, BannerFont::read_all)? }
    fn from_font(font: &Font) -> BannerFont;
    fn name(this: &BannerFont) -> &str;
    fn height(this: &BannerFont) -> i32;
    fn has(this: &BannerFont, character: char) -> bool;
    fn render(this: &BannerFont, text: &str, style: Style) -> Result<Sprite, SizeError>;
}

bindings! {
    FONT: Font => c"Font";

    /// Reads a PNG, PSF or BDF font in the game's folder.
    fn read(name: &str, call: &Call) -> Font { art::font::read(name, &files::read(call, name)?)? }
    fn vga() -> Font;
    fn vga50() -> Font;
    /// Latin-1 in the manner of the Amiga's Topaz, 8x16.
    fn amiga() -> Font { art::font::amiga() }
    fn names() -> Vec<&str> { Font::names().collect() }
    fn named(name: &str) -> Option<Font>;
    fn new(size: Size) -> Result<Font, SizeError>;
    fn size(this: &Font) -> Size;
    fn chars(this: &Font) -> Vec<char> { this.chars().collect() }
    fn glyph(this: &Font, glyph: char) -> Option<Glyph>;
    fn set_glyph(this: &mut Font, glyph: char, picture: &Glyph);
    fn add_blocks_and_braille(this: &mut Font);
    fn scaled(this: &Font, factor: i32) -> Font;
}

bindings! {
    GLYPH: Glyph => c"Glyph";

    fn from_bits(size: Size, bits: &[u8]) -> Result<Glyph, SizeError>;
    fn from_fn(size: Size, ink: TestAt, call: &Call) -> Glyph {
        Glyph::from_fn(size, |at| call.ask(ink, place(at)).unwrap_or(false))?
    }
    fn from_text(text: &str) -> Result<Glyph, SizeError>;
    fn size(this: &Glyph) -> Size;
    fn bits(this: &Glyph) -> Bytes<&[u8]> { Bytes(this.bits()) }
    fn is_lit(this: &Glyph, at: Point) -> bool;
}

bindings! {
    CONTEXT: Context => c"Context";

    fn set_font(this: &mut Context, font: Font);
    fn reset_glyphs(this: &mut Context);
    fn set_glyph(this: &mut Context, glyph: char, picture: Glyph);
}

bindings! {
    IMAGE: Image => c"Image";

    /// Reads a PNG in the game's folder.
    fn read(name: &str, call: &Call) -> Image { parse(call, name, art::png::read)? }
}

bindings! {
    SAMPLE: Sample => c"Sample";

    /// Reads a `.wav` or an `.ogg` in the game's folder.
    fn read(name: &str, call: &Call) -> Sample {
        let is_ogg = name.to_ascii_lowercase().ends_with(".ogg");
        let read = |file: &[u8]| if is_ogg { Sample::from_ogg(file) } else { Sample::from_wav(file) };
        counted(call, parse(call, name, read)?)
    }
    fn from_wav(file: &[u8], call: &Call) -> Sample { counted(call, Sample::from_wav(file)?) }
    fn from_ogg(file: &[u8], call: &Call) -> Sample { counted(call, Sample::from_ogg(file)?) }
    fn seconds(this: &Sample) -> f32;
    fn volume(this: &Sample) -> f32;
    fn with_volume(this: SampleObject, volume: f32, call: &Call) -> SampleObject {
        derived(call, this, |sample| sample.with_volume(volume))?
    }
    fn with_pan(this: SampleObject, pan: f32, call: &Call) -> SampleObject {
        derived(call, this, |sample| sample.with_pan(pan))?
    }
    fn with_speed(this: SampleObject, speed: f32, call: &Call) -> SampleObject {
        derived(call, this, |sample| sample.with_speed(speed))?
    }
    fn heard_at(this: SampleObject, right: f32, ahead: f32, range: f32, call: &Call) -> SampleObject {
        derived(call, this, |sample| sample.heard_at(right, ahead, range))?
    }
    fn once(this: SampleObject, call: &Call) -> SampleObject { derived(call, this, Sample::once)? }
}

bindings! {
    AUDIO: Audio => c"Context";

    fn play_sample(this: &mut Audio, sample: &Sample);
    fn play_music(this: &mut Audio, sample: SampleObject, call: &Call) {
        this.play_music(call.borrow(sample)?);
        note_music(call, sample)?
    }
}
