//! Snake, in one file: the program to read first.

use glyphic::Timer;
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu, notice};
use std::collections::VecDeque;

const SCREEN: Size = Size::new(64, 24);
/// The field, in squares. A square is two cells wide, so that it looks square.
const FIELD: Rect = Rect::new(0, 0, 30, 20);
const TURNS: [(Action, Point, &str); 4] = [
    (Action::UP, Point::UP, "°°"),
    (Action::DOWN, Point::DOWN, ".."),
    (Action::LEFT, Point::LEFT, ": "),
    (Action::RIGHT, Point::RIGHT, " :"),
];
const GRASS: [Color; 2] = [Color::hex(0x10200F), Color::hex(0x162A14)];
const SCALES: [Color; 2] = [Color::hex(0x58D048), Color::hex(0x40B038)];
const GO: Action = Action::CONFIRM.with(Key::MouseLeft);
/// The ticks that a step takes at first, and in the end. Every few apples take one off.
const SLOWEST: u32 = 9;
const FASTEST: u32 = 4;
const APPLES_TO_SPEED_UP: u32 = 5;

/// The title, a fixed grid and a stick for phones.
pub fn options() -> Options {
    Options::new("Snake").with_size(SCREEN).with_touch_stick()
}

/// The whole state of the game.
pub struct Snake {
    /// Head first.
    body: VecDeque<Point>,
    /// Indices into `TURNS`: the way it is going, then turns that wait for their step.
    headings: VecDeque<usize>,
    apple: Point,
    score: u32,
    best: u32,
    state: State,
    next_step: Timer,
    hints: Hints,
    /// The title screen and the snake on it, until the first move. Both were made in `paint`.
    title: Option<[Sprite; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Moving,
    Dead,
}

impl Snake {
    /// A short snake that waits for the first key.
    pub fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let scene = art::sprite::read(include_str!("../art/title.sprite"))?;
        let snake = art::sprite::read(include_str!("../art/snake.sprite"))?;
        Ok(Self { title: Some([scene, snake]), ..Self::hatch(ctx.load("best").unwrap_or(0)) })
    }

    fn hatch(best: u32) -> Self {
        Self {
            body: (5..9).rev().map(|x| Point::new(x, 14)).collect(),
            headings: [3].into(),
            apple: Point::new(20, 14),
            score: 0,
            best,
            state: State::Waiting,
            next_step: Timer::new(DT),
            hints: Hints::new([Hint::direction("turn")]).with_pause(PauseMenu::new()),
            title: None,
        }
    }

    /// Keys turn the snake, and so does a tap or click to one side of its head.
    fn steer(&mut self, input: &Input) {
        let tap = input.pointer().filter(|_| input.pressed(Key::MouseLeft));
        let tap = tap.map(|at| Point::new(at.x / 2 - 1, at.y - 2) - self.body[0]);
        for (turn, &(action, way, _)) in TURNS.iter().enumerate() {
            let along = |other: Point| Vec2::from(way).dot(other.into());
            let last = TURNS[self.headings[self.headings.len() - 1]].1;
            let tapped =
                tap.is_some_and(|tap| along(tap) > 0.0 && along(TURNS[self.headings[0]].1) == 0.0);
            if (input.pressed(action) || tapped) && along(last) == 0.0 && self.headings.len() < 3 {
                self.headings.push_back(turn);
            }
        }
    }

    fn step(&mut self, ctx: &mut Context) {
        if self.headings.len() > 1 {
            self.headings.pop_front();
        }
        let head = self.body[0] + TURNS[self.headings[0]].1;
        // The tip of the tail moves out of the way in time.
        if !FIELD.contains(head) || self.body.iter().rev().skip(1).any(|&part| part == head) {
            self.state = State::Dead;
            return ctx.play(Sound::EXPLOSION);
        }
        self.body.push_front(head);
        if head == self.apple {
            self.eat(ctx)
        } else {
            self.body.truncate(self.body.len() - 1)
        }
        let ticks = SLOWEST.saturating_sub(self.score / APPLES_TO_SPEED_UP).max(FASTEST);
        self.next_step = Timer::new(ticks as f32 * DT);
    }

    fn eat(&mut self, ctx: &mut Context) {
        self.score += 1;
        ctx.play(Sound::COIN.with_frequency(700.0 + 12.0 * self.score as f32));
        if self.score > self.best {
            self.best = ctx.store_best("best", self.score);
        }
        let free: Vec<_> = FIELD.points().filter(|square| !self.body.contains(square)).collect();
        self.apple = ctx.rng().pick(&free).copied().unwrap_or(self.apple);
    }
}

impl Game for Snake {
    fn update(&mut self, ctx: &mut Context) {
        let is_paused = self.hints.update(ctx);
        let input = ctx.input();
        let turned = TURNS.iter().any(|turn| input.pressed(turn.0));
        let looks_away = is_paused || input.pressed(Action::CANCEL) || input.lost_focus();
        match self.state {
            State::Dead if input.pressed(GO) => *self = Self::hatch(self.best),
            State::Waiting if input.pressed(GO) || turned => self.state = State::Moving,
            // After a pause it waits again, so that the player is ready.
            State::Moving if looks_away => self.state = State::Waiting,
            _ => {}
        }

        if self.state == State::Moving {
            self.title = None;
            self.steer(input);
            if self.next_step.update() {
                self.step(ctx);
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.print((2, 0), format_args!("Apples {}", self.score), Color::YELLOW);
        frame.print((54, 0), format_args!("Best {:>3}", self.best), Color::LIGHT_GREY);

        let mut field = frame.panel((1, 1, 62, 22), Border::DOUBLE, Color::BROWN);
        field.shade(field.bounds(), |at, cell| cell.with_bg(GRASS[(at.x / 2 + at.y) as usize % 2]));
        let mut square = |at: Point, text, style: Style| field.print((at.x * 2, at.y), text, style);
        square(self.apple, "()", Style::new(Color::WHITE, Color::hex(0xE03028)));
        for (index, &part) in self.body.iter().enumerate().skip(1) {
            square(part, "<>", Style::new(Color::BLACK, SCALES[index % 2]));
        }
        let eyes = if self.state == State::Dead { "xx" } else { TURNS[self.headings[0]].2 };
        square(self.body[0], eyes, Style::new(Color::BLACK, Color::YELLOW));

        let (to_go, to_play) = match frame.device() {
            Device::Touch => ("Tap beside its head to turn", "Tap to play again"),
            Device::Gamepad => ("Push the stick to go", "Press (A) to play again"),
            _ => ("Press an arrow or click to go", "Press Enter or click to play again"),
        };
        let sign = Rect::new(0, 0, SCREEN.width, 16);
        match (self.state, &self.title) {
            // The title is made of coloured blocks.
            (_, Some([scene, snake])) if frame.colors() != ColorDepth::None => {
                frame.sprite((2, 2), scene);
                frame.animation((12, 17), snake, frame.time());
                frame.view(SCREEN).print_centered(20, to_go, Color::WHITE);
            }
            (State::Waiting, _) => _ = notice(frame, sign, "S N A K E", to_go),
            (State::Dead, _) => _ = notice(frame, sign, "Ouch!", to_play),
            (State::Moving, _) => {}
        }
        self.hints.draw(frame);
    }
}
