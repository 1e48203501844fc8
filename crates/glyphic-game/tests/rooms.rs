//! Games with several players.

use glyphic_core::{Color, Draw, Frame, InputEvent, Key, Rng, Size};
use glyphic_game::hosting::{Event, Launch, Memory, Outside, Runner, Saves, Start, settings};
use glyphic_game::{Context, FileError, Game, Harness, Options, Replay};
use glyphic_synth::{Song, Sound};

/// Notes all that it is told.
#[derive(Default)]
struct Witness(Vec<String>);

impl Witness {
    fn note(&mut self, ctx: &mut Context, what: &str) {
        let (tick, size, luck) = (ctx.tick(), ctx.size(), ctx.rng().range(0..1000));
        self.0.push(format!(
            "{what} {} {} at {tick} on {size}: {luck}",
            ctx.player(),
            ctx.player_name()
        ));
    }
}

impl Game for Witness {
    fn joined(&mut self, ctx: &mut Context) {
        let own = ctx.store_with("visits", |count: Option<u32>| count.unwrap_or(0) + 1).unwrap();
        let all = ctx.store_shared("visits", |count: Option<u32>| count.unwrap_or(0) + 1).unwrap();
        self.note(ctx, &format!("joined {own}/{all}"));
    }

    fn update_player(&mut self, ctx: &mut Context) {
        for key in ctx.input().pressed_keys() {
            self.note(ctx, key.name());
            match key {
                Key::Q => ctx.quit(),
                Key::S => ctx.play(Sound::COIN),
                _ => {}
            }
        }
    }

    fn left(&mut self, ctx: &mut Context) {
        self.note(ctx, "left");
    }

    fn update(&mut self, ctx: &mut Context) {
        assert_eq!((ctx.player(), ctx.input().pressed_keys().count()), (0, 0));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), format_args!("screen {}", frame.player()), Color::WHITE);
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.note(ctx, "over");
    }
}

fn options() -> Options {
    Options::new("Room").with_players(3)
}

fn room() -> Harness<Witness> {
    Harness::new(options(), |_| Ok(Witness::default())).unwrap()
}

fn notes(game: &Harness<Witness>) -> Vec<&str> {
    game.game().0.iter().map(|note| note.split(" at ").next().unwrap()).collect()
}

#[test]
fn players_have_their_own_input_screen_and_saves_and_the_last_ends_the_room() {
    let mut game = room();
    game.join("Ada").resize((40, 10)).tap(Key::A);
    assert_eq!((game.text().trim(), game.draw().grid().width()), ("screen 2", 40));
    assert_eq!((game.select(1).text().trim(), game.draw().grid().width()), ("screen 1", 80));

    assert!(game.select(2).tap(Key::Q).has_quit() && !game.select(1).has_quit());
    game.join("Ada").leave().select(1).leave();
    let expected = [
        "joined 1/1 1 Player",
        "joined 1/2 2 Ada",
        "a 2 Ada",
        "q 2 Ada",
        "left 2 Ada",
        "joined 2/3 3 Ada",
        "left 3 Ada",
        "left 1 Player",
        "over 0 ",
    ];
    assert_eq!(notes(&game), expected);
}

#[test]
fn a_players_sound_is_their_own_and_a_latecomer_hears_the_rooms_song() {
    let is_heard =
        |game: &mut Harness<Witness>| game.listen(20).iter().any(|sample| *sample != 0.0);
    let mut game = room();
    assert!(!is_heard(game.join("Ada").press(Key::S).select(1)));
    assert!(is_heard(game.select(2)));

    let mut game = Harness::new(options(), |ctx| {
        ctx.audio().play_song(&Song::parse("glyphic-song 1\nsquare c4:16")?);
        Ok(Witness::default())
    });
    let game = game.as_mut().unwrap();
    game.context().audio().drain().count();
    assert!(!is_heard(game) && is_heard(game.join("Ada")));
}

#[test]
fn a_typed_replay_seats_players_up_to_the_limit() {
    let text = "glyphic-replay 1\nname Ann\n1 PLAYER 2 join Bo\n1 player 3 join Cy\n1 player 4 join Di\n\
                2 player 4 down a\n2 player 3 down b\n3 interrupt";
    let replay = Replay::parse(text).unwrap();
    let mut game = Harness::from_replay(options(), |_| Ok(Witness::default()), &replay).unwrap();
    let expected =
        ["joined 1/1 1 Ann", "joined 1/2 2 Bo", "joined 1/3 3 Cy", "b 3 Cy", "left 1 Ann"];
    assert_eq!(notes(&game), expected);
    assert_eq!(game.text().trim(), "screen 2");
}

struct Disk(Memory);

impl Outside for Disk {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.0.get(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.0.store(name, bytes)
    }

    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.0
    }
}

#[test]
fn any_room_replays_as_it_was_played() {
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        let launch = Launch { record: true, seed: Some(seed), ..Launch::default() };
        let (disk, host) = (Box::new(Disk(Memory::default())), Start::default());
        let setup = |_: &mut Context| Ok(Witness::default());
        let mut live = Runner::new(&settings(options()), launch, host, disk, setup).unwrap();

        let mut last = 1;
        for _ in 0..200 {
            live.select(rng.range(last.max(4) - 3..=last));
            let (key, size) =
                (*rng.pick(&[Key::A, Key::S]).unwrap(), Size::new(rng.range(1..99), 9));
            match rng.range(0..20) {
                0..3 => {
                    let start = Start { name: format!("\"{size}\" #"), size, ..Start::default() };
                    last = live.join(start).unwrap_or(last);
                }
                3 => live.send(Event::Interrupt),
                4 => live.set_space(size, Size::new(8, 16)),
                5..9 => live.send(InputEvent::Down(key)),
                9..13 => live.send(InputEvent::Up(key)),
                _ => {
                    live.tick();
                    live.clear_seats();
                }
            }
        }
        live.interrupt();

        let replay = Replay::parse(live.recording().unwrap()).unwrap();
        let again = Harness::from_replay(options(), setup, &replay).unwrap();
        assert_eq!(again.game().0, live.game().0, "seed {seed}");
    }
}
