//! The matcher, judged by the pixels that its cells draw.

use glyphic_core::*;
use glyphic_picture::{Dither, Glyphs, Matcher, fit, size_for_width};

fn image(size: (i32, i32), pixel: impl FnMut(Point) -> [u8; 4]) -> Image {
    let pixels: Vec<_> = Rect::at((0, 0), size).points().map(pixel).collect();
    Image::from_rgba(size, pixels.as_flattened()).unwrap()
}

fn drawn(grid: &Grid, font: &Font) -> Image {
    let cell = font.size();
    image((grid.width() * cell.width, grid.height() * cell.height), |at| {
        let shown = grid.get((at.x / cell.width, at.y / cell.height)).unwrap();
        let is_lit =
            font.glyph(shown.glyph()).unwrap().is_lit((at.x % cell.width, at.y % cell.height));
        let [red, green, blue] = if is_lit { shown.fg() } else { shown.bg() }.to_rgb();
        [red, green, blue, 255]
    })
}

fn noise(size: (i32, i32), rng: &mut Rng) -> Image {
    image(size, |_| (rng.bits() | 0xFF00_0000).to_le_bytes())
}

#[test]
fn a_picture_of_glyphs_is_matched_exactly() {
    let sets = [
        (Glyphs::Ascii, "Hi, @/_~"),
        (Glyphs::Cp437, "╬░▀Ç♥ß"),
        (Glyphs::Blocks, "▂▙▊▚▒▐"),
        (Glyphs::Sextants, "\u{1FB00}\u{1FB3B}\u{1FB44}▌"),
        (Glyphs::Braille, "⠁⣿⡱"),
    ];
    for font in [Font::vga(), Font::vga50()] {
        for (glyphs, text) in sets {
            let mut grid = Grid::new((text.chars().count() as i32, 1)).unwrap();
            grid.print((0, 0), text, (Color::YELLOW, Color::BLUE));
            let picture = drawn(&grid, &font);
            for depth in [ColorDepth::True, ColorDepth::Ansi16] {
                let matcher = Matcher::for_font(&font, glyphs).with_colors(depth);
                let found =
                    matcher.with_dither(Dither::None).convert(&picture, grid.size()).unwrap();
                assert!(drawn(&found, &font) == picture, "{glyphs:?} {depth:?}: {found}");
            }
        }
    }
}

#[test]
fn no_other_glyph_is_nearer() {
    let (font, mut rng) = (Font::vga(), Rng::new(1));
    let error = |matcher: &Matcher, picture: &Image| -> u32 {
        let found = drawn(&matcher.convert(picture, (1, 1)).unwrap(), &font);
        found.rgba().iter().zip(picture.rgba()).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
    };
    let all = Matcher::new(Glyphs::Ascii);
    let singles: Vec<_> =
        ('!'..='~').map(|it| Matcher::from_chars(&font, &it.to_string())).collect();
    for _ in 0..10 {
        let picture = noise((8, 16), &mut rng);
        let least = singles.iter().map(|single| error(single, &picture)).min().unwrap();
        // Rounding the colours can cost a quarter in each of 384 values.
        assert!(error(&all, &picture) <= least + 96);
    }
}

#[test]
fn an_image_gives_the_same_cells_at_any_whole_scale() {
    let small = noise((8, 12), &mut Rng::new(2));
    let matcher = Matcher::new(Glyphs::Sextants);
    let expected = matcher.convert(&small, (4, 3)).unwrap();
    for scale in [2, 4, 12] {
        let pixels = small.rgba().as_chunks().0;
        let large =
            image((8 * scale, 12 * scale), |at| pixels[(at.y / scale * 8 + at.x / scale) as usize]);
        assert_eq!(matcher.convert(&large, (4, 3)).unwrap(), expected, "{scale}");
    }
}

#[test]
fn dithering_mixes_a_colour_that_the_palette_lacks() {
    let grey = image((1, 1), |_| [90, 90, 90, 255]);
    let miss = |dither| {
        let matcher = Matcher::new(Glyphs::Blocks).with_palette([Color::BLACK, Color::WHITE]);
        let grid = matcher.with_dither(dither).convert(&grey, (16, 16)).unwrap();
        assert!(grid.cells().iter().all(|cell| matches!(cell.fg(), Color::BLACK | Color::WHITE)));
        let pixels = drawn(&grid, &Font::vga());
        let reds = pixels.rgba().iter().step_by(4).map(|&red| f32::from(red));
        (reds.sum::<f32>() / pixels.size().area() as f32 - 90.0).abs()
    };
    let misses = [Dither::None, Dither::Pattern, Dither::Diffusion].map(miss);
    assert!(misses[0] == 90.0 && misses[1] < 30.0 && misses[2] < 10.0, "{misses:?}");
}

