//! Reads a replay, records a run of it, and checks that the recording replays as itself.

#![no_main]

use glyphic_core::Frame;
use glyphic_game::hosting::{Launch, Memory, Outside, Runner, Saves, Start, settings};
use glyphic_game::{Context, FileError, Game, Replay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(replay) = glyphic_fuzz::accepted(Replay::parse(text)) {
        let recording = record(replay);
        assert_eq!(record(Replay::parse(&recording).unwrap()), recording);
    }
});

fn record(replay: Replay) -> String {
    let ticks = replay.ticks().min(200);
    let launch = Launch { replay: Some(replay), record: true, ..Launch::default() };
    let (settings, nowhere) = (settings("Fuzz".into()), Box::new(Nowhere(Memory::default())));
    let mut runner =
        Runner::new(&settings, launch, Start::default(), nowhere, |_| Ok(Reader)).unwrap();
    for _ in 0..ticks {
        runner.tick();
    }
    runner.recording().unwrap()
}

/// Opens every file that it is offered.
struct Reader;

impl Game for Reader {
    fn update(&mut self, ctx: &mut Context) {
        if let Some(name) = ctx.offered_file() {
            drop(ctx.read_file(&name));
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

struct Nowhere(Memory);

impl Outside for Nowhere {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        Err(FileError::not_found(name))
    }

    fn save_file(&mut self, _: &str, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.0
    }
}
