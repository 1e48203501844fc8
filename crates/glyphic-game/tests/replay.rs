//! Replays, read, played and recorded.

use glyphic_core::math::vec2;
use glyphic_core::*;
use glyphic_game::hosting::{Event, Launch, Memory, Outside, Runner, Saves, Start, settings};
use glyphic_game::*;
use std::fmt::Write;

/// Version 1, with every verb. It has to open in every later release.
const VERSION_1: &str = r#"glyphic-replay 1
seed 7
size 120x40
cell 9x16
colors 16
arg level "my maze.level"
0 load "best" ok "12"
0 down w
1 unsure w
2 up w
3 move 40 -12
3 motion 0.25 -1.500
3 wheel -2
4 stick left 0 -1
5 blur
6 text hello there
6 text "\" #\xc3\xb1"
7 resize 100x30
7 cell 8x8
7 colors none
8 offer "a.txt"
8 read "a.txt" missing
8 write "b.txt" failed "disk full"
8 store "best" ok
9 quit
9 interrupt
20 end
"#;

/// Writes down all that it can see.
#[derive(Default)]
struct Witness(String);

impl Witness {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self(format!("{:?} {:?}\n", ctx.load::<u32>("best"), ctx.arg("level"))))
    }
}

impl Game for Witness {
    fn update(&mut self, ctx: &mut Context) {
        let seen = (ctx.rng().bits(), ctx.size(), ctx.cell_aspect());
        writeln!(self.0, "{seen:?} {:?}", ctx.input()).unwrap();
        if ctx.input().pressed(Key::O) {
            ctx.ask_for_file("a.txt");
        }
        if let Some(name) = ctx.offered_file() {
            writeln!(
                self.0,
                "{:?}",
                (ctx.read_file(&name), ctx.save_file("b.txt", "b"), ctx.store("best", 1))
            )
            .unwrap();
        }
    }

    fn draw(&self, _: &mut Frame) {}

    fn quit_requested(&mut self, _: &mut Context) -> bool {
        self.0 += "asked to quit\n";
        false
    }
}

struct Disk(Memory);

impl Outside for Disk {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.0.get(name)
    }
    fn save_file(&mut self, name: &str, _: &[u8]) -> Result<(), FileError> {
        Err(FileError::new(name, "a \"full\"\ndisk"))
    }
    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.0
    }
}

#[test]
fn version_1_plays() {
    let replay = Replay::parse(VERSION_1).unwrap();
    let game = Harness::from_replay("", Witness::new, &replay).unwrap();
    assert!(game.has_quit() && replay.ticks() == 20);
    let expected = [
        "Ok(12) Some(\"my maze.level\")",
        "0.5625",
        "Vec2(0.25, -1.5)",
        r#"hello there\" #ñ"#,
        "width: 100",
        "disk full",
        "asked to quit",
    ];
    for part in expected.iter() {
        assert!(game.game().0.contains(part), "{part}");
    }
}

#[test]
fn the_device_is_recorded() {
    let launch = Launch { record: true, ..Launch::default() };
    let (options, disk) = (settings("".into()), Box::new(Disk(Memory::default())));
    let mut runner = Runner::new(&options, launch, Start::default(), disk, Witness::new).unwrap();
    runner.send(InputEvent::Device(Device::Touch));
    runner.send(InputEvent::Down(Key::E));
    runner.tick();

    let replay = Replay::parse(runner.recording().unwrap()).unwrap();
    let mut game = Harness::from_replay("", Witness::new, &replay).unwrap();
    assert_eq!(game.context().input().device(), Device::Touch);
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let clean = "glyphic-replay 1\nseed 7\nsize 120x40\n0 down w\n9 text hi you\n";
    let messy = "\u{feff}# mine\r\n\r\n GLYPHIC-REPLAY  1 \r\nSeed\t7#lucky\r\nSIZE 120 X 40 # wide\r\n\r\n  0  DOWN W \r\n9 Text  hi  you # there";
    assert_eq!(Replay::parse(messy).unwrap(), Replay::parse(clean).unwrap());
    assert_eq!(Replay::parse(messy.replace('\n', "")), Replay::parse(clean));
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    let cases = [
        ("5 down", "expected a key"),
        ("5 down w w", "expected the end of the line, found `w`"),
        ("5 jump", "found `jump`"),
        ("-5 down w", "expected a tick number"),
        ("0 down w", "tick 0 comes after tick 1"),
        ("seed 3", "belongs before the first tick"),
        ("5 resize 0x5", "expected a size"),
        ("5 resize 5000x5", "past the limit of 4096"),
        ("5 move 0 -2147483648", "up to 100000"),
        ("5 motion nan 1", "expected a number"),
        ("5 motion 1,5 1", "expected a number"),
        ("5 text \"open", "a quote is not closed"),
        ("99999999999 end", "past the limit"),
    ];
    for (line, cause) in cases {
        let error = Replay::parse(format!("glyphic-replay 1\n1 blur\n{line}")).unwrap_err();
        assert!(error.line() == 3 && error.to_string().contains(cause), "{line}: {error}");
    }
    assert!(Replay::parse("").unwrap_err().to_string().contains("not a replay"));
    assert!(Replay::parse("glyphic-replay 2").unwrap_err().to_string().contains("version 2"));
}

