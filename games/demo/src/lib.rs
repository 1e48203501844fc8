//! A short text-mode demo. Each part is a function of time, and shows off one trick.

mod glyphs;
mod lettering;
mod parts;

use glyphic::prelude::*;
use lettering::Lettering;

/// Four bars of the tune.
const PART_SECONDS: f32 = 8.0;
const FADE_SECONDS: f32 = 0.35;

type Part = fn(&mut Frame, &Lettering, f32);

const PARTS: [(&str, Part); 6] = [
    ("random glyphs and colours", parts::static_to_logo),
    ("the 256 attributes", parts::attribute_chart),
    ("character and colour cycling", parts::tunnel),
    ("a plasma and a scroller", parts::plasma),
    ("windows with shadows", parts::windows),
    ("redefined glyphs", glyphs::seaside),
];

/// The title, and the grid of a PC.
pub fn options() -> Options {
    Options::new("Demo").with_size((80, 25))
}

/// The demo.
pub struct Demo {
    lettering: Lettering,
    /// Ticks into the whole show, which loops.
    clock: u32,
    scanlines: bool,
}

const PART_TICKS: u32 = PART_SECONDS as u32 * glyphic::TICKS_PER_SECOND;
const SHOW_TICKS: u32 = PART_TICKS * PARTS.len() as u32;

impl Demo {
    /// Starts the music.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        ctx.audio().play_song(&Song::parse(include_str!("tune.song"))?);
        Ok(Self { lettering: Lettering::new()?, clock: 0, scanlines: false })
    }
}

impl Game for Demo {
    fn update(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        let start = self.clock - self.clock % PART_TICKS;
        self.clock = match () {
            () if input.pressed([
                Key::Right,
                Key::Space,
                Key::MouseLeft,
                Key::PadRight,
                Key::PadSouth,
            ]) =>
            {
                start + PART_TICKS
            }
            () if input.pressed([Key::Left, Key::PadLeft]) => start + SHOW_TICKS - PART_TICKS,
            () => self.clock + 1,
        } % SHOW_TICKS;
        self.scanlines ^= input.pressed(Key::S);
        if input.pressed(Key::Escape) {
            ctx.quit();
        }
        if (self.clock / PART_TICKS) as usize == PARTS.len() - 1 {
            glyphs::redefine(ctx, self.clock);
        } else if start == SHOW_TICKS - PART_TICKS {
            ctx.reset_glyphs();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (name, part) = PARTS[(self.clock / PART_TICKS) as usize];
        let time = (self.clock % PART_TICKS) as f32 * DT;
        part(&mut frame.region((0, 0, 80, 24)), &self.lettering, time);
        // The parts draw with the palette, so fading it fades the picture.
        frame.palette_mut().fade(Color::BLACK, 1.0 - (PART_SECONDS - time) / FADE_SECONDS);
        frame.scanlines(if self.scanlines { 0.4 } else { 0.0 });

        let bar = Style::new(Color::hex(0xAAAAAA), Color::hex(0x000000));
        frame.print(
            (1, 24),
            format_args!("{}/{} {name}", self.clock / PART_TICKS + 1, PARTS.len()),
            bar,
        );
        frame.print((40, 24), "←→ part  S scanlines  F4 mute  Esc quit", bar);
    }
}
