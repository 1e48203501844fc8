//! `glyphic convert`: its flags, what it may replace, and its work on art.

use crate::source::{self, Source};
use crate::{choices, has_extension, model, photo, song};
use glyphic::art::{self, Art, Encoding, Format, ReadOptions};
use glyphic::picture::{Dither, Glyphs};
use glyphic::{ColorDepth, Error, limits};
use glyphic_host::{holds_something, is_same_file, load_font, resolve, write_atomically};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Convert art to another format, draw a picture or a model in text, or render a song
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to read: .sprite .txt .ans .ansi .asc .nfo .diz .utf8ans .bin .xb .xp .adf .idf .tnd .pcb .dur .png .jpg .gif .webp .obj .stl .gltf .glb .song, or - for standard input
    #[arg(value_name = "IN")]
    pub(crate) input: PathBuf,
    /// The file to write: .png .sprite .txt .ans .utf8ans .xb .xp .html .gif .cast, or .wav for a song
    #[arg(value_name = "OUT")]
    pub(crate) output: PathBuf,
    /// The columns of a picture or a model, or of an ANSI or BIN file whatever its SAUCE says
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(limits::COLUMNS)))]
    pub(crate) width: Option<i32>,
    /// What a picture or a model is drawn with: ascii, cp437, blocks, sextants or braille
    #[arg(long, value_name = "SET", value_parser = choices::parse_glyphs)]
    pub(crate) glyphs: Option<Glyphs>,
    /// The colours of a picture or a model: true, 256, 16 or none
    #[arg(long, value_name = "DEPTH", value_parser = choices::parse_colors)]
    pub(crate) colors: Option<ColorDepth>,
    /// How a picture mixes the colours that it lacks: diffusion, pattern or none
    #[arg(long, value_name = "WAY", value_parser = choices::parse_dither)]
    pub(crate) dither: Option<Dither>,
    /// Draw a model as a wireframe
    #[arg(long)]
    pub(crate) wire: bool,
    /// Show blink as a bright background (iCE colours)
    #[arg(long)]
    pub(crate) ice: bool,
    /// The encoding of ANSI art or text, if it is told wrong: cp437, latin1, or utf8 for a terminal's rules
    #[arg(long, value_name = "NAME", value_parser = choices::parse_encoding)]
    pub(crate) encoding: Option<Encoding>,
    /// Draw cells 9 pixels wide if SAUCE asks for that
    #[arg(long)]
    pub(crate) sauce_spacing: bool,
    /// Stretch cells as an old screen did if SAUCE asks for that
    #[arg(long)]
    pub(crate) sauce_aspect: bool,
    /// A built-in font such as vga, or a PNG sheet, PSF or BDF file
    #[arg(long, value_name = "NAME|FILE")]
    pub(crate) font: Option<PathBuf>,
    /// Replace OUT even if it is a kind of file that people edit
    #[arg(long)]
    pub(crate) force: bool,
}

pub(crate) const IS_A_SOURCE: &str =
    "convert reads that file, so it is left alone; give OUT another name";
/// What is only ever made from something else.
const PRODUCTS: [&str; 4] = ["png", "html", "gif", "wav"];

/// Refuses to replace a source, or without `--force` what may be one. `input` has the extension of
/// what was read, even from standard input.
fn check_output(args: &Args, input: &Path) -> glyphic::Result {
    let refuse = |cause: &str| Err(Error::in_file(args.output.display(), cause));
    if args.font.iter().chain([&args.input]).any(|source| is_same_file(source, &args.output)) {
        return refuse(IS_A_SOURCE);
    }

    // A link may lead to another kind of file than its own name says.
    let is_product = [&args.output, &resolve(&args.output)].into_iter().all(|path| {
        let is_its_kind = |kind: &&str| has_extension(path, kind) && !has_extension(input, kind);
        PRODUCTS.iter().any(is_its_kind)
    });
    if holds_something(&args.output) && !is_product && !args.force {
        return refuse("it exists already; give OUT another name, or add --force to replace it");
    }
    Ok(())
}

pub(crate) fn run(args: &Args) -> glyphic::Result {
    if has_extension(&args.input, "song") {
        check_output(args, &args.input)?;
        return song::convert(&args.input, &args.output);
    }

    let source = Source::read(&args.input)?;
    check_output(args, Path::new(&source.name))?;
    source::check_kind(&source.name)?;
    if model::is_model(&source.name) {
        return model::convert(&source, args);
    }
    if args.wire {
        warn(format!("{} is not a model, so --wire does nothing", source.name));
    }
    if photo::is_photo(&source.name) {
        photo::convert(&source, args)
    } else {
        convert_art(&source, args)
    }
}

fn convert_art(Source { name, bytes }: &Source, args: &Args) -> glyphic::Result {
    if args.glyphs.is_some() || args.colors.is_some() || args.dither.is_some() {
        warn(format!("{name} is text already, so --glyphs, --colors and --dither do nothing"));
    }
    let options = read_options(args.width, args.ice, args.encoding);
    let mut art = art::read_with(name, bytes, options)?;
    // A PC's font in place of the Amiga's asks for the picture that a PC shows.
    let font = args.font.as_ref().map(|font| font.to_string_lossy().to_ascii_lowercase());
    if matches!(font.as_deref(), Some("vga" | "vga50"))
        && (art.encoding(), args.encoding) == (Some(Encoding::Latin1), None)
    {
        art = art::read_with(name, bytes, options.with_encoding(Encoding::Cp437))?;
    }
    write(art, args)
}

pub(crate) fn read_options(
    width: Option<i32>,
    ice: bool,
    encoding: Option<Encoding>,
) -> ReadOptions {
    let options = ReadOptions::new().with_ice(ice);
    let options = width.map_or(options, |width| options.with_width(width));
    encoding.map_or(options, |encoding| options.with_encoding(encoding))
}

/// Art on the screen that its SAUCE record asks for, as far as the flags allow.
pub(crate) fn as_asked(art: Art, spacing: bool, aspect: bool) -> Art {
    let art = if spacing { art.with_sauce_spacing() } else { art };
    if aspect { art.with_sauce_aspect() } else { art }
}

/// Writes art to OUT, in the font asked for, and warns of what is lost on the way.
pub(crate) fn write(mut art: Art, args: &Args) -> glyphic::Result {
    let (input, output) = (args.input.display(), args.output.to_string_lossy());
    let format = Format::for_writing(&output)?;
    if let Some(font) = &args.font {
        art = art.with_font(load_font(font)?);
    }
    let art = as_asked(art, args.sauce_spacing, args.sauce_aspect);
    let mut losses = Vec::new();
    write_atomically(&args.output, |file| format.write(file, &art).map(|lost| losses = lost))?;

    for warning in art.warnings() {
        warn(format!("{input}: {warning}"));
    }
    if let Some(font) = art.missing_font() {
        warn(format!("{input}: the font {font} is not built in, so VGA stands in; see --font"));
    }
    for loss in losses {
        warn(format!("{output} can't hold {loss}"));
    }
    Ok(())
}

pub(crate) fn warn(message: String) {
    // An error's text is safe to print, whatever the files are called.
    let _ = writeln!(std::io::stderr(), "warning: {}", Error::new(message));
}
