//! Every bundled game and tool, played by touch alone on the grids that phones give.

use glyphic::InputEvent;
use glyphic::prelude::*;
use glyphic::ui::Hints;

/// A phone of 390x844, upright with and without controls, then sideways; and a narrower one.
const SCREENS: [(i32, i32); 5] = [(73, 79), (73, 65), (105, 24), (72, 24), (64, 66)];

fn on_phone<G: Game>(
    options: Options,
    new: fn(&mut Context) -> glyphic::Result<G>,
    header: &str,
    (width, height): (i32, i32),
) -> Harness<G> {
    let replay =
        format!("glyphic-replay 1\nsize {width}x{height}\n{header}\n0 device touch\n2 end");
    Harness::from_replay(options, new, &Replay::parse(replay).unwrap()).unwrap()
}

/// Taps a hint, on the line or in its menu, which may have to be scrolled.
#[track_caller]
fn choose<'a, G: Game>(game: &'a mut Harness<G>, label: &str) -> &'a mut Harness<G> {
    let line = Hints::rows(game.context().size(), Device::Touch) as usize / 2;
    if game.text().lines().nth_back(line).unwrap().contains(label) {
        return game.click_on(label);
    }

    let item = label[..1].to_uppercase() + &label[1..];
    game.click_on("more");
    for _ in 0..20 {
        if !game.text().contains(&item) {
            let middle = game.context().size().center();
            drag(game, middle + (0, 4), middle - (0, 4));
        }
    }
    game.click_on(&item)
}

fn drag<G: Game>(game: &mut Harness<G>, from: Point, to: Point) {
    game.point(from).press(Key::MouseLeft).run(1).point(to).run(1).release(Key::MouseLeft).run(1);
}

#[track_caller]
fn shows<G: Game>(game: &mut Harness<G>, words: &str) {
    let text = game.text();
    assert!(text.contains(words), "no {words:?} in\n{text}");
    for key in ["Esc", "Enter", "Space", "Ctrl", "Arrows", "WASD", "Click", "F1 more", "Tab "] {
        assert!(!text.contains(key), "a phone has no {key}:\n{text}");
    }
}

fn is_muted<G: Game>(game: &mut Harness<G>) -> bool {
    game.context().audio().is_muted()
}

#[test]
fn the_city() {
    for size in SCREENS {
        let city = &mut on_phone(glyphic_city::options(), glyphic_city::City::new, "", size);
        let lean = |y| InputEvent::Stick(glyphic::Stick::Left, vec2(0.0, y));
        city.send(lean(-1.0)).run(100).send(lean(0.0));
        shows(choose(city, "talk to Doña Rosa").run(120), "The fiesta is tonight");
        for _ in 0..3 {
            choose(city, "go on");
        }
        shows(city, "Get a string");

        let sky = |city: &mut Harness<_>| city.draw().grid().get((40, 1)).map(Cell::bg);
        let afternoon = sky(city);
        assert_ne!(sky(choose(city, "pause").click_on("Time of day").run(60)), afternoon);
        shows(choose(city, "pause").click_on("Map").run(1), "┌");
        assert!(is_muted(choose(city, "pause").click_on("Sound")));
        assert!(city.click_on("Quit").has_quit());
    }
}

#[test]
fn snake_and_the_demo() {
    let snake = &mut on_phone(glyphic_snake::options(), glyphic_snake::Snake::new, "", (64, 24));
    shows(snake, "Tap");
    shows(snake.click((40, 3)).run(30), "°°");
    shows(choose(snake, "pause").click_on("Resume").run(300), "beside its head");
    shows(snake.click((40, 3)).run(300), "Tap to play again");

    let demo = &mut on_phone(glyphic_demo::options(), glyphic_demo::Demo::new, "", (80, 25));
    shows(choose(demo, "next"), "2/6");
    shows(choose(choose(demo, "back"), "back"), "6/6");
    assert!(is_muted(choose(demo, "sound")) && choose(demo, "quit").has_quit());
}

#[test]
fn rails() {
    for size in SCREENS {
        let ride = &mut on_phone(glyphic_rails::options(), glyphic_rails::Rails::new, "", size);
        assert_eq!(choose(ride, "ride").click((3, 9)).game().track(), 0);
        shows(choose(ride, "slower").hold(Key::MouseLeft, 90), " 40 km/h");
        shows(choose(ride, "pause"), "PAUSED");
        shows(choose(ride, "overlay"), "lines given");
        shows(choose(ride, "view cull"), "OFF");

        let braille = ride.text();
        assert_ne!(choose(ride, "lines").text(), braille);
        assert!(is_muted(choose(ride, "sound")) && choose(ride, "quit").has_quit());
    }
}

