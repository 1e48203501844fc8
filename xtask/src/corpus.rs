//! Checks the `glyphic` command against real files.

mod stage;

use anyhow::{Context, Result, anyhow, bail, ensure};
use std::ffi::OsStr;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

const FONT_EXTENSIONS: [&str; 5] = ["png", "psf", "psfu", "bdf", "gz"];
const BANNER_EXTENSIONS: [&str; 2] = ["flf", "tdf"];
/// These are compared with what ansilove draws, though no table lists them.
const ANSILOVE_EXTENSIONS: [&str; 4] = ["adf", "idf", "pcb", "tnd"];
/// A folder of this name beside the one that is named is checked too.
const MORE_FORMATS: &str = "more-formats";

pub(crate) fn run(folder: &Path) -> Result<()> {
    let converter = Converter::new()?;
    check(&converter, folder)?;
    let more = folder.with_file_name(MORE_FORMATS);
    if more != folder && more.is_dir() { check(&converter, &more) } else { Ok(()) }
}

fn check(converter: &Converter, folder: &Path) -> Result<()> {
    // Where there is no table, nothing may be refused.
    let table = folder.join("EXPECTED.tsv");
    let has_table = table.exists();
    let table = if has_table { fs::read_to_string(table)? } else { String::new() };
    let mut others = files_under(folder).with_context(|| folder.display().to_string())?;
    let (mut matched, mut loaded, mut refused, mut failed) = (0, 0, 0, 0);
    let mut fail = |file: &Path, error: anyhow::Error| {
        println!("FAILED {}: {error:#}", file.display());
        failed += 1;
    };

    for (row, number) in table.lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty()) {
        let [file, flags, picture] = row.split('\t').map(str::trim).collect::<Vec<_>>()[..] else {
            bail!(
                "EXPECTED.tsv: line {number}: a row is a file, flags and a picture, between tabs"
            );
        };
        let (file, picture) = (folder.join(file), folder.join(picture));
        others.retain(|other| *other != file && *other != picture);
        match converter.draws(&file, flags, &picture) {
            Ok(()) => matched += 1,
            Err(error) => fail(&file, error),
        }
    }
    for file in others.extract_if(.., |file| has_extension(file, &ANSILOVE_EXTENSIONS)) {
        match converter.draws_as_ansilove(&file) {
            Ok(()) => matched += 1,
            Err(error) => fail(&file, error),
        }
    }
    for file in &others {
        match converter.try_to_load(file).map(|output| refusal(file, &output?)) {
            None => {}
            Some(Ok(None)) => loaded += 1,
            Some(Ok(Some(message))) if !has_table => fail(file, anyhow!(message)),
            Some(Ok(Some(message))) => {
                println!("refused: {message}");
                refused += 1;
            }
            Some(Err(error)) => fail(file, error),
        }
    }
    let sprites = folder.join("sprite");
    match sprites.is_dir().then(|| stage::check(&sprites)) {
        None => {}
        Some(Ok(())) => println!("the sword and the anvil behave on a stage"),
        Some(Err(error)) => fail(&sprites, error),
    }
    println!(
        "{}: {matched} pictures match; {loaded} other files load, and {refused} are refused by name",
        folder.display()
    );
    ensure!(matched + loaded + refused + failed > 0, "there is no art in it");
    ensure!(failed == 0, "{failed} files failed");
    Ok(())
}

struct Converter {
    glyphic: PathBuf,
    scratch: TempDir,
}

impl Converter {
    fn new() -> Result<Self> {
        let converter =
            Self { glyphic: crate::shell::build_glyphic("")?, scratch: TempDir::new()? };
        fs::write(converter.sample(), "Sample")?;
        Ok(converter)
    }

    /// Something to draw with a font.
    fn sample(&self) -> PathBuf {
        self.scratch.path().join("sample.txt")
    }

    fn picture(&self) -> PathBuf {
        self.scratch.path().join("out.png")
    }

    fn convert(&self, file: &Path, flags: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Output> {
        Ok(Command::new(&self.glyphic)
            .arg("convert")
            .arg(file)
            .arg(self.picture())
            .args(flags)
            .output()?)
    }

    fn draws(&self, file: &Path, flags: &str, expected: &Path) -> Result<()> {
        let output = self.convert(file, flags.split_whitespace())?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        let (size, ours) = pixels(&self.picture())?;
        let (wanted, theirs) = pixels(expected).with_context(|| expected.display().to_string())?;
        ensure!(size == wanted, "the picture is {size:?} pixels, not {wanted:?}");
        let mut wrong = (0..ours.len()).filter(|&at| ours[at] != theirs[at]);
        let Some(first) = wrong.next() else { return Ok(()) };
        bail!(
            "{} pixels differ, the first at {},{}",
            wrong.count() + 1,
            first % size.0,
            first / size.0
        )
    }

    fn draws_as_ansilove(&self, file: &Path) -> Result<()> {
        crate::setup::packages(&[("ansilove", "which ansilove")])?;
        let theirs = self.scratch.path().join("ansilove.png");
        let output = Command::new("ansilove").args(["-q", "-o"]).arg(&theirs).arg(file).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        self.draws(file, "", &theirs)
    }

    /// Nothing, if the file is not art, a font or a model.
    fn try_to_load(&self, file: &Path) -> Option<Result<Output>> {
        if has_extension(file, &BANNER_EXTENSIONS) {
            let mut view = Command::new(&self.glyphic);
            return Some(
                view.arg("view")
                    .arg(file)
                    .arg("--out")
                    .arg(self.picture())
                    .output()
                    .map_err(Into::into),
            );
        }
        if has_extension(file, &FONT_EXTENSIONS) {
            return Some(self.convert(&self.sample(), [Path::new("--font"), file]));
        }
        let is_art = glyphic::art::Format::for_reading(&file.to_string_lossy()).is_ok();
        (is_art || has_extension(file, &["obj"])).then(|| self.convert(file, [""; 0]))
    }
}

fn has_extension(file: &Path, kinds: &[&str]) -> bool {
    file.extension().is_some_and(|found| kinds.iter().any(|kind| found.eq_ignore_ascii_case(kind)))
}

/// The message, if the file was refused as it should be: with status 1 and by name.
fn refusal(file: &Path, output: &Output) -> Result<Option<String>> {
    let message = String::from_utf8_lossy(&output.stderr).trim().to_owned();
    match output.status.code() {
        Some(0) => Ok(None),
        Some(1) if message.contains(&*file.to_string_lossy()) => Ok(Some(message)),
        _ => bail!("it was not refused by name ({}): {message}", output.status),
    }
}

type Pixels = ((usize, usize), Vec<[u8; 3]>);

/// A PNG's size and colours. The engine's own reader stops at 4 million pixels.
fn pixels(path: &Path) -> Result<Pixels> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let info = reader.next_frame(&mut samples)?;
    let colors = samples.chunks(info.color_type.samples());
    let colors = colors.map(|pixel| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]));
    Ok(((info.width as usize, info.height as usize), colors.collect()))
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
