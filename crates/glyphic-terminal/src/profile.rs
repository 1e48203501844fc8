//! What a terminal can show, going by its environment. Asking it could hang.

use glyphic_core::{ColorDepth, Size};
use glyphic_present::Encoder;

/// Words of `TERM` that tell the colours. `TERM` survives ssh and sudo, and `COLORTERM` doesn't.
const TRUE_COLOR_WORDS: &str = "24bit alacritty contour direct direct2 direct16 direct256 \
    domterm foot ghostty iterm2 kitty mintty rio truecolor vscode wezterm";
const WORDS_OF_256: &str = "absolute iterm scrt terminator terminology termite";
const COLORLESS_WORDS: &str = "basic dumb m m1b m2 mono r5 r6 vt52 xtermm";
/// DEC's terminals that have colours.
const COLORED_VTS: [&str; 2] = ["vt525", "vt525ansi"];

/// What a terminal that doesn't know its size is taken to have.
const USUAL_SIZE: Size = Size::new(80, 24);
const USUAL_CELL: Size = Size::new(8, 16);
/// Keeps the grid within the limits, whatever the terminal claims.
const MOST_CELLS_A_SIDE: i32 = 2000;

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// How many colours.
    pub colors: ColorDepth,
    /// Whether it can't move its cursor, and so can show no game.
    pub is_dumb: bool,
    /// Whether a bright colour turns bold on, as in the Linux console.
    bright_is_bold: bool,
}

impl Profile {
    /// `variable` looks a name up in the environment of the terminal's user.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_ascii_lowercase();
        let term = value("TERM");
        let is_linux_console = term.starts_with("linux");
        // GNU screen passes `COLORTERM` on, and has no 24-bit colour. tmux may use its `TERM` too.
        let is_gnu_screen =
            !value("STY").is_empty() || (term.starts_with("screen") && value("TMUX").is_empty());
        let claims_true_color = ["truecolor", "24bit"].contains(&value("COLORTERM").as_str());

        let colors = match colors_by_name(&term) {
            _ if !value("NO_COLOR").is_empty() => ColorDepth::None,
            ColorDepth::True if is_gnu_screen => ColorDepth::Ansi256,
            ColorDepth::None => ColorDepth::None,
            _ if claims_true_color && !is_gnu_screen && !is_linux_console => ColorDepth::True,
            named => named,
        };
        Self { colors, is_dumb: term == "dumb", bright_is_bold: is_linux_console }
    }

    /// Turns frames into this terminal's bytes.
    pub fn encoder(&self) -> Encoder {
        Encoder::new(self.colors).with_bright_as_bold(self.bright_is_bold)
    }
}

fn colors_by_name(term: &str) -> ColorDepth {
    let words = || term.split(['-', '.', '+']);
    let has_one_of = |known: &str| words().any(|word| known.split(' ').any(|known| known == word));
    let family = words().next().unwrap_or_default();
    let is_dec = family.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    // Apple's Terminal has had 256 colours since its build 309.
    let is_named_256 =
        ["nsterm", "ms-terminal"].contains(&term) || term.starts_with("nsterm-build");

    if has_one_of(COLORLESS_WORDS) {
        ColorDepth::None
    } else if has_one_of(TRUE_COLOR_WORDS) {
        ColorDepth::True
    } else if term.contains("256") || has_one_of(WORDS_OF_256) || is_named_256 {
        ColorDepth::Ansi256
    } else if is_dec && !COLORED_VTS.contains(&family) && !term.contains("color") {
        ColorDepth::None
    } else {
        ColorDepth::Ansi16
    }
}

/// The size in cells and a cell's shape, from the sizes that a terminal claims, which may be zero.
pub fn measure(cells: (u16, u16), pixels: (u16, u16)) -> (Size, Size) {
    let side = |cells: u16| i32::from(cells).min(MOST_CELLS_A_SIDE);
    let size = Size::new(side(cells.0), side(cells.1));
    let cell = Size::new(side(pixels.0 / cells.0.max(1)), side(pixels.1 / cells.1.max(1)));
    // Some programs pass on a made-up size in pixels.
    let plausible =
        cell.width * 3 > cell.height && cell.width * 4 <= cell.height * 3 && size.area() > 0;
    (if size.area() > 0 { size } else { USUAL_SIZE }, if plausible { cell } else { USUAL_CELL })
}
