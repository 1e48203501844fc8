//! The gate from outside, between two torches, under a word. It is painted in dots, two to a cell.

use crate::effects::EMBER;
use glyphic::Particles;
use glyphic::map::{Map, Noise};
use glyphic::prelude::*;

/// Places are in the scene's own dots, from the middle of the doorstep, with y growing upward.
const SCENE: Size = Size::new(70, 48);
const ARCH_RADIUS: f32 = 16.0;
const ARCH_SPRING: f32 = 8.0;
const ARCH_STONES: f32 = 3.5;
const TORCHES: [Vec2; 2] = [vec2(-28.0, 13.0), vec2(28.0, 13.0)];
const WORD_TOP: i32 = 44;
const STONE: Color = Color::hex(0x988878);
const SMOKE: Noise = Noise::new(2).with_scale(5.0).with_octaves(2);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hour {
    Night,
    Death,
    Dawn,
}

pub(crate) struct Facade {
    hour: Hour,
    word: Map,
    embers: Particles,
}

/// Where the scene lies on a screen: the dot of its origin, and the dots to one of its own.
fn placing(screen: Size) -> (Point, i32) {
    let scale = (screen.width / SCENE.width).min(2 * screen.height / SCENE.height).max(1);
    let spare = 2 * screen.height - scale * SCENE.height;
    (Point::new(screen.width / 2, scale * (SCENE.height - 2) + spare / 5 * 2), scale)
}

impl Facade {
    pub(crate) fn new(hour: Hour) -> Self {
        let word = match hour {
            Hour::Night => CRYPT,
            Hour::Death => RIP,
            Hour::Dawn => DAWN,
        };
        Self {
            hour,
            word: word.parse().expect("its rows have one length"),
            embers: Particles::new(),
        }
    }

    pub(crate) fn update(&mut self, ctx: &Context) {
        self.embers.update();
        if ctx.tick().is_multiple_of(8) {
            let (origin, scale) = placing(ctx.size());
            let ember =
                EMBER.with_colors(Color::WHITE, self.fire()).with_speed(14.0 * scale as f32);
            for torch in TORCHES {
                let dot =
                    Vec2::from(origin) + (torch + vec2(0.0, 5.0)) * vec2(1.0, -1.0) * scale as f32;
                self.embers.emit(dot * vec2(1.0, 0.5), ember);
            }
        }
    }

    /// Gives the row under the word.
    pub(crate) fn draw(&self, frame: &mut Frame) -> i32 {
        let (origin, scale) = placing(frame.size());
        // Coarse steps, so that a terminal isn't repainted in every frame.
        let time = (frame.time() * 12.0).floor() / 12.0;
        let colors = frame.colors();
        let color = |x: i32, y: i32| {
            let at = (Point::new(x, y) - origin).center() * vec2(1.0, -1.0) / scale as f32;
            let front = self.letter(at, time).or(self.torch(at, time));
            match colors {
                ColorDepth::None if !front.is_transparent() => Color::WHITE,
                ColorDepth::None | ColorDepth::Ansi16 => front,
                _ => front.or(self.scene(at, time)),
            }
        };

        frame.shade(frame.bounds(), |Point { x, y }, under| {
            Cell::from_halves(color(x, 2 * y), color(x, 2 * y + 1)).over(under)
        });
        self.embers.draw(frame, (0, 0));
        (origin.y - scale * (WORD_TOP - self.word.height() - 2)) / 2
    }

    fn fire(&self) -> Color {
        Color::hex(match self.hour {
            Hour::Night => 0xFF7820,
            Hour::Death => 0x4080FF,
            Hour::Dawn => 0xFFB040,
        })
    }

    fn letter(&self, at: Vec2, time: f32) -> Color {
        let within = vec2(at.x + (self.word.width() / 2) as f32, WORD_TOP as f32 - at.y);
        if !self.word.is(within, '#') {
            return Color::TRANSPARENT;
        }
        let heat = within.y / self.word.height() as f32 + SMOKE.at((at.x, at.y - 5.0 * time)) - 0.5;
        Color::hex(0xFFF8E0).mix(self.fire(), 1.3 * heat).scaled((1.6 - heat).min(1.0))
    }

    fn torch(&self, at: Vec2, time: f32) -> Color {
        let from = vec2(at.x.abs(), at.y) - TORCHES[1];
        if from.x.abs() > 4.0 || from.y.abs() > 12.0 {
            return Color::TRANSPARENT;
        }
        if from.y < 0.0 {
            let half_width = if from.y > -2.0 { 2.0 } else { 1.0 };
            let is_iron = from.x.abs() < half_width && from.y > -7.0;
            return if is_iron { Color::hex(0x281C18) } else { Color::TRANSPARENT };
        }

        let lick = SMOKE.at((2.0 * at.x, at.y - 22.0 * time)) - 0.5;
        let heat = 1.0 - (from / vec2(3.0, 8.0)).length() + 1.3 * lick;
        if heat < 0.1 {
            Color::TRANSPARENT
        } else {
            self.fire().mix(Color::hex(0xFFFFD8), 1.5 * heat - 0.3)
        }
    }

