//! A player who does anything at all.

use glyphic::prelude::*;
use glyphic::{InputEvent, Replay, Stick};

pub(crate) const LARGEST: Size = Size::new(500, 200);

/// The keys that get somewhere in most games, and so are pressed more often.
const USUAL: [Key; 12] = {
    use Key::*;
    [W, A, S, D, Up, Down, Left, Right, Space, Enter, MouseLeft, MouseLeft]
};
const TYPED: &str = "aqsyZ019 ./\\-#|\"ñ█世😀\u{301}\u{1b}\0\n\t\u{feff}";
const ODD_WHOLES: [i32; 6] = [i32::MIN, -70_000, -1, 4096, 70_000, i32::MAX];
const ODD_REALS: [f32; 5] = [f32::NAN, f32::INFINITY, f32::MIN, 1e-30, 3000.0];

pub(crate) struct Player {
    rng: Rng,
    held: Vec<Key>,
    pointer: Point,
    /// What was pressed or typed in this tick.
    latest: Option<InputEvent>,
    /// What has ended a game before. Leaving it alone lets a game run long enough to show a leak.
    fatal: Vec<InputEvent>,
}

impl Player {
    pub(crate) fn new(rng: Rng) -> Self {
        let (held, pointer) = (Vec::with_capacity(Key::ALL.len()), Point::default());
        Self { rng, held, pointer, latest: None, fatal: Vec::new() }
    }

    /// Any size, with the smallest and the largest far more often than chance would give them.
    pub(crate) fn size(&mut self) -> Size {
        let mut side = |most: i32| match self.rng.range(0..10) {
            0 => 1,
            1 => self.rng.range(1..12),
            2 => most,
            3 => self.rng.range(1..most),
            _ => self.rng.range(most / 12..most / 4),
        };
        Size::new(side(LARGEST.width), side(LARGEST.height))
    }

    /// Notes that the game has ended. The pointer is too useful to give up.
    pub(crate) fn learn(&mut self) {
        self.fatal.extend(self.latest.filter(|&event| event != InputEvent::Down(Key::MouseLeft)));
        self.held.clear();
    }

    /// Plays one tick, and tells whether the screen has changed.
    pub(crate) fn play(&mut self, game: &mut Harness<impl Game>) -> bool {
        self.latest = None;
        if self.rng.chance(0.002) {
            game.resize(self.size()).play(&self.other_display());
            return true;
        }
        if self.rng.chance(0.4) {
            let screen = game.context().size();
            game.point(self.moved_pointer(screen));
        }
        if let Some(event) = self.event().filter(|event| !self.fatal.contains(event)) {
            let is_press = matches!(event, InputEvent::Down(_) | InputEvent::Text(_));
            self.latest = is_press.then_some(event);
            game.send(event);
        }
        game.run(1);
        false
    }

    fn other_display(&mut self) -> Replay {
        let colors = self.one_of(&["true", "true", "256", "16", "none"]);
        let cell = self.one_of(&["8x16", "8x16", "8x8", "6x12", "1x64", "64x1"]);
        Replay::parse(format!("glyphic-replay 1\n0 colors {colors}\n0 cell {cell}"))
            .expect("the replay is well formed")
    }

    fn moved_pointer(&mut self, screen: Size) -> Point {
        match self.rng.range(0..200) {
            0 => return Point::new(self.one_of(&ODD_WHOLES), self.one_of(&ODD_WHOLES)),
            1..20 => {
                self.pointer =
                    Point::new(self.rng.range(0..screen.width), self.rng.range(0..screen.height));
            }
            _ => self.pointer += (self.rng.range(-2..3), self.rng.range(-1..2)),
        }
        self.pointer
    }

    fn event(&mut self) -> Option<InputEvent> {
        Some(match self.rng.range(0..1000) {
            0..60 => self.press(&USUAL),
            60..130 => self.press(Key::ALL),
            130..330 if self.rng.range(0..4usize) < self.held.len() => {
                InputEvent::Up(self.held.swap_remove(self.rng.range(0..self.held.len())))
            }
            330..340 => InputEvent::Unsure(*self.rng.pick(&self.held)?),
            340..370 => InputEvent::Text(TYPED.chars().cycle().nth(self.rng.range(0..1000))?),
            370..385 => InputEvent::Wheel(self.rng.range(-3..4)),
            385 => InputEvent::Wheel(self.one_of(&ODD_WHOLES)),
            386..400 => InputEvent::Motion(self.lean() * 20.0),
            400..415 => InputEvent::Stick(self.one_of(&[Stick::Left, Stick::Right]), self.lean()),
            415..418 => InputEvent::Blur,
            _ => return None,
        })
    }

    fn press(&mut self, keys: &[Key]) -> InputEvent {
        let key = self.one_of(keys);
        if !self.held.contains(&key) {
            self.held.push(key);
        }
        InputEvent::Down(key)
    }

    fn lean(&mut self) -> Vec2 {
        match self.rng.range(0..20) {
            0 => vec2(self.one_of(&ODD_REALS), self.one_of(&ODD_REALS)),
            1..10 => vec2(self.rng.range(-1.0..1.0), self.rng.range(-1.0..1.0)),
            _ => Vec2::ZERO,
        }
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.range(0..items.len())]
    }
}
