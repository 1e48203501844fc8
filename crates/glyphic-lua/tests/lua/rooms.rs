//! Scripts with several players.

use crate::{Played, error_of};
use glyphic::Key;

const ROOM: &str = include_str!("../../../../examples/14-room.lua");

#[test]
fn each_player_has_an_input_a_name_and_a_screen() {
    let mut room = Played::new(ROOM);
    room.game.join("Ada").hold(Key::Left, 60);
    assert_eq!(room.first_line(), "You are visitor 2");
    let column = |text: &str, name| text.lines().find_map(|line| line.find(name));
    let text = room.game.select(1).text();
    assert_eq!((column(&text, "@ Player"), column(&text, "@ Ada")), (Some(30), Some(18)));

    assert!(!room.game.select(2).leave().select(1).text().contains("Ada"));
    assert_eq!((room.first_line().as_str(), room.error().as_str()), ("You are visitor 1", ""));
}

#[test]
fn only_the_author_restarts_a_room_and_its_players_join_again() {
    let mut served = Played::new(ROOM);
    served.game.tap(Key::F5).run(1);
    assert_eq!(served.first_line(), "You are visitor 1");

    let mut live = Played::live(ROOM);
    live.game.press(Key::F5).run(1);
    assert_eq!(live.error(), "");
    assert_eq!(live.first_line(), "You are visitor 2");
}

#[test]
fn a_room_that_forgot_its_options_is_told() {
    let error = error_of("function joined() end function update_player() end");
    assert!(error.contains("with_players"), "{error}");
}
