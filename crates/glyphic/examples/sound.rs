//! Effects and music, with no audio file.

use glyphic::prelude::*;

const LASER: Sound = Sound::new(1800.0, 0.25, Wave::Saw, 0.3).with_slide(200.0);
const EFFECTS: [(Key, &str, Sound); 5] = [
    (Key::Digit1, "coin", Sound::COIN),
    (Key::Digit2, "jump", Sound::JUMP),
    (Key::Digit3, "hit", Sound::HIT),
    (Key::Digit4, "explosion", Sound::EXPLOSION),
    (Key::Digit5, "laser", LASER),
];
const TUNE: &str = "
    glyphic-song 1
    tempo 110
    square    e5:2 g:2 a:3 g  e:2 d:2 c:4 | d:2 e:2 g:3 e  d:8
    triangle  a2:4 e3:4 f2:4 c3:4         | c:4 g2:4 g:4 d3:4
    snare     .... x... .... x..x?";

struct Jukebox;

impl Game for Jukebox {
    fn update(&mut self, ctx: &mut Context) {
        for (key, _, sound) in EFFECTS {
            if ctx.input().pressed(key) {
                ctx.play(sound);
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        for ((key, name, _), y) in EFFECTS.into_iter().zip(1..) {
            frame.print((2, y), format_args!("{}   {name}", key.name()), Color::YELLOW);
        }
        frame.print((2, 7), "F4  mute", Color::LIGHT_GREY);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Sound", |ctx| {
        ctx.audio().play_song(&Song::parse(TUNE)?);
        Ok(Jukebox)
    })
}
