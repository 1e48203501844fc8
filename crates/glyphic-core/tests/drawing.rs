//! Drawing, as rows of text.

use glyphic_core::*;

const INK: Color = Color::WHITE;

fn drawn(size: (i32, i32), draw: impl FnOnce(&mut Grid)) -> Vec<String> {
    let mut grid = Grid::filled(size, ('.', INK, Color::BLACK)).unwrap();
    draw(&mut grid);
    grid.lines()
}

#[test]
fn text_clips_breaks_and_shows_what_it_cannot_draw() {
    assert_eq!(
        drawn((5, 2), |grid| grid.print((-1, 0), "abc\r\nx\x1b漢\u{301}", INK)),
        ["bc...", "?漢.."]
    );
    assert_eq!(drawn((5, 1), |grid| grid.print_centered(0, 123, INK)), [".123."]);
}

#[test]
fn boxes_hold_wrapped_and_aligned_text() {
    let rows = drawn((10, 5), |grid| {
        let mut inside = grid.panel((0, 0, 9, 5), Border::DOUBLE, INK);
        assert_eq!(
            inside.print_wrapped(inside.bounds(), "a warm  día\n\nclipped", Align::Right, INK),
            4
        );
    });
    assert_eq!(rows, ["╔═══════╗.", "║ a warm║.", "║    día║.", "║       ║.", "╚═══════╝."]);
}

#[test]
fn nested_views_shift_and_clip() {
    let rows = drawn((6, 3), |grid| {
        let mut outer = grid.view((-1, 1, 5, 9));
        assert_eq!(outer.visible(), Rect::new(1, 0, 4, 2));
        outer.view((3, -1, 9, 2)).clear(('#', INK));
    });
    assert_eq!(rows, ["......", "..##..", "......"]);
}

#[test]
fn layers_cover_only_where_they_are_opaque() {
    let mut layer = Sprite::from_text("a b", Color::RED).unwrap().frame(0).clone();
    layer.set((2, 0), Cell::TRANSPARENT.with_bg(Color::BLUE));
    let mut grid = Grid::filled((3, 1), ('.', INK, Color::GREEN)).unwrap();
    grid.blit((0, 0), &layer);
    assert_eq!(
        grid.cells(),
        [('a', Color::RED, Color::GREEN), ('.', INK, Color::GREEN), ('.', INK, Color::BLUE)]
            .map(Cell::from)
    );
}

#[test]
fn a_clipped_line_is_the_visible_part_of_the_whole_one() {
    let (mut rng, all, part) = (Rng::new(1), Rect::new(-40, -40, 80, 80), Rect::new(-3, 2, 11, 7));
    for _ in 0..2000 {
        let [from, to] = [0; 2].map(|_| Point::new(rng.range(-40..40), rng.range(-40..40)));
        let whole: Vec<_> = all.line_points(from, to).collect();
        assert_eq!(whole.len() as i32, (to.x - from.x).abs().max((to.y - from.y).abs()) + 1);
        assert!(whole.contains(&from) && whole.contains(&to));
        assert!(part.line_points(to, from).eq(whole.into_iter().filter(|&at| part.contains(at))));
    }
    assert_eq!(
        drawn((3, 3), |grid| grid.line((i32::MIN, i32::MIN), (i32::MAX, i32::MAX), ('\\', INK))),
        ["\\..", ".\\.", "..\\"]
    );
}

#[test]
fn canvases_keep_the_dots_that_share_a_cell() {
    assert_eq!(
        drawn((3, 2), |grid| grid.canvas(Dots::Braille).line((0, 3), (3, 0), INK)),
        ["⡠⠊.", "..."]
    );
    assert_eq!(
        drawn((5, 3), |grid| grid.canvas(Dots::HalfBlock).circle((2, 2), 2, INK)),
        ["▄▀▀▀▄", "█...█", ".▀▀▀."]
    );
    let mut grid = Grid::new((1, 1)).unwrap();
    grid.canvas(Dots::HalfBlock).shade((0, 0, 1, 2), |at| [Color::RED, Color::BLUE][at.y as usize]);
    assert_eq!(grid.cells(), [Cell::new('▄', Color::BLUE, Color::RED)]);
}

#[test]
fn every_text_mode_byte_and_attribute_comes_back() {
    let buffer: Vec<u8> = (0..=255).flat_map(|byte| [byte, 255 - byte]).collect();
    let (mut grid, mut back) = (Grid::new((18, 18)).unwrap(), [0; 512]);
    grid.write_cp437((1, 1, 16, 16), &buffer);
    grid.read_cp437((1, 1, 16, 16), &mut back);
    assert_eq!(back, *buffer);
    assert_eq!(grid.get((2, 1)), Some(Cell::new('☺', Color::YELLOW, Color::WHITE)));
}