#[test]
fn a_recording_holds_all_that_the_game_saw() {
    for seed in 0..20 {
        let (mut rng, disk) = (Rng::new(seed), Memory::default());
        disk.set("best", b"40");
        disk.set("a.txt", &[0; 300].map(|_| rng.bits() as u8));
        let launch = Launch {
            record: true,
            args: vec![("level".into(), "#\\ é".into())],
            ..Launch::default()
        };
        let host = Start { seed, ..Start::default() };
        let mut live =
            Runner::new(&settings("".into()), launch, host, Box::new(Disk(disk)), Witness::new)
                .unwrap();
        for _ in 0..200 {
            let key = *rng.pick(&[Key::O, Key::Ctrl, Key::C, Key::MouseLeft, Key::PageUp]).unwrap();
            let lean = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0));
            match rng.range(0..9) {
                0 => live.send(InputEvent::Down(key)),
                1 => live.send(InputEvent::Up(key)),
                2 => live.send(InputEvent::Motion(lean * rng.range(0.0..9000.0))),
                3 => live.send(InputEvent::Stick(Stick::Left, lean)),
                4 => live.send(InputEvent::Text(
                    *rng.pick(&[' ', '#', '"', '\\', 'ñ', '\u{85}']).unwrap(),
                )),
                5 => {
                    live.set_space(Size::new(rng.range(1..99), 9), Size::new(rng.range(6..12), 16))
                }
                6 => live.send(Event::Quit),
                _ => live.tick(),
            }
        }
        let replay = Replay::parse(live.recording().unwrap()).unwrap();
        assert_eq!(
            Harness::from_replay("", Witness::new, &replay).unwrap().game().0,
            live.game().0
        );
    }
}

#[test]
fn the_pointer_and_the_wheel_leave_room_for_sums() {
    let mut game = Harness::new("", Witness::new).unwrap();
    game.point((i32::MIN, i32::MAX)).send(InputEvent::Wheel(i32::MIN)).run(1);
    let seen = &game.game().0;
    assert!(seen.contains("x: -100000, y: 100000") && seen.contains("wheel: -100000"), "{seen}");
}

#[test]
fn the_engines_keys_can_be_moved_and_freed() {
    let asked = |options: Options, modifier: Key, key: Key| {
        let mut game = Harness::new(options, Witness::new).unwrap();
        game.press(modifier).tap(key).game().0.contains("asked to quit")
    };
    assert!(asked("".into(), Key::Ctrl, Key::C));
    assert!(!asked("".into(), Key::Shift, Key::C));
    assert!(!asked(
        Options::new("").with_shortcut(EngineKey::Quit, Shortcut::NONE),
        Key::Ctrl,
        Key::C
    ));
    assert!(asked(
        Options::new("").with_shortcut(EngineKey::Quit, Shortcut::alt(Key::X)),
        Key::Alt,
        Key::X
    ));
}

#[test]
fn saves_are_typed_and_bounded() {
    let mut game = Harness::new("", Witness::new).unwrap();
    let ctx = game.context();
    assert!(ctx.load::<u32>("best").unwrap_err().is_not_found());
    ctx.store("best", -3).unwrap();
    assert!(!ctx.load::<u32>("best").unwrap_err().is_not_found());
    assert!(
        ctx.store("best", "x".repeat(2 << 20)).unwrap_err().to_string().contains("past the limit")
    );
    assert_eq!(ctx.load("best"), Ok(-3));
}