    fn scene(&self, at: Vec2, time: f32) -> Color {
        let from_arch = vec2(at.x, (at.y - ARCH_SPRING).max(0.0));
        let outside = from_arch.length() - ARCH_RADIUS;
        if at.y > 0.0 && outside < 0.0 {
            return self.inside(at, outside, time);
        }

        let shade = if at.y <= 0.0 {
            // Steps, each with a bright edge.
            0.75 - 0.1 * (-at.y).rem_euclid(5.0)
        } else if outside < ARCH_STONES {
            let around = math::atan2(from_arch.y, at.x.abs()) * ARCH_RADIUS + at.y.min(ARCH_SPRING);
            if around.rem_euclid(4.6) < 0.9 { 0.5 } else { 1.25 }
        } else {
            brick(at)
        };

        let flicker = 0.8 + 0.5 * SMOKE.at((14.0 * time, 0.0));
        let nearest = vec2(at.x.abs(), at.y).distance(TORCHES[1] + vec2(0.0, 2.0));
        let light = flicker * 1.5 / (1.0 + nearest * nearest / 110.0);
        let dark =
            if self.hour == Hour::Dawn { Color::hex(0x584058) } else { Color::hex(0x10101E) };
        dark.mix(STONE.mix(self.fire(), 0.5), light).scaled(shade)
    }

    /// Mist and a pair of eyes, or the light of day.
    fn inside(&self, at: Vec2, outside: f32, time: f32) -> Color {
        if self.hour == Hour::Dawn {
            let rays = math::sin(14.0 * math::atan2(at.y, at.x) + time);
            return Color::hex(0xFFF8D0)
                .mix(Color::hex(0xF88860), at.length() / 26.0 + 0.08 * rays);
        }

        let eye = (vec2(at.x.abs(), at.y) - vec2(3.0, 19.5)).abs();
        if eye.x < 1.0 && eye.y < 0.5 && time % 5.0 > 0.3 {
            return Color::hex(0xFF3050);
        }
        let mist = SMOKE.at((0.5 * at.x + time, at.y)) * (1.0 - at.y / 18.0);
        Color::BLACK.mix(Color::hex(0x483080), mist).mix(self.fire(), 0.1 + 0.04 * outside)
    }
}

/// How bright the wall is, in courses of bricks.
fn brick(at: Vec2) -> f32 {
    const BRICK: Vec2 = vec2(9.0, 4.0);
    let course = (at.y / BRICK.y).floor();
    let along = at + vec2(4.0 * course, 0.0);
    let within = along.rem_euclid(BRICK);
    if within.min_element() < 1.0 {
        return 0.5;
    }
    0.75 + 0.04 * (math::hash((along.x / BRICK.x).floor() as i32, course as i32) % 8) as f32
}

const CRYPT: &str = "
    ..#####...#######...####.####..#######...#########
    .##...##...###.###...##...##....###.###..##.###.##
    ###....#...###..##...###.###....###..##..#..###..#
    ###........###..##....##.##.....###..##.....###...
    ###........###.###....#####.....###..##.....###...
    ###........######......###......###.###.....###...
    ###........###.##......###......######......###...
    ###........###.##......###......###.........###...
    ###....#...###..##.....###......###.........###...
    .###..##...###..##.....###......###.........###...
    ..#####...#####.##....#####....#####.......#####..
    ....#............#......#........#...........#....";

const RIP: &str = "
    #######........#####.......#######......
    .###.###........###.........###.###.....
    .###..##........###.........###..##.....
    .###..##........###.........###..##.....
    .###.###........###.........###..##.....
    .######.........###.........###.###.....
    .###.##.........###.........######......
    .###.##.........###.........###.........
    .###..##........###.........###.........
    .###..##...##...###....##...###.......##
    #####.##...##..#####...##..#####......##
    .......#.........#...........#..........";

const DAWN: &str = "
    ######........###.....####.....####..###...####
    .###.###.....#####.....##.......##....###...##.
    .###..###....##.##.....##...#...##....####..##.
    .###..###...###.###....##..###..##....####..##.
    .###..###...##...##....##..###..##....##.##.##.
    .###..###...##...##....##..###..##....##.##.##.
    .###..###...#######....##.#####.##....##..####.
    .###..###...##...##....#####.#####....##..####.
    .###..###...##...##.....####.####.....##...###.
    .###.###....##...##.....###...###.....##...###.
    ######.....####.####....##.....##....####...##.
    ..#.........#.....#......#.....#.............#.";
