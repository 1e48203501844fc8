//! The frames that the presenters are timed on, all made beforehand.

use glyphic::map::Noise;
use glyphic::prelude::*;
use glyphic_bench_noise::random_cell;
pub(crate) use glyphic_bench_noise::{SIZE, frames as noise};
use glyphic_city::City;

pub(crate) const WALK: &str = include_str!("../../../games/city/replays/walk.replay");

/// The city at the benchmarks' size, before the first tick of a replay with more `header` lines.
pub(crate) fn city_playing(replay: &str, header: &str) -> (Harness<City>, u64) {
    let header = format!("glyphic-replay 1\nsize {SIZE}\n{header}");
    let replay = Replay::parse(replay.replacen("glyphic-replay 1", &header, 1)).unwrap();
    (Harness::paused(glyphic_city::options(), City::new, &replay).unwrap(), replay.ticks())
}

/// Two seconds of a recorded walk, there and back so that the loop has no jump.
pub(crate) fn city() -> Vec<Grid> {
    let (mut city, _) = city_playing(WALK, "");
    city.run(120);
    let frames: Vec<_> = (0..120).map(|_| city.run(1).draw().grid().clone()).collect();
    assert!(frames.iter().all(|frame| frame.size() == SIZE));
    there_and_back(frames)
}

/// Noise in which 2% of the cells change from frame to frame.
pub(crate) fn sparse() -> Vec<Grid> {
    let (mut rng, mut grid, mut places) =
        (Rng::new(2), noise().remove(0), (0..SIZE.area()).collect::<Vec<_>>());
    let frames = (0..64).map(|_| {
        rng.shuffle(&mut places);
        for &place in &places[..SIZE.area() / 50] {
            grid.cells_mut()[place] = random_cell(&mut rng);
        }
        grid.clone()
    });
    there_and_back(frames.collect())
}

/// Noise of ten frames as one, two across and five down.
pub(crate) fn tenfold_noise() -> Vec<Grid> {
    let joined = |frames: &[Grid]| {
        let mut grid = Grid::new((SIZE.width * 2, SIZE.height * 5)).unwrap();
        for (i, frame) in (0..).zip(frames) {
            grid.blit((i % 2 * SIZE.width, i / 2 * SIZE.height), frame);
        }
        grid
    };
    noise().windows(10).map(joined).collect()
}

/// A cave in a few colours that scrolls by a row in each frame, under a hero and a status line.
pub(crate) fn map() -> Vec<Grid> {
    let land = Noise::new(3).with_scale(9.0);
    let tile = |at: Point| match land.at(Vec2::from(at)) {
        ..0.35 => Cell::new('≈', Color::LIGHT_BLUE, Color::BLUE),
        ..0.5 => Cell::new('.', Color::DARK_GREY, Color::BLACK),
        ..0.6 => Cell::new('"', Color::GREEN, Color::BLACK),
        _ => Cell::new('#', Color::LIGHT_GREY, Color::BROWN),
    };
    let frame = |turn: i32| {
        let mut grid = Grid::filled(SIZE, Cell::BLANK).unwrap();
        grid.shade((0, 1, SIZE.width, SIZE.height - 1), |at, _| tile(at + (0, turn)));
        grid.put((SIZE.width / 2, SIZE.height / 2), ('@', Color::WHITE));
        grid.print((0, 0), format_args!("Turn {turn}"), Color::YELLOW);
        grid
    };
    there_and_back((0..64).map(frame).collect())
}

/// Lines of words in a box, which gain one at the bottom in each frame.
pub(crate) fn log() -> Vec<Grid> {
    const LINES: i32 = 128;
    let mut rng = Rng::new(4);
    let words =
        ["the", "rat", "bites", "you", "miss", "a", "door", "opens", "and", "gold", "falls"];
    let line = |_| {
        let words: Vec<_> = (0..rng.range(4..20)).map(|_| *rng.pick(&words).unwrap()).collect();
        (words.join(" "), Color::indexed(rng.range(7..16)))
    };
    let lines: Vec<_> = (0..LINES).map(line).collect();
    let frame = |first: i32| {
        let mut grid = Grid::filled(SIZE, Cell::BLANK).unwrap();
        grid.border(SIZE, Border::SINGLE, Color::LIGHT_GREY);
        for y in 1..SIZE.height - 1 {
            let (text, color) = &lines[((first + y) % LINES) as usize];
            grid.print((2, y), text, *color);
        }
        grid
    };
    (0..LINES).map(frame).collect()
}

pub(crate) fn still() -> Vec<Grid> {
    noise()[..1].into()
}

fn there_and_back(frames: Vec<Grid>) -> Vec<Grid> {
    frames.iter().chain(frames[1..frames.len() - 1].iter().rev()).cloned().collect()
}

/// A frame as ratatui holds it.
#[cfg(feature = "peers")]
pub(crate) fn to_ratatui(
    grid: &Grid,
    color: impl Fn(Color) -> ratatui::style::Color,
) -> ratatui::buffer::Buffer {
    let mut buffer = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(
        0,
        0,
        grid.width() as u16,
        grid.height() as u16,
    ));
    for (theirs, ours) in buffer.content.iter_mut().zip(grid.cells()) {
        theirs.set_char(ours.glyph()).set_fg(color(ours.fg())).set_bg(color(ours.bg()));
    }
    buffer
}

#[cfg(feature = "peers")]
pub(crate) fn rgb(color: Color) -> ratatui::style::Color {
    let [red, green, blue] = color.to_rgb();
    ratatui::style::Color::Rgb(red, green, blue)
}

/// The peer writes a named colour faster than an indexed one.
#[cfg(feature = "peers")]
pub(crate) fn ansi(color: Color) -> ratatui::style::Color {
    use ratatui::style::Color::*;
    let dark = [Black, Blue, Green, Cyan, Red, Magenta, Yellow, Gray];
    let light =
        [DarkGray, LightBlue, LightGreen, LightCyan, LightRed, LightMagenta, LightYellow, White];
    [dark, light].as_flattened()[usize::from(color.index().unwrap())]
}
