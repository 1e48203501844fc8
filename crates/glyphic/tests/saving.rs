//! A run that is saved and resumed goes on exactly as one that wasn't.

use glyphic::map::*;
use glyphic::prelude::*;
use glyphic::scene::raycast::Walker;
use glyphic::scene::tiles::{Tile, TileMap};
use glyphic::{Dice, Palette, Turns};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fmt::Debug;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Cavern {
    walls: Map<bool>,
    ball: Body,
    camera: Camera2d,
    sight: Sight,
    scent: Distances,
    hunter: Point,
    turns: Turns<u8>,
    own_rng: Rng,
    chaos: f64,
}

impl Cavern {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let layout = Caves::new().generate((30, 20), ctx.rng());
        let (walls, floors) = (layout.to_map(false, true), layout.floors());
        let mut turns = Turns::new();
        turns.add(0, 1);
        turns.add(1, 1);
        Ok(Self {
            ball: Body::standing(floors[0], (0.7, 0.7)),
            camera: Camera2d::new().with_lag(0.3),
            sight: Sight::new(walls.size()),
            scent: Distances::new(walls.size(), Moves::EightAroundCorners),
            hunter: floors[floors.len() - 1],
            own_rng: ctx.rng().fork(),
            chaos: 0.3,
            walls,
            turns,
        })
    }
}

