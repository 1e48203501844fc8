//! From a drawn frame to the bytes for a terminal: diff and encode, beside ratatui's `flush`.

use crate::bench::{Bench, medians, time};
use crate::frames::{self, SIZE};
use glyphic::{Color, ColorDepth, Draw, Grid, Palette};
use glyphic_present::Encoder;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::{Terminal, TerminalOptions, Viewport};

type MakeFrames = fn() -> Vec<Grid>;

pub(super) fn run(bench: &mut Bench) {
    // Otherwise NO_COLOR would excuse the peer from writing colours.
    ratatui::crossterm::style::force_color_output(true);
    let cases: [(_, MakeFrames, _); 4] = [
        ("terminal/noise", frames::noise, ColorDepth::Ansi16),
        ("terminal/city", frames::city, ColorDepth::True),
        ("terminal/sparse", frames::sparse, ColorDepth::Ansi16),
        ("terminal/still", frames::still, ColorDepth::Ansi16),
    ];
    for (case, frames, depth) in cases {
        if bench.wants(case) {
            compare(bench, case, &frames(), depth);
        }
    }
    if bench.wants("terminal/tenfold") {
        let (large, usual) = medians(cycling(frames::tenfold_noise()), cycling(frames::noise()));
        bench.report("terminal/tenfold", "a tenth of the cells", large, usual);
    }
}

fn cycling(frames: Vec<Grid>) -> impl FnMut() -> f64 {
    let (mut ours, mut order) =
        (Ours::new(&frames[0], ColorDepth::Ansi16), (0..frames.len()).cycle());
    move || ours.present(&frames[order.next().unwrap()])
}

fn compare(bench: &mut Bench, case: &str, frames: &[Grid], depth: ColorDepth) {
    let color = if depth == ColorDepth::True { frames::rgb } else { ansi };
    let buffers: Vec<_> = frames.iter().map(|frame| frames::to_ratatui(frame, color)).collect();
    let mut ours = Ours::new(&frames[0], depth);
    let options = TerminalOptions { viewport: Viewport::Fixed(buffers[0].area) };
    let mut theirs =
        Theirs(Terminal::with_options(CrosstermBackend::new(Vec::new()), options).unwrap());

    // One lap checks the pictures and counts the bytes. Its first frame draws everything.
    let (mut screens, mut totals) = ([emulator(), emulator()], [0, 0]);
    for index in 0..=frames.len() {
        ours.present(&frames[index % frames.len()]);
        theirs.present(&buffers[index % frames.len()]);
        for (side, bytes) in [&ours.bytes, theirs.0.backend().writer()].into_iter().enumerate() {
            screens[side].feed_str(str::from_utf8(bytes).unwrap());
            totals[side] += if index > 0 { bytes.len() } else { 0 };
        }
        assert!(
            looks(&screens[0]).eq(looks(&screens[1])),
            "{case}: the two sides drew different pictures"
        );
    }

    let (mut our_frames, mut their_frames) =
        (frames.iter().cycle().skip(1), buffers.iter().cycle().skip(1));
    let (our_time, their_time) = medians(
        || ours.present(our_frames.next().unwrap()),
        || theirs.present(their_frames.next().unwrap()),
    );
    bench.report(case, "ratatui", our_time, their_time);
    bench.count("bytes", (totals[0] / frames.len()) as u64, (totals[1] / frames.len()) as u64);
}

struct Ours {
    encoder: Encoder,
    grid: Grid,
    bytes: Vec<u8>,
}

impl Ours {
    fn new(like: &Grid, depth: ColorDepth) -> Self {
        Self { encoder: Encoder::new(depth), grid: like.clone(), bytes: Vec::new() }
    }

    /// Each side first copies the frame to where a game would have just drawn it, untimed.
    fn present(&mut self, frame: &Grid) -> f64 {
        self.grid.cells_mut().copy_from_slice(frame.cells());
        self.bytes.clear();
        time(|| {
            self.bytes.extend_from_slice(self.encoder.encode(
                &self.grid,
                Palette::VGA,
                frame.size(),
            ))
        })
    }
}

struct Theirs(Terminal<CrosstermBackend<Vec<u8>>>);

impl Theirs {
    fn present(&mut self, frame: &Buffer) -> f64 {
        self.0.current_buffer_mut().content.clone_from(&frame.content);
        self.0.backend_mut().writer_mut().clear();
        let took = time(|| self.0.flush().unwrap());
        self.0.swap_buffers();
        took
    }
}

/// The peer writes a named colour faster than an indexed one.
fn ansi(color: Color) -> ratatui::style::Color {
    use ratatui::style::Color::*;
    let dark = [Black, Blue, Green, Cyan, Red, Magenta, Yellow, Gray];
    let light =
        [DarkGray, LightBlue, LightGreen, LightCyan, LightRed, LightMagenta, LightYellow, White];
    [dark, light].as_flattened()[usize::from(color.index().unwrap())]
}

fn emulator() -> avt::Vt {
    let mut screen = avt::Vt::new(SIZE.width as usize, SIZE.height as usize);
    screen.feed_str("\x1b[?7l");
    screen
}

/// A space's foreground doesn't show.
fn looks(screen: &avt::Vt) -> impl Iterator<Item = impl PartialEq> {
    let cells = (0..SIZE.height as usize).flat_map(|row| screen.line(row).cells());
    cells.map(|cell| {
        (
            cell.char(),
            cell.pen().foreground().filter(|_| cell.char() != ' '),
            cell.pen().background(),
        )
    })
}
