//! From a drawn frame to the bytes for a terminal: diff and encode, beside ratatui's `flush`
//! and notcurses.

use super::notcurses::Notcurses;
use crate::bench::{Bench, medians, time};
use crate::frames::{self, SIZE};
use glyphic::{ColorDepth, Draw, Grid, Palette};
use glyphic_present::Encoder;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use std::hint::black_box;

type MakeFrames = fn() -> Vec<Grid>;

pub(super) fn run(bench: &mut Bench) {
    // Otherwise NO_COLOR would excuse the peer from writing colours.
    ratatui::crossterm::style::force_color_output(true);
    let cases: [(_, MakeFrames, _); 6] = [
        ("terminal/noise", frames::noise, ColorDepth::Ansi16),
        ("terminal/city", frames::city, ColorDepth::True),
        ("terminal/sparse", frames::sparse, ColorDepth::Ansi16),
        ("terminal/still", frames::still, ColorDepth::Ansi16),
        ("terminal/scroll-map", frames::map, ColorDepth::Ansi16),
        ("terminal/scroll-log", frames::log, ColorDepth::Ansi16),
    ];
    for (case, frames, depth) in cases {
        if bench.wants(case) {
            let frames = frames();
            beside_ratatui(bench, case, &frames, depth);
            beside_notcurses(bench, case, &frames);
        }
    }
    if bench.wants("city/whole") {
        let (ours, theirs) = medians(our_walk, their_walk);
        bench.report("city/whole", "ratatui's flush alone", ours, theirs);
    }
    if bench.wants("terminal/tenfold") {
        let (large, usual) = medians(cycling(frames::tenfold_noise()), cycling(frames::noise()));
        bench.report("terminal/tenfold", "a tenth of the cells", large, usual);
    }
}

/// The mean time of a tick, its drawing and its escape codes, over the recorded walk.
fn our_walk() -> f64 {
    let (mut city, ticks) = frames::city_playing(frames::WALK, "");
    let mut encoder = Encoder::new(ColorDepth::True);
    let mut frame = || {
        let screen = city.run(1).draw();
        black_box(encoder.encode(screen.grid(), screen.palette(), SIZE));
    };
    (0..ticks).map(|_| time(&mut frame)).sum::<f64>() / ticks as f64
}

/// The same frames, of which only the flush is timed.
fn their_walk() -> f64 {
    let ((mut city, ticks), mut theirs) = (frames::city_playing(frames::WALK, ""), Theirs::new());
    let frame = |_| theirs.present(&frames::to_ratatui(city.run(1).draw().grid(), frames::rgb));
    (0..ticks).map(frame).sum::<f64>() / ticks as f64
}

fn cycling(frames: Vec<Grid>) -> impl FnMut() -> f64 {
    let (mut ours, mut order) =
        (Ours::new(&frames[0], ColorDepth::Ansi16), (0..frames.len()).cycle());
    move || ours.present(&frames[order.next().unwrap()])
}

fn beside_ratatui(bench: &mut Bench, case: &str, frames: &[Grid], depth: ColorDepth) {
    let color = if depth == ColorDepth::True { frames::rgb } else { frames::ansi };
    let buffers: Vec<_> = frames.iter().map(|frame| frames::to_ratatui(frame, color)).collect();
    let (mut ours, mut theirs) = (Ours::new(&frames[0], depth), Theirs::new());

    let bytes = check_a_lap(case, frames.len(), |index| {
        ours.present(&frames[index]);
        theirs.present(&buffers[index]);
        [ours.bytes.clone(), theirs.0.backend().writer().clone()]
    });

    let (mut our_frames, mut their_frames) =
        (frames.iter().cycle().skip(1), buffers.iter().cycle().skip(1));
    let (our_time, their_time) = medians(
        || ours.present(our_frames.next().unwrap()),
        || theirs.present(their_frames.next().unwrap()),
    );
    bench.report(case, "ratatui", our_time, their_time);
    bench.count("bytes", bytes[0], bytes[1]);
}

/// Both sides write 24-bit colour, since notcurses 3.0.17 leaves out some changes of indexed ones.
fn beside_notcurses(bench: &mut Bench, case: &str, frames: &[Grid]) {
    let Some(mut theirs) = Notcurses::start(frames) else {
        return eprintln!(
            "{case}: notcurses is skipped, as libnotcurses-core-dev is not installed"
        );
    };
    let mut ours = Ours::new(&frames[0], ColorDepth::True);
    let bytes = check_a_lap(case, frames.len(), |index| {
        ours.present(&frames[index]);
        [ours.bytes.clone(), theirs.bytes_of_next()]
    });

    let mut our_frames = frames.iter().cycle().skip(1);
    let (our_time, their_time) =
        medians(|| ours.present(our_frames.next().unwrap()), || theirs.time_of_next());
    bench.report(case, "notcurses", our_time, their_time);
    bench.count("bytes", bytes[0], bytes[1]);
}

/// Checks that both sides' bytes show the same in each frame, and gives their mean lengths. The first
/// frame draws everything, so it is counted when it comes again.
fn check_a_lap(
    case: &str,
    frames: usize,
    mut bytes_of: impl FnMut(usize) -> [Vec<u8>; 2],
) -> [u64; 2] {
    let (mut screens, mut totals) = ([emulator(), emulator()], [0, 0]);
    for index in 0..=frames {
        for (side, bytes) in bytes_of(index % frames).into_iter().enumerate() {
            screens[side].feed_str(str::from_utf8(&bytes).unwrap());
            totals[side] += if index > 0 { bytes.len() } else { 0 };
        }
        assert!(
            looks(&screens[0]).eq(looks(&screens[1])),
            "{case}: the two sides drew different pictures"
        );
    }
    totals.map(|total| (total / frames) as u64)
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
    fn new() -> Self {
        let area = Rect::new(0, 0, SIZE.width as u16, SIZE.height as u16);
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        Self(Terminal::with_options(CrosstermBackend::new(Vec::new()), options).unwrap())
    }

    fn present(&mut self, frame: &Buffer) -> f64 {
        self.0.current_buffer_mut().content.clone_from(&frame.content);
        self.0.backend_mut().writer_mut().clear();
        let took = time(|| self.0.flush().unwrap());
        self.0.swap_buffers();
        took
    }
}

fn emulator() -> avt::Vt {
    let mut screen = avt::Vt::new(SIZE.width as usize, SIZE.height as usize);
    screen.feed_str("\x1b[?7l");
    screen
}

/// A space's foreground doesn't show, nor does a glyph in the colour of its background.
fn looks(screen: &avt::Vt) -> impl Iterator<Item = impl PartialEq> {
    let cells = (0..SIZE.height as usize).flat_map(|row| screen.line(row).cells());
    cells.map(|cell| {
        let (glyph, fg, bg) = (cell.char(), cell.pen().foreground(), cell.pen().background());
        ((glyph != ' ' && fg != bg).then_some((glyph, fg)), bg)
    })
}