#[test]
fn the_forge_from_the_fire_to_the_grade() {
    // With the columns and rows to the furnace's foot, the anvil's and the trough's.
    let rooms = [
        ((73, 79), [(4, 49), (32, 49), (20, 60)]),
        ((60, 38), [(0, 22), (28, 22), (16, 33)]),
        ((105, 24), [(3, 21), (36, 21), (69, 21)]),
    ];
    for (size, feet) in rooms {
        let [furnace, anvil, trough] = feet.map(Point::from);
        let forge = &mut on_phone(glyphic_forge::options(), glyphic_forge::Forge::new, "", size);
        let (handle, in_fire) = (anvil + (29, -10), furnace + (27, -8));
        drag(forge, handle, in_fire);
        shows(forge.run(300), "Lay the hot blade");
        drag(forge, in_fire + (0, 1), handle);

        forge.run(10).point(anvil + (11, -16)).press(Key::MouseLeft).run(1);
        for x in [9, 15, 20, 25].repeat(3) {
            forge.point(anvil + (x, -16)).run(1).point(anvil + (x, -4)).run(1);
        }
        shows(forge.release(Key::MouseLeft).run(2), "100%");

        drag(forge, handle, trough + (24, -5));
        shows(forge.run(90), "Grade");
        shows(choose(forge, "new sword"), "Take the sword");
    }
}

#[test]
fn flatland() {
    use glyphic_flatland::{Flatland, options};
    for size in SCREENS {
        let game = &mut on_phone(options(), Flatland::new, "", size);
        let start = game.game().position();
        assert!(choose(game, "walk").hold(Key::MouseLeft, 30).game().position().x > start.x + 1.0);
        assert!(!choose(game, "view").text().contains('►'));
        assert!(!choose(game, "3D").run(40).text().contains("What you see"));
        assert_eq!(choose(game, "pause").click_on("Start again").game().position(), start);
        shows(choose(game, "pause").click_on("Next level"), "2/4");
    }
}

#[test]
fn the_level_editor() {
    use glyphic_flatland::{Editor, editor_options};
    for size in SCREENS {
        let editor = &mut on_phone(editor_options(), Editor::new, "arg level a.level", size);
        let origin = Point::new(size.0 / 2, size.1 / 2);
        choose(editor, "next colour").click(origin + (4, 0)).click(origin + (4, 4));
        editor.click(origin - (8, 0)).click(origin - (8, 4));
        choose(editor.click(origin - (8, 2)), "remove");
        choose(editor.click(origin + (0, 4)), "goal");
        choose(editor.click(origin - (4, 0)), "start");
        choose(editor.click(origin + (-4, 4)), "face here");
        choose(choose(editor, "remove all"), "undo");
        shows(choose(editor, "play"), "PLAYING");
        shows(choose(choose(editor, "edit"), "save"), "Saved 1 wall");

        let level = "glyphic-level 1\nstart -1 0 90\ngoal 0 2\nwall 1 0 1 2 #ff5566\n";
        assert_eq!(String::from_utf8(editor.file("a.level").unwrap()).unwrap(), level);
        assert!(choose(editor, "quit").has_quit());
    }
}

#[test]
fn paint() {
    for size in SCREENS {
        let paint = &mut on_phone(glyphic_paint::options(), glyphic_paint::Paint::new, "", size);
        let text = paint.text();
        let (row, colors) = text.lines().enumerate().find(|(_, row)| row.contains("Fg")).unwrap();
        let white = colors.chars().take_while(|&glyph| glyph != '○').collect::<Vec<_>>();
        let white = white.iter().rposition(|&glyph| glyph == '█').unwrap();
        paint.click((white as i32, row as i32)).click_on("■");

        drag(paint, Point::new(20, 17), Point::new(22, 17));
        shows(paint, "Not saved");
        drag(paint.click_on("Pan"), Point::new(30, 19), Point::new(22, 19));
        paint.click_on("Brush").click((15, 17));
        paint.click((30, 18)).click_on("Undo");
        shows(paint.click_on("File").click_on("Save as").click_on("OK"), "Saved drawing.sprite");

        let saved = art::sprite::read(paint.file("drawing.sprite").unwrap()).unwrap();
        assert_eq!(saved.frame(0).lines(), ["■■■■"]);
        assert_eq!(saved.frame(0).cells()[0].fg(), Color::WHITE);
        assert!(paint.click_on("File").click_on("Quit").has_quit());
    }
}

#[test]
fn the_crypt() {
    for size in SCREENS {
        let crypt = &mut on_phone(glyphic_crypt::options(), glyphic_crypt::Crypt::new, "", size);
        shows(crypt.click_on("Descend").run(60), "Floor 1 of 5");
        shows(choose(crypt, "heal"), "You are not hurt");
        shows(choose(crypt, "pack"), "firebomb x1");
        shows(crypt.click_on("firebomb x1"), "Tap aim");
        choose(crypt, "back");
        shows(choose(crypt, "look").run(1), "Tap look");
        choose(crypt, "back");

        shows(choose(crypt, "pause"), "Paused");
        shows(crypt.click_on("Save and go").run(60), "Continue");
    }
}

#[test]
fn the_frog() {
    for size in SCREENS {
        let hop = &mut on_phone(glyphic_hop::options(), glyphic_hop::Hop::new, "", size);
        shows(hop.click_on("Set out").run(60), "Sunset Marsh");
        hop.send(InputEvent::Stick(glyphic::Stick::Left, Vec2::X)).run(60).hold(Key::Space, 25);
        shows(hop.run(20), "2/10");

        shows(choose(hop, "pause"), "Back to the lantern");
        shows(hop.click_on("To the title").run(60), "Set out");
    }
}