#[test]
fn with_no_colour_brighter_is_denser() {
    let (font, ramp) = (Font::vga(), [0, 80, 160, 255]);
    let picture =
        image((4, 1), |at| [ramp[at.x as usize], ramp[at.x as usize], ramp[at.x as usize], 255]);
    for &glyphs in Glyphs::ALL {
        let grid =
            Matcher::new(glyphs).with_colors(ColorDepth::None).convert(&picture, (4, 1)).unwrap();
        let ink =
            |cell: &Cell| font.mask(cell.glyph()).unwrap().iter().map(|row| row.count_ones()).sum();
        let inks: Vec<u32> = grid.cells().iter().map(ink).collect();
        assert!(inks[0] == 0 && inks.is_sorted_by(|a, b| a < b), "{glyphs:?}: {grid}");
    }
}

#[test]
fn clear_pixels_stay_clear_and_lend_no_colour() {
    let picture = image((6, 1), |at| if at.x >= 3 { [255, 0, 0, 255] } else { [0, 255, 0, 0] });
    let (matcher, red) = (Matcher::new(Glyphs::Blocks), Color::hex(0xFF0000));
    let cells = [Cell::TRANSPARENT, Cell::from(('▐', red)), Cell::from(red)];
    assert_eq!(matcher.convert(&picture, (3, 1)).unwrap().cells(), cells);

    let mut under = Grid::filled((3, 1), ('x', Color::WHITE, Color::BLUE)).unwrap();
    matcher.draw(&mut under, (0, 0, 3, 1), &picture);
    assert_eq!((under.lines()[0].as_str(), under.cells()[1].bg()), ("x▐", Color::BLUE));
}

#[test]
fn drawing_clips_at_any_size() {
    let (font, mut rng) = (Font::vga(), Rng::new(3));
    let mut grid = Grid::new((5, 4)).unwrap();
    let sides = [i32::MIN, -3, 0, 1, 4, 7, 1 << 20, i32::MAX];
    for round in 0..600 {
        let size = (rng.range(0..70), rng.range(0..70));
        let picture = image(size, |_| rng.bits().to_le_bytes());
        let [x, y, width, height] = [(); 4].map(|()| *rng.pick(&sides).unwrap());
        let depth = [ColorDepth::None, ColorDepth::Ansi16, ColorDepth::True][round % 3];
        let matcher =
            Matcher::from_chars(&font, ["", "迷", "#", "█ ."][round % 4]).with_colors(depth);
        matcher.with_dither(Dither::Diffusion).draw(&mut grid, (x, y, width, height), &picture);
        assert!(grid.cells().iter().all(|cell| " #█.".contains(cell.glyph())));
    }

    let (picture, matcher) = (noise((50, 50), &mut rng), Matcher::new(Glyphs::Blocks));
    matcher.draw(&mut grid, (-2, -1, 9, 9), &picture);
    assert_eq!(grid.get((0, 0)), matcher.convert(&picture, (9, 9)).unwrap().get((2, 1)));
}

#[test]
fn sizes_keep_the_proportions() {
    assert_eq!(size_for_width((1920, 1072), 240), Size::new(240, 67));
    assert_eq!(size_for_width((1000, 1), 80), Size::new(80, 1));
    assert_eq!(fit((100, 100), (80, 24)), Size::new(48, 24));
    assert_eq!(fit((400, 100), (80, 24)), Size::new(80, 10));
    assert_eq!(fit((1, 9000), (0, 0)), Size::new(1, 1));
}

#[test]
fn rows_give_the_same_cells_as_the_whole_image() {
    let mut rng = Rng::new(1);
    for round in 0..200 {
        let colors = [ColorDepth::True, ColorDepth::Ansi16][round % 2];
        let matcher =
            Matcher::new(Glyphs::Blocks).with_colors(colors).with_dither(Dither::Diffusion);
        let size = Size::new(rng.range(1..5), rng.range(1..7));
        let any = (rng.range(1..60), rng.range(1..200));
        let photo =
            noise(if round % 5 == 0 { (size.width * 8, size.height * 16) } else { any }, &mut rng);

        let mut rows = photo.rgba().as_chunks().0.chunks(photo.size().width as usize);
        let by_rows = matcher.convert_rows(photo.size(), size, |pixels| {
            pixels.extend_from_slice(rows.next().unwrap());
            Ok(())
        });
        assert_eq!(by_rows, matcher.convert(&photo, size), "{} to {size}", photo.size());
    }
}