impl Game for Cavern {
    fn update(&mut self, ctx: &mut Context) {
        let is_open = |at| self.walls.is(at, false);
        // The last bit of this number decides the whole run before long.
        self.chaos *= 3.99 * (1.0 - self.chaos);
        self.ball.velocity += vec2(ctx.rng().range(-1.0..1.0), self.chaos as f32 - 0.5) * 3.0;
        self.ball.step(|at| if is_open(at) { Block::Open } else { Block::Solid });
        self.camera.follow(self.ball.center());
        self.sight.look(self.ball.center(), 5, is_open);

        let actor = self.turns.pop().unwrap();
        self.turns.add(actor, self.own_rng.roll(Dice::new(2, 6)) as u32);
        if actor == 0 {
            self.hunter = self.scent.step_from(self.hunter).unwrap_or(self.hunter);
        } else if ctx.rng().chance(0.1) {
            self.scent.search([self.ball.center()], is_open);
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

fn context() -> Harness<Cavern> {
    Harness::new("Cavern", Cavern::new).unwrap()
}

#[test]
fn a_resumed_run_goes_on_exactly() {
    let mut unbroken = context();
    unbroken.run(300);

    let mut broken = context();
    for _ in 0..6 {
        let state =
            std::mem::replace(broken.run(50).game_mut(), Cavern::new(context().context()).unwrap());
        broken.context().store_game("run", &state).unwrap();
        let saved: String = broken.context().load("run").unwrap();

        broken = context();
        broken.context().store("run", saved).unwrap();
        *broken.game_mut() = broken.context().load_game("run").unwrap();
    }
    assert_eq!(broken.game(), unbroken.game());
    assert_eq!(broken.context().rng(), unbroken.context().rng());
}

fn round_trip<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let mut game = context();
    game.context().store_data("value", value).unwrap();
    game.context().load_data("value").unwrap()
}

fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(round_trip(&value), value);
}

#[test]
fn every_float_comes_back_to_the_bit() {
    let mut rng = Rng::new(1);
    let mut floats: Vec<f32> =
        (0..5000).map(|_| f32::from_bits(rng.bits())).filter(|float| !float.is_nan()).collect();
    floats.extend([-0.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, f32::MAX, f32::from_bits(1)]);
    let bits = |floats: &[f32]| floats.iter().map(|float| float.to_bits()).collect::<Vec<_>>();
    assert_eq!(bits(&round_trip(&floats)), bits(&floats));
}

#[test]
fn the_engines_values_come_back() {
    let cell = Cell::new('\'', Color::hex(0x00FF01), Color::indexed(200)).with_blink(true);
    let grid = Grid::filled((3, 2), cell).unwrap();
    let sprite = Sprite::from_frames([grid.clone(), Grid::new((1, 1)).unwrap()]).unwrap();
    comes_back((cell, Color::TRANSPARENT, Style::from(Color::RED).underlined(), grid));
    comes_back((sprite.with_anchor((1, 1)).with_frame_millis([5, 70]), Palette::VGA.clone()));
    comes_back((
        Action::CONFIRM,
        Key::PageUp,
        Rect::new(1, -2, 3, 4),
        Border::DOUBLE,
        Align::Center,
    ));
    comes_back((Mesh::ring(1.0, 5), Walker::new((1.0, 2.0), 0.3), Dice::new(2, 6).plus(-1)));
    comes_back(TileMap::new((2, 2), Metres(1.5), Tile::wall(Metres(2.0), 'x')).unwrap());
    comes_back((
        HashMap::from([(Point::new(1, 2), Some(None::<u8>))]),
        u128::MAX,
        "\"\n\\é".to_owned(),
    ));
}

#[test]
fn what_is_in_motion_comes_back_in_the_middle_of_it() {
    use glyphic::{Animation, Burst, Cooldown, Particles, Timer, Tween, ui};

    let (mut timer, mut tween) = (Timer::repeating(0.5), Tween::new(Vec2::ZERO, Vec2::ONE, 1.0));
    let (mut particles, mut animation) = (Particles::new(), Animation::new());
    particles.emit((3.0, 4.0), Burst::new(5));
    animation.play_once(1..3);
    for _ in 0..7 {
        timer.update();
        tween.update();
        particles.update();
        animation.update();
    }
    comes_back((timer, tween, particles, animation, Cooldown::new(0.2)));

    let mut log = ui::Log::new();
    log.push(ui::markup!("A [red]{}[/] bites", "[rat]"));
    assert!(round_trip(&log).messages().eq(log.messages()));
}

#[test]
fn what_was_saved_in_this_form_always_loads() {
    let saved = r##"(rng:((s:(1,2,3,4))),state:(
        (size:(width:2,height:1),tiles:['#','.']),
        (size:(width:2,height:1),remembered:"11",in_view:[(1,0)]),
        ('@',"#ff8800","1",false,true),
        ["space","pad-south"]))"##;
    let mut game = context();
    game.context().store("run", saved).unwrap();
    let (map, sight, cell, action): (Map, Sight, Cell, Action) =
        game.context().load_game("run").unwrap();

    assert_eq!((map.to_string().as_str(), sight.tiles()), ("#.\n", &[Point::new(1, 0)][..]));
    assert_eq!(cell, Cell::new('@', Color::hex(0xFF8800), Color::BLUE).with_underline(true));
    assert_eq!(action, Action::new(&[Key::Space, Key::PadSouth]));
    assert_eq!(game.context().rng().bits(), 641);
}

#[test]
fn a_save_that_is_damaged_or_forgotten_is_an_error_and_leaves_the_random_numbers() {
    let mut game = context();
    let ctx = game.context();
    ctx.store_game("run", &Map::filled((2, 2), 7_u8).unwrap()).unwrap();
    let saved: String = ctx.load("run").unwrap();
    ctx.rng().bits();
    let rng = ctx.rng().clone();

    for damaged in [saved.replace("width:2", "width:3"), saved[..saved.len() - 3].into()] {
        ctx.store("run", damaged).unwrap();
        assert!(!ctx.load_game::<Map<u8>>("run").unwrap_err().is_not_found());
    }
    ctx.forget("run").unwrap();
    assert!(ctx.load_game::<Map<u8>>("run").unwrap_err().is_not_found());
    assert_eq!(ctx.rng(), &rng);

    let error = ctx.store_game("run", &vec![0_u8; 1 << 20]).unwrap_err();
    assert!(error.to_string().contains("past the limit"), "{error}");
}
