//! A game that shows what it is told, and misbehaves on request.

use glyphic::Sample;
use glyphic::prelude::*;
use std::fmt::Write;

const SONG: &str = include_str!("probe.song");
/// Half a second of 440 Hz.
const TONE: &[u8] = include_bytes!("../../../crates/glyphic-synth/tests/sounds/tone.ogg");

#[derive(Default)]
struct Probe {
    report: String,
    typed: String,
    presses: u32,
    wheel: i32,
    motion: Vec2,
    blurs: u32,
    note: String,
    unsaved: bool,
    field_is_open: bool,
    noise: Option<i32>,
    /// Rounds of needless work for each cell.
    load: i32,
}

impl Probe {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        if ctx.arg("song").is_some() {
            ctx.audio().play_song(&Song::parse(SONG)?);
        }
        ctx.set_pointer_lock(ctx.arg("lock").is_some());
        let load = ctx.arg("load").map_or(Ok(0), str::parse).map_err(glyphic::Error::usage)?;
        Ok(Self { noise: ctx.arg("noise").map(|_| 0), load, ..Self::default() })
    }

    fn obey(&mut self, key: Key, ctx: &mut Context) -> glyphic::Result {
        match key {
            Key::F6 => panic!("the probe <b>broke</b>"),
            Key::F7 => {
                let count = ctx.load("count").unwrap_or(0) + 1;
                ctx.store("count", count)?;
                self.note = format!("count {count}");
            }
            Key::F8 => ctx.save_file("probe.txt", &self.typed)?,
            Key::F9 => ctx.ask_for_file("probe.txt"),
            Key::F10 => ctx.play(Sound::new(440.0, 0.5, Wave::Sine, 0.5)),
            Key::PageDown => ctx.audio().play_sample(&Sample::from_ogg(TONE)?.with_speed(0.5)),
            Key::PageUp => self.note = format!("random {:?}", system_random()),
            Key::Insert => self.unsaved = true,
            Key::End => ctx.quit(),
            _ => {}
        }
        Ok(())
    }

    fn obey_all(&mut self, ctx: &mut Context) -> glyphic::Result {
        for key in ctx.input().pressed_keys() {
            self.obey(key, ctx)?;
        }
        if let Some(name) = ctx.offered_file() {
            self.note = format!("opened {}", String::from_utf8(ctx.read_file(&name)?)?);
        }
        Ok(())
    }
}

impl Game for Probe {
    fn update(&mut self, ctx: &mut Context) {
        if let Err(error) = self.obey_all(ctx) {
            self.note = error.to_string();
        }
        self.field_is_open ^= ctx.input().pressed(Key::Home);
        if self.field_is_open {
            ctx.ask_for_text((10, 3));
        }
        if ctx.arg("chooser").is_some() && ctx.input().pressed(Key::MouseLeft) {
            ctx.ask_for_file("probe.txt");
        }
        let input = ctx.input();
        if self.field_is_open || ctx.arg("steer").is_none() {
            self.typed += input.text();
        }
        if input.pressed(Key::Backspace) {
            self.typed.pop();
        }
        self.presses += input.pressed_keys().count() as u32;
        self.wheel += input.wheel();
        self.motion += input.motion();
        self.blurs += u32::from(input.lost_focus());
        self.noise = self.noise.map(|_| ctx.tick() as i32);

        let held: Vec<_> =
            Key::ALL.iter().filter(|&&key| input.held(key)).map(|key| key.name()).collect();
        let (pointer, motion) =
            (input.pointer().unwrap_or(Point::new(-1, -1)), Point::from(self.motion));
        self.report =
            format!("size {} seed {}\nheld [{}]\n", ctx.size(), ctx.seed(), held.join(" "));
        let _ = writeln!(
            self.report,
            "pointer {},{} motion {},{} wheel {}",
            pointer.x, pointer.y, motion.x, motion.y, self.wheel
        );
        let _ = writeln!(
            self.report,
            "presses {} blurs {} typed [{}]\n{}",
            self.presses, self.blurs, self.typed, self.note
        );
        let right = Point::from(input.stick(glyphic::Stick::Right));
        let _ = writeln!(
            self.report,
            "device {} right stick {},{}",
            input.device().name(),
            right.x,
            right.y
        );
        ctx.print_on_exit(&self.report);
    }

    fn draw(&self, frame: &mut Frame) {
        if let Some(tick) = self.noise {
            frame.shade(frame.bounds(), |at, _| {
                let bits = (0..=self.load)
                    .fold(tick as u32, |bits, _| math::hash(at.x + at.y * 4096, bits as i32));
                Cell::new('#', Color::hex(bits), Color::hex(bits >> 8))
            });
        }
        frame.print((0, 0), &self.report, (Color::YELLOW, Color::BLUE));
        frame.count("probes", 7);
    }

    fn quit_requested(&mut self, _: &mut Context) -> bool {
        self.note = "asked to quit".into();
        !std::mem::take(&mut self.unsaved)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        let _ = ctx.save_file("interrupted.txt", &self.typed);
    }
}

/// Eight bytes from each version of getrandom.
fn system_random() -> Option<[u64; 3]> {
    let mut oldest = [0; 8];
    getrandom_02::getrandom(&mut oldest).ok()?;
    Some([u64::from_le_bytes(oldest), getrandom_03::u64().ok()?, getrandom::u64().ok()?])
}

fn main() -> glyphic::Result {
    let options = Options::new("Probe </script><b>")
        .with_adaptive_resolution()
        .with_touch_stick()
        .with_touch_button("<i>Jump", Key::Space)
        .with_switch("noise", "Change every cell in every tick")
        .with_switch("song", "Play a song")
        .with_switch("lock", "Lock the pointer")
        .with_switch("steer", "Look for text only while Home has opened a field")
        .with_switch("chooser", "Ask for a file at a press of the pointer")
        .with_flag("load", "N", "Work this hard on each cell of noise");
    glyphic::run_or_serve(options, Probe::new)
}
