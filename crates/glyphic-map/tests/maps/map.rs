use glyphic_core::{Point, SizeError};
use glyphic_map::{Map, MapError};

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let clean: Map = "#.#\n.@.\n".parse().unwrap();
    for text in ["\u{FEFF}#.#\r\n.@.\r\n", "#.#\r.@.", "\n\t#.#  \n\n   .@.\n\n"] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
    assert_eq!(clean.to_string(), "#.#\n.@.\n");
}

#[test]
fn slips_in_text_are_named() {
    let error = |text| Map::from_text(text, |glyph| (glyph == '.').then_some(())).unwrap_err();
    assert_eq!(error("..\n .x").to_string(), "line 2, column 3: the legend has no tile for 'x'");
    assert_eq!(error("..\n\n.").to_string(), "line 3: the row has 1 tiles, but the first has 2");
    assert_eq!(error(" \n"), MapError::Empty);
    assert_eq!(error(&".".repeat(5000)), MapError::Size(SizeError::Columns(5000)));
}

#[test]
fn changes_clip_to_the_map() {
    let mut map = Map::filled((4, 3), '.').unwrap();
    map.fill((2, -5, i32::MAX, 7), '#');
    map.fill((9, 0, 2, 2), '!');
    map.set((-1, 1), '!');
    map[(0, 2)] = 'g';
    assert_eq!(map.take('g', '_'), [Point::new(0, 2)]);
    assert_eq!(map.to_string(), "..##\n..##\n_...\n");
    assert!(Map::filled((4000, 4000), 0).is_err() && Map::from_tiles((2, 2), vec![0]).is_err());
}
