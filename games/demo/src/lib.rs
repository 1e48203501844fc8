//! A short text-mode demo. Each part is a function of time, and shows off one trick.

mod glyphs;
mod lettering;
mod parts;

use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, Theme};
use lettering::Lettering;

/// Four bars of the tune.
const PART_SECONDS: f32 = 8.0;
const FADE_SECONDS: f32 = 0.35;
const NEXT: Action =
    Action::new(&[Key::Right, Key::Space, Key::MouseLeft, Key::PadRight, Key::PadSouth]);
const BACK: Action = Action::new(&[Key::Left, Key::PadLeft]);
/// No palette colours, which would fade with the picture.
const THEME: Theme = Theme::new(Color::hex(0xFFFFFF), Color::hex(0x000000), Color::hex(0x55FFFF));

type Part = fn(&mut Frame, &Lettering, f32);

const PARTS: [(&str, Part); 6] = [
    ("1/6 random glyphs", parts::static_to_logo),
    ("2/6 the 256 attributes", parts::attribute_chart),
    ("3/6 colour cycling", parts::tunnel),
    ("4/6 plasma and scroller", parts::plasma),
    ("5/6 windows with shadows", parts::windows),
    ("6/6 redefined glyphs", glyphs::seaside),
];

/// The title, the grid of a PC, and buttons, since that grid is small on an upright phone.
pub fn options() -> Options {
    Options::new("Demo")
        .with_size((80, 25))
        .with_touch_button("Next", Key::Right)
        .with_touch_button("Back", Key::Left)
        .with_touch_button("Lines", Key::S)
}

/// The demo.
pub struct Demo {
    lettering: Lettering,
    /// Ticks into the whole show, which loops.
    clock: u32,
    scanlines: bool,
    hints: Hints,
}

const PART_TICKS: u32 = PART_SECONDS as u32 * glyphic::TICKS_PER_SECOND;
const SHOW_TICKS: u32 = PART_TICKS * PARTS.len() as u32;

impl Demo {
    /// Starts the music.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        ctx.audio().play_song(&Song::parse(include_str!("tune.song"))?);
        Ok(Self {
            lettering: Lettering::new()?,
            clock: 0,
            scanlines: false,
            hints: Hints::new(hints(0)),
        })
    }
}

fn hints(clock: u32) -> [Hint; 6] {
    [
        Hint::caption(PARTS[(clock / PART_TICKS) as usize].0),
        Hint::new(BACK, "back"),
        Hint::new(NEXT, "next"),
        Hint::new(Key::S, "scanlines"),
        Hint::sound(),
        Hint::new(Key::Escape, "quit"),
    ]
}

impl Game for Demo {
    fn update(&mut self, ctx: &mut Context) {
        // The show goes on behind the menu, since the music does.
        self.hints.update(ctx);
        let input = ctx.input();
        let start = self.clock - self.clock % PART_TICKS;
        let next = if input.pressed(NEXT) {
            start + PART_TICKS
        } else if input.pressed(BACK) {
            start + SHOW_TICKS - PART_TICKS
        } else {
            self.clock + 1
        };
        self.clock = next % SHOW_TICKS;
        self.hints.set(hints(self.clock));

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
        let (_, part) = PARTS[(self.clock / PART_TICKS) as usize];
        let time = (self.clock % PART_TICKS) as f32 * DT;
        part(&mut frame.region((0, 0, 80, 24)), &self.lettering, time);
        // The parts draw with the palette, so fading it fades the picture.
        frame.palette_mut().fade(Color::BLACK, 1.0 - (PART_SECONDS - time) / FADE_SECONDS);
        frame.scanlines(if self.scanlines { 0.4 } else { 0.0 });

        frame.set_theme(THEME);
        self.hints.draw(frame);
    }
}