#[test]
fn effects_see_the_frames_palette() {
    let after = |effect| {
        let mut screen = Screen::new((1, 1)).unwrap();
        let mut frame = screen.frame();
        frame.palette_mut().set(1, Color::rgb(200, 100, 0));
        frame.put((0, 0), ('ñ', Color::BLUE));
        frame.effect(frame.bounds(), effect);
        frame.get((0, 0)).map(|cell| (cell.glyph(), cell.fg().to_rgb())).unwrap()
    };
    assert_eq!(after(Effect::Greyscale).1, [118; 3]);
    assert_eq!(after(Effect::Tint(Color::rgb(255, 51, 9))).1, [200, 20, 0]);
    assert_eq!(after(Effect::Fade(Color::BLACK, 0.5)).1, [100, 50, 0]);
    assert_eq!(after(Effect::Shadow).1, [70, 35, 0]);
    assert_eq!(after(Effect::Uppercase).0, 'Ñ');
}

#[test]
fn a_shadow_falls_right_and_down() {
    let mut grid = Grid::filled((6, 3), INK).unwrap();
    grid.drop_shadow((0, 0, 3, 2));
    grid.shade(grid.bounds(), |_, cell| cell.with_glyph(if cell.bg() == INK { '.' } else { 's' }));
    assert_eq!(grid.lines(), ["......", "...ss.", "..sss."]);
}

#[test]
fn palettes_cycle_and_fade() {
    let mut palette = Palette::default();
    palette.cycle(1..=3, -1);
    assert_eq!(
        [1, 2, 3, 6].map(|index| palette.get(index)),
        [0x00AA00, 0x00AAAA, 0x0000AA, 0xAA5500].map(Color::hex)
    );
    palette.fade(Color::WHITE, 1.0);
    assert_eq!(palette.get(200), Color::hex(0xFFFFFF));
}

#[test]
fn regions_share_one_depth_buffer_that_each_frame_clears() {
    let mut screen = Screen::new((3, 1)).unwrap();
    let mut frame = screen.frame();
    assert!(frame.region((1, 0, 2, 1)).put_at_depth((0, 0), 5.0, ('n', INK)));
    assert!(
        !frame.put_at_depth((1, 0), 6.0, ('f', INK))
            && !frame.put_at_depth((0, 0), f32::NAN, ('f', INK))
    );
    assert_eq!(screen.grid().lines(), [" n"]);
    assert_eq!(screen.frame().depth((1, 0)), f32::INFINITY);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert_eq!(Grid::new((4097, 1)), Err(SizeError::Columns(4097)));
    assert_eq!(Grid::new((1, 65_536)), Err(SizeError::Rows(65_536)));
    assert_eq!(Grid::new((4096, 65_535)), Err(SizeError::Cells(268_431_360)));
    assert!(Grid::new((-1, 1)).is_err() && Font::new((0, 8)).is_err());
}

#[test]
fn extreme_arguments_draw_nothing_outside_a_view() {
    let mut rng = Rng::new(2);
    let sprite = Sprite::from_text("ab\ncd", INK).unwrap();
    for _ in 0..20_000 {
        let mut int = || {
            *rng.pick(&[
                i32::MIN,
                i32::MIN + 1,
                -70_000,
                -1,
                0,
                0,
                1,
                2,
                3,
                70_000,
                i32::MAX - 1,
                i32::MAX,
            ])
            .unwrap()
        };
        let (a, b, rect, inner) = (
            (int(), int()),
            (int(), int()),
            (int(), int(), int(), int()),
            (int(), int(), int(), int()),
        );
        let float =
            *rng.pick(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1.0, 0.5]).unwrap();
        let mut screen = Screen::new((5, rng.range(0..6))).unwrap();
        let mut whole = screen.frame();
        let mut fence = whole.region((1, 1, 3, 3));
        let mut frame = fence.region(inner);
        frame.print(a, "text\nmore", Color::hsv(float, float, float).mix(INK, float).scaled(float));
        frame.print_centered(a.0, "text", INK);
        frame.print_wrapped(rect, "some more text", Align::Center, INK);
        frame.line(a, b, INK);
        frame.panel(rect, Border::SINGLE, INK).clear(INK);
        frame.animation(a, &sprite.clone().with_anchor(b), float);
        frame.effect(rect, Effect::Fade(INK, float));
        frame.drop_shadow(rect);
        frame.write_cp437(rect, &[1; 9]);
        frame.read_cp437(rect, &mut [0; 9]);
        frame.put_at_depth(math::vec2(float, float), float, INK);
        frame.row_with_depth(a.0).0.fill(INK.into());
        frame.palette_mut().cycle(0..=255, a.0);
        let mut canvas = frame.canvas(Dots::Braille);
        canvas.line(a, b, INK);
        canvas.circle(a, b.0, INK);
        canvas.fill(rect, INK);
        let mut outside =
            screen.grid().bounds().points().filter(|&at| !Rect::new(1, 1, 3, 3).contains(at));
        assert!(outside.all(|at| screen.grid().get(at) == Some(Cell::BLANK)));
    }
}
