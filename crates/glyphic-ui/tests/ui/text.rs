//! Markup, wrapping and splitting.

use glyphic_core::*;
use std::fmt::Display;

/// The glyphs, and under them the index of each one's colour, in hexadecimal.
fn printed(text: impl Display) -> [String; 2] {
    let mut grid = Grid::new((40, 1)).unwrap();
    grid.print((0, 0), text, Color::LIGHT_GREY);
    let colors = grid.cells().iter().filter_map(|cell| cell.fg().index());
    [grid.lines().remove(0), colors.map(|index| format!("{index:x}")).collect()]
}

#[test]
fn tags_nest_and_end_with_their_text() {
    assert_eq!(printed(markup!("a[red]b[Light_Blue]c[/]d[/red]e[/]f")), ["abcdef", "749477"]);
    assert_eq!(printed(format_args!("{}b", markup!("[green]a"))), ["ab", "27"]);
    assert_eq!(printed(markup!("[red]a{}c", markup!("[/]x[blue]b"))), ["axbc", "4414"]);
    assert_eq!(printed(markup!("[red]{:>3}{:.1}", 7, 0.25_f32)), ["  70.2", "444444"]);
}

#[test]
fn brackets_that_are_no_tag_are_text() {
    assert_eq!(markup!("[1] [x] [[red] [] [#12] [ é").to_string(), "[1] [x] [red] [] [#12] [ é");
}

#[test]
fn backgrounds_and_any_colour() {
    let mut grid = Grid::new((2, 1)).unwrap();
    grid.print((0, 0), markup!("[#ff8800 on blue]a[on red]b"), Color::WHITE);
    let orange = Color::hex(0xFF8800);
    assert_eq!(
        grid.cells(),
        [Cell::new('a', orange, Color::BLUE), Cell::new('b', orange, Color::RED)]
    );
}

#[test]
fn a_players_text_is_never_markup_however_it_travels() {
    for name in ["[red]x", "[/]", "[[", "red]", "[", "\u{1b}[31m", ""] {
        let kept = Text::new(markup!("[green]{}", name));
        let [glyphs, colors] =
            printed(markup!("[blue]{}{}{}", kept, name, colored(name, Color::CYAN)));
        assert_eq!(glyphs, printed(name.repeat(3))[0]);
        assert_eq!(
            colors,
            ["2", "1", "3"].map(|color| color.repeat(name.chars().count())).concat()
        );
    }
    assert_eq!(printed(markup!("[{}]x", "red")), ["[red]x", "777777"]);
    assert_eq!(printed("[red]x"), ["[red]x", "777777"]);
    assert_eq!(printed(Text::from_markup("[red]x")), ["x", "4"]);
}

#[test]
fn markup_wraps_and_centres_by_its_letters() {
    let mut grid = Grid::new((7, 3)).unwrap();
    let rows = grid.print_wrapped(
        grid.bounds(),
        markup!("a [red]warm day[/]!"),
        Align::Right,
        Color::WHITE,
    );
    grid.print_centered(2, markup!("[blue]mid[/]"), Color::WHITE);
    assert_eq!((rows, grid.lines()), (2, [" a warm", "   day!", "  mid"].map(String::from).into()));
    assert_eq!([3, 6].map(|x| grid.get((x, 1)).unwrap().fg()), [Color::RED, Color::WHITE]);
}

#[test]
fn any_text_is_drawn_in_the_lines_that_wrap_gives() {
    let mut rng = Rng::new(1);
    for round in 0..4000 {
        let (length, width) =
            if round < 20 { (3000, 600) } else { (rng.range(0..30), rng.range(1..9)) };
        let pieces = [" ", " ", "a", "b", "é", "c", if round < 20 { "d" } else { "\n" }];
        let text: String = (0..length).map(|_| *rng.pick(&pieces).unwrap()).collect();
        let expected: Vec<_> = wrap(&text, width).collect();

        let mut grid = Grid::new((width, measure(&text, width).height)).unwrap();
        grid.print_wrapped(grid.bounds(), &text, Align::Left, Color::WHITE);
        assert_eq!(grid.lines(), expected, "{text:?} at {width}");
    }
}

#[test]
fn the_parts_of_a_rectangle_fill_it_and_stay_inside() {
    let whole = Rect::new(3, 5, 10, 7);
    for cut in [i32::MIN, -1, 0, 4, 7, 10, 99, i32::MAX] {
        let splits = [Rect::split_left, Rect::split_right, Rect::split_top, Rect::split_bottom];
        for (part, rest) in splits.map(|split| split(whole, cut)) {
            assert_eq!(part.size().area() + rest.size().area(), 70);
            assert!(whole.points().all(|at| part.contains(at) != rest.contains(at)));
        }
    }
    assert_eq!(whole.split_right(4).0, Rect::new(9, 5, 4, 7));
    assert!(whole.columns(3).map(|part| (part.x, part.width)).eq([(3, 3), (6, 3), (9, 4)]));
    assert!(whole.rows(2).eq([Rect::new(3, 5, 10, 3), Rect::new(3, 8, 10, 4)]));
    assert_eq!(whole.rows(0).count(), 0);
}
