//! Find the ghost in a village. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::prelude::*;
use glyphic::scene::{raycast::*, tiles::*};
use glyphic::ui::{Hint, Hints, PauseMenu};

const TITLE: &str = "My Game";
/// Each character is a tile: `#` a wall, `B` a bakery, `T` a tower and `,` grass.
const MAP: &str = "
    #############
    #,,,....BB,,#
    #,TT....BB,,#
    #,TT........#
    #...........#
    #.....,,..#.#
    #,,,..,,..#.#
    #############";
const GHOST: &str = r"
 .-.
(o o)
| O |
'~~~'";

struct Village {
    map: TileMap,
    player: Walker,
    ghost: Billboard,
    haunt: Vec2,
    found: u32,
    hints: Hints,
}

impl Village {
    fn new(_: &mut Context) -> glyphic::Result<Self> {
        let map = TileMap::from_text(MAP, Metres(3.0), |glyph| match glyph {
            '#' => Some(Tile::wall(Metres(2.5), glyph)),
            // A crown is room above the walls, here for a roof.
            'B' => Some(Tile::wall(Metres(3.5), glyph).with_crown(Metres(3.0))),
            'T' => Some(Tile::wall(Metres(6.0), glyph).with_crown(Metres(3.0))),
            _ => Some(Tile::ground(glyph)),
        })?;
        let drawing = Sprite::from_text(GHOST, Color::WHITE)?;
        let look = Hint::drag("look").with_name(Device::Gamepad, "Right stick");
        Ok(Self {
            player: Walker::new(map.center_of((6, 6)), -math::PI / 2.0),
            ghost: Billboard::new(Metres(1.7)).with_drawing(Facing::Front, drawing),
            haunt: map.center_of((6, 4)),
            found: 0,
            hints: Hints::new([Hint::direction("walk"), look]).with_pause(PauseMenu::new()),
            map,
        })
    }
}

// How each kind of tile looks. Walls are drawn on in metres.
impl Materials for Village {
    fn wall(&self, material: char, wall: &mut Wall) {
        let (width, height) = (wall.width().0, wall.height().0);
        wall.fill(Color::hex(if material == '#' {
            0xB05838
        } else {
            0xE8D0A0
        }));
        wall.bricks(0.0..width, 0.0..height, 0.4, Color::hex(0x603020));
        wall.outline(Color::BLACK);
        if material != '#' {
            wall.roof(
                Metres(3.0),
                &["^"],
                (Color::YELLOW, Color::RED),
                Color::BLACK,
            );
        }
        if material == 'B' {
            wall.text(0.0..width, 2.6, "BAKERY", (Color::WHITE, Color::RED));
        }
    }

    fn ground(&self, material: char, spot: &Spot) -> Cell {
        let (glyph, color) = match material {
            ',' => (spot.scatter(0.3, &["\\|/", "\""]), Color::GREEN),
            _ => (spot.joints(1.0), Color::DARK_GREY),
        };
        Cell::new(glyph.unwrap_or(' '), Color::LIGHT_GREY, color)
    }
}

impl Game for Village {
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return; // The game is paused.
        }

        self.player.update(ctx.input(), &self.map, ctx.size());
        if self.player.position().distance(self.haunt) < 1.5 {
            self.found += 1;
            ctx.play(Sound::new(300.0, 0.6, Wave::Sine, 0.4).with_slide(900.0));
            let haunts = [(11, 6), (1, 1), (11, 1), (6, 4)];
            self.haunt = self
                .map
                .center_of(haunts[(self.found as usize - 1) % haunts.len()]);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        Scene::new(&self.map, self.player.camera()).draw_with(frame, self, |painter| {
            painter.billboard(&self.ghost, self.haunt)
        });
        let status = format!(" Ghosts found: {} ", self.found);
        frame.print_centered(0, status, (Color::WHITE, Color::BLACK));
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    let options = Options::new(TITLE)
        .with_touch_stick()
        .with_adaptive_resolution();
    glyphic::run(options, Village::new)
}

// `cargo test` plays the game with no screen.
#[test]
fn the_first_ghost_is_straight_ahead() -> glyphic::Result {
    let mut game = Harness::new(TITLE, Village::new)?;
    game.hold(Key::W, 180);
    assert!(game.text().contains("Ghosts found: 1"));
    Ok(())
}
